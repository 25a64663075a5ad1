//! What is remembered of an import, so that it can be undone.

use std::{num::NonZeroU32, time::Duration};

use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::GameRecord;
use crate::values::{Name, StoredName, Time};

/// This keeps each part's row, and so each line of a backup, small.
const GAMES_PER_PART: usize = 500;

/// The field names are part of the storage format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct PastImport {
    pub id: Uuid,
    pub imported_at: Time,
    pub file_name: Option<StoredName>,
    /// The bowler whose own token made the import.
    pub by: Option<StoredName>,
    /// The first hundred bowlers whose games it added or replaced.
    pub bowlers: Vec<StoredName>,
    pub added_count: usize,
    pub replaced_count: usize,
    pub is_undone: bool,
}

/// Some of an import's games. They are kept apart from it, so that listing imports stays cheap.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ImportPart {
    pub id: Uuid,
    pub added: Vec<Uuid>,
    pub replaced: Vec<GameRecord>,
}

impl PastImport {
    pub(crate) const KEPT_FOR: Duration = Duration::from_secs(90 * 24 * 60 * 60);

    /// An import that has no games yet.
    pub(crate) fn new(imported_at: Time, file_name: Option<Name>, by: Option<Name>) -> Self {
        Self {
            id: Uuid::new_v4(),
            imported_at,
            file_name: file_name.map(StoredName),
            by: by.map(StoredName),
            bowlers: Vec::new(),
            added_count: 0,
            replaced_count: 0,
            is_undone: false,
        }
    }

    /// The [`GameRecord::import_mark`] of its games. It is only a part of the id, since every game holds
    /// it and only has to tell the few imports of that one game apart.
    pub(crate) fn mark(&self) -> NonZeroU32 {
        NonZeroU32::MIN | self.id.as_fields().0
    }

    pub(crate) fn has_expired_at(&self, time: Time) -> bool {
        self.imported_at.plus(Self::KEPT_FOR) < time
    }

    pub(crate) fn is_by(&self, name: &Name) -> bool {
        self.by.as_ref().is_some_and(|by| by.0.is_same_as(name))
    }

    pub(crate) fn part_ids(&self) -> impl Iterator<Item = Uuid> + use<> {
        let id = self.id;
        let count = self.added_count.max(self.replaced_count).div_ceil(GAMES_PER_PART);
        (0..count as u64).map(move |index| Uuid::new_v5(&id, &index.to_be_bytes()))
    }

    pub(crate) fn ids_of_parts_with_replaced(&self) -> impl Iterator<Item = Uuid> + use<> {
        self.part_ids().take(self.replaced_count.div_ceil(GAMES_PER_PART))
    }

    /// Shares the games out over its parts. There must be as many as its counts say.
    pub(crate) fn parts(&self, added: &[GameRecord], replaced: &[GameRecord]) -> Vec<ImportPart> {
        let mut added = added.chunks(GAMES_PER_PART);
        let mut replaced = replaced.chunks(GAMES_PER_PART);
        let part = |id| ImportPart {
            id,
            added: added.next().unwrap_or_default().iter().map(|game| game.id).collect(),
            replaced: replaced.next().unwrap_or_default().into(),
        };
        self.part_ids().map(part).collect()
    }
}
