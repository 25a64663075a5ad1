//! A whole file's records, each with an id of its own and its number in its series.

use std::{
    collections::{HashMap, hash_map::Entry},
    num::NonZeroU32,
};

use uuid::Uuid;

use super::{
    record::{Outcome, RowReader, own_id},
    survey::Survey,
};
use crate::{
    error::LineNote,
    files::import::{
        MAX_LISTED, Options,
        rows::{Export, Row},
    },
    games::GameRecord,
    values::Name,
};

#[derive(Default)]
pub(crate) struct Batch {
    /// Each id appears once. They are sorted by it, which a database stores fastest.
    pub games: Vec<GameRecord>,
    /// One for each game.
    pub sources: Vec<Source>,
    /// How many rows gave an earlier row's id and game again.
    pub repeats: usize,
    pub left_out: Vec<LineNote>,
    pub left_out_count: usize,
    /// Where release 0.1.0 gave a game another id: its place in `games`, and that id.
    pub released_ids: Vec<(usize, Uuid)>,
}

/// Where in its file a game came from.
#[derive(Clone, Copy)]
pub(crate) struct Source {
    pub line: u64,
    /// Its place among the file's games.
    pub order: usize,
    pub has_own_id: bool,
    pub has_date: bool,
}

impl Batch {
    pub(crate) fn games(&self) -> impl Iterator<Item = (&GameRecord, &Source)> {
        self.games.iter().zip(&self.sources)
    }

    pub(crate) fn note_released_ids(&mut self, ids: &HashMap<(u64, usize), Uuid>) {
        let other_id = |(place, (game, source)): (usize, (&GameRecord, &Source))| {
            Some((place, *ids.get(&(source.line, source.order)).filter(|id| **id != game.id)?))
        };
        self.released_ids = self.games().enumerate().filter_map(other_id).collect();
    }

    /// Those whose ids were made from their rows.
    pub(crate) fn into_games_without_own_id(self) -> Vec<GameRecord> {
        let games = self.games.into_iter().zip(self.sources);
        games.filter(|(_, source)| !source.has_own_id).map(|(game, _)| game).collect()
    }
}

pub(crate) struct BatchBuilder<'a> {
    reader: RowReader<'a>,
    /// Still in the file's order.
    batch: Batch,
    places: HashMap<Uuid, usize>,
}

impl<'a> BatchBuilder<'a> {
    pub(crate) fn new(options: &'a Options, survey: Survey) -> Self {
        // Growing would hold the old list and one of twice its size at once.
        let games = Vec::with_capacity(survey.most_games);
        Self {
            reader: RowReader::new(options, survey),
            batch: Batch { games, ..Batch::default() },
            places: HashMap::new(),
        }
    }

    pub(crate) fn len(&self) -> usize {
        self.batch.games.len()
    }

    pub(crate) fn add(&mut self, row: &Row) -> Result<(), LineNote> {
        let note = |detail| LineNote { line: row.line, detail };
        match self.reader.read(row).map_err(note)? {
            Outcome::LeftOut(reason) => self.leave_out(note(reason)),
            Outcome::Games(games) => {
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

    fn add_game(&mut self, row: &Row, game: GameRecord) -> Result<(), String> {
        let Batch { games, sources, repeats, .. } = &mut self.batch;
        match self.places.entry(game.id) {
            Entry::Vacant(place) => {
                let (order, has_own_id) = (*place.insert(games.len()), own_id(row).is_some());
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
        number(games, self.reader.survey.export);
        sources.sort_unstable_by_key(|source| games[source.order].id);
        games.sort_unstable_by_key(|game| game.id);
        self.batch
    }
}

/// Numbers each bowler's games that start at one time.
fn number(games: &mut [GameRecord], export: Option<Export>) {
    let mut all_series = HashMap::<_, Vec<_>>::new();
    for game in games {
        let bowler = game.bowler.as_ref().map(Name::folded);
        all_series.entry((bowler, game.started_at)).or_default().push(game);
    }
    for ((bowler, _), mut series) in all_series {
        match export {
            None => {}
            // An export lists the newest first. It says no more of a lone game than it did before.
            Some(Export::Plain) if series.len() > 1 && bowler.is_some() => series.reverse(),
            Some(_) => continue,
        }
        (1..).zip(series).for_each(|(number, game)| game.number = NonZeroU32::new(number));
    }
}
