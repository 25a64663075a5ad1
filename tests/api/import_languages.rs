//! Importing games from files in other languages and code pages.

use serde_json::json;

use crate::support::{column, sample, serve};

#[tokio::test]
async fn the_japanese_and_korean_samples_give_their_games() {
    let api = serve(|_| {}).await;
    assert_eq!(
        api.try_import("", sample("japanese-headers.csv")).await.1,
        ["undated 佐藤 太郎 #1 180", "undated 山田 花子 #1 200", "undated 山田 花子 #2 210"]
    );
    let (report, games) = api.try_import("", sample("korean-club.csv")).await;
    assert_eq!(
        games.join(", ").replace("undated ", ""),
        "김 민 준 #1 187, 김 민 준 #2 214, 김 민 준 #3 181, 이 서 연 #1 165, 이 서 연 #2 150, 이 서 연 #3 171"
    );
    assert_eq!(report["ignored_columns"], json!(["합 계", "에 버", "핸디"]));
}

#[tokio::test]
async fn headings_summaries_and_absences_are_known_in_each_language() {
    let api = serve(|_| {}).await;
    for (header, absent, summary, handicap) in [
        ("날짜,성명,1게임,2게임,총점", "불참", "평 균", "핸디캡"),
        ("일자,선수명,게임 1,제2게임,합계", "결석", "팀합계", "핸디"),
        ("日付,名前,第1ゲーム,2ゲーム目,合計", "欠席", "チーム平均", "ハンデ"),
        ("日付,選手名,１Ｇ,２Ｇ目,ﾄｰﾀﾙ", "－", "アベレージ", "ＨＤＣＰ"),
        ("Datum,Spieler,Spiel 1,2. Spiel,Gesamt", "fehlt", "Mannschaftsschnitt", "Vorgabe"),
        ("Fecha,Jugador,Juego 1,2ª partida,Total", "Ausente", "Promedio por juego", "Hándicap"),
    ] {
        let rows = |series| {
            format!(
                "2026-03-14,Ana,150,160,{series}\n2026-03-14,Bo,{absent},140,140\n\
                 2026-03-14,{summary},150,150,300"
            )
        };
        // A total is checked against the games, unless it may include a handicap.
        for file in
            [format!("{header}\n{}", rows(310)), format!("{header},{handicap}\n{}", rows(350))]
        {
            let (report, games) = api.try_import("", file).await;
            assert_eq!(games, ["03-14 Ana #1 150", "03-14 Ana #2 160", "03-14 Bo #1 140"]);
            assert_eq!(column(&report["left_out"], "line"), json!([4]), "{header}");
        }
        let wrong = api.import("", format!("{header}\n{}", rows(350))).await;
        wrong.assert_mentions("its games make 310").refused(422, "invalid_import");
    }
}

#[tokio::test]
async fn a_file_that_was_imported_by_its_english_headings_is_read_as_it_was() {
    let api = serve(|_| {}).await;
    for file in [
        "Spieler,Full name,Datum,League date,Ergebnis,Pins\n7,Ana,1,2026-03-14,2,30",
        "Name,Date,Marks,Hdcp,Gesamt\nAna,2026-03-14,X 7/,20,50",
    ] {
        assert_eq!(api.try_import("", file).await.1, ["03-14 Ana #1 30"], "{file}");
    }
}

#[tokio::test]
async fn games_that_a_release_stored_without_their_bowler_and_date_are_found_again() {
    let api = serve(|_| {}).await;
    let file = sample("german-headers.csv");
    // Releases 0.1.0 and 0.2.0 ignored these columns, and gave the game this id.
    api.import("column=Datum:ignore&column=Spieler:ignore", file.clone()).await.ok();
    assert_eq!(api.games().await[0]["id"], "7c4986ef-e567-5763-b1ae-98adb69c95be");
    let report = api.import("", file.clone()).await.ok();
    assert_eq!([&report["imported"], &report["duplicates"]], [0, 1]);
    assert_eq!(api.undo_import("", file).await.ok()["removed"], 1);

    // No release could import this file, so the stored 200 is not its game.
    api.import("", "Score\n200").await.ok();
    assert_eq!(api.import("", sample("japanese-headers.csv")).await.ok()["imported"], 3);
}

#[tokio::test]
async fn chinese_and_turkish_names_come_out_whole() {
    let api = serve(|_| {}).await;
    for (file, encoding, names) in [
        ("gbk-names.csv", "GBK", "王芳,李娜,张敏,刘洋,陈静,杨磊,黄勇,赵军,周杰,吴霞,郑伟"),
        (
            "turkish-1254.csv",
            "windows-1254",
            "Şükrü Yılmaz,Ayşe Kaya,Mehmet Öztürk,Çağla Aydın,İbrahim Doğan,Gülşen Şahin,Barış Çelik,Ali Yıldız",
        ),
    ] {
        let (report, _) = api.try_import("", sample(file)).await;
        assert_eq!(column(&report["bowlers"], "name"), json!(Vec::from_iter(names.split(','))));
        assert_eq!(report["encoding"], encoding);
    }
}

#[tokio::test]
async fn a_refusal_names_an_unusual_encoding_in_case_the_guess_was_wrong() {
    let api = serve(|_| {}).await;
    let file = [sample("russian-1251.csv"), b"Bo;14.03.2026;75".into()].concat();
    let reply = api.import("", file).await;
    reply.assert_mentions("read as windows-1251").refused(422, "invalid_import");
}
