//! Members' averages, a week at a time.

use super::{LeagueRecord, Ledger};
use crate::values::Decimal;

#[derive(Clone, Copy, Default)]
pub(super) struct Bowled {
    pub games: u32,
    pub pinfall: u32,
}

impl Bowled {
    pub(super) fn average(self) -> Option<u16> {
        self.pinfall.checked_div(self.games).map(|average| average as u16)
    }
}

/// What each member has bowled in the weeks added so far, for any team.
pub(super) struct Averages<'a> {
    league: &'a LeagueRecord,
    bowled: Vec<Bowled>,
}

impl<'a> Averages<'a> {
    pub(super) fn after<'b>(
        league: &'a LeagueRecord,
        ledgers: impl IntoIterator<Item = &'b Ledger>,
    ) -> Self {
        let mut averages = Self { league, bowled: vec![Bowled::default(); league.members.len()] };
        ledgers.into_iter().for_each(|ledger| averages.add(ledger));
        averages
    }

    pub(super) fn add(&mut self, ledger: &Ledger) {
        for night in ledger.sheets.iter().flat_map(|sheet| sheet.members()) {
            let bowled = &mut self.bowled[night.member - 1];
            for &score in night.scores.iter().flatten() {
                bowled.games += 1;
                bowled.pinfall += u32::from(score);
            }
        }
    }

    pub(super) fn bowled(&self, member: usize) -> Bowled {
        self.bowled[member - 1]
    }

    /// What they bring to the next week: their entering average until they have enough games, then their own.
    pub(super) fn next(&self, member: usize) -> Option<u16> {
        let bowled = self.bowled(member);
        let is_new = (bowled.games as usize) < self.league.settings.entering_average_games;
        let entering = self.league.members[member - 1].entering_average.filter(|_| is_new);
        entering.map(Decimal::floor).or(bowled.average())
    }
}
