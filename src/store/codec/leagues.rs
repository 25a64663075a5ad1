//! How leagues and their weekly results are stored. Their structs in `leagues` are serialised directly.

use std::sync::Arc;

use super::{Kind, Record, Row};
use crate::{
    error::Result,
    leagues::{LeagueRecord, WeekResults},
    store::{
        Position, Transaction,
        listing::{Listing, Term},
    },
};

pub(super) fn listing(league: &LeagueRecord) -> Listing {
    Listing {
        position: Position::new(league.start_on(league.settings.first_date), None, league.id),
        status_term: Term::all(Kind::League),
        others: league
            .members
            .iter()
            .map(|member| Term::bowler(Kind::League, &member.name))
            .collect(),
    }
}

impl Record for LeagueRecord {
    const KIND: Kind = Kind::League;
    const BATCH_SIZE: usize = 8;

    fn assemble(row: Row, _: &Transaction) -> Result<Self> {
        let Row::League(league) = row else { return Err(row.key().missing()) };
        Ok(Arc::unwrap_or_clone(league))
    }

    fn into_rows(self) -> Vec<Row> {
        vec![Row::League(Arc::new(self))]
    }

    fn raise_version(&mut self, _: &Self) {
        self.version += 1;
    }
}

impl Record for WeekResults {
    const KIND: Kind = Kind::WeekResults;
    const BATCH_SIZE: usize = 8;

    fn assemble(row: Row, _: &Transaction) -> Result<Self> {
        let Row::WeekResults(results) = row else { return Err(row.key().missing()) };
        Ok(Arc::unwrap_or_clone(results))
    }

    fn into_rows(self) -> Vec<Row> {
        vec![Row::WeekResults(Arc::new(self))]
    }

    /// No reply shows this record by itself, so it has no version.
    fn raise_version(&mut self, _: &Self) {}
}
