//! The standings after any week, which are added up from the results until then.

use serde::Serialize;
use utoipa::ToSchema;

use super::{
    Season, WeekView,
    highs::{High, HighKind, Highs, Period, Subject},
    results::{PairingResult, to_points},
    week_results::TeamNight,
};
use crate::{
    error::Result,
    matches::{Points, round_points},
    values::{MemberNumber, Name, TeamNumber, WeekNumber},
};

#[derive(Serialize, ToSchema)]
pub(crate) struct LeagueStandings {
    /// The last week that these standings include. It is 0 before anything is bowled.
    pub week: usize,
    segment: usize,
    /// In the order of their ranks.
    pub teams: Vec<TeamStanding>,
    /// In the order of their numbers.
    pub members: Vec<MemberStanding>,
    /// The three best scores in each category. A team or member appears at most once in a category.
    highs: Vec<High>,
    /// The results of that week.
    results: Vec<PairingResult>,
    #[schema(required)]
    next_week: Option<WeekView>,
}

/// Points are for the current segment. Pins are for the whole season, without forfeited games. The
/// highs are scratch.
#[derive(Serialize, ToSchema)]
pub(crate) struct TeamStanding {
    #[schema(value_type = usize)]
    pub team_number: TeamNumber,
    pub name: Name,
    /// By `points_won`, and then by `total`. Tied teams share a rank.
    pub rank: usize,
    #[schema(value_type = f64)]
    pub points_won: Points,
    #[schema(value_type = f64)]
    pub points_lost: Points,
    #[schema(value_type = f64)]
    pub points_unearned: Points,
    #[schema(value_type = f64)]
    pub season_points_won: Points,
    pub scratch: u32,
    pub total: u32,
    #[schema(required)]
    pub high_game: Option<u32>,
    #[schema(required)]
    pub high_series: Option<u32>,
}

/// The figures cover the member's complete games this season, for any team. The highs are scratch.
#[derive(Serialize, ToSchema)]
pub(crate) struct MemberStanding {
    #[schema(value_type = usize)]
    pub member_number: MemberNumber,
    pub name: Name,
    #[schema(required, value_type = Option<usize>)]
    pub team_number: Option<TeamNumber>,
    pub games: u32,
    pub pinfall: u32,
    #[schema(required)]
    pub average: Option<u16>,
    /// The average for next week's handicap, which may still be their entering average.
    #[schema(required)]
    pub next_average: Option<u16>,
    pub next_handicap: u16,
    #[schema(required)]
    pub high_game: Option<u32>,
    #[schema(required)]
    pub high_series: Option<u32>,
    #[schema(value_type = f64)]
    pub points: Points,
}

#[derive(Clone, Default)]
struct TeamSums {
    won: f64,
    lost: f64,
    unearned: f64,
    season_won: f64,
    scratch: u32,
    total: u32,
}

impl TeamSums {
    fn add(&mut self, night: &TeamNight, is_in_segment: bool) {
        self.season_won += night.won;
        if is_in_segment {
            self.won += night.won;
            self.lost += night.lost;
            self.unearned += night.unearned;
        }
        for game in night.games.iter().flatten().filter(|game| !game.is_forfeited) {
            self.scratch += game.scratch;
            self.total += game.total;
        }
    }

    /// Teams are ranked by points, and then by total pins.
    fn rank_key(&self) -> (f64, u32) {
        (round_points(self.won), self.total)
    }
}

// In these methods, a `last_week` of `None` stands for the start of the season, before week 1.
impl Season {
    /// The standings after that week, where 0 is the start of the season. By default, they are after
    /// the last week that has a result.
    pub(crate) fn standings_after(&self, week: Option<usize>) -> Result<LeagueStandings> {
        let last_week = match week {
            None => self.last_week_with_a_result(),
            Some(0) => None,
            Some(number) => Some(self.league.week_number("week", number)?),
        };
        let mut highs = Highs::default();
        let mut member_points = vec![0.0; self.league.members.len()];
        self.for_each_night(last_week, |week, night| {
            highs.add(Period::Season, week, night);
            if Some(week) == last_week {
                highs.add(Period::Week, week, night);
            }
            for own in &night.members {
                member_points[own.member] += own.points;
            }
        });
        let weeks_bowled = last_week.map_or(0, WeekNumber::get);
        let pairings = last_week.map(|week| self.counted_pairings(week)).unwrap_or_default();
        let next_week = WeekNumber::among(weeks_bowled + 1, self.league.weeks.len());
        Ok(LeagueStandings {
            week: weeks_bowled,
            segment: 1 + self.later_segment_starts(last_week).count(),
            teams: self.team_standings(last_week, &highs),
            members: self.member_standings(last_week, &highs, member_points),
            highs: highs.leaders(),
            results: pairings.iter().map(|pairing| pairing.result()).collect(),
            next_week: next_week.map(|week| self.week(week)),
        })
    }

