//! Every released Rust item that needs the server, with its signature written out, so that a
//! breaking change fails to compile. The rest are in `scoring.rs`.
//!
//! The traits of clap and utoipa are left out, as the crate's docs say.

use std::{
    net::SocketAddr,
    num::NonZeroUsize,
    panic::{RefUnwindSafe, UnwindSafe},
    path::PathBuf,
    rc::Rc,
};

use axum::response::IntoResponse;
use tenpin::{Config, Error, Server, StartError};

assert_implements!(StartError => std::error::Error);
assert_implements!(Error => IntoResponse);
assert_implements!(Config => Clone + Default);
assert_implements!(Config, StartError => UnwindSafe + RefUnwindSafe);
assert_implements!(Config, Server, StartError => Send + Sync + Unpin + 'static);

const _: fn() -> Config = Config::from_command_line;
const _: fn(&Server) -> SocketAddr = Server::address;
const _: fn(&Server) -> String = Server::store;

#[test]
fn a_config_has_its_fields_and_defaults() {
    let Config { listen, database, api_key, allowed_origins, max_games, .. } = Config::default();
    let typed: (String, Vec<String>, usize) = (listen, allowed_origins, max_games);
    assert_eq!(typed, ("127.0.0.1:8080".into(), Vec::new(), 1_000_000));
    assert_eq!([database, api_key], [None::<String>, None]);

    let Config { read_key, time_zone, backup_dir, backup_keep, .. } = Config::default();
    let typed: (Option<String>, String) = (read_key, time_zone);
    assert_eq!(typed, (None, "UTC".into()));
    let typed: (Option<PathBuf>, NonZeroUsize) = (backup_dir, backup_keep);
    assert_eq!(typed, (None, NonZeroUsize::new(14).unwrap()));
}

fn bind(listen: &str) -> impl Future<Output = Result<Server, StartError>> + Send + 'static {
    let mut config = Config::default();
    config.listen = listen.into();
    Server::bind(config)
}

fn run_on_any_thread(server: Server) -> impl Future<Output = ()> + Send + 'static {
    server.run(async {})
}

fn run_until_a_local_signal(server: Server, signal: Rc<()>) -> impl Future<Output = ()> {
    server.run(async move { drop(signal) })
}

#[tokio::test]
async fn a_server_binds_runs_and_stops() {
    let server = bind("127.0.0.1:0").await.unwrap();
    let refusal = bind(&server.address().to_string()).await.err().unwrap();
    assert!(refusal.to_string().starts_with("cannot listen on"), "{refusal}");

    let other = bind("127.0.0.1:0").await.unwrap();
    let both = async {
        run_on_any_thread(server).await;
        run_until_a_local_signal(other, Rc::default()).await;
    };
    let stopped = tokio::time::timeout(std::time::Duration::from_secs(60), both).await;
    assert!(stopped.is_ok(), "a server ran on after it was told to stop");
}
