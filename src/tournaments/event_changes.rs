//! Adding, changing and removing an event.

use std::collections::BTreeMap;

use serde::Deserialize;
use utoipa::ToSchema;

use super::{
    EntryFields, EventSettings, StageRules, TournamentRecord,
    event::{Division, Event, RankBy},
    side_brackets::SideBracketPot,
    stage::Stage,
};
use crate::{
    error::{Error, Result, message, quoted},
    matches::{Format, Points},
    scoring::Rules,
    values::{
        Bounded, Date, EntryNumber, EventNumber, Money, Name, StageNumber, check_count, non_null,
        nullable, set, set_or,
    },
};

type EventCount = Bounded<usize, 1, { EventNumber::MAX as u64 }>;

/// A new event needs a `name`. In a change, an omitted field is kept, null resets one, and a list replaces
/// the whole list.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"name": "Doubles", "team_size": 2, "stages": [{"kind": "pins", "game_count": 3}]})))]
pub(crate) struct EventFields {
    #[serde(default, deserialize_with = "non_null")]
    #[schema(value_type = Name, required = false)]
    name: Option<Name>,
    /// The tournament's date, unless given.
    #[serde(default, deserialize_with = "nullable")]
    date: Option<Option<Date>>,
    #[serde(default, deserialize_with = "nullable")]
    rules: Option<Option<Rules>>,
    #[serde(default, deserialize_with = "nullable")]
    format: Option<Option<Format>>,
    /// The bowlers in each entry. Unless given, it is 1, or 2 for Scotch doubles. For Baker it is the size
    /// of the first of `entries`, or else 5.
    #[serde(default, deserialize_with = "nullable")]
    #[schema(value_type = Option<u8>, minimum = 1, maximum = 8)]
    team_size: Option<Option<Bounded<usize, 1, 8>>>,
    /// It is bowled without handicap.
    #[serde(default, deserialize_with = "nullable")]
    scratch: Option<Option<bool>>,
    /// What each bowler of an entry pays. It is private, and is read from the tournament's accounts.
    #[serde(default, deserialize_with = "nullable")]
    #[schema(value_type = Option<i64>, minimum = 0, maximum = 1_000_000_000)]
    entry_fee: Option<Option<Money>>,
    /// By place, each for the whole entry.
    #[serde(default, deserialize_with = "nullable")]
    #[schema(value_type = Option<Vec<i64>>, max_items = 500)]
    prizes: Option<Option<Vec<Money>>>,
    #[serde(default, deserialize_with = "nullable")]
    #[schema(max_items = 16)]
    divisions: Option<Option<Vec<Division>>>,
    /// One stage of three games, unless given. A stage that stays keeps its field and its roll-offs.
    #[serde(default, deserialize_with = "nullable")]
    #[schema(max_items = 6)]
    stages: Option<Option<Vec<StageRules>>>,
    /// These can be replaced only while the event has no scores.
    #[serde(default, deserialize_with = "nullable")]
    #[schema(max_items = 2000)]
    entries: Option<Option<Vec<EntryFields>>>,
    /// The events whose first stages it ranks. It then has no stages of its own.
    #[serde(default, deserialize_with = "nullable")]
    #[schema(value_type = Option<Vec<u32>>, max_items = 64)]
    combines: Option<Option<Vec<EventNumber>>>,
    /// In place of `combines`: every event that it could name, also those that are added later.
    #[serde(default, deserialize_with = "nullable")]
    combines_all: Option<Option<bool>>,
    /// A combined event ranks only its `entries`. Unless given, it does so once it is sent with any.
    #[serde(default, deserialize_with = "nullable")]
    opt_in: Option<Option<bool>>,
    #[serde(default, deserialize_with = "nullable")]
    rank_by: Option<Option<RankBy>>,
    /// A combined event counts only that many of each bowler's games.
    #[serde(default, deserialize_with = "nullable")]
    #[schema(value_type = Option<u16>, minimum = 1, maximum = 3072)]
    best_games: Option<Option<Bounded<usize, 1, 3072>>>,
    /// A combined event counts only that many of each bowler's events.
    #[serde(default, deserialize_with = "nullable")]
    #[schema(value_type = Option<u8>, minimum = 1, maximum = 64)]
    best_events: Option<Option<EventCount>>,
    /// Whoever bowled in fewer of a combined event's events has no place.
    #[serde(default, deserialize_with = "nullable")]
    #[schema(value_type = Option<u8>, minimum = 1, maximum = 64)]
    min_events: Option<Option<EventCount>>,
    /// With `rank_by: points`, the points for each place: 10, 8, 6, 5, 4, 3, 2 and 1, unless given.
    #[serde(default, deserialize_with = "nullable")]
    #[schema(value_type = Option<Vec<f64>>, max_items = 500)]
    place_points: Option<Option<Vec<Points>>>,
}

impl EventFields {
    pub(crate) fn add_to(&self, record: &mut TournamentRecord) -> Result<()> {
        let name =
            self.name.clone().ok_or_else(|| Error::invalid("name", "An event needs a `name`."))?;
        let number = EventNumber::from_index(record.events.len());
        let key = record.take_event_key();
        record.events.push(Event::new(key, name));
        self.apply(record, number)
    }

