//! Creating a tournament, and changing its settings and its bowlers.

use std::collections::{BTreeMap, BTreeSet};

use chrono::{NaiveTime, TimeDelta};
use serde::Deserialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::{
    EventFields, TournamentRecord, TournamentSettings, event::LaneNumber, record::Entrant,
};
use crate::{
    error::{Error, Result, message},
    matches::{Average, HandicapFormula},
    values::{
        Currency, Date, EventNumber, MemberNumber, Money, Name, Note, RetryKeys, Time, TimeOfDay,
        Zone, check_count, non_null, nullable, set, set_or,
    },
};

const MAX_LANES: usize = 200;

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({
    "name": "Spring Open", "date": "2027-04-10", "handicap_formula": {"basis": 235, "percent": 90},
    "bowlers": [{"name": "Ana", "average": 169}, {"name": "Bo", "average": 201}],
    "events": [{"name": "Singles", "stages": [{"kind": "pins", "game_count": 3}], "prizes": [50000],
                "entries": [{"bowler_numbers": [1]}, {"bowler_numbers": [2]}]}],
})))]
pub(crate) struct NewTournament {
    name: Name,
    /// Today, unless given.
    date: Option<Date>,
    /// Noon, unless given.
    #[schema(value_type = Option<String>, pattern = "^[0-2]?[0-9]:[0-5][0-9]$")]
    start_time: Option<TimeOfDay>,
    /// The server's `--time-zone`, unless given.
    #[schema(value_type = Option<String>)]
    time_zone: Option<Zone>,
    /// `USD`, unless given.
    #[schema(value_type = Option<String>, pattern = "^[A-Za-z]{3}$")]
    currency: Option<Currency>,
    handicap_formula: Option<HandicapFormula>,
    #[schema(value_type = Option<String>)]
    notice: Option<Note>,
    /// The lanes on which the tournament's token may start matches: none, unless given.
    #[schema(value_type = Option<Vec<u16>>, max_items = 200)]
    lanes: Option<Vec<LaneNumber>>,
    #[schema(max_items = 1000)]
    bowlers: Option<Vec<EntrantFields>>,
    #[schema(max_items = 64)]
    events: Option<Vec<EventFields>>,
}

impl NewTournament {
    pub(crate) fn into_record(self, id: Uuid, server_zone: Zone) -> Result<TournamentRecord> {
        let time_zone = self.time_zone.unwrap_or(server_zone);
        let noon = TimeOfDay(NaiveTime::MIN + TimeDelta::hours(12));
        let mut record = TournamentRecord {
            id,
            version: 1,
            settings: TournamentSettings {
                name: self.name,
                date: self.date.unwrap_or_else(|| Date(time_zone.date_of(Time::now()))),
                start_time: self.start_time.unwrap_or(noon),
                time_zone,
                currency: self.currency.unwrap_or_default(),
                handicap_formula: self.handicap_formula,
                notice: self.notice,
                lanes: lane_set(&self.lanes)?,
            },
            bowlers: Vec::new(),
            events: Vec::new(),
            next_event_key: 0,
            retry_keys: RetryKeys::default(),
            token: None,
            match_tokens: BTreeMap::new(),
        };
        let bowlers = self.bowlers.unwrap_or_default();
        let events = self.events.unwrap_or_default();
        check_count("bowlers", bowlers.len(), MemberNumber::MAX)?;
        check_count("events", events.len(), EventNumber::MAX)?;
        for (index, bowler) in bowlers.iter().enumerate() {
            bowler
                .add_to(&mut record)
                .map_err(|error| error.within(format!("bowlers[{index}]")))?;
        }
        for (index, event) in events.iter().enumerate() {
            event.add_to(&mut record).map_err(|error| error.within(format!("events[{index}]")))?;
        }
        record.check()?;
        Ok(record)
    }
}

