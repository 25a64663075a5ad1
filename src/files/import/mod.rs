//! Reads a file of games: all of them, or none and the reasons by line.

mod columns;
mod dates;
mod decode;
mod lines;
mod row;
mod table;

use std::collections::{HashMap, hash_map::Entry};

use uuid::Uuid;

pub(crate) use self::dates::DateOrder;
use self::{dates::Evidence, row::Row, table::Table};
use crate::{
    error::{Code, Error, LineNote, Result},
    games::GameRecord,
    scoring::Rules,
    values::{Name, Time},
};

pub(crate) const MOST_BYTES: usize = 32 << 20;
const MOST_GAMES: usize = 200_000;
const MOST_ERRORS: usize = 100;

/// What rows get when they do not say.
pub(crate) struct Defaults {
    pub bowler: Option<Name>,
    pub rules: Rules,
    pub dates: Option<DateOrder>,
    pub now: Time,
}

#[derive(Default)]
pub(crate) struct Sheet {
    /// In the order of their ids, each of which appears once.
    pub games: Vec<GameRecord>,
    /// Rows that repeat an earlier row, id and all.
    pub repeats: usize,
    pub left_out: Vec<LineNote>,
}

pub(crate) fn read(bytes: &[u8], mut defaults: Defaults) -> Result<Sheet> {
    let text = decode::decode(bytes).map_err(|note| refuse(vec![note]))?;
    let table = Table::find(&text, defaults.rules).map_err(|note| refuse(vec![note]))?;
    let each_row = |visit: &mut dyn FnMut(u64, Result<Row, String>) -> bool| match &table {
        Some(table) => table.each_row(visit),
        None => lines::each_row(&text, visit),
    };

    // A first, cheap pass refuses an oversized file early, and lets every date vote on the order.
    let (mut count, mut evidence) = (0, Evidence::default());
    each_row(&mut |line, row| {
        evidence.weigh(line, row.map_or("", |row| row.date));
        count += 1;
        count <= MOST_GAMES
    });
    if count > MOST_GAMES {
        let detail = format!("The file has more than {MOST_GAMES} rows. Import it in parts.");
        return Err(Code::TooLarge.because(detail));
    }
    if count == 0 && table.is_none() {
        return Err(refuse(vec![LineNote { line: 1, detail: "The file has no games.".into() }]));
    }
    if defaults.dates.is_none() {
        defaults.dates = evidence.order().map_err(|note| refuse(vec![note]))?;
    }

    let (mut collector, mut errors) = (Collector::default(), Vec::new());
    each_row(&mut |line, row| {
        if let Err(detail) = row.and_then(|row| collector.add(line, &row, &defaults)) {
            errors.push(LineNote { line, detail });
        }
        errors.len() < MOST_ERRORS
    });
    collector.sheet.games.sort_unstable_by_key(|game| game.id);
    if errors.is_empty() { Ok(collector.sheet) } else { Err(refuse(errors)) }
}

fn refuse(errors: Vec<LineNote>) -> Error {
    let first = errors.first().map(|note| format!(" Line {}: {}", note.line, note.detail));
    let error =
        Code::InvalidImport.because(format!("Nothing was imported.{}", first.unwrap_or_default()));
    Error { lines: errors, ..error }
}

#[derive(Default)]
struct Collector {
    sheet: Sheet,
    /// How many rows so far had each content, by its digest.
    equal_rows: HashMap<Uuid, u32>,
    /// Each id's line, and its place among the games.
    ids: HashMap<Uuid, (u64, usize)>,
}

impl Collector {
    fn add(&mut self, line: u64, row: &Row, defaults: &Defaults) -> Result<(), String> {
        let Some(mut record) = row.record(defaults)? else {
            let what = if row.scores.is_empty() { "no balls" } else { "a total but no balls" };
            self.sheet.left_out.push(LineNote { line, detail: format!("The row has {what}.") });
            return Ok(());
        };
        if row.id().is_none() {
            let earlier = self.equal_rows.entry(record.id).or_default();
            record.id = Uuid::new_v5(&record.id, &earlier.to_be_bytes());
            *earlier += 1;
        }
        match self.ids.entry(record.id) {
            Entry::Vacant(place) => {
                place.insert((line, self.sheet.games.len()));
                self.sheet.games.push(record);
            }
            Entry::Occupied(first) if self.sheet.games[first.get().1] == record => {
                self.sheet.repeats += 1
            }
            Entry::Occupied(first) => {
                return Err(format!(
                    "Line {} has this id too, for another game. Clear one of them.",
                    first.get().0
                ));
            }
        }
        Ok(())
    }
}
