//! A club's year.

use serde_json::{Value, json};

use super::{Tournament, body, table};
use crate::support::{column, serve};

async fn club(averages: &[u16]) -> Tournament {
    let night = |name| json!({"name": name, "stages": [{"kind": "pins"}]});
    let events =
        json!([{"name": "Year", "combines_all": true}, night("May"), night("June"), night("July")]);
    Tournament::new(&serve(|_| {}).await, body(averages, events)).await
}

impl Tournament {
    /// Returns the night's entries.
    async fn draw(&self, event: usize, body: Value) -> Vec<Value> {
        let state = self.api.post(&self.at(&format!("/events/{event}/draw")), body).await.ok();
        state["events"][event - 1]["entries"].as_array().unwrap().clone()
    }

    /// Draws these bowlers into one team, and gives each three games of their score.
    async fn night(&self, event: usize, scores: &[(usize, u16)], averages: &str) {
        let came = Vec::from_iter(scores.iter().map(|own| own.0));
        let entries = self
            .draw(event, json!({"bowler_numbers": came, "team_count": 1, "averages": averages}))
            .await;
        let score_of = |entry: &Value| {
            scores.iter().find(|own| entry["bowler_numbers"][0] == own.0).unwrap().1
        };
        self.score_all(
            event,
            1,
            entries.iter().map(|entry| json!(vec![score_of(entry); 3])).collect(),
        )
        .await;
    }
}

#[tokio::test]
async fn a_balanced_draw_levels_the_teams_and_fixes_the_nights_averages() {
    let it = club(&[100, 120, 140, 160, 180, 200, 150]).await;
    for seed in 0..10 {
        let entries = it.draw(2, json!({"bowler_numbers": [1, 2, 3, 4, 5, 6], "team_count": 3, "first_lane": 7, "seed": seed})).await;
        for team in 1..=3 {
            let own = Vec::from_iter(
                entries.iter().filter(|entry| entry["team"] == team && entry["lane"] == 6 + team),
            );
            assert_eq!(
                own.iter().map(|entry| entry["averages"][0].as_u64().unwrap()).sum::<u64>(),
                300,
                "{entries:?}"
            );
        }
    }
    it.score_all(2, 1, json!([[100], [110], [120], [130], [140], [150]])).await;
    let before = it.standings(2).await;
    assert_eq!(column(&before["teams"], "total"), json!([390, 350, 310]));
    it.patch("/bowlers/1", json!({"average": 199})).await;
    assert_eq!(it.standings(2).await["entries"], before["entries"]);

    // A late arrival is drawn in, and nobody's score or handicap changes.
    let entries = it
        .draw(
            2,
            json!({"bowler_numbers": [1, 2, 3, 4, 5, 6, 7], "team_count": 2, "method": "random"}),
        )
        .await;
    assert_eq!(entries.iter().filter(|entry| entry["team"] == 1).count(), 4);
    assert_eq!(
        it.standings(2).await["entries"].as_array().unwrap()[..6],
        before["entries"].as_array().unwrap()[..]
    );
    it.api
        .post(&it.at("/events/3/draw"), json!({"bowler_numbers": [1], "team_count": 2}))
        .await
        .invalid("bowler_numbers");
    it.patch("/events/3", json!({"team_size": 2})).await;
    let pairs = it.draw(3, json!({"bowler_numbers": [2, 3, 4, 5]})).await;
    assert!(
        pairs.iter().all(|pair| pair["averages"][0].as_u64().unwrap()
            + pair["averages"][1].as_u64().unwrap()
            == 300)
    );
}

#[tokio::test]
async fn the_year_ranks_by_average_pins_over_average_or_points_over_the_best_nights() {
    let it = club(&[200, 100, 150, 150]).await;
    it.patch("/bowlers/4", json!({"guest": true})).await;
    it.night(2, &[(1, 190), (2, 120), (4, 250)], "entered").await;
    it.night(3, &[(1, 210), (2, 130), (3, 220)], "season").await;
    it.night(4, &[(1, 110)], "entered").await;
    assert_eq!(it.api.get("/stats?bowler=B4").await.ok()["games"], 0);
    for (change, expected) in [
        (json!({"rank_by": "average"}), json!([[1, 3, 220.0], [2, 1, 170.0], [3, 2, 125.0]])),
        (
            json!({"best_events": 2, "min_events": 2}),
            json!([[1, 1, 200.0], [2, 2, 125.0], [null, 3, 220.0]]),
        ),
        (
            json!({"rank_by": "pins_over_average"}),
            json!([[1, 2, 90.0], [2, 1, 30.0], [null, 3, 210.0]]),
        ),
        (
            json!({"rank_by": "points", "place_points": [5, 3, 1]}),
            json!([[1, 1, 8.0], [2, 2, 4.0], [null, 3, 5.0]]),
        ),
    ] {
        it.patch("/events/1", change.clone()).await;
        assert_eq!(
            table(&it.standings(1).await, &["place", "entry_number", "value"]),
            expected,
            "{change}"
        );
    }
}