    pub(crate) fn apply(&self, record: &mut TournamentRecord, number: EventNumber) -> Result<()> {
        let event = &mut record.events[number];
        self.change_settings(&mut event.settings);
        set_or(&mut event.entry_fee, self.entry_fee, Bounded(0));
        if self.stages.is_some() || event.stages.is_empty() {
            event.set_stages(self.stages.iter().flatten().next().map_or(&[], Vec::as_slice))?;
        }
        let was_opt_in = event.settings.opt_in;
        let entries = self.entries.as_ref().map(|sent| sent.as_deref().unwrap_or_default());
        event.settings.opt_in |=
            event.is_combined() && entries.is_some_and(|sent| !sent.is_empty());
        set_or(&mut event.settings.opt_in, self.opt_in, false);
        // Entries are numbered by bowler unless they opt in, so these prizes would go to the wrong ones.
        if event.settings.opt_in != was_opt_in {
            event.prizes_by_hand.clear();
        }
        if self.divisions.is_some() {
            event.forget_removed_divisions();
        }
        if let Some(entries) = entries {
            check_count("entries", entries.len(), EntryNumber::MAX)?;
            record.clear_entries(number);
            for (index, entry) in entries.iter().enumerate() {
                entry
                    .add_to(record, number)
                    .map_err(|error| error.within(format!("entries[{index}]")))?;
            }
        }
        Ok(())
    }

    fn change_settings(&self, settings: &mut EventSettings) {
        set(&mut settings.name, &self.name);
        set(&mut settings.date, &self.date);
        set_or(&mut settings.rules, self.rules, Rules::default());
        set_or(&mut settings.format, self.format, Format::Individual);
        let usual_size = match settings.format {
            Format::Individual => 1,
            Format::Baker => 5,
            Format::ScotchDoubles => 2,
        };
        if settings.team_size == 1 {
            // A Baker team may have any size, so the entries that it comes with say which is meant.
            let first_entry = self.entries.iter().flatten().flatten().next();
            let sent_size = first_entry
                .and_then(EntryFields::size)
                .filter(|_| settings.format == Format::Baker);
            settings.team_size = sent_size.unwrap_or(usual_size).min(8);
        }
        set_or(&mut settings.team_size, self.team_size, usual_size);
        set_or(&mut settings.scratch, self.scratch, false);
        set_or(&mut settings.prizes, self.prizes.clone(), Vec::new());
        set_or(&mut settings.divisions, self.divisions.clone(), Vec::new());
        set(&mut settings.combines, &self.combines);
        set_or(&mut settings.combines_all, self.combines_all, false);
        set_or(&mut settings.rank_by, self.rank_by, RankBy::Total);
        set(&mut settings.best_games, &self.best_games.map(|sent| sent.map(usize::from)));
        set(&mut settings.best_events, &self.best_events.map(|sent| sent.map(usize::from)));
        set(&mut settings.min_events, &self.min_events.map(|sent| sent.map(usize::from)));
        set(&mut settings.place_points, &self.place_points);
    }
}

impl Event {
    fn new(key: usize, name: Name) -> Self {
        Self {
            key,
            settings: EventSettings {
                name,
                date: None,
                rules: Rules::default(),
                format: Format::Individual,
                team_size: 1,
                scratch: false,
                prizes: Vec::new(),
                divisions: Vec::new(),
                combines: None,
                combines_all: false,
                opt_in: false,
                rank_by: RankBy::Total,
                best_games: None,
                best_events: None,
                min_events: None,
                place_points: None,
            },
            entry_fee: Bounded(0),
            stages: Vec::new(),
            entries: Vec::new(),
            prizes_by_hand: BTreeMap::new(),
            side_brackets: Vec::new(),
        }
    }

    fn set_stages(&mut self, sent: &[StageRules]) -> Result<()> {
        check_count("stages", sent.len(), StageNumber::MAX)?;
        let default = [StageRules::default()];
        let wanted = if sent.is_empty() && !self.is_combined() { &default } else { sent };
        let mut old = std::mem::take(&mut self.stages).into_iter();
        for (number, rules) in StageNumber::enumerate(wanted) {
            let in_stage = |error: Error| error.within(format!("stages[{}]", number.index()));
            let rules = rules.completed(number).map_err(in_stage)?;
            self.stages.push(match old.next() {
                Some(stage) => Stage { rules, ..stage },
                None => Stage { rules, field: None, roll_offs: Vec::new() },
            });
        }
        Ok(())
    }

    fn forget_removed_divisions(&mut self) {
        let divisions = &self.settings.divisions;
        for entry in &mut self.entries {
            entry
                .division
                .take_if(|name| !divisions.iter().any(|known| known.name.is_same_as(name)));
        }
    }
}

impl TournamentRecord {
    /// Removes an event's entries, and all that names them by number. The event gets a new key, so its old
    /// matches no longer belong to it, and saving refuses that if they have scores.
    pub(super) fn clear_entries(&mut self, number: EventNumber) {
        let key = self.take_event_key();
        let event = &mut self.events[number];
        event.key = key;
        event.entries.clear();
        event.prizes_by_hand.clear();
        for stage in &mut event.stages {
            stage.field = None;
            stage.roll_offs.clear();
        }
        event.side_brackets.iter_mut().for_each(SideBracketPot::undo_draw);
    }

    /// Removes an event, and renumbers those after it.
    pub(crate) fn remove_event(&mut self, number: EventNumber) -> Result<()> {
        let removed = self.events.remove(number.index());
        for settings in self.events.iter_mut().map(|event| &mut event.settings) {
            let Some(sources) = &mut settings.combines else { continue };
            sources.retain(|&source| source != number);
            for source in sources.iter_mut().filter(|source| **source > number) {
                *source = EventNumber::from_index(source.index() - 1);
            }
            if sources.is_empty() {
                let detail = message!(
                    "only_combined_event",
                    "{combined} combines only {event}, so delete or change that first.",
                    combined = quoted(settings.name.as_str()),
                    event = quoted(removed.settings.name.as_str())
                );
                return Err(Error::invalid("event_number", detail));
            }
        }
        Ok(())
    }
}
