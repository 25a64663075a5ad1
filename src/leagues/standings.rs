//! The standings after any week, as one fold over the results up to it.

use serde::Serialize;
use utoipa::ToSchema;

use super::{
    Season, WeekView,
    highs::{Feat, High, Highs, Period, Subject},
    ledger::TeamNight,
    results::{WeekResult, shown},
};
use crate::{
    error::Result,
    matches::{Points, rounded},
    values::Name,
};

#[derive(Serialize, ToSchema)]
pub(crate) struct LeagueStandings {
    /// 0 before anything is bowled.
    pub week: usize,
    segment: usize,
    /// By rank.
    pub teams: Vec<TeamStanding>,
    /// By number.
    pub members: Vec<MemberStanding>,
    /// The top three of each kind, with each team or member once.
    highs: Vec<High>,
    /// That week's.
    results: Vec<WeekResult>,
    #[schema(required)]
    next_week: Option<WeekView>,
}

/// The points are the segment's and the pins the season's, without forfeited games. The highs are scratch.
#[derive(Serialize, ToSchema)]
pub(crate) struct TeamStanding {
    pub team_number: usize,
    pub name: Name,
    /// By `points_won`, and then by `total`. Equals share one.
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

/// Over the season's complete games, for any team. The highs are scratch.
#[derive(Serialize, ToSchema)]
pub(crate) struct MemberStanding {
    pub member_number: usize,
    pub name: Name,
    #[schema(required)]
    pub team_number: Option<usize>,
    pub games: u32,
    pub pinfall: u32,
    #[schema(required)]
    pub average: Option<u16>,
    /// What next week's handicap goes by, which may still be their entering average.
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

    fn merit(&self) -> (f64, u32) {
        (rounded(self.won), self.total)
    }
}

impl Season {
    fn latest_week(&self) -> usize {
        let played =
            self.ledgers.iter().rfind(|(_, it)| it.sheets.iter().any(|sheet| sheet.has_result()));
        played.map_or(0, |(&week, _)| week)
    }

    fn each_night(&self, last_week: usize, mut visit: impl FnMut(usize, &TeamNight)) {
        for week in 1..=last_week {
            self.outcomes(week)
                .iter()
                .flat_map(|it| &*it.teams)
                .for_each(|night| visit(week, night));
        }
    }

    /// The first week of each segment after the first, up to the one that has that week.
    fn segment_starts(&self, week: usize) -> impl Iterator<Item = usize> {
        self.league.settings.segment_starts.range(..=week).copied().filter(|&start| start > 1)
    }

    /// The best first, each with its number. Equals go by number.
    fn team_sums(&self, last_week: usize) -> Vec<(usize, TeamSums)> {
        let first_week = self.segment_starts(last_week).last().unwrap_or(1);
        let mut sums =
            Vec::from_iter((1..=self.league.teams.len()).map(|it| (it, TeamSums::default())));
        self.each_night(last_week, |week, night| {
            sums[night.team - 1].1.add(night, week >= first_week)
        });
        sums.sort_by(|(_, one), (_, other)| {
            let ((points, total), (other_points, other_total)) = (one.merit(), other.merit());
            other_points.total_cmp(&points).then(other_total.cmp(&total))
        });
        sums
    }

    /// The teams' numbers, from first place to last.
    pub(super) fn ranking(&self, week: usize) -> Vec<usize> {
        self.team_sums(week).into_iter().map(|(number, _)| number).collect()
    }

    /// By default, after the last week with a finished game.
    pub(crate) fn standings_after(&self, week: Option<usize>) -> Result<LeagueStandings> {
        let last_week = week.unwrap_or_else(|| self.latest_week());
        self.league.check_week("week", last_week.max(1))?;
        let (mut highs, mut points) = (Highs::default(), vec![0.0; self.league.members.len()]);
        self.each_night(last_week, |week, night| {
            highs.add(Period::Season, week, night);
            if week == last_week {
                highs.add(Period::Week, week, night);
            }
            night.members.iter().for_each(|member| points[member.member - 1] += member.points);
        });
        Ok(LeagueStandings {
            week: last_week,
            segment: 1 + self.segment_starts(last_week).count(),
            teams: self.team_standings(last_week, &highs),
            members: self.member_standings(last_week, &highs, &points),
            highs: highs.leaders(),
            results: self.outcomes(last_week).iter().map(|outcome| outcome.result()).collect(),
            next_week: (last_week < self.league.weeks.len()).then(|| self.week(last_week + 1)),
        })
    }

    fn team_standings(&self, week: usize, highs: &Highs) -> Vec<TeamStanding> {
        let all = self.team_sums(week);
        let standing = |(number, sums): &(usize, TeamSums)| TeamStanding {
            team_number: *number,
            name: self.league.teams[number - 1].clone(),
            rank: 1 + all.iter().filter(|(_, other)| other.merit() > sums.merit()).count(),
            points_won: shown(sums.won),
            points_lost: shown(sums.lost),
            points_unearned: shown(sums.unearned),
            season_points_won: shown(sums.season_won),
            scratch: sums.scratch,
            total: sums.total,
            high_game: highs.best(Subject::Team, Feat::Game, *number),
            high_series: highs.best(Subject::Team, Feat::Series, *number),
        };
        all.iter().map(standing).collect()
    }

    fn member_standings(&self, week: usize, highs: &Highs, points: &[f64]) -> Vec<MemberStanding> {
        let (averages, formula) = (self.averages_after(week), self.league.scoring.handicap_formula);
        let standings = (1..).zip(&self.league.members).map(|(number, member)| {
            let (bowled, next_average) = (averages.bowled(number), averages.next(number));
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
                    .map_or(0, |(it, average)| it.handicap(average)),
                high_game: highs.best(Subject::Member, Feat::Game, number),
                high_series: highs.best(Subject::Member, Feat::Series, number),
                points: shown(points[number - 1]),
            }
        });
        standings.collect()
    }
}
