use serde_json::{Value, json};

use crate::support::Api;

on_every_store!(pages_run_latest_first_with_ties_by_id, filters_combine);

async fn pages_run_latest_first_with_ties_by_id(api: Api) {
    let mut expected = Vec::new();
    for number in 0..12 {
        let (day, balls) = (1 + number % 3, if number % 2 == 0 { 12 } else { 1 });
        let started_at = format!("2026-03-0{day}T12:00:00Z");
        let path = api
            .game(json!({"bowler": "Ana", "started_at": started_at, "rolls": vec![10; balls]}))
            .await;
        expected.push((-day, path));
    }
    expected.sort();
    let expected: Vec<_> = expected.into_iter().map(|(_, path)| path).collect();

    for first in ["/games?limit=3", "/games?limit=3&bowler=ana"] {
        let (mut pages, mut next) = (Vec::new(), Some(first.to_owned()));
        while let Some(path) = next {
            assert!(pages.len() < 4, "the pages go on past the last game");
            let page = api.get(&path).await.ok();
            let games = page["games"].as_array().unwrap().iter();
            pages.push(
                games
                    .map(|game| format!("/games/{}", game["id"].as_str().unwrap()))
                    .collect::<Vec<_>>(),
            );
            next = page["next_cursor"].as_str().map(|cursor| format!("{first}&cursor={cursor}"));
        }
        assert_eq!((pages.len(), pages.concat()), (4, expected.clone()));
    }
}

async fn filters_combine(api: Api) {
    for (bowler, started_at, balls) in [
        ("Zoë", "2026-03-01T00:00:00Z", 12),
        ("ZOË", "2026-03-01T23:59:59.999Z", 1),
        ("Zoë B", "2026-03-02T00:00:00Z", 2),
        ("'; --%", "2026-03-03T00:00:00Z", 3),
    ] {
        api.game(json!({"bowler": bowler, "started_at": started_at, "rolls": vec![10; balls]}))
            .await;
    }
    for (query, scores) in [
        ("bowler=%20zoë%20", json!([10, 300])),
        ("bowler=';+--%25", json!([60])),
        ("bowler=zoë&status=complete", json!([300])),
        ("status=in_progress", json!([60, 30, 10])),
        ("from=2026-03-01&to=2026-03-01", json!([10, 300])),
        ("from=2026-03-02T01:00:00+01:00&to=2026-03-02T00:00:00Z", json!([30])),
        ("from=2026-03-03&to=2026-03-01", json!([])),
    ] {
        let page = api.get(&format!("/games?{query}")).await.ok();
        let found: Value =
            page["games"].as_array().unwrap().iter().map(|game| game["score"].clone()).collect();
        assert_eq!(found, scores, "{query}");
    }
    for query in
        ["limit=0", "limit=501", "limit=x", "status=won", "from=May", "cursor=1", "name=Ana"]
    {
        api.get(&format!("/games?{query}")).await.invalid(query.split('=').next().unwrap());
    }
}
