//! What the targets in `fuzz/` check. Each function takes any bytes, and panics only if it finds a
//! fault. A normal build leaves this module out.

#![allow(clippy::expect_used)]

use std::iter;

use futures_util::{FutureExt, TryStreamExt, stream};

use crate::{
    error::{Code, Error},
    files::{
        backup, export,
        import::{self, Options},
        league::LeagueFile,
        tournament::{ImportOptions, TournamentFile, entries_csv, import_entries},
    },
    scoring::{FRAMES, Game, GameType, Rules},
    store::RawRow,
    tournaments::{NewTournament, Tournament},
    values::{Tags, Zone},
};

/// Marks that are read give a game whose own notation reads as the same game.
pub fn notation(input: &[u8]) {
    let text = String::from_utf8_lossy(input);
    let of_rules = |rules| (1..=FRAMES).filter_map(move |count| GameType::new(rules, count).ok());
    for game_type in Rules::ALL.into_iter().flat_map(of_rules) {
        let Ok(game) = Game::of_notation(game_type, &text) else { continue };
        let written = game.scoreboard().notation;
        let again = Game::of_notation(game_type, &written).expect("its own notation is read");
        assert_eq!(again.scoreboard().notation, written);
        assert_eq!(again.score(), game.score());
    }
}

/// A text file is refused, or gives games or entries that come back the same from an export.
pub fn rows(input: &[u8]) {
    let games = |file: &[u8]| import::read(file, &options()).map(|parsed| parsed.batch.games);
    match games(input) {
        Ok(imported) if imported.is_empty() => {}
        Ok(imported) => {
            let all = Some(export::MoreColumns::All);
            let rows = export::rows(imported.iter(), all).expect("the games are exported");
            let exported = [export::header(all).into(), rows].concat();
            assert_eq!(games(&exported).expect("the export is read"), imported);
        }
        Err(error) => assert_is_refusal(&error),
    }
    if let Err(error) = LeagueFile::read(input, None, None) {
        assert_is_refusal(&error);
    }
    match with_entries(input) {
        Ok(tournament) => {
            let exported = entries_csv(&tournament).expect("the entries are exported");
            let again = with_entries(&exported).expect("the export is read");
            assert_eq!(entries_csv(&again), Ok(exported));
        }
        Err(error) => assert_is_refusal(&error),
    }
}

/// A tournament with an event of each kind, and the file's bowlers and entries.
fn with_entries(file: &[u8]) -> Result<Tournament, Error> {
    let new = r#"{"name": "Open", "events": [{"name": "Singles"}, {"name": "Doubles", "team_size": 2},
        {"name": "Baker", "format": "baker", "team_size": 3}, {"name": "All", "combines": [1], "opt_in": true}]}"#;
    let new: NewTournament = serde_json::from_str(new).expect("this is a tournament");
    let record = new.into_record(uuid::Uuid::nil(), Zone::default())?;
    let mut tournament = Tournament { record, pages: Default::default() };
    let options = ImportOptions { add_members: true, ..ImportOptions::default() };
    let imported =
        import_entries(&TournamentFile::read(file, None, None)?, &mut tournament, options)?;
    for stage in imported.stages {
        stage.changed_entries(&tournament)?;
    }
    Ok(tournament)
}

/// A workbook is read or refused. The fuzzer's own limits catch one that takes too much time or
/// memory.
pub fn workbooks(input: &[u8]) {
    if let Err(error) = import::read(input, &options()) {
        assert_is_refusal(&error);
    }
}

/// The rows that are read before a backup's end, or its first fault, survive another backup.
pub fn backup(input: &[u8]) {
    let Ok(mut reader) = backup::Reader::open(input) else { return };
    let rows = Vec::from_iter(iter::from_fn(|| reader.next_row().ok()?));
    // A backup may change the white space in a record.
    let content = |row: &RawRow| (row.key.clone(), row.body.replace(char::is_whitespace, ""));
    let expected = Vec::from_iter(rows.iter().map(content));

    let writing = backup::write(stream::iter([Ok(rows)])).try_concat();
    let file = writing.now_or_never().expect("nothing waits").expect("the rows are written");
    let mut reader = backup::Reader::open(&file[..]).expect("the header is read");
    let again = iter::from_fn(|| reader.next_row().expect("the backup is whole"));
    assert_eq!(Vec::from_iter(again.map(|row| content(&row))), expected);
}

fn assert_is_refusal(error: &Error) {
    assert!(matches!(error.code, Code::InvalidImport | Code::TooLarge), "{error:?}");
}

/// The importer's unit tests use these too.
pub(crate) fn options() -> Options {
    Options {
        bowler: None,
        rules: Rules::Standard,
        dates: None,
        zone: Zone::default(),
        now: "2026-06-01T12:00:00Z".parse().expect("this is a time"),
        encoding: None,
        sheet: None,
        columns: Vec::new(),
        totals: false,
        skip_invalid: false,
        tags: Tags::default(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Fuzzing is not part of CI, so this keeps the checks compiling, and true of ordinary input.
    #[test]
    fn the_checks_pass_on_samples() {
        notation(b"X 7/ 9- F8 (7)2");
        notation(b"72 8/ X 81 X");
        rows(b"bowler,score,frame_count,bumpers\nAna,80,5,\nBo,90,,yes\n");
        rows(b"Name,Avg,Partner,Team,Squad\nAna,169,Bo,T,A\nBo,201,,T,A\nCy,,,T,A\nCy,,,,B\n");
        rows(include_bytes!("../tests/cases/import/series.csv"));
        workbooks(include_bytes!("../tests/cases/import/season.ods"));
        backup(include_bytes!("../tests/fixtures/format-2.backup.jsonl"));
    }
}
