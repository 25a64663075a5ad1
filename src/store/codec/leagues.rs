//! Leagues and their ledgers are stored in the form that they have in `leagues/`.

use std::sync::Arc;

use uuid::Uuid;

use super::{Kind, Record, Row};
use crate::{
    error::Result,
    leagues::{LeagueRecord, Ledger},
    store::{
        Position, Records,
        listing::{Listing, Term},
    },
};

pub(super) fn listing(league: &LeagueRecord) -> Listing {
    Listing {
        position: Position::new(league.start_on(league.settings.first_date), None, league.id),
        shelf: Term::all(Kind::League),
        others: league.members.iter().map(|it| Term::bowler(Kind::League, &it.name)).collect(),
    }
}

impl Record for LeagueRecord {
    const KIND: Kind = Kind::League;
    const BATCH_SIZE: usize = 8;

    fn id(&self) -> Uuid {
        self.id
    }

    fn assemble(row: Row, _: &Records) -> Result<Self> {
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

impl Record for Ledger {
    const KIND: Kind = Kind::Ledger;
    const BATCH_SIZE: usize = 8;

    fn id(&self) -> Uuid {
        self.id
    }

    fn assemble(row: Row, _: &Records) -> Result<Self> {
        let Row::Ledger(ledger) = row else { return Err(row.key().missing()) };
        Ok(Arc::unwrap_or_clone(ledger))
    }

    fn into_rows(self) -> Vec<Row> {
        vec![Row::Ledger(Arc::new(self))]
    }

    /// No reply shows a ledger by itself.
    fn raise_version(&mut self, _: &Self) {}
}
