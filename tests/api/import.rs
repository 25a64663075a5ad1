//! Importing games from text files in each layout, encoding and date format.

use serde_json::{Value, json};

use crate::support::{Api, serve};

on_every_store!(a_file_sent_twice_adds_nothing, one_bad_row_stores_nothing, a_dry_run_only_counts);

const NOTATION: &str = include_str!("../cases/import/notation-column.csv");
const BALLS: &str = include_str!("../cases/import/ball-columns.csv");
const COUNTS: &str = include_str!("../cases/import/frame-columns-counts.tsv");
const WINDOWS: &[u8] = include_bytes!("../cases/import/frame-columns-windows-1252.csv");
const NO_HEADER: &str = include_str!("../cases/import/no-header.txt");
const GAMES: [&str; 3] = [
    "2026-03-14 Kim Minjun: 9- 9- 9- 9- 9- 9- 9- 9- 9- 9- = 90",
    "2026-03-14 Zoë Müller: X 7/ 9- X G8 8/ G6 X X X81 = 167",
    "2026-03-21 Zoë Müller: X X X 72 8/ F9 X 7/ 9- XX8 = 180",
];
const FRAMES: &str = "1,2,3,4,5,6,7,8,9,10";

/// Imports a file into an empty store, and describes each game.
async fn games(api: &Api, query: &str, file: impl Into<Vec<u8>>) -> Vec<String> {
    api.import(query, file).await.ok();
    let mut games = Vec::new();
    for game in api.get("/games").await.ok()["games"].as_array().unwrap() {
        let text = |field: &str| game[field].as_str().unwrap_or("?");
        let day = &text("started_at")[..10];
        games.push(format!("{day} {}: {} = {}", text("bowler"), text("notation"), game["score"]));
        api.delete(&format!("/games/{}", text("id"))).await.is(204);
    }
    games.sort();
    games
}

#[tokio::test]
async fn every_layout_gives_the_same_games_however_it_was_saved() {
    let api = serve(|_| {}).await;
    assert_eq!(games(&api, "", WINDOWS).await, GAMES);
    let utf16 = |text: &str, order: fn(u16) -> [u8; 2]| {
        text.encode_utf16().flat_map(order).collect::<Vec<_>>()
    };
    for file in [NOTATION, BALLS, COUNTS] {
        let (header, rows) = file.split_once('\n').unwrap();
        let saved = [
            file.into(),
            format!("\u{feff}{}", file.replace('\n', "\r\n")),
            file.replace('\n', "\r"),
            file.replace(',', ";"),
            file.replace(", ", " ").replace(',', "\t"),
            format!(
                "sep=,\nMarks\nLeague, week 3\n\n{}\n\n,,,\n{rows}\n# the end, at last\n",
                header.to_uppercase()
            ),
        ];
        for file in saved {
            assert_eq!(games(&api, "", file.clone()).await, GAMES, "{file}");
        }
        for bytes in
            [utf16(&format!("\u{feff}{file}"), u16::to_le_bytes), utf16(file, u16::to_be_bytes)]
        {
            assert_eq!(games(&api, "", bytes).await, GAMES);
        }
    }
    let undated =
        |games: &[String]| games.iter().map(|game| game[11..].to_owned()).collect::<Vec<_>>();
    assert_eq!(undated(&games(&api, "", NO_HEADER).await), undated(&GAMES.map(Into::into)));
}

#[tokio::test]
async fn names_in_other_code_pages_come_out_right() {
    let api = serve(|_| {}).await;
    for (file, name) in [
        (&include_bytes!("../cases/import/korean-cp949.csv")[..], "김민준"),
        (&include_bytes!("../cases/import/russian-1251.csv")[..], "Алексей"),
    ] {
        assert_eq!(games(&api, "", file).await, [GAMES[0].replace("Kim Minjun", name)]);
    }
}

