//! What happens around every handler.

use std::{sync::Arc, time::Instant};

use axum::{
    extract::{Request, State},
    middleware::Next,
    response::{IntoResponse, Response},
};

use super::{App, metrics::Labels};
use crate::error::{Error, Result, quoted};

#[derive(Clone, Copy)]
pub(super) struct Route {
    pub method: &'static str,
    pub pattern: &'static str,
    /// It needs no API key.
    pub is_open: bool,
    /// A handler that takes a query refuses unknown parameters itself.
    pub takes_query: bool,
}

pub(super) async fn guard(
    State((app, route)): State<(Arc<App>, Route)>,
    request: Request,
    next: Next,
) -> Response {
    let started = Instant::now();
    let response = match app.access.admit(request.headers(), route.is_open) {
        Ok(()) => next.run(request).await,
        Err(error) => error.into_response(),
    };
    // The pattern and not the path, because an id is all that it takes to read a game.
    let labels =
        Labels { method: route.method, route: route.pattern, status: response.status().as_u16() };
    let took = started.elapsed();
    app.metrics.record(&labels, took);
    tracing::debug!(method = %labels.method, route = labels.route, status = labels.status, ?took, "request");
    response
}

impl Route {
    pub(super) fn check_query(self, request: &Request) -> Result<()> {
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
