//! A day and a time of day, which a [`Zone`](super::Zone) turns into a moment.

use std::{fmt, str::FromStr};

use chrono::{Datelike, NaiveDate, NaiveTime, TimeDelta};
use serde::{Serialize, Serializer};
use utoipa::openapi::{KnownFormat, SchemaFormat};

use crate::error::{Message, message, quoted};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Date(pub NaiveDate);

impl Date {
    /// The bounds also reject a two-digit year, so that 25 is not read as AD 25.
    pub(crate) fn new(date: NaiveDate) -> Option<Self> {
        (1900..3000).contains(&date.year()).then_some(Self(date))
    }

    /// The result can lie outside the bounds of [`Self::new`], so check it before it is stored.
    pub(crate) fn plus_days(self, days: i64) -> Self {
        Self(self.0 + TimeDelta::days(days))
    }

    pub(crate) fn days_since(self, earlier: Self) -> i64 {
        (self.0 - earlier.0).num_days()
    }
}

impl FromStr for Date {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Message> {
        text.parse().ok().and_then(Self::new).ok_or_else(|| {
            message!(
                "bad_date",
                "{text} is not a date such as 2026-09-08, from 1900 to 2999",
                text = quoted(text)
            )
        })
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl Serialize for Date {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

super::text_value!(Date, |text| text
    .format(Some(SchemaFormat::KnownFormat(KnownFormat::Date)))
    .examples(["2026-09-08"]));

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TimeOfDay(pub NaiveTime);

impl FromStr for TimeOfDay {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Message> {
        NaiveTime::parse_from_str(text, "%H:%M").map(Self).map_err(|_| {
            message!(
                "bad_time_of_day",
                "{text} is not a time of day such as 19:00",
                text = quoted(text)
            )
        })
    }
}

impl Serialize for TimeOfDay {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0.format("%H:%M"))
    }
}

super::text_value!(TimeOfDay, |text| text
    .pattern(Some("^[0-2]?[0-9]:[0-5][0-9]$"))
    .examples(["19:00"]));
