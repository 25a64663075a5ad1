//! Collects what a file says about each stage: its field, its roll-offs and its scores.

use std::collections::{BTreeMap, HashMap};

use super::{entries::Placed, events::no_bowler, file::rows_differ, groups::Listing};
use crate::{
    error::{Error, LineNote, Message, Result, message, quoted},
    files::{
        bowler_table::{Column, Row, all_or_faults},
        import::{
            refusal::refuse_at,
            rows::{clean_score, whole_number},
        },
    },
    scoring::PERFECT,
    tournaments::{Scores, StageId, StageStart, Tournament, TournamentRecord, in_entry},
    values::{Bounded, EntryNumber, Name},
};

pub(crate) struct StageRows {
    pub at: StageId,
    /// Each entry's seed, and the line that gave it.
    seeds: BTreeMap<EntryNumber, (usize, u64)>,
    /// Each with its line.
    roll_offs: Vec<(Vec<EntryNumber>, u64)>,
    rows: Vec<RowScores>,
}

struct RowScores {
    line: u64,
    entry: EntryNumber,
    /// The bowler, or a Baker or Scotch side.
    name: Name,
    /// Which of the entry's lists of scores they are for.
    list: usize,
    /// Each game's number and score.
    games: Vec<(usize, u16)>,
}

/// All of an entry's scores in a stage, after the file has changed some.
pub(crate) struct ChangedEntry {
    pub entry: EntryNumber,
    pub scores: Scores,
    pub changed_count: usize,
}

pub(super) fn read(placed: &[Placed], record: &TournamentRecord) -> Result<Vec<StageRows>> {
    let listings =
        placed.iter().flat_map(|&(group, entry)| group.listings.iter().map(move |it| (it, entry)));
    let mut listings =
        Vec::from_iter(listings.filter(|(it, _)| !record.events[it.at.event].is_combined()));
    listings.sort_by_key(|(listing, _)| listing.row.line);
    let mut stages = BTreeMap::new();
    all_or_faults(listings.into_iter().map(|(listing, entry)| {
        let at = listing.at;
        let empty =
            || StageRows { at, seeds: BTreeMap::new(), roll_offs: Vec::new(), rows: Vec::new() };
        let added = stages.entry(at).or_insert_with(empty).add(listing, entry, record);
        added.map_err(|detail| {
            listing.row.fault(in_entry(entry)(Error::invalid("scores", detail)).into())
        })
    }))?;
    Ok(stages.into_values().collect())
}

impl StageRows {
    fn add(
        &mut self,
        listing: &Listing,
        entry: EntryNumber,
        record: &TournamentRecord,
    ) -> Result<(), Message> {
        let row = listing.row;
        let event = &record.events[self.at.event];
        if !event.has_started(self.at.stage)
            && let Some(seed) = row.number_in(Column::Seed, "seed", EntryNumber::MAX)?
        {
            self.seeds.entry(entry).or_insert((seed, row.line));
        }
        self.roll_offs.extend(roll_offs(row)?.into_iter().map(|entries| (entries, row.line)));
        let games = games(row)?;
        if games.is_empty() {
            return Ok(());
        }
        let details = &event.entries[entry];
        let (list, name) =
            match details.bowler_numbers.iter().position(|&it| Some(it) == listing.bowler) {
                _ if event.line_count() == 1 => (0, record.entry_name(details)),
                Some(index) => (index, record.bowlers[details.bowler_numbers[index]].name.clone()),
                None => return Err(no_bowler()),
            };
        self.rows.push(RowScores { line: row.line, entry, name, list, games });
        Ok(())
    }

    /// Starts the stage if the file gives its seeds, and returns whether it did. The stage before must have its
    /// scores by now, so that a later correction can be compared with the cut that they make.
    pub(crate) fn start(&self, tournament: &mut Tournament) -> Result<bool> {
        let mut seeds =
            Vec::from_iter(self.seeds.iter().map(|(&entry, &(seed, line))| (seed, line, entry)));
        seeds.sort_unstable();
        let Some(&(_, first_line, _)) = seeds.first() else { return Ok(false) };
        if let Some((expected, &(seed, line, entry))) =
            (1_usize..).zip(&seeds).find(|(expected, (seed, ..))| expected != seed)
        {
            let detail = message!(
                "seed_out_of_order",
                "Entry {entry} has the seed {seed}, but the stage's next seed is {expected}.",
                entry,
                seed,
                expected
            );
            return Err(refuse_at(LineNote { line, detail }));
        }
        let start =
            StageStart { entry_numbers: Some(seeds.iter().map(|&(.., entry)| entry).collect()) };
        let started = start.apply(tournament, self.at).and_then(|()| tournament.record.check());
        started.map(|()| true).map_err(refuse_line(first_line))
    }

