//! Reads a request's query string, and refuses parameters that its route does not take.

use std::collections::BTreeMap;

use axum::{
    extract::FromRequestParts,
    http::{Uri, request::Parts},
};
use serde::de::DeserializeOwned;

use super::input::{Input, expecting};
use crate::error::{Error, Result, quoted};

/// Extracts the query parameters that `T` has fields for, and ignores the rest, so a handler may
/// take several of these. A parameter may be repeated only if its field is a list.
pub(crate) struct Query<T>(pub T);

impl<T: DeserializeOwned, S: Sync> FromRequestParts<S> for Query<T> {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self> {
        Self::of(&parts.uri)
    }
}

impl<T: DeserializeOwned> Query<T> {
    pub(crate) fn of(uri: &Uri) -> Result<Self> {
        let mut by_name = BTreeMap::<String, Vec<_>>::new();
        for (name, text) in pairs(uri) {
            by_name.entry(name.into()).or_default().push(Input::Parameter(text.into()));
        }
        let one_or_more = |mut values: Vec<Input>| match values.len() {
            1 => values.remove(0),
            _ => Input::Repeated(values),
        };
        let fields = by_name.into_iter().map(|(name, values)| (name, one_or_more(values)));
        Input::Object(fields.collect()).read_query().map(Self)
    }
}

/// Refuses a parameter that the route does not declare.
pub(crate) fn check_parameters(uri: &Uri, declared: &[String]) -> Result<()> {
    let Some((name, _)) = pairs(uri).find(|(name, _)| !declared.iter().any(|known| known == name))
    else {
        return Ok(());
    };
    let detail = match declared {
        [] => format!("This route takes no query, so remove {}.", quoted(&name)),
        _ => format!("Unknown parameter {}, {}.", quoted(&name), expecting(declared)),
    };
    Err(Error::invalid(name, detail))
}

fn pairs(uri: &Uri) -> form_urlencoded::Parse<'_> {
    form_urlencoded::parse(uri.query().unwrap_or_default().as_bytes())
}
