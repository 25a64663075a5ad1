//! Bare axum, sending a constant.

use axum::{
    Router,
    body::Bytes,
    routing::{get, post},
    serve::ListenerExt,
};
use tokio::net::TcpListener;

/// With this variable set, the benchmark's binary is the ceiling, and the value is its reply.
pub const BODY: &str = "CEILING_BODY";

pub async fn serve(body: String) -> crate::Result {
    let reply = ([("content-type", "application/json")], &*body.leak());
    let router = Router::new()
        .route("/games/{id}", get(move || async move { reply }))
        .route("/games/{id}/rolls", post(move |_: Bytes| async move { reply }));
    let listener = TcpListener::bind("127.0.0.1:0").await?;
    println!("http://{}", listener.local_addr()?);
    Ok(axum::serve(listener.tap_io(|socket| drop(socket.set_nodelay(true))), router).await?)
}
