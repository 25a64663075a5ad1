//! The middleware around every handler, which checks access, catches panics and records metrics.

use std::{convert::Infallible, panic::AssertUnwindSafe, sync::Arc, time::Instant};

use axum::{
    RequestExt,
    extract::Request,
    handler::Handler,
    response::{IntoResponse, Response},
    routing::MethodFilter,
};
use futures_util::{FutureExt, future::BoxFuture};
use tower::{Layer, Service, service_fn, util::Either};

use super::{access::Credential, compression, metrics::RouteMetrics};
use crate::{
    error::{Code, Error, Result},
    http::{
        App,
        permits::{Callers, Permit, Role, Subject, forbidden},
        request::{Query, check_parameters, segment_text},
    },
    lanes::LaneAddress,
    values::{StoredName, Time},
};

/// What the guard needs to know about a route.
pub(crate) struct Route {
    pub method: &'static str,
    pub pattern: &'static str,
    pub callers: Callers,
    /// The query parameters that the route accepts. `None` turns the check off, as it is for pages.
    pub parameters: Option<Vec<String>>,
}

impl Route {
    pub(super) fn method_filter(&self) -> MethodFilter {
        match self.method {
            "PUT" => MethodFilter::PUT,
            "POST" => MethodFilter::POST,
            "PATCH" => MethodFilter::PATCH,
            "DELETE" => MethodFilter::DELETE,
            _ => MethodFilter::GET,
        }
    }

    fn is_write(&self) -> bool {
        self.method_filter() != MethodFilter::GET
    }

    fn filters_by_bowler(&self) -> bool {
        self.method == "GET" && self.parameters.iter().flatten().any(|name| name == "bowler")
    }
}

#[derive(serde::Deserialize)]
struct BowlerFilter {
    bowler: Option<StoredName>,
}

/// The future that every axum handler function returns.
pub(crate) type Reply = BoxFuture<'static, Response>;

/// A handler whose own type is erased, so that one guard serves them all.
pub(crate) type BoxedHandler = Arc<dyn Fn(Request, Arc<App>) -> Reply + Send + Sync>;

pub(crate) fn boxed<T>(handler: impl Handler<T, Arc<App>, Future = Reply>) -> BoxedHandler {
    Arc::new(move |request, app| handler.clone().call(request, app))
}

pub(super) struct Guard {
    app: Arc<App>,
    route: Route,
    handler: BoxedHandler,
    metrics: RouteMetrics,
}

impl Guard {
    pub(super) fn new(app: &Arc<App>, route: Route, handler: BoxedHandler) -> Arc<Self> {
        let metrics = RouteMetrics::new(route.method, route.pattern);
        Arc::new(Self { app: app.clone(), route, handler, metrics })
    }

    pub(super) fn into_service(
        self: Arc<Self>,
    ) -> impl Service<Request, Response = Response, Error = Infallible, Future: Send> + Clone {
        service_fn(move |request| self.clone().serve(request).map(Ok))
    }

    /// Runs the handler if the request passes its checks, turns a panic into a 500 reply, and
    /// records the request.
    pub(super) async fn serve(self: Arc<Self>, mut request: Request) -> Response {
        let started = Instant::now();
        let response = match self.check_request(&mut request).await {
            Ok(()) => match AssertUnwindSafe(self.run_handler(request)).catch_unwind().await {
                Ok(Ok(response)) => response,
                Err(_) => Error::internal("a handler panicked").into_response(),
            },
            Err(refusal) => refusal.into_response(),
        };
        // The log has the pattern and not the path, because anyone who knows an id can read that
        // game.
        let Route { method, pattern, .. } = self.route;
        let status = response.status().as_u16();
        let took = started.elapsed();
        self.metrics.record(&self.app.metrics, status, took);
        tracing::debug!(%method, route = pattern, status, ?took, "request");
        response
    }

    /// Runs the handler behind the cross-site check, which allows every read and so is left out for those.
    fn run_handler(&self, request: Request) -> impl Future<Output = Result<Response, Infallible>> {
        let handler = service_fn(|request| (self.handler)(request, self.app.clone()).map(Ok));
        let handler = match self.route.is_write() {
            true => Either::Left(self.app.access.cross_site.layer(handler)),
            false => Either::Right(handler),
        };
        compression::run_handler(handler, request)
    }

    /// Checks the request's host, its credential and the names of its query parameters.
    async fn check_request(&self, request: &mut Request) -> Result<()> {
        self.app.access.check_host(request.headers())?;
        if self.route.callers != Callers::Anyone {
            let credential = self.app.access.credential(request.headers());
            if !matches!(credential, Credential::Key) {
                // This future is large, and without the box every request would carry it around.
                Box::pin(self.check_without_key(request, credential)).await?;
            }
        }
        match &self.route.parameters {
            Some(known) => check_parameters(request.uri(), known),
            None => Ok(()),
        }
    }

    async fn check_without_key(&self, request: &mut Request, credential: Credential) -> Result<()> {
        let Some(permit) = self.permit_needed(request, credential).await? else { return Ok(()) };
        // A write checks the token again in its transaction, in case it is revoked meanwhile.
        request.extensions_mut().insert(permit.clone());
        if self.route.filters_by_bowler() {
            let Query(BowlerFilter { bowler }) = Query::of(request.uri())?;
            let bowler = bowler.map(|name| name.0);
            self.app.store.read(move |tx| permit.check_filter(tx, bowler.as_ref())).await?;
        } else {
            self.app.store.read(move |tx| permit.check(tx)).await?;
        }
        Ok(())
    }

    /// Returns the permit that must be checked against the store before this request may go on.
    /// `None` means that the request may go on without one.
    async fn permit_needed(
        &self,
        request: &mut Request,
        credential: Credential,
    ) -> Result<Option<Permit>> {
        let Route { callers, pattern, .. } = self.route;
        let parameter = if pattern.contains("{name}") { "name" } else { "id" };
        let segments = request.extract_parts().await.ok();
        let subject = Subject::of(pattern, segment_text(&segments, parameter));
        let allowed = match (callers, &subject) {
            (Callers::LaneWatchers, Some(Subject::Lane(LaneAddress::Id(_)))) => return Ok(None),
            (Callers::LaneWatchers, _) => &[Role::LaneToken, Role::ReadKey][..],
            (Callers::KeyOr(roles), _) => roles,
            (Callers::Anyone | Callers::KeyHolder, _) => &[],
        };
        match credential {
            Credential::Other(secret) => {
                Ok(Some(Permit { secret, subject, allowed, now: Time::now() }))
            }
            Credential::ReadKey if allowed.contains(&Role::ReadKey) => Ok(None),
            Credential::ReadKey => Err(forbidden()),
            _ => Err(Code::Unauthorized
                .because("This needs the server's API key, sent as Authorization: Bearer KEY.")),
        }
    }
}
