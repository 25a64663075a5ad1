//! Parses the `column=HEADER:MEANING` parameter, with which a client says what a column holds.

use std::str::FromStr;

use crate::{
    error::{Meaning, quoted},
    files::{import::cells::Line, vocabulary::normalize_heading},
    values::text_value,
};

const MEANINGS: [(&str, Meaning); 6] = [
    ("bowler", Meaning::Bowler),
    ("date", Meaning::Date),
    ("score", Meaning::Score),
    ("notation", Meaning::Notation),
    ("tag", Meaning::Tag),
    ("ignore", Meaning::Ignore),
];

/// A meaning that the client gave to a column, which overrides what its heading suggests.
#[derive(Clone)]
pub(crate) struct ColumnOverride {
    pub(super) heading: String,
    pub(super) meaning: Meaning,
}

/// The meaning that the client gave to each column of the header, if any.
pub(super) fn meanings(header: &Line, overrides: &[ColumnOverride]) -> Vec<Option<Meaning>> {
    let mut meanings = vec![None; header.width()];
    if !overrides.is_empty() {
        let plain_headings = Vec::from_iter(header.cells().map(normalize_heading));
        for column in overrides {
            for index in column.matching_indexes(header, &plain_headings) {
                meanings[index] = Some(column.meaning);
            }
        }
    }
    meanings
}

impl ColumnOverride {
    pub(crate) fn ignoring(heading: String) -> Self {
        Self { heading, meaning: Meaning::Ignore }
    }

    /// The indexes of the columns that this applies to. An exact match of the heading wins, which
    /// tells `Score` from `Score %`. If there is none, case and punctuation are ignored.
    pub(super) fn matching_indexes(&self, header: &Line, plain_headings: &[String]) -> Vec<usize> {
        let exact = header.cells().enumerate().filter(|(_, heading)| *heading == self.heading);
        let exact = Vec::from_iter(exact.map(|(index, _)| index));
        let name = normalize_heading(&self.heading);
        if !exact.is_empty() || name.is_empty() {
            return exact;
        }
        (0..plain_headings.len()).filter(|&index| plain_headings[index] == name).collect()
    }
}

impl FromStr for ColumnOverride {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let parsed = text.rsplit_once(':').and_then(|(heading, word)| {
            let (_, meaning) = MEANINGS.into_iter().find(|(name, _)| *name == word.trim())?;
            Some(Self { heading: heading.trim().into(), meaning })
        });
        parsed.ok_or_else(|| {
            let meanings = MEANINGS.map(|(name, _)| name).join(", ");
            format!("{} is not HEADER:MEANING, with one of {meanings}", quoted(text))
        })
    }
}

text_value!(ColumnOverride, |text| text.examples(["Notes:ignore"]));
