//! A row's tags: those of an export, of its tag columns, and of the whole import.

use crate::{
    error::quoted,
    files::import::rows::Row,
    values::{MAX_TAGS, Tag, Tags},
};

/// About what a store spends on a tag, apart from its text.
const BYTES_A_TAG: usize = 32;
/// A game's own, and its match's.
const MAX_EXPORTED: usize = 2 * MAX_TAGS;

pub(super) fn read(row: &Row, of_every_row: &Tags) -> Result<Tags, String> {
    let exported = exported(&row.exported.tags)?;
    let own = row.tags.iter().map(|(heading, cell)| from_column(heading, cell));
    let tags = of_every_row.over(&own.collect::<Result<Tags, _>>()?).over(&exported);
    if tags != exported {
        tags.check_count().map_err(|error| error.to_string())?;
    }
    Ok(tags)
}

/// At most what the row's tags take, for each of its games.
pub(super) fn bytes(row: &Row, of_every_row: &Tags) -> usize {
    let own = row.tags.iter().map(|(heading, cell)| heading.len() + cell.len());
    let shared = of_every_row.iter().map(|tag| tag.value.as_str().len());
    let exported = row.exported.tags.split_terminator(',').map(str::len);
    own.chain(shared).chain(exported).map(|text| text + BYTES_A_TAG).sum()
}

/// The heading `Oil pattern` gives the key `Oil_pattern`.
fn from_column(heading: &str, cell: &str) -> Result<Tag, String> {
    let words = heading.split(|it: char| !it.is_alphanumeric() && !"-_".contains(it));
    let key = Vec::from_iter(words.filter(|word| !word.is_empty())).join("_");
    format!("{key}:{cell}")
        .parse()
        .map_err(|cause| format!("The column {} cannot be a tag: {cause}.", quoted(heading)))
}

fn exported(cell: &str) -> Result<Tags, String> {
    if cell.is_empty() {
        return Ok(Tags::default());
    }
    let is_valid = |tags: &Tags| {
        tags.iter().count() <= MAX_EXPORTED
            && tags.iter().all(|tag| tag.value.as_str().parse().as_ref() == Ok(&tag.value))
    };
    serde_json::from_str(cell).ok().filter(is_valid).ok_or_else(|| {
        format!(r#"The tags {} are not as exported, such as {{"ball":"Red pearl"}}."#, quoted(cell))
    })
}
