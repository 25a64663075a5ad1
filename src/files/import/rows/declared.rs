//! What the sender says that a column holds.

use std::str::FromStr;

use super::headings::plain;
use crate::{
    error::quoted,
    files::import::cells::Line,
    values::{Meaning, text_value},
};

const MEANINGS: [(&str, Meaning); 6] = [
    ("bowler", Meaning::Bowler),
    ("date", Meaning::Date),
    ("score", Meaning::Score),
    ("notation", Meaning::Notation),
    ("tag", Meaning::Tag),
    ("ignore", Meaning::Ignore),
];

#[derive(Clone)]
pub(crate) struct Declared {
    pub(super) heading: String,
    pub(super) meaning: Meaning,
}

impl Declared {
    /// Case and punctuation count only where they tell two headings apart, as in `Score` and `Score %`.
    pub(super) fn places(&self, header: &Line, plain_headings: &[String]) -> Vec<usize> {
        let exact = header.cells().enumerate().filter(|(_, heading)| *heading == self.heading);
        let exact = Vec::from_iter(exact.map(|(place, _)| place));
        let name = plain(&self.heading);
        if !exact.is_empty() || name.is_empty() {
            return exact;
        }
        (0..plain_headings.len()).filter(|&place| plain_headings[place] == name).collect()
    }
}

impl FromStr for Declared {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let declared = text.rsplit_once(':').and_then(|(heading, word)| {
            let (_, meaning) = MEANINGS.into_iter().find(|(name, _)| *name == word.trim())?;
            Some(Self { heading: heading.trim().into(), meaning })
        });
        declared.ok_or_else(|| {
            let meanings = MEANINGS.map(|(name, _)| name).join(", ");
            format!("{} is not HEADER:MEANING, with one of {meanings}", quoted(text))
        })
    }
}

text_value!(Declared, |text| text.examples(["Notes:ignore"]));
