//! Health, metrics, the OpenAPI spec and the API reference page.

use std::sync::{Arc, LazyLock};

use axum::{
    extract::State,
    http::{HeaderMap, Uri, header},
    response::{IntoResponse, Response},
};
use serde::Serialize;
use utoipa::ToSchema;

use crate::{
    error::{Error, Result},
    http::{Shared, reply, server::router::no_route},
};

#[derive(Serialize, ToSchema)]
#[schema(examples(json!({"status": "ok", "version": "1.2.3"})))]
struct Health {
    status: &'static str,
    /// The release that is running.
    version: &'static str,
}

/// Check that the service and its store answer
#[utoipa::path(get, path = "/health", tag = "operations", responses(
    (status = 200, description = "They do.", body = Health),
))]
pub(super) async fn get_health(State(app): Shared) -> Result<Response> {
    app.store.check_health().await?;
    reply::json(&Health { status: "ok", version: env!("CARGO_PKG_VERSION") })
}

/// Metrics for Prometheus
#[utoipa::path(get, path = "/metrics", tag = "operations", responses(
    (status = 200, description = "Requests and latency by route and status, and open streams.",
     content((String = "text/plain"), (String = "application/openmetrics-text"))),
))]
pub(super) async fn get_metrics(State(app): Shared, headers: HeaderMap) -> Result<Response> {
    let accepted = headers.get(header::ACCEPT).and_then(|types| types.to_str().ok());
    let as_openmetrics = accepted.is_some_and(|types| types.contains("openmetrics"));
    let text = app
        .metrics
        .render(app.max_streams - app.stream_slots.available_permits(), as_openmetrics)?;
    Ok(match as_openmetrics {
        true => reply::typed("application/openmetrics-text; version=1.0.0; charset=utf-8", text),
        false => reply::typed("text/plain; version=0.0.4; charset=utf-8", text),
    })
}

pub(super) async fn spec() -> Result<Response> {
    static YAML: LazyLock<Result<String>> =
        LazyLock::new(|| super::api().into_spec().to_yaml().map_err(Error::internal));
    Ok(reply::typed("application/yaml", YAML.as_deref().map_err(Error::clone)?))
}

pub(super) async fn reference() -> Response {
    // Swagger UI draws its icons from data URLs and styles elements inline.
    let policy = "default-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline'";
    let page = reply::typed("text/html; charset=utf-8", include_str!("reference.html"));
    ([(header::CONTENT_SECURITY_POLICY, policy)], page).into_response()
}

pub(super) async fn reference_file(uri: Uri) -> Result<Response> {
    let config =
        utoipa_swagger_ui::Config::from("/openapi.yaml").validator_url("none").use_base_layout();
    let name = uri.path().trim_start_matches("/docs/");
    let Some(file) = utoipa_swagger_ui::serve(name, Arc::new(config)).map_err(Error::internal)?
    else {
        return Err(no_route(uri).await);
    };
    Ok(([(header::CONTENT_TYPE, file.content_type)], file.bytes).into_response())
}
