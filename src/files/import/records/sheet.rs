//! A whole file's records, each with an id of its own.

use std::collections::{HashMap, hash_map::Entry};

use uuid::Uuid;

use super::{
    ids::Ids,
    record::{self, Defaults},
};
use crate::{error::LineNote, files::import::rows::Row, games::GameRecord};

#[derive(Default)]
pub(crate) struct Sheet {
    /// In the order of their ids, each of which appears once.
    pub games: Vec<GameRecord>,
    /// How many rows gave an earlier row's id and game again.
    pub repeats: usize,
    pub left_out: Vec<LineNote>,
}

pub(crate) struct SheetBuilder {
    defaults: Defaults,
    sheet: Sheet,
    ids: Ids,
    first_uses: HashMap<Uuid, FirstUse>,
}

/// Where an id first appeared.
struct FirstUse {
    line: u64,
    /// Into the sheet's games.
    index: usize,
}

impl SheetBuilder {
    pub(crate) fn new(defaults: Defaults) -> Self {
        Self { defaults, sheet: Sheet::default(), ids: Ids::default(), first_uses: HashMap::new() }
    }

    pub(crate) fn add(&mut self, row: &Row) -> Result<(), LineNote> {
        let note = |detail| LineNote { line: row.line, detail };
        let Some(record) = record::read(row, &self.defaults, &mut self.ids).map_err(note)? else {
            let what = if row.scores.is_empty() { "no balls" } else { "a total but no balls" };
            self.sheet.left_out.push(note(format!("The row has {what}.")));
            return Ok(());
        };
        match self.first_uses.entry(record.id) {
            Entry::Vacant(place) => {
                place.insert(FirstUse { line: row.line, index: self.sheet.games.len() });
                self.sheet.games.push(record);
            }
            Entry::Occupied(first) if self.sheet.games[first.get().index] == record => {
                self.sheet.repeats += 1;
            }
            Entry::Occupied(first) => {
                return Err(note(format!(
                    "Line {} has this id too, for another game. Clear one of them.",
                    first.get().line
                )));
            }
        }
        Ok(())
    }

    pub(crate) fn finish(mut self) -> Sheet {
        self.sheet.games.sort_unstable_by_key(|game| game.id);
        self.sheet
    }
}
