//! What happens around every handler.

use std::{convert::Infallible, panic::AssertUnwindSafe, sync::Arc, time::Instant};

use axum::{
    extract::Request,
    http::request::Parts,
    response::{IntoResponse, Response},
};
use futures_util::FutureExt;
use tower::{Service, ServiceExt, service_fn};

use super::{access::Credential, metrics::RouteMetrics};
use crate::{
    error::{Code, Error, Result},
    http::{
        App,
        permits::{Callers, Permit, Role, Subject, unknown_credential},
        request::{check_parameters, segment_text},
    },
    lanes::LaneAddress,
    values::Time,
};

#[derive(Clone)]
pub(crate) struct Route {
    pub method: &'static str,
    pub pattern: &'static str,
    pub callers: Callers,
    /// The query parameters that it takes. A page ignores any.
    pub parameters: Option<Vec<String>>,
}

struct Guard {
    app: Arc<App>,
    route: Route,
    metrics: RouteMetrics,
}

/// Not axum's `from_fn`, which copies and boxes the handler's service several times for each request.
pub(super) fn guarded<S>(
    app: &Arc<App>,
    route: &Route,
    handler: S,
) -> impl Service<Request, Response = Response, Error = Infallible, Future: Send>
+ Clone
+ Send
+ Sync
+ use<S>
where
    S: Service<Request, Response = Response, Error = Infallible, Future: Send>
        + Clone
        + Send
        + Sync
        + 'static,
{
    let metrics = RouteMetrics::new(route.method, route.pattern);
    let shared = Arc::new((Guard { app: app.clone(), route: route.clone(), metrics }, handler));
    service_fn(move |request| {
        let shared = shared.clone();
        async move { Ok(shared.0.serve(request, &shared.1).await) }
    })
}

impl Guard {
    /// Checks access and the query's names, answers for a panic, and records the request.
    async fn serve<S>(&self, request: Request, handler: &S) -> Response
    where
        S: Service<Request, Response = Response, Error = Infallible> + Clone,
    {
        let started = Instant::now();
        let (mut head, body) = request.into_parts();
        let response = match self.admit(&mut head).await {
            Ok(()) => {
                let handling = handler.clone().oneshot(Request::from_parts(head, body));
                match AssertUnwindSafe(handling).catch_unwind().await {
                    Ok(Ok(response)) => response,
                    Err(_) => Error::internal("a handler panicked").into_response(),
                }
            }
            Err(refusal) => refusal.into_response(),
        };
        // The pattern and not the path, because an id is all that it takes to read a game.
        let Route { method, pattern, .. } = self.route;
        let (status, took) = (response.status().as_u16(), started.elapsed());
        self.metrics.record(&self.app.metrics, status, took);
        tracing::debug!(%method, route = pattern, status, ?took, "request");
        response
    }

    async fn admit(&self, request: &mut Parts) -> Result<()> {
        self.app.access.check_host(&request.headers)?;
        if let Some(permit) = self.permit_needed(request).await? {
            request.extensions.insert(permit.clone());
            self.app.store.read(move |records| permit.check(records)).await?;
        }
        self.route.parameters.as_ref().map_or(Ok(()), |known| check_parameters(&request.uri, known))
    }

    /// The claim that must hold for this request to go on, unless it needs none.
    async fn permit_needed(&self, request: &mut Parts) -> Result<Option<Permit>> {
        let Route { callers, pattern, .. } = self.route;
        let secret = match self.app.access.credential(&request.headers) {
            _ if callers == Callers::Anyone => return Ok(None),
            Credential::Key => return Ok(None),
            Credential::Other(secret) => Some(secret),
            Credential::None => None,
        };
        let parameter = if pattern.contains("{name}") { "name" } else { "id" };
        let subject = Subject::of(pattern, &segment_text(request, parameter).await);
        let allowed = match (callers, &subject) {
            (Callers::LaneWatchers, Some(Subject::Lane(LaneAddress::Id(_)))) => return Ok(None),
            (Callers::LaneWatchers, _) => &[Role::LaneToken],
            (Callers::KeyOr(roles), _) => roles,
            (Callers::Anyone | Callers::KeyHolder, _) => &[],
        };
        let secret = secret.ok_or_else(|| {
            Code::Unauthorized
                .because("This needs the server's API key, sent as Authorization: Bearer KEY.")
        })?;
        let subject = subject.ok_or_else(unknown_credential)?;
        Ok(Some(Permit { secret, subject, allowed, now: Time::now() }))
    }
}
