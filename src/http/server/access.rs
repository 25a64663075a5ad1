//! Who may ask what: the API key, and the checks that keep other web sites out.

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

pub(crate) enum Credential {
    /// The API key, which on a server without one everybody has.
    Key,
    /// Perhaps a token.
    Other(String),
    None,
}

type Refusal = fn(ProtectionError) -> Response;

pub(crate) struct Access {
    key: Option<String>,
    origins: Vec<HeaderValue>,
    /// The names, beyond local ones, that a keyless loopback server answers to. Without this check,
    /// a web site could point its own name at 127.0.0.1 and so pass as the same origin.
    only_hosts: Option<Vec<String>>,
    pub cross_site: CsrfLayer<Refusal>,
}

impl Access {
    pub(crate) fn new(config: &Config, address: SocketAddr) -> Result<Self, String> {
        let key = config.api_key.clone();
        if key
            .as_ref()
            .is_some_and(|key| key.is_empty() || !key.bytes().all(|byte| byte.is_ascii_graphic()))
        {
            return Err(
                "--api-key must not be empty, and takes only ASCII letters, digits and punctuation"
                    .into(),
            );
        }
        let (mut origins, mut hosts, mut cross_site) = (Vec::new(), Vec::new(), CsrfLayer::new());
        for given in config.allowed_origins.iter().filter(|origin| !origin.is_empty()) {
            let invalid = || {
                format!(
                    "--allow-origin takes an origin such as https://example.com, not {}",
                    quoted(given)
                )
            };
            let (origin, host) = as_browsers_send(given).ok_or_else(invalid)?;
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
        let only_hosts = (key.is_none() && is_loopback).then_some(hosts);
        Ok(Self {
            key,
            origins,
            only_hosts,
            cross_site: cross_site.with_rejection_response(refuse_cross_site as Refusal),
        })
    }

    pub(crate) fn has_key(&self) -> bool {
        self.key.is_some()
    }

    pub(crate) fn check_host(&self, headers: &HeaderMap) -> Result<()> {
        match (&self.only_hosts, headers.get(header::HOST)) {
            (Some(allowed), Some(host)) => check_host(host, allowed),
            _ => Ok(()),
        }
    }

    pub(crate) fn credential(&self, headers: &HeaderMap) -> Credential {
        let Some(key) = &self.key else { return Credential::Key };
        let sent = headers
            .get(header::AUTHORIZATION)
            .and_then(|value| value.to_str().ok()?.split_once(' '));
        match sent.filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer")) {
            Some((_, sent)) if sent.trim().as_bytes().ct_eq(key.as_bytes()).into() => {
                Credential::Key
            }
            Some((_, sent)) => Credential::Other(sent.trim().into()),
            None => Credential::None,
        }
    }

    pub(crate) fn cors(&self) -> Option<CorsLayer> {
        let sent = [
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
            .allow_headers(sent.map(HeaderName::from_static))
            .expose_headers([header::ETAG, header::LOCATION, header::RETRY_AFTER])
            .max_age(std::time::Duration::from_secs(3600));
        (!self.origins.is_empty()).then_some(cors)
    }
}

/// An origin in lower case and without its default port, and its host.
fn as_browsers_send(given: &str) -> Option<(String, String)> {
    let url: Uri = given.trim().to_ascii_lowercase().parse().ok()?;
    let (scheme, host) = (url.scheme_str()?, url.host()?);
    let port = match (scheme, url.port_u16()) {
        (_, None) | ("http", Some(80)) | ("https", Some(443)) => String::new(),
        (_, Some(port)) => format!(":{port}"),
    };
    (url.path() == "/" && !host.contains('*'))
        .then(|| (format!("{scheme}://{host}{port}"), host.into()))
}

fn check_host(sent: &HeaderValue, allowed: &[String]) -> Result<()> {
    let sent = sent.to_str().unwrap_or_default();
    let host = sent
        .rsplit_once(':')
        .filter(|(_, port)| !port.ends_with(']'))
        .map_or(sent, |(host, _)| host);
    let is_local = host
        .trim_matches(['[', ']'])
        .parse()
        .is_ok_and(|ip: IpAddr| ip.to_canonical().is_loopback())
        || host.rsplit('.').next().is_some_and(|last| last.eq_ignore_ascii_case("localhost"));
    if is_local || allowed.iter().any(|name| name.eq_ignore_ascii_case(host)) {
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
