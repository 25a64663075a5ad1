//! Files of totals and series, and files that only look like games.

use serde_json::{Value, json};

use crate::support::{column, sample, serve};

fn lines(notes: &Value) -> Vec<u64> {
    notes.as_array().unwrap().iter().map(|note| note["line"].as_u64().unwrap()).collect()
}

fn meanings(reply: &Value) -> String {
    let columns = reply["columns"].as_array().unwrap().iter();
    Vec::from_iter(columns.map(|column| column["meaning"].as_str().unwrap())).join(" ")
}

#[tokio::test]
async fn the_samples_give_their_games() {
    let api = serve(|_| {}).await;
    let named = "column=Datum:date&column=spieler:bowler&column=Ergebnis:score";
    for (name, query, games, left_out, ignored) in [
        (
            "totals.csv",
            "",
            "03-14 Ana #1 104, 03-14 Ana #2 131, 03-14 Ana #3 150",
            &[][..],
            &["Lanes", "Strikes"][..],
        ),
        (
            "series.csv",
            "",
            "03-14 Ana #1 141, 03-14 Ana #2 138, 03-14 Ana #3 160, 03-21 Ana #1 122",
            &[4],
            &["Week", "HCP"],
        ),
        (
            "name-and-total.txt",
            "",
            "undated Ana #1 133, undated Bo #1 115, undated Cy #1 90",
            &[],
            &[],
        ),
        ("german-headers.csv", "", "03-14 Ana #1 90", &[], &[]),
        ("german-headers.csv", named, "03-14 Ana #1 90", &[], &[]),
        ("summary-row.csv", "", "10-30 Ana #1 90", &[2], &["Event", "Marks", "Rolls"]),
        ("unknown-score.csv", "", "undated Ana #1 90, undated Bo #1 90", &[], &[]),
        ("refuse-marks-count.csv", "column=Marks:ignore", "03-14 Ana #1 150", &[], &["Marks"]),
        (
            "ball-columns.csv",
            "totals=true",
            "03-14 Kim Minjun #1 90, 03-14 Zoë Müller #1 167, 03-21 Kim Minjun #1 113, 03-21 Zoë Müller #1 180",
            &[],
            &["centre"],
        ),
    ] {
        let (report, found) = api.try_import(query, sample(name)).await;
        assert_eq!(found.join(", "), games, "{name}");
        assert_eq!(lines(&report["left_out"]), left_out, "{name}");
        assert_eq!(
            json!([report["ignored_columns"], report["unfinished"]]),
            json!([ignored, 0]),
            "{name}"
        );
    }
}

#[tokio::test]
async fn only_the_columns_of_scratch_games_are_games() {
    let api = serve(|_| {}).await;
    for (file, query, scores, columns) in [
        ("G1,G2,G3\n150,160,170", "", "150 160 170", "game game game"),
        ("1st game;Game Two;Total\n150;160,0;310", "", "150 160", "game game series"),
        (
            "game_1,game_2,hcp_game_1,series,scratch_series\n150,160,170,350,310",
            "",
            "150 160",
            "game game ignore ignore series",
        ),
        (
            "Game 1,Game 2,Game 1.1,Hdcp,Total\n150,160,170,40,350",
            "",
            "150 160",
            "game game ignore ignore ignore",
        ),
        (
            "Game 1,Game 1 Scratch,Game 2,Game 2 Scratch\n170,150,180,160",
            "",
            "150 160",
            "ignore game ignore game",
        ),
        (
            "G1,G2,G3,G4,Series\n250,250,250,284,\"1,034\"",
            "",
            "250 250 250 284",
            "game game game game series",
        ),
        ("G1,G2,G3,G4,Marks\nNA,150,-,absent,5", "", "150", "game game game game ignore"),
        ("Score,Scratch,Handicap Score\n170,150,170", "", "150", "ignore score ignore"),
        (
            "Game,Game Score,Total,Seed,Series\n1,1.5E+02,450,3,1",
            "",
            "150",
            "other score ignore ignore ignore",
        ),
        (
            "Bowler,Ana,Total,310\nGame,Score\n#,(pins)\n1,0\n2,300\nHigh game,300",
            "",
            "0 300",
            "other score",
        ),
        ("Score,Score %\n150,50", "column=Score%20%25:ignore", "150", "score ignore"),
        (
            "Spiel 1;Spiel 2;Total\n150;160;310",
            "column=Spiel 1:score&column=Spiel 2:score",
            "150 160",
            "game game ignore",
        ),
        ("Würfe\nX 7/", "column=Würfe:notation", "30", "notation"),
        ("Pins,Handicap,Total\n150,20,170", "", "150", "score ignore ignore"),
        ("Game 1,Hdcp,Final score\n150,20,170", "", "150", "game ignore ignore"),
        (
            "Bowler,Game,Score\nAna,1,120\nAna,Total,120\nAna,Average,120",
            "",
            "120",
            "bowler other score",
        ),
        (
            "Bowler,Score\nMax,120\nHigh game,120\nTeam,120\nTeam Total Pins,120",
            "",
            "120",
            "bowler score",
        ),
        ("Ana;133,0\nBo: 115\nCy: -\nDi: absent\nHigh game: 133", "", "133 115", ""),
        ("Ana,G1,X\nAna,X,G8", "", "11 26", ""),
        ("Ana,150.0\nAna;9\nTotal: 159", "", "150 9", ""),
    ] {
        let (report, games) = api.try_import(query, file).await;
        let found = Vec::from_iter(games.iter().map(|game| game.rsplit(' ').next().unwrap()));
        assert_eq!((&*found.join(" "), &*meanings(&report)), (scores, columns), "{file}");
    }
}

