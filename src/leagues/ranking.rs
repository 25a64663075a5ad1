//! The order of the teams: by points and then by pins, unless a roll-off decides.

use std::{collections::BTreeSet, ops::RangeInclusive};

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{LeagueRecord, Season, week_results::TeamNight};
use crate::{
    error::{Error, Result, message},
    matches::round_points,
    values::{Bounded, TeamNumber, WeekNumber},
};

const MAX_ROLL_OFFS: usize = 64;

/// The result of a roll-off. Its games count in no average.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct RollOff {
    // The field names are part of the storage format.
    /// Its teams share out the places that they hold at the end of this segment. With null, it is for
    /// the title, and its teams take the season's first places.
    #[schema(value_type = Option<u8>, minimum = 1, maximum = 60)]
    segment: Option<Bounded<usize, 1, { WeekNumber::MAX as u64 }>>,
    /// In the order in which they finished, with the winner first.
    #[schema(value_type = Vec<u32>, min_items = 2, max_items = 64)]
    team_numbers: Vec<TeamNumber>,
    /// Each team's pins, in the same order. They are only shown, and may be left out.
    #[serde(default)]
    #[schema(value_type = Vec<u32>, required = false)]
    totals: Vec<Bounded<usize, 0, 99_999>>,
}

impl RollOff {
    fn check(&self, league: &LeagueRecord) -> Result<()> {
        let count = league.segments().len();
        if let Some(Bounded(segment)) = self.segment.filter(|segment| segment.0 > count) {
            let detail = message!(
                "no_such_segment",
                "A roll-off is for segment {segment}, but the season has only {count}.",
                segment,
                count
            );
            return Err(Error::invalid("segment", detail));
        }
        let teams = &self.team_numbers;
        if teams.len() < 2 || BTreeSet::from_iter(teams).len() < teams.len() {
            let detail = message!("roll_off_teams", "A roll-off has two or more different teams.");
            return Err(Error::invalid("team_numbers", detail));
        }
        for team in teams {
            league.team_number("team_numbers", team.get())?;
        }
        let fit_the_order = self.totals.len() == teams.len()
            && self.totals.iter().rev().is_sorted_by_key(|total| total.0);
        if !self.totals.is_empty() && !fit_the_order {
            let detail =
                message!("roll_off_totals", "Give a total for each team, with the highest first.");
            return Err(Error::invalid("totals", detail));
        }
        Ok(())
    }
}

impl LeagueRecord {
    pub(super) fn check_roll_offs(&self) -> Result<()> {
        if self.settings.roll_offs.len() > MAX_ROLL_OFFS {
            let detail = format!("A league has up to {MAX_ROLL_OFFS} roll-offs.");
            return Err(Error::invalid("roll_offs", detail));
        }
        self.settings.roll_offs.iter().enumerate().try_for_each(|(index, roll_off)| {
            roll_off.check(self).map_err(|error| error.within(format!("roll_offs[{index}]")))
        })
    }

    /// The weeks of each segment. A season that is not split has one.
    pub(super) fn segments(&self) -> Vec<RangeInclusive<WeekNumber>> {
        let last_week = WeekNumber::from_index(self.settings.week_count - 1);
        let starts = &self.settings.segment_starts | &BTreeSet::from([WeekNumber::FIRST]);
        let ends = starts.iter().filter_map(|start| start.previous()).chain([last_week]);
        starts.iter().zip(ends).map(|(&start, end)| start..=end).collect()
    }

    /// The number of the segment that the week is in. `None` stands for the start of the season.
    pub(super) fn segment_of(&self, week: Option<WeekNumber>) -> usize {
        1 + self.segments().iter().skip(1).filter(|weeks| Some(*weeks.start()) <= week).count()
    }

    /// The roll-offs for that segment, or with `None` those for the title.
    pub(super) fn roll_offs(&self, segment: Option<usize>) -> impl Iterator<Item = &[TeamNumber]> {
        let wanted =
            self.settings.roll_offs.iter().filter(move |it| it.segment.map(usize::from) == segment);
        wanted.map(|roll_off| &roll_off.team_numbers[..])
    }
}

/// A team's sums, and its place. Points are for some of the weeks, and pins for the whole season.
#[derive(Clone)]
pub(super) struct RankedTeam {
    pub number: TeamNumber,
    pub rank: usize,
    pub awaits_roll_off: bool,
    /// A roll-off has settled its place, so it shares that with no team that it is level with.
    pub has_own_place: bool,
    pub won: f64,
    pub lost: f64,
    pub unearned: f64,
    pub season_won: f64,
    pub scratch: u32,
    pub total: u32,
}

impl RankedTeam {
    fn new(number: TeamNumber) -> Self {
        Self {
            number,
            rank: 1,
            awaits_roll_off: false,
            has_own_place: false,
            won: 0.0,
            lost: 0.0,
            unearned: 0.0,
            season_won: 0.0,
            scratch: 0,
            total: 0,
        }
    }

