//! Which sheet of a workbook to read.

use super::{
    Options, Origin,
    cells::Workbook,
    refusal::refuse_file,
    rows::{Layout, Promise},
};
use crate::error::{Result, quoted};

/// The sheet as text: the one that the sender names, or else the first that holds scores. Failing
/// that it is the likeliest, whose refusal says the most.
pub(super) fn choose(workbook: &mut Workbook, options: &Options) -> Result<(String, Origin)> {
    let sheets = workbook.sheet_names();
    let refuse =
        |error| Origin { sheets: sheets.clone(), ..Origin::default() }.explain(error, Vec::new());
    let candidates = match &options.sheet {
        Some(wanted) => vec![find(&sheets, wanted).map_err(refuse)?],
        None => workbook.shown_sheet_names(),
    };
    let mut best: Option<(Promise, String, String)> = None;
    for name in candidates {
        let text = workbook.sheet_as_csv(&name).map_err(refuse)?;
        let promise = Layout::of(&text, options).promise(options);
        if best.as_ref().is_none_or(|(so_far, ..)| promise > *so_far) {
            best = Some((promise, name, text));
        }
        if promise == Promise::Scores {
            break;
        }
    }
    let none =
        || refuse(refuse_file("The workbook shows no sheet. Name a hidden one with `sheet`."));
    let (_, name, text) = best.ok_or_else(none)?;
    Ok((text, Origin { encoding: None, sheet: Some(name), sheets }))
}

/// Spreadsheets match their sheets' names in any letter case.
pub(crate) fn find(sheets: &[String], wanted: &str) -> Result<String> {
    let found =
        sheets.iter().find(|name| name.trim().to_lowercase() == wanted.trim().to_lowercase());
    found.cloned().ok_or_else(|| {
        let names = Vec::from_iter(sheets.iter().take(10).map(|name| quoted(name))).join(", ");
        refuse_file(format!("No sheet is named {}. The workbook has {names}.", quoted(wanted)))
            .within("sheet")
    })
}

pub(crate) fn text_has_none() -> crate::Error {
    refuse_file("This is text, which has no sheets.").within("sheet")
}
