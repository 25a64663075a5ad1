//! Tests the importer on damaged and random files, and on ids, encodings and dates.

use encoding_rs::WINDOWS_1252;
use proptest::{collection::vec, prelude::*, sample, strategy::ValueTree, test_runner::TestRunner};

use super::*;
use crate::{files::export, fuzzing::options};

const SAMPLES: [&[u8]; 11] = [
    include_bytes!("../../../tests/cases/import/name-and-total.txt"),
    include_bytes!("../../../tests/cases/import/series.csv"),
    include_bytes!("../../../tests/cases/import/summary-row.csv"),
    include_bytes!("../../../tests/cases/import/totals.csv"),
    include_bytes!("../../../tests/cases/import/ball-columns.csv"),
    include_bytes!("../../../tests/cases/import/frame-columns-counts.tsv"),
    include_bytes!("../../../tests/cases/import/frame-columns-windows-1252.csv"),
    include_bytes!("../../../tests/cases/import/korean-cp949.csv"),
    include_bytes!("../../../tests/cases/import/no-header.txt"),
    include_bytes!("../../../tests/cases/import/notation-column.csv"),
    include_bytes!("../../../tests/cases/import/russian-1251.csv"),
];

fn import(file: impl AsRef<[u8]>) -> Result<Batch> {
    read(file.as_ref(), &options()).map(|parsed| parsed.batch)
}

/// Generates sample files with a few bytes changed, random text that resembles a score file, and
/// random bytes.
fn files() -> impl Strategy<Value = Vec<u8>> {
    let byte = prop_oneof![any::<u8>(), sample::select(&b"0159X/-,;\t\"#:\n "[..])];
    let edits = vec((any::<sample::Index>(), byte), 1..4);
    let damaged = (sample::select(&SAMPLES[..]), edits).prop_map(|(sample, edits)| {
        let mut file = sample.to_vec();
        edits.into_iter().for_each(|(index, byte)| *index.get_mut(&mut file) = byte);
        file
    });
    let text = r#"(date,marks\n)?[0-9a-zé年/:.,"+X #\n-]{0,60}"#.prop_map(String::into_bytes);
    prop_oneof![3 => damaged, 2 => text, 1 => vec(any::<u8>(), 0..200)]
}

#[test]
fn any_bytes_give_games_that_survive_an_export_or_a_refusal_by_line() {
    const CASES: usize = 1500;
    let files = files();
    let mut runner = TestRunner::deterministic();
    let mut with_games = 0;
    for _ in 0..CASES {
        let file = files.new_tree(&mut runner).unwrap().current();
        let shown = file.escape_ascii();
        match import(&file) {
            Ok(Batch { games, .. }) => {
                assert!(games.is_sorted_by(|one, next| one.id < next.id), "{shown}");
                let all = Some(export::MoreColumns::All);
                let exported =
                    [export::header(all).into(), export::rows(games.iter(), all).unwrap()].concat();
                assert_eq!(import(exported).unwrap().games, games, "{shown}");
                with_games += usize::from(!games.is_empty());
            }
            Err(error) => {
                let last_line =
                    1 + file.iter().filter(|byte| b"\r\n".contains(byte)).count() as u64;
                let lines: Vec<_> = error.lines.iter().map(|note| note.line).collect();
                assert_eq!(error.code(), "invalid_import", "{shown}");
                assert!(!lines.is_empty() && lines.is_sorted_by(|one, next| one < next), "{shown}");
                assert!(lines.iter().all(|line| (1..=last_line).contains(line)), "{shown}");
            }
        }
    }
    assert!((CASES / 20..CASES / 2).contains(&with_games), "{with_games} files gave games");
}

/// These are the ids that release 0.1.0 gives. If they changed, sending a file again would store
/// its games twice.
#[test]
fn rows_keep_their_ids() {
    let file = "name,date,rules,marks\n\
                Zoë,14.03.2026 19:05,,X (7)/ F9\n\
                ZOË,2026-03-14T19:05Z,,X (7)/ F9\n\
                ,,current_frame,X";
    let ids = Vec::from_iter(import(file).unwrap().games.iter().map(|game| game.id.to_string()));
    assert_eq!(
        ids,
        [
            "21205f1f-18bc-501a-86b0-2064bc3a873a",
            "8684fa87-e09a-5c27-89ee-96a52ffb031e",
            "b26303bd-9f2b-5fe5-9d83-bd4fe4cad2ed"
        ]
    );
}

#[test]
fn common_western_names_are_read_from_windows_1252() {
    for name in ["Zoë", "José", "Søren", "Müller", "Muñoz", "François", "Guðrún", "O’Brien"]
    {
        let file = format!("name,marks\n{name},X");
        let batch = import(WINDOWS_1252.encode(&file).0).unwrap();
        assert_eq!(batch.games[0].bowler.as_ref().unwrap().as_str(), name);
    }
}

#[test]
fn an_accent_after_a_long_stretch_of_ascii_is_read() {
    let file = format!("note,name,marks\n{},Zoë,X", "note,Ana,\n".repeat(30_000));
    let batch = import(WINDOWS_1252.encode(&file).0).unwrap();
    assert_eq!(batch.games[0].bowler.as_ref().unwrap().as_str(), "Zoë");
}

#[test]
fn a_date_is_read_to_its_moment_or_refused() {
    let moment = |date| Some(import(format!("date;marks\n{date};X")).ok()?.games[0].started_at);
    for (date, expected) in [
        ("31.12.68", "2068-12-31T00:00:00Z"),
        ("31.12.69", "1969-12-31T00:00:00Z"),
        ("0001-01-01", "0001-01-01T00:00:00Z"),
        ("2026 Mar 2nd", "2026-03-02T00:00:00Z"),
        ("2026/Mar/2", "2026-03-02T00:00:00Z"),
        ("2026-3-2nd", "2026-03-02T00:00:00Z"),
        ("3rd of 4, 2026", "2026-04-03T00:00:00Z"),
        ("4/3rd/2026", "2026-04-03T00:00:00Z"),
        ("1st August 2026 at 12:30 am", "2026-08-01T00:30:00Z"),
        ("Thu., Sept. 3RD '26", "2026-09-03T00:00:00Z"),
        ("20260314T19:05:07.25-08", "2026-03-15T03:05:07.250Z"),
        ("Sat Mar 14 2026 19:05:00 GMT+0100 (CET)", "2026-03-14T18:05:00Z"),
    ] {
        assert_eq!(moment(date), Some(expected.parse().unwrap()), "{date}");
    }
    for date in ["14/3/6", "14/3/202", "2026314", "260314", "March 2026", "2026-03-14 19:05 EST"] {
        assert_eq!(moment(date), None, "{date}");
    }
}
