//! Receives a file that is sent as a request's body, within the server's limits on imports.

use std::sync::Arc;

use axum::body::Body;

use super::body::{check_length, read_body};
use crate::{
    error::{Error, Result},
    files::import,
    http::App,
};

/// Receives the file, parses it with `parse` on a blocking thread, and passes the result to `work`.
/// Several files may be arriving at once, but only one at a time is parsed and worked on.
pub(crate) async fn process_upload<
    Parsed: Send + 'static,
    T: Send + 'static,
    Work: Future<Output = Result<T>> + Send,
>(
    app: Arc<App>,
    body: Body,
    parse: impl FnOnce(&[u8]) -> Result<Parsed> + Send + 'static,
    work: impl FnOnce(Arc<App>, Parsed) -> Work + Send + 'static,
) -> Result<T> {
    let max_length = check_length(&body, import::MAX_BYTES)?;
    let memory_permit = app.upload_limiter.acquire(max_length as u32).await?;
    let bytes = read_body(body, import::MAX_BYTES).await?;
    let import_permit = app.import_limiter.acquire(1).await?;
    // The work has its own task, so it finishes and keeps its permits even if the client
    // disconnects.
    let working = tokio::spawn(async move {
        let _permits = (memory_permit, import_permit);
        let parsing = tokio::task::spawn_blocking(move || parse(&bytes));
        let parsed = parsing.await.map_err(Error::internal)??;
        work(app, parsed).await
    });
    working.await.map_err(Error::internal)?
}
