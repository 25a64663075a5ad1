//! Small values that are checked once, where they enter.

mod calendar;
mod name;
mod number;
mod outline;
mod patch;
mod retry;
mod tags;
mod time;
mod token;
mod zone;

use std::str::FromStr;

pub(crate) use calendar::{Date, TimeOfDay};
pub(crate) use name::{Name, StoredName, fold};
pub(crate) use number::{Bounded, Decimal};
pub(crate) use outline::{ColumnNote, Meaning, Outline};
pub(crate) use patch::{not_cleared, patched, set, set_or};
pub(crate) use retry::{Retry, RetryKeys};
use serde::{Deserialize, Deserializer, de};
pub(crate) use tags::{MAX_TAGS, Tag, TagChanges, TagKey, Tags};
pub(crate) use time::Time;
pub(crate) use token::Token;
pub(crate) use zone::Zone;

/// Reads a JSON string through the type's own parser, whose error says what was expected.
pub(crate) fn from_text<'de, D, T>(deserializer: D) -> Result<T, D::Error>
where
    D: Deserializer<'de>,
    T: FromStr<Err: std::fmt::Display>,
{
    String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
}

/// Implements `Deserialize` by `FromStr`, and gives the type an inline string schema.
macro_rules! text_value {
    ($name:ty, $schema:expr) => {
        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(text: D) -> Result<Self, D::Error> {
                $crate::values::from_text(text)
            }
        }

        impl utoipa::PartialSchema for $name {
            fn schema() -> utoipa::openapi::RefOr<utoipa::openapi::Schema> {
                let text = utoipa::openapi::ObjectBuilder::new();
                let refine: fn(utoipa::openapi::ObjectBuilder) -> _ = $schema;
                refine(text.schema_type(utoipa::openapi::Type::String)).into()
            }
        }

        impl utoipa::ToSchema for $name {}
    };
}
pub(crate) use text_value;
