//! Measures how long a ball waits while a heavy request runs.

use std::{
    cell::Cell,
    time::{Duration, Instant},
};

use serde_json::json;

use crate::{Result, servers::Server};

/// No league uses a lane with this name.
const LANE: &str = "/lanes/open-play";

/// Times `work`, while another client posts a ball on a lane and takes it back, over and over.
pub async fn time_while_bowling<T>(
    what: &str,
    server: &Server,
    work: impl Future<Output = Result<T>>,
) -> Result<T> {
    server.put(LANE, json!({})).await?;
    server
        .post(&format!("{LANE}/matches"), json!({"bowlers": [{"name": "Guest"}]}).to_string())
        .await?;
    let is_done = Cell::new(false);
    let timed = async {
        let started = Instant::now();
        let output = work.await?;
        is_done.set(true);
        Result::Ok((started.elapsed(), output))
    };
    let bowl = bowl_until(&is_done, server, LANE, Duration::from_millis(5));
    let ((took, output), Waits { longest, refused }) = tokio::try_join!(timed, bowl)?;
    println!(
        "{what}: {took:.1?}; the longest wait for a ball: {longest:.1?}, with {refused} refused"
    );
    Ok(output)
}

#[derive(Default)]
pub struct Waits {
    pub longest: Duration,
    pub refused: usize,
}

/// Posts a ball on the lane and takes it back, over and over, with a pause after each request.
pub async fn bowl_until(
    is_done: &Cell<bool>,
    server: &Server,
    lane: &str,
    pause: Duration,
) -> Result<Waits> {
    let mut waits = Waits::default();
    for (route, body) in [("rolls", r#"{"pins": 4}"#), ("undo", "")].into_iter().cycle() {
        let started = Instant::now();
        while server.post(&format!("{lane}/{route}"), body).await.is_err() {
            waits.refused += 1;
            if waits.refused > 100 {
                return Err("balls keep being refused".into());
            }
        }
        waits.longest = waits.longest.max(started.elapsed());
        if is_done.get() {
            break;
        }
        tokio::time::sleep(pause).await;
    }
    Ok(waits)
}
