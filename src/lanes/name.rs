//! A lane's name, and the two ways in which a URL can refer to a lane.

use std::{fmt, str::FromStr};

use serde::Serialize;
use uuid::{Uuid, fmt::Hyphenated};

use crate::error::{Message, message, quoted};

const MAX_LENGTH: usize = 32;
/// Database keys are derived from this, so changing it would orphan stored lanes.
const NAMESPACE: Uuid = uuid::uuid!("5b0e8a1c-64f7-4d29-b3a5-c8e27d90f416");

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
pub(crate) struct LaneName(String);

impl LaneName {
    pub(crate) fn numbered(number: usize) -> Self {
        Self(number.to_string())
    }

    /// The id of the [`LaneNameIndex`](super::LaneNameIndex) that leads from this name to its lane.
    pub(crate) fn index_id(&self) -> Uuid {
        Uuid::new_v5(&NAMESPACE, self.0.as_bytes())
    }

    /// A key for sorting names that puts lane 9 before lane 10.
    pub(crate) fn sort_key(&self) -> impl Ord + use<> {
        let words = self.0.trim_end_matches(|it: char| it.is_ascii_digit());
        (words.to_owned(), self.0.len(), self.0.clone())
    }
}

impl FromStr for LaneName {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Message> {
        let is_allowed =
            |byte: u8| byte.is_ascii_lowercase() || byte.is_ascii_digit() || byte == b'-';
        match (1..=MAX_LENGTH).contains(&text.len()) && text.bytes().all(is_allowed) {
            true => Ok(Self(text.into())),
            false => Err(message!(
                "bad_lane_name",
                "{text} is not a lane's name, which has 1 to {max} lower-case letters, digits or \
                 hyphens",
                text = quoted(text),
                max = MAX_LENGTH
            )),
        }
    }
}

impl fmt::Display for LaneName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

crate::values::text_value!(LaneName, |text| text
    .pattern(Some("^[a-z0-9-]{1,32}$"))
    .examples(["7"]));

/// How a URL refers to a lane. The two cannot be confused, because an id is longer than any name.
#[derive(Clone, Debug)]
pub(crate) enum LaneAddress {
    Name(LaneName),
    Id(Uuid),
}

impl FromStr for LaneAddress {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Message> {
        text.parse()
            .map(|id: Hyphenated| Self::Id(id.into_uuid()))
            .or_else(|_| text.parse().map(Self::Name))
    }
}
