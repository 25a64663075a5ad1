//! Several servers on one PostgreSQL, and that database's failures.

use futures_util::future::join_all;
use serde_json::json;
use sqlx::{Connection, Executor, PgConnection};

use crate::{
    leagues::small_league,
    support::{
        Api, Backend, Call, Cluster, Process, game_path, refusal, serve_on, tenpin, wait_for,
    },
    tokens::{desk_on, phone_of},
};

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs TENPIN_TEST_POSTGRES"]
async fn replicas_that_start_together_act_as_one_server() {
    let database = Backend::postgres().await.database;
    let replicas = join_all([(); 2].map(|()| serve_on(database.clone()))).await;
    let create = |api: &Api| {
        api.post("/matches", json!({"bowlers": [{"name": "Ana"}, {"name": "Bo"}]}))
            .idempotency_key("a-key-of-16-chars")
    };
    let path = create(&replicas[0]).await.location();
    create(&replicas[1]).await.ok();
    let streams = join_all(replicas.iter().map(|api| api.watch(&path))).await;

    // Every ball is sent to both.
    let rolls = format!("{path}/rolls");
    let roll = |(number, api): (u32, &Api)| {
        api.post(&rolls, json!({"pins": 1})).idempotency_key(&number.to_string()).into_future()
    };
    for reply in
        join_all((0..40).flat_map(|number| replicas.iter().map(move |api| (number, api))).map(roll))
            .await
    {
        reply.ok();
    }
    for mut stream in streams {
        let state = stream.read_until_version("match", 41).await;
        assert_eq!([&state["bowlers"][0]["total"], &state["bowlers"][1]["total"]], [20, 20]);
    }
}

/// Puts a match of two bowlers and two games on lane 1, and gives its path.
async fn match_on_lane(api: &Api) -> String {
    api.put("/lanes/1", json!({})).await.is(201);
    let new = json!({"bowlers": [{"name": "Ana"}, {"name": "Bo"}], "game_count": 2});
    api.post("/lanes/1/matches", new).await.location()
}

