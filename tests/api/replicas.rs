//! Several servers on one PostgreSQL, and that database's failures.

use futures_util::future::join_all;
use serde_json::json;
use sqlx::{Connection, Executor, PgConnection};

use crate::support::{Api, Backend, Cluster, Process, refusal, serve_on, tenpin};

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs TENPIN_TEST_POSTGRES"]
async fn replicas_that_start_together_act_as_one_server() {
    let database = Backend::postgres().await.database;
    let replicas = join_all([(); 2].map(|()| serve_on(database.clone()))).await;
    let create = |api: &Api| {
        api.post("/matches", json!({"bowlers": [{"name": "Ana"}, {"name": "Bo"}]}))
            .key("a-key-of-16-chars")
    };
    let path = create(&replicas[0]).await.location();
    create(&replicas[1]).await.ok();
    let streams = join_all(replicas.iter().map(|api| api.watch(&path))).await;

    // Every ball is sent to both.
    let rolls = format!("{path}/rolls");
    let roll = |(number, api): (u32, &Api)| {
        api.post(&rolls, json!({"pins": 1})).key(&number.to_string()).into_future()
    };
    for reply in
        join_all((0..40).flat_map(|number| replicas.iter().map(move |api| (number, api))).map(roll))
            .await
    {
        reply.ok();
    }
    for mut stream in streams {
        let state = stream.reach("match", 41).await;
        assert_eq!([&state["bowlers"][0]["total"], &state["bowlers"][1]["total"]], [20, 20]);
    }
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

    // A change that sends no notice stands for one whose notice was lost with the connection.
    let silent_change =
        r#"UPDATE tenpin_records SET body = replace(body, '"version":1', '"version":2')"#;
    PgConnection::connect(&cluster.url()).await.unwrap().execute(silent_change).await.unwrap();
    assert!(cluster.crash());
    assert_down(api, &path).await;
    cluster.start();
    stream.reach("game", 2).await;
    api.get("/health").await.ok();

    cluster.signal("STOP");
    assert_down(api, &path).await;
    cluster.signal("CONT");
    assert_eq!(
        api.post(&format!("{path}/rolls"), json!({"pins": 7})).await.ok()["notation"],
        "X 7"
    );
    stream.reach("game", 3).await;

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
