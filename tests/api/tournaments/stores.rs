//! A tournament in backups, and on several replicas.

use futures_util::future::join_all;
use serde_json::{Value, json};

use super::{Tournament, body, singles};
use crate::{
    backup::restore,
    support::{Api, Backend, column, game_path, serve_on},
};

on_every_store!(a_restored_tournament_is_the_same_and_goes_on);

/// It has enough entries for its results to take several rows.
fn large() -> Value {
    body(&[180; 70], json!([{"name": "Singles", "entries": singles(70)}]))
}

async fn a_restored_tournament_is_the_same_and_goes_on(api: Api) {
    let create = |api: &Api| api.post("/tournaments", large()).idempotency_key("a-key-of-16-chars");
    let it = Tournament { path: create(&api).await.location(), api };
    it.score_all(1, 1, (100..170).map(|score| json!([score])).collect()).await;
    let target = Backend::sqlite().await;
    restore(&target, &it.api.get("/backup").await.is(200).text).await.unwrap();

    let copy = Tournament { api: serve_on(target.database.clone()).await, path: it.path.clone() };
    let games =
        format!("/games?status=complete&tournament_id={}", &it.path["/tournaments/".len()..]);
    for path in [
        it.path.clone(),
        it.at("/events/1/standings"),
        it.at("/accounts"),
        "/tournaments?bowler=b7".into(),
        games,
    ] {
        let expected = it.api.get(&path).await.is(200).text;
        assert!(expected.len() > 200, "{path}");
        assert_eq!(copy.api.get(&path).await.is(200).text, expected);
    }
    create(&copy.api).await.ok();
    copy.score(1, 1, 66, json!([[300]])).await;
    assert_eq!(copy.order(1).await[0], 66);
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs TENPIN_TEST_POSTGRES"]
async fn replicas_agree_on_a_tournament_that_both_write_at_once() {
    let database = Backend::postgres().await.database;
    let one = Tournament::new(&serve_on(database.clone()).await, large()).await;
    let both = [&Tournament { api: serve_on(database).await, path: one.path.clone() }, &one];
    let mut stream = one.api.watch(&one.at("/events/1/standings")).await;
    join_all((59..=70).map(|entry| both[entry % 2].score(1, 1, entry, json!([[100]])))).await;

    // Games are corrected by themselves while averages change, which takes the locks in another order.
    let correct = async |entry: usize| {
        let api = &both[entry % 2].api;
        let card = &api.get(&format!("/matches?bowler=B{entry}")).await.ok()["matches"][0];
        let state = api.get(&format!("/matches/{}", card["id"].as_str().unwrap())).await.ok();
        let score =
            api.put(&format!("{}/rolls", game_path(&state, 1, 1)), json!({"score": 100 + entry}));
        let bowler = format!("/bowlers/{entry}");
        let (score, _) = tokio::join!(
            async { score.await },
            both[1 - entry % 2].patch(&bowler, json!({"average": 200}))
        );
        score.ok();
    };
    join_all((59..=70).map(correct)).await;
    let totals = column(&one.standings(1).await["entries"], "total");
    assert_eq!(
        totals.as_array().unwrap()[..12],
        Vec::from_iter((159..=170).rev().map(Value::from))
    );
    both[0].score(1, 1, 1, json!([[299]])).await;
    while !stream.next_block().await.unwrap().contains(r#""scratch":299"#) {}
}
