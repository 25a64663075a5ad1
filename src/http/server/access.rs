//! Checks the API key, and keeps other web sites from using the server through a browser.

use std::net::{IpAddr, SocketAddr};

use axum::{
    http::{HeaderMap, HeaderName, HeaderValue, Method, Uri, header},
    response::{IntoResponse, Response},
};
use subtle::ConstantTimeEq;
use tower_http::{
    cors::{AllowOrigin, CorsLayer},
    csrf::{CsrfLayer, ProtectionError},
};

use crate::{
    Config,
    error::{Code, Result, quoted},
};

/// What a request's `Authorization` header holds.
pub(crate) enum Credential {
    /// The API key. On a server that has no key, every request counts as having sent it.
    Key,
    ReadKey,
    /// A bearer value that is not the API key. It may be a token, which is checked later.
    Other(String),
    None,
}

type RejectionHandler = fn(ProtectionError) -> Response;

pub(crate) struct Access {
    key: Option<String>,
    read_key: Option<String>,
    /// The origins given with `--allow-origin`.
    origins: Vec<HeaderValue>,
    /// The host names, besides local ones, that the server answers to, or `None` to allow any.
    ///
    /// Only a loopback server without a key checks this. Otherwise a web site could point its own
    /// name at 127.0.0.1 and so pass as the same origin, which is known as DNS rebinding.
    allowed_hosts: Option<Vec<String>>,
    pub cross_site: CsrfLayer<RejectionHandler>,
}

impl Access {
    pub(crate) fn new(config: &Config, address: SocketAddr) -> Result<Self, String> {
        let key = config.api_key.clone();
        for (flag, given) in [("--api-key", &key), ("--read-key", &config.read_key)] {
            if given.as_deref().is_some_and(|given| !is_valid_key(given)) {
                return Err(format!(
                    "{flag} must not be empty, and takes only ASCII letters, digits and punctuation"
                ));
            }
        }
        let read_key = config.read_key.clone();
        if read_key.is_some() && (key.is_none() || key == read_key) {
            return Err("--read-key needs an --api-key too, and the two must differ".into());
        }
        let mut origins = Vec::new();
        let mut hosts = Vec::new();
        let mut cross_site = CsrfLayer::new();
        for given in config.allowed_origins.iter().filter(|origin| !origin.is_empty()) {
            let invalid = || {
                format!(
                    "--allow-origin takes an origin such as https://example.com, not {}",
                    quoted(given)
                )
            };
            let (origin, host) = normalize_origin(given).ok_or_else(invalid)?;
            cross_site = cross_site.add_trusted_origin(&origin).map_err(|_| invalid())?;
            origins.push(origin.parse().map_err(|_| invalid())?);
            hosts.push(host);
        }
        let is_loopback = address.ip().to_canonical().is_loopback();
        if key.is_none() && !is_loopback {
            tracing::warn!(
                "no API key is set, so anyone who can reach {address} can list, export, change and \
                 delete every game. Set --api-key or TENPIN_API_KEY"
            );
        }
        let allowed_hosts = (key.is_none() && is_loopback).then_some(hosts);
        Ok(Self {
            key,
            read_key,
            origins,
            allowed_hosts,
            cross_site: cross_site.with_rejection_response(refuse_cross_site as RejectionHandler),
        })
    }

    pub(crate) fn has_key(&self) -> bool {
        self.key.is_some()
    }

    pub(crate) fn check_host(&self, headers: &HeaderMap) -> Result<()> {
        match (&self.allowed_hosts, headers.get(header::HOST)) {
            (Some(allowed), Some(host)) => check_host(host, allowed),
            _ => Ok(()),
        }
    }

    pub(crate) fn credential(&self, headers: &HeaderMap) -> Credential {
        let Some(key) = &self.key else { return Credential::Key };
        match bearer_value(headers) {
            Some(sent) if is_same_secret(sent, key) => Credential::Key,
            Some(sent) if self.read_key.as_ref().is_some_and(|key| is_same_secret(sent, key)) => {
                Credential::ReadKey
            }
            Some(sent) => Credential::Other(sent.into()),
            None => Credential::None,
        }
    }

    pub(crate) fn cors(&self) -> Option<CorsLayer> {
        let request_headers = [
            "authorization",
            "content-type",
            "idempotency-key",
            "if-match",
            "if-none-match",
            "last-event-id",
            "prefer",
        ];
        let cors = CorsLayer::new()
            .allow_origin(AllowOrigin::list(self.origins.clone()))
            .allow_methods([Method::GET, Method::POST, Method::PUT, Method::PATCH, Method::DELETE])
            .allow_headers(request_headers.map(HeaderName::from_static))
            .expose_headers([header::ETAG, header::LOCATION, header::RETRY_AFTER])
            .max_age(std::time::Duration::from_secs(3600));
        (!self.origins.is_empty()).then_some(cors)
    }
}

fn bearer_value(headers: &HeaderMap) -> Option<&str> {
    let (scheme, value) = headers.get(header::AUTHORIZATION)?.to_str().ok()?.split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then(|| value.trim())
}

fn is_same_secret(sent: &str, secret: &str) -> bool {
    sent.as_bytes().ct_eq(secret.as_bytes()).into()
}

fn is_valid_key(key: &str) -> bool {
    !key.is_empty() && key.bytes().all(|byte| byte.is_ascii_graphic())
}

/// Returns an origin as browsers send it, in lower case and without a default port, and its host.
fn normalize_origin(given: &str) -> Option<(String, String)> {
    let url: Uri = given.trim().to_ascii_lowercase().parse().ok()?;
    let scheme = url.scheme_str()?;
    let host = url.host()?;
    let port = match (scheme, url.port_u16()) {
        (_, None) | ("http", Some(80)) | ("https", Some(443)) => String::new(),
        (_, Some(port)) => format!(":{port}"),
    };
    (url.path() == "/" && !host.contains('*'))
        .then(|| (format!("{scheme}://{host}{port}"), host.into()))
}

fn check_host(sent: &HeaderValue, allowed: &[String]) -> Result<()> {
    let sent = sent.to_str().unwrap_or_default();
    let host = match sent.rsplit_once(':') {
        // In an IPv6 address without a port, such as `[::1]`, the last colon is inside the
        // brackets.
        Some((host, port)) if !port.ends_with(']') => host,
        _ => sent,
    };
    let address = host.trim_matches(['[', ']']).parse::<IpAddr>();
    let is_loopback = address.is_ok_and(|address| address.to_canonical().is_loopback());
    let is_localhost =
        || host.rsplit('.').next().is_some_and(|last| last.eq_ignore_ascii_case("localhost"));
    if is_loopback || is_localhost() || allowed.iter().any(|name| name.eq_ignore_ascii_case(host)) {
        return Ok(());
    }
    Err(Code::CrossSite.because(format!(
        "With no API key, this server answers only to local names. To serve {}, start it with \
         --allow-origin for that site, or with --api-key.",
        quoted(host)
    )))
}

fn refuse_cross_site(_: ProtectionError) -> Response {
    let detail = "A browser sent this write from another site. To trust that site, start the server \
                  with --allow-origin and its origin.";
    Code::CrossSite.because(detail).into_response()
}
