//! Fees, payouts and side brackets.

use std::collections::BTreeSet;

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus as Random};
use serde_json::{Value, json};

use super::{Tournament, body, singles, table};
use crate::support::{column, serve};

impl Tournament {
    /// Sells that many brackets to each bowler in turn, and draws them.
    pub(super) async fn draw_brackets(&self, counts: &[usize]) -> Value {
        let bought = counts.iter().zip(1..).filter(|(count, _)| **count > 0);
        let entries =
            Value::from_iter(bought.map(|(count, n)| json!({"bowler_number": n, "count": count})));
        let terms = json!({"name": "Brackets", "entry_fee": 500, "prizes": [2501, 1000], "entries": entries});
        self.api.put(&self.at("/events/1/side-brackets/1"), terms).await.ok();
        self.api.post(&self.at("/events/1/side-brackets/1/draw"), json!({})).await.ok();
        self.pot().await
    }

    async fn pot(&self) -> Value {
        self.get("/events/1/side-brackets").await["pots"][0].clone()
    }
}

/// A bracket's bowlers from top to bottom.
pub(super) fn bowlers_of(bracket: &Value) -> Vec<usize> {
    let sides =
        bracket["rounds"][0].as_array().unwrap().iter().flat_map(|pair| pair.as_array().unwrap());
    sides.map(|side| side["bowler_number"].as_u64().unwrap() as usize).collect()
}

#[tokio::test]
async fn each_bowler_has_one_payout_line_and_no_open_reply_has_private_details() {
    let mut new = body(
        &[200, 200, 200],
        json!([
            {"name": "Singles", "entries": singles(3), "entry_fee": 4321, "prizes": [900], "divisions": [{"name": "Senior", "prizes": [80]}]},
            {"name": "Doubles", "team_size": 2, "entry_fee": 1000, "prizes": [501], "entries": [{"bowler_numbers": [1, 2]}]},
            {"name": "All", "combines": [1, 2], "entry_fee": 100, "prizes": [300]},
        ]),
    );
    new["bowlers"][0] = json!({"name": "B1", "division": "senior", "contact": "ana@example.com", "association_id": "0012-345", "paid": 98765});
    let it = Tournament::new(&serve(|_| {}).await, new).await;
    it.score_all(1, 1, json!([[200], [100]])).await;
    it.score(2, 1, 1, json!([[100], [100]])).await;
    it.patch("/events/1/entries/3", json!({"withdrawn": true})).await;
    it.patch("/events/3/entries/2", json!({"prize": 40})).await;

    let accounts = it.get("/accounts").await;
    assert_eq!(column(&accounts["bowlers"], "fees"), json!([5421, 5421, 0]));
    assert_eq!(column(&accounts["bowlers"], "payout"), json!([900 + 80 + 250 + 300, 250 + 40, 0]));
    assert_eq!(
        table(&it.standings(3).await, &["prize", "prize_set_by_hand"]),
        json!([[300, null], [40, true], [0, null]])
    );
    it.api.get(&it.at("/events/1/standings?format=csv")).await.is(200).assert_mentions(",9.00,");
    for open in [
        "",
        "/events/1/standings",
        "/events/1/standings?format=csv",
        "/events/1/stages/1",
        "/events/1/side-brackets",
    ] {
        let text = it
            .api
            .get(&it.at(open))
            .await
            .is(200)
            .text
            .replace(&it.path["/tournaments/".len()..], "");
        assert!(
            !["4321", "98765", "example.com", "0012"].iter().any(|secret| text.contains(secret)),
            "{text}"
        );
    }
}

#[tokio::test]
async fn the_accounts_etag_follows_payments_and_scores() {
    let it = Tournament::of_stages(1, json!([{"kind": "pins"}])).await;
    let read = |etag: &str| it.api.get(&it.at("/accounts")).header("if-none-match", etag);
    let first = it.api.get(&it.at("/accounts")).await.is(200);
    assert_eq!(read(first.header("etag")).await.is(304).header("cache-control"), "no-store");
    it.patch("/bowlers/1", json!({"paid": 100})).await;
    let paid = read(first.header("etag")).await.is(200);
    it.score(1, 1, 1, json!([[200]])).await;
    assert_eq!(read(paid.header("etag")).await.ok()["bowlers"][0]["payout"], 500);
}

#[tokio::test]
async fn a_draw_fills_every_bracket_that_it_can_and_refunds_the_rest() {
    let it = Tournament::of_stages(12, json!([{"kind": "pins"}])).await;
    let pot = it.draw_brackets(&[2, 2, 2, 2, 2, 2, 2, 5]).await;
    assert_eq!(column(&pot["entries"], "refunded"), json!([0, 0, 0, 0, 0, 0, 0, 3]));
    let mut random = Random::seed_from_u64(8);
    for _ in 0..30 {
        let counts = Vec::from_iter((0..12).map(|_| random.random_range(0..7)));
        let pot = it.draw_brackets(&counts).await;
        let brackets = Vec::from_iter(pot["brackets"].as_array().unwrap().iter().map(bowlers_of));
        assert!(brackets.iter().all(|bowlers| BTreeSet::from_iter(bowlers).len() == 8));
        let one_more = brackets.len() + 1;
        assert!(
            counts.iter().map(|&count| count.min(one_more)).sum::<usize>() < 8 * one_more,
            "{counts:?}"
        );
        for entry in pot["entries"].as_array().unwrap() {
            let held = brackets
                .iter()
                .flatten()
                .filter(|&&bowler| entry["bowler_number"] == bowler)
                .count();
            assert_eq!(entry["count"], held as u64 + entry["refunded"].as_u64().unwrap());
        }
    }
}

#[tokio::test]
async fn tied_bowlers_both_advance_and_split_the_final() {
    let it = Tournament::of_stages(8, json!([{"kind": "pins"}])).await;
    let order = bowlers_of(&it.draw_brackets(&[1, 1, 1, 1, 1, 1, 1, 2]).await["brackets"][0]);
    let games =
        [[200, 200, 220], [200, 200, 150], [100; 3], [150; 3], [100; 3], [180, 250, 220], [170; 3]];
    for (&bowler, games) in order.iter().zip(games) {
        it.score(1, 1, bowler, json!([games])).await;
    }
    assert_eq!(it.pot().await["brackets"][0]["winners"], json!([]));
    it.patch(&format!("/events/1/entries/{}", order[7]), json!({"withdrawn": true})).await;
    let winners = it.pot().await["brackets"][0]["winners"].clone();
    assert_eq!(column(&winners, "bowler_number"), json!([order[0], order[5], order[1]]));
    assert_eq!(column(&winners, "prize"), json!([1750, 1750, 0]));
    let own = &it.get("/accounts").await["bowlers"][7];
    assert!(
        own["winnings"]
            .as_array()
            .unwrap()
            .iter()
            .any(|it| it["kind"] == "refund" && it["amount"] == 500)
    );

    it.api
        .post(&it.at("/events/1/side-brackets/1/draw"), json!({}))
        .await
        .refused(409, "has_scores");
    it.api
        .put(&it.at("/events/1/side-brackets/1"), json!({"name": "Brackets"}))
        .await
        .refused(409, "has_scores");
    it.api
        .put(&it.at("/events/1/side-brackets/2"), json!({"name": "Late", "first_game": 2}))
        .await
        .invalid("events[0].side_brackets");
}
