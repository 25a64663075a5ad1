//! How tournaments and their results are stored. Their structs in `tournaments` are serialised directly.

use super::{Kind, shared_record};
use crate::{
    store::{
        Position,
        listing::{Listing, Term},
    },
    tournaments::{ResultsPage, TournamentRecord},
};

pub(super) fn listing(tournament: &TournamentRecord) -> Listing {
    let members = tournament.bowlers.iter().filter(|bowler| !bowler.guest);
    Listing {
        position: Position::new(tournament.start_on(tournament.settings.date), None, tournament.id),
        status_term: Term::all(Kind::Tournament),
        others: members.map(|bowler| Term::bowler(Kind::Tournament, &bowler.name)).collect(),
    }
}

shared_record!(TournamentRecord, Tournament, batch_size = 4, |record| record.version += 1);
shared_record!(ResultsPage, ResultsPage, batch_size = 64, |page| page.version += 1);
