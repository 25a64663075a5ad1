//! Figures for Prometheus. Labels are route patterns, so their number is bounded.

use std::time::Duration;

use prometheus_client::{
    encoding::{EncodeLabelSet, prometheus_text, text},
    metrics::{counter::Counter, family::Family, gauge::Gauge, histogram::Histogram},
    registry::{Registry, Unit},
};

use crate::error::{Error, Result};

const BUCKETS: [f64; 11] = [0.0001, 0.0005, 0.001, 0.005, 0.01, 0.025, 0.1, 0.25, 1.0, 5.0, 30.0];

#[derive(Clone, Debug, PartialEq, Eq, Hash, EncodeLabelSet)]
pub(crate) struct Labels {
    pub method: &'static str,
    pub route: &'static str,
    pub status: u16,
}

pub(crate) struct Metrics {
    registry: Registry,
    requests: Family<Labels, Counter>,
    latency: Family<Labels, Histogram>,
    open_streams: Gauge,
}

impl Metrics {
    pub(crate) fn new() -> Self {
        let (requests, open_streams) = (Family::default(), Gauge::default());
        let latency = Family::<_, _>::new_with_constructor(|| Histogram::new(BUCKETS));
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

    pub(crate) fn record(&self, labels: &Labels, took: Duration) {
        self.requests.get_or_create(labels).inc();
        self.latency.get_or_create(labels).observe(took.as_secs_f64());
    }

    pub(crate) fn render(&self, open_streams: usize, as_openmetrics: bool) -> Result<String> {
        self.open_streams.set(open_streams as i64);
        let mut text = String::new();
        let encode = if as_openmetrics { text::encode } else { prometheus_text::encode };
        encode(&mut text, &self.registry).map_err(Error::internal)?;
        Ok(text)
    }
}
