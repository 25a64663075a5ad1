//! Builds the report that tells the client what an import did.

use std::collections::HashMap;

use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::{Batch, DateOrder, MAX_LISTED, ParsedFile};
use crate::{
    error::{ColumnNote, LineNote, Meaning, Message, message, quoted},
    games::Play,
    values::{Date, Name, Time},
};

/// What an import did, and how it read the file. Every list except `sheets` is cut off at 100
/// entries.
#[derive(Serialize, ToSchema)]
#[schema(as = ImportReport)]
pub(crate) struct Report {
    /// How many new games were stored, or would be in a dry run.
    imported: usize,
    /// How many games were skipped because their id was already stored, or was repeated in the
    /// file.
    duplicates: usize,
    /// What `POST /games/import/undo` takes. Null in a dry run.
    #[schema(required)]
    import_id: Option<Uuid>,
    /// The days on which a bowler has games in the file, and also stored ones that the file lacks.
    overlaps: Vec<Overlap>,
    /// How many entries `overlaps` would have if it were not cut off.
    overlap_count: usize,
    /// How many of the file's new games `overlap=skip` left out.
    skipped: usize,
    /// How many stored games `overlap=replace` took out.
    replaced: usize,
    /// The rows that gave no game, each with the reason.
    left_out: Vec<LineNote>,
    /// How many entries `left_out` would have if it were not cut off.
    left_out_count: usize,
    /// The duplicates whose balls, total or rules differ from the stored game's. The stored game is
    /// kept.
    changed: Vec<ChangedRow>,
    /// How many entries `changed` would have if it were not cut off.
    changed_count: usize,
    /// How many of the file's games stop before their last ball.
    unfinished: usize,
    /// The file's bowlers, in the order in which they first appear.
    bowlers: Vec<ImportedBowler>,
    /// What each column was taken to mean, in the file's order. Empty if the file has no header.
    columns: Vec<ColumnNote>,
    /// The headings of the columns that were not used.
    ignored_columns: Vec<String>,
    /// The encoding in which a text file was read. Null for a workbook.
    #[schema(required)]
    encoding: Option<&'static str>,
    /// The sheet that was read. Null for a text file.
    #[schema(required)]
    sheet: Option<String>,
    /// The names of all the workbook's sheets. Empty for a text file.
    sheets: Vec<String>,
    /// The order of day and month that was used. Null if no date depended on it.
    #[schema(required, inline)]
    date_order: Option<DateOrder>,
    /// The earliest of the file's dates. Null if it has none.
    #[schema(required)]
    first_date: Option<Time>,
    /// The latest of the file's dates. Null if it has none.
    #[schema(required)]
    last_date: Option<Time>,
}

/// One bowler's day, as it is stored and as the file has it.
#[derive(Serialize, ToSchema)]
pub(crate) struct Overlap {
    pub bowler: Name,
    #[schema(value_type = String, format = Date)]
    pub date: Date,
    /// The scores of all their games that day outside matches, in order, before the import.
    pub stored_scores: Vec<u16>,
    pub file_scores: Vec<u16>,
}

/// What became of a file's games.
#[derive(Default)]
pub(crate) struct ImportOutcome {
    pub import_id: Option<Uuid>,
    pub imported: usize,
    pub skipped: usize,
    pub replaced: usize,
    pub overlaps: Vec<Overlap>,
    pub overlap_count: usize,
}

#[derive(Serialize, ToSchema)]
struct ChangedRow {
    line: u64,
    id: Uuid,
    #[serde(flatten)]
    #[schema(inline)]
    detail: Message,
}

#[derive(Serialize, ToSchema)]
struct ImportedBowler {
    /// The bowler's name. Null for the games that name no bowler.
    #[schema(required)]
    name: Option<Name>,
    games: usize,
}

