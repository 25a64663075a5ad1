//! Compresses large replies for clients that ask for it.

use axum::{
    body::Body,
    extract::Request,
    http::{Extensions, HeaderMap, StatusCode, Version, header},
    response::Response,
};
use futures_util::{FutureExt, TryFutureExt};
use tower::Service;
use tower_http::compression::{Compression, CompressionLevel, Predicate, predicate::SizeAbove};

/// A smaller reply fits in one packet anyway.
const MIN_BYTES: u64 = 1400;
/// Higher levels take much longer, and gain little on scores.
const LEVEL: CompressionLevel = CompressionLevel::Precise(4);

/// Runs a handler that is always ready. Requests without `Accept-Encoding` skip the compressor, and so
/// pay nothing for it.
pub(super) fn run_handler<S>(
    mut handler: S,
    request: Request,
) -> impl Future<Output = Result<Response, S::Error>>
where
    S: Service<Request, Response = Response>,
{
    if !request.headers().contains_key(header::ACCEPT_ENCODING) {
        return handler.call(request).left_future();
    }
    let mut compressing = Compression::new(handler)
        .quality(LEVEL)
        .compress_when(SizeAbove::new(MIN_BYTES).and(is_compressible));
    Box::pin(compressing.call(request).map_ok(|reply| reply.map(Body::new))).right_future()
}

/// Events are left alone, because a compressor would hold them back.
fn is_compressible(_: StatusCode, _: Version, headers: &HeaderMap, _: &Extensions) -> bool {
    let content_type = headers.get(header::CONTENT_TYPE);
    content_type.is_some_and(|value| value != "text/event-stream" && value != "image/png")
}
