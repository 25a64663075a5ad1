//! What happens around every handler.

use std::{
    convert::Infallible,
    sync::Arc,
    task::{Context, Poll},
    time::Instant,
};

use axum::{
    extract::Request,
    response::{IntoResponse, Response},
};
use futures_util::{
    FutureExt, TryFutureExt,
    future::{self, BoxFuture},
};
use tower::Service;

use super::metrics::Labels;
use crate::{
    error::{Error, Result, quoted},
    http::App,
};

#[derive(Clone, Copy)]
pub(crate) struct Route {
    pub method: &'static str,
    pub pattern: &'static str,
    /// It needs no API key.
    pub is_open: bool,
    /// A handler that takes a query refuses unknown parameters itself.
    pub takes_query: bool,
}

/// Checks access, and records the request.
// Not `middleware::from_fn`, which clones and boxes the whole stack twice more for each request.
#[derive(Clone)]
pub(crate) struct Guard<S> {
    pub app: Arc<App>,
    pub route: Route,
    pub inner: S,
}

impl<S> Service<Request> for Guard<S>
where
    S: Service<Request, Response: IntoResponse, Error = Infallible, Future: Send + 'static>,
{
    type Response = Response;
    type Error = Infallible;
    type Future = BoxFuture<'static, Result<Response, Infallible>>;

    fn poll_ready(&mut self, context: &mut Context<'_>) -> Poll<Result<(), Infallible>> {
        self.inner.poll_ready(context)
    }

    fn call(&mut self, request: Request) -> Self::Future {
        let (started, app, route) = (Instant::now(), self.app.clone(), self.route);
        let admitted = app.access.admit(request.headers(), route.is_open);
        let finish = move |response: Response| {
            // The pattern and not the path, because an id is all that it takes to read a game.
            let Route { method, pattern, .. } = route;
            let (status, took) = (response.status().as_u16(), started.elapsed());
            app.metrics.record(&Labels { method, route: pattern, status }, took);
            tracing::debug!(%method, route = pattern, status, ?took, "request");
            response
        };
        match admitted {
            Ok(()) => {
                self.inner.call(request).map_ok(move |reply| finish(reply.into_response())).boxed()
            }
            Err(refusal) => future::ok(finish(refusal.into_response())).boxed(),
        }
    }
}

impl Route {
    pub(crate) fn check_query(self, request: &Request) -> Result<()> {
        let query = request.uri().query().filter(|_| !self.takes_query).unwrap_or_default();
        match form_urlencoded::parse(query.as_bytes()).next() {
            Some((name, _)) => {
                let detail = format!("This route takes no query, so remove {}.", quoted(&name));
                Err(Error::invalid(name, detail))
            }
            None => Ok(()),
        }
    }
}