    fn add(&mut self, night: &TeamNight, counts_for_points: bool) {
        self.season_won += night.won;
        if counts_for_points {
            self.won += night.won;
            self.lost += night.lost;
            self.unearned += night.unearned;
        }
        for game in night.games.iter().flatten().filter(|game| !game.is_forfeited) {
            self.scratch += game.scratch;
            self.total += game.total;
        }
    }

    fn points(&self) -> f64 {
        round_points(self.won)
    }

    fn shares_rank_with(&self, other: &Self) -> bool {
        if self.awaits_roll_off || other.awaits_roll_off {
            return self.awaits_roll_off && other.awaits_roll_off;
        }
        (self.points(), self.total) == (other.points(), other.total)
            && !self.has_own_place
            && !other.has_own_place
    }
}

/// Gives a roll-off's teams the places that they hold between them, in the order in which they finished.
fn share_out_places(ranked: &mut [RankedTeam], roll_off: &[TeamNumber]) {
    let finish = |team: &RankedTeam| roll_off.iter().position(|&other| other == team.number);
    let mut teams = Vec::from_iter(ranked.iter().filter(|team| finish(team).is_some()).cloned());
    teams.sort_by_key(finish);
    for (place, team) in ranked.iter_mut().filter(|team| finish(team).is_some()).zip(teams) {
        *place = RankedTeam { has_own_place: true, ..team };
    }
}

/// Gives the first places to a roll-off's teams, in the order in which they finished.
pub(super) fn give_first_places(ranked: &mut [RankedTeam], roll_off: &[TeamNumber]) {
    ranked.sort_by_key(|team| !roll_off.contains(&team.number));
    share_out_places(ranked, roll_off);
    ranked.iter_mut().for_each(|team| team.awaits_roll_off = false);
}

/// Numbers teams that are in order, as in 1, 2, 2, 4.
pub(super) fn number_ranks(ranked: &mut [RankedTeam]) {
    for index in 0..ranked.len() {
        let above = ranked[..index].last().filter(|above| above.shares_rank_with(&ranked[index]));
        ranked[index].rank = above.map_or(index + 1, |above| above.rank);
    }
}

// In these methods, a `last_week` of `None` stands for the start of the season, before week 1.
impl Season {
    /// The teams after that week, with the best first. Tied teams are in the order of their numbers.
    pub(super) fn ranked_teams(&self, last_week: Option<WeekNumber>) -> Vec<RankedTeam> {
        let segments = self.league.segments();
        let segment = self.league.segment_of(last_week);
        let weeks = &segments[segment - 1];
        let mut ranked = self.by_points_and_pins(*weeks.start(), last_week);
        if last_week == Some(*weeks.end()) {
            self.league.roll_offs(Some(segment)).for_each(|it| share_out_places(&mut ranked, it));
            if self.league.settings.roll_off_for_first && self.is_segment_over(weeks) {
                mark_tie_for_first(&mut ranked);
            }
            if segments.len() == 1 {
                self.league.roll_offs(None).for_each(|it| give_first_places(&mut ranked, it));
            }
        }
        number_ranks(&mut ranked);
        ranked
    }

    pub(super) fn is_segment_over(&self, weeks: &RangeInclusive<WeekNumber>) -> bool {
        let all_weeks = WeekNumber::up_to(weeks.end().get());
        all_weeks.filter(|week| weeks.contains(week)).all(|week| self.is_fully_bowled(week))
    }

    /// The teams in order, without their ranks. Points count only from `first_week` on.
    pub(super) fn by_points_and_pins(
        &self,
        first_week: WeekNumber,
        last_week: Option<WeekNumber>,
    ) -> Vec<RankedTeam> {
        let mut teams =
            Vec::from_iter(TeamNumber::up_to(self.league.teams.len()).map(RankedTeam::new));
        self.for_each_night(last_week, |week, night| {
            teams[night.team].add(night, week >= first_week)
        });
        teams.sort_by(|one, other| {
            other.points().total_cmp(&one.points()).then(other.total.cmp(&one.total))
        });
        teams
    }

    pub(super) fn for_each_night(
        &self,
        last_week: Option<WeekNumber>,
        mut visit: impl FnMut(WeekNumber, &TeamNight),
    ) {
        for week in self.weeks_so_far().filter(|&week| Some(week) <= last_week) {
            for pairing in self.counted_pairings(week) {
                pairing.teams.iter().for_each(|night| visit(week, night));
            }
        }
    }
}

/// Marks the teams that are level on points with the first, unless they have all rolled off.
fn mark_tie_for_first(ranked: &mut [RankedTeam]) {
    let count = ranked.iter().take_while(|team| team.points() == ranked[0].points()).count();
    let level = &mut ranked[..count];
    if count > 1 && !level.iter().all(|team| team.has_own_place) {
        level.iter_mut().for_each(|team| team.awaits_roll_off = true);
    }
}
