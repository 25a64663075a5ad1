//! What happens around every handler.

use std::{sync::Arc, time::Instant};

use axum::{
    extract::{Request, State},
    middleware::Next,
    response::{IntoResponse, Response},
};

use crate::error::{Error, Result, quoted};

pub(super) struct Route {
    pub pattern: String,
    /// A handler that takes a query refuses unknown parameters itself.
    pub takes_query: bool,
}

pub(super) async fn guard(
    State(route): State<Arc<Route>>,
    request: Request,
    next: Next,
) -> Response {
    let (started, method) = (Instant::now(), request.method().clone());
    let response = match route.admit(&request) {
        Ok(()) => next.run(request).await,
        Err(error) => error.into_response(),
    };
    let (status, took) = (response.status().as_u16(), started.elapsed());
    // The pattern and not the path, because an id is all that it takes to read a game.
    tracing::debug!(%method, route = route.pattern, status, ?took, "request");
    response
}

impl Route {
    fn admit(&self, request: &Request) -> Result<()> {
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
