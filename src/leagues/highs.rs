//! The high games and high series of a week and of the season.

use std::{cmp::Reverse, collections::HashMap};

use rustc_hash::FxBuildHasher;
use serde::Serialize;
use utoipa::ToSchema;

use super::{awards::Division, week_results::TeamNight};
use crate::values::{MemberNumber, Name, WeekNumber};

/// How many leaders each category lists.
pub(super) const PLACES: usize = 3;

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
pub(super) enum HighKind {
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
    kind: HighKind,
    with_handicap: bool,
}

#[derive(Clone, Serialize, ToSchema)]
pub(super) struct High {
    #[serde(flatten)]
    #[schema(inline)]
    category: Category,
    /// The number of the team or the member.
    number: usize,
    score: u32,
    #[schema(value_type = usize)]
    week: WeekNumber,
}

#[derive(Serialize, ToSchema)]
pub(super) struct DivisionHighs {
    division: Name,
    highs: Vec<High>,
}

/// A score and the week in which it was bowled. Of two equal scores, the earlier one sorts higher.
type Best = (u32, Reverse<WeekNumber>);

/// Each team's and member's best in each category, by the category and their number.
#[derive(Default)]
pub(super) struct Highs(HashMap<(Category, usize), Best, FxBuildHasher>);

impl Highs {
    pub(super) fn add(&mut self, period: Period, week: WeekNumber, night: &TeamNight) {
        let counted = night.games.iter().map(|game| game.filter(|game| !game.is_forfeited));
        let games = counted.map(|game| game.map(|game| [game.scratch, game.total]));
        self.add_night(period, Subject::Team, night.team.get(), week, games);
        for member in night.lineup() {
            let both = |score: u16| [score, score + member.handicap].map(u32::from);
            let games = member.scores.iter().map(|score| score.map(both));
            self.add_night(period, Subject::Member, member.member.get(), week, games);
        }
    }

    /// `games` has each game's scratch score and its score with handicap, or `None` if the game does not
    /// count. The night counts as a series only if all of its games count.
    fn add_night(
        &mut self,
        period: Period,
        subject: Subject,
        number: usize,
        week: WeekNumber,
        games: impl Iterator<Item = Option<[u32; 2]>> + Clone,
    ) {
        for with_handicap in [false, true] {
            let scores = games.clone().map(|game| Some(game?[usize::from(with_handicap)]));
            for (kind, score) in
                [(HighKind::Game, scores.clone().flatten().max()), (HighKind::Series, scores.sum())]
            {
                let Some(score) = score.map(|score| (score, Reverse(week))) else { continue };
                let category = Category { period, subject, kind, with_handicap };
                let best = self.0.entry((category, number)).or_insert(score);
                *best = score.max(*best);
            }
        }
    }

    /// The best scratch score of the season for the team or member with that number.
    pub(super) fn season_best(
        &self,
        subject: Subject,
        kind: HighKind,
        number: usize,
    ) -> Option<u32> {
        let category = Category { period: Period::Season, subject, kind, with_handicap: false };
        self.0.get(&(category, number)).map(|(score, _)| *score)
    }

    /// Each team's or member's number, with their best score of the season in one category.
    pub(super) fn season_bests(
        &self,
        subject: Subject,
        kind: HighKind,
        with_handicap: bool,
    ) -> impl Iterator<Item = (usize, u32)> {
        let wanted = Category { period: Period::Season, subject, kind, with_handicap };
        let bests = self.0.iter().filter(move |((category, _), _)| *category == wanted);
        bests.map(|(&(_, number), &(score, _))| (number, score))
    }

    /// The top three of each category, in the whole league and in each division. In a tie, whoever bowled
    /// the score first is ahead. The season's lists have only the members that `may_win` accepts.
    pub(super) fn leaders(
        &self,
        divisions: &[Division],
        may_win: impl Fn(MemberNumber) -> bool,
    ) -> (Vec<High>, Vec<DivisionHighs>) {
        let mut all =
            Vec::from_iter(self.0.iter().map(|(&(category, number), &(score, Reverse(week)))| {
                High { category, number, score, week }
            }));
        all.retain(|high| {
            high.category.period == Period::Week || high.member().is_none_or(&may_win)
        });
        all.sort_unstable_by_key(|high| {
            (high.category, Reverse(high.score), high.week, high.number)
        });
        let of_division = |division: &Division| DivisionHighs {
            division: division.name.clone(),
            highs: top(&all, |high| high.member().is_some_and(|it| division.members.contains(&it))),
        };
        (top(&all, |_| true), divisions.iter().map(of_division).collect())
    }
}

impl High {
    fn member(&self) -> Option<MemberNumber> {
        (self.category.subject == Subject::Member)
            .then(|| MemberNumber::from_index(self.number - 1))
    }
}

/// The first few of each category that `is_wanted` accepts.
fn top(sorted: &[High], is_wanted: impl Fn(&&High) -> bool) -> Vec<High> {
    let categories = sorted.chunk_by(|one, next| one.category == next.category);
    categories.flat_map(|ranked| ranked.iter().filter(&is_wanted).take(PLACES)).cloned().collect()
}
