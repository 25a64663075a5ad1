//! A moment in time, which the API writes in RFC 3339.

use std::{fmt, ops::RangeInclusive, str::FromStr, time::Duration};

use chrono::{DateTime, SecondsFormat};
use serde::{Serialize, Serializer};
use utoipa::openapi::{KnownFormat, SchemaFormat};

use crate::error::{Message, message, quoted};

/// The years 1 to 9999, which RFC 3339 can write and every client can read.
const WRITABLE: RangeInclusive<i64> = -62_135_596_800_000..=253_402_300_799_999;

/// A moment, to the millisecond.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Time(i64);

impl Time {
    pub(crate) fn now() -> Self {
        Self(chrono::Utc::now().timestamp_millis())
    }

    pub(crate) fn from_millis(millis: i64) -> Option<Self> {
        WRITABLE.contains(&millis).then_some(Self(millis))
    }

    pub(crate) fn plus(self, duration: Duration) -> Self {
        Self(self.0 + duration.as_millis() as i64)
    }

    /// `None` if that is before the earliest supported time.
    pub(crate) fn minus(self, duration: Duration) -> Option<Self> {
        Self::from_millis(self.millis() - duration.as_millis() as i64)
    }

    pub(crate) fn millis(self) -> i64 {
        self.0
    }

    pub(crate) fn to_rfc3339(self) -> String {
        let time = DateTime::from_timestamp_millis(self.0).unwrap_or_default();
        time.to_rfc3339_opts(SecondsFormat::Millis, true)
    }
}

impl FromStr for Time {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Message> {
        DateTime::parse_from_rfc3339(text)
            .ok()
            .and_then(|time| Self::from_millis(time.timestamp_millis()))
            .ok_or_else(|| {
                message!(
                    "bad_date",
                    "{text} is not an RFC 3339 time, such as 2026-03-01T19:04:05Z",
                    text = quoted(text)
                )
            })
    }
}

impl fmt::Display for Time {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.to_rfc3339())
    }
}

impl Serialize for Time {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.to_rfc3339())
    }
}

super::text_value!(Time, |text| text
    .description(Some("An RFC 3339 time. Replies give it in UTC, to the millisecond."))
    .format(Some(SchemaFormat::KnownFormat(KnownFormat::DateTime)))
    .examples(["2026-03-01T19:04:05.120Z"]));
