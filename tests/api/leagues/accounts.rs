//! A league's fees and entries, and who may see them.

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus as Random};
use serde_json::{Value, json};

use super::{League, absent, line, match_path, pick, small_league};
use crate::{
    support::{Api, Call, column, serve},
    tokens::{Authorised, KEY, serve_with_key, token},
};

on_every_store!(entries_settle_the_weeks_that_they_name_and_then_the_oldest);

/// A league whose fee is 2,000 a week, and 2,500 from week 5.
async fn league(api: &Api) -> League {
    let league = League::new(api, small_league(json!({}))).await;
    let parts = |lineage: u32| json!([{"name": "Lineage", "amount": lineage}, {"name": "Prizes", "amount": 800, "prize_fund": true}]);
    league.patch("/accounts", json!({"fees": [{"from_week": 5, "parts": parts(1700)}, {"from_week": 1, "parts": parts(1200)}]})).await.ok();
    league
}

fn enter(league: &League, kind: &str, shares: &[(usize, i64, Option<usize>)]) -> Call {
    let shares = shares.iter().map(
        |(member, amount, week)| json!({"member_number": member, "amount": amount, "week": week}),
    );
    league.post(
        "/accounts/entries",
        json!({"kind": kind, "date": "2026-09-08", "shares": Value::from_iter(shares)}),
    )
}

#[tokio::test]
async fn a_seats_regular_owes_its_fee() {
    let league = league(&serve(|_| {}).await).await;
    league.patch("/members/9", json!({"team_number": 4})).await.ok();
    league.post("/members", json!({"name": "Sub"})).await.ok();
    league.recap(1, 1, json!([absent(1), line(10, [150; 3])])).await.ok();
    league.recap(1, 2, json!([line(3, [150; 3]), {"vacant": true}])).await.ok();
    league.recap(1, 4, json!([line(9, [150; 3]), line(8, [150; 3])])).await.ok();
    league.patch("/teams/3", json!({"withdrawn_from_week": 2})).await.ok();
    league.patch("/members/2", json!({"left_from_week": 3})).await.ok();
    let accounts = league.get("/accounts").await.ok();
    let owing = |week: usize| column(&accounts["weeks"][week - 1]["teams"], "member_numbers");
    assert_eq!(owing(1), json!([[1, 2], [3], [5, 6], [8, 9]]));
    assert_eq!(owing(3), json!([[1], [3, 4], [7, 8]]));
    assert_eq!(accounts["members"][0]["charged"], json!([2000, 2000, 2000, 2000, 2500, 2500]));
    // Seven seats owe for week 1, six for week 2, and five for each later week.
    assert_eq!(
        accounts["parts"][1],
        json!({"name": "Prizes", "prize_fund": true, "due": 7 * 800, "season": 33 * 800})
    );
}

#[tokio::test]
async fn a_change_of_bowler_during_the_night_adds_no_fee() {
    let league = league(&serve(|_| {}).await).await;
    league.post("/members", json!({"name": "Third", "team_number": 1})).await.ok();
    let starter = json!({"member_number": 1, "scores": [150]});
    let replacement = |member: usize| json!({"member_number": member, "scores": [null, 150, 150], "replaces_position": 1});
    league.recap(1, 1, json!([starter, {"vacant": true}, replacement(9)])).await.ok();
    league.recap(2, 1, json!([starter, line(9, [150; 3]), replacement(10)])).await.ok();
    let weeks = league.get("/accounts").await.ok()["weeks"].clone();
    assert_eq!(
        [0, 1].map(|index| weeks[index]["teams"][0]["member_numbers"].clone()),
        [json!([1]), json!([1, 2])]
    );
}

