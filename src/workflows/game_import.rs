//! Storing a file's games, together with what is needed to undo that.
//!
//! A file may have 200,000 games, so every pass over them runs on a thread that serves no balls.

use std::{collections::HashSet, sync::Arc};

use tokio::task::spawn_blocking;

use super::{
    overlaps::{FileDays, OverlapChoice, SeenGame},
    stored_games::{compare_with_stored, prefer_stored_ids},
};
use crate::{
    error::{Code, Error, Result},
    files::import::{ImportOutcome, MAX_LISTED, ParsedFile, Report},
    games::{GameRecord, ImportPart, PastImport},
    store::{Store, Transaction},
    values::{Name, StoredName, Time, Zone},
};

/// What a request asks to have done with a file's games.
pub(crate) struct GameImport {
    pub zone: Zone,
    pub overlap: OverlapChoice,
    pub file_name: Option<Name>,
    /// The bowler whose own token made the request.
    pub by: Option<Name>,
    pub dry_run: bool,
}

impl GameImport {
    pub(crate) async fn run(self, store: &Arc<Store>, mut parsed: ParsedFile) -> Result<Report> {
        let Self { zone, overlap, file_name, by, dry_run } = self;
        let import = PastImport::new(Time::now(), file_name, by.clone());
        prefer_stored_ids(store, &mut parsed.batch.games, &parsed.batch.legacy_ids).await?;
        let reading_days = spawn_blocking(move || {
            let games = &parsed.batch.games;
            if by.is_some_and(|by| !games.iter().all(|game| game.is_credited_to(&by))) {
                return Err(Error::not_their_own());
            }
            Ok((FileDays::of(&parsed.batch, zone), parsed))
        });
        let (mut days, parsed) = reading_days.await.map_err(Error::internal)??;
        let (mut is_left_out, differing) = compare_with_stored(store, &parsed.batch.games).await?;
        let mut replaced = days.compare_with(store).await?;
        if overlap != OverlapChoice::Replace {
            replaced = Vec::new();
        }

        let mut outcome = ImportOutcome {
            import_id: (!dry_run).then_some(import.id),
            replaced: replaced.len(),
            ..ImportOutcome::default()
        };
        let choosing_games = spawn_blocking(move || {
            (outcome.overlaps, outcome.overlap_count) = days.describe_overlaps(&parsed.batch);
            if overlap == OverlapChoice::Skip {
                for index in days.games_on_overlaps() {
                    outcome.skipped += usize::from(!is_left_out[index]);
                    is_left_out[index] = true;
                }
            }
            let report = Report::new(&parsed, differing);
            let mut games = parsed.batch.games;
            let mut is_left_out = is_left_out.into_iter();
            games.retain(|_| is_left_out.next() == Some(false));
            for game in &mut games {
                game.import_mark = Some(import.mark());
                game.is_self_entered = import.by.is_some();
            }
            let history = History::of(import, &games, &[]);
            (report, outcome, games, history)
        });
        let (report, mut outcome, games, history) =
            choosing_games.await.map_err(Error::internal)?;

        outcome.imported = match (replaced.is_empty(), dry_run) {
            (true, _) => store.import(games, |tx| history.put(tx), dry_run).await?,
            (false, true) => games.len(),
            (false, false) => {
                let import = history.import;
                store.change_in_bulk(move |tx| replace(tx, &import, &games, &replaced)).await?
            }
        };
        Ok(report.with_outcome(outcome))
    }
}

/// The records that remember an import.
struct History {
    import: PastImport,
    parts: Vec<ImportPart>,
}

impl History {
    fn of(import: PastImport, added: &[GameRecord], replaced: &[GameRecord]) -> Self {
        let mut seen = HashSet::new();
        let names = added.iter().chain(replaced).filter_map(GameRecord::credited_to);
        let bowlers = names.filter(|name| seen.insert(name.folded())).take(MAX_LISTED);
        let import = PastImport {
            bowlers: bowlers.cloned().map(StoredName).collect(),
            added_count: added.len(),
            replaced_count: replaced.len(),
            ..import
        };
        Self { parts: import.parts(added, replaced), import }
    }

    fn put(self, tx: &mut Transaction) {
        self.parts.into_iter().for_each(|part| tx.put(part));
        tx.put(self.import);
    }
}

/// Stores `added` in place of the games that were `seen`, and returns how many games it added.
fn replace(
    tx: &mut Transaction,
    import: &PastImport,
    added: &[GameRecord],
    seen: &[SeenGame],
) -> Result<usize> {
    let replaced = tx.find_all::<GameRecord>(seen.iter().map(|game| game.id))?;
    if !replaced.iter().map(SeenGame::of).eq(seen.iter().copied()) {
        return Err(Code::Unavailable
            .because("A game that the file would replace has just changed. Send it again."));
    }
    History::of(import.clone(), added, &replaced).put(tx);
    replaced.into_iter().for_each(|game| tx.remove(game));
    added.iter().for_each(|game| tx.put(game.clone()));
    Ok(added.len())
}
