//! Numbers that count from 1, as bowlers and the API do: game 2, team 5, week 12.
//!
//! Each kind has its own type, so a team's number cannot be passed where a week's is expected. Each
//! also indexes a list directly, so `teams[team_number]` needs no `- 1`.

use std::{
    fmt,
    ops::{Index, IndexMut},
};

use serde::{Deserialize, Deserializer, Serialize};

use super::Bounded;

/// Declares a number that runs from 1 to a maximum. In JSON, it is a plain integer.
macro_rules! ordinal {
    ($(#[$doc:meta])* $name:ident, max = $max:literal) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
        pub(crate) struct $name(usize);

        impl crate::error::ToValue for $name {
            fn to_value(&self) -> crate::error::Value {
                crate::error::Value::Whole(self.get() as u64)
            }
        }

        #[allow(dead_code, reason = "not every kind of number needs every method")]
        impl $name {
            pub(crate) const FIRST: Self = Self(1);
            /// The highest that a request may give.
            pub(crate) const MAX: usize = $max;

            /// The number of the item at that index of a list.
            pub(crate) fn from_index(index: usize) -> Self {
                Self(index + 1)
            }

            /// Checks a number from outside against a list of `count` items.
            pub(crate) fn among(number: usize, count: usize) -> Option<Self> {
                (1..=count).contains(&number).then_some(Self(number))
            }

            /// The numbers from 1 to `count`.
            pub(crate) fn up_to(count: usize) -> impl DoubleEndedIterator<Item = Self> + Clone {
                (0..count).map(Self::from_index)
            }

            /// Pairs each item with its number, as `enumerate` does with its index.
            pub(crate) fn enumerate<I: IntoIterator>(
                items: I,
            ) -> impl Iterator<Item = (Self, I::Item)> {
                (1..).map(Self).zip(items)
            }

            pub(crate) fn get(self) -> usize {
                self.0
            }

            /// The index of this item in its list, which is also how many items come before it.
            pub(crate) fn index(self) -> usize {
                self.0 - 1
            }

            pub(crate) fn previous(self) -> Option<Self> {
                (self.0 > 1).then(|| Self(self.0 - 1))
            }
        }

        impl<T> Index<$name> for Vec<T> {
            type Output = T;

            fn index(&self, number: $name) -> &T {
                &self[number.index()]
            }
        }

        impl<T> IndexMut<$name> for Vec<T> {
            fn index_mut(&mut self, number: $name) -> &mut T {
                &mut self[number.index()]
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }

        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                Bounded::<usize, 1, $max>::deserialize(deserializer).map(|number| Self(number.0))
            }
        }
    };
}

ordinal!(
    /// A bowler of a match. Bowlers are numbered in the order in which they joined it.
    BowlerNumber, max = 24
);
ordinal!(
    /// A game of a match's series.
    GameNumber, max = 12
);
ordinal!(
    /// A member of a league, or one of a tournament's bowlers.
    MemberNumber, max = 1000
);
ordinal!(
    /// A team of a league.
    TeamNumber, max = 64
);
ordinal!(
    /// A week of a league's season.
    WeekNumber, max = 60
);
ordinal!(
    /// An event of a tournament.
    EventNumber, max = 64
);
ordinal!(
    /// A stage of a tournament's event.
    StageNumber, max = 6
);
ordinal!(
    /// An entry in a tournament's event. The limit lets each bowler of the largest one enter twice.
    EntryNumber, max = 2000
);
