//! Registers each route together with its part of the OpenAPI spec.

use std::sync::Arc;

use axum::{
    Router,
    extract::Request,
    handler::Handler,
    http::{Method, Uri},
    response::IntoResponse,
    routing::MethodRouter,
};
use tower::{Layer, layer::layer_fn};
use tower_http::{catch_panic::CatchPanicLayer, validate_request::ValidateRequestHeaderLayer};
use utoipa::openapi::OpenApi;
use utoipa_axum::router::UtoipaMethodRouter;

use super::guard::{Guard, Route};
use crate::{
    error::{Code, Error, quoted},
    http::{App, spec},
};

type Described = UtoipaMethodRouter<Arc<App>>;

pub(crate) struct Api {
    spec: OpenApi,
    routes: Vec<(Route, MethodRouter<Arc<App>>)>,
}

impl Api {
    pub(crate) fn new() -> Self {
        Self { spec: spec::outline(), routes: Vec::new() }
    }

    /// Adds a handler that needs the API key. `refusals` are its errors beyond those that its shape implies.
    pub(crate) fn route(self, handler: Described, refusals: &[Code]) -> Self {
        self.add(handler, &[refusals, &[Code::Unauthorized]].concat())
    }

    /// Adds a handler that anyone may call.
    pub(crate) fn open_route(self, handler: Described, refusals: &[Code]) -> Self {
        self.add(handler, refusals)
    }

    fn add(mut self, (schemas, paths, handler): Described, refusals: &[Code]) -> Self {
        self.spec.components.get_or_insert_default().schemas.extend(schemas);
        for (pattern, mut item) in paths.paths {
            let route = spec::complete(pattern.clone().leak(), &mut item, refusals);
            self.routes.extend(route.map(|route| (route, handler.clone())));
            self.spec.paths.paths.entry(pattern).or_default().merge_operations(item);
        }
        self
    }

    /// Adds a file for browsers, which anyone may read and which is no part of the spec.
    pub(crate) fn page(mut self, pattern: &'static str, handler: MethodRouter<Arc<App>>) -> Self {
        self.routes
            .push((Route { method: "GET", pattern, is_open: true, takes_query: true }, handler));
        self
    }

    pub(crate) fn into_spec(self) -> OpenApi {
        self.spec
    }

    pub(crate) fn into_router(self, app: &Arc<App>) -> Router {
        let mut router = Router::new();
        for (route, handler) in self.routes {
            let check_query = move |request: &mut Request| {
                route.check_query(request).map_err(Error::into_response)
            };
            let layers = (
                guard(app, route),
                CatchPanicLayer::custom(|_| Error::internal("a handler panicked").into_response()),
                app.access.cross_site.clone(),
                ValidateRequestHeaderLayer::custom(check_query),
            );
            router = router.route(route.pattern, handler.route_layer(layers));
        }
        let unmatched =
            Route { method: "any", pattern: "unmatched", is_open: true, takes_query: true };
        let router = router
            .fallback(no_route.layer(guard(app, unmatched)))
            .method_not_allowed_fallback(wrong_method.layer(guard(app, unmatched)))
            .with_state(app.clone());
        match app.access.cors() {
            Some(cors) => Router::new().fallback_service(router).layer(cors),
            None => router,
        }
    }
}

fn guard<S>(app: &Arc<App>, route: Route) -> impl Layer<S, Service = Guard<S>> + Clone + use<S> {
    let app = app.clone();
    layer_fn(move |inner| Guard { app: app.clone(), route, inner })
}

pub(crate) async fn no_route(uri: Uri) -> Error {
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
