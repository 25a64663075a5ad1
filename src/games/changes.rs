//! Changing a game's details: its bowler, start time, number, bumpers and tags.

use std::num::NonZeroU32;

use serde::Deserialize;
use utoipa::ToSchema;

use super::{GameRecord, SeriesNumber};
use crate::{
    error::{Code, Result},
    values::{Name, TagChanges, Time, non_null, nullable, set},
};

/// An omitted field is kept.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"bowler": "Ana"})))]
pub(crate) struct GameChanges {
    /// Null clears it.
    #[serde(default, deserialize_with = "nullable")]
    bowler: Option<Option<Name>>,
    #[serde(default, deserialize_with = "non_null")]
    #[schema(value_type = Time, required = false)]
    started_at: Option<Time>,
    /// Null clears it.
    #[serde(default, deserialize_with = "nullable")]
    #[schema(value_type = Option<u32>, minimum = 1, maximum = 1_000_000)]
    game_number: Option<Option<SeriesNumber>>,
    /// A guest's game is in nobody's history. In a match, set this on the bowler.
    #[serde(default, deserialize_with = "non_null")]
    #[schema(value_type = bool, required = false)]
    guest: Option<bool>,
    /// Corrects whether it was bowled with bumpers. For a match's games to come, set this on the bowler.
    #[serde(default, deserialize_with = "non_null")]
    #[schema(value_type = bool, required = false)]
    bumpers: Option<bool>,
    /// Null removes all of the game's own tags.
    #[serde(default, deserialize_with = "nullable")]
    tags: Option<Option<TagChanges>>,
}

impl GameChanges {
    pub(crate) fn apply(&self, record: &mut GameRecord) -> Result<()> {
        let renames = self.bowler.as_ref().is_some_and(|bowler| *bowler != record.bowler)
            || self.guest.is_some_and(|guest| guest != record.is_guest);
        if let (true, Some(id)) = (renames, record.match_id) {
            return Err(Code::InMatch.because(format!(
                "The game is part of a match. Rename its bowler at /matches/{id}/bowlers/{{n}}."
            )));
        }
        let number = self.game_number.map(|sent| sent.and_then(|it| NonZeroU32::new(it.0)));
        if record.match_id.is_some() && number.is_some_and(|number| number != record.number) {
            return Err(Code::InMatch.because("The game is part of a match, which numbers it."));
        }
        if let Some(competition) = record.competition
            && self.started_at.is_some_and(|sent| sent != record.started_at)
        {
            let noun = competition.noun();
            let detail = format!("The game is part of a {noun}, whose schedule dates it.");
            return Err(competition.refusal_code().because(detail));
        }
        if self.bumpers.is_some_and(|sent| sent != record.has_bumpers) {
            check_may_change_bumpers(record)?;
        }
        set(&mut record.has_bumpers, &self.bumpers);
        set(&mut record.number, &number);
        set(&mut record.is_guest, &self.guest);
        set(&mut record.bowler, &self.bowler);
        set(&mut record.started_at, &self.started_at);
        TagChanges::patch(&self.tags, &mut record.tags)
    }
}

fn check_may_change_bumpers(record: &GameRecord) -> Result<()> {
    if let Some(competition) = record.competition {
        let detail = format!("The game is part of a {}, which has no bumpers.", competition.noun());
        return Err(competition.refusal_code().because(detail));
    }
    match record.match_id.filter(|_| !record.play.has_scores()) {
        Some(id) => Err(Code::InMatch.because(format!(
            "The game has not begun. Set `bumpers` at /matches/{id}/bowlers/{{n}}."
        ))),
        None => Ok(()),
    }
}
