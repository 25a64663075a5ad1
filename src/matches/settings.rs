//! Creating a match, and changing what applies to all of it.

use serde::Deserialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::{GameCount, HandicapFormula, MatchRecord, NewBowler, PointValues, Points};
use crate::{
    error::Result,
    scoring::Rules,
    values::{Name, RetryKeys, Time, not_cleared, patched, set},
};

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({
    "name": "Lanes 7 and 8", "game_count": 3, "handicap_formula": {"basis": 220, "percent": 90},
    "bowlers": [{"name": "Ana", "team": "Pin Pals", "average": 150}, {"name": "Bo", "team": "Splitters", "handicap": 40}],
})))]
pub(crate) struct NewMatch {
    name: Option<Name>,
    rules: Option<Rules>,
    /// Now, unless given.
    started_at: Option<Time>,
    #[schema(value_type = Option<u8>, minimum = 1, maximum = 12, default = 1)]
    game_count: Option<GameCount>,
    handicap_formula: Option<HandicapFormula>,
    point_values: Option<PointChanges>,
    /// In lineup order.
    #[schema(min_items = 1, max_items = 24)]
    bowlers: Vec<NewBowler>,
}

/// Points for each game and for the series. Each is 1 until it is set, and null puts it back.
#[derive(Clone, Copy, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct PointChanges {
    #[schema(value_type = Option<f64>, minimum = 0, maximum = 1000)]
    #[serde(default, deserialize_with = "patched")]
    game: Option<Option<Points>>,
    #[schema(value_type = Option<f64>, minimum = 0, maximum = 1000)]
    #[serde(default, deserialize_with = "patched")]
    series: Option<Option<Points>>,
}

fn point_values(changes: Option<PointChanges>, old: PointValues) -> PointValues {
    let usual = PointValues::default();
    changes.map_or(usual, |new| PointValues {
        game: new.game.map_or(old.game, |points| points.unwrap_or(usual.game)),
        series: new.series.map_or(old.series, |points| points.unwrap_or(usual.series)),
    })
}

impl NewMatch {
    pub(crate) fn into_record(self, id: Uuid) -> Result<MatchRecord> {
        let record = MatchRecord {
            id,
            name: self.name,
            started_at: self.started_at.unwrap_or_else(Time::now),
            version: 1,
            rules: self.rules.unwrap_or_default(),
            handicap_formula: self.handicap_formula,
            point_values: point_values(self.point_values, PointValues::default()),
            bowlers: Vec::new(),
            retry_keys: RetryKeys::default(),
        };
        record.with_lineup(self.bowlers, self.game_count.map_or(1, |count| count.0))
    }
}

/// An omitted field is kept, and null clears one.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"game_count": 4})))]
pub(crate) struct MatchChanges {
    #[serde(default, deserialize_with = "patched")]
    name: Option<Option<Name>>,
    #[serde(default, deserialize_with = "patched")]
    handicap_formula: Option<Option<HandicapFormula>>,
    #[serde(default, deserialize_with = "patched")]
    point_values: Option<Option<PointChanges>>,
    /// One more game reopens the match. Only games without balls can be dropped.
    #[serde(default, deserialize_with = "not_cleared")]
    #[schema(value_type = u8, minimum = 1, maximum = 12)]
    game_count: Option<GameCount>,
}

impl MatchChanges {
    pub(crate) fn apply(&self, record: &mut MatchRecord) -> Result<()> {
        set(&mut record.name, &self.name);
        set(&mut record.handicap_formula, &self.handicap_formula);
        if let Some(values) = self.point_values {
            record.point_values = point_values(values, record.point_values);
        }
        if let Some(count) = self.game_count {
            record.set_game_count(count.0)?;
        }
        record
            .bowlers
            .iter()
            .try_for_each(|bowler| record.check_handicap(bowler, "handicap_formula"))
    }
}
