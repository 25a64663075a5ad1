//! The rows below a header, from any source of cells.

use super::{columns::Columns, headerless::is_comment, row::Row};
use crate::{error::LineNote, files::import::cells::Line};

/// Skips blank lines, comments, and the header wherever it appears again.
pub(super) fn rows(
    header: &Line,
    lines: impl Iterator<Item = Result<Line, LineNote>>,
) -> impl Iterator<Item = Result<Row, LineNote>> {
    let columns = Columns::of(header);
    let row_of = move |line: Line| {
        let first_filled = line.cells().find(|cell| !cell.is_empty())?;
        if line.repeats(header) {
            return None;
        }
        let row = columns.row(&line);
        // A bowler may be called "#1 Fan", so a line with balls or a score is no comment. In a
        // table of one column there are no names, and a comment falls where the balls belong.
        let has_figures = header.width() > 1 && !(row.balls.is_empty() && row.scores.is_empty());
        (has_figures || !is_comment(first_filled)).then_some(row)
    };
    lines.filter_map(move |line| line.map(&row_of).transpose())
}
