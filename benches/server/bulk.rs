//! Heavy requests on each store: how long they take, and how long a ball waits meanwhile.

use std::time::Instant;

use futures_util::future::try_join_all;
use serde_json::json;
use tokio::process::Command;

use crate::{
    Result,
    servers::{Server, binary, each_store, new_postgres_schema},
    waits::time_while_bowling,
};

const GAMES: usize = 200_000;
const LARGEST_MATCHES: usize = 500;

/// Imports a hundred bowlers' nights, replaces every game with another score, and undoes that.
async fn replace_and_undo(store: &str, server: &Server) -> Result {
    let nights = |score: usize| {
        let row = |night: usize| {
            let date = chrono::NaiveDate::default() + chrono::Days::new(night as u64 / 100);
            format!("Bowler {},{date}{}\n", night % 100, format!(",{score}").repeat(4))
        };
        format!(
            "Bowler,Date,Game 1,Game 2,Game 3,Game 4\n{}",
            String::from_iter((0..GAMES / 4).map(row))
        )
    };
    server.post("/games/import", nights(150)).await?;
    let replace = server.post("/games/import?overlap=replace", nights(160));
    let report =
        time_while_bowling(&format!("{store}: replacing {GAMES} games"), server, replace).await?;
    let report: serde_json::Value = serde_json::from_str(&report)?;
    let id = report["import_id"]
        .as_str()
        .filter(|_| report["replaced"] == GAMES)
        .ok_or("not all were replaced")?;
    let undo = format!("/games/import/undo?import_id={id}");
    time_while_bowling(&format!("{store}: undoing that"), server, server.post(&undo, "")).await?;
    println!("{store}: at most {:.0} MB resident", server.peak_resident_bytes()? / 1e6);
    Ok(())
}

pub async fn run() -> Result {
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?;
    let file = |name: &str| format!("{}/{name}", folder.path().display());
    let backup = file("backup.jsonl");
    for (store, database) in each_store(&folder).await? {
        let server = Server::on(database.as_deref()).await?;
        let import = server.post("/games/import", "Di: XXXXXXXXXXXX\n".repeat(GAMES / 10));
        time_while_bowling(&format!("{store}: an import of {} games", GAMES / 10), &server, import)
            .await?;
        let rows = "Ana: X 7/ 9- X G8 8/ G6 X X X81\nBo: XXXXXXXXXXXX\n".repeat(GAMES / 2);
        let import = server.post("/games/import", rows);
        time_while_bowling(&format!("{store}: an import of {GAMES} games"), &server, import)
            .await?;
        println!("{store}: at most {:.0} MB resident", server.peak_resident_bytes()? / 1e6);
        let stats = server.get("/stats?bowler=Ana");
        time_while_bowling(&format!("{store}: statistics of {} games", GAMES / 2), &server, stats)
            .await?;
        let bytes =
            time_while_bowling(&format!("{store}: a backup"), &server, server.get("/backup"))
                .await?;
        std::fs::write(&backup, bytes)?;

        let largest = json!({"bowlers": vec![json!({"name": "Cy"}); 24], "game_count": 12});
        for _ in 0..LARGEST_MATCHES {
            server.post("/matches", largest.to_string()).await?;
        }
        let lists = try_join_all([(); 4].map(|()| server.get("/matches?limit=500")));
        time_while_bowling(&format!("{store}: four lists of the largest matches"), &server, lists)
            .await?;
    }
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?;
    for (store, database) in each_store(&folder).await? {
        replace_and_undo(store, &Server::on(database.as_deref()).await?).await?;
    }
    for (store, database) in
        [("SQLite", file("restored.db")), ("PostgreSQL", new_postgres_schema().await?)]
    {
        let started = Instant::now();
        if !Command::new(binary()?)
            .args(["restore", "--database", &database, &backup])
            .status()
            .await?
            .success()
        {
            return Err("the restore failed".into());
        }
        println!("{store}: a restore: {:.1?}", started.elapsed());
    }
    Ok(())
}
