//! Follows the feed of results by the page, as an app would.

use std::collections::BTreeMap;

use serde_json::Value;

use super::Api;

pub struct Follower {
    api: Api,
    query: String,
    pub cursor: String,
    /// The complete games that it has heard of, by id.
    pub copy: BTreeMap<String, Value>,
}

impl Api {
    /// Starts to follow from this moment. `query` goes with every request.
    pub async fn follow(&self, query: &str) -> Follower {
        let page = self.get(&format!("/games/changes?{query}")).await.ok();
        assert!(page["changes"].as_array().unwrap().is_empty() && page["has_more"] == false);
        let cursor = page["next_cursor"].as_str().unwrap().into();
        Follower { api: self.clone(), query: query.into(), cursor, copy: BTreeMap::new() }
    }
}

impl Follower {
    pub fn next_url(&self) -> String {
        format!("/games/changes?after={}&{}", self.cursor, self.query)
    }

    pub fn take_page(&mut self, page: &Value) {
        for change in page["changes"].as_array().unwrap() {
            let id = change["id"].as_str().unwrap();
            match change["game"]["status"] == "complete" {
                true => self.copy.insert(id.into(), change["game"].clone()),
                false => self.copy.remove(id),
            };
        }
        self.cursor = page["next_cursor"].as_str().unwrap().into();
    }

    /// Reads to the end of the feed, and returns the changes.
    pub async fn catch_up(&mut self) -> Vec<Value> {
        let mut changes = Vec::new();
        loop {
            let page = self.api.get(&self.next_url()).await.ok();
            self.take_page(&page);
            changes.extend(page["changes"].as_array().unwrap().clone());
            if page["has_more"] == false {
                return changes;
            }
        }
    }

    /// Catches up, and asserts that its copy is the store's complete games. It returns their number.
    pub async fn assert_in_step(&mut self, after_what: &str) -> usize {
        self.catch_up().await;
        let mut stored = BTreeMap::new();
        let mut cursor = String::new();
        loop {
            let url = format!("/games?status=complete&{}{cursor}", self.query);
            let page = self.api.get(&url).await.ok();
            for game in page["games"].as_array().unwrap() {
                stored.insert(game["id"].as_str().unwrap().to_owned(), game.clone());
            }
            let Some(next) = page["next_cursor"].as_str() else { break };
            cursor = format!("&cursor={next}");
        }
        for id in stored.keys().chain(self.copy.keys()) {
            assert_eq!(self.copy.get(id), stored.get(id), "the copy differs after {after_what}");
        }
        stored.len()
    }
}
