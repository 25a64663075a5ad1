//! What happens around every handler.

use std::{sync::Arc, time::Instant};

use axum::{
    extract::{Request, State},
    http::request::Parts,
    middleware::Next,
    response::{IntoResponse, Response},
};

use super::{access::Credential, metrics::Labels};
use crate::{
    error::{Code, Result},
    http::{
        App,
        permits::{Callers, Permit, Role, Subject, unknown_credential},
        request::{check_parameters, segment_text},
    },
    lanes::LaneAddress,
    values::Time,
};

pub(crate) struct Route {
    pub method: &'static str,
    pub pattern: &'static str,
    pub callers: Callers,
    /// The query parameters that it takes. A page ignores any.
    pub parameters: Option<Vec<String>>,
}

pub(super) struct Guard {
    pub app: Arc<App>,
    pub route: Route,
}

/// Checks access and the query's names, and records the request.
pub(super) async fn guard(
    State(guard): State<Arc<Guard>>,
    request: Request,
    next: Next,
) -> Response {
    let started = Instant::now();
    let (mut head, body) = request.into_parts();
    let response = match guard.admit(&mut head).await {
        Ok(()) => next.run(Request::from_parts(head, body)).await,
        Err(refusal) => refusal.into_response(),
    };
    // The pattern and not the path, because an id is all that it takes to read a game.
    let Route { method, pattern, .. } = guard.route;
    let (status, took) = (response.status().as_u16(), started.elapsed());
    guard.app.metrics.record(&Labels { method, route: pattern, status }, took);
    tracing::debug!(%method, route = pattern, status, ?took, "request");
    response
}

impl Guard {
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
