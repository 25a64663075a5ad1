//! Reads server-sent events.

use serde_json::Value;

use super::{Api, Call, wait_for};

/// An open stream of server-sent events.
pub struct Stream {
    pub response: reqwest::Response,
    unread: Vec<u8>,
}

impl Api {
    pub async fn watch(&self, path: &str) -> Stream {
        self.get(&format!("{path}/events")).stream().await
    }
}

impl Call {
    pub async fn stream(self) -> Stream {
        let response = self.open().await.unwrap();
        assert_eq!(response.status(), 200);
        Stream { response, unread: Vec::new() }
    }
}

impl Stream {
    /// The next event or comment, or `None` when the stream has ended cleanly.
    pub async fn next_block(&mut self) -> Option<String> {
        wait_for("an event, or the end of the stream", self.read_block()).await
    }

    async fn read_block(&mut self) -> Option<String> {
        loop {
            if let Some(end) = self.unread.windows(2).position(|pair| pair == b"\n\n") {
                let block = self.unread.drain(..end + 2).collect();
                return Some(String::from_utf8(block).unwrap());
            }
            self.unread.extend(self.response.chunk().await.unwrap()?);
        }
    }

    /// Returns the data of the next event, after checking its kind and that its id is its version.
    pub async fn state(&mut self, kind: &str) -> Value {
        let block = self.next_block().await.unwrap();
        let (head, data) =
            block.split_once("data: ").unwrap_or_else(|| panic!("no event: {block}"));
        let state: Value = serde_json::from_str(data).unwrap();
        assert_eq!(head, format!("event: {kind}\nid: {}\n", state["version"]));
        state
    }

    /// Reads events up to this version and returns the last, checking that versions only rise.
    pub async fn read_until_version(&mut self, kind: &str, version: u64) -> Value {
        let mut seen = 0;
        loop {
            let state = self.state(kind).await;
            let latest = state["version"].as_u64().unwrap();
            assert!(seen < latest && latest <= version, "{latest} after {seen}");
            seen = latest;
            if latest == version {
                return state;
            }
        }
    }
}
