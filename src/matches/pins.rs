//! What each game is worth to its side, and when it counts.

use serde::Serialize;
use utoipa::ToSchema;

use super::{Average, Bowler, MatchRecord};
use crate::{
    games::{GameRecord, Presence, Stop},
    scoring::{FRAMES, Status},
    values::Decimal,
};

#[derive(Serialize, ToSchema)]
pub(crate) struct Totals {
    /// One for each game, handicap included. Null until that game counts, and for one that is skipped.
    pub totals: Vec<Option<u32>>,
    /// Over the games that count, blinds included and handicap not.
    pub scratch: u32,
    /// Over the games that count, handicap included.
    pub total: u32,
}

impl MatchRecord {
    /// The average for their handicap and blind, rounded down.
    pub(crate) fn average(&self, bowler: &Bowler) -> Option<u16> {
        if bowler.is_vacant {
            return Some(self.settings.vacancy_score);
        }
        // A league's newcomer goes by what they bowl tonight.
        let tonight = || {
            let scores = Vec::from_iter(bowler.complete_scores().flatten());
            scores.iter().sum::<u16>().checked_div(scores.len() as u16)
        };
        bowler.average.map(Decimal::floor).or_else(|| bowler.member?.prior_average.or_else(tonight))
    }

    /// The best guess at how well they bowl.
    pub(crate) fn skill(&self, bowler: &Bowler) -> Option<Average> {
        bowler.average.or_else(|| self.average(bowler).map(|average| Decimal(average.into())))
    }

    pub(crate) fn handicap(&self, bowler: &Bowler) -> u16 {
        let by_formula = || Some(self.settings.handicap_formula?.handicap(self.average(bowler)?));
        bowler.handicap.map(|own| own.0).or_else(by_formula).unwrap_or(0)
    }

    /// One of a bowler's games before handicap, unless they take no part in it.
    pub(crate) fn scratch(&self, bowler: &Bowler, game_index: usize) -> Option<u16> {
        let game = &bowler.games[game_index];
        match (game.status(), game.play.next()) {
            (Status::Skipped, _) => None,
            (Status::Absent, _) => Some(self.blind(bowler, game_index)),
            (Status::Abandoned, Some(next)) if game.stop == Some(Stop::WithBlind) => {
                let not_begun = u16::from(FRAMES - next.frame) + u16::from(next.ball == 1);
                let rest = self.blind(bowler, game_index) * not_begun / u16::from(FRAMES);
                Some(game.play.score() + rest)
            }
            _ => Some(game.play.score()),
        }
    }

    fn blind(&self, bowler: &Bowler, game_index: usize) -> u16 {
        match (bowler.blinds.get(&game_index), self.average(bowler)) {
            (Some(&given), _) => given,
            (None, Some(average)) if !bowler.is_vacant => {
                average.saturating_sub(self.settings.blind_deduction)
            }
            _ if bowler.is_vacant || bowler.member.is_some() => self.settings.vacancy_score,
            _ => bowler.games[game_index].play.score(),
        }
    }

    /// What these bowlers make together in one game, handicap included, unless they all skip it.
    pub(crate) fn pins(&self, bowler_indexes: &[usize], game_index: usize) -> Option<u32> {
        let pins = bowler_indexes.iter().map(|&index| &self.bowlers[index]).filter_map(|bowler| {
            Some(u32::from(self.scratch(bowler, game_index)? + self.handicap(bowler)))
        });
        pins.reduce(|sum, more| sum + more)
    }

    pub(crate) fn totals(&self, bowler_indexes: &[usize]) -> Totals {
        let games = 0..self.game_count();
        let totals: Vec<_> = games
            .map(|game| self.pins(bowler_indexes, game).filter(|_| self.counts(game)))
            .collect();
        let counted = (0..).zip(&totals).filter(|(_, total)| total.is_some());
        let scratches = counted.flat_map(|(game, _)| {
            bowler_indexes.iter().filter_map(move |&index| self.scratch(&self.bowlers[index], game))
        });
        Totals {
            scratch: scratches.map(u32::from).sum(),
            total: totals.iter().flatten().sum(),
            totals,
        }
    }

    /// A game that nobody has reached is left out, or its handicaps and blinds would skew the totals.
    pub(crate) fn counts(&self, game_index: usize) -> bool {
        self.is_reached(game_index) && !self.is_called_off(game_index)
    }

    /// Whether the game has a result.
    pub(crate) fn is_decided(&self, game_index: usize) -> bool {
        self.everyone_finished(game_index) && self.counts(game_index)
    }

    fn is_reached(&self, game_index: usize) -> bool {
        let Some(before) = game_index.checked_sub(1) else { return true };
        self.anyone_scored(game_index)
            || (self.everyone_finished(before) && self.is_reached(before))
    }

    /// Everyone skips it, or the match ended before it began. Then no blind or vacancy wins it either.
    pub(super) fn is_called_off(&self, game_index: usize) -> bool {
        let ended_first = self.has_ended
            && !self
                .round(game_index)
                .any(|it| it.presence == Presence::Bowling && it.play.has_scores())
            && self.round(game_index).any(|game| game.stop.is_some());
        ended_first || self.round(game_index).all(|game| game.status() == Status::Skipped)
    }

    pub(super) fn everyone_skips(&self, game_index: usize) -> bool {
        self.round(game_index).all(|game| game.presence == Presence::Skipped)
    }

    pub(super) fn everyone_finished(&self, game_index: usize) -> bool {
        self.round(game_index).all(GameRecord::is_finished)
    }

    pub(super) fn anyone_scored(&self, game_index: usize) -> bool {
        self.round(game_index).any(|game| game.play.has_scores())
    }
}
