//! How records are found. Every store keeps one index, from each term to its positions in order.

use std::ops::RangeInclusive;

use compact_str::{CompactString, format_compact};

use super::{Key, Kind, Position};
use crate::{
    scoring::{Rules, Status},
    values::{Name, Tag, Time},
};

/// Something to find records by, such as `game/bowler/ana`. Databases hold this text.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Term(CompactString);

impl Term {
    pub(super) fn all(kind: Kind) -> Self {
        Self(format_compact!("{kind}/all"))
    }

    pub(super) fn shelf(kind: Kind, status: Status, rules: Rules) -> Self {
        Self(format_compact!("{kind}/status/{}/{rules}", <&str>::from(status)))
    }

    pub(crate) fn bowler(kind: Kind, name: &Name) -> Self {
        Self::bowler_by_folded(kind, &name.folded())
    }

    /// With only the start of a name, it sorts just before the terms of all who have that start.
    pub(crate) fn bowler_by_folded(kind: Kind, name: &str) -> Self {
        Self(format_compact!("{kind}/bowler/{name}"))
    }

    pub(crate) fn tag(kind: Kind, tag: &Tag) -> Self {
        Self(format_compact!("{kind}/tag/{}/{}", tag.key.folded(), tag.value.folded()))
    }

    /// For the records that are part of `whole`.
    pub(crate) fn within(kind: Kind, whole: Key) -> Self {
        Self(format_compact!("{kind}/{whole}"))
    }

    pub(super) fn from_stored(text: &str) -> Self {
        Self(text.into())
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
            position: Position::timeless(key.id),
            shelf: Term::all(key.kind),
            others: Vec::new(),
        }
    }

    pub(super) fn into_entries(self) -> impl Iterator<Item = (Term, Position)> {
        self.others.into_iter().chain([self.shelf]).map(move |term| (term, self.position))
    }
}

/// Which records a list asks for.
#[derive(Clone, Debug)]
pub(crate) struct Search {
    kind: Kind,
    shelves: Vec<Term>,
    required: Vec<Term>,
    pub(super) span: RangeInclusive<Position>,
}

impl Search {
    /// For records of a kind that have every term. Put the rarest term first.
    pub(crate) fn new(kind: Kind, required: Vec<Term>) -> Self {
        let span = Position::FIRST..=Position::LAST;
        Self { kind, shelves: kind.shelves(None, None), required, span }
    }

    pub(crate) fn only(self, status: Option<Status>, rules: Option<Rules>) -> Self {
        Self { shelves: self.kind.shelves(status, rules), ..self }
    }

    /// Both ends are included.
    pub(crate) fn started_between(self, from: Option<Time>, to: Option<Time>) -> Self {
        Self { span: Position::FIRST.at(to)..=Position::LAST.at(from), ..self }
    }

    /// Leaves out everything up to where a page ended.
    pub(crate) fn after(self, end: Position) -> Self {
        Self { span: end.next().max(*self.span.start())..=*self.span.end(), ..self }
    }

    /// The parts of the index to go through. The fewer records they have, the faster the list.
    pub(super) fn among(&self) -> &[Term] {
        self.required.get(..1).unwrap_or(&self.shelves)
    }

    /// Whether a row that the index had at this position is still there, and has every term.
    pub(super) fn finds(&self, listing: &Listing, position: Position) -> bool {
        listing.position == position
            && self.shelves.contains(&listing.shelf)
            && self.required.iter().all(|term| listing.others.contains(term))
    }
}
