//! How leagues and their weekly results are stored. Their structs in `leagues` are serialised directly.

use super::{Kind, shared_record};
use crate::{
    leagues::{LeagueRecord, WeekResults},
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
