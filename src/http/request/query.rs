use axum::{
    extract::FromRequestParts,
    http::{Uri, request::Parts},
};
use serde::de::DeserializeOwned;

use super::input::{Input, expecting};
use crate::error::{Error, Result, quoted};

/// The parameters that `T` knows. A handler may take several of these, each with its own.
pub(crate) struct Query<T>(pub T);

impl<T: DeserializeOwned, S: Sync> FromRequestParts<S> for Query<T> {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self> {
        let pairs =
            pairs(&parts.uri).map(|(name, text)| (name.into(), Input::Parameter(text.into())));
        Input::Object(pairs.collect()).read().map(Self)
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
