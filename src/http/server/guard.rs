//! What happens around every handler.

use std::{sync::Arc, time::Instant};

use axum::{
    extract::{Request, State},
    middleware::Next,
    response::{IntoResponse, Response},
};

use super::{access::Callers, metrics::Labels};
use crate::{
    error::Result,
    http::{App, request::check_parameters},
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
    let response = match guard.admit(&request) {
        Ok(()) => next.run(request).await,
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
    fn admit(&self, request: &Request) -> Result<()> {
        self.app.access.admit(request.headers(), self.route.callers)?;
        self.route
            .parameters
            .as_ref()
            .map_or(Ok(()), |known| check_parameters(request.uri(), known))
    }
}
