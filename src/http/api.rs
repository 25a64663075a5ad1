//! Registers each route together with its part of the OpenAPI spec.

use std::sync::Arc;

use axum::{
    Router,
    http::{Method, Uri},
    middleware::from_fn_with_state,
    response::IntoResponse,
    routing::MethodRouter,
};
use tower_http::catch_panic::CatchPanicLayer;
use utoipa::openapi::OpenApi;
use utoipa_axum::router::UtoipaMethodRouter;

use super::{App, guard, spec};
use crate::error::{Code, Error, quoted};

pub(super) struct Api {
    spec: OpenApi,
    routes: Vec<(guard::Route, MethodRouter<Arc<App>>)>,
}

impl Api {
    pub(super) fn new() -> Self {
        Self { spec: spec::outline(), routes: Vec::new() }
    }

    /// Adds one handler. `refusals` are its errors beyond those that its shape implies.
    pub(super) fn route(mut self, route: UtoipaMethodRouter<Arc<App>>, refusals: &[Code]) -> Self {
        let (schemas, paths, handler) = route;
        self.spec.components.get_or_insert_default().schemas.extend(schemas);
        for (pattern, mut item) in paths.paths {
            let takes_query = spec::complete(&pattern, &mut item, refusals);
            self.spec.paths.paths.entry(pattern.clone()).or_default().merge_operations(item);
            self.routes.push((guard::Route { pattern, takes_query }, handler.clone()));
        }
        self
    }

    /// Adds a page for browsers, which is no part of the spec.
    pub(super) fn page(mut self, pattern: &str, handler: MethodRouter<Arc<App>>) -> Self {
        self.routes.push((guard::Route { pattern: pattern.into(), takes_query: true }, handler));
        self
    }

    pub(super) fn into_spec(self) -> OpenApi {
        self.spec
    }

    pub(super) fn into_router(self, app: &Arc<App>) -> Router {
        let mut router = Router::new();
        for (route, handler) in self.routes {
            let pattern = route.pattern.clone();
            let layers = (
                from_fn_with_state(Arc::new(route), guard::guard),
                CatchPanicLayer::custom(|_| Error::internal("a handler panicked").into_response()),
            );
            router = router.route(&pattern, handler.route_layer(layers));
        }
        router.fallback(no_route).method_not_allowed_fallback(wrong_method).with_state(app.clone())
    }
}

pub(super) async fn no_route(uri: Uri) -> Error {
    Code::NotFound.because(format!("Nothing is at {}. /docs lists the routes.", quoted(uri.path())))
}

async fn wrong_method(method: Method) -> Error {
    let method = quoted(method.as_str());
    Code::MethodNotAllowed.because(format!(
        "This route does not take {method}. The Allow header lists what it takes."
    ))
}

#[cfg(test)]
mod tests {
    use axum::routing::get;

    use super::*;
    use crate::{Config, Server};

    #[tokio::test]
    async fn a_panic_is_a_problem_reply_that_hides_its_message() {
        async fn broken() -> &'static str {
            panic!("secret")
        }
        let config = Config { listen: "127.0.0.1:0".into(), ..Config::default() };
        let server = Server::bind(config).await.unwrap();
        let url = format!("http://{}/broken", server.address());
        tokio::spawn(server.serve(Api::new().page("/broken", get(broken)), std::future::pending()));

        let reply = reqwest::get(url).await.unwrap();
        assert_eq!(reply.status(), 500);
        assert_eq!(reply.headers()["content-type"], "application/problem+json");
        let body = reply.text().await.unwrap();
        assert!(body.contains(r#""code":"internal""#) && !body.contains("secret"), "{body}");
    }
}
