//! One client's connection. `axum::serve` would set no deadline for headers.

use std::{
    pin::pin,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
    time::Duration,
};

use axum::Router;
use hyper::{
    Request,
    server::conn::http1,
    service::{Service, service_fn},
};
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use tokio::{io, net::TcpStream, time::timeout};
use tokio_util::sync::CancellationToken;

const HEADERS_WITHIN: Duration = Duration::from_secs(10);
const LINGER: Duration = Duration::from_secs(2);
/// How long an event stream gets to end at shutdown. A stalled one never would.
const STREAM_GRACE: Duration = Duration::from_millis(100);

pub(crate) async fn serve(mut socket: TcpStream, router: Router, stopping: CancellationToken) {
    // Without it replies are only slower, so a failure is no reason to refuse the client.
    let _ = socket.set_nodelay(true);
    let (router, streaming) = (TowerToHyperService::new(router), AtomicBool::new(false));
    let service = service_fn(|request: Request<_>| {
        streaming.store(request.uri().path().ends_with("/events"), Relaxed);
        router.call(request)
    });
    {
        let mut connection = pin!(
            http1::Builder::new()
                .timer(TokioTimer::new())
                .header_read_timeout(HEADERS_WITHIN)
                .serve_connection(TokioIo::new(&mut socket), service)
        );
        match stopping.run_until_cancelled(connection.as_mut()).await {
            Some(Ok(())) => {}
            Some(Err(error)) => return tracing::debug!(%error, "connection failed"),
            None => {
                connection.as_mut().graceful_shutdown();
                let grace = if streaming.load(Relaxed) { STREAM_GRACE } else { Duration::MAX };
                let _ = timeout(grace, connection).await;
                return;
            }
        }
    }
    // Closing on an unread body resets the connection, and the client would never see its 413.
    let mut nowhere = io::sink();
    stopping.run_until_cancelled(timeout(LINGER, io::copy(&mut socket, &mut nowhere))).await;
}
