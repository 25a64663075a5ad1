//! A league in backups, and on several replicas.

use futures_util::{StreamExt, future::join_all, stream};
use serde_json::json;

use super::{League, match_path, small_league};
use crate::{
    backup::restore,
    support::{Api, Backend, serve_on},
};

on_every_store!(a_restored_league_is_the_same_and_goes_on);

fn body() -> serde_json::Value {
    small_league(
        json!({"handicap_formula": {"basis": 200, "percent": 100}, "entering_average_games": 0}),
    )
}

async fn a_restored_league_is_the_same_and_goes_on(api: Api) {
    let path = api.post("/leagues", body()).idempotency_key("a-key-of-16-chars").await.location();
    let league = League { api, path };
    league.bowl(1, 1, 150).await;
    let second = match_path(&league.bowl(2, 1, 150).await);
    let target = Backend::sqlite().await;
    restore(&target, &league.api.get("/backup").await.is(200).text).await.unwrap();

    let copy = League { api: serve_on(target.database.clone()).await, path: league.path.clone() };
    for path in [
        league.path.clone(),
        format!("{}/standings", league.path),
        second.clone(),
        "/leagues".into(),
    ] {
        let (found, expected) = (copy.api.get(&path).await.is(200), league.api.get(&path).await);
        assert_eq!((found.header("etag"), &found.text), (expected.header("etag"), &expected.text));
    }
    copy.api.post("/leagues", body()).idempotency_key("a-key-of-16-chars").await.ok();
    copy.api
        .post("/games", json!({}))
        .idempotency_key("a-key-of-16-chars")
        .await
        .refused(422, "key_reused");
    copy.bowl(1, 1, 120).await;
    assert_eq!(
        super::find(&copy.api.get(&second).await.ok()["bowlers"], "member_number", 1)["effective_handicap"],
        80
    );
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs TENPIN_TEST_POSTGRES"]
async fn replicas_agree_on_a_season_that_both_write_at_once() {
    let database = Backend::postgres().await.database;
    let one = League::new(&serve_on(database.clone()).await, body()).await;
    let other = League { api: serve_on(database).await, path: one.path.clone() };
    let calm = League::new(&one.api, body()).await;
    let nights = Vec::from_iter((1..=4).flat_map(|week| {
        (1..=4).map(move |team| (week, team, (100 + 17 * week * team % 90) as u16))
    }));
    for &(week, team, score) in &nights {
        calm.bowl(week, team, score).await;
    }
    other.standings().await;
    let states = join_all(
        nights.iter().map(|&(week, team, _)| [&one, &other][team % 2].bowl(week, team, 1)),
    )
    .await;
    // Then every game is corrected by itself, which takes the locks in another order than a recap.
    let corrections = nights.iter().zip(&states).map(async |(&(_, team, score), state)| {
        let own = state["bowlers"]
            .as_array()
            .unwrap()
            .iter()
            .filter(|it| it["team"] == format!("Team {team}"));
        for game in own.flat_map(|bowler| bowler["games"].as_array().unwrap()) {
            let path = format!("/games/{}/rolls", game["id"].as_str().unwrap());
            [&one, &other][team % 2].api.put(&path, json!({"score": score})).await.ok();
        }
    });
    stream::iter(corrections).buffer_unordered(4).count().await;
    let expected = calm.standings().await;
    for replica in [&one, &other] {
        assert_eq!(
            super::pick(&replica.standings().await, "teams members highs"),
            super::pick(&expected, "teams members highs")
        );
    }

    let mut watcher = other.api.watch(&match_path(&states[12])).await;
    let before = watcher.state("match").await;
    one.bowl(1, 1, 300).await;
    assert_ne!(watcher.state("match").await["standings"], before["standings"]);
}
