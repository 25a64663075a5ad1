//! The web scoreboard's files, embedded in the binary, and its QR codes.

use axum::{
    body::Body,
    http::{Uri, header},
    response::{IntoResponse, Response},
};
use include_dir::{Dir, include_dir};
use qrcode::{QrCode, render::svg};

use crate::{
    error::{Error, Result},
    http::{reply, request::read_body, server::router::no_route},
};

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/web");

/// The Content Security Policy allows no inline code and nothing from other sites. Requiring trusted
/// types stops the page from turning a user's text into markup.
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:; \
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

/// Draws the request's body as a QR code. The text may be a link with a token, so it is kept out of the
/// URL, which may be logged.
pub(super) async fn qr_code(body: Body) -> Result<Response> {
    const MAX_BYTES: usize = 512;
    let code = QrCode::new(read_body(body, MAX_BYTES).await?).map_err(Error::internal)?;
    Ok(reply::typed("image/svg+xml", code.render::<svg::Color>().build()))
}