/// An omitted field is kept, and null clears one.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"notice": "Squad B starts at 2 pm."})))]
pub(crate) struct TournamentChanges {
    #[serde(default, deserialize_with = "non_null")]
    #[schema(value_type = Name, required = false)]
    name: Option<Name>,
    #[serde(default, deserialize_with = "non_null")]
    #[schema(value_type = Date, required = false)]
    date: Option<Date>,
    #[serde(default, deserialize_with = "non_null")]
    #[schema(value_type = String, required = false, pattern = "^[0-2]?[0-9]:[0-5][0-9]$")]
    start_time: Option<TimeOfDay>,
    #[serde(default, deserialize_with = "non_null")]
    #[schema(value_type = String, required = false)]
    time_zone: Option<Zone>,
    #[serde(default, deserialize_with = "non_null")]
    #[schema(value_type = String, required = false, pattern = "^[A-Za-z]{3}$")]
    currency: Option<Currency>,
    #[serde(default, deserialize_with = "nullable")]
    handicap_formula: Option<Option<HandicapFormula>>,
    #[serde(default, deserialize_with = "nullable")]
    #[schema(value_type = Option<String>)]
    notice: Option<Option<Note>>,
    /// Setting this needs the API key, and takes the tournament's matches off the lanes that it loses.
    #[serde(default, deserialize_with = "nullable")]
    #[schema(value_type = Option<Vec<u16>>, max_items = 200)]
    lanes: Option<Option<Vec<LaneNumber>>>,
}

impl TournamentChanges {
    pub(crate) fn sets_lanes(&self) -> bool {
        self.lanes.is_some()
    }

    pub(crate) fn apply(&self, settings: &mut TournamentSettings) -> Result<()> {
        set(&mut settings.name, &self.name);
        set(&mut settings.date, &self.date);
        set(&mut settings.start_time, &self.start_time);
        set(&mut settings.time_zone, &self.time_zone);
        set(&mut settings.currency, &self.currency);
        set(&mut settings.handicap_formula, &self.handicap_formula);
        set(&mut settings.notice, &self.notice);
        set(&mut settings.lanes, &self.lanes.as_ref().map(lane_set).transpose()?);
        Ok(())
    }
}

fn lane_set(sent: &Option<Vec<LaneNumber>>) -> Result<BTreeSet<usize>> {
    let lanes = BTreeSet::from_iter(sent.iter().flatten().map(|lane| lane.0));
    check_count("lanes", lanes.len(), MAX_LANES)?;
    Ok(lanes)
}

/// A new bowler needs a `name`. In a change, an omitted field is kept, and null clears one.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = TournamentBowlerFields, examples(json!({"name": "Cy", "average": 182})))]
pub(crate) struct EntrantFields {
    #[serde(default, deserialize_with = "non_null")]
    #[schema(value_type = Name, required = false)]
    name: Option<Name>,
    /// Someone who has none bowls without handicap.
    #[serde(default, deserialize_with = "nullable")]
    #[schema(value_type = Option<f64>, minimum = 0, maximum = 300)]
    average: Option<Option<Average>>,
    /// They are in the division of this name, in each event that has one.
    #[serde(default, deserialize_with = "nullable")]
    division: Option<Option<Name>>,
    /// A guest's games are in nobody's history, and a combined event leaves them out unless they opt in.
    #[serde(default, deserialize_with = "nullable")]
    guest: Option<Option<bool>>,
    /// This and the remaining fields are private, and are read from the tournament's accounts.
    #[serde(default, deserialize_with = "nullable")]
    association_id: Option<Option<Name>>,
    #[serde(default, deserialize_with = "nullable")]
    contact: Option<Option<Name>>,
    /// All that they have paid in fees.
    #[serde(default, deserialize_with = "nullable")]
    #[schema(value_type = Option<i64>, minimum = 0, maximum = 1_000_000_000)]
    paid: Option<Option<Money>>,
    /// All that they have been handed in prizes and refunds.
    #[serde(default, deserialize_with = "nullable")]
    #[schema(value_type = Option<i64>, minimum = 0, maximum = 1_000_000_000)]
    paid_out: Option<Option<Money>>,
}

impl EntrantFields {
    pub(crate) fn add_to(&self, record: &mut TournamentRecord) -> Result<()> {
        let unnamed = || Error::invalid("name", message!("name_blank", "A bowler needs a `name`."));
        let number = MemberNumber::from_index(record.bowlers.len());
        record.bowlers.push(Entrant::new(self.name.clone().ok_or_else(unnamed)?));
        self.apply(record, number);
        Ok(())
    }

    pub(crate) fn apply(&self, record: &mut TournamentRecord, number: MemberNumber) {
        let bowler = &mut record.bowlers[number];
        set(&mut bowler.name, &self.name);
        set(&mut bowler.average, &self.average);
        set(&mut bowler.division, &self.division);
        set_or(&mut bowler.guest, self.guest, false);
        set(&mut bowler.association_id, &self.association_id);
        set(&mut bowler.contact, &self.contact);
        set(&mut bowler.paid, &self.paid);
        set(&mut bowler.paid_out, &self.paid_out);
    }
}
