//! The changes to a game that are not balls.

use std::num::NonZeroU32;

use serde::Deserialize;
use utoipa::ToSchema;

use super::{GameRecord, SeriesNumber};
use crate::{
    error::{Code, Result},
    values::{Name, TagChanges, Time, not_cleared, patched, set},
};

/// An omitted field is kept.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"bowler": "Ana"})))]
pub(crate) struct GameChanges {
    /// Null clears it.
    #[serde(default, deserialize_with = "patched")]
    bowler: Option<Option<Name>>,
    #[serde(default, deserialize_with = "not_cleared")]
    #[schema(value_type = Time, required = false)]
    started_at: Option<Time>,
    /// Null clears it.
    #[serde(default, deserialize_with = "patched")]
    #[schema(value_type = Option<u32>, minimum = 1, maximum = 1_000_000)]
    game_number: Option<Option<SeriesNumber>>,
    /// Null removes all of the game's own.
    #[serde(default, deserialize_with = "patched")]
    tags: Option<Option<TagChanges>>,
}

impl GameChanges {
    pub(crate) fn apply(&self, record: &mut GameRecord) -> Result<()> {
        let renames = self.bowler.as_ref().is_some_and(|bowler| *bowler != record.bowler);
        if let (true, Some(id)) = (renames, record.match_id) {
            return Err(Code::InMatch.because(format!(
                "The game is part of a match. Rename its bowler at /matches/{id}/bowlers/{{n}}."
            )));
        }
        let number = self.game_number.map(|sent| sent.and_then(|it| NonZeroU32::new(it.0)));
        if record.match_id.is_some() && number.is_some_and(|number| number != record.number) {
            return Err(Code::InMatch.because("The game is part of a match, which numbers it."));
        }
        if record.league_id.is_some() && self.started_at.is_some_and(|it| it != record.started_at) {
            return Err(
                Code::InLeague.because("The game is part of a league, whose schedule dates it.")
            );
        }
        set(&mut record.number, &number);
        set(&mut record.bowler, &self.bowler);
        set(&mut record.started_at, &self.started_at);
        TagChanges::patch(&self.tags, &mut record.tags)
    }
}
