//! Members' averages, built up one week at a time.

use super::{LeagueRecord, WeekResults};
use crate::values::{Decimal, MemberNumber};

/// How much one member has bowled.
#[derive(Clone, Copy, Default)]
pub(super) struct Bowled {
    pub games: u32,
    pub pinfall: u32,
}

impl Bowled {
    /// A league average drops its fraction.
    pub(super) fn average(self) -> Option<u16> {
        self.pinfall.checked_div(self.games).map(|average| average as u16)
    }
}

/// What each member has bowled in the weeks that were added so far, for any team.
pub(super) struct Averages<'a> {
    league: &'a LeagueRecord,
    bowled: Vec<Bowled>,
}

impl<'a> Averages<'a> {
    /// The averages before any week has been added.
    pub(super) fn entering(league: &'a LeagueRecord) -> Self {
        Self { league, bowled: vec![Bowled::default(); league.members.len()] }
    }

    pub(super) fn add(&mut self, week: &WeekResults) {
        for night in week.matches.iter().flat_map(|summary| summary.members()) {
            let bowled = &mut self.bowled[night.member];
            for &score in night.scores.iter().flatten() {
                bowled.games += 1;
                bowled.pinfall += u32::from(score);
            }
        }
    }

    pub(super) fn bowled(&self, member: MemberNumber) -> Bowled {
        self.bowled[member]
    }

    /// The average that a member brings to the next week. It is their entering average until they
    /// have bowled enough games, and after that it is the average of those games.
    pub(super) fn for_next_week(&self, member: MemberNumber) -> Option<u16> {
        let bowled = self.bowled(member);
        let is_new = (bowled.games as usize) < self.league.settings.entering_average_games;
        let entering = self.league.members[member].entering_average.filter(|_| is_new);
        entering.map(Decimal::floor).or(bowled.average())
    }
}
