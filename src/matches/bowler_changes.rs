//! Changing one bowler of a match.

use serde::Deserialize;
use utoipa::ToSchema;

use super::{Average, Handicap, MatchRecord, record::GameNumber};
use crate::{
    error::Result,
    games::Presence,
    values::{Name, not_cleared, patched, set, set_or},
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
    /// Likewise, for the games that they take no part in.
    #[serde(default, deserialize_with = "patched")]
    #[schema(value_type = Option<Vec<u32>>)]
    skipped_games: Option<Option<Vec<GameNumber>>>,
    /// An empty seat. False seats a bowler there for every game that it does not skip.
    #[serde(default, deserialize_with = "patched")]
    vacant: Option<Option<bool>>,
    /// Turns pass them by until this is false, or the others have finished the game.
    #[serde(default, deserialize_with = "patched")]
    away: Option<Option<bool>>,
    /// Their unfinished games are abandoned if begun, and else skipped. False takes that back.
    #[serde(default, deserialize_with = "patched")]
    withdrawn: Option<Option<bool>>,
}

impl BowlerChanges {
    pub(crate) fn is_only_of_absences_and_turns(&self) -> bool {
        matches!(
            self,
            Self {
                absent_games: _,
                away: _,
                withdrawn: _,
                name: None,
                team: None,
                average: None,
                handicap: None,
                skipped_games: None,
                vacant: None
            }
        )
    }

    pub(crate) fn apply(&self, record: &mut MatchRecord, number: usize) -> Result<()> {
        let index = record.bowler_in_path(number)?;
        let old = &record.bowlers[index];
        let keeps_identity = self.name.as_ref().is_none_or(|name| *name == old.name)
            && self.team.as_ref().is_none_or(|team| *team == old.team)
            && !(old.is_vacant && self.vacant.is_some_and(|sent| sent != Some(true)));
        record.check_left_to_league(keeps_identity, "who its bowlers and teams are")?;
        let bowler = &mut record.bowlers[index];
        set(&mut bowler.name, &self.name);
        set(&mut bowler.team, &self.team);
        set(&mut bowler.average, &self.average);
        set(&mut bowler.handicap, &self.handicap);
        set_or(&mut bowler.is_away, self.away, false);
        set_or(&mut bowler.has_withdrawn, self.withdrawn, false);
        match (bowler.is_vacant, self.vacant.map(Option::unwrap_or_default)) {
            (false, Some(true)) => {
                bowler.check_no_scores(0..bowler.games.len(), "leave the seat vacant")?;
                if bowler.member.is_some() {
                    bowler.vacate();
                }
            }
            (true, Some(false)) => bowler.mark(Presence::Absent, &[]),
            _ => {}
        }
        set_or(&mut bowler.is_vacant, self.vacant, false);
        let [absent, skipped] = [&self.absent_games, &self.skipped_games]
            .map(|sent| sent.as_ref().map(|numbers| numbers.as_deref().unwrap_or_default()));
        bowler.set_presence(absent, skipped)?;
        record.claim_seat(index)?;
        let cleared = if self.handicap == Some(None) { "handicap" } else { "average" };
        record.check_handicap(&record.bowlers[index], cleared)
    }
}
