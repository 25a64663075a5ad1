//! Registers each route together with its part of the OpenAPI spec.

use std::sync::Arc;

use axum::{
    Router,
    extract::Request,
    handler::Handler,
    http::{Method, Uri},
    routing::on_service,
};
use tower::Layer;
use utoipa::openapi::OpenApi;
use utoipa_axum::router::UtoipaMethodRouter;

use super::guard::{BoxedHandler, Guard, Reply, Route, boxed};
use crate::{
    error::{Code, Error, quoted},
    http::{App, permits::Callers, spec},
};

/// A handler's OpenAPI schemas and paths, as `utoipa_axum::routes!` makes them.
type Documentation = UtoipaMethodRouter<Arc<App>>;

/// Pairs a handler with its documentation.
///
/// utoipa also wraps the handler in a router, which is not used. A guard around that router would
/// send every request through axum's boxed services twice.
macro_rules! documented {
    ($($name:ident)::+) => {
        ($crate::http::server::guard::boxed($($name)::+), utoipa_axum::routes!($($name)::+))
    };
}
pub(crate) use documented;

/// Collects the routes, and then becomes either the router or the OpenAPI spec.
pub(crate) struct Api {
    spec: OpenApi,
    routes: Vec<(Route, BoxedHandler)>,
}

impl Api {
    pub(crate) fn new() -> Self {
        Self { spec: spec::base(), routes: Vec::new() }
    }

    /// Adds a handler. `refusals` lists the errors to document for it, beyond those that follow
    /// from its method, parameters and body.
    pub(crate) fn route(
        mut self,
        callers: Callers,
        (handler, (schemas, paths, _)): (BoxedHandler, Documentation),
        refusals: &[Code],
    ) -> Self {
        self.spec.components.get_or_insert_default().schemas.extend(schemas);
        for (pattern, mut item) in paths.paths {
            let route = spec::complete(pattern.clone().leak(), &mut item, callers, refusals);
            self.routes.extend(route.map(|route| (route, handler.clone())));
            self.spec.paths.paths.entry(pattern).or_default().merge_operations(item);
        }
        self
    }

    /// Adds a file for browsers, which anyone may read.
    pub(crate) fn page<T>(
        self,
        pattern: &'static str,
        handler: impl Handler<T, Arc<App>, Future = Reply>,
    ) -> Self {
        self.internal_route("GET", pattern, handler)
    }

    /// Adds a route that only our own page uses. It is left out of the spec, and may change freely.
    pub(crate) fn internal_route<T>(
        mut self,
        method: &'static str,
        pattern: &'static str,
        handler: impl Handler<T, Arc<App>, Future = Reply>,
    ) -> Self {
        self.routes.push((undocumented_route(method, pattern), boxed(handler)));
        self
    }

    pub(crate) fn into_spec(self) -> OpenApi {
        self.spec
    }

    pub(crate) fn into_router(self, app: &Arc<App>) -> Router {
        let mut router = Router::new();
        let mut page_files = Router::new();
        for (route, handler) in self.routes {
            let (method, pattern) = (route.method_filter(), route.pattern);
            let guard = Guard::new(app, route, handler);
            let handler = on_service(method, guard.into_service());
            if pattern.starts_with("/web/") {
                page_files = page_files.route(pattern, handler.clone());
            }
            router = router.route(pattern, handler);
        }
        let unmatched = |handler| Guard::new(app, undocumented_route("any", "unmatched"), handler);
        let wrong_method = unmatched(boxed(wrong_method));
        let router = router
            .fallback_service(unmatched(boxed(no_route)).into_service())
            .method_not_allowed_fallback(move |request: Request| wrong_method.serve(request));
        match app.access.cors() {
            // The page's files stay outside this layer. It adds `Vary: origin`, and with that a browser
            // would not use the copy of a script that it had fetched in advance.
            Some(cors) => page_files.fallback_service(cors.layer(router)),
            None => router,
        }
    }
}

fn undocumented_route(method: &'static str, pattern: &'static str) -> Route {
    Route { method, pattern, callers: Callers::Anyone, parameters: None }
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
        tokio::spawn(server.serve(Api::new().page("/broken", broken), std::future::pending()));

        let reply = reqwest::get(url).await.unwrap();
        assert_eq!(reply.status(), 500);
        assert_eq!(reply.headers()["content-type"], "application/problem+json");
        let body = reply.text().await.unwrap();
        assert!(body.contains(r#""code":"internal""#) && !body.contains("secret"), "{body}");
    }
}
