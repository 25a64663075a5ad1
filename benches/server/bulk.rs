//! Heavy requests on each store: how long they take, and how long a ball waits meanwhile.

use std::{
    cell::Cell,
    time::{Duration, Instant},
};

use futures_util::future::try_join_all;
use serde_json::json;
use tokio::process::Command;

use crate::{
    Result,
    servers::{BINARY, Server, each_store, new_postgres_schema},
};

const GAMES: usize = 200_000;
const LARGEST_MATCHES: usize = 500;

pub async fn run() -> Result {
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?;
    let file = |name: &str| format!("{}/{name}", folder.path().display());
    let backup = file("backup.jsonl");
    for (store, database) in each_store(&folder).await? {
        let server = Server::on(database.as_deref()).await?;
        let rows = "Ana: X 7/ 9- X G8 8/ G6 X X X81\nBo: XXXXXXXXXXXX\n".repeat(GAMES / 2);
        let import = server.post("/games/import", rows);
        time_while_bowling(&format!("{store}: an import of {GAMES} games"), &server, import)
            .await?;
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
    for (store, database) in
        [("SQLite", file("restored.db")), ("PostgreSQL", new_postgres_schema().await?)]
    {
        let started = Instant::now();
        if !Command::new(BINARY)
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

/// Times `work`, while another client posts a ball and takes it back over and over.
async fn time_while_bowling<T>(
    what: &str,
    server: &Server,
    work: impl Future<Output = Result<T>>,
) -> Result<T> {
    let (game, is_done) = (server.create("/games", json!({})).await?, Cell::new(false));
    let timed = async {
        let (started, output) = (Instant::now(), work.await?);
        is_done.set(true);
        Result::Ok((started.elapsed(), output))
    };
    let bowl = async {
        let (mut longest, mut refused) = (Duration::ZERO, 0);
        for (route, body) in [("rolls", r#"{"pins": 4}"#), ("undo", "")].into_iter().cycle() {
            let started = Instant::now();
            while server.post(&format!("{game}/{route}"), body).await.is_err() {
                refused += 1;
                if refused > 100 {
                    return Err("balls keep being refused".into());
                }
            }
            longest = longest.max(started.elapsed());
            if is_done.get() {
                break;
            }
            tokio::time::sleep(Duration::from_millis(5)).await;
        }
        Ok((longest, refused))
    };
    let ((took, output), (longest, refused)) = tokio::try_join!(timed, bowl)?;
    println!(
        "{what}: {took:.1?}; the longest wait for a ball: {longest:.1?}, with {refused} refused"
    );
    Ok(output)
}
