//! Generates load with wrk, and compares the rates of two workloads.

use std::time::Instant;

use tokio::process::Command;

use crate::Result;

/// Many short rounds, since a shared machine's speed drifts from one second to the next.
pub const ROUNDS: u64 = 15;
pub const CLIENTS: u32 = 32;

#[derive(Clone, Copy)]
pub struct Speed {
    pub per_second: f64,
    pub p99_ms: f64,
}

/// One second of requests, none of which may fail. `load.lua` lists the modes.
pub async fn wrk(url: &str, clients: u32, mode: &str, number: u64) -> Result<Speed> {
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/server/load.lua");
    let flags = [
        "-t1",
        "-d1s",
        &format!("-c{clients}"),
        "-s",
        script,
        url,
        "--",
        mode,
        &number.to_string(),
    ];
    let output = String::from_utf8(Command::new("wrk").args(flags).output().await?.stdout)?;
    let figures = output.lines().last().unwrap_or_default().split_whitespace().map(str::parse);
    match figures.collect::<std::result::Result<Vec<f64>, _>>().as_deref() {
        Ok(&[per_second, p99_ms, 0.0]) => Ok(Speed { per_second, p99_ms }),
        _ => Err(format!("requests failed:\n{output}").into()),
    }
}

pub async fn get(url: &str) -> Result<Speed> {
    wrk(url, CLIENTS, "get", 0).await
}

/// The lowest, the median and the highest.
pub fn spread(figures: impl IntoIterator<Item = f64>) -> [f64; 3] {
    let mut figures = Vec::from_iter(figures);
    figures.sort_by(f64::total_cmp);
    [0, figures.len() / 2, figures.len() - 1].map(|place| figures[place])
}

/// Runs the two in alternating rounds, and prints the subject's rate as a share of the baseline's.
pub async fn compare(
    what: &str,
    subject: impl AsyncFn(u64) -> Result<Speed>,
    baseline: impl AsyncFn(u64) -> Result<Speed>,
) -> Result {
    let mut rounds = Vec::new();
    for round in 0..ROUNDS {
        rounds.push([subject(round).await?, baseline(round).await?]);
    }
    let [low, ratio, high] =
        spread(rounds.iter().map(|[one, other]| one.per_second / other.per_second));
    let [one, other] = [0, 1].map(|side| {
        let median =
            |figure: fn(Speed) -> f64| spread(rounds.iter().map(|round| figure(round[side])))[1];
        let latency = Some(median(|it| it.p99_ms))
            .filter(|p99| !p99.is_nan())
            .map(|p99| format!(", p99 {p99:.2} ms"));
        format!("{:.0}/s{}", median(|it| it.per_second), latency.unwrap_or_default())
    });
    println!("{what}: {ratio:.3} ({low:.3} to {high:.3}); {one} against {other}");
    Ok(())
}

/// Measures the rate of one client that sends its requests one after another.
pub async fn repeat<T>(times: usize, request: impl AsyncFn() -> Result<T>) -> Result<Speed> {
    let started = Instant::now();
    for _ in 0..times {
        request().await?;
    }
    Ok(Speed { per_second: times as f64 / started.elapsed().as_secs_f64(), p99_ms: f64::NAN })
}
