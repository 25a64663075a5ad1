//! The standings after any week, which are added up from the results until then.

use serde::Serialize;
use utoipa::ToSchema;

use super::{
    Season, WeekView,
    averages::Averages,
    highs::{DivisionHighs, High, HighKind, Highs, Period, Subject},
    owed::OwedMatch,
    ranking::RankedTeam,
    results::{PairingResult, to_points},
};
use crate::{
    error::Result,
    matches::Points,
    values::{MemberNumber, Name, TeamNumber, WeekNumber},
};

#[derive(Serialize, ToSchema)]
pub(crate) struct LeagueStandings {
    /// The last week that these standings include. It is 0 before anything is bowled.
    pub week: usize,
    /// False while that week has a match that is neither complete nor postponed.
    is_week_complete: bool,
    segment: usize,
    /// In the order of their ranks.
    pub teams: Vec<TeamStanding>,
    /// In the order of their numbers.
    pub members: Vec<MemberStanding>,
    /// The three best scores in each category. A team or member appears at most once in a category.
    highs: Vec<High>,
    /// The members' highs again, for each division.
    division_highs: Vec<DivisionHighs>,
    /// The results of that week.
    results: Vec<PairingResult>,
    /// The unfinished matches of that week and earlier ones, and the postponed matches of any week.
    owed: Vec<OwedMatch>,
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
    /// By `points_won`, and then by `total`, unless a roll-off decides. Tied teams share a rank.
    pub rank: usize,
    /// True for each team in a tie for first that the league decides by a roll-off.
    pub awaits_roll_off: bool,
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
    /// The team that they were on in that week. In the latest standings, it is their team today.
    #[schema(required, value_type = Option<usize>)]
    pub team_number: Option<TeamNumber>,
    pub games: u32,
    pub pinfall: u32,
    /// This includes carried games, and rolls if the league has `average_games`.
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
        let averages = self.averages_after(last_week);
        let teams = self.ranked_teams(last_week);
        let members = self.member_standings(last_week, next_week, &averages, &highs, member_points);
        let may_win = |number: MemberNumber| {
            self.league.may_win_awards(members[number].team_number, averages.game_count(number))
        };
        let (leaders, division_highs) = highs.leaders(&self.league.divisions(), may_win);
        Ok(LeagueStandings {
            week: weeks_bowled,
            is_week_complete: last_week.is_none_or(|week| self.is_night_over(week)),
            segment: self.league.segment_of(last_week),
            teams: teams.iter().map(|team| self.team_standing(team, &highs)).collect(),
            members,
            highs: leaders,
            division_highs,
            results: pairings.iter().map(|pairing| pairing.result()).collect(),
            owed: self.owed_matches(last_week),
            next_week: next_week.map(|week| self.week(week, self.league.date(week))),
        })
    }

    pub(super) fn last_week_with_a_result(&self) -> Option<WeekNumber> {
        let mut weeks = self.week_results.iter();
        weeks
            .rfind(|(_, results)| results.matches.iter().any(|summary| summary.has_result()))
            .map(|(&week, _)| week)
    }

    fn team_standing(&self, team: &RankedTeam, highs: &Highs) -> TeamStanding {
        TeamStanding {
            team_number: team.number,
            name: self.league.teams[team.number].clone(),
            rank: team.rank,
            awaits_roll_off: team.awaits_roll_off,
            points_won: to_points(team.won),
            points_lost: to_points(team.lost),
            points_unearned: to_points(team.unearned),
            season_points_won: to_points(team.season_won),
            scratch: team.scratch,
            total: team.total,
            high_game: highs.season_best(Subject::Team, HighKind::Game, team.number.get()),
            high_series: highs.season_best(Subject::Team, HighKind::Series, team.number.get()),
        }
    }

    fn member_standings(
        &self,
        last_week: Option<WeekNumber>,
        next_week: Option<WeekNumber>,
        averages: &Averages,
        highs: &Highs,
        points: Vec<f64>,
    ) -> Vec<MemberStanding> {
        let is_latest = last_week >= self.last_week_with_a_result();
        // The next week may have been moved past later ones, whose games then count for it.
        let whole_season =
            (!is_latest).then(|| self.averages_after(self.last_week_with_a_result()));
        let for_next_night = whole_season.as_ref().unwrap_or(averages);
        let next_night = next_week.map(|week| (week, self.league.date(week)));
        let standings = MemberNumber::enumerate(&self.league.members).map(|(number, member)| {
            let next_average = match next_night {
                Some((week, date)) => for_next_night.for_night(number, week, date),
                None => averages.for_later_night(number),
            };
            MemberStanding {
                member_number: number,
                name: member.name.clone(),
                team_number: match is_latest {
                    true => member.team_number,
                    false => member.last_team_by(last_week.unwrap_or(WeekNumber::FIRST)),
                },
                games: averages.game_count(number) as u32,
                pinfall: averages.pinfall(number),
                average: averages.average(number),
                next_average,
                next_handicap: self.league.handicap(next_average),
                high_game: highs.season_best(Subject::Member, HighKind::Game, number.get()),
                high_series: highs.season_best(Subject::Member, HighKind::Series, number.get()),
                points: to_points(points[number]),
            }
        });
        standings.collect()
    }
}
