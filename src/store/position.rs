//! The order of every list, and the cursors that clients page with.

use std::{cmp::Reverse, fmt, num::NonZeroU32, str::FromStr};

use uuid::Uuid;

use crate::values::Time;

/// A record's place in a list. The latest start comes first, then the highest game number, then the
/// lowest id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
// The memory store holds millions, and padding would add an eighth to each.
#[repr(Rust, packed(4))]
pub(crate) struct Position {
    /// The start time in milliseconds, negated.
    newest_first: i64,
    /// The game's number in its series, or 0 if it has none.
    number: Reverse<u32>,
    pub(super) id: Uuid,
}

impl Position {
    pub(super) const FIRST: Self =
        Self { newest_first: i64::MIN, number: Reverse(u32::MAX), id: Uuid::nil() };
    pub(super) const LAST: Self =
        Self { newest_first: i64::MAX, number: Reverse(0), id: Uuid::max() };
    /// The length of the text that [`Self::to_sortable`] gives.
    pub(super) const SORTABLE_LENGTH: usize = 56;

    pub(super) fn new(started_at: Time, number: Option<NonZeroU32>, id: Uuid) -> Self {
        let number = Reverse(number.map_or(0, NonZeroU32::get));
        Self { newest_first: -started_at.millis(), number, id }
    }

    pub(super) fn timeless(id: Uuid) -> Self {
        Self { newest_first: 0, number: Reverse(0), id }
    }

    /// This position with its start time replaced, if a time is given.
    pub(super) fn at(self, time: Option<Time>) -> Self {
        Self { newest_first: time.map_or(self.newest_first, |time| -time.millis()), ..self }
    }

    /// The smallest position that is greater than this one.
    pub(super) fn next(self) -> Self {
        let Self { newest_first, number: Reverse(number), .. } = self;
        match (self.id.as_u128().checked_add(1), number.checked_sub(1)) {
            (Some(id), _) => Self { id: Uuid::from_u128(id), ..self },
            (None, Some(lower)) => Self { newest_first, number: Reverse(lower), id: Uuid::nil() },
            (None, None) => Self { newest_first: newest_first.saturating_add(1), ..Self::FIRST },
        }
    }

    /// Text that sorts in the same order as positions do. It is part of the storage format.
    pub(super) fn to_sortable(self) -> String {
        self.flipped().to_string()
    }

    pub(super) fn from_sortable(text: &str) -> Option<Self> {
        text.parse().ok().map(Self::flipped)
    }

    /// Flips bits so that the hexadecimal text sorts correctly. Without this, negative times would sort
    /// last and the lowest number first. Flipping twice gives the original back.
    fn flipped(self) -> Self {
        Self { newest_first: self.newest_first ^ i64::MIN, number: Reverse(!self.number.0), ..self }
    }
}

/// The form that clients see as a cursor.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { newest_first, number: Reverse(number), id } = *self;
        write!(f, "{newest_first:016x}{number:08x}{}", id.simple())
    }
}

impl FromStr for Position {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let read = || {
            let (time, rest) = text.split_at_checked(16)?;
            let (number, id) = rest.split_at_checked(rest.len().checked_sub(32)?)?;
            // The cursors of release 0.1.0 have no number.
            let number =
                if number.is_empty() { 0 } else { u32::from_str_radix(number, 16).ok()? };
            let newest_first = u64::from_str_radix(time, 16).ok()?.cast_signed();
            Some(Self { newest_first, number: Reverse(number), id: id.parse().ok()? })
        };
        read().ok_or("this is not a cursor; pass the `next_cursor` of the page before")
    }
}

crate::values::text_value!(Position, |text| text);
