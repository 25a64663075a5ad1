//! Games that a change moves from one match of a stepladder or a bracket into another.
//!
//! Each match takes its entries' next games. So when a correction or a forfeit changes how many games a match
//! needed, the games that its winner bowled after those count against another opponent.

use std::collections::BTreeMap;

use serde::Serialize;
use utoipa::ToSchema;

use super::{StageId, Tournament};
use crate::{
    error::{Code, Result, message, quoted},
    values::{EntryNumber, EventNumber, Name, StageNumber},
};

#[derive(Serialize, ToSchema)]
pub(super) struct MovedGame {
    #[schema(value_type = usize)]
    event_number: EventNumber,
    #[schema(value_type = usize)]
    stage_number: StageNumber,
    #[schema(value_type = usize)]
    entry_number: EntryNumber,
    name: Name,
    /// Among the entry's games in the stage.
    game_number: usize,
    round_before: usize,
    round_after: usize,
}

impl Tournament {
    /// The finished games of a stage that count in another round in `changed`, where that stage is `changed_at`.
    pub(super) fn moved_games(
        &self,
        at: StageId,
        changed: &Self,
        changed_at: StageId,
    ) -> Vec<MovedGame> {
        let rounds_after = changed.rounds_of_games(changed_at);
        let moved = self.rounds_of_games(at).into_iter().filter_map(
            |((entry, game_number), round_before)| {
                let round_after = *rounds_after.get(&(entry, game_number))?;
                (round_after != round_before).then(|| MovedGame {
                    event_number: at.event,
                    stage_number: at.stage,
                    entry_number: entry,
                    name: self.record.entry_name(&self.record.events[at.event].entries[entry]),
                    game_number,
                    round_before,
                    round_after,
                })
            },
        );
        moved.collect()
    }

    /// Refuses a correction that moves a game. This is for a match's own routes, which cannot warn of it.
    pub(crate) fn check_moves_no_game(&self, at: StageId, corrected: &Self) -> Result<()> {
        let Some(moved) = self.moved_games(at, corrected, at).into_iter().next() else {
            return Ok(());
        };
        Err(Code::InTournament.because(message!(
            "correction_moves_games",
            "That would move game {game} of {name} into their match of round {round}. Correct it in the \
             tournament's scores.",
            game = moved.game_number,
            name = quoted(moved.name.as_str()),
            round = moved.round_after
        )))
    }

    /// The round in which each game that has a score counts, by its entry and its number. It is empty unless the stage
    /// is a stepladder or a bracket that has started.
    fn rounds_of_games(&self, at: StageId) -> BTreeMap<(EntryNumber, usize), usize> {
        let event = &self.record.events[at.event];
        let is_knockout =
            event.stages.get(at.stage.index()).is_some_and(|stage| stage.rules.is_knockout());
        let mut rounds = BTreeMap::new();
        if !is_knockout || !event.has_started(at.stage) {
            return rounds;
        }
        let scores = self.scores(at);
        for pairing in self.stage_result(at).pairings {
            for side in &pairing.sides {
                let Some((entry, first)) = side.entry_number.zip(side.first_game) else { continue };
                // A team's game moves too if only some of its bowlers have finished it.
                let has_score = |game: &usize| {
                    (0..event.line_count()).any(|line| scores.get(entry, line, game - 1).is_some())
                };
                let games = (first..first + side.games.len()).filter(has_score);
                rounds.extend(games.map(|game| ((entry, game), pairing.round)));
            }
        }
        rounds
    }
}
