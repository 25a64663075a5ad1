//! Helpers for the body of a PATCH, where an omitted field keeps its value and null clears it.

use serde::{Deserialize, Deserializer, de};

/// Reads a field of type `Option<Option<T>>` that has `#[serde(default)]`. An omitted field is then
/// `None`, and null is `Some(None)`. By itself, serde would read both as `None`.
pub(crate) fn nullable<'de, D, T>(deserializer: D) -> Result<Option<T>, D::Error>
where
    D: Deserializer<'de>,
    T: Deserialize<'de>,
{
    T::deserialize(deserializer).map(Some)
}

/// Reads a field that may be omitted but cannot be cleared, so null is refused.
pub(crate) fn non_null<'de, D, T>(deserializer: D) -> Result<Option<T>, D::Error>
where
    D: Deserializer<'de>,
    T: Deserialize<'de>,
{
    let value = Option::deserialize(deserializer)?;
    value
        .map(Some)
        .ok_or_else(|| de::Error::custom("this cannot be cleared; send a value or leave it out"))
}

/// Sets a field to the value sent for it, if one was sent.
pub(crate) fn set<T: Clone>(field: &mut T, sent: &Option<T>) {
    if let Some(value) = sent {
        field.clone_from(value);
    }
}

/// Sets a field to the value sent for it, or back to its default if null was sent.
pub(crate) fn set_or<T>(field: &mut T, sent: Option<Option<impl Into<T>>>, default: T) {
    if let Some(value) = sent {
        *field = value.map_or(default, Into::into);
    }
}
