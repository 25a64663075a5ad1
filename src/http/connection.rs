//! One client's connection. `axum::serve` would set no deadline for headers.

use std::{pin::pin, time::Duration};

use axum::Router;
use hyper::server::conn::http1;
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use tokio::{io, net::TcpStream, time::timeout};
use tokio_util::sync::CancellationToken;

const HEADERS_WITHIN: Duration = Duration::from_secs(10);
const LINGER: Duration = Duration::from_secs(2);

pub(super) async fn serve(mut socket: TcpStream, router: Router, stopping: CancellationToken) {
    // Without it replies are only slower, so a failure is no reason to refuse the client.
    let _ = socket.set_nodelay(true);
    {
        let mut connection = pin!(
            http1::Builder::new()
                .timer(TokioTimer::new())
                .header_read_timeout(HEADERS_WITHIN)
                .serve_connection(TokioIo::new(&mut socket), TowerToHyperService::new(router))
        );
        match stopping.run_until_cancelled(connection.as_mut()).await {
            Some(Ok(())) => {}
            Some(Err(error)) => return tracing::debug!(%error, "connection failed"),
            None => {
                connection.as_mut().graceful_shutdown();
                let _ = connection.await;
                return;
            }
        }
    }
    // Closing on an unread body resets the connection, and the client would never see its 413.
    let mut nowhere = io::sink();
    stopping.run_until_cancelled(timeout(LINGER, io::copy(&mut socket, &mut nowhere))).await;
}
