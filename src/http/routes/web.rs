//! The web scoreboard's files, embedded in the binary.

use axum::{
    http::{Uri, header},
    response::{IntoResponse, Response},
};
use include_dir::{Dir, include_dir};

use crate::{
    error::Result,
    http::{reply, server::router::no_route},
};

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/web");

/// Nothing inline and nothing from elsewhere. Trusted types forbid turning a string into markup.
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
    connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'self'; \
    require-trusted-types-for 'script'";

pub(super) async fn file(uri: Uri) -> Result<Response> {
    let name = uri.path().strip_prefix("/web/").unwrap_or("index.html");
    let content_type = match name.rsplit('.').next() {
        Some("html") => Some("text/html; charset=utf-8"),
        Some("js") => Some("text/javascript; charset=utf-8"),
        Some("css") => Some("text/css; charset=utf-8"),
        Some("svg") => Some("image/svg+xml"),
        _ => None,
    };
    let Some((content_type, file)) = content_type.zip(FILES.get_file(name)) else {
        return Err(no_route(uri).await);
    };
    let headers = [
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::CACHE_CONTROL, "no-cache"),
    ];
    Ok((headers, reply::typed(content_type, file.contents())).into_response())
}
