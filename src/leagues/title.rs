//! The season's end: who won each segment, the final places and the champion.

use serde::Serialize;
use utoipa::ToSchema;

use super::{
    Season,
    ranking::{RankedTeam, give_first_places, number_ranks},
    results::to_points,
};
use crate::{
    matches::Points,
    values::{TeamNumber, WeekNumber},
};

#[derive(Serialize, ToSchema)]
pub(super) struct TitleRace {
    /// True once every match of the season is complete.
    is_over: bool,
    pub segments: Vec<SegmentResult>,
    /// Null until the season is over and one team is first.
    #[schema(required, value_type = Option<usize>)]
    champion: Option<TeamNumber>,
    /// The teams' places for the whole season, as they stand.
    pub places: Vec<FinalPlace>,
}

#[derive(Serialize, ToSchema)]
pub(super) struct SegmentResult {
    pub number: usize,
    #[schema(value_type = usize)]
    first_week: WeekNumber,
    #[schema(value_type = usize)]
    last_week: WeekNumber,
    /// True once every match of the segment is complete.
    is_over: bool,
    /// The team in first place, or those that share it. It is empty until the segment has a result.
    #[schema(value_type = Vec<usize>)]
    pub leaders: Vec<TeamNumber>,
    awaits_roll_off: bool,
}

#[derive(Serialize, ToSchema)]
pub(super) struct FinalPlace {
    pub place: usize,
    #[schema(value_type = usize)]
    pub team_number: TeamNumber,
    /// For the whole season.
    #[schema(value_type = f64)]
    pub points_won: Points,
    total: u32,
    awaits_roll_off: bool,
}

impl TitleRace {
    /// Whether nothing is left to bowl, not even a roll-off.
    pub(super) fn is_final(&self) -> bool {
        self.is_over
            && !self.segments.iter().any(|segment| segment.awaits_roll_off)
            && !self.places.iter().any(|place| place.awaits_roll_off)
    }
}

impl Season {
    pub(super) fn title_race(&self) -> TitleRace {
        let mut segments = Vec::new();
        for (number, weeks) in (1..).zip(self.league.segments()) {
            let ranked = self.ranked_teams(Some(*weeks.end()));
            let has_begun = ranked.iter().any(|team| team.won > 0.0);
            let leaders = ranked.iter().filter(|team| has_begun && team.rank == 1);
            segments.push(SegmentResult {
                number,
                first_week: *weeks.start(),
                last_week: *weeks.end(),
                is_over: self.is_segment_over(&weeks),
                leaders: leaders.map(|team| team.number).collect(),
                awaits_roll_off: ranked[0].awaits_roll_off,
            });
        }
        let is_over = segments.iter().all(|segment| segment.is_over);
        let ranked = self.final_ranking(&segments, is_over);
        let is_decided = is_over && ranked.get(1).is_none_or(|second| second.rank > 1);
        let places = ranked.iter().map(|team| FinalPlace {
            place: team.rank,
            team_number: team.number,
            points_won: to_points(team.season_won),
            total: team.total,
            awaits_roll_off: team.awaits_roll_off,
        });
        TitleRace {
            is_over,
            champion: is_decided.then_some(ranked[0].number),
            places: places.collect(),
            segments,
        }
    }

    /// In a split season, the segments' winners take the first places, and roll off for them. The other
    /// teams follow by their points for the whole season.
    fn final_ranking(&self, segments: &[SegmentResult], is_over: bool) -> Vec<RankedTeam> {
        let last_week = WeekNumber::up_to(self.league.weeks.len()).last();
        if segments.len() == 1 {
            return self.ranked_teams(last_week);
        }
        let mut ranked = self.by_points_and_pins(WeekNumber::FIRST, last_week);
        let has_won_a_segment = |team: &RankedTeam| {
            segments.iter().any(|segment| segment.is_over && segment.leaders.contains(&team.number))
        };
        ranked.sort_by_key(|team| !has_won_a_segment(team));
        let winner_count = ranked.iter().filter(|team| has_won_a_segment(team)).count();
        for winner in &mut ranked[..winner_count] {
            winner.awaits_roll_off = is_over && winner_count > 1;
            // A team that won every segment is ahead of any that it is level with.
            winner.has_own_place = winner_count == 1;
        }
        self.league.roll_offs(None).for_each(|roll_off| give_first_places(&mut ranked, roll_off));
        number_ranks(&mut ranked);
        ranked
    }
}
