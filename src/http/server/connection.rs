//! Serves one client's connection. `axum::serve` is not used, because it sets no deadlines.

use std::{cell::RefCell, future::poll_fn, pin::pin, sync::Arc, task::Poll, time::Duration};

use axum::{Router, response::Response};
use futures_util::TryFutureExt;
use hyper::{Request, header::CONTENT_TYPE, server::conn::http1, service::service_fn};
use hyper_util::rt::TokioIo;
use tokio::{
    io,
    net::TcpStream,
    time::{sleep, timeout},
};
use tokio_util::sync::CancellationToken;
use tower::Service;

use super::{
    activity::Activity,
    bodies::{ReplyBody, RequestBody},
    connection_limiter::ConnectionSlot,
    own_waker::with_own_waker,
    socket::Socket,
};

/// How long to go on reading and discarding what the client sends after the last reply.
const LINGER: Duration = Duration::from_secs(2);
/// How long a request under way gets to finish at shutdown. This leaves time to close the store
/// within the 10 s that Docker waits before it kills the process.
const REQUEST_GRACE: Duration = Duration::from_secs(8);
/// How long an event stream gets to end at shutdown. Without a limit, a stalled one would never
/// end.
const STREAM_GRACE: Duration = Duration::from_millis(100);

/// Answers requests until the connection ends, misses a deadline or is evicted.
pub(super) async fn serve(
    stream: TcpStream,
    slot: ConnectionSlot,
    router: Router,
    stopping: CancellationToken,
) {
    tokio::select! {
        // The connection is polled first, so that the other two branches see its latest activity.
        biased;
        () = answer_requests(stream, &slot.activity, router, stopping) => {}
        () = deadline_passed(&slot.activity) => tracing::debug!("closed a connection that waited too long"),
        () = with_own_waker(slot.evicted()) => tracing::debug!("closed a connection to make room"),
    }
}

async fn answer_requests(
    stream: TcpStream,
    activity: &Arc<Activity>,
    router: Router,
    stopping: CancellationToken,
) {
    let mut socket = Socket::new(stream, activity);
    // hyper's own adapter clones the router for each request, and all threads share its reference count.
    let router = RefCell::new(router);
    let service = service_fn(move |request: Request<_>| {
        activity.request_began();
        let request = request.map(|body| RequestBody::wrap(body, activity));
        router.borrow_mut().call(request).map_ok(move |reply| {
            activity.reply_began(is_event_stream(&reply));
            reply.map(|body| ReplyBody { body, activity: activity.clone() })
        })
    });
    {
        let mut connection = pin!(
            http1::Builder::new()
                .half_close(true)
                // hyper's deadline for headers would also run while the connection idles.
                .header_read_timeout(None)
                .serve_connection(TokioIo::new(&mut socket), service)
        );
        let ended = tokio::select! {
            biased;
            result = with_own_waker(connection.as_mut()) => Some(result),
            () = with_own_waker(stopping.cancelled()) => None,
        };
        match ended {
            Some(Ok(())) => {}
            Some(Err(error)) => return tracing::debug!(%error, "connection failed"),
            None => {
                connection.as_mut().graceful_shutdown();
                if activity.reply_is_stream() {
                    let _ = timeout(STREAM_GRACE, connection).await;
                } else if timeout(REQUEST_GRACE, connection).await.is_err() {
                    tracing::warn!("cut off an unfinished request in order to stop");
                }
                return;
            }
        }
    }
    // Closing a socket that has unread data resets the connection, and a client that sent too large
    // a body would never see its 413. So the rest is read and discarded for a short while.
    let mut sink = io::sink();
    stopping.run_until_cancelled(timeout(LINGER, io::copy(&mut socket, &mut sink))).await;
}

fn is_event_stream(reply: &Response) -> bool {
    let content_type = reply.headers().get(CONTENT_TYPE);
    content_type.is_some_and(|value| value.as_bytes().starts_with(b"text/event-stream"))
}

/// Finishes when the activity's deadline passes.
///
/// The deadline only changes while this same task is polling the connection, and this future is
/// polled straight afterwards. So nothing has to wake it when the deadline changes.
async fn deadline_passed(activity: &Activity) {
    let mut timer = pin!(sleep(Duration::ZERO));
    poll_fn(|context| {
        let Some(deadline) = activity.deadline() else { return Poll::Pending };
        if deadline != timer.deadline() {
            timer.as_mut().reset(deadline);
        }
        timer.as_mut().poll(context)
    })
    .await;
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Config, Server, http::server::router::Api};

    #[tokio::test]
    async fn a_reply_is_not_cut_off_at_shutdown_for_having_a_url_like_a_stream() {
        let config = Config { listen: "127.0.0.1:0".into(), ..Config::default() };
        let server = Server::bind(config).await.unwrap();
        let url = format!("http://{}/past/events", server.address());
        let stop = CancellationToken::new();
        let stopped = stop.clone().cancelled_owned();
        let outlast_a_stream = move || async move {
            stop.cancel();
            tokio::time::sleep(3 * STREAM_GRACE).await;
            "whole"
        };
        tokio::spawn(server.serve(Api::new().page("/past/events", outlast_a_stream), stopped));

        assert_eq!(reqwest::get(url).await.unwrap().text().await.unwrap(), "whole");
    }
}
