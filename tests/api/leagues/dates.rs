//! The dates of a league's weeks, and what a change of the schedule does to them.

use serde_json::{Value, json};

use super::{League, match_path, small_league};
use crate::support::serve;

async fn league(changes: Value) -> League {
    League::new(&serve(|_| {}).await, small_league(changes)).await
}

/// The month and day of each week.
fn days(league: &Value) -> String {
    let weeks = league["weeks"].as_array().unwrap().iter();
    Vec::from_iter(weeks.map(|week| &week["date"].as_str().unwrap()[5..])).join(" ")
}

#[tokio::test]
async fn a_league_meets_every_second_week_or_on_a_list_of_dates() {
    let league =
        league(json!({"week_count": 4, "weeks_apart": 2, "dates_off": ["2026-10-06"]})).await;
    assert_eq!(days(&league.get("").await.ok()), "09-08 09-22 10-20 11-03");
    let dates = ["2026-12-05", "2026-09-12", "2026-10-10", "2026-11-07"];
    league
        .patch("", json!({"dates": dates[..3]}))
        .await
        .assert_mentions("It has 3")
        .invalid("dates");
    let listed = league.patch("", json!({"dates": dates})).await.ok();
    assert_eq!(
        (days(&listed), &listed["first_date"]),
        ("09-12 10-10 11-07 12-05".into(), &json!("2026-09-12"))
    );
    league.patch("", json!({"first_date": "2026-09-13"})).await.invalid("first_date");
    league.patch("", json!({"week_count": 5})).await.invalid("dates");
}

#[tokio::test]
async fn bowled_weeks_keep_their_dates_unless_the_change_says_otherwise() {
    let league = league(json!({})).await;
    league.bowl(1, 1, 150).await;
    let second = match_path(&league.bowl(2, 1, 150).await);
    let preview = league
        .patch("?dry_run=true", json!({"dates_off": ["2026-09-15", "2026-09-29"]}))
        .await
        .ok();
    assert_eq!(days(&preview), "09-08 09-15 09-22 10-06 10-13 10-20");
    assert_eq!(
        preview["effects"]["moved_weeks"][0],
        json!({"week": 4, "before": "2026-09-29", "after": "2026-10-06"})
    );

    let corrected = league
        .patch("", json!({"dates_off": ["2026-09-15"], "redate_bowled_weeks": true}))
        .await
        .ok();
    assert_eq!(days(&corrected), "09-08 09-22 09-29 10-06 10-13 10-20");
    assert_eq!(league.api.get(&second).await.ok()["started_at"], "2026-09-22T19:00:00.000Z");
    // Taking the date off away again would put week 3 on the date that week 2 has kept.
    assert_eq!(days(&league.patch("", json!({"dates_off": []})).await.ok()), days(&corrected));
}

#[tokio::test]
async fn a_cancelled_night_takes_the_next_free_date() {
    let league = league(json!({})).await;
    for week in [1, 3, 4] {
        league.bowl(week, 1, 150).await;
    }
    let changed = league.patch("", json!({"dates_off": ["2026-09-15"]})).await.ok();
    assert_eq!(days(&changed), "09-08 10-06 09-22 09-29 10-13 10-20");
}

#[tokio::test]
async fn a_moved_week_keeps_its_place_among_the_others() {
    let league = league(json!({})).await;
    league.patch("/weeks/3", json!({"date": "2026-09-24"})).await.ok();
    league.patch("/weeks/4", json!({"date": "2026-10-20"})).await.ok();
    let changed = league.patch("", json!({"dates_off": ["2026-09-08", "2026-09-15"]})).await.ok();
    assert_eq!(days(&changed), "09-22 09-29 10-08 11-03 10-20 10-27");
    let changed = league
        .patch("", json!({"dates_off": ["2026-09-08", "2026-09-15", "2026-11-03"]}))
        .await
        .ok();
    assert_eq!(days(&changed), "09-22 09-29 10-08 11-10 10-20 10-27");
}

#[tokio::test]
async fn dates_off_follow_a_change_of_weekday() {
    let league = league(json!({"dates_off": ["2026-09-29"]})).await;
    league.bowl(1, 1, 150).await;
    let thursdays = league.patch("", json!({"first_date": "2026-09-10"})).await.ok();
    assert_eq!(days(&thursdays), "09-08 09-17 09-24 10-08 10-15 10-22");
    assert_eq!(thursdays["dates_off"], json!(["2026-10-01"]));
}

#[tokio::test]
async fn a_change_to_every_second_week_goes_on_from_the_last_bowled_one() {
    let league = league(json!({})).await;
    for week in 1..=3 {
        league.bowl(week, 1, 150).await;
    }
    assert_eq!(
        days(&league.patch("", json!({"weeks_apart": 2})).await.ok()),
        "09-08 09-15 09-22 10-06 10-20 11-03"
    );
}

#[tokio::test]
async fn no_change_puts_a_week_on_the_date_of_one_that_was_moved() {
    for (is_bowled, change, expected) in [
        (true, json!({"dates_off": ["2026-09-22"]}), "09-08 10-06 09-29 10-13"),
        (true, json!({"week_count": 5}), "09-08 10-06 09-22 09-29 10-13"),
        (false, json!({"week_count": 5}), "09-08 10-13 09-22 09-29 10-06"),
    ] {
        let league = league(json!({"week_count": 4})).await;
        league.patch("/weeks/2", json!({"date": "2026-10-06"})).await.ok();
        if is_bowled {
            league.bowl(2, 1, 150).await;
        }
        assert_eq!(days(&league.patch("", change).await.ok()), expected);
    }
}