#[tokio::test]
async fn dates_are_read_in_their_common_spellings() {
    let api = serve(|_| {}).await;
    let file = |date| format!("date;notation\n{date};X");
    for date in [
        "2026/3/14",
        "20260314",
        "14/03/26",
        "3/14/2026 7:05 PM",
        "14.03.2026 19:05",
        "14-Mar-26",
        "Saturday, March 14th, 2026",
        "14 march 2026",
        "2026-03-14 19:05:00",
        "2026-03-15T01:05+09:00",
        "2026年3月14日",
        "2026/3/14(土)",
        "2026년 3월 14일 (토)",
        "2026. 3. 14.",
    ] {
        assert_eq!(games(&api, "", file(date)).await, ["2026-03-14 ?: X = 10"], "{date}");
    }
    assert_eq!(
        games(&api, "dates=dmy&bowler=Bo", file("3/4/2026")).await,
        ["2026-04-03 Bo: X = 10"]
    );
    assert_eq!(games(&api, "", file("3/4/2026;X\n3/14/2026")).await[0], "2026-03-04 ?: X = 10");
}

#[tokio::test]
async fn cells_are_read_in_the_style_of_their_row() {
    let api = serve(|_| {}).await;
    let boxes = BALLS.lines().next().unwrap().trim_start_matches("name,date,centre,score,");
    for (file, ending) in [
        (format!("{FRAMES}\n{}7/2", "10,".repeat(9)), " X 72 = 265"),
        (format!("{FRAMES}\n{}7/2", "X,".repeat(9)), " X 7/2 = 269"),
        (format!("{FRAMES}\n{}7 / 2", "1 / 0,".repeat(9)), " 1- 72 = 18"),
        (format!("{FRAMES}\nX,10,8-1,'7/,=\"9-\""), ": X 1- 81 7/ 9- = 49"),
        (format!("{boxes}\n,X,X,-,10.0,,-,/"), ": X X X G/ = 80"),
        (format!("{boxes}\n{}0", "1,".repeat(20)), " 11 = 20"),
        (format!("{boxes}\n1.0E+01,NA,⑧,１"), ": X (8)1 = 28"),
        ("date,name,marks\n2026-03-14,Ana,X\n,Total,X".into(), "Ana: X = 10"),
        ("marks,score\nX,1.0E+01".into(), ": X = 10"),
        (format!("{FRAMES},200+\n{}XXX,yes", "X,".repeat(9)), " XXX = 300"),
        ("team,name,marks\n# 1,Ana,X".into(), "Ana: X = 10"),
        ("notation\nX, 7/, 9-".into(), "?: X 7/ 9- = 48"),
        ("\"Lee, Al\",X,7/ # at 19:05".into(), "Lee, Al: X 7/ = 30"),
        ("1,0,2,0,3,0,4,0,5,0,6,0,7,0,8,0,9,0,10,0,0".into(), " 9- XG- = 55"),
    ] {
        let games = games(&api, "", file.clone()).await;
        assert!(games.len() == 1 && games[0].ends_with(ending), "{file} gave {games:?}");
    }
}