impl Report {
    /// Starts a report that counts every game as a duplicate, until [`Self::with_outcome`]
    /// corrects it. `stored` lists the games that are already stored with a different play, each as
    /// its index in the batch and the stored play.
    pub(crate) fn new(reading: &ParsedFile, stored: Vec<(usize, Play)>) -> Self {
        let ParsedFile { batch, origin, columns, date_order } = reading;
        let ignored = columns
            .iter()
            .filter(|column| column.meaning == Meaning::Ignore && !column.header.is_empty());
        let dated = batch.games().filter(|(_, source)| source.has_date);
        let dates = Vec::from_iter(dated.map(|(game, _)| game.started_at));
        Self {
            imported: 0,
            import_id: None,
            overlaps: Vec::new(),
            overlap_count: 0,
            skipped: 0,
            replaced: 0,
            duplicates: batch.games.len() + batch.repeats,
            left_out: batch.left_out.clone(),
            left_out_count: batch.left_out_count,
            changed_count: stored.len(),
            changed: changed(batch, stored),
            unfinished: batch.games.iter().filter(|game| !game.is_finished()).count(),
            bowlers: bowlers(batch),
            columns: columns.iter().take(MAX_LISTED).cloned().collect(),
            ignored_columns: ignored.take(MAX_LISTED).map(|column| column.header.clone()).collect(),
            encoding: origin.encoding,
            sheet: origin.sheet.clone(),
            sheets: origin.sheets.clone(),
            date_order: *date_order,
            first_date: dates.iter().min().copied(),
            last_date: dates.iter().max().copied(),
        }
    }

    pub(crate) fn with_outcome(self, outcome: ImportOutcome) -> Self {
        let ImportOutcome { import_id, imported, skipped, replaced, overlaps, overlap_count } =
            outcome;
        let duplicates = self.duplicates - imported - skipped;
        Self { import_id, imported, duplicates, skipped, replaced, overlaps, overlap_count, ..self }
    }
}

fn changed(batch: &Batch, mut stored: Vec<(usize, Play)>) -> Vec<ChangedRow> {
    stored.sort_unstable_by_key(|(index, _)| batch.sources[*index].order);
    let row = |(index, stored): &(usize, Play)| {
        let line = batch.sources[*index].line;
        let game = &batch.games[*index];
        let detail = difference(&game.play, stored).reword(|difference| {
            format!("{difference}, and stays so. PUT /games/{}/rolls changes it.", game.id)
        });
        ChangedRow { line, id: game.id, detail }
    };
    stored.iter().take(MAX_LISTED).map(row).collect()
}

/// Says how a row differs from the game that is stored for it.
fn difference(row: &Play, stored: &Play) -> Message {
    if row.rules() != stored.rules() {
        let [row, stored] = [row, stored].map(Play::rules);
        return message!(
            "row_rules_changed",
            "The row has the rules {row}, but its game is stored with the rules {stored}"
        );
    }
    let [frames, stored_frames] = [row, stored].map(|play| play.game_type().frame_count);
    if frames != stored_frames {
        return message!(
            "row_frames_changed",
            "The row has a frame count of {frames}, but its game is stored with {stored_frames}"
        );
    }
    let [in_row, in_store] = [row, stored].map(|play| match play {
        Play::Balls(game) => format!("the balls {}", quoted(&game.scoreboard().notation)),
        Play::Total(_, total) => format!("a total of {total}"),
    });
    let [row, stored] = [row, stored].map(|play| match play {
        Play::Balls(game) => game.scoreboard().notation.to_string(),
        Play::Total(_, total) => total.to_string(),
    });
    message!(
        "row_changed",
        "The row has {in_row}, but its game is stored with {in_store}",
        row,
        stored
    )
}

fn bowlers(batch: &Batch) -> Vec<ImportedBowler> {
    let mut games = Vec::from_iter(batch.games());
    games.sort_unstable_by_key(|(_, source)| source.order);
    let mut bowlers = Vec::new();
    let mut index_by_name = HashMap::new();
    for (game, _) in games {
        let index =
            *index_by_name.entry(game.bowler.as_ref().map(Name::folded)).or_insert_with(|| {
                bowlers.push(ImportedBowler { name: game.bowler.clone(), games: 0 });
                bowlers.len() - 1
            });
        bowlers[index].games += 1;
    }
    bowlers.truncate(MAX_LISTED);
    bowlers
}
