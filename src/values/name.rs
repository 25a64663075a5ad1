//! Names, and how two spellings of a name are compared.

use std::{fmt, str::FromStr};

use compact_str::CompactString;
use icu_properties::{CodePointSetData, props::DefaultIgnorableCodePoint};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use unicode_normalization::UnicodeNormalization;

use crate::error::{Message, message};

const MAX_LENGTH: usize = 100;
const BLANK_BRAILLE: char = '\u{2800}';

/// The name of a bowler, team or match: trimmed, visible, and free of control characters.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Name(CompactString);

impl Name {
    /// The name shown for a place in a lineup that has no bowler.
    pub(crate) fn vacant() -> Self {
        Self(CompactString::const_new("Vacant"))
    }

    pub(crate) fn as_str(&self) -> &str {
        &self.0
    }

    /// Whether both are spellings of one name.
    pub(crate) fn is_same_as(&self, other: &Self) -> bool {
        self == other || self.folded() == other.folded()
    }

    pub(crate) fn folded(&self) -> String {
        fold(&self.0)
    }
}

/// Reduces a name to the form in which names are compared, so that `ZOË` equals `zoë`. This is done
/// here and not in SQL, so that every store gives the same answer.
pub(crate) fn fold(name: &str) -> String {
    // Text pasted from a web page has no-break spaces.
    let spaced = name.replace(char::is_whitespace, " ");
    if spaced.is_ascii() {
        return spaced.to_ascii_lowercase();
    }
    // Going through upper case makes ß equal to ss, and ς equal to σ.
    let upper = spaced.chars().flat_map(char::to_lowercase).flat_map(char::to_uppercase);
    upper.flat_map(char::to_lowercase).nfc().collect()
}

impl FromStr for Name {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Message> {
        let StoredName(name) = text.parse()?;
        let ignorable = CodePointSetData::new::<DefaultIgnorableCodePoint>();
        let is_invisible =
            |it: char| it.is_whitespace() || it == BLANK_BRAILLE || ignorable.contains(it);
        if let Some(found) = disturbs_other_text(&name.0) {
            let code = u32::from(found);
            Err(message!(
                "name_has_hidden_character",
                "a name cannot hold the invisible character U+{code:04X}; type it anew"
            ))
        } else if name.0.chars().all(is_invisible) {
            Err(message!(
                "name_blank",
                "a name cannot be blank, and this has only invisible characters"
            ))
        } else {
            Ok(name)
        }
    }
}

/// Finds an invisible character that would garble the text around the name: a line or paragraph
/// separator, a byte order mark, an override of the writing direction, or a change of direction
/// that the name does not end again.
fn disturbs_other_text(name: &str) -> Option<char> {
    let mut open = Vec::new();
    for character in name.chars() {
        match (character, open.last()) {
            ('\u{202a}' | '\u{202b}' | '\u{2066}'..='\u{2068}', _) => open.push(character),
            ('\u{202c}', Some('\u{202a}' | '\u{202b}')) | ('\u{2069}', Some('\u{2066}'..)) => {
                open.truncate(open.len() - 1)
            }
            ('\u{2028}'..='\u{202e}' | '\u{2069}' | '\u{feff}', _) => return Some(character),
            _ => {}
        }
    }
    open.pop()
}

/// A name that is read from the store or searched for in it. It is checked less strictly than a new
/// [`Name`], because the store may hold names that an earlier release accepted.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct StoredName(pub Name);

impl FromStr for StoredName {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Message> {
        let text = text.trim();
        let length = text.chars().count();
        if length == 0 {
            Err(message!("name_blank", "a name cannot be blank"))
        } else if length > MAX_LENGTH {
            Err(message!(
                "name_too_long",
                "a name has at most {max} characters, and this has {length}",
                max = MAX_LENGTH,
                length
            ))
        } else if text.chars().any(char::is_control) {
            Err(message!(
                "name_has_hidden_character",
                "a name cannot hold a line break, tab or other control character"
            ))
        } else {
            Ok(Self(Name(text.into())))
        }
    }
}

impl<'de> Deserialize<'de> for StoredName {
    fn deserialize<D: Deserializer<'de>>(text: D) -> Result<Self, D::Error> {
        super::from_text(text)
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl Serialize for Name {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.0)
    }
}

super::text_value!(Name, |text| text
    .description(Some("1 to 100 characters once trimmed, with no control characters."))
    .min_length(Some(1))
    .examples(["Ana"]));

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spellings_of_one_name_fold_alike() {
        let fold = |text: &str| text.parse::<Name>().unwrap().folded();
        assert_eq!(fold(" ZOË "), fold("zoe\u{308}"));
        assert_eq!(fold("Strauß"), fold("STRAUSS"));
        assert_eq!(fold("ΟΔΟΣ"), fold("οδος"));
        assert_eq!(fold("Kim\u{a0}Minjun"), fold("kim minjun"));
        assert_ne!(fold("Zoë"), fold("Zoe"));
    }
}
