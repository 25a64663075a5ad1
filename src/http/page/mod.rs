//! Serves the web page, which is embedded in the binary.
//!
//! `/` is a small HTML file. Every other file is under `/web/VERSION/`, where the version is a hash of
//! the whole page. So browsers can keep those files for good, and can never mix two versions of them.

mod catalogues;
mod files;
mod rules_table;

use axum::{
    body::Body,
    http::{Uri, header},
    response::{IntoResponse, Response},
};
use qrcode::{QrCode, render::svg};

use self::files::Page;
use crate::{
    error::{Error, Result},
    http::{
        reply,
        request::{Preconditions, read_body},
        server::router::no_route,
    },
};

/// A browser uses its copy without asking, so a monitor that boots before the server still starts. The
/// page then checks for a newer version by itself.
const KEEP_FOR_A_YEAR: &str = "max-age=31536000";
const KEEP_FOR_GOOD: &str = "max-age=31536000, immutable";

pub(super) async fn index(preconditions: Preconditions) -> Result<Response> {
    let page = Page::get()?;
    let etag = format!("\"{}\"", page.version);
    let mut response = match preconditions.is_not_modified(&etag)? {
        true => reply::not_modified(),
        false => reply::typed("text/html; charset=utf-8", page.html.as_str()),
    };
    response.headers_mut().insert(header::ETAG, etag.try_into().map_err(Error::internal)?);
    // `private` keeps a proxy from serving the old page to everyone after an upgrade.
    Ok(with_headers(page, &format!("private, {KEEP_FOR_A_YEAR}"), response))
}

pub(super) async fn file(uri: Uri) -> Result<Response> {
    let page = Page::get()?;
    let found = uri.path().strip_prefix(&page.base).and_then(|name| page.files.get(name));
    let Some(file) = found else { return Err(no_route(uri).await) };
    // A policy has no effect on a script or a style sheet, and would add a tenth to a first visit.
    let headers =
        [(header::X_CONTENT_TYPE_OPTIONS, "nosniff"), (header::CACHE_CONTROL, KEEP_FOR_GOOD)];
    Ok((headers, reply::typed(file.content_type, &*file.contents)).into_response())
}

/// A service worker's address must stay the same from one version to the next.
pub(super) async fn service_worker() -> Result<Response> {
    let page = Page::get()?;
    let script = reply::typed(files::JAVASCRIPT, page.service_worker.as_str());
    Ok(with_headers(page, "no-cache", script))
}

fn with_headers(page: &'static Page, cache_control: &str, response: Response) -> Response {
    let headers = [
        (header::CONTENT_SECURITY_POLICY, page.policy.as_str()),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::CACHE_CONTROL, cache_control),
    ];
    (headers, response).into_response()
}

/// Draws the request's body as a QR code. The text may be a link with a token, so it is kept out of the
/// URL, which may be logged.
pub(super) async fn qr_code(body: Body) -> Result<Response> {
    const MAX_BYTES: usize = 512;
    let code = QrCode::new(read_body(body, MAX_BYTES).await?).map_err(Error::internal)?;
    Ok(reply::typed("image/svg+xml", code.render::<svg::Color>().build()))
}
