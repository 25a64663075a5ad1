//! How many pins each game is worth to its side, with blinds and handicaps, and which games count.

use serde::Serialize;
use utoipa::ToSchema;

use super::{Average, MatchRecord, Series, Side};
use crate::{
    games::{GameRecord, Presence, Stop},
    scoring::Status,
    values::{Decimal, GameNumber},
};

#[derive(Serialize, ToSchema)]
pub(crate) struct Totals {
    /// One for each game, handicap included. Null until that game counts, and for one that is skipped.
    pub totals: Vec<Option<u32>>,
    /// The sum of the games that count, with blinds and without handicap.
    pub scratch: u32,
    /// The sum of the games that count, with handicap.
    pub total: u32,
}

impl MatchRecord {
    /// The average that the bowler's handicap and blind are worked out from, rounded down.
    pub(crate) fn average(&self, series: &Series) -> Option<u16> {
        if self.format.is_shared() {
            return self.side_average(series);
        }
        let bowler = self.bowler(series.bowler);
        if bowler.is_vacant {
            return Some(self.settings.vacancy_score);
        }
        // A member who brings no average gets one from the games that they finish in this match.
        let tonight = || {
            // A member has two series if they changed seats.
            let is_theirs = |other: &&Series| {
                self.bowler(other.bowler).member_number() == bowler.member_number()
            };
            let theirs = self.all_series().filter(is_theirs);
            let scores = Vec::from_iter(theirs.flat_map(Series::complete_scores).flatten());
            scores.iter().sum::<u16>().checked_div(scores.len() as u16)
        };
        bowler.average.map(Decimal::floor).or_else(|| bowler.member?.prior_average.or_else(tonight))
    }

    /// The average to use for the odds. It keeps the fraction of an average that was given.
    pub(crate) fn average_for_odds(&self, series: &Series) -> Option<Average> {
        let given = self.bowler(series.bowler).average.filter(|_| self.format.is_individual());
        given.or_else(|| self.average(series).map(|average| Decimal(average.into())))
    }

    /// What the formula gives for that average. Averages are for ten frames, so a short game gets only
    /// its share.
    pub(super) fn handicap_for(&self, average: u16) -> Option<u16> {
        Some(self.game_type.share_of(self.settings.handicap_formula?.handicap(average)))
    }

    /// The pins added to each game of the series.
    pub(crate) fn handicap(&self, series: &Series) -> u16 {
        if self.format.is_shared() {
            return self.side_handicap(series);
        }
        let as_vacancy = || {
            let is_absent = series.games.iter().any(|game| game.presence == Presence::Absent);
            (is_absent && self.competition_rules.blinds.vacancy_handicap)
                .then_some(self.settings.vacancy_score)
        };
        let by_formula = || self.handicap_for(self.average(series).or_else(as_vacancy)?);
        self.bowler(series.bowler).handicap.map(u16::from).or_else(by_formula).unwrap_or(0)
    }

    /// What one game is worth before handicap. It is `None` if the bowler skips the game.
    pub(crate) fn scratch(&self, series: &Series, number: GameNumber) -> Option<u16> {
        let game = &series.games[number];
        match (game.status(), game.play.next()) {
            (Status::Skipped, _) => None,
            (Status::Absent, _) => Some(self.blind(series, number)),
            (Status::Abandoned, Some(next)) if game.stop == Some(Stop::WithBlind) => {
                // Each frame that was not begun is worth an equal share of the blind.
                let frames = self.game_type.frame_count;
                let frames_left = u16::from(frames - next.frame) + u16::from(next.ball == 1);
                let share_of_blind = self.blind(series, number) * frames_left / u16::from(frames);
                Some(game.play.score() + share_of_blind)
            }
            _ => Some(game.play.score()),
        }
    }

