//! How lists find records. Every store keeps one index, which maps each [`Term`] to the [`Position`]s
//! of the records that have it, in list order.

use std::{ops::RangeInclusive, time::Duration};

use chrono::NaiveDate;
use compact_str::{CompactString, format_compact};

use super::{Key, Kind, Position, codec::Row};
use crate::{
    games::GameRecord,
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

/// A range of start times, with both ends included. An end that was given as a day has that day too,
/// because a game with a plain date is on that date in every time zone.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Period {
    pub from: Option<Time>,
    pub to: Option<Time>,
    pub first_day: Option<NaiveDate>,
    pub last_day: Option<NaiveDate>,
}

impl Period {
    /// No two time zones begin a day further apart than this.
    const MARGIN: Duration = Duration::from_secs(32 * 60 * 60);

    fn includes(&self, game: &GameRecord) -> bool {
        let date = game.plain_date.map(|date| date.0);
        let is_late_enough = match date.zip(self.first_day) {
            Some((date, first)) => first <= date,
            None => self.from.is_none_or(|from| from <= game.started_at),
        };
        let is_early_enough = match date.zip(self.last_day) {
            Some((date, last)) => date <= last,
            None => self.to.is_none_or(|to| game.started_at <= to),
        };
        is_late_enough && is_early_enough
    }
}

/// Which records a list asks for.
#[derive(Clone, Debug)]
pub(crate) struct Search {
    kind: Kind,
    status_terms: Vec<Term>,
    required: Vec<Term>,
    pub(super) span: RangeInclusive<Position>,
    /// Each game in the span is checked against this.
    period: Period,
}

impl Search {
    /// Finds the records of that kind that have all the terms. Put the rarest term first, because the
    /// list walks through its index entries and checks the other terms row by row.
    pub(crate) fn new(kind: Kind, required: Vec<Term>) -> Self {
        let span = Position::FIRST..=Position::LAST;
        Self {
            kind,
            status_terms: kind.status_terms(None, None),
            required,
            span,
            period: Period::default(),
        }
    }

    pub(crate) fn only(self, status: Option<Status>, rules: Option<Rules>) -> Self {
        Self { status_terms: self.kind.status_terms(status, rules), ..self }
    }

    /// Both ends are included.
    pub(crate) fn started_between(self, from: Option<Time>, to: Option<Time>) -> Self {
        Self { span: Position::FIRST.at(to)..=Position::LAST.at(from), ..self }
    }

    pub(crate) fn during(self, period: Period) -> Self {
        let Period { from, to, first_day, last_day } = period;
        if self.kind != Kind::Game || first_day.or(last_day).is_none() {
            return self.started_between(from, to);
        }
        let from = from.and_then(|from| from.minus(Period::MARGIN));
        Self { period, ..self }.started_between(from, to.map(|to| to.plus(Period::MARGIN)))
    }

    /// Leaves out everything up to where a page ended.
    pub(crate) fn after(self, end: Position) -> Self {
        Self { span: end.next().max(*self.span.start())..=*self.span.end(), ..self }
    }

    /// The terms whose index entries the list must walk through.
    pub(super) fn terms_to_scan(&self) -> &[Term] {
        self.required.get(..1).unwrap_or(&self.status_terms)
    }

    /// Whether a row that the index had at this position is still there, and meets every condition.
    pub(super) fn finds(&self, row: &Row, position: Position) -> bool {
        if matches!(row, Row::Game(game) if !self.period.includes(game)) {
            return false;
        }
        let listing = row.listing();
        listing.position == position
            && self.status_terms.contains(&listing.status_term)
            && self.required.iter().all(|term| listing.others.contains(term))
    }
}
