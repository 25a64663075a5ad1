//! Recognises what a spreadsheet shows in a cell whose formula failed, such as `#REF!`. It goes by
//! the text, because a sheet that is saved as CSV keeps its errors.

use calamine::CellErrorType;

use super::{Line, SEPARATORS};
use crate::error::{LineNote, message};

/// Google Sheets shows this for an error that has no name of its own.
pub(super) const OTHER_ERROR: &str = "#ERROR!";

pub(crate) fn is_error_value(cell: &str) -> bool {
    cell.starts_with('#') && (cell == OTHER_ERROR || cell.parse::<CellErrorType>().is_ok())
}

/// Refuses a line that has an error in any of these cells. It is for cells that may hold any text,
/// such as names, where the error would otherwise be stored as if it were the value.
pub(crate) fn check_no_error(
    line: &Line,
    indexes: impl IntoIterator<Item = usize>,
) -> Result<(), LineNote> {
    let Some(index) = indexes.into_iter().find(|&index| is_error_value(line.cell(index))) else {
        return Ok(());
    };
    let detail = message!(
        "cell_has_error",
        "Cell {cell} holds the spreadsheet error {error}. Mend its formula, or type its value.",
        cell = format!("{}{}", column_letters(index), line.number),
        error = line.cell(index)
    );
    Err(LineNote { line: line.number, detail })
}

/// Refuses a file with no header that has an error in any cell. There, `#` also starts a comment, so
/// the rest of the line would be dropped without a word.
pub(crate) fn check_no_error_without_header(text: &str) -> Result<(), LineNote> {
    for (number, text) in (1..).zip(text.lines()).filter(|(_, text)| text.contains('#')) {
        // `#N/A` in place of a line's last value means that there is no score, as it does in a table.
        let text = text.trim_end_matches(SEPARATORS);
        let line =
            Line::new(number, Vec::from_iter(text.trim_end_matches("#N/A").split(SEPARATORS)));
        check_no_error(&line, line.cells().position(|cell| cell.contains('#')))?;
    }
    Ok(())
}

/// Names a column as a spreadsheet does: A to Z, then AA, AB and so on.
fn column_letters(index: usize) -> String {
    let mut letters = if index < 26 { String::new() } else { column_letters(index / 26 - 1) };
    letters.push(char::from(b'A' + (index % 26) as u8));
    letters
}
