//! Streams of server-sent events for games and matches.

use futures_util::future::join_all;
use serde_json::{Value, json};
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::TcpSocket,
};

use crate::support::{Api, Process, game_path, serve, tenpin, wait_for};

on_every_store!(
    a_stream_starts_with_the_present_and_ends_with_deletion,
    a_match_and_its_games_hear_of_each_other,
    watchers_that_join_mid_game_miss_nothing,
);

async fn a_stream_starts_with_the_present_and_ends_with_deletion(api: Api) {
    let path = api.game(json!({"rolls": vec![10; 11]})).await;
    let mut stream = api.watch(&path).await;
    let headers = stream.response.headers();
    assert_eq!(
        [&headers["content-type"], &headers["x-accel-buffering"]],
        ["text/event-stream", "no"]
    );
    assert_eq!(stream.state("game").await, api.get(&path).await.ok());
    for (route, body) in [("rolls", json!({"pins": 10})), ("undo", json!({}))] {
        let game = api.post(&format!("{path}/{route}"), body).await.ok();
        assert_eq!(stream.state("game").await, game);
    }
    api.delete(&path).await.is(204);
    assert_eq!(
        stream.next_block().await.unwrap(),
        format!("event: deleted\ndata: {}\n\n", &path[7..])
    );
    assert_eq!(stream.next_block().await, None);
    api.get(&format!("{path}/events")).await.refused(404, "not_found");
}

async fn a_match_and_its_games_hear_of_each_other(api: Api) {
    let path = api.create_match(json!({"bowlers": [{"name": "Ana"}]})).await;
    let mut whole = api.watch(&path).await;
    let game = game_path(&whole.state("match").await, 1, 1);
    let mut part = api.watch(&game).await;
    part.state("game").await;

    for (version, url) in [(2, &path), (3, &game)] {
        api.post(&format!("{url}/rolls"), json!({"pins": 1})).await.ok();
        assert_eq!(whole.state("match").await["version"], version);
        assert_eq!(part.state("game").await["version"], version);
    }
    api.delete(&path).await.is(204);
    for mut stream in [whole, part] {
        assert!(stream.next_block().await.unwrap().starts_with("event: deleted"));
    }
}

async fn watchers_that_join_mid_game_miss_nothing(api: Api) {
    let path = api.game(json!({})).await;
    let join_and_roll = async |_| {
        let roll = api.post(&format!("{path}/rolls"), json!({"pins": 1}));
        let (mut stream, _) = tokio::join!(api.watch(&path), roll.into_future());
        stream.read_until_version("game", 21).await
    };
    assert!(join_all((0..20).map(join_and_roll)).await.iter().all(|game| game["score"] == 20));
}

#[tokio::test(start_paused = true)]
async fn a_quiet_stream_gets_heartbeats() {
    let api = serve(|_| {}).await;
    // Each connection is used once, since the paused clock would time an idle one out at once.
    let created = api.post("/games", json!({})).header("connection", "close").await;
    let mut stream = api.watch(&created.location()).await;
    stream.state("game").await;
    for _ in 0..3 {
        assert_eq!(stream.next_block().await.unwrap(), ": heartbeat\n\n");
    }
}

#[tokio::test]
async fn a_stalled_reader_holds_up_neither_writes_nor_shutdown() {
    let server = Process::start(&mut tenpin(&[])).await;
    let bowlers: Value = (0..24).map(|_| json!({"name": "é".repeat(100)})).collect();
    let path = server.api.create_match(json!({"bowlers": bowlers, "game_count": 12})).await;
    let socket = TcpSocket::new_v4().unwrap();
    socket.set_recv_buffer_size(1024).unwrap();
    let mut stalled = socket.connect(server.api.address.parse().unwrap()).await.unwrap();
    let request = format!("GET {path}/events HTTP/1.1\r\nhost: localhost\r\n\r\n");
    stalled.write_all(request.as_bytes()).await.unwrap();
    wait_for("the stream to begin", stalled.read_u8()).await.unwrap();

    // Each event is over 100 KB, so these overflow every buffer on the way.
    let mut eager = server.api.watch(&path).await;
    for version in 2..=60 {
        server.api.post(&format!("{path}/rolls"), json!({"pins": 1})).await.ok();
        eager.read_until_version("match", version).await;
    }
    let output = server.stop("TERM").await;
    assert!(String::from_utf8_lossy(&output.stderr).ends_with("stopped\n"), "{output:?}");
    assert_eq!(eager.next_block().await, None);
}