    /// The score that stands in for a game that the bowler missed.
    fn blind(&self, series: &Series, game: GameNumber) -> u16 {
        let bowler = self.bowler(series.bowler);
        match (bowler.blinds.get(&game), self.average(series)) {
            (Some(&given), _) => given,
            (None, Some(average)) if !bowler.is_vacant => {
                let blinds = self.competition_rules.blinds;
                self.game_type.share_of(blinds.score(average, self.settings.blind_deduction))
            }
            _ if bowler.is_vacant || bowler.member.is_some() => {
                self.game_type.share_of(self.settings.vacancy_score)
            }
            // With no average to go by, whatever they bowled before leaving is all that counts.
            _ => series.games[game].play.score(),
        }
    }

    /// The sum of one game over several series, handicap included. It is `None` if they all skip it.
    pub(crate) fn pins<'a>(
        &self,
        series: impl IntoIterator<Item = &'a Series>,
        game: GameNumber,
    ) -> Option<u32> {
        series
            .into_iter()
            .filter_map(|series| {
                Some(u32::from(self.scratch(series, game)? + self.handicap(series)))
            })
            .reduce(|sum, more| sum + more)
    }

    /// The totals of a side's series together, or of a single series.
    pub(crate) fn totals(&self, series: &[Series]) -> Totals {
        let mut sums = Totals { totals: Vec::new(), scratch: 0, total: 0 };
        for game in self.game_numbers() {
            let total = self.pins(series, game).filter(|_| self.counts(game));
            sums.totals.push(total);
            if let Some(total) = total {
                sums.total += total;
                sums.scratch += self.scratch_sum(series, game);
            }
        }
        sums
    }

    /// The sum of one game over several series, before handicap.
    pub(crate) fn scratch_sum(&self, series: &[Series], game: GameNumber) -> u32 {
        series.iter().filter_map(|series| self.scratch(series, game)).map(u32::from).sum()
    }

    /// Whether the game is part of the totals. A game that nobody has reached yet is not, because
    /// its handicaps and blinds would be added before anyone had bowled.
    pub(crate) fn counts(&self, game: GameNumber) -> bool {
        self.is_reached(game) && !self.is_called_off(game)
    }

    /// Whether the game has a result.
    pub(crate) fn is_decided(&self, game: GameNumber) -> bool {
        self.everyone_finished(game) && self.counts(game)
    }

    /// Whether the side has fewer bowlers in that game than a legal lineup needs.
    pub(crate) fn forfeits(&self, side: &Side, game: GameNumber) -> bool {
        self.bowlers_present(side, game) < self.settings.legal_lineup.into()
    }

    /// How many of the side's bowlers bowl that game in person.
    pub(super) fn bowlers_present(&self, side: &Side, game: GameNumber) -> usize {
        let present = side.series.iter().filter(|series| series.bowls_in(game));
        match self.format.is_shared() {
            true => present.map(|series| self.rotation(series).len()).sum(),
            false => present.count(),
        }
    }

    /// Whether the side's pins in that game can win it, and are added to its series.
    pub(crate) fn contests(&self, side: &Side, game: GameNumber) -> bool {
        side.takes_part(game) && !self.is_called_off(game) && !self.forfeits(side, game)
    }

    fn is_reached(&self, game: GameNumber) -> bool {
        let Some(previous) = game.previous() else { return true };
        self.anyone_scored(game) || (self.everyone_finished(previous) && self.is_reached(previous))
    }

    /// Whether everyone skips the game, or the match was ended or won before it began. Nobody wins such a
    /// game, not even with blinds.
    fn is_called_off(&self, number: GameNumber) -> bool {
        let games = || self.games_numbered(number);
        let ended_before_it_began = (self.has_ended
            || (self.is_best_of && self.everyone_finished(number)))
            && !games().any(|game| game.presence == Presence::Bowling && game.play.has_scores())
            && games().any(|game| game.stop.is_some());
        ended_before_it_began || games().all(|game| game.status() == Status::Skipped)
    }

    pub(super) fn everyone_skips(&self, number: GameNumber) -> bool {
        self.games_numbered(number).all(|game| game.presence == Presence::Skipped)
    }

    pub(super) fn everyone_finished(&self, number: GameNumber) -> bool {
        self.games_numbered(number).all(GameRecord::is_finished)
    }

    pub(super) fn anyone_scored(&self, number: GameNumber) -> bool {
        self.games_numbered(number).any(|game| game.play.has_scores())
    }
}
