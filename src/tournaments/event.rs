//! An event and its entries. The field names are part of the storage format.

use std::{collections::BTreeMap, ops::Not};

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{TournamentRecord, side_brackets::SideBracketPot, stage::Stage};
use crate::{
    error::{Error, Result, message, quoted},
    matches::{Average, Format, Points},
    scoring::Rules,
    values::{Bounded, Date, EntryNumber, EventNumber, MemberNumber, Money, Name, StageNumber},
};

pub(super) type LaneNumber = Bounded<usize, 1, 9999>;
pub(super) type DrawnTeam = Bounded<usize, 1, { MemberNumber::MAX as u64 }>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Event {
    /// Its results are stored under this, because its number changes when an earlier event is deleted.
    pub(super) key: usize,
    pub settings: EventSettings,
    /// What each bowler of an entry pays. It is private to the director.
    pub entry_fee: Money,
    /// A combined event has none.
    pub stages: Vec<Stage>,
    /// A combined event has only those who opted in.
    pub entries: Vec<Entry>,
    pub prizes_by_hand: BTreeMap<EntryNumber, Money>,
    pub side_brackets: Vec<SideBracketPot>,
}

/// What anyone may read of an event's settings.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub(crate) struct EventSettings {
    pub name: Name,
    /// Null if it is on the tournament's date.
    #[schema(required)]
    pub date: Option<Date>,
    pub rules: Rules,
    pub format: Format,
    pub team_size: usize,
    pub scratch: bool,
    #[schema(value_type = Vec<i64>)]
    pub prizes: Vec<Money>,
    pub divisions: Vec<Division>,
    /// This and the remaining fields are for an event that has no scores of its own.
    #[schema(required, value_type = Option<Vec<usize>>)]
    pub combines: Option<Vec<EventNumber>>,
    pub combines_all: bool,
    pub opt_in: bool,
    pub rank_by: RankBy,
    #[schema(required)]
    pub best_games: Option<usize>,
    #[schema(required)]
    pub best_events: Option<usize>,
    #[schema(required)]
    pub min_events: Option<usize>,
    #[schema(required, value_type = Option<Vec<f64>>)]
    pub place_points: Option<Vec<Points>>,
}

/// What a combined event ranks by. `average` and `pins_over_average` go without handicap, and `points`
/// are for the place in each event.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum RankBy {
    Total,
    Average,
    PinsOverAverage,
    Points,
}

/// With neither limit, it has only the entries and bowlers that name it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Division {
    pub name: Name,
    #[schema(value_type = Option<u16>, maximum = 300)]
    pub(super) min_average: Option<Bounded<u16, 0, 300>>,
    #[schema(value_type = Option<u16>, maximum = 300)]
    pub(super) max_average: Option<Bounded<u16, 0, 300>>,
    /// These are paid as well as the event's own.
    #[serde(default)]
    #[schema(value_type = Vec<i64>, max_items = 500)]
    pub(super) prizes: Vec<Money>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema)]
#[schema(as = EntryDetails)]
pub(crate) struct Entry {
    #[schema(value_type = Vec<usize>)]
    pub bowler_numbers: Vec<MemberNumber>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub name: Option<Name>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub squad: Option<Name>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false, value_type = Option<u16>)]
    pub lane: Option<LaneNumber>,
    /// Its own averages for its bowlers, in which null means that one has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false, value_type = Option<Vec<Option<f64>>>)]
    pub averages: Option<Vec<Option<Average>>>,
    /// The division that was set by hand.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub division: Option<Name>,
    /// The team that it was drawn into for a club's night.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false, value_type = Option<u16>)]
    pub team: Option<DrawnTeam>,
    /// It did not come, or bowls no more.
    #[serde(default, skip_serializing_if = "Not::not")]
    #[schema(required = false)]
    pub withdrawn: bool,
}

