//! Bare axum, sending a constant, or doing nothing but write a game's scoreboard.

use axum::{
    Router,
    body::Bytes,
    routing::{get, post},
    serve::ListenerExt,
};
use serde::Serialize;
use tenpin::scoring::{Game, Rules};
use tokio::net::TcpListener;

use crate::Result;

/// With this variable set, the benchmark's binary is the ceiling, and the value is its reply.
pub const BODY: &str = "CEILING_BODY";
/// With this one, it writes the scoreboard of that notation anew for each request.
pub const GAME: &str = "CEILING_GAME";

const JSON: [(&str, &str); 1] = [("content-type", "application/json")];

pub async fn send_constant(body: String) -> Result {
    let body = &*body.leak();
    serve(move || Bytes::from_static(body.as_bytes())).await
}

pub async fn send_scoreboard(notation: String) -> Result {
    let game = &*Box::leak(Box::new(Game::from_notation(Rules::Standard, &notation)?));
    serve(move || {
        let mut serializer = serde_json::Serializer::new(Vec::with_capacity(2048));
        let written = game.scoreboard().serialize(&mut serializer);
        written.map(|()| serializer.into_inner().into()).unwrap_or_default()
    })
    .await
}

async fn serve(body: impl Fn() -> Bytes + Copy + Send + Sync + 'static) -> Result {
    let router = Router::new()
        .route("/games/{id}", get(move || async move { (JSON, body()) }))
        .route("/games/{id}/rolls", post(move |_: Bytes| async move { (JSON, body()) }));
    let listener = TcpListener::bind("127.0.0.1:0").await?;
    println!("http://{}", listener.local_addr()?);
    Ok(axum::serve(listener.tap_io(|socket| drop(socket.set_nodelay(true))), router).await?)
}
