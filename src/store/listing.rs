//! How lists find records. Every store keeps one index, which maps each [`Term`] to the [`Position`]s
//! of the records that have it, in list order.

use std::ops::RangeInclusive;

use compact_str::{CompactString, format_compact};

use super::{Key, Kind, Position};
use crate::{
    scoring::{Rules, Status},
    values::{Name, Tag, Time},
};

/// Something to find records by, such as `game/bowler/ana`. This text is part of the storage format.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Term(CompactString);

impl Term {
    pub(super) fn all(kind: Kind) -> Self {
        Self(format_compact!("{kind}/all"))
    }

    pub(super) fn status(kind: Kind, status: Status, rules: Rules) -> Self {
        Self(format_compact!("{kind}/status/{}/{rules}", <&str>::from(status)))
    }

    pub(crate) fn bowler(kind: Kind, name: &Name) -> Self {
        Self::bowler_by_folded(kind, &name.folded())
    }

    /// Given only the start of a name, the term sorts just before those of all names that start that way.
    pub(crate) fn bowler_by_folded(kind: Kind, name: &str) -> Self {
        Self(format_compact!("{kind}/bowler/{name}"))
    }

    pub(crate) fn tag(kind: Kind, tag: &Tag) -> Self {
        Self(format_compact!("{kind}/tag/{}/{}", tag.key.folded(), tag.value.folded()))
    }

    /// The term of the records that belong to `parent`, such as the games of a match.
    pub(crate) fn within(kind: Kind, parent: Key) -> Self {
        Self(format_compact!("{kind}/{parent}"))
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
    /// Every row has exactly one status term, so a kind's status terms together list all of its rows.
    /// For a kind that has no status, it is [`Term::all`].
    pub status_term: Term,
    pub others: Vec<Term>,
}

impl Listing {
    /// The listing for a kind that has no filters and no meaningful order.
    pub(super) fn plain(key: Key) -> Self {
        Self {
            position: Position::timeless(key.id),
            status_term: Term::all(key.kind),
            others: Vec::new(),
        }
    }

    pub(super) fn into_entries(self) -> impl Iterator<Item = (Term, Position)> {
        self.others.into_iter().chain([self.status_term]).map(move |term| (term, self.position))
    }
}

/// Which records a list asks for.
#[derive(Clone, Debug)]
pub(crate) struct Search {
    kind: Kind,
    status_terms: Vec<Term>,
    required: Vec<Term>,
    pub(super) span: RangeInclusive<Position>,
}

impl Search {
    /// Finds the records of that kind that have all the terms. Put the rarest term first, because the
    /// list walks through its index entries and checks the other terms row by row.
    pub(crate) fn new(kind: Kind, required: Vec<Term>) -> Self {
        let span = Position::FIRST..=Position::LAST;
        Self { kind, status_terms: kind.status_terms(None, None), required, span }
    }

    pub(crate) fn only(self, status: Option<Status>, rules: Option<Rules>) -> Self {
        Self { status_terms: self.kind.status_terms(status, rules), ..self }
    }

    /// Both ends are included.
    pub(crate) fn started_between(self, from: Option<Time>, to: Option<Time>) -> Self {
        Self { span: Position::FIRST.at(to)..=Position::LAST.at(from), ..self }
    }

    /// Leaves out everything up to where a page ended.
    pub(crate) fn after(self, end: Position) -> Self {
        Self { span: end.next().max(*self.span.start())..=*self.span.end(), ..self }
    }

    /// The terms whose index entries the list must walk through.
    pub(super) fn terms_to_scan(&self) -> &[Term] {
        self.required.get(..1).unwrap_or(&self.status_terms)
    }

    /// Whether a row that the index had at this position is still there, and has every term.
    pub(super) fn finds(&self, listing: &Listing, position: Position) -> bool {
        listing.position == position
            && self.status_terms.contains(&listing.status_term)
            && self.required.iter().all(|term| listing.others.contains(term))
    }
}
