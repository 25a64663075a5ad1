//! Free text that may run over several lines.

use std::str::FromStr;

use serde::Serialize;

use crate::error::{Message, message};

const MAX_LENGTH: usize = 1000;

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
pub(crate) struct Note(String);

impl FromStr for Note {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Message> {
        let text = text.trim().replace("\r\n", "\n");
        let has_control = text.contains(|it: char| it.is_control() && !matches!(it, '\n' | '\t'));
        if has_control || text.chars().count() > MAX_LENGTH {
            return Err(message!(
                "bad_note",
                "a note has up to {max} characters, and no control characters",
                max = MAX_LENGTH
            ));
        }
        Ok(Self(text))
    }
}

super::text_value!(Note, |text| text.max_length(Some(MAX_LENGTH)));
