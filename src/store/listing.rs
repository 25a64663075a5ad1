//! How records are found. Every store keeps one index, from each term to its positions in order.

use std::{fmt, ops::RangeInclusive, str::FromStr};

use compact_str::{CompactString, format_compact};
use uuid::Uuid;

use super::{Key, Kind};
use crate::{
    scoring::Status,
    values::{Name, Time},
};

/// Something to find records by, such as `game/bowler/ana`. Databases hold this text.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Term(CompactString);

impl Term {
    pub(super) fn all(kind: Kind) -> Self {
        Self(format_compact!("{kind}/all"))
    }

    pub(crate) fn status(kind: Kind, status: Status) -> Self {
        Self(format_compact!("{kind}/status/{}", <&str>::from(status)))
    }

    pub(crate) fn bowler(kind: Kind, name: &Name) -> Self {
        Self(format_compact!("{kind}/bowler/{}", name.folded()))
    }

    pub(super) fn kind(&self) -> Option<Kind> {
        self.0.split('/').next()?.parse().ok()
    }

    pub(super) fn as_str(&self) -> &str {
        &self.0
    }
}

/// Where one row is in the index.
#[derive(PartialEq)]
pub(super) struct Listing {
    pub position: Position,
    /// Each row is on exactly one shelf, so a kind's shelves together list all of it.
    pub shelf: Term,
    pub others: Vec<Term>,
}

impl Listing {
    /// For a kind that is only ever listed whole, and in no particular order.
    pub(super) fn plain(key: Key) -> Self {
        Self {
            position: Position { newest_first: 0, id: key.id },
            shelf: Term::all(key.kind),
            others: Vec::new(),
        }
    }

    pub(super) fn into_entries(self) -> impl Iterator<Item = (Term, Position)> {
        self.others.into_iter().chain([self.shelf]).map(move |term| (term, self.position))
    }

    fn has(&self, term: &Term) -> bool {
        self.shelf == *term || self.others.contains(term)
    }
}

/// Which records a list asks for.
#[derive(Clone, Debug)]
pub(crate) struct Search {
    /// The parts of the index to go through. The fewer records they have, the faster the list.
    pub(super) among: Vec<Term>,
    required: Vec<Term>,
    pub(super) span: RangeInclusive<Position>,
}

impl Search {
    /// For records of a kind that have every term. Put the rarest term first.
    pub(crate) fn new(kind: Kind, terms: Vec<Term>) -> Self {
        Self {
            among: terms.first().map_or_else(|| kind.shelves(), |rarest| vec![rarest.clone()]),
            required: terms,
            span: Position::FIRST..=Position::LAST,
        }
    }

    /// Both ends are included.
    pub(crate) fn started_between(self, from: Option<Time>, to: Option<Time>) -> Self {
        let first = to.map_or(Position::FIRST, |to| Position::new(to, Uuid::nil()));
        let last = from.map_or(Position::LAST, |from| Position::new(from, Uuid::max()));
        Self { span: first..=last, ..self }
    }

    /// Leaves out everything up to where a page ended.
    pub(crate) fn after(self, end: Position) -> Self {
        Self { span: end.next().max(*self.span.start())..=*self.span.end(), ..self }
    }

    /// Whether a row that the index had at this position is still there, and has every term.
    pub(super) fn finds(&self, listing: &Listing, position: Position) -> bool {
        listing.position == position && self.required.iter().all(|term| listing.has(term))
    }
}

/// A place in the order of every list: the latest start first, and ties by id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Position {
    /// The start time in milliseconds, negated.
    newest_first: i64,
    pub(super) id: Uuid,
}

impl Position {
    pub(super) const FIRST: Self = Self { newest_first: i64::MIN, id: Uuid::nil() };
    const LAST: Self = Self { newest_first: i64::MAX, id: Uuid::max() };

    pub(super) fn new(started_at: Time, id: Uuid) -> Self {
        Self { newest_first: -started_at.millis(), id }
    }

    pub(super) fn next(self) -> Self {
        match self.id.as_u128().checked_add(1) {
            Some(id) => Self { id: Uuid::from_u128(id), ..self },
            None => Self { newest_first: self.newest_first.saturating_add(1), id: Uuid::nil() },
        }
    }

    /// Text that sorts as positions do. Databases hold it.
    pub(super) fn to_sortable(self) -> String {
        self.with_sign_flipped().to_string()
    }

    pub(super) fn from_sortable(text: &str) -> Option<Self> {
        text.parse().ok().map(Self::with_sign_flipped)
    }

    /// In hexadecimal, negative numbers would sort after positive ones.
    fn with_sign_flipped(self) -> Self {
        Self { newest_first: self.newest_first ^ i64::MIN, ..self }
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
