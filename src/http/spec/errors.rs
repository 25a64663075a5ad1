//! The error responses of the OpenAPI spec. There is one shared response for each HTTP status. An
//! operation refers to it, and says in the reference's description which codes it can give.

use std::collections::BTreeMap;

use axum::http::StatusCode;
use strum::VariantArray;
use utoipa::openapi::{
    ContentBuilder, Ref, RefOr, Response, example::ExampleBuilder, path::Operation,
};

use crate::{
    error::Code,
    http::reply::problem::{PROBLEM_JSON, Problem, explain, title},
};

/// The shared responses by name. Each has an example for every code with its status.
pub(super) fn shared_responses() -> impl Iterator<Item = (String, RefOr<Response>)> {
    by_status(Code::VARIANTS.to_vec()).into_iter().map(|(status, codes)| {
        let examples = codes.into_iter().map(|code| {
            let (_, meaning) = explain(code);
            let problem = serde_json::to_value(Problem::from(code.because(meaning)));
            (<&str>::from(code), ExampleBuilder::new().value(problem.ok()))
        });
        let body = ContentBuilder::new()
            .schema(Some(Ref::from_schema_name("Problem")))
            .examples_from_iter(examples);
        let mut response = Response::new(title(status));
        response.content.insert(PROBLEM_JSON.into(), body.build().into());
        (response_name(status), response.into())
    })
}

/// Adds these error codes to an operation's responses.
pub(super) fn list_on(operation: &mut Operation, codes: Vec<Code>) {
    for (status, codes) in by_status(codes) {
        let names: Vec<&str> = codes.iter().map(Into::into).collect();
        let mut reference = Ref::from_response_name(response_name(status));
        reference.description = format!("`{}`", names.join("`, `"));
        operation.responses.responses.insert(status.as_str().into(), RefOr::Ref(reference));
    }
}

fn by_status(mut codes: Vec<Code>) -> BTreeMap<StatusCode, Vec<Code>> {
    codes.sort();
    codes.dedup();
    let mut grouped = BTreeMap::<_, Vec<Code>>::new();
    for code in codes {
        let (status, _) = explain(code);
        grouped.entry(status).or_default().push(code);
    }
    grouped
}

/// The status's title without its spaces, such as `NotFound`.
fn response_name(status: StatusCode) -> String {
    title(status).replace(' ', "")
}
