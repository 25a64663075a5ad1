//! Which records a list asks for, and in what order.

use std::{fmt, ops::Bound, str::FromStr};

use uuid::Uuid;

use crate::{
    scoring::Status,
    values::{Name, Time},
};

#[derive(Clone, Debug, Default)]
pub(crate) struct Filter {
    pub bowler: Option<Name>,
    pub status: Option<Status>,
    pub from: Option<Time>,
    pub to: Option<Time>,
    /// Where the page before this one ended.
    pub after: Option<Position>,
    pub limit: usize,
}

impl Filter {
    /// The first page, of a size that suits reading them all.
    pub(crate) fn new(
        bowler: Option<Name>,
        status: Option<Status>,
        from: Option<Time>,
        to: Option<Time>,
    ) -> Self {
        Self { bowler, status, from, to, after: None, limit: 500 }
    }

    /// The stretch of the order that the times and the cursor leave, if they leave any.
    pub(super) fn span(&self) -> Option<(Bound<Position>, Position)> {
        let edge = |time: Option<Time>, open, id| Position {
            newest_first: time.map_or(open, |time| -time.millis()),
            id,
        };
        let first = edge(self.to, i64::MIN, Uuid::nil());
        let last = edge(self.from, i64::MAX, Uuid::max());
        match self.after.filter(|&after| after >= first) {
            Some(after) => (after < last).then_some((Bound::Excluded(after), last)),
            None => (first <= last).then_some((Bound::Included(first), last)),
        }
    }
}

/// A place in the order of every list: the latest start first, and ties by id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Position {
    /// The start time negated, so that one ascending index serves both columns.
    pub(super) newest_first: i64,
    pub(super) id: Uuid,
}

impl Position {
    pub(crate) fn new(started_at: Time, id: Uuid) -> Self {
        Self { newest_first: -started_at.millis(), id }
    }
}

/// The form that clients see as a cursor.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}{}", self.newest_first, self.id.simple())
    }
}

impl FromStr for Position {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let position = text.split_at_checked(16).and_then(|(time, id)| {
            let newest_first = u64::from_str_radix(time, 16).ok()?.cast_signed();
            Some(Self { newest_first, id: id.parse().ok()? })
        });
        position.ok_or("this is not a cursor; pass the `next_cursor` of the page before")
    }
}

crate::values::text_value!(Position, |text| text);
