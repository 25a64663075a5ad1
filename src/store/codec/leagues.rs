//! How leagues, their weekly results and their accounts are stored. Their structs in `leagues` are serialised directly.

use super::{Kind, shared_record};
use crate::{
    leagues::{Accounts, LeagueRecord, WeekResults},
    store::{
        Position,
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

shared_record!(LeagueRecord, League, batch_size = 8, |league| league.version += 1);
shared_record!(WeekResults, WeekResults, batch_size = 8);
shared_record!(Accounts, Accounts, batch_size = 1, |accounts| accounts.version += 1);
