//! The ceiling: a bare axum server that shows how fast tenpin could be at best. It either sends a
//! constant reply, or only serialises one game's scoreboard.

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

/// When this variable is set, the benchmark's binary runs as the ceiling and replies with its
/// value.
pub const BODY: &str = "CEILING_BODY";
/// When this variable is set to a game in notation, the ceiling serialises that game for each
/// request.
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
