//! A league together with its results, which is all that its replies are derived from.

use std::collections::BTreeMap;

use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::{LeagueRecord, Ledger, averages::Averages, record::Pairing};
use crate::{error::Result, store::Records, values::Date};

#[derive(Clone, PartialEq)]
pub(crate) struct Season {
    pub league: LeagueRecord,
    /// By week, for those that have a match.
    pub(super) ledgers: BTreeMap<usize, Ledger>,
}

/// One week of the schedule.
#[derive(Serialize, ToSchema)]
#[schema(as = LeagueWeek)]
pub(crate) struct WeekView {
    number: usize,
    date: Date,
    /// Those of a position week follow the standings, until it has a match.
    pairings: Vec<PairingView>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = Pairing)]
struct PairingView {
    /// A bye has one.
    team_numbers: Vec<usize>,
    lanes: Vec<usize>,
    /// Null until the match exists.
    #[schema(required)]
    match_id: Option<Uuid>,
}

impl Season {
    /// For a league that has no match.
    pub(crate) fn unplayed(league: LeagueRecord) -> Self {
        Self { league, ledgers: BTreeMap::new() }
    }

    pub(crate) fn read(records: &Records, id: Uuid) -> Result<Self> {
        let league: LeagueRecord = records.get(id)?;
        let ledgers =
            records.get_all(league.weeks_with_matches().map(|it| Ledger::id_of(id, it)))?;
        Ok(Self { ledgers: league.weeks_with_matches().zip(ledgers).collect(), league })
    }

    pub(super) fn averages_after(&self, week: usize) -> Averages<'_> {
        Averages::after(&self.league, self.ledgers.range(..=week).map(|(_, ledger)| ledger))
    }

    pub(super) fn pairings(&self, week: usize) -> Vec<Pairing> {
        match &self.league.weeks[week - 1].pairings[..] {
            [] => self.ranking(week - 1).chunks(2).map(Pairing::of).collect(),
            drawn => drawn.into(),
        }
    }

    pub(crate) fn match_id(&self, week: usize, team: usize) -> Option<Uuid> {
        let pairings = &self.league.weeks.get(week.checked_sub(1)?)?.pairings;
        pairings.iter().find(|pairing| pairing.teams.contains(&team))?.match_id
    }

    /// The lanes of the pairing at that place in a week.
    pub(super) fn lanes(&self, index: usize) -> [usize; 2] {
        [0, 1].map(|side| self.league.settings.first_lane + 2 * index + side)
    }

    pub(crate) fn week(&self, number: usize) -> WeekView {
        let pairings =
            self.pairings(number).into_iter().enumerate().map(|(index, pairing)| PairingView {
                team_numbers: pairing.teams,
                lanes: self.lanes(index).into(),
                match_id: pairing.match_id,
            });
        WeekView { number, date: self.league.date(number), pairings: pairings.collect() }
    }
}
