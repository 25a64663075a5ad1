//! What is known about a night before it is bowled: the lineups, and each member's average, handicap and blind.

use serde::Serialize;
use utoipa::ToSchema;

use super::{LeagueRecord, Season, averages::Averages};
use crate::values::{Date, MemberNumber, TeamNumber, WeekNumber};

#[derive(Serialize, ToSchema)]
pub(crate) struct WeekLineups {
    /// The teams that bowl in that week, in the order of their lanes.
    teams: Vec<TeamLineup>,
    /// Every member of the league, in the order of their numbers.
    members: Vec<MemberFigures>,
    /// The handicap of a vacant seat.
    vacancy_handicap: u16,
}

#[derive(Serialize, ToSchema)]
struct TeamLineup {
    #[schema(value_type = usize)]
    team_number: TeamNumber,
    /// Its members in that week. The first `lineup_size` of them make its default lineup.
    #[schema(value_type = Vec<usize>)]
    member_numbers: Vec<MemberNumber>,
}

#[derive(Serialize, ToSchema)]
struct MemberFigures {
    #[schema(value_type = usize)]
    member_number: MemberNumber,
    /// Null if they get their average from that night's games.
    #[schema(required)]
    average: Option<u16>,
    handicap: u16,
    /// Their score and their handicap for a game that they miss.
    blind: u16,
    blind_handicap: u16,
}

impl LeagueRecord {
    /// The handicap for that average. It is 0 with no average, and in a scratch league.
    pub(super) fn handicap(&self, average: Option<u16>) -> u16 {
        let formula = self.scoring.handicap_formula;
        formula.zip(average).map_or(0, |(formula, average)| formula.handicap(average))
    }
}

impl Season {
    /// The figures are for a night that is bowled on `bowled_on`, or else on the date of each member's pairing.
    pub(crate) fn lineups(&self, week: WeekNumber, bowled_on: Option<Date>) -> WeekLineups {
        let league = &self.league;
        let averages = Averages::of(league, &self.week_results, |_, _| true);
        let blinds = league.settings.competition_rules().blinds;
        let vacancy_score = league.scoring.vacancy_score;
        let week_date = league.date(week);
        let members = MemberNumber::enumerate(&league.members).map(|(member_number, member)| {
            let postponed_to =
                member.team_in(week).and_then(|team| league.postponed_to(week, team));
            let average = averages.for_night(
                member_number,
                week,
                bowled_on.or(postponed_to).unwrap_or(week_date),
            );
            MemberFigures {
                member_number,
                average,
                handicap: league.handicap(average),
                blind: average
                    .map_or(vacancy_score, |it| blinds.score(it, league.scoring.blind_deduction)),
                blind_handicap: league
                    .handicap(average.or(blinds.vacancy_handicap.then_some(vacancy_score))),
            }
        });
        let teams =
            self.pairings(week).into_iter().flat_map(|pairing| pairing.teams).map(|team_number| {
                TeamLineup {
                    team_number,
                    member_numbers: self.free_members(week, team_number).collect(),
                }
            });
        WeekLineups {
            teams: teams.collect(),
            members: members.collect(),
            vacancy_handicap: league.handicap(Some(vacancy_score)),
        }
    }
}
