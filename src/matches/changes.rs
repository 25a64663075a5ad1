//! Creating a match, and changing what applies to all of it.

use serde::Deserialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::{
    GameNumber, HandicapFormula, MatchRecord, NewBowler, Pins, PointChanges, Settings,
    record::BowlerNumber, settings_body,
};
use crate::{
    error::Result,
    scoring::Rules,
    values::{Bounded, Name, TagChanges, Time, not_cleared, patched, set, set_or},
};

settings_body! {
    #[schema(examples(json!({
        "name": "Lanes 7 and 8", "game_count": 3, "handicap_formula": {"basis": 220, "percent": 90},
        "bowlers": [{"name": "Ana", "team": "Pin Pals", "average": 150}, {"name": "Bo", "team": "Splitters", "handicap": 40}],
    })))]
    struct NewMatch {
        name: Option<Name>,
        rules: Option<Rules>,
        /// Now, unless given.
        started_at: Option<Time>,
        /// Its games show them too.
        tags: Option<TagChanges>,
        /// 1, unless given.
        #[schema(value_type = Option<u8>, minimum = 1, maximum = 12)]
        game_count: Option<GameNumber>,
        /// In bowling order.
        #[schema(min_items = 1, max_items = 24)]
        bowlers: Vec<NewBowler>,
    }
}

impl NewMatch {
    pub(crate) fn into_record(self, id: Uuid) -> Result<MatchRecord> {
        let started_at = self.started_at.unwrap_or_else(Time::now);
        let mut record = MatchRecord::empty(id, started_at, self.rules.unwrap_or_default());
        self.change_settings(&mut record.settings);
        (record.name, record.tags) = (self.name, TagChanges::first(self.tags)?);
        record.with_lineup(&self.bowlers, self.game_count.map_or(1, |count| count.0))
    }
}

settings_body! {
    /// An omitted field is kept, and null clears one or puts back its usual value.
    #[schema(examples(json!({"game_count": 4})))]
    struct MatchChanges {
        #[serde(default, deserialize_with = "patched")]
        name: Option<Option<Name>>,
        /// Moves the match and its games.
        #[serde(default, deserialize_with = "not_cleared")]
        #[schema(value_type = Time, required = false)]
        started_at: Option<Time>,
        #[serde(default, deserialize_with = "patched")]
        tags: Option<Option<TagChanges>>,
        /// One more game reopens the match. Only games without balls or totals can be dropped.
        #[serde(default, deserialize_with = "not_cleared")]
        #[schema(value_type = u8, minimum = 1, maximum = 12)]
        game_count: Option<GameNumber>,
        /// Every bowler's number, in the order that they bowl. A substitute stays with whom they replace.
        #[serde(default, deserialize_with = "not_cleared")]
        #[schema(value_type = Vec<u32>)]
        bowling_order: Option<Vec<BowlerNumber>>,
        /// Unfinished games are abandoned if begun, and else skipped. False takes that back.
        #[serde(default, deserialize_with = "patched")]
        ended: Option<Option<bool>>,
    }
}

impl MatchChanges {
    pub(crate) fn is_only_of_turns(&self) -> bool {
        matches!(
            self,
            Self {
                bowling_order: _,
                name: None,
                started_at: None,
                tags: None,
                game_count: None,
                ended: None,
                handicap_formula: None,
                point_values: None,
                blind_deduction: None,
                vacancy_score: None,
                legal_lineup: None,
            }
        )
    }

    pub(crate) fn apply(&self, record: &mut MatchRecord) -> Result<()> {
        let leagues_own =
            |it: &MatchRecord| (it.name.clone(), it.settings, it.started_at, it.game_count());
        let before = leagues_own(record);
        set(&mut record.name, &self.name);
        TagChanges::patch(&self.tags, &mut record.tags)?;
        set_or(&mut record.has_ended, self.ended, false);
        self.change_settings(&mut record.settings);
        if let Some(started_at) = self.started_at {
            record.move_to(started_at);
        }
        if let Some(count) = self.game_count {
            record.set_game_count(count.0)?;
        }
        record
            .check_left_to_league(before == leagues_own(record), "its name, date and settings")?;
        if let Some(numbers) = &self.bowling_order {
            record.set_bowling_order(numbers)?;
        }
        record
            .bowlers
            .iter()
            .try_for_each(|bowler| record.check_handicap(bowler, "handicap_formula"))
    }
}
