//! Reads the rows of a file that has a header.

use super::{
    cell_values::{
        blank_if_missing, blank_if_missing_name, clean_cell, clean_marks, clean_score, is_count,
    },
    column_override::ColumnOverride,
    columns::Columns,
    headerless::is_comment,
    headings::{self, Column},
    numbering::{Numbering, number_in},
    row::{Balls, ImportRow},
    summary_rows,
};
use crate::{
    error::{ColumnNote, LineNote, Meaning, Message, message, quoted},
    files::{
        import::{
            MAX_ROWS,
            cells::{DelimitedTable, Line, check_no_error, is_error_value},
        },
        vocabulary::normalize_heading,
    },
};

/// The longest way to write one frame is `10, 10, 10`.
const MAX_FRAME_CHARS: usize = 10;

pub(crate) struct Table<'a> {
    pub(super) text: DelimitedTable<'a>,
    pub(super) columns: Columns,
    numbering: Numbering,
}

impl<'a> Table<'a> {
    pub(super) fn new(text: DelimitedTable<'a>, overrides: &[ColumnOverride]) -> Self {
        let columns = Columns::of(&text.header, overrides, &[]);
        let mut table = Self { text, columns, numbering: Numbering::default() };
        // A column headed `Marks` or `Rolls` usually holds notation. But if other columns give the
        // games and it has only small numbers, it is a count of marks or rolls, and is ignored.
        let header = &table.text.header;
        let notation = Vec::from_iter(table.columns.indexes_of(Meaning::Notation));
        let without_notation = Columns::of(header, overrides, &notation);
        // With a score column and no series, the notation is checked against the score, so a count
        // that is misread as notation is reported and need not be guessed at.
        let is_checked_by_score =
            table.columns.count(Meaning::Score) > 0 && without_notation.count(Meaning::Game) == 0;
        let has_notation_override =
            overrides.iter().any(|column| column.meaning == Meaning::Notation);
        if !has_notation_override
            && (without_notation.has_balls()
                || (without_notation.has_totals() && !is_checked_by_score))
        {
            let counts = notation.into_iter().filter(|&index| table.holds_only(index, is_count));
            table.columns = Columns::of(header, overrides, &Vec::from_iter(counts));
        }
        table.numbering = Numbering::of(header, &table.columns, overrides);
        table
    }

    /// Lists each column's heading and meaning for the report.
    pub(super) fn describe_columns(&self) -> Vec<ColumnNote> {
        let mut notes = self.columns.describe(&self.text.header);
        for index in [self.numbering.game, self.numbering.week].into_iter().flatten() {
            if notes[index].meaning == Meaning::Ignore {
                notes[index].meaning = Meaning::Other;
            }
        }
        notes
    }

    /// Checks the header, and rejects a file that has a row for each frame instead of each game.
    pub(super) fn check(&self, overrides: &[ColumnOverride]) -> Result<(), Message> {
        let header = &self.text.header;
        self.columns.check(header)?;
        let is_overridden = |heading| {
            overrides
                .iter()
                .any(|column| normalize_heading(&column.heading) == normalize_heading(heading))
        };
        let frame_numbers = header
            .cells()
            .find(|&heading| headings::is_frame_number(heading) && !is_overridden(heading));
        let is_one_frame = |cell: &str| cell.chars().count() <= MAX_FRAME_CHARS;
        let may_have_one_frame_per_row = || {
            !self.columns.has_frames()
                && !self.columns.has_boxes()
                && self
                    .columns
                    .indexes_of(Meaning::Notation)
                    .all(|index| self.holds_only(index, is_one_frame))
        };
        match frame_numbers.filter(|_| may_have_one_frame_per_row()) {
            Some(heading) => Err(message!(
                "row_is_frame",
                "The column {column} shows that a row is a frame, not a game. Give each game one \
                 row, with a column for each frame (1 to 10).",
                column = quoted(heading)
            )),
            None => Ok(()),
        }
    }

    /// Skips blank lines, comments, and the header wherever it appears again.
    pub(super) fn rows(&self) -> impl Iterator<Item = Result<ImportRow, LineNote>> {
        let has_balls = self.columns.has_balls();
        let row_of = move |line: Line| {
            let first_filled = line.cells().find(|cell| !cell.is_empty())?;
            let row = self.row(&line, has_balls);
            // A bowler may be called "#1 Fan", so a line that has balls or a score is not a
            // comment. A table of one column is the exception: it has no names, and a comment there
            // lands in the column of balls.
            let has_balls_or_totals = self.text.header.width() > 1 && row.has_balls_or_totals();
            (has_balls_or_totals || !is_comment(first_filled) || is_error_value(first_filled))
                .then(|| self.check_text_cells(&line, &row).map(|()| row))
        };
        self.lines().filter_map(move |line| line.map_or_else(|fault| Some(Err(fault)), row_of))
    }

