//! A database that is locked, unresponsive, read-only or damaged must fail only the requests that
//! run into the fault.

use std::time::Duration;

use futures_util::future::join_all;
use serde_json::json;
use sqlx::{
    AssertSqlSafe, Connection, Executor, PgConnection, SqliteConnection,
    sqlite::SqliteConnectOptions,
};
use tokio::time::sleep;

use crate::support::{Api, Backend, Call, Process, Relay, tenpin, wait_for};

/// The size of a replica's connection pool. It has one more connection that listens for changes.
const POOL_SIZE: i64 = 16;

async fn start(database: &str) -> Process {
    Process::start(&mut tenpin(&["--database", database])).await
}

fn ball(api: &Api, game: &str) -> Call {
    api.post(&format!("{game}/rolls"), json!({"pins": 1}))
}

async fn poll_until(what: &str, mut condition: impl AsyncFnMut() -> bool) {
    let polling = async {
        while !condition().await {
            sleep(Duration::from_millis(20)).await;
        }
    };
    wait_for(what, polling).await
}

async fn until_healthy(api: &Api) {
    poll_until("/health to pass", async || api.get("/health").await.status == 200).await
}

/// Asks for a game from more clients at once than the pool has connections, and gives the statuses.
async fn read_concurrently(api: &Api, game: &str) -> Vec<u16> {
    join_all((0..2 * POOL_SIZE).map(async |_| api.get(game).await.status)).await
}

/// A PostgreSQL role and schema that belong to one test, so that changing them affects no other
/// test.
struct IsolatedRole {
    /// The name of both the role and the schema.
    name: String,
    admin: PgConnection,
    admin_url: String,
    url: String,
}

impl IsolatedRole {
    async fn new(rights_on_schema: &str) -> Self {
        let admin_url = Backend::postgres().await.database.unwrap();
        let mut admin = PgConnection::connect(&admin_url).await.unwrap();
        let schema = sqlx::query_scalar("SELECT current_schema()::text");
        let name: String = schema.fetch_one(&mut admin).await.unwrap();
        let url = format!("{admin_url}&user={name}&password={name}");
        let setup = format!(
            "CREATE ROLE {name} LOGIN PASSWORD '{name}';
             GRANT {rights_on_schema} ON SCHEMA {name} TO {name}"
        );
        admin.execute(AssertSqlSafe(setup)).await.unwrap();
        Self { name, admin, admin_url, url }
    }

    /// Runs statements in which `{name}` stands for the role or the schema.
    async fn run(&mut self, sql: &str) {
        self.admin.execute(AssertSqlSafe(sql.replace("{name}", &self.name))).await.unwrap();
    }

    /// The lock lasts until its connection is closed.
    async fn lock_table(&self) -> PgConnection {
        let mut holder = PgConnection::connect(&self.admin_url).await.unwrap();
        wait_for("the lock", holder.execute("BEGIN; LOCK TABLE tenpin_records")).await.unwrap();
        holder
    }