#[tokio::test]
async fn rows_that_may_be_no_games_are_left_out_with_the_reason() {
    let api = serve(|_| {}).await;
    let file = "League date,Who,Gm1,Gm2\n2026-03-14,Max,150,0\n2026-03-14,Average Joe,NA,90\n\
                2026-03-14,Team total,150,90\nAverage,,75.5,45\n,,150,90\n2026-03-21,,1,2\n2026-03-21,Max,,";
    let (report, games) = api.try_import("", file).await;
    assert_eq!(games, ["03-14 Average Joe #1 90", "03-14 Max #1 150"]);
    let reasons = ["not bowled", "summary", "summary", "no date", "no bowler", "no score"];
    assert_eq!(lines(&report["left_out"]), [2, 4, 5, 6, 7, 8]);
    for (note, reason) in report["left_out"].as_array().unwrap().iter().zip(reasons) {
        assert!(note["detail"].as_str().unwrap().contains(reason), "{note}");
    }

    let mixed = "Ana: XXXXXXXXXXXX\nBo: 133\nCy: 90";
    let (report, games) = api.try_import("", mixed).await;
    assert_eq!((games.len(), lines(&report["left_out"])), (1, vec![2, 3]));
    assert_eq!(
        api.try_import("totals=true", mixed).await.1[1..],
        ["undated Bo #1 133", "undated Cy #1 90"]
    );
}

#[tokio::test]
async fn a_summary_row_is_left_out_whichever_column_has_its_label() {
    let api = serve(|_| {}).await;
    let (report, games) = api.try_import("", sample("average-row.csv")).await;
    assert_eq!((games.len(), lines(&report["left_out"])), (4, vec![4]));
    for file in [
        "Week,Bowler,G1\n1,Ana,140\nAverage so far,Ana,140",
        "Date,Bowler,G1\n2026-03-14,Ana,140\nAverage to date,Ana,140",
        "Event,Gm1,Note\nAverage Joes Open,140,an average night\nAverage this autumn:,140,",
        "Event,Gm1\nOpen,140\nAverage per game,140",
    ] {
        let (report, games) = api.try_import("", file).await;
        assert_eq!((games.len(), lines(&report["left_out"])), (1, vec![3]), "{file}");
    }
}

#[tokio::test]
async fn a_surname_that_is_a_summary_word_keeps_its_games() {
    let api = serve(|_| {}).await;
    let rows = "Kim Sum,150\nSok Mean,160\nAna,170\nAna Mean,170\nAna's sum,170\nTeam Sum,300";
    for file in [format!("Bowler,Score\n{rows}"), format!("# Tuesday\n{rows}")] {
        let (report, games) = api.try_import("", file).await;
        assert_eq!(
            games,
            ["undated Ana #1 170", "undated Kim Sum #1 150", "undated Sok Mean #1 160"]
        );
        assert_eq!(lines(&report["left_out"]), [5, 6, 7]);
    }
}

#[tokio::test]
async fn a_repeated_heading_is_refused_even_when_the_client_names_it() {
    let api = serve(|_| {}).await;
    for (query, file, heading) in [
        ("", sample("repeated-header.csv"), "\"1G\""),
        ("column=1G:score&column=2G:score", sample("repeated-header.csv"), "\"1G\""),
        ("column=Wurf:notation", "Wurf,Wurf\nX,".into(), "\"Wurf\""),
        ("column=Ball:tag", "Score,Ball,Ball\n150,Red,Blue".into(), "\"Ball\""),
    ] {
        api.import(query, file).await.assert_mentions(heading).refused(422, "invalid_import");
    }
    let (_, games) = api.try_import("column=Total:ignore", "G1,Total,Total\n150,1,2").await;
    assert_eq!(games, ["undated ? #1 150"]);
}

