//! Types that are written as a JSON string, and parsed by their own `FromStr`.

use std::str::FromStr;

use serde::{Deserialize, Deserializer};

use super::serde_error;
use crate::error::Message;

/// Reads a JSON string through the type's own parser, whose error says what was expected.
pub(crate) fn from_text<'de, D, T>(deserializer: D) -> Result<T, D::Error>
where
    D: Deserializer<'de>,
    T: FromStr<Err: Into<Message>>,
{
    String::deserialize(deserializer)?.parse().map_err(serde_error)
}

/// Implements `Deserialize` through `FromStr`, and describes the type as a string in the OpenAPI
/// spec. The second argument is a closure that adds details, such as a pattern, to that schema.
macro_rules! text_value {
    ($name:ty, $schema:expr) => {
        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(text: D) -> Result<Self, D::Error> {
                $crate::parsing::from_text(text)
            }
        }

        #[cfg(feature = "server")]
        impl utoipa::PartialSchema for $name {
            fn schema() -> utoipa::openapi::RefOr<utoipa::openapi::Schema> {
                let text = utoipa::openapi::ObjectBuilder::new();
                let refine: fn(utoipa::openapi::ObjectBuilder) -> _ = $schema;
                refine(text.schema_type(utoipa::openapi::Type::String)).into()
            }
        }

        #[cfg(feature = "server")]
        impl utoipa::ToSchema for $name {}
    };
}
pub(crate) use text_value;