    async fn connections_where(&mut self, condition: &str) -> i64 {
        let count =
            format!("SELECT count(*) FROM pg_stat_activity WHERE usename = $1 AND {condition}");
        let count = sqlx::query_scalar(AssertSqlSafe(count)).bind(&self.name);
        count.fetch_one(&mut self.admin).await.unwrap()
    }
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs TENPIN_TEST_POSTGRES"]
async fn queries_that_time_out_on_a_locked_table_stay_within_17_connections() {
    let mut role = IsolatedRole::new("ALL").await;
    let server = start(&role.url).await;
    let (api, game) = (&server.api, server.api.game(json!({})).await);

    let lock = role.lock_table().await;
    for _ in 0..3 {
        let (reads, write) = tokio::join!(
            read_concurrently(api, &game),
            ball(api, &game).idempotency_key("first").into_future()
        );
        assert!(reads.iter().all(|&status| status == 503), "{reads:?}");
        write.refused(503, "unavailable");
        let waiting = role.connections_where("wait_event_type = 'Lock'").await;
        assert!(waiting <= POOL_SIZE, "{waiting} connections wait for the lock");
    }
    // PostgreSQL still lists a closed connection for a moment.
    poll_until("17 connections at most", async || {
        role.connections_where("TRUE").await <= POOL_SIZE + 1
    })
    .await;

    lock.close().await.unwrap();
    until_healthy(api).await;
    assert_eq!(ball(api, &game).idempotency_key("first").await.ok()["score"], 1);
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs TENPIN_TEST_POSTGRES"]
async fn clients_that_hang_up_on_silent_connections_leave_nothing_stuck() {
    let mut role = IsolatedRole::new("ALL").await;
    let relay = Relay::to(&role.url).await;
    let server = start(&relay.url).await;
    let (api, game) = (&server.api, server.api.game(json!({})).await);

    // The lock holds every connection in the middle of a query, and then the relay stops
    // forwarding.
    let lock = role.lock_table().await;
    let clients = async {
        loop {
            read_concurrently(api, &game).await;
        }
    };
    let all_wait = poll_until("every connection to wait", async || {
        role.connections_where("wait_event_type = 'Lock'").await >= POOL_SIZE
    });
    // When the `select!` ends, the clients' requests are dropped, as if they had hung up.
    tokio::select! {
        () = clients => {}
        () = all_wait => relay.silence_connections(),
    }
    lock.close().await.unwrap();

    until_healthy(api).await;
    let mut stream = api.watch(&game).await;
    assert_eq!(ball(api, &game).await.ok()["score"], 1);
    // The connection that listens was silenced too. Heartbeats may come before it is replaced.
    poll_until("the ball's event", async || stream.next_block().await.unwrap().contains("id: 2\n"))
        .await;
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs TENPIN_TEST_POSTGRES"]
async fn silent_connections_do_not_each_cost_a_request() {
    let mut role = IsolatedRole::new("ALL").await;
    let relay = Relay::to(&role.url).await;
    let server = start(&relay.url).await;
    let (api, game) = (&server.api, server.api.game(json!({})).await);
    poll_until("a full pool", async || {
        read_concurrently(api, &game).await;
        role.connections_where("TRUE").await > POOL_SIZE
    })
    .await;

    relay.silence_connections();
    let mut refused = 0;
    while api.get(&game).await.status != 200 {
        refused += 1;
        assert!(refused < POOL_SIZE / 4, "{refused} requests failed while the database was up");
    }
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs TENPIN_TEST_POSTGRES"]
async fn a_read_only_database_is_unhealthy_and_readable_until_it_is_writable_again() {
    let mut role = IsolatedRole::new("ALL").await;
    let server = start(&role.url).await;
    let (api, game) = (&server.api, server.api.game(json!({})).await);

    // As in a failover to a standby, the connections break, and the new ones are read-only.
    role.run("ALTER ROLE {name} SET default_transaction_read_only = on").await;
    role.run(
        "CREATE TEMP TABLE ended AS SELECT pid FROM pg_stat_activity WHERE usename = '{name}';
         SELECT pg_terminate_backend(pid) FROM ended",
    )
    .await;
    poll_until("the connections to end", async || {
        role.connections_where("pid IN (SELECT pid FROM ended)").await == 0
    })
    .await;
    poll_until("a read", async || api.get(&game).await.status == 200).await;
    api.get("/health").await.refused(503, "unavailable");
    ball(api, &game).await.refused(503, "unavailable");
    // This leaves a read-only connection in the pool.
    assert_eq!(api.get("/games").await.ok()["games"][0]["score"], 0);

    role.run("ALTER ROLE {name} RESET default_transaction_read_only").await;
    assert_eq!(ball(api, &game).await.ok()["score"], 1);
    api.get("/health").await.ok();
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs TENPIN_TEST_POSTGRES"]
async fn a_role_that_cannot_create_tables_serves_an_up_to_date_database() {
    let mut role = IsolatedRole::new("USAGE").await;
    start(&role.admin_url).await.stop("TERM").await;
    role.run("GRANT SELECT, INSERT, UPDATE, DELETE ON ALL TABLES IN SCHEMA {name} TO {name}").await;

    let server = start(&role.url).await;
    let (api, game) = (&server.api, server.api.game(json!({})).await);
    let mut stream = api.watch(&game).await;
    ball(api, &game).await.ok();
    stream.read_until_version("game", 2).await;
    api.delete(&game).await.is(204);
    assert_eq!(api.import("", "X 7/").await.ok()["imported"], 1);
    assert_eq!(api.get("/games").await.ok()["games"][0]["notation"], "X 7/");
    api.get("/health").await.ok();
}

#[tokio::test]
#[ignore = "needs TENPIN_TEST_POSTGRES"]
async fn unknown_url_parameters_are_named_at_start_without_their_values() {
    let url = Backend::postgres().await.database.unwrap();
    let server = start(&format!("{url}&ssl_mode=verify-full&pasword=hunter2")).await;
    server.api.get("/health").await.ok();

    let log = String::from_utf8(server.stop("TERM").await.stderr).unwrap();
    for (words, times) in
        [("`ssl_mode`", 1), ("`pasword`", 1), ("`options`", 0), ("verify-full", 0), ("hunter2", 0)]
    {
        assert_eq!(log.matches(words).count(), times, "{words} in {log}");
    }
}

/// A server on a SQLite file, and another program's connection to that file.
async fn share_file(backend: &Backend) -> (Process, SqliteConnection) {
    let file = backend.database.as_ref().unwrap();
    let server = start(file).await;
    let other = SqliteConnection::connect_with(&SqliteConnectOptions::new().filename(file)).await;
    (server, other.unwrap())
}

#[tokio::test(flavor = "multi_thread")]
async fn writes_to_a_locked_sqlite_file_are_refused_and_never_run_later() {
    let backend = Backend::sqlite().await;
    let (server, mut other) = share_file(&backend).await;
    let (api, game) = (&server.api, server.api.game(json!({})).await);

    other.execute("BEGIN IMMEDIATE").await.unwrap();
    // The writes are a second apart, so that the writer is still waiting for the lock when the
    // later ones are refused.
    let writes = (0..3).map(async |seconds| {
        sleep(Duration::from_secs(seconds)).await;
        ball(api, &game).await.refused(503, "unavailable");
    });
    join_all(writes).await;
    api.get(&game).await.ok();
    api.get("/health").await.ok();

    other.execute("ROLLBACK").await.unwrap();
    assert_eq!(ball(api, &game).await.ok()["score"], 1);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_damaged_sqlite_row_fails_only_the_writes_that_touch_it() {
    let backend = Backend::sqlite().await;
    let (server, mut other) = share_file(&backend).await;
    let api = &server.api;
    let (sound, damaged) = (api.game(json!({})).await, api.game(json!({"bowler": "Zed"})).await);
    let damage = "UPDATE tenpin_records SET body = '{' WHERE body LIKE '%Zed%'";
    assert_eq!(other.execute(damage).await.unwrap().rows_affected(), 1);

    // Writes that arrive together share a transaction.
    for _ in 0..4 {
        let pairs = (0..5).map(async |_| {
            tokio::join!(ball(api, &sound).into_future(), ball(api, &damaged).into_future())
        });
        for (stored, failed) in join_all(pairs).await {
            stored.ok();
            failed.refused(500, "internal");
        }
    }
    assert_eq!(api.get(&sound).await.ok()["score"], 20);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_row_that_another_program_mends_is_the_one_that_the_next_ball_joins() {
    let backend = Backend::sqlite().await;
    let (server, mut other) = share_file(&backend).await;
    let (api, game) = (&server.api, server.api.game(json!({})).await);
    ball(api, &game).await.ok();
    let mend = "UPDATE tenpin_records SET body = json_set(body, '$.rolls', json('[7]'))";
    other.execute(mend).await.unwrap();
    assert_eq!(ball(api, &game).await.ok()["notation"], "71");
}