fn lane_ball(api: &Api, pins: u8) -> Call {
    api.post("/lanes/1/rolls", json!({"pins": pins}))
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs TENPIN_TEST_POSTGRES"]
async fn a_replica_never_uses_cached_rows_that_another_has_changed() {
    let database = Backend::postgres().await.database;
    let [one, other] = [serve_on(database.clone()).await, serve_on(database).await];
    let path = match_on_lane(&one).await;
    lane_ball(&one, 10).await.ok();

    // The other replica undoes Ana's strike. Going by its cached rows, the first would give the
    // next ball to Bo and never write Ana's game, so it has to notice the change some other way.
    let state = other.post(&format!("{path}/undo"), json!({})).await.ok();
    lane_ball(&one, 3).await.ok();
    lane_ball(&other, 4).await.ok();
    lane_ball(&one, 5).await.ok();
    let notations = async || {
        let bowlers = other.get(&path).await.ok()["bowlers"].clone();
        [0, 1].map(|index| bowlers[index]["games"][0]["notation"].clone())
    };
    assert_eq!(notations().await, ["34", "5"]);

    // A refusal must not rest on cached rows either. Six pins are too many after Bo's 5, but fit
    // once the other replica has corrected it to a 4.
    let game = game_path(&state, 2, 1);
    other.put(&format!("{game}/frames/1"), json!({"rolls": [4]})).await.ok();
    lane_ball(&one, 6).await.ok();
    assert_eq!(notations().await, ["34", "4/"]);

    other.put("/lanes/1", json!({})).await.ok();
    lane_ball(&one, 1).await.refused(409, "lane_idle");
    one.post(&format!("{game}/rolls"), json!({"pins": 1})).await.ok();
    other.delete(&path).await.is(204);
    one.post(&format!("{game}/rolls"), json!({"pins": 1})).await.refused(404, "not_found");
}

/// Fills the pool by blocking reads on a table lock until all 16 connections are in use.
async fn until_pool_is_full(api: &Api, url: &str) {
    let mut holder = PgConnection::connect(url).await.unwrap();
    holder.execute("BEGIN; LOCK TABLE tenpin_records").await.unwrap();
    let reads = join_all((0..16).map(|_| api.get("/lanes/1").into_future()));
    let release = async {
        let waiting = "SELECT count(*) FROM pg_locks WHERE relation = 'tenpin_records'::regclass AND NOT granted";
        while sqlx::query_scalar::<_, i64>(waiting).fetch_one(&mut holder).await.unwrap() < 16 {
            tokio::time::sleep(std::time::Duration::from_millis(10)).await;
        }
        holder.close().await.unwrap();
    };
    wait_for("a full pool", async { tokio::join!(reads, release) }).await;
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs TENPIN_TEST_POSTGRES"]
async fn a_game_ends_for_a_member_whom_another_replica_has_added() {
    let database = Backend::postgres().await.database;
    let [one, other] = [serve_on(database.clone()).await, serve_on(database).await];
    let league = one.post("/leagues", small_league(json!({}))).await.location();
    let started = one.post(&format!("{league}/weeks/1/start"), json!({})).await.ok();
    let path =
        format!("/matches/{}", started["weeks"][0]["pairings"][0]["match_id"].as_str().unwrap());

    other.post(&format!("{league}/members"), json!({"name": "Ida"})).await.ok();
    other.post(&format!("{path}/bowlers"), json!({"member_number": 10, "replaces": 1})).await.ok();
    for _ in 0..12 {
        one.post(&format!("{path}/rolls"), json!({"pins": 10, "bowler_number": 5})).await.ok();
    }
    assert_eq!(other.get(&format!("{league}/standings")).await.ok()["members"][9]["pinfall"], 300);
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs TENPIN_TEST_POSTGRES"]
async fn a_ball_that_follows_another_is_one_update() {
    let url = Backend::postgres().await.database.unwrap();
    let api = desk_on(Some(url.clone())).await;
    // A cached row is trusted only on connections opened before it was cached, so fill the pool
    // first.
    until_pool_is_full(&api, &url).await;
    let phone = phone_of(&api, "Ana").await;
    let game = api.game(json!({})).await;
    let own_game = phone.game(json!({"bowler": "Ana"})).await;
    let reopened = api.game(json!({"score": 100})).await;
    api.put(&format!("{reopened}/rolls"), json!({"rolls": []})).await.ok();
    // The match has results already, which its balls must not put into the feed again.
    let state = api.get(&match_on_lane(&api).await).await.ok();
    for bowler in [1, 2] {
        api.put(&format!("{}/rolls", game_path(&state, bowler, 1)), json!({"score": 100}))
            .await
            .ok();
    }
    let bowl_everywhere = async || {
        lane_ball(&api, 1).await.ok();
        for (by, game) in [(&api, &game), (&phone, &own_game), (&api, &reopened)] {
            by.post(&format!("{game}/rolls"), json!({"pins": 1})).await.ok();
        }
    };
    bowl_everywhere().await;

    let mut database = PgConnection::connect(&url).await.unwrap();
    let log_writes = "CREATE TABLE writes (verb text);
        CREATE FUNCTION log_write() RETURNS trigger LANGUAGE plpgsql AS
          $$ BEGIN INSERT INTO writes VALUES (left(current_query(), 6)); RETURN NULL; END $$;
        CREATE TRIGGER logged AFTER INSERT OR UPDATE ON tenpin_records EXECUTE FUNCTION log_write();
        CREATE TRIGGER logged AFTER INSERT ON tenpin_new_changes EXECUTE FUNCTION log_write()";
    database.execute(log_writes).await.unwrap();
    for _ in 0..3 {
        bowl_everywhere().await;
    }
    let verbs = sqlx::query_scalar::<_, String>("SELECT verb FROM writes");
    assert_eq!(verbs.fetch_all(&mut database).await.unwrap(), ["UPDATE"; 12]);
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs TENPIN_TEST_POSTGRES"]
async fn watchers_hear_of_commits_whose_replica_dies_before_it_announces_them() {
    let url = Backend::postgres().await.database.unwrap();
    let survivor = serve_on(Some(url.clone())).await;
    let (game, path) = (survivor.game(json!({})).await, match_on_lane(&survivor).await);
    let league = survivor.post("/leagues", small_league(json!({}))).await.location();
    let standings = format!("{league}/standings");
    let mut streams =
        join_all([&game, &path, "/lanes/1", &standings].map(|it| survivor.watch(it))).await;
    join_all(streams.iter_mut().map(|stream| stream.next_block())).await;

    // The doomed replica puts this schema before `pg_catalog` in its search path, so this stalling
    // function replaces the real `pg_notify` and its commits are never announced.
    let mut database = PgConnection::connect(&url).await.unwrap();
    let stall =
        "CREATE FUNCTION pg_notify(text, text) RETURNS void LANGUAGE sql AS 'SELECT pg_sleep(60)'";
    database.execute(stall).await.unwrap();
    // Round 1 tests rows that the survivor has only just begun to watch, and round 2 rows that it
    // already knows.
    for round in 1..=2 {
        let doomed =
            Process::start(&mut tenpin(&["--database", &format!("{url}%2Cpg_catalog")])).await;
        for target in [&game, &path] {
            doomed.api.post(&format!("{target}/rolls"), json!({"pins": 1})).await.ok();
        }
        doomed
            .api
            .patch(&format!("{league}/teams/1"), json!({"name": format!("Round {round}")}))
            .await
            .ok();
        doomed.stop("KILL").await;

        let news = [format!("\"score\":{round},"), format!("Round {round}")];
        for (stream, news) in streams.iter_mut().zip([0, 0, 0, 1].map(|index| &news[index])) {
            let hearing = async { while !stream.next_block().await.unwrap().contains(news) {} };
            wait_for(news, hearing).await;
        }
    }
    let id = game.trim_start_matches('/').replace("games", "game");
    sqlx::query("DELETE FROM tenpin_records WHERE key = $1")
        .bind(id)
        .execute(&mut database)
        .await
        .unwrap();
    let hearing =
        async { while !streams[0].next_block().await.unwrap().contains("event: deleted") {} };
    wait_for("the deletion", hearing).await;
}

async fn assert_down(api: &Api, path: &str) {
    let calls = [api.get("/health"), api.get(path), api.post("/games", json!({}))];
    for reply in join_all(calls.map(IntoFuture::into_future)).await {
        assert_eq!(reply.header("retry-after"), "2");
        reply.refused(503, "unavailable");
    }
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs PostgreSQL's own programs, found by pg_config"]
async fn over_tls_it_outlasts_a_database_that_crashes_or_freezes() {
    let cluster = Cluster::new();
    let url = format!("{}&sslpassword=hunter2", cluster.url());
    let server = Process::start(tenpin(&["--database", &url]).env("RUST_LOG", "info")).await;
    let (api, path) = (&server.api, server.api.game(json!({"rolls": [10]})).await);
    let mut stream = api.watch(&path).await;
    stream.state("game").await;

    // This change sends no notification, which imitates one that was lost in the crash.
    let silent_change =
        r#"UPDATE tenpin_records SET body = replace(body, '"version":1', '"version":2')"#;
    PgConnection::connect(&cluster.url()).await.unwrap().execute(silent_change).await.unwrap();
    assert!(cluster.crash());
    assert_down(api, &path).await;
    cluster.start();
    stream.read_until_version("game", 2).await;
    api.get("/health").await.ok();

    cluster.signal("STOP");
    assert_down(api, &path).await;
    cluster.signal("CONT");
    assert_eq!(
        api.post(&format!("{path}/rolls"), json!({"pins": 7})).await.ok()["notation"],
        "X 7"
    );
    stream.read_until_version("game", 3).await;

    let untrusted =
        refusal(&["--database", cluster.url().split("&sslrootcert").next().unwrap()]).await;
    let wrong_password = refusal(&["--database", &url.replace("hunter2", "hunter23")]).await;
    assert!(
        untrusted.contains("certificate") && wrong_password.contains("password"),
        "{untrusted}{wrong_password}"
    );
    let said = format!("{}{untrusted}{wrong_password}", server.store)
        + str::from_utf8(&server.stop("TERM").await.stderr).unwrap();
    assert!(said.contains("not answering") && !said.contains("hunter2"), "{said}");
}
