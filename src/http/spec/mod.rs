//! The parts of the OpenAPI spec that follow from a route's shape.

use std::collections::BTreeMap;

use utoipa::{
    OpenApi as _,
    openapi::{
        ContentBuilder, HeaderBuilder, KnownFormat, ObjectBuilder, OpenApi, PathItem, Ref, RefOr,
        Required, Response, SchemaFormat, Type,
        example::ExampleBuilder,
        path::{Operation, ParameterBuilder, ParameterIn},
        security::{Http, HttpAuthScheme, SecurityRequirement, SecurityScheme},
    },
};

use super::{
    permits::Callers,
    reply::problem::{PROBLEM_JSON, Problem, explain},
    server::guard::Route,
};
use crate::error::Code;

const KEY_SCHEME: &str = "api_key";

#[derive(utoipa::OpenApi)]
#[openapi(
    info(title = "tenpin", description = include_str!("introduction.md")),
    components(schemas(Problem, crate::scoring::Ball))
)]
struct Outline;

pub(crate) fn outline() -> OpenApi {
    let mut spec = Outline::openapi();
    spec.info.license = None;
    let bearer = SecurityScheme::Http(Http::new(HttpAuthScheme::Bearer));
    spec.components.get_or_insert_default().add_security_scheme(KEY_SCHEME, bearer);
    spec
}

/// Adds a handler's headers, errors and security, and tells the guard what it needs to know.
pub(crate) fn complete(
    pattern: &'static str,
    item: &mut PathItem,
    callers: Callers,
    refusals: &[Code],
) -> Option<Route> {
    let PathItem { get, put, post, delete, patch, .. } = item;
    let operations =
        [("GET", get), ("PUT", put), ("POST", post), ("DELETE", delete), ("PATCH", patch)];
    let (method, operation) =
        operations.into_iter().find_map(|(method, slot)| Some((method, slot.as_mut()?)))?;
    let mut codes =
        [refusals, &[Code::CrossSite, Code::InvalidField, Code::Internal, Code::Unavailable]]
            .concat();
    let is_open = callers == Callers::Anyone;
    if !is_open {
        codes.push(Code::Unauthorized);
        // The empty one is for servers that have no key.
        let key = SecurityRequirement::new(KEY_SCHEME, Vec::<String>::new());
        operation.security = Some(vec![key, SecurityRequirement::default()]);
    }
    if method != "GET" && !is_open {
        codes.push(Code::StoreFull);
        offer_minimal(operation);
    }
    if operation.request_body.is_some() {
        codes.extend([Code::MalformedJson, Code::RequestTimeout, Code::TooLarge]);
    }
    if let Some(subject) = subject_parameter(pattern) {
        codes.push(Code::NotFound);
        codes.extend((!is_open).then_some(Code::Forbidden));
        operation
            .parameters
            .get_or_insert_default()
            .insert(0, subject.required(Required::True).build().into());
        if method != "GET" {
            codes.push(Code::VersionMismatch);
            request_header(
                operation,
                "If-Match",
                "Refuse the write unless this is the present ETag.",
            );
        }
    }
    if codes.contains(&Code::KeyReused) {
        let meaning = "Up to 255 characters, and 16 or more to create a game, match or league. \
                       A repeat changes nothing and gets 200 with the present state.";
        request_header(operation, "Idempotency-Key", meaning);
    }
    if operation.responses.responses.contains_key("304") {
        request_header(operation, "If-None-Match", "Answer 304 if this is the present ETag.");
        request_header(operation, "If-Match", "Answer 412 unless this is the present ETag.");
        codes.push(Code::VersionMismatch);
    }
    reply_headers(operation);
    errors(operation, codes);
    let parameters =
        operation.parameters.iter().flatten().filter_map(|parameter| match parameter {
            RefOr::T(it) if it.parameter_in == ParameterIn::Query => Some(it.name.clone()),
            _ => None,
        });
    Some(Route { method, pattern, callers, parameters: Some(parameters.collect()) })
}

/// The part of the path that names a game, match, lane or league.
fn subject_parameter(pattern: &str) -> Option<ParameterBuilder> {
    let parameter = ParameterBuilder::new();
    if pattern.contains("{id}") {
        let uuid = text().format(Some(SchemaFormat::KnownFormat(KnownFormat::Uuid)));
        return Some(parameter.name("id").schema(Some(uuid)));
    }
    let meaning = "The lane's name, of 1 to 32 lower-case letters, digits or hyphens; or its id.";
    let name = text().pattern(Some("^[a-z0-9-]{1,36}$")).examples(["7"]);
    pattern
        .contains("{name}")
        .then(|| parameter.name("name").description(Some(meaning)).schema(Some(name)))
}

fn offer_minimal(operation: &mut Operation) {
    if !operation.responses.responses.contains_key("204") {
        let meaning =
            "With `return=minimal`, the reply has no body: it is 204, or 201 for a creation.";
        request_header(operation, "Prefer", meaning);
        let minimal = Response::new("Done, and the client preferred no body.");
        operation.responses.responses.insert("204".into(), minimal.into());
    }
}

fn text() -> ObjectBuilder {
    ObjectBuilder::new().schema_type(Type::String)
}

fn request_header(operation: &mut Operation, name: &str, meaning: &str) {
    let header = ParameterBuilder::new()
        .name(name)
        .parameter_in(ParameterIn::Header)
        .description(Some(meaning))
        .schema(Some(text()));
    operation.parameters.get_or_insert_default().push(header.build().into());
}

fn reply_header(response: &mut Response, name: &str, meaning: &str) {
    let header = HeaderBuilder::new().schema(Some(text())).description(Some(meaning));
    response.headers.insert(name.into(), header.build().into());
}

fn reply_headers(operation: &mut Operation) {
    let tagged = ["Game", "Match", "Lane", "League", "LeagueStandings"]
        .map(|name| Some(Ref::from_schema_name(name).into()));
    for (status, response) in &mut operation.responses.responses {
        let RefOr::T(response) = response else { continue };
        if response
            .content
            .values()
            .any(|body| matches!(body, RefOr::T(it) if tagged.contains(&it.schema)))
        {
            reply_header(response, "ETag", "Opaque. For If-Match and If-None-Match.");
        }
        if status == "201" {
            reply_header(response, "Location", "The path of what was created.");
        }
    }
}

fn errors(operation: &mut Operation, mut codes: Vec<Code>) {
    codes.sort();
    codes.dedup();
    let mut by_status = BTreeMap::<_, Vec<Code>>::new();
    for code in codes {
        by_status.entry(explain(code).0).or_default().push(code);
    }
    for (status, codes) in by_status {
        let names: Vec<&str> = codes.iter().map(Into::into).collect();
        let examples = codes.iter().map(|&code| {
            let problem = serde_json::to_value(Problem::from(code.because(explain(code).1)));
            (<&str>::from(code), ExampleBuilder::new().value(problem.ok()))
        });
        let body = ContentBuilder::new()
            .schema(Some(Ref::from_schema_name("Problem")))
            .examples_from_iter(examples);
        let mut response = Response::new(format!("`{}`", names.join("`, `")));
        response.content.insert(PROBLEM_JSON.into(), body.build().into());
        operation.responses.responses.insert(status.as_str().into(), response.into());
    }
}
