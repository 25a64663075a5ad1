//! Creating a match, and changing what applies to all of it.

use std::collections::BTreeSet;

use serde::Deserialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::{
    HandicapFormula, MatchRecord, NewBowler, PointValues, Points, Settings,
    record::{BowlerNumber, GameNumber},
    settings::Pins,
};
use crate::{
    error::Result,
    scoring::Rules,
    values::{Bounded, Name, RetryKeys, TagChanges, Time, not_cleared, patched, set, set_or},
};

/// Declares a body with the fields of [`Settings`] and some more. With `#[serde(flatten)]`, a fault
/// in a setting could not name its field.
macro_rules! settings_body {
    ($(#[$($attribute:tt)*])* struct $name:ident { $($more:tt)* }) => {
        #[derive(Deserialize, ToSchema)]
        #[serde(deny_unknown_fields)]
        $(#[$($attribute)*])*
        pub(crate) struct $name {
            $($more)*
            #[serde(default, deserialize_with = "patched")]
            handicap_formula: Option<Option<HandicapFormula>>,
            #[serde(default, deserialize_with = "patched")]
            point_values: Option<Option<PointChanges>>,
            /// What a blind takes off the average: 10 unless set.
            #[serde(default, deserialize_with = "patched")]
            #[schema(value_type = Option<u16>, maximum = 300)]
            blind_deduction: Option<Option<Pins>>,
            /// A vacant seat's score, and the average for its handicap: 120 unless set.
            #[serde(default, deserialize_with = "patched")]
            #[schema(value_type = Option<u16>, maximum = 300)]
            vacancy_score: Option<Option<Pins>>,
            /// A side with fewer bowlers who are not absent, vacant or skipped forfeits that game: 0 unless set.
            #[serde(default, deserialize_with = "patched")]
            #[schema(value_type = Option<u16>, maximum = 24)]
            legal_lineup: Option<Option<Bounded<u16, 0, 24>>>,
        }

        impl $name {
            fn change_settings(&self, settings: &mut Settings) {
                let usual = Settings::default();
                set(&mut settings.handicap_formula, &self.handicap_formula);
                set_or(&mut settings.blind_deduction, self.blind_deduction, usual.blind_deduction);
                set_or(&mut settings.vacancy_score, self.vacancy_score, usual.vacancy_score);
                set_or(&mut settings.legal_lineup, self.legal_lineup, usual.legal_lineup);
                let values = self.point_values.map(|sent| sent.map(|sent| sent.applied_to(settings.point_values)));
                set_or(&mut settings.point_values, values, usual.point_values);
            }
        }
    };
}

/// Points for each game and for the series, 1 until set; and between bowlers, 0 until set. Null puts one back.
#[derive(Clone, Copy, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct PointChanges {
    #[schema(value_type = Option<f64>, minimum = 0, maximum = 1000)]
    #[serde(default, deserialize_with = "patched")]
    game: Option<Option<Points>>,
    #[schema(value_type = Option<f64>, minimum = 0, maximum = 1000)]
    #[serde(default, deserialize_with = "patched")]
    series: Option<Option<Points>>,
    #[schema(value_type = Option<f64>, minimum = 0, maximum = 1000)]
    #[serde(default, deserialize_with = "patched")]
    bowler_game: Option<Option<Points>>,
    #[schema(value_type = Option<f64>, minimum = 0, maximum = 1000)]
    #[serde(default, deserialize_with = "patched")]
    bowler_series: Option<Option<Points>>,
}

impl PointChanges {
    fn applied_to(self, mut values: PointValues) -> PointValues {
        let usual = PointValues::default();
        set_or(&mut values.game, self.game, usual.game);
        set_or(&mut values.series, self.series, usual.series);
        set_or(&mut values.bowler_game, self.bowler_game, usual.bowler_game);
        set_or(&mut values.bowler_series, self.bowler_series, usual.bowler_series);
        values
    }
}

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
        let mut settings = Settings::default();
        self.change_settings(&mut settings);
        let record = MatchRecord {
            id,
            name: self.name,
            started_at: self.started_at.unwrap_or_else(Time::now),
            tags: TagChanges::first(self.tags)?,
            version: 1,
            rules: self.rules.unwrap_or_default(),
            settings,
            has_ended: false,
            bowlers: Vec::new(),
            retry_keys: RetryKeys::default(),
            token: None,
            lane_ids: BTreeSet::new(),
        };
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
    pub(crate) fn apply(&self, record: &mut MatchRecord) -> Result<()> {
        set(&mut record.name, &self.name);
        TagChanges::patch(&self.tags, &mut record.tags)?;
        set_or(&mut record.has_ended, self.ended, false);
        self.change_settings(&mut record.settings);
        if let Some(started_at) = self.started_at {
            record.started_at = started_at;
            record.games_mut().for_each(|game| game.started_at = started_at);
        }
        if let Some(count) = self.game_count {
            record.set_game_count(count.0)?;
        }
        if let Some(numbers) = &self.bowling_order {
            record.set_bowling_order(numbers)?;
        }
        record
            .bowlers
            .iter()
            .try_for_each(|bowler| record.check_handicap(bowler, "handicap_formula"))
    }
}
