//! A file that is sent as a request's body.

use std::sync::Arc;

use axum::body::Body;

use super::body::{check_length, read_body};
use crate::{
    error::{Error, Result},
    files::import,
    http::App,
};

/// Receives and reads the file, and does `work` with it, one file at a time.
pub(crate) async fn with_file<
    Read: Send + 'static,
    T: Send + 'static,
    Work: Future<Output = Result<T>> + Send,
>(
    app: Arc<App>,
    body: Body,
    read: impl FnOnce(&[u8]) -> Result<Read> + Send + 'static,
    work: impl FnOnce(Arc<App>, Read) -> Work + Send + 'static,
) -> Result<T> {
    let room = app.upload_limiter.take(check_length(&body, import::MAX_BYTES)? as u32).await?;
    let bytes = read_body(body, import::MAX_BYTES).await?;
    let turn = app.import_limiter.take(1).await?;
    // A task of its own keeps the turn to the end, even if the connection goes.
    let working = tokio::spawn(async move {
        let _held = (room, turn);
        let reading = tokio::task::spawn_blocking(move || read(&bytes));
        work(app, reading.await.map_err(Error::internal)??).await
    });
    working.await.map_err(Error::internal)?
}