    /// The teams, from first place to last.
    pub(super) fn ranking(&self, last_week: Option<WeekNumber>) -> Vec<TeamNumber> {
        self.ranked_team_sums(last_week).into_iter().map(|(number, _)| number).collect()
    }

    fn last_week_with_a_result(&self) -> Option<WeekNumber> {
        let mut weeks = self.week_results.iter();
        weeks
            .rfind(|(_, results)| results.matches.iter().any(|summary| summary.has_result()))
            .map(|(&week, _)| week)
    }

    fn for_each_night(
        &self,
        last_week: Option<WeekNumber>,
        mut visit: impl FnMut(WeekNumber, &TeamNight),
    ) {
        for &week in self.week_results.keys().filter(|&&week| Some(week) <= last_week) {
            for pairing in self.counted_pairings(week) {
                pairing.teams.iter().for_each(|night| visit(week, night));
            }
        }
    }

    /// The weeks in which the second and later segments began.
    fn later_segment_starts(
        &self,
        last_week: Option<WeekNumber>,
    ) -> impl Iterator<Item = WeekNumber> {
        let starts = self.league.settings.segment_starts.iter().copied();
        starts.filter(move |&start| start > WeekNumber::FIRST && Some(start) <= last_week)
    }

    /// Each team's sums, with the best team first. Tied teams are in the order of their numbers.
    fn ranked_team_sums(&self, last_week: Option<WeekNumber>) -> Vec<(TeamNumber, TeamSums)> {
        let segment_start =
            self.later_segment_starts(last_week).last().unwrap_or(WeekNumber::FIRST);
        let mut sums = vec![TeamSums::default(); self.league.teams.len()];
        self.for_each_night(last_week, |week, night| {
            sums[night.team].add(night, week >= segment_start)
        });
        let mut ranked = Vec::from_iter(TeamNumber::enumerate(sums));
        ranked.sort_by(|(_, one), (_, other)| {
            let (points, total) = one.rank_key();
            let (other_points, other_total) = other.rank_key();
            other_points.total_cmp(&points).then(other_total.cmp(&total))
        });
        ranked
    }

    fn team_standings(&self, last_week: Option<WeekNumber>, highs: &Highs) -> Vec<TeamStanding> {
        let ranked = self.ranked_team_sums(last_week);
        let standing = |&(number, ref sums): &(TeamNumber, TeamSums)| TeamStanding {
            team_number: number,
            name: self.league.teams[number].clone(),
            rank: 1 + ranked.iter().filter(|(_, other)| other.rank_key() > sums.rank_key()).count(),
            points_won: to_points(sums.won),
            points_lost: to_points(sums.lost),
            points_unearned: to_points(sums.unearned),
            season_points_won: to_points(sums.season_won),
            scratch: sums.scratch,
            total: sums.total,
            high_game: highs.season_best(Subject::Team, HighKind::Game, number.get()),
            high_series: highs.season_best(Subject::Team, HighKind::Series, number.get()),
        };
        ranked.iter().map(standing).collect()
    }

    fn member_standings(
        &self,
        last_week: Option<WeekNumber>,
        highs: &Highs,
        points: Vec<f64>,
    ) -> Vec<MemberStanding> {
        let averages = self.averages_after(last_week);
        let formula = self.league.scoring.handicap_formula;
        let standings = MemberNumber::enumerate(&self.league.members).map(|(number, member)| {
            let bowled = averages.bowled(number);
            let next_average = averages.for_next_week(number);
            MemberStanding {
                member_number: number,
                name: member.name.clone(),
                team_number: member.team_number,
                games: bowled.games,
                pinfall: bowled.pinfall,
                average: bowled.average(),
                next_average,
                next_handicap: formula
                    .zip(next_average)
                    .map_or(0, |(formula, average)| formula.handicap(average)),
                high_game: highs.season_best(Subject::Member, HighKind::Game, number.get()),
                high_series: highs.season_best(Subject::Member, HighKind::Series, number.get()),
                points: to_points(points[number]),
            }
        });
        standings.collect()
    }
}