#[tokio::test]
async fn what_could_be_misread_is_refused_with_its_line_and_cause() {
    let api = serve(|_| {}).await;
    let text = |file: &str| file.as_bytes().to_vec();
    for (file, line, cause) in [
        (text(""), 1, "no games"),
        (text("PK\x03\x04"), 1, "Save the sheet as CSV"),
        (
            [b"\xef\xbb\xbf", NOTATION.as_bytes(), b"2026-03-14,Zo\xeb,X,10"].concat(),
            5,
            "not UTF-8",
        ),
        (text("X X X X X\nAna\0: X X X X X"), 2, "NUL byte"),
        (text("name,date,game\nAna,2026-03-14,X"), 1, "where the balls are"),
        (text("name,name,marks\nA,B,X"), 1, "Two columns"),
        (text(&format!("{FRAMES},11\nX")), 1, "frame 11"),
        (text("name,marks\r\n\r\n\r\nAna,X,7/"), 4, "more cells"),
        (text("marks,note\nX,\"two\nlines\"\nX,\"open\nX,lost"), 4, "quotation mark"),
        (text(&NOTATION.replace("180", "181")), 4, "balls make 180"),
        (text("date,marks\n3/4/2026,X"), 2, "dates=dmy"),
        (text("date,marks\n26-03-14,X"), 2, "dates=dmy"),
        (text("date,marks\n13/4/2026,X\n4/13/2026,X"), 3, "all one way"),
        (text("date,marks\n30/2/2026,X"), 2, "not a date"),
        (text("date,marks\n46095,X"), 2, "day number"),
        (text(&COUNTS.replace("7 / 2", "2-Jul")), 4, "turned into a date"),
        (text(&COUNTS.replace("10 / 8 / 1", "10/8/2001")), 2, "turned into a date"),
        (text(&format!("{FRAMES}\nX,46205")), 2, "turned into a date"),
        (text(&format!("{FRAMES}\nX,#NAME?")), 2, "formula"),
        (text(&format!("{FRAMES}\nX,8,X")), 2, "a ball is missing"),
        (text(&format!("{FRAMES}\nX,,X")), 2, "a ball is missing"),
        (text(&format!("{FRAMES}\n10,72")), 2, "10 may be a strike"),
        (text(&format!("{FRAMES}\n{}7/,7/2", "1 / 2,".repeat(8))), 2, "may be either"),
        (text(&BALLS.replace("167,10,,", "167,10,5,")), 2, "after the frame's end"),
        (text(&BALLS.replace("90,9,0,", "90,,0,")), 3, "is empty"),
        (text("rolls,notation\n[10],9-"), 2, "gives its balls twice"),
        (text("seed,marks\n1.2E+15,X"), 2, "rounded"),
        (text("name,marks\nAna,X\nname,marks,score\nBo,X,10"), 3, "more cells"),
        (text("Ana: X 7/\nname,marks\nBo,X"), 1, "above the header"),
        (text("name,marks\n# week 2,\"the rematch\nBo,X"), 2, "quotation mark"),
        (text("name,marks\n#1 Fan,X,great"), 2, "more cells"),
        (text("marks,name,note,lane\nX,A,\"nice\nX,B\nX,C,6\""), 2, "quotation mark"),
        (text("Ana 7/,X,9-"), 1, "name and colon"),
        (text("O-,X,7/"), 1, "is not a mark"),
        (text("Ana,2026-03-14 19:30,X 7/"), 1, "needs a header row"),
        (text(&format!("{FRAMES}\n{}7/,7 / 2", "X,".repeat(8))), 2, "may be either"),
        (text("date,marks\n26-3-14,X"), 2, "dates=dmy"),
        (text("7o,X,9-"), 1, "is not a mark"),
        (text(&format!("id,marks\n{0},X\n{0},9", uuid::Uuid::max())), 3, "this id too"),
    ] {
        let problem =
            api.import("", file).await.assert_mentions(cause).refused(422, "invalid_import");
        assert_eq!(problem["errors"][0]["line"], line, "{problem}");
    }
}

async fn a_file_sent_twice_adds_nothing(api: Api) {
    let detail = "The row has a total but no balls.";
    let left_out = json!([{"line": 4, "detail": detail, "reason": "row_has_only_total"}]);
    let counts =
        |report: Value| json!([report["imported"], report["duplicates"], report["left_out"]]);
    assert_eq!(counts(api.import("", BALLS).await.ok()), json!([3, 0, left_out]));
    assert_eq!(counts(api.import("", WINDOWS).await.ok()), json!([0, 3, []]));
    api.import("", "Ana: X\nAna: X").await.ok();
    let longer = api.import("", "Ana: X\nAna: X\nAna: X").await.ok();
    assert_eq!([&longer["imported"], &longer["duplicates"]], [1, 2]);
}

async fn one_bad_row_stores_nothing(api: Api) {
    let problem =
        api.import("", format!("X\n{}", "75\n".repeat(150))).await.refused(422, "invalid_import");
    assert_eq!(problem["errors"].as_array().unwrap().len(), 100);
    assert_eq!(api.get("/games").await.ok()["games"], json!([]));
}

async fn a_dry_run_only_counts(api: Api) {
    api.import("rules=current_frame", "X").await.ok();
    let report = api.import("dry_run=true&rules=current_frame", "X\nX X").await.ok();
    assert_eq!([&report["imported"], &report["duplicates"]], [1, 1]);
    let games = &api.get("/games").await.ok()["games"];
    assert!(games[0]["score"] == 30 && games[1].is_null(), "{games}");
}

#[tokio::test]
async fn a_file_past_a_limit_stores_nothing() {
    let api = serve(|config| config.max_games = 2).await;
    api.import("", NOTATION).await.refused(507, "store_full");
    api.import("", "X\n".repeat(200_001)).await.refused(413, "too_large");
    let reply = api
        .raw("POST /games/import HTTP/1.1\r\nhost: localhost\r\ncontent-length: 33554433\r\n\r\n")
        .await;
    assert!(reply.starts_with("HTTP/1.1 413"), "refused without waiting for the body: {reply}");
    assert_eq!(api.get("/games").await.ok()["games"], json!([]));
}
