//! The feed of results misses nothing, in whatever order PostgreSQL's transactions commit.

use std::time::Duration;

use futures_util::future::join_all;
use serde_json::json;
use sqlx::{Connection, Executor, PgConnection};
use tokio::time::sleep;

use crate::support::{Api, Backend, Follower, Process, new_game_path, tenpin, wait_for};

/// Makes the commit of any game of a bowler called Slow wait for a lock that this connection holds. By
/// then, that transaction has written all that it will.
const HOLD_SLOW_COMMITS: &str = r#"
    SELECT pg_advisory_lock(hashtext(current_schema()));
    CREATE FUNCTION wait_for_the_test() RETURNS trigger LANGUAGE plpgsql AS
      $$ BEGIN PERFORM pg_advisory_xact_lock_shared(hashtext(current_schema())); RETURN NULL; END $$;
    CREATE CONSTRAINT TRIGGER slow AFTER INSERT ON tenpin_records INITIALLY DEFERRED
      FOR EACH ROW WHEN (NEW.body LIKE '%"bowler":"Slow"%') EXECUTE FUNCTION wait_for_the_test()"#;
const COUNT_HELD: &str =
    "SELECT count(*) FROM pg_stat_activity WHERE pg_backend_pid() = ANY (pg_blocking_pids(pid))";
const COUNT_SLOW: &str =
    r#"SELECT count(*) FROM tenpin_records WHERE body LIKE '%"bowler":"Slow"%'"#;

async fn until_count(database: &mut PgConnection, query: &'static str, wanted: i64) {
    let polling = async {
        while sqlx::query_scalar::<_, i64>(query).fetch_one(&mut *database).await.unwrap() != wanted
        {
            sleep(Duration::from_millis(10)).await;
        }
    };
    wait_for(query, polling).await;
}

/// Makes changes of every sort, most of them to games that other writers are changing too. It stops
/// early if its replica dies.
async fn write(api: &Api, shared_games: &[String]) {
    for _ in 0..15 {
        let game = &shared_games[rand::random_range(0..shared_games.len())];
        let score = rand::random_range(0..=300);
        let call = match rand::random_range(0..8) {
            0 => api.put(game, json!({"bowler": "Ana", "score": score})),
            1 => api.put(game, json!({"bowler": "Bo", "rolls": vec![10; 11]})),
            2 => api.post(&format!("{game}/rolls"), json!({"pins": score % 11})),
            3 => api.put(&format!("{game}/rolls"), json!({"score": score})),
            4 => api.delete(game),
            5 => api.post("/bowlers/rename", json!({"from": "Bo", "to": "Ana"})),
            6 => api.import("overlap=replace", format!("Date,Name,Score\n2026-03-01,Cy,{score}")),
            _ => api.post("/games/batch", json!({"create": [{"score": score}, {"score": 1}]})),
        };
        if call.attempt().await.is_err() {
            return;
        }
    }
}

/// Runs three writers on each replica, while the follower takes its pages from each in turn.
async fn race(replicas: &[Api], shared_games: &[String], follower: &mut Follower) {
    let writers = replicas.iter().flat_map(|api| [api; 3]).map(|api| write(api, shared_games));
    let following = async {
        for api in replicas.iter().cycle() {
            if let Ok(reply) = api.get(&follower.next_url()).attempt().await {
                follower.take_page(&reply.ok());
            }
        }
    };
    tokio::select! {
        _ = join_all(writers) => {}
        () = following => {}
    }
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs TENPIN_TEST_POSTGRES"]
async fn a_followers_copy_equals_the_store_despite_slow_commits_and_a_killed_replica() {
    let url = Backend::postgres().await.database.unwrap();
    let survivor = Process::start(&mut tenpin(&["--database", &url])).await;
    let doomed = Process::start(&mut tenpin(&["--database", &url])).await;
    let replicas = [survivor.api.clone(), doomed.api.clone()];
    let shared_games = [(); 6].map(|()| new_game_path());
    let mut follower = survivor.api.follow("limit=7").await;
    let mut database = PgConnection::connect(&url).await.unwrap();
    database.execute(HOLD_SLOW_COMMITS).await.unwrap();

    // These two write first and commit last. One of them does so after its replica has died.
    for api in &replicas {
        tokio::spawn(api.post("/games", json!({"bowler": "Slow", "score": 300})).attempt());
    }
    until_count(&mut database, COUNT_HELD, 2).await;
    race(&replicas, &shared_games, &mut follower).await;
    let kill_among_writes = async {
        doomed.api.game(json!({"score": 150})).await;
        doomed.stop("KILL").await;
    };
    tokio::join!(race(&replicas, &shared_games, &mut follower), kill_among_writes);
    let count_slow = |follower: &Follower| {
        follower.copy.values().filter(|game| game["bowler"] == "Slow").count()
    };
    follower.catch_up().await;
    assert!(!follower.copy.is_empty() && count_slow(&follower) == 0, "it is past the slow commits");

    database.execute("SELECT pg_advisory_unlock_all()").await.unwrap();
    race(&replicas[..1], &shared_games, &mut follower).await;
    until_count(&mut database, COUNT_SLOW, 2).await;
    follower.assert_in_step("the race").await;
    assert_eq!(count_slow(&follower), 2);
}
