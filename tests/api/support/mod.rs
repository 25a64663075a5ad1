//! Helpers that the API tests share.

#[macro_use]
mod backend;
mod client;
mod cluster;
mod database_folder;
mod deadline;
mod files;
mod follower;
mod process;
mod relay;
mod stream;

pub use backend::Backend;
pub use client::{Api, Call};
pub use cluster::Cluster;
pub use database_folder::DatabaseFolder;
pub use deadline::wait_for;
pub use files::sample;
pub use follower::Follower;
pub use process::{Process, refusal, tenpin};
pub use relay::Relay;
use serde_json::Value;
pub use stream::Stream;
use tenpin::{Config, Server};

/// Runs each named `async fn(Api)` once for every kind of store, each time against a new server.
macro_rules! on_every_store {
    ($($tests:tt)*) => {
        for_each_backend!(crate::support::Backend, crate::support::serve_on; $($tests)*);
    };
}

/// The same, on a server that has an API key. The test's client sends that key.
macro_rules! on_every_store_with_a_key {
    ($($tests:tt)*) => {
        for_each_backend!(crate::support::Backend, crate::tokens::desk_on; $($tests)*);
    };
}

pub async fn serve_on(database: Option<String>) -> Api {
    serve(|config| config.database = database).await
}

/// Starts a server in this process. It ends with the test's runtime.
pub async fn serve(configure: impl FnOnce(&mut Config)) -> Api {
    let mut config = Config::default();
    config.listen = "127.0.0.1:0".into();
    configure(&mut config);
    let server = wait_for("the server to start", Server::bind(config)).await.unwrap();
    let api = Api::new(server.address().to_string());
    tokio::spawn(server.run(std::future::pending()));
    api
}

/// The rows of a table in `tests/cases`, split into cells.
pub fn cases<const N: usize>(table: &str) -> Vec<[&str; N]> {
    let rows = table.lines().filter(|line| !line.starts_with('#'));
    let rows: Vec<_> =
        rows.map(|row| row.split(" | ").collect::<Vec<_>>().try_into().unwrap()).collect();
    assert!(!rows.is_empty());
    rows
}

/// Turns `10 F 7` into a JSON list of rolls.
pub fn rolls(pins: &str) -> Value {
    let roll = |pins: &str| serde_json::from_str::<Value>(&pins.replace('F', r#"{"foul":true}"#));
    pins.split_whitespace().map(|pins| roll(pins).unwrap()).collect()
}

/// One field of each object in a list.
pub fn column(list: &Value, field: &str) -> Value {
    list.as_array().unwrap().iter().map(|row| row[field].clone()).collect()
}

pub fn new_game_path() -> String {
    format!("/games/{}", uuid::Uuid::new_v4())
}

/// The path of one game of a match.
pub fn game_path(state: &Value, bowler_number: usize, game_number: usize) -> String {
    format!(
        "/games/{}",
        state["bowlers"][bowler_number - 1]["games"][game_number - 1]["id"].as_str().unwrap()
    )
}