    /// Refuses a game that has a spreadsheet's error as its bowler or as a tag. An export is exempt,
    /// because it holds what is already stored.
    fn check_text_cells(&self, line: &Line, row: &ImportRow) -> Result<(), LineNote> {
        if !row.has_balls_or_totals() || !line.cells().any(is_error_value) {
            return Ok(());
        }
        if row.non_game_reason.is_some() || self.columns.export().is_some() {
            return Ok(());
        }
        let mut has_bowler = false;
        let used = self.columns.known().iter().filter(|&&(column, index)| match column {
            // Only the first name that is filled in is used.
            Column::Bowler(_) if line.cell(index).is_empty() => false,
            Column::Bowler(_) => !std::mem::replace(&mut has_bowler, true),
            Column::BallBowler(..) | Column::Tag(_) => {
                !blank_if_missing(line.cell(index)).is_empty()
            }
            _ => false,
        });
        check_no_error(line, used.map(|&(_, index)| index))
    }

    fn lines(&self) -> impl Iterator<Item = Result<Line, LineNote>> {
        let is_header = |line: &Line| line.has_same_cells(&self.text.header);
        self.text.lines().filter(move |line| !line.as_ref().is_ok_and(is_header))
    }

    /// Whether every filled cell of a column is of one kind.
    fn holds_only(&self, index: usize, is_of_kind: impl Fn(&str) -> bool) -> bool {
        let mut cells =
            self.lines().take(MAX_ROWS).flatten().map(|line| clean_cell(line.cell(index)));
        cells.all(|cell| cell.is_empty() || is_of_kind(&cell))
    }

    fn row(&self, line: &Line, has_balls: bool) -> ImportRow {
        let mut row = ImportRow { line: line.number, ..ImportRow::default() };
        let mut frames = Vec::new();
        let mut boxes = Vec::new();
        let mut ball_bowlers = Vec::new();
        for &(column, index) in self.columns.known() {
            let cell = line.cell(index);
            match column {
                Column::Frame(_) => frames.push(clean_marks(cell)),
                Column::Ball(frame, _) => boxes.push((frame, clean_marks(cell))),
                Column::Bowler(_) if !row.bowler.is_empty() => {}
                // In a file with balls, `NA` is kept as a name. It is part of the row's id, so
                // dropping it would change the ids of games already imported.
                Column::Bowler(_) if has_balls => row.bowler = cell.into(),
                Column::Bowler(_) => row.bowler = blank_if_missing_name(cell).into(),
                Column::BallBowler(..) => ball_bowlers.push(blank_if_missing_name(cell)),
                _ if blank_if_missing(cell).is_empty() => {}
                Column::Id => row.id = cell.into(),
                Column::Rules => row.rules = cell.into(),
                Column::FrameCount => row.frame_count = clean_cell(cell),
                Column::Bumpers => row.bumpers = clean_cell(cell),
                Column::Seed => row.seed = clean_cell(cell),
                Column::Status => row.exported.status = cell.into(),
                Column::MatchId => {}
                Column::GameNumber => row.exported.game_number = clean_cell(cell),
                Column::Guest => row.exported.guest = cell.into(),
                Column::PlainDate => row.exported.plain_date = cell.into(),
                Column::Tags => row.exported.tags = cell.into(),
                Column::Tag(_) => row.tags.push((self.text.header.cell(index).into(), cell.into())),
                Column::Date(_) if row.date.is_empty() => row.date = cell.into(),
                Column::Date(_) => {}
                Column::Score(_) => row.scores.push(clean_score(cell)),
                Column::Series(_) => row.series = clean_score(cell),
                Column::Game(game) => row.games.push((game.number, clean_score(cell))),
                Column::Notation(_) => row.balls.push(Balls::Notation(clean_cell(cell))),
            }
        }
        row.scores.retain(|cell| !cell.is_empty());
        row.games.retain(|(_, cell)| !cell.is_empty());
        if has_balls && boxes.iter().any(|(_, cell)| !cell.is_empty()) {
            row.balls.push(Balls::Boxes(boxes));
        }
        if has_balls && frames.iter().any(|cell| !cell.is_empty()) {
            row.balls.push(Balls::Frames(frames));
        }
        ball_bowlers.retain(|name| !name.is_empty());
        ball_bowlers.dedup();
        if let [only] = ball_bowlers[..] {
            row.ball_bowler = only.into();
        }
        let score_cells = self.ball_and_score_indexes().map(|index| line.cell(index));
        row.game_number = self.numbering.game.and_then(|index| number_in(line.cell(index)));
        row.week = self.numbering.week.and_then(|index| number_in(line.cell(index)));
        let number_cells = self.numbering.all.iter().map(|&index| line.cell(index));
        row.non_game_reason = summary_rows::non_game_reason(&row, line, score_cells, number_cells);
        row
    }

    fn ball_and_score_indexes(&self) -> impl Iterator<Item = usize> {
        use Meaning::*;
        [Score, Game, Notation, Frame, Ball]
            .into_iter()
            .flat_map(|meaning| self.columns.indexes_of(meaning))
    }
}
