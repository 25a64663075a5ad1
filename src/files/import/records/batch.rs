//! Collects a whole file's games, and drops repeated ones.

use std::collections::{HashMap, hash_map::Entry};

use uuid::Uuid;

use super::{
    file_facts::FileFacts,
    row_reader::{RowOutcome, RowReader, own_id},
    series,
};
use crate::{
    error::{LineNote, Message, message},
    files::import::{
        MAX_LISTED, Options,
        legacy_ids::{self, LegacyIds},
        rows::ImportRow,
    },
    games::GameRecord,
};

/// The games of one file, ready to be stored.
#[derive(Default)]
pub(crate) struct Batch {
    /// Each id appears once. The games are sorted by id, because a database inserts them fastest in
    /// that order.
    pub games: Vec<GameRecord>,
    /// Where each game came from, in the same order as `games`.
    pub sources: Vec<Source>,
    /// How many rows repeated both the id and the game of an earlier row.
    pub repeats: usize,
    /// The first few rows that gave no game. `left_out_count` counts all of them.
    pub left_out: Vec<LineNote>,
    pub left_out_count: usize,
    /// The games to which an earlier release gave a different id, each as its index in `games` and
    /// that id.
    pub legacy_ids: Vec<(usize, Uuid)>,
}

/// Where in its file a game came from.
#[derive(Clone, Copy)]
pub(crate) struct Source {
    pub line: u64,
    /// The game's position among the file's games, counted from 0.
    pub order: usize,
    /// Whether the id came from the file, and was not made from the row's content.
    pub has_own_id: bool,
    pub has_date: bool,
    /// The game's position among its row's games, counted from 0.
    pub index_in_row: u8,
    /// Whether the row has a column for each game of a series.
    pub is_series_row: bool,
    /// This and `game_number` are as the row gives them.
    pub week: Option<u32>,
    pub game_number: Option<u32>,
}

impl Batch {
    pub(crate) fn games(&self) -> impl Iterator<Item = (&GameRecord, &Source)> {
        self.games.iter().zip(&self.sources)
    }

    pub(crate) fn record_legacy_ids(&mut self, ids: &LegacyIds) {
        let differing = self.games().enumerate().filter_map(|(index, (game, source))| {
            let legacy_id = *ids.get(&legacy_ids::key(game, source))?;
            (legacy_id != game.id).then_some((index, legacy_id))
        });
        let differing = Vec::from_iter(differing);
        self.legacy_ids.extend(differing);
    }

    /// The games whose ids were made from their rows' content. Undoing an import deletes only
    /// these.
    pub(crate) fn into_games_without_own_id(self) -> Vec<GameRecord> {
        let games = self.games.into_iter().zip(self.sources);
        games.filter(|(_, source)| !source.has_own_id).map(|(game, _)| game).collect()
    }
}

pub(crate) struct BatchBuilder<'a> {
    reader: RowReader<'a>,
    /// The games stay in the file's order until [`Self::finish`] sorts them.
    batch: Batch,
    index_by_id: HashMap<Uuid, usize>,
}

impl<'a> BatchBuilder<'a> {
    pub(crate) fn new(options: &'a Options, facts: FileFacts) -> Self {
        // The list is allocated in full now, because growing it would briefly need both the old
        // list and one of twice the size.
        let games = Vec::with_capacity(facts.max_games);
        Self {
            reader: RowReader::new(options, facts),
            batch: Batch { games, ..Batch::default() },
            index_by_id: HashMap::new(),
        }
    }

    pub(crate) fn len(&self) -> usize {
        self.batch.games.len()
    }

    pub(crate) fn add(&mut self, row: &ImportRow) -> Result<(), LineNote> {
        let note = |detail| LineNote { line: row.line, detail };
        match self.reader.read(row).map_err(note)? {
            RowOutcome::LeftOut(reason) => self.leave_out(note(reason)),
            RowOutcome::Games(games) => {
                if games.len() < row.games.len() {
                    self.leave_out(note(message!(
                        "zero_in_series",
                        "A game of 0 in a series is taken as not bowled."
                    )));
                }
                for (index_in_row, game) in (0..=u8::MAX).zip(games) {
                    self.add_game(row, index_in_row, game).map_err(note)?;
                }
            }
        }
        Ok(())
    }

    pub(crate) fn leave_out(&mut self, note: LineNote) {
        self.batch.left_out_count += 1;
        if self.batch.left_out.len() < MAX_LISTED {
            self.batch.left_out.push(note);
        }
    }

    fn add_game(
        &mut self,
        row: &ImportRow,
        index_in_row: u8,
        game: GameRecord,
    ) -> Result<(), Message> {
        let Batch { games, sources, repeats, .. } = &mut self.batch;
        match self.index_by_id.entry(game.id) {
            Entry::Vacant(entry) => {
                let order = games.len();
                entry.insert(order);
                let has_own_id = own_id(row).is_some();
                sources.push(Source {
                    line: row.line,
                    order,
                    has_own_id,
                    has_date: !row.date.is_empty(),
                    index_in_row,
                    is_series_row: !row.games.is_empty(),
                    week: row.week,
                    game_number: row.game_number,
                });
                games.push(game);
            }
            Entry::Occupied(first) if games[*first.get()] == game => *repeats += 1,
            Entry::Occupied(first) => {
                let line = sources[*first.get()].line;
                return Err(message!(
                    "id_repeated",
                    "Line {line} has this id too, for another game. Clear one of them.",
                    line
                ));
            }
        }
        Ok(())
    }

    pub(crate) fn finish(mut self) -> Batch {
        let Batch { games, sources, .. } = &mut self.batch;
        series::number_games(games, sources, self.reader.facts.export);
        sources.sort_unstable_by_key(|source| games[source.order].id);
        games.sort_unstable_by_key(|game| game.id);
        self.batch
    }
}
