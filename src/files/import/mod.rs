//! Reads a file of games: all of them, or none and the reasons by line.
//!
//! There are three stages, and each knows only the ones before it.
//!
//! 1. [`cells`] turns bytes into lines of text cells.
//! 2. [`rows`] says what each cell holds: a bowler, a date, a frame.
//! 3. [`records`] reads those cells as games, and gives each game its id.

mod cells;
mod records;
mod rows;
#[cfg(test)]
mod tests;

pub(crate) use self::records::{DateOrder, Defaults, Sheet};
use self::{
    records::{OrderEvidence, SheetBuilder},
    rows::Layout,
};
use crate::error::{Code, Error, LineNote, Result};

pub(crate) const MOST_BYTES: usize = 32 << 20;
const MOST_ROWS: usize = 200_000;
const MOST_ERRORS: usize = 100;

pub(crate) fn read(bytes: &[u8], defaults: Defaults) -> Result<Sheet> {
    let text = cells::decode(bytes).map_err(refuse_at)?;
    check_line_lengths(&text)?;
    let layout = Layout::of(&text, defaults.rules).map_err(refuse_at)?;

    // The rows are read twice, since keeping them would take several times the file's size.
    let evidence = survey(&layout)?;
    let dates = match defaults.dates {
        None => evidence.order().map_err(refuse_at)?,
        given => given,
    };
    let mut sheet = SheetBuilder::new(Defaults { dates, ..defaults });
    let faults = layout.rows().filter_map(|row| row.and_then(|row| sheet.add(&row)).err());
    let faults: Vec<_> = faults.take(MOST_ERRORS).collect();
    if faults.is_empty() { Ok(sheet.finish()) } else { Err(refuse(faults)) }
}

fn check_line_lengths(text: &str) -> Result<()> {
    let Some(index) = text.lines().position(|line| line.len() > cells::LONGEST_ROW) else {
        return Ok(());
    };
    let (number, limit) = (index + 1, cells::LONGEST_ROW / 1024);
    Err(Code::TooLarge
        .because(format!("Line {number} is longer than {limit} KiB, the limit for a row.")))
}

/// Refuses a file with too many rows before any game is built, and gathers what its dates show
/// about the order of day and month.
fn survey(layout: &Layout) -> Result<OrderEvidence> {
    let mut evidence = OrderEvidence::default();
    for (index, row) in layout.rows().enumerate() {
        if index == MOST_ROWS {
            let detail = format!("The file has more than {MOST_ROWS} rows. Import it in parts.");
            return Err(Code::TooLarge.because(detail));
        }
        if let Ok(row) = row {
            evidence.weigh(row.line, &row.date);
        }
    }
    Ok(evidence)
}

fn refuse_at(fault: LineNote) -> Error {
    refuse(vec![fault])
}

fn refuse(faults: Vec<LineNote>) -> Error {
    let first = faults.first().map(|note| format!(" Line {}: {}", note.line, note.detail));
    let error =
        Code::InvalidImport.because(format!("Nothing was imported.{}", first.unwrap_or_default()));
    Error { lines: faults, ..error }
}
