//! The best games and series.

use std::{cmp::Reverse, collections::HashMap};

use rustc_hash::FxBuildHasher;
use serde::Serialize;
use utoipa::ToSchema;

use super::ledger::TeamNight;

const PLACES: usize = 3;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(super) enum Period {
    Week,
    Season,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(super) enum Subject {
    Team,
    Member,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(super) enum Feat {
    Game,
    Series,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, ToSchema)]
struct Category {
    #[schema(inline)]
    period: Period,
    #[schema(inline)]
    subject: Subject,
    #[schema(inline)]
    kind: Feat,
    with_handicap: bool,
}

#[derive(Serialize, ToSchema)]
pub(super) struct High {
    #[serde(flatten)]
    #[schema(inline)]
    category: Category,
    /// The team's or the member's.
    number: usize,
    score: u32,
    week: usize,
}

/// Each team's and member's best in each category: the score, and the first week with it.
#[derive(Default)]
pub(super) struct Highs(HashMap<(Category, usize), (u32, Reverse<usize>), FxBuildHasher>);

impl Highs {
    pub(super) fn add(&mut self, period: Period, week: usize, night: &TeamNight) {
        let counted = night.games.iter().map(|game| game.filter(|game| !game.is_forfeited));
        let games = counted.map(|game| game.map(|game| [game.scratch, game.total]));
        self.add_night(period, Subject::Team, night.team, week, games);
        for member in &night.members {
            let both = |score: u16| [score, score + member.handicap].map(u32::from);
            let games = member.scores.iter().map(|score| score.map(both));
            self.add_night(period, Subject::Member, member.member, week, games);
        }
    }

    /// Each game that counts is scratch, and then with handicap. A series needs them all.
    fn add_night(
        &mut self,
        period: Period,
        subject: Subject,
        number: usize,
        week: usize,
        games: impl Iterator<Item = Option<[u32; 2]>> + Clone,
    ) {
        for with_handicap in [false, true] {
            let scores = games.clone().map(|game| Some(game?[usize::from(with_handicap)]));
            for (kind, score) in
                [(Feat::Game, scores.clone().flatten().max()), (Feat::Series, scores.sum())]
            {
                let Some(score) = score.map(|score| (score, Reverse(week))) else { continue };
                let category = Category { period, subject, kind, with_handicap };
                let best = self.0.entry((category, number)).or_insert(score);
                *best = score.max(*best);
            }
        }
    }

    /// Scratch, over the season.
    pub(super) fn best(&self, subject: Subject, kind: Feat, number: usize) -> Option<u32> {
        let category = Category { period: Period::Season, subject, kind, with_handicap: false };
        self.0.get(&(category, number)).map(|(score, _)| *score)
    }

    /// The top three of each category. Of equals, whoever did it first is ahead.
    pub(super) fn leaders(self) -> Vec<High> {
        let mut all = Vec::from_iter(self.0);
        all.sort_unstable_by_key(|&((category, number), best)| (category, Reverse(best), number));
        let categories = all.chunk_by(|((one, _), _), ((next, _), _)| one == next);
        let top = categories.flat_map(|ranked| ranked.iter().take(PLACES));
        top.map(|&((category, number), (score, Reverse(week)))| High {
            category,
            number,
            score,
            week,
        })
        .collect()
    }
}