async fn entries_settle_the_weeks_that_they_name_and_then_the_oldest(api: Api) {
    let league = league(&api).await;
    let pay = || {
        enter(&league, "payment", &[(1, 2000, Some(2)), (2, 2000, Some(2))])
            .idempotency_key("team-paid")
    };
    let etag = league.get("/accounts").await.header("etag").to_owned();
    let paid = pay().header("if-match", &etag).await.ok();
    assert_eq!(pay().header("if-match", &etag).await.ok(), paid);
    assert_eq!(pick(&paid["entries"][0], "number payer amount"), json!([1, "Ana", 4000]));
    enter(&league, "payment", &[(1, 2000, Some(2))])
        .header("if-match", &etag)
        .await
        .refused(412, "version_mismatch");
    enter(&league, "payment", &[(1, 500, None), (10, 500, None)])
        .await
        .invalid("shares[1].member_number");
    enter(&league, "payment", &[(1, 0, None)]).await.invalid("shares[0].amount");
    enter(&league, "payment", &[]).await.invalid("shares");

    enter(&league, "prepayment", &[(1, 2500, Some(6))]).await.ok();
    enter(&league, "payment", &[(1, 500, None)]).await.ok();
    enter(&league, "write_off", &[(2, 4000, None)]).await.ok();
    enter(&league, "refund", &[(3, 100, None)]).await.ok();
    let accounts = league.get("/accounts?week=3").await.ok();
    let member = |index: usize| pick(&accounts["members"][index], "unpaid balance arrears prepaid");
    assert_eq!(member(0), json!([[1500, 0, 2000, 2000, 2500, 0], -1000, 3500, 2500]));
    assert_eq!(member(1), json!([[0, 0, 0, 2000, 2500, 2500], 0, 0, 0]));
    assert_eq!(pick(&accounts["members"][2], "balance arrears prepaid"), json!([-6100, 6100, 0]));

    league.delete("/accounts/entries/5").await.ok();
    league.delete("/accounts/entries/5").await.refused(404, "not_found");
    let entries = enter(&league, "payment", &[(4, 1, None)]).await.ok()["entries"].clone();
    assert_eq!(column(&entries, "number"), json!([1, 2, 3, 4, 6]));
    league.delete("").await.is(204);
    assert!(!api.get("/backup").await.is(200).text.contains("accounts/"));
}

#[tokio::test]
async fn balances_always_add_up_to_the_entries() {
    let league = league(&serve(|_| {}).await).await;
    let random = &mut Random::seed_from_u64(1);
    let mut credit = [0; 9];
    for _ in 0..120 {
        let kind =
            ["payment", "prepayment", "refund", "refund", "write_off"][random.random_range(0..5)];
        let member = random.random_range(1..=9);
        let amount = random.random_range(1..5000);
        let week = random.random_bool(0.5).then(|| random.random_range(1..=6));
        enter(&league, kind, &[(member, amount, week)]).await.ok();
        credit[member - 1] += if kind == "refund" { -amount } else { amount };

        let weeks_due = random.random_range(0..=6);
        let accounts = league.get(&format!("/accounts?week={weeks_due}")).await.ok();
        let due = 2000 * weeks_due + 500 * (weeks_due - 4).max(0);
        for (index, account) in accounts["members"].as_array().unwrap().iter().enumerate() {
            let [balance, arrears, prepaid] =
                ["balance", "arrears", "prepaid"].map(|it| account[it].as_i64().unwrap());
            assert_eq!(balance, credit[index] - if index < 8 { due } else { 0 });
            assert!(arrears >= 0 && prepaid >= 0 && balance == prepaid - arrears, "{account}");
        }
        assert_eq!(accounts["totals"]["balance"], credit.iter().sum::<i64>() - 8 * due);
    }
}

#[tokio::test]
async fn money_and_contacts_reach_no_open_reply_and_no_matchs_token() {
    let stranger = serve_with_key().await;
    let league = league(&stranger.with(KEY)).await;
    let private = json!({"association_id": "secret-id", "contact": "secret@example.com"});
    let changed = league.patch("/members/1", private).await.is(200).text;
    let entry = json!({"date": "2026-09-08", "payer": "secret payer", "shares": [{"member_number": 1, "amount": 987654321}]});
    league.post("/accounts/entries", entry).await.ok();
    let its_match = match_path(&league.bowl(1, 1, 150).await);
    assert_eq!(league.get("/contacts").await.ok()["members"][0]["association_id"], "secret-id");

    let mut replies = vec![changed, stranger.get(&its_match).await.is(200).text];
    for rest in [
        "",
        "/standings",
        "/standings?format=csv",
        "/results",
        "/awards",
        "/prizes",
        "/weeks/1/lineups",
    ] {
        replies.push(stranger.get(&format!("{}{rest}", league.path)).await.is(200).text);
    }
    for path in [format!("{}/export", league.path), "/leagues".into()] {
        replies.push(league.api.get(&path).await.is(200).text);
    }
    let mut stream = stranger.watch(&format!("{}/standings", league.path)).await;
    let mut event = String::new();
    while !event.contains("event: standings") {
        event = stream.next_block().await.unwrap();
    }
    replies.push(event);
    for reply in replies {
        assert!(
            !["secret", "987654321", "Lineage"].iter().any(|word| reply.contains(word)),
            "{reply}"
        );
    }
    let of_match = token(&stranger, &format!("{its_match}/token"), KEY).await;
    for rest in ["/accounts", "/contacts"] {
        assert_eq!(league.get(rest).await.header("cache-control"), "no-store");
        stranger
            .get(&format!("{}{rest}", league.path))
            .bearer(&of_match)
            .await
            .refused(401, "unauthorized");
    }
}
