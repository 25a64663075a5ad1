//! Changing one bowler of a match.

use serde::Deserialize;
use utoipa::ToSchema;

use super::{Average, GameNumber, Handicap, MatchRecord};
use crate::{
    error::{Code, Error, Result},
    values::{Name, not_cleared, patched, set},
};

/// An omitted field is kept, and null clears one.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"average": 163})))]
pub(crate) struct BowlerChanges {
    #[serde(default, deserialize_with = "not_cleared")]
    #[schema(value_type = Name)]
    name: Option<Name>,
    #[serde(default, deserialize_with = "patched")]
    team: Option<Option<Name>>,
    #[serde(default, deserialize_with = "patched")]
    #[schema(value_type = Option<f64>, minimum = 0, maximum = 300)]
    average: Option<Option<Average>>,
    #[serde(default, deserialize_with = "patched")]
    #[schema(value_type = Option<u16>, maximum = 300)]
    handicap: Option<Option<Handicap>>,
    /// Replaces the whole list. A game keeps its balls through an absence.
    #[serde(default, deserialize_with = "patched")]
    #[schema(value_type = Option<Vec<u32>>)]
    absent_games: Option<Option<Vec<GameNumber>>>,
}

impl BowlerChanges {
    pub(crate) fn apply(&self, record: &mut MatchRecord, number: usize) -> Result<()> {
        let index =
            record.bowler_index(number).map_err(|error| Error { code: Code::NotFound, ..error })?;
        let bowler = &mut record.bowlers[index];
        set(&mut bowler.team, &self.team);
        set(&mut bowler.average, &self.average);
        set(&mut bowler.handicap, &self.handicap);
        if let Some(name) = &self.name {
            bowler.rename(name.clone());
        }
        if let Some(absences) = &self.absent_games {
            bowler.set_absences(absences.as_deref().unwrap_or_default())?;
        }
        let cleared = if self.handicap == Some(None) { "handicap" } else { "average" };
        record.check_handicap(&record.bowlers[index], cleared)
    }
}