impl Entry {
    pub(crate) fn of(bowler_numbers: Vec<MemberNumber>) -> Self {
        Self { bowler_numbers, ..Self::default() }
    }

    /// This is equal for two entries when one is a re-entry.
    pub(crate) fn sorted_bowlers(&self) -> Vec<MemberNumber> {
        let mut numbers = self.bowler_numbers.clone();
        numbers.sort_unstable();
        numbers
    }
}

impl Event {
    pub(crate) fn is_combined(&self) -> bool {
        self.settings.combines.is_some() || self.settings.combines_all
    }

    /// How many lists of scores each entry has.
    pub(crate) fn line_count(&self) -> usize {
        if self.settings.format.is_shared() { 1 } else { self.settings.team_size }
    }

    /// Checks a stage's number that a request gave in `field`.
    pub(crate) fn stage_number(&self, field: &str, number: usize) -> Result<StageNumber> {
        let count = self.stages.len();
        StageNumber::among(number, count).ok_or_else(|| {
            let event = quoted(self.settings.name.as_str());
            let detail = message!(
                "no_such_stage",
                "There is no stage {number}: {event} has {count}.",
                number,
                event,
                count
            );
            Error::invalid(field, detail)
        })
    }

    /// Checks an entry's number that a request gave in `field`.
    pub(crate) fn entry_number(&self, field: &str, number: usize) -> Result<EntryNumber> {
        let count = self.entries.len();
        EntryNumber::among(number, count).ok_or_else(|| {
            let event = quoted(self.settings.name.as_str());
            let detail = message!(
                "no_such_event_entry",
                "There is no entry {number}: {event} has {count}.",
                number,
                event,
                count
            );
            Error::invalid(field, detail)
        })
    }

    pub(crate) fn division_called(&self, name: &Name) -> Option<usize> {
        self.settings.divisions.iter().position(|division| division.name.is_same_as(name))
    }

    pub(crate) fn no_such_division(&self, name: &str) -> Error {
        let detail = message!(
            "no_such_division",
            "{event} has no division {name}.",
            event = quoted(self.settings.name.as_str()),
            name = quoted(name)
        );
        Error::invalid("division", detail)
    }
}

impl TournamentRecord {
    /// The events whose scores an event ranks, which for most is only itself.
    pub(crate) fn sources(&self, number: EventNumber) -> Vec<EventNumber> {
        let settings = &self.events[number].settings;
        if !settings.combines_all {
            return settings.combines.clone().unwrap_or_else(|| vec![number]);
        }
        let has_own_games =
            |event: &Event| !event.is_combined() && event.settings.format.is_individual();
        self.event_numbers().filter(|&other| has_own_games(&self.events[other])).collect()
    }

    /// The index of the entry's division. That is the one that it names, or else the one that all of its
    /// bowlers name, or else the first whose band has the mean of their averages.
    pub(super) fn division_of(&self, event: &Event, entry: &Entry) -> Option<usize> {
        if event.settings.divisions.is_empty() {
            return None;
        }
        let called = |name: &Option<Name>| event.division_called(name.as_ref()?);
        let of_bowlers = || {
            let own =
                entry.bowler_numbers.iter().map(|&number| called(&self.bowlers[number].division));
            own.reduce(|one, other| one.filter(|_| one == other))?
        };
        let by_average = || {
            let size = entry.bowler_numbers.len();
            let averages = (0..size).map(|index| self.average(entry, index).map(Average::floor));
            let mean = averages.sum::<Option<u16>>()? / size as u16;
            event.settings.divisions.iter().position(|division| division.has_average(mean))
        };
        called(&entry.division).or_else(of_bowlers).or_else(by_average)
    }
}

impl Division {
    fn has_average(&self, average: u16) -> bool {
        self.min_average.or(self.max_average).is_some()
            && self.min_average.is_none_or(|min| min.0 <= average)
            && self.max_average.is_none_or(|max| average <= max.0)
    }
}
