//! Measures how long a roll takes to reach the last of many event streams.

use std::time::Instant;

use serde_json::json;
use tokio::{
    io::{AsyncBufReadExt, AsyncWriteExt, BufReader},
    net::TcpStream,
};

use crate::{Result, load::spread, servers::Server};

const WATCHERS: usize = 5000;

pub async fn run() -> Result {
    let server = Server::tenpin(&[]).await?;
    let path = server.create("/games", json!({})).await?;
    let (before, mut watchers) = (server.resident_bytes()?, Vec::new());
    for _ in 0..WATCHERS {
        let mut socket = TcpStream::connect(server.url.trim_start_matches("http://")).await?;
        socket
            .write_all(format!("GET {path}/events HTTP/1.1\r\nhost: localhost\r\n\r\n").as_bytes())
            .await?;
        watchers.push(BufReader::new(socket).lines());
    }
    let mut times = Vec::new();
    for version in 1..=21 {
        let started = Instant::now();
        if version > 1 {
            server.post(&format!("{path}/rolls"), r#"{"pins": 4}"#).await?;
        }
        let wanted = format!("id: {version}");
        for lines in &mut watchers {
            while lines.next_line().await?.ok_or("a stream ended")? != wanted {}
        }
        times.push(started.elapsed().as_secs_f64() * 1e3);
    }
    let [low, median, high] = spread(times.into_iter().skip(1));
    let each = (server.resident_bytes()? - before) / WATCHERS as f64 / 1e3;
    println!(
        "a roll reaches {WATCHERS} watchers in {median:.0} ms ({low:.0} to {high:.0}); {each:.0} KB each"
    );
    Ok(())
}
