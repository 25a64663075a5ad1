//! Sample files, and what an import makes of them.

use serde_json::Value;

use super::{Api, Call};

pub fn sample(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/cases/import/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

impl Api {
    /// Every game, the newest first.
    pub async fn games(&self) -> Vec<Value> {
        self.get("/games").await.ok()["games"].as_array().unwrap().clone()
    }

    /// The scores of the games that a list's query finds, the oldest first.
    pub async fn scores(&self, query: &str) -> Vec<u64> {
        let page = self.get(&format!("/games?{query}")).await.ok();
        let games = page["games"].as_array().unwrap().iter().rev();
        games.map(|game| game["score"].as_u64().unwrap()).collect()
    }

    /// Undoes the import that gave this report.
    pub fn undo(&self, report: &Value) -> Call {
        self.undo_import(&format!("import_id={}", report["import_id"].as_str().unwrap()), "")
    }

    /// Imports a file into an empty store, and then undoes the import. Returns the report and a
    /// sorted list of the games, each written as date, bowler, game number and score: `03-14 Ana #1
    /// 150`.
    pub async fn try_import(&self, query: &str, file: impl Into<Vec<u8>>) -> (Value, Vec<String>) {
        let file = file.into();
        let report = self.import(query, file.clone()).await.ok();
        let describe = |game: &Value| {
            let day = match report["first_date"].is_null() {
                true => "undated",
                false => &game["started_at"].as_str().unwrap()[5..10],
            };
            let name = game["bowler"].as_str().unwrap_or("?");
            format!("{day} {name} #{} {}", game["game_number"], game["score"])
        };
        let mut games: Vec<_> = self.games().await.iter().map(describe).collect();
        games.sort();
        assert_eq!(self.undo_import(query, file).await.ok()["removed"], games.len());
        (report, games)
    }
}