#[tokio::test]
async fn a_series_below_the_sum_of_its_games_may_be_a_blind() {
    let api = serve(|_| {}).await;
    for file in [sample("blind-row.csv"), "G1,G2,Series\n135,150,150".into()] {
        let reply = api.import("", file).await.assert_mentions("may be a blind");
        assert!(!reply.refused(422, "invalid_import").to_string().contains(":ignore"));
    }
    let (report, games) = api.try_import("skip_invalid=true", sample("blind-row.csv")).await;
    assert_eq!(games, ["01-13 ? #1 140", "01-13 ? #2 150"]);
    assert_eq!(lines(&report["left_out"]), [3]);
}

#[tokio::test]
async fn skip_invalid_takes_the_good_rows_and_lists_the_others() {
    let api = serve(|_| {}).await;
    let file = "Bowler,G1,G2\nAna,150,160\nBo,150,301\nTotal,1,2\nCy,1,2,3\nDi,170,";
    let report = api.import("skip_invalid=true", file).await.ok();
    assert_eq!((&report["imported"], lines(&report["left_out"])), (&json!(3), vec![3, 4, 5]));
    let mended = api.import("skip_invalid=true", file.replace("301", "201")).await.ok();
    assert_eq!([&mended["imported"], &mended["duplicates"]], [2, 3]);

    let many = format!("Score\n{}99", "301\n".repeat(150));
    let report = api.import("skip_invalid=true", many).await.ok();
    assert_eq!([&report["imported"], &report["left_out_count"]], [1, 150]);

    // These faults are not those of one row.
    for (file, cause) in [
        ("Score,Note\n150,\n160,\"open\n170,lost", "quotation mark"),
        ("Score,Score\n150,160", "Two columns"),
        ("Date,Score\n3/4/2026,150", "dates=dmy"),
        ("Giorno;Punti\n14.03.2026;150", "column=HEADER:MEANING"),
    ] {
        let reply = api.import("skip_invalid=true", file).await;
        reply.assert_mentions(cause).refused(422, "invalid_import");
    }
}

#[tokio::test]
async fn a_column_of_game_numbers_puts_a_night_in_order() {
    let api = serve(|_| {}).await;
    for (query, rows, scores) in [
        ("", "3,130 2,120 1,110", "110 120 130"),
        ("", "2,120 3,130 1,110", "110 120 130"),
        ("", "G41,120 G40,110", "110 120"),
        ("", "1,110 2,120 1,130 2,140", "110 120 130 140"),
        ("", "2,140 1,130 2,120 1,110", "110 120 130 140"),
        ("", "2,120 ,130 1,110", "120 130 110"),
        ("column=Game:ignore", "2,120 1,110", "120 110"),
    ] {
        let file = format!("Date,Game,Score {rows}").replace(' ', "\n2026-03-14,");
        let (_, games) = api.try_import(query, file).await;
        let numbered = (1..).zip(scores.split(' '));
        let expected = numbered.map(|(number, score)| format!("03-14 ? #{number} {score}"));
        assert_eq!(games, Vec::from_iter(expected), "{rows}");
    }
}

#[tokio::test]
async fn each_week_of_a_file_with_no_dates_is_a_series() {
    let api = serve(|_| {}).await;
    for file in [
        "Week,Game 1,Game 2,Game 3\n1,101,102,103\n2,201,202,203\n3,151,152,153",
        "Week,Game 1,Game 2,Game 3\n3,151,152,153\n2,201,202,203\n1,101,102,103",
        "Game 1,Game 2,Game 3\n101,102,103\n201,202,203\n151,152,153",
        "Week,Score\n1,101\n1,102\n1,103\n2,201\n2,202\n2,203\n3,151\n3,152\n3,153",
        "Game,Score\n3,153\n2,152\n1,151\n3,203\n2,202\n1,201\n3,103\n2,102\n1,101",
    ] {
        api.import("bowler=Ana", file).await.ok();
        let games = json!(api.games().await);
        assert_eq!(column(&games, "score"), json!([153, 152, 151, 203, 202, 201, 103, 102, 101]));
        assert_eq!(column(&games, "game_number"), json!([3, 2, 1, 3, 2, 1, 3, 2, 1]), "{file}");
        assert_eq!(api.get("/stats?bowler=Ana").await.ok()["high_series"], 606, "{file}");
        assert_eq!(api.undo_import("bowler=Ana", file).await.ok()["removed"], 9);
    }
}

