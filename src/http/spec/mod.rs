//! The parts of the OpenAPI spec that no handler states itself, because they follow from a route's
//! method, path and callers.

mod errors;

use utoipa::{
    OpenApi as _,
    openapi::{
        HeaderBuilder, KnownFormat, ObjectBuilder, OpenApi, PathItem, Ref, RefOr, Required,
        Response, SchemaFormat, Type,
        path::{Operation, ParameterBuilder, ParameterIn},
        security::{Http, HttpAuthScheme, SecurityRequirement, SecurityScheme},
    },
};

use super::{permits::Callers, reply::problem::Problem, server::guard::Route};
use crate::{
    error::Code,
    values::{EventNumber, StageNumber},
};

const KEY_SCHEME: &str = "api_key";

#[derive(utoipa::OpenApi)]
#[openapi(
    info(title = "tenpin", description = include_str!("introduction.md")),
    components(schemas(Problem, crate::scoring::Ball))
)]
struct Base;

/// The spec before any route is added.
pub(crate) fn base() -> OpenApi {
    let mut spec = Base::openapi();
    spec.info.license = None;
    let bearer = SecurityScheme::Http(Http::new(HttpAuthScheme::Bearer));
    let components = spec.components.get_or_insert_default();
    components.add_security_scheme(KEY_SCHEME, bearer);
    components.responses.extend(errors::shared_responses());
    spec
}

/// Adds the headers, errors and security to a handler's operation. It returns what the server must
/// check before calling that handler. `refusals` are the error codes that are particular to it.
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
        codes.extend([Code::Unauthorized, Code::Forbidden]);
        // The empty requirement makes the key optional, since a server may run without one.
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
    if pattern.starts_with("/tournaments/") {
        describe_tournament_path(pattern, operation);
    }
    if codes.contains(&Code::KeyReused) {
        let meaning = "Up to 255 characters, and 16 or more to create something. \
                       A repeat changes nothing and gets 200 with the present state.";
        request_header(operation, "Idempotency-Key", meaning);
    }
    if operation.responses.responses.contains_key("304") {
        request_header(operation, "If-None-Match", "Answer 304 if this is the present ETag.");
        request_header(operation, "If-Match", "Answer 412 unless this is the present ETag.");
        codes.push(Code::VersionMismatch);
    }
    reply_headers(operation);
    errors::list_on(operation, codes);
    let parameters =
        operation.parameters.iter().flatten().filter_map(|parameter| match parameter {
            RefOr::T(found) if found.parameter_in == ParameterIn::Query => Some(found.name.clone()),
            _ => None,
        });
    Some(Route { method, pattern, callers, parameters: Some(parameters.collect()) })
}

/// The part of the path that names a game, match, lane or competition.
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

/// Adds the numbers of the event and the stage, which many of a tournament's paths have.
fn describe_tournament_path(pattern: &str, operation: &mut Operation) {
    let numbers = [
        ("e", "The event's number.", EventNumber::MAX),
        ("s", "The stage's number.", StageNumber::MAX),
    ];
    for (index, (name, meaning, max)) in numbers.into_iter().enumerate() {
        if pattern.contains(&format!("{{{name}}}")) {
            let number =
                ObjectBuilder::new().schema_type(Type::Integer).minimum(Some(1)).maximum(Some(max));
            let parameter =
                ParameterBuilder::new().name(name).description(Some(meaning)).schema(Some(number));
            operation
                .parameters
                .get_or_insert_default()
                .insert(index + 1, parameter.required(Required::True).build().into());
        }
    }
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
    let have_etags = [
        "Game",
        "Match",
        "Lane",
        "Visit",
        "League",
        "LeagueStandings",
        "LeagueAccounts",
        "Tournament",
        "TournamentAccounts",
        "EventStandings",
        "StageSheet",
        "SideBrackets",
    ]
    .map(|name| Some(Ref::from_schema_name(name).into()));
    for (status, response) in &mut operation.responses.responses {
        let RefOr::T(response) = response else { continue };
        if response
            .content
            .values()
            .any(|body| matches!(body, RefOr::T(body) if have_etags.contains(&body.schema)))
        {
            reply_header(response, "ETag", "Opaque. For If-Match and If-None-Match.");
        }
        if status == "201" {
            reply_header(response, "Location", "The path of what was created.");
        }
    }
}
