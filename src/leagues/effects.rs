//! What a change does to a season, for a dry run to report.

use std::collections::BTreeMap;

use serde::Serialize;
use utoipa::ToSchema;

use super::{RecapCell, Season};
use crate::{
    matches::Points,
    values::{Date, GameNumber, MemberNumber, TeamNumber, WeekNumber},
};

const MAX_LISTED: usize = 500;

/// What the change would do to what is stored. Each list of scores has the first 500.
#[derive(Default, Serialize, ToSchema)]
#[schema(as = LeagueEffects)]
pub(crate) struct Effects {
    /// Finished games and held pre-bowls that would be gone.
    removed_scores: Vec<ScoreChange>,
    removed_score_count: usize,
    /// Those that would get another score.
    replaced_scores: Vec<ScoreChange>,
    replaced_score_count: usize,
    /// Finished matches whose points would change.
    changed_points: Vec<PointsChange>,
    moved_weeks: Vec<MovedWeek>,
    /// The weeks in which other teams would meet, apart from position weeks that still follow the standings.
    #[schema(value_type = Vec<usize>)]
    redrawn_weeks: Vec<WeekNumber>,
}

#[derive(Serialize, ToSchema)]
struct ScoreChange {
    #[schema(value_type = usize)]
    week: WeekNumber,
    #[schema(value_type = usize)]
    team_number: TeamNumber,
    #[schema(value_type = usize)]
    member_number: MemberNumber,
    #[schema(value_type = usize)]
    game: GameNumber,
    before: u16,
    #[schema(required)]
    after: Option<u16>,
}

#[derive(Serialize, ToSchema)]
struct PointsChange {
    #[schema(value_type = usize)]
    week: WeekNumber,
    #[schema(value_type = Vec<usize>)]
    team_numbers: Vec<TeamNumber>,
    /// The points that each of those teams won.
    #[schema(value_type = Vec<f64>)]
    before: Vec<Points>,
    #[schema(value_type = Vec<f64>)]
    after: Vec<Points>,
}

#[derive(Serialize, ToSchema)]
struct MovedWeek {
    #[schema(value_type = usize)]
    week: WeekNumber,
    before: Date,
    after: Date,
}

impl Effects {
    pub(crate) fn between(old: &Season, new: &Season) -> Self {
        let mut effects = Self::default();
        let dates = old.league.dates().into_iter().zip(new.league.dates());
        for (week, (before, after)) in WeekNumber::enumerate(dates) {
            effects.compare_scores(week, old, new);
            effects.compare_points(week, old, new);
            if before != after {
                effects.moved_weeks.push(MovedWeek { week, before, after });
            }
            if old.has_fixed_pairings(week) && meetings(old, week) != meetings(new, week) {
                effects.redrawn_weeks.push(week);
            }
        }
        effects
    }

    fn compare_scores(&mut self, week: WeekNumber, old: &Season, new: &Season) {
        let new_scores = scores(new, week);
        for ((member_number, game), (team_number, before)) in scores(old, week) {
            let after = new_scores.get(&(member_number, game)).map(|&(_, score)| score);
            let (list, count) = match after {
                None => (&mut self.removed_scores, &mut self.removed_score_count),
                Some(after) if after != before => {
                    (&mut self.replaced_scores, &mut self.replaced_score_count)
                }
                Some(_) => continue,
            };
            *count += 1;
            if list.len() < MAX_LISTED {
                list.push(ScoreChange { week, team_number, member_number, game, before, after });
            }
        }
    }

    fn compare_points(&mut self, week: WeekNumber, old: &Season, new: &Season) {
        let new_pairings = new.counted_pairings(week);
        for pairing in old.counted_pairings(week).iter().filter(|pairing| pairing.is_complete) {
            let team_numbers = pairing.team_numbers();
            let before = pairing.points();
            let same_teams = new_pairings.iter().find(|other| other.team_numbers() == team_numbers);
            let after =
                same_teams.map_or(vec![Points::clamped(0.0); before.len()], |it| it.points());
            if before != after {
                self.changed_points.push(PointsChange { week, team_numbers, before, after });
            }
        }
    }
}

/// Who meets whom in that week, whatever their lanes.
fn meetings(season: &Season, week: WeekNumber) -> Vec<Vec<TeamNumber>> {
    let mut pairings = season.league.fixed_pairings(week);
    pairings.iter_mut().for_each(|teams| teams.sort());
    pairings.sort();
    pairings
}

/// The week's scores by member and game, each with the team that it was bowled for.
fn scores(
    season: &Season,
    week: WeekNumber,
) -> BTreeMap<(MemberNumber, GameNumber), (TeamNumber, u16)> {
    let mut scores = BTreeMap::new();
    for team in season.week_results.get(&week).into_iter().flat_map(|results| results.nights()) {
        for night in &team.members {
            for (game, score) in GameNumber::enumerate(&night.scores) {
                scores.extend(score.map(|score| ((night.member, game), (team.team, score))));
            }
        }
    }
    for held in season.league.pre_bowls(week) {
        for line in held.to_recap().lines {
            for (game, cell) in GameNumber::enumerate(line.cells) {
                if let (Some(member), RecapCell::Total(score)) = (line.member, cell) {
                    scores.insert((member, game), (held.team_number, score));
                }
            }
        }
    }
    scores
}
