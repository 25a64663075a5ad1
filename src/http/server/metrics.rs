//! Collects metrics for Prometheus. Labels hold route patterns and not paths, so that the number of
//! time series is bounded.

use std::{sync::OnceLock, time::Duration};

use prometheus_client::{
    encoding::{EncodeLabelSet, prometheus_text, text},
    metrics::{counter::Counter, family::Family, gauge::Gauge, histogram::Histogram},
    registry::{Registry, Unit},
};

use crate::error::{Error, Result};

const LATENCY_BUCKETS_SECONDS: [f64; 11] =
    [0.0001, 0.0005, 0.001, 0.005, 0.01, 0.025, 0.1, 0.25, 1.0, 5.0, 30.0];

#[derive(Clone, Debug, PartialEq, Eq, Hash, EncodeLabelSet)]
struct Labels {
    method: &'static str,
    route: &'static str,
    status: u16,
}

pub(crate) struct Metrics {
    registry: Registry,
    requests: Family<Labels, Counter>,
    latency: Family<Labels, Histogram>,
    open_streams: Gauge,
}

impl Metrics {
    pub(crate) fn new() -> Self {
        let requests = Family::default();
        let open_streams = Gauge::default();
        let latency =
            Family::<_, _>::new_with_constructor(|| Histogram::new(LATENCY_BUCKETS_SECONDS));
        let mut registry = Registry::with_prefix("tenpin");
        registry.register("http_requests", "Requests answered", requests.clone());
        registry.register_with_unit(
            "http_request_duration",
            "Time until a reply begins",
            Unit::Seconds,
            latency.clone(),
        );
        registry.register("open_streams", "Event streams that are open", open_streams.clone());
        Self { registry, requests, latency, open_streams }
    }

    pub(crate) fn render(&self, open_streams: usize, as_openmetrics: bool) -> Result<String> {
        self.open_streams.set(open_streams as i64);
        let mut text = String::new();
        let encode = if as_openmetrics { text::encode } else { prometheus_text::encode };
        encode(&mut text, &self.registry).map_err(Error::internal)?;
        Ok(text)
    }
}

/// Records one route's requests.
pub(super) struct RouteMetrics {
    method: &'static str,
    route: &'static str,
    /// The counter and histogram for status 200. Keeping them here saves most requests a lookup
    /// under locks that all routes share.
    status_200: OnceLock<(Counter, Histogram)>,
}

impl RouteMetrics {
    pub(super) fn new(method: &'static str, route: &'static str) -> Self {
        Self { method, route, status_200: OnceLock::new() }
    }

    pub(super) fn record(&self, all: &Metrics, status: u16, took: Duration) {
        let labels = Labels { method: self.method, route: self.route, status };
        let look_up = || {
            (all.requests.get_or_create_owned(&labels), all.latency.get_or_create_owned(&labels))
        };
        let (requests, latency) =
            if status == 200 { self.status_200.get_or_init(look_up) } else { &look_up() };
        requests.inc();
        latency.observe(took.as_secs_f64());
    }
}
