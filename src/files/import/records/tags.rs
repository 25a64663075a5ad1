//! Reads a row's tags. They come from an export's `tags` column, from columns that the client
//! marked as tags, and from the request itself.

use crate::{
    error::{Message, message, quoted},
    files::import::rows::ImportRow,
    values::{MAX_TAGS, Tag, Tags},
};

/// Roughly how much memory a store uses for a tag, not counting its text.
const OVERHEAD_BYTES_PER_TAG: usize = 32;
/// An export lists both a game's own tags and its match's, so it may have twice the usual limit.
const MAX_EXPORTED_TAGS: usize = 2 * MAX_TAGS;

/// Where a key appears more than once, the request's tag wins, then the tag column's, then the
/// export's.
pub(super) fn read(row: &ImportRow, request_tags: &Tags) -> Result<Tags, Message> {
    let exported = read_exported(&row.exported.tags)?;
    let column_tags = row
        .tags
        .iter()
        .map(|(heading, cell)| from_column(heading, cell))
        .collect::<Result<Tags, _>>()?;
    let tags = request_tags.over(&column_tags).over(&exported);
    if tags != exported {
        tags.check_count()?;
    }
    Ok(tags)
}

/// Estimates, on the high side, the memory that the row's tags take in each of its games.
pub(super) fn estimated_bytes(row: &ImportRow, request_tags: &Tags) -> usize {
    let column_tags = row.tags.iter().map(|(heading, cell)| heading.len() + cell.len());
    let shared = request_tags.iter().map(|tag| tag.value.as_str().len());
    let exported = row.exported.tags.split_terminator(',').map(str::len);
    column_tags.chain(shared).chain(exported).map(|text| text + OVERHEAD_BYTES_PER_TAG).sum()
}

/// Makes a tag whose key is the column's heading. For example, `Oil pattern` gives `Oil_pattern`.
fn from_column(heading: &str, cell: &str) -> Result<Tag, Message> {
    let words =
        heading.split(|character: char| !character.is_alphanumeric() && !"-_".contains(character));
    let key = Vec::from_iter(words.filter(|word| !word.is_empty())).join("_");
    format!("{key}:{cell}").parse().map_err(|cause: Message| {
        let column = quoted(heading);
        cause
            .with("at_tag_column", &column)
            .reword(|cause| format!("The column {column} cannot be a tag: {cause}."))
    })
}

fn read_exported(cell: &str) -> Result<Tags, Message> {
    if cell.is_empty() {
        return Ok(Tags::default());
    }
    // Deserializing accepts names that only earlier releases allowed, so each value is parsed again
    // under the current rules.
    let has_valid_value = |tag: &Tag| tag.value.as_str().parse().as_ref() == Ok(&tag.value);
    let is_valid =
        |tags: &Tags| tags.iter().count() <= MAX_EXPORTED_TAGS && tags.iter().all(has_valid_value);
    serde_json::from_str(cell).ok().filter(is_valid).ok_or_else(|| {
        message!(
            "bad_exported_tags",
            r#"The tags {cell} are not as exported, such as {{"ball":"Red pearl"}}."#,
            cell = quoted(cell)
        )
    })
}
