//! What an import tells its sender.

use std::collections::HashMap;

use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::{Batch, DateOrder, MAX_LISTED, Reading};
use crate::{
    error::{LineNote, quoted},
    games::Play,
    values::{ColumnNote, Meaning, Name, Time},
};

/// Each list but `sheets` holds at most 100 entries.
#[derive(Serialize, ToSchema)]
#[schema(as = ImportReport)]
pub(crate) struct Report {
    imported: usize,
    /// Games whose id was stored already.
    duplicates: usize,
    /// Rows that gave no game, and why.
    left_out: Vec<LineNote>,
    left_out_count: usize,
    /// Duplicates that are stored with other balls, and stay so.
    changed: Vec<ChangedRow>,
    changed_count: usize,
    /// How many of the file's games stop short.
    unfinished: usize,
    /// Whose games the file has, in its own order.
    bowlers: Vec<ImportedBowler>,
    /// In the file's order. Empty if it has no header.
    columns: Vec<ColumnNote>,
    ignored_columns: Vec<String>,
    /// Null for a workbook.
    #[schema(required)]
    encoding: Option<&'static str>,
    /// The sheet that was read. Null for text.
    #[schema(required)]
    sheet: Option<String>,
    sheets: Vec<String>,
    /// Null if no date depended on it.
    #[schema(required, inline)]
    date_order: Option<DateOrder>,
    /// The earliest of the file's dates. Null if it has none.
    #[schema(required)]
    first_date: Option<Time>,
    #[schema(required)]
    last_date: Option<Time>,
}

#[derive(Serialize, ToSchema)]
struct ChangedRow {
    line: u64,
    id: Uuid,
    detail: String,
}

#[derive(Serialize, ToSchema)]
struct ImportedBowler {
    /// Null for the games that name nobody.
    #[schema(required)]
    name: Option<Name>,
    games: usize,
}

impl Report {
    /// As if every game were a duplicate. `stored` has what the store holds instead of some games'
    /// play, by their places in the batch.
    pub(crate) fn new(reading: &Reading, stored: Vec<(usize, Play)>) -> Self {
        let Reading { batch, origin, columns, date_order } = reading;
        let ignored =
            columns.iter().filter(|it| it.meaning == Meaning::Ignore && !it.header.is_empty());
        let dated = batch.games().filter(|(_, source)| source.has_date);
        let dates = Vec::from_iter(dated.map(|(game, _)| game.started_at));
        Self {
            imported: 0,
            duplicates: batch.games.len() + batch.repeats,
            left_out: batch.left_out.clone(),
            left_out_count: batch.left_out_count,
            changed_count: stored.len(),
            changed: changed(batch, stored),
            unfinished: batch.games.iter().filter(|game| !game.is_finished()).count(),
            bowlers: bowlers(batch),
            columns: columns.iter().take(MAX_LISTED).cloned().collect(),
            ignored_columns: ignored.take(MAX_LISTED).map(|it| it.header.clone()).collect(),
            encoding: origin.encoding,
            sheet: origin.sheet.clone(),
            sheets: origin.sheets.clone(),
            date_order: *date_order,
            first_date: dates.iter().min().copied(),
            last_date: dates.iter().max().copied(),
        }
    }

    pub(crate) fn with_imported(self, imported: usize) -> Self {
        Self { imported, duplicates: self.duplicates - imported, ..self }
    }
}

fn changed(batch: &Batch, mut stored: Vec<(usize, Play)>) -> Vec<ChangedRow> {
    stored.sort_unstable_by_key(|(place, _)| batch.sources[*place].order);
    let row = |(place, stored): &(usize, Play)| {
        let (line, game) = (batch.sources[*place].line, &batch.games[*place]);
        let detail = format!(
            "The row has {}, but its game is stored with {}, and stays so. PUT /games/{}/rolls changes it.",
            describe(&game.play, stored),
            describe(stored, &game.play),
            game.id
        );
        ChangedRow { line, id: game.id, detail }
    };
    stored.iter().take(MAX_LISTED).map(row).collect()
}

fn describe(play: &Play, other: &Play) -> String {
    match play {
        _ if play.rules() != other.rules() => format!("the rules {}", play.rules()),
        Play::Balls(game) => format!("the balls {}", quoted(&game.scoreboard().notation)),
        Play::Total(_, total) => format!("a total of {total}"),
    }
}

fn bowlers(batch: &Batch) -> Vec<ImportedBowler> {
    let mut games = Vec::from_iter(batch.games());
    games.sort_unstable_by_key(|(_, source)| source.order);
    let (mut bowlers, mut places) = (Vec::new(), HashMap::new());
    for (game, _) in games {
        let place = *places.entry(game.bowler.as_ref().map(Name::folded)).or_insert_with(|| {
            bowlers.push(ImportedBowler { name: game.bowler.clone(), games: 0 });
            bowlers.len() - 1
        });
        bowlers[place].games += 1;
    }
    bowlers.truncate(MAX_LISTED);
    bowlers
}
