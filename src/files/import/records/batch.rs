//! Collects a whole file's games, drops repeated ones, and numbers the games of each series.

use std::{
    collections::{HashMap, hash_map::Entry},
    num::NonZeroU32,
};

use uuid::Uuid;

use super::{
    file_facts::FileFacts,
    row_reader::{RowOutcome, RowReader, own_id},
};
use crate::{
    error::LineNote,
    files::import::{
        MAX_LISTED, Options,
        legacy_ids::LegacyIds,
        rows::{Export, ImportRow},
    },
    games::GameRecord,
    values::Name,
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
    /// The games to which release 0.1.0 gave a different id, each as its index in `games` and that
    /// id.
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
}

impl Batch {
    pub(crate) fn games(&self) -> impl Iterator<Item = (&GameRecord, &Source)> {
        self.games.iter().zip(&self.sources)
    }

    pub(crate) fn record_legacy_ids(&mut self, legacy_ids: &LegacyIds) {
        let differing = self.games().enumerate().filter_map(|(index, (game, source))| {
            let legacy_id = *legacy_ids.get(&(source.line, source.order))?;
            (legacy_id != game.id).then_some((index, legacy_id))
        });
        self.legacy_ids = differing.collect();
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
                    self.leave_out(note("A game of 0 in a series is taken as not bowled.".into()));
                }
                games.into_iter().try_for_each(|game| self.add_game(row, game)).map_err(note)?;
            }
        }
        Ok(())
    }

    fn leave_out(&mut self, note: LineNote) {
        self.batch.left_out_count += 1;
        if self.batch.left_out.len() < MAX_LISTED {
            self.batch.left_out.push(note);
        }
    }

    fn add_game(&mut self, row: &ImportRow, game: GameRecord) -> Result<(), String> {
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
                });
                games.push(game);
            }
            Entry::Occupied(first) if games[*first.get()] == game => *repeats += 1,
            Entry::Occupied(first) => {
                let line = sources[*first.get()].line;
                return Err(format!(
                    "Line {line} has this id too, for another game. Clear one of them."
                ));
            }
        }
        Ok(())
    }

    pub(crate) fn finish(mut self) -> Batch {
        let Batch { games, sources, .. } = &mut self.batch;
        number_series(games, self.reader.facts.export);
        sources.sort_unstable_by_key(|source| games[source.order].id);
        games.sort_unstable_by_key(|game| game.id);
        self.batch
    }
}

/// Numbers the games of each series from 1. Games are one series if they have the same bowler and
/// start time.
fn number_series(games: &mut [GameRecord], export: Option<Export>) {
    let mut all_series = HashMap::<_, Vec<_>>::new();
    for game in games {
        let bowler = game.bowler.as_ref().map(Name::folded);
        all_series.entry((bowler, game.started_at)).or_default().push(game);
    }
    for ((bowler, _), mut series) in all_series {
        match export {
            None => {}
            // A plain export lists the newest game first, so its series are numbered in reverse.
            Some(Export::Plain) if series.len() > 1 && bowler.is_some() => series.reverse(),
            // A full export has its own game numbers. In a plain one, a lone game or a game with no
            // bowler stays unnumbered, so that importing an export does not change it.
            Some(_) => continue,
        }
        (1..).zip(series).for_each(|(number, game)| game.number = NonZeroU32::new(number));
    }
}
