//! A change to a whole season is all or nothing, even if the server is killed in the middle of it.

use std::{path::Path, time::Duration};

use serde_json::{Value, json};

use crate::{
    durability::run_sql,
    support::{Api, Backend, Call, Process, tenpin, wait_for},
};

const TEAMS: usize = 8;
const LINEUP: usize = 4;
const WEEKS: usize = 6;
const GAMES_A_NIGHT: usize = 6;
/// This many games have more index entries than SQLite writes together with the rows.
const GAMES: usize = TEAMS * LINEUP * WEEKS * GAMES_A_NIGHT;
const MATCHES: usize = TEAMS / 2 * WEEKS;

async fn create_league(api: &Api) -> String {
    let teams = Value::from_iter((1..=TEAMS).map(|team| json!({"name": format!("Team {team}")})));
    let league = json!({
        "name": "Long", "first_date": "2026-09-08", "week_count": WEEKS, "lineup_size": LINEUP,
        "game_count": GAMES_A_NIGHT, "teams": teams,
    });
    api.post("/leagues", league).await.location()
}

fn import_season(api: &Api, league: &str) -> Call {
    let mut file = String::from("Week,Team,Bowler,Game 1,Game 2,Game 3,Game 4,Game 5,Game 6\n");
    for week in 1..=WEEKS {
        for member in 0..TEAMS * LINEUP {
            let scores = format!(",{}", 120 + week + member).repeat(GAMES_A_NIGHT);
            file += &format!("{week},Team {},Member {member}{scores}\n", 1 + member / LINEUP);
        }
    }
    api.post(&format!("{league}/import?add_members=true"), json!({})).body(file)
}

/// How many matches the league's results have. This does not depend on the index for lists.
async fn result_count(api: &Api, league: &str) -> usize {
    api.get(&format!("{league}/results")).await.ok()["results"].as_array().unwrap().len()
}

async fn listed_game_count(api: &Api) -> usize {
    api.get("/games/export").await.is(200).text.lines().count() - 1
}

async fn an_import_is_whole_or_absent_after_each_kill(database: &str) {
    let mut server = Process::start(&mut tenpin(&["--database", database])).await;
    let league = create_league(&server.api).await;
    // Each round lets the import run for longer, until one gets as far as its commit.
    for delay in (0..).map(|round| Duration::from_millis(10 << round)) {
        let import = import_season(&server.api, &league).attempt();
        let kill = async {
            tokio::time::sleep(delay).await;
            server.stop("KILL").await
        };
        let (reply, _) = tokio::join!(import, kill);
        server = Process::start(&mut tenpin(&["--database", database])).await;
        // A write waits for any transaction of the killed server that PostgreSQL is still ending.
        server.api.patch(&league, json!({"name": "Long"})).await.ok();
        let found =
            (result_count(&server.api, &league).await, listed_game_count(&server.api).await);
        if found != (0, 0) {
            return assert_eq!(found, (MATCHES, GAMES));
        }
        assert!(reply.is_err(), "an import that was answered is not there");
    }
}

#[tokio::test]
async fn sqlite_keeps_all_of_an_import_or_none_through_sigkill() {
    let backend = Backend::sqlite().await;
    an_import_is_whole_or_absent_after_each_kill(backend.database.as_ref().unwrap()).await;
}

#[tokio::test]
#[ignore = "needs TENPIN_TEST_POSTGRES"]
async fn postgres_keeps_all_of_an_import_or_none_through_sigkill() {
    an_import_is_whole_or_absent_after_each_kill(&Backend::postgres().await.database.unwrap())
        .await;
}

#[tokio::test]
async fn sqlite_rebuilds_an_index_that_a_kill_left_behind_its_rows() {
    let backend = Backend::sqlite().await;
    let database = backend.database.as_deref().unwrap();
    let server = Process::start(&mut tenpin(&["--database", database])).await;
    let api = server.api.clone();
    let league = create_league(&api).await;
    let game = api.game(json!({})).await;
    // This holds the server in the moment after the rows are committed, and before the index has them.
    let block_index = "CREATE TRIGGER blocked BEFORE INSERT ON tenpin_listings \
                       WHEN new.entry LIKE 'game/league/%' BEGIN SELECT RAISE(ABORT, 'blocked'); END";
    run_sql(Path::new(database), block_index.into()).await;
    let kill_after_commit = async {
        while result_count(&api, &league).await == 0 {
            tokio::time::sleep(Duration::from_millis(20)).await;
        }
        api.post(&format!("{game}/rolls"), json!({"pins": 4})).await.ok();
        server.stop("KILL").await
    };
    let importing = import_season(&api, &league).attempt();
    let (reply, _) =
        wait_for("the commit", async { tokio::join!(importing, kill_after_commit) }).await;
    assert!(reply.is_err(), "the import was answered before its games could be listed");

    run_sql(Path::new(database), "DROP TRIGGER blocked".into()).await;
    let server = Process::start(&mut tenpin(&["--database", database])).await;
    assert_eq!(result_count(&server.api, &league).await, MATCHES);
    assert_eq!(listed_game_count(&server.api).await, GAMES + 1);
}