#[tokio::test]
async fn a_file_that_is_not_understood_gets_one_message() {
    let api = serve(|_| {}).await;
    let text = |file: &str| file.as_bytes().to_vec();
    for (file, line, cause) in [
        (sample("refuse-row-a-frame.csv"), 1, "a row is a frame"),
        (sample("refuse-marks-count.csv"), 2, "its balls make 5"),
        (sample("refuse-date-line.txt"), 1, "is a date"),
        (sample("refuse-missing-comma.txt"), 1, "At \"01\""),
        (sample("refuse-json.json"), 1, "This is JSON. Send CSV"),
        (text(&format!("[{}{{}}]", "{\"a\": 1},".repeat(10_000))), 1, "This is JSON"),
        (text("<html><table>"), 1, "a web page"),
        (text(&"Dear bowlers, the dues are 15 a night.\n".repeat(150)), 1, "header"),
        (text(&"Ana 133 150 170\n".repeat(150)), 1, "needs a header row"),
        (
            text(&format!("Liga\nDatum;Punkte\n{}", "14.03.2026;150\n".repeat(150))),
            2,
            "column=HEADER:MEANING",
        ),
        (text("Date,Frame,Score\n2026-03-14,1,20\n2026-03-14,2,39"), 1, "a row is a frame"),
        (text("Bowler,1,2,3,Total\nAna,90,90,90,270"), 1, "not all ten frames"),
        (text("Game 1,Game 2,Game 1,Game 2\n150,160,170,180"), 1, "Two columns"),
        (text("Game 1,Game 2,Series\n150,160,311"), 2, "its games make 310"),
        (text("Game 1,Game 2\n150,b160"), 2, "Game 2's total \"b160\""),
        (text("Game,Handicap,Total\n150,20,170"), 1, "column=HEADER:MEANING"),
        (text("Bowler,Notation\nAna,133"), 2, "looks like a game's total"),
        (text("2026-03-14: 133"), 1, "is a date, and not a name"),
        (text("Bowler,Score\nAna,301"), 2, "from 0 to 300"),
        (text("Bowler,Score\nAna,150.5"), 2, "whole number"),
        (text("Ana: 133\nBo: 1330"), 2, "from 0 to 300"),
    ] {
        let problem =
            api.import("", file).await.assert_mentions(cause).refused(422, "invalid_import");
        assert_eq!(lines(&problem["errors"]), [line], "{problem}");
    }
    assert!(api.games().await.is_empty());
}

#[tokio::test]
async fn a_refusal_has_what_a_person_needs_to_explain_the_file() {
    let api = serve(|_| {}).await;
    let file = "Giorno;Giocatore;Punkte\n03.04.2026;Ana;150";
    let refusal = async |query| api.import(query, file).await.refused(422, "invalid_import");
    let problem = refusal("").await;
    assert_eq!(problem["columns"][2], json!({"header": "Punkte", "meaning": "ignore"}));
    assert_eq!(problem["sheets"], json!([]));
    assert_eq!(meanings(&refusal("column=Giorno:date").await), "date ignore ignore");
    assert_eq!(refusal("column=Pins:score").await["field"], "column");
    let problem = refusal("column=Giorno:date&column=Punkte:score").await;
    assert_eq!((&problem["field"], &*meanings(&problem)), (&json!("dates"), "date ignore score"));

    let (report, games) =
        api.try_import("column=Giorno:date&column=Punkte:score&dates=dmy", file).await;
    assert_eq!(json!([report["date_order"], games]), json!(["dmy", ["04-03 ? #1 150"]]));
    api.import("column=Punkte:total", file).await.invalid("column");
    api.import("column=Punkte", file).await.invalid("column");
}

#[tokio::test]
async fn a_file_whose_names_the_first_release_garbled_adds_no_duplicates() {
    let (api, file) = (serve(|_| {}).await, sample("russian-1251.csv"));
    // Release 0.1.0 read this file as Windows-1252, which garbled its names.
    assert_eq!(api.import("encoding=windows-1252", file.clone()).await.ok()["imported"], 1);
    for query in ["", "encoding=windows-1251"] {
        let report = api.import(query, file.clone()).await.ok();
        assert_eq!([&report["imported"], &report["duplicates"]], [0, 1]);
    }
}
