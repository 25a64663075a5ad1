//! The stored tournament. These structs are serialised as they are, so their field names are part of the
//! storage format, and a new field needs a default.

use std::{
    collections::{BTreeMap, BTreeSet},
    ops::Not,
};

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use super::{
    StageId,
    event::{Entry, Event},
};
use crate::{
    error::{Error, Result, message},
    matches::{Average, HandicapFormula},
    values::{
        Currency, Date, EventNumber, MemberNumber, Money, Name, Note, RetryKeys, StageNumber, Time,
        TimeOfDay, Token, Zone,
    },
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct TournamentRecord {
    pub id: Uuid,
    pub version: u32,
    pub settings: TournamentSettings,
    // These two lists are indexed by `MemberNumber` and `EventNumber`.
    pub bowlers: Vec<Entrant>,
    pub events: Vec<Event>,
    /// The next [`Event::key`]. No key is used twice.
    pub(super) next_event_key: usize,
    pub retry_keys: RetryKeys,
    pub token: Option<Token>,
    /// The matches that have tokens, and when those expire.
    pub match_tokens: BTreeMap<Uuid, Time>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub(crate) struct TournamentSettings {
    pub name: Name,
    pub date: Date,
    /// With `time_zone`, this places the games in their bowlers' histories.
    #[schema(value_type = String)]
    pub start_time: TimeOfDay,
    #[schema(value_type = String)]
    pub time_zone: Zone,
    #[schema(value_type = String)]
    pub currency: Currency,
    #[schema(required)]
    pub handicap_formula: Option<HandicapFormula>,
    /// A text for the bowlers, which anyone may read.
    #[schema(required, value_type = Option<String>)]
    pub notice: Option<Note>,
    /// The lanes on which the tournament's token may start matches.
    #[schema(value_type = Vec<usize>)]
    pub lanes: BTreeSet<usize>,
}

/// One of a tournament's bowlers.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Entrant {
    pub name: Name,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub average: Option<Average>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub division: Option<Name>,
    /// A guest's games are in nobody's history, and a combined event leaves them out.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub guest: bool,
    // The remaining fields are private to the director.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub association_id: Option<Name>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub contact: Option<Name>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub paid: Option<Money>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub paid_out: Option<Money>,
}

impl Entrant {
    pub(crate) fn new(name: Name) -> Self {
        Self {
            name,
            average: None,
            division: None,
            guest: false,
            association_id: None,
            contact: None,
            paid: None,
            paid_out: None,
        }
    }
}

impl TournamentRecord {
    pub(crate) fn event_numbers(&self) -> impl Iterator<Item = EventNumber> + use<> {
        EventNumber::up_to(self.events.len())
    }

    pub(crate) fn stages_of(&self, event: EventNumber) -> impl Iterator<Item = StageId> + use<> {
        StageNumber::up_to(self.events[event].stages.len())
            .map(move |stage| StageId { event, stage })
    }

    pub(super) fn take_event_key(&mut self) -> usize {
        self.next_event_key += 1;
        self.next_event_key - 1
    }

    pub(crate) fn bowler_called(&self, name: &Name) -> Option<MemberNumber> {
        let folded = name.folded();
        let index = self.bowlers.iter().position(|bowler| bowler.name.folded() == folded)?;
        Some(MemberNumber::from_index(index))
    }

    pub(super) fn date_of(&self, event: &Event) -> Date {
        event.settings.date.unwrap_or(self.settings.date)
    }

    pub(crate) fn start_on(&self, date: Date) -> Time {
        let local = date.0.and_time(self.settings.start_time.0);
        // This fails only for a year past 9999, and a `Date` stops long before that.
        self.settings.time_zone.moment(local).unwrap_or_else(Time::now)
    }

    /// The average of the bowler at that index of the entry.
    pub(super) fn average(&self, entry: &Entry, index: usize) -> Option<Average> {
        match &entry.averages {
            Some(own) => own[index],
            None => self.bowlers[entry.bowler_numbers[index]].average,
        }
    }

    pub(super) fn formula_of(&self, event: &Event) -> Option<HandicapFormula> {
        self.settings.handicap_formula.filter(|_| !event.settings.scratch)
    }

    /// The handicap in that event of the bowler at that index of the entry. Someone who has no average
    /// has none.
    pub(super) fn handicap(&self, event: &Event, entry: &Entry, index: usize) -> u16 {
        let known = self.formula_of(event).zip(self.average(entry, index));
        known.map_or(0, |(formula, average)| formula.handicap(average.floor()))
    }

    /// The handicap of each of the entry's lists of scores. A Baker or Scotch side has one, which is the
    /// mean of its bowlers', rounded down.
    pub(super) fn handicaps(&self, event: &Event, entry: &Entry) -> Vec<u16> {
        let size = entry.bowler_numbers.len();
        let own = (0..size).map(|index| self.handicap(event, entry, index));
        match event.settings.format.is_shared() {
            true => vec![own.sum::<u16>() / size as u16],
            false => own.collect(),
        }
    }

    /// An entry goes by its own name, or else by its bowlers'.
    pub(crate) fn entry_name(&self, entry: &Entry) -> Name {
        let first = &self.bowlers[entry.bowler_numbers[0]].name;
        if entry.name.is_some() || entry.bowler_numbers.len() == 1 {
            return entry.name.as_ref().unwrap_or(first).clone();
        }
        let names = entry.bowler_numbers.iter().map(|&number| self.bowlers[number].name.as_str());
        // If that makes the name too long, the first bowler's stands for them all.
        Vec::from_iter(names).join(" / ").parse().unwrap_or_else(|_| first.clone())
    }

    /// Checks a bowler's number that a request gave in `field`.
    pub(crate) fn bowler_number(&self, field: &str, number: usize) -> Result<MemberNumber> {
        let count = self.bowlers.len();
        MemberNumber::among(number, count).ok_or_else(|| {
            let detail = format!("There is no bowler {number}: this tournament has {count}.");
            Error::invalid(field, detail)
        })
    }

    /// Checks an event's number that a request gave in `field`.
    pub(crate) fn event_number(&self, field: &str, number: usize) -> Result<EventNumber> {
        let count = self.events.len();
        EventNumber::among(number, count).ok_or_else(|| {
            let detail = message!(
                "no_such_event",
                "There is no event {number}: this tournament has {count}.",
                number,
                count
            );
            Error::invalid(field, detail)
        })
    }

    pub(crate) fn event_in_path(&self, number: usize) -> Result<EventNumber> {
        self.event_number("event_number", number).map_err(Error::in_path)
    }

    pub(crate) fn stage_in_path(&self, event: usize, stage: usize) -> Result<StageId> {
        let event = self.event_in_path(event)?;
        let stage =
            self.events[event].stage_number("stage_number", stage).map_err(Error::in_path)?;
        Ok(StageId { event, stage })
    }
}
