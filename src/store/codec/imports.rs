//! How past imports are stored and listed.

use serde::{Deserialize, Serialize};
use serde_json::Error;
use uuid::Uuid;

use super::{Kind, games::StoredGame, shared_record};
use crate::{
    games::{GameRecord, ImportPart, PastImport},
    store::{
        Position,
        listing::{Listing, Term},
    },
};

shared_record!(PastImport, Import, batch_size = 8);
shared_record!(ImportPart, ImportPart, batch_size = 8);

pub(super) fn listing(import: &PastImport) -> Listing {
    let names = import.bowlers.iter().chain(&import.by);
    Listing {
        position: Position::new(import.imported_at, None, import.id),
        status_term: Term::all(Kind::Import),
        others: names.map(|name| Term::bowler(Kind::Import, &name.0)).collect(),
    }
}

/// A part is listed under the bowlers of the games that it can put back, so that a rename finds those.
pub(super) fn part_listing(part: &ImportPart) -> Listing {
    let names = part.replaced.iter().filter_map(GameRecord::credited_to);
    let mut others = Vec::from_iter(names.map(|name| Term::bowler(Kind::ImportPart, name)));
    others.dedup();
    Listing { others, ..Listing::plain(Kind::ImportPart.key(part.id)) }
}

#[derive(Serialize, Deserialize)]
pub(super) struct StoredPart {
    id: Uuid,
    added: Vec<Uuid>,
    replaced: Vec<StoredGame>,
}

impl StoredPart {
    pub(super) fn new(part: &ImportPart) -> Result<Self, Error> {
        let replaced = part.replaced.iter().map(StoredGame::new).collect::<Result<_, _>>()?;
        Ok(Self { id: part.id, added: part.added.clone(), replaced })
    }

    pub(super) fn read(self) -> Result<ImportPart, Error> {
        let replaced = self.replaced.into_iter().map(StoredGame::read).collect::<Result<_, _>>()?;
        Ok(ImportPart { id: self.id, added: self.added, replaced })
    }
}
