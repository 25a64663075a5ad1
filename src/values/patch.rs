//! The fields of a PATCH, where one that is omitted is kept.

use serde::{Deserialize, Deserializer, de};

/// For a field with `#[serde(default)]`: tells null, `Some(None)`, from omitted, `None`.
pub(crate) fn patched<'de, D, T>(deserializer: D) -> Result<Option<T>, D::Error>
where
    D: Deserializer<'de>,
    T: Deserialize<'de>,
{
    T::deserialize(deserializer).map(Some)
}

/// For a field that may be omitted, but that has no empty state for null to mean.
pub(crate) fn not_cleared<'de, D, T>(deserializer: D) -> Result<Option<T>, D::Error>
where
    D: Deserializer<'de>,
    T: Deserialize<'de>,
{
    let value = Option::deserialize(deserializer)?;
    value
        .map(Some)
        .ok_or_else(|| de::Error::custom("this cannot be cleared; send a value or leave it out"))
}

/// Sets a field to the value sent for it, if one was.
pub(crate) fn set<T: Clone>(field: &mut T, sent: &Option<T>) {
    if let Some(value) = sent {
        field.clone_from(value);
    }
}

/// Likewise, for a field that null sets back to its usual value.
pub(crate) fn set_or<T>(field: &mut T, sent: Option<Option<impl Into<T>>>, usual: T) {
    if let Some(value) = sent {
        *field = value.map_or(usual, Into::into);
    }
}
