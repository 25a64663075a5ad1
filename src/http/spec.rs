//! The parts of the OpenAPI spec that follow from a route's shape.

use std::collections::BTreeMap;

use utoipa::{
    OpenApi as _,
    openapi::{
        ContentBuilder, HeaderBuilder, KnownFormat, ObjectBuilder, OpenApi, PathItem, Ref, RefOr,
        Required, Response, SchemaFormat, Type,
        example::ExampleBuilder,
        path::{Operation, ParameterBuilder, ParameterIn},
    },
};

use super::problem::{PROBLEM_JSON, Problem, explain};
use crate::error::Code;

#[derive(utoipa::OpenApi)]
#[openapi(
    info(title = "tenpin", description = include_str!("spec_introduction.md")),
    components(schemas(Problem))
)]
struct Outline;

pub(super) fn outline() -> OpenApi {
    let mut spec = Outline::openapi();
    spec.info.license = None;
    spec
}

/// Adds a handler's headers and errors, and says whether it takes a query.
pub(super) fn complete(pattern: &str, item: &mut PathItem, refusals: &[Code]) -> bool {
    let is_read = item.get.is_some();
    let PathItem { get, put, post, delete, patch, .. } = item;
    let Some(operation) = [get, put, post, delete, patch].into_iter().flatten().next() else {
        return false;
    };
    let mut codes = [refusals, &[Code::InvalidField, Code::Internal]].concat();
    if operation.request_body.is_some() {
        codes.extend([Code::MalformedJson, Code::RequestTimeout, Code::TooLarge]);
    }
    if pattern.contains("{id}") {
        codes.push(Code::NotFound);
        let uuid = text().format(Some(SchemaFormat::KnownFormat(KnownFormat::Uuid)));
        let id = ParameterBuilder::new().name("id").required(Required::True).schema(Some(uuid));
        operation.parameters.get_or_insert_default().insert(0, id.build().into());
        if !is_read {
            codes.push(Code::VersionMismatch);
            request_header(
                operation,
                "If-Match",
                "Refuse the write unless this is the present ETag.",
            );
        }
    }
    if codes.contains(&Code::KeyReused) {
        let meaning = "Up to 255 characters, and 16 or more to create a game or match. \
                       A repeat changes nothing and gets 200 with the present state.";
        request_header(operation, "Idempotency-Key", meaning);
    }
    if operation.responses.responses.contains_key("304") {
        request_header(operation, "If-None-Match", "Answer 304 if this is the present ETag.");
    }
    reply_headers(operation);
    errors(operation, codes);
    operation
        .parameters
        .iter()
        .flatten()
        .any(|parameter| matches!(parameter, RefOr::T(it) if it.parameter_in == ParameterIn::Query))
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
    let tagged = ["Game", "Match"].map(|name| Some(Ref::from_schema_name(name).into()));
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
