//! Chooses which sheet of a workbook to import.

use super::{
    Options, Origin,
    cells::Workbook,
    refusal::refuse_file,
    rows::{Layout, SheetRank},
};
use crate::error::{Result, message, quoted};

/// Returns one sheet as CSV: the one that the client named, or else the first that holds scores. If
/// none holds scores, it returns the one that comes closest, because the error from reading that
/// sheet will be the most useful.
pub(super) fn choose(workbook: &mut Workbook, options: &Options) -> Result<(String, Origin)> {
    let sheets = workbook.sheet_names();
    let list_sheets = |error| {
        let origin = Origin { sheets: sheets.clone(), ..Origin::default() };
        origin.add_to_error(error, Vec::new())
    };
    let candidates = match &options.sheet {
        Some(wanted) => vec![find(&sheets, wanted).map_err(list_sheets)?],
        None => workbook.visible_sheet_names(),
    };
    let mut best: Option<(SheetRank, String, String)> = None;
    for name in candidates {
        let text = workbook.sheet_as_csv(&name).map_err(list_sheets)?;
        let rank = Layout::of(&text, options).sheet_rank(options);
        if best.as_ref().is_none_or(|(best_rank, ..)| rank > *best_rank) {
            best = Some((rank, name, text));
        }
        if rank == SheetRank::Scores {
            break;
        }
    }
    let no_visible_sheet = || {
        list_sheets(refuse_file(message!(
            "no_visible_sheet",
            "The workbook shows no sheet. Name a hidden one with `sheet`."
        )))
    };
    let (_, name, text) = best.ok_or_else(no_visible_sheet)?;
    Ok((text, Origin { encoding: None, sheet: Some(name), sheets }))
}

/// Finds a sheet by name. Letter case is ignored, as it is in spreadsheet programs.
pub(crate) fn find(sheets: &[String], wanted: &str) -> Result<String> {
    let found =
        sheets.iter().find(|name| name.trim().to_lowercase() == wanted.trim().to_lowercase());
    found.cloned().ok_or_else(|| {
        let names =
            Vec::from_iter(sheets.iter().take(10).map(|name| quoted(name).to_string())).join(", ");
        refuse_file(message!(
            "no_such_sheet",
            "No sheet is named {sheet}. The workbook has {names}.",
            sheet = quoted(wanted)
        ))
        .within("sheet")
    })
}

/// The error for a client that names a sheet but sends a text file.
pub(crate) fn text_has_no_sheets() -> crate::Error {
    refuse_file(message!("text_has_no_sheets", "This is text, which has no sheets."))
        .within("sheet")
}