    pub(crate) fn record_roll_offs(&self, record: &mut TournamentRecord) -> Result<()> {
        for (entries, line) in &self.roll_offs {
            if !record.events[self.at.event].stages[self.at.stage].roll_offs.contains(entries) {
                record.put_roll_off(self.at, entries).map_err(refuse_line(*line))?;
            }
        }
        Ok(())
    }

    /// Lays the file's scores over the stored ones, so that an empty cell keeps a score.
    pub(crate) fn changed_entries(&self, tournament: &Tournament) -> Result<Vec<ChangedEntry>> {
        if self.rows.is_empty() {
            return Ok(Vec::new());
        }
        let stored = tournament.sheet(self.at).entries.into_iter().map(|sheet| {
            let list =
                |games: Vec<Option<u16>>| games.into_iter().map(|it| it.map(Bounded)).collect();
            let scores = sheet.scores.into_iter().map(list).collect();
            (
                sheet.entry_number,
                ChangedEntry { entry: sheet.entry_number, scores, changed_count: 0 },
            )
        });
        let mut entries = BTreeMap::from_iter(stored);
        let mut lines = HashMap::new();
        all_or_faults(self.rows.iter().map(|row| {
            let fault = |detail| LineNote { line: row.line, detail };
            self.check(row, &tournament.record).map_err(|error| fault(error.into()))?;
            let Some(own) = entries.get_mut(&row.entry) else { return Ok(()) };
            for &(game, score) in &row.games {
                let line = *lines.entry((row.entry, row.list, game)).or_insert(row.line);
                if own.scores[row.list][game - 1].replace(Bounded(score)) == Some(Bounded(score)) {
                    continue;
                }
                if line != row.line {
                    return Err(fault(rows_differ(&row.name, &format!("Game {game}"), line)));
                }
                own.changed_count += 1;
            }
            Ok(())
        }))?;
        Ok(entries.into_values().filter(|entry| entry.changed_count > 0).collect())
    }

    /// Checks one row's scores alone, so that a fault is blamed on the right line.
    fn check(&self, row: &RowScores, record: &TournamentRecord) -> Result<()> {
        let mut scores: Scores = vec![Vec::new(); record.events[self.at.event].line_count()];
        for &(game, score) in &row.games {
            scores[row.list].resize(game - 1, None);
            scores[row.list].push(Some(Bounded(score)));
        }
        record.check_scores(self.at, row.entry, &scores)
    }
}

fn refuse_line(line: u64) -> impl Fn(Error) -> Error {
    move |error| refuse_at(LineNote { line, detail: error.into() })
}

/// The row's scores, in the order of their games. A word such as `absent` is no score.
fn games(row: &Row) -> Result<Vec<(usize, u16)>, Message> {
    let scored = row.games().into_iter().filter(|(_, cell)| !clean_score(cell).is_empty());
    let games = scored.map(|(game, _)| {
        let score = row.whole(Column::Game(game), "score", PERFECT.into()).map_err(|cause| {
            cause.with("at_game", &game).reword(|cause| format!("Game {game}: {cause}"))
        })?;
        Ok((game, score.unwrap_or_default() as u16))
    });
    games.collect()
}

/// Reads a cell such as `7 > 3; 5 > 2 > 9`, in which each roll-off has its entries' numbers with the winner first.
fn roll_offs(row: &Row) -> Result<Vec<Vec<EntryNumber>>, Message> {
    let Some(cell) = row.detail(Column::RollOffs) else { return Ok(Vec::new()) };
    let entry =
        |text: &str| EntryNumber::among(whole_number(text.trim())? as usize, EntryNumber::MAX);
    let roll_off = |text: &str| {
        let entries: Option<Vec<_>> = text.split('>').map(entry).collect();
        entries.filter(|entries| entries.len() > 1)
    };
    cell.split(';').map(roll_off).collect::<Option<_>>().ok_or_else(|| {
        message!(
            "bad_roll_offs",
            "{cell} is not a list of roll-offs such as 7 > 3; 5 > 2, with each winner's entry first.",
            cell = quoted(&cell)
        )
    })
}
