//! The order, pages and filters of lists.

use serde_json::{Value, json};

use crate::support::{Api, column, game_path};

on_every_store!(
    pages_run_latest_first_with_ties_by_id,
    filters_combine,
    a_series_lists_by_its_numbers,
    rules_and_matches_filter
);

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

async fn a_series_lists_by_its_numbers(api: Api) {
    let started_at = "2026-03-14T19:00:00Z";
    for number in [7, 9, 1, 3, 300, 2, 8, 5, 4, 6] {
        api.game(json!({"started_at": started_at, "game_number": number, "score": number})).await;
    }
    let unnumbered = api.game(json!({"started_at": started_at, "score": 0})).await;
    let (mut scores, mut cursor) = (Vec::new(), Some(String::new()));
    while let Some(query) = cursor {
        let page =
            api.get(&format!("/games?limit=2&from={started_at}&to={started_at}{query}")).await.ok();
        scores.extend(column(&page["games"], "score").as_array().unwrap().clone());
        cursor = page["next_cursor"].as_str().map(|cursor| format!("&cursor={cursor}"));
    }
    assert_eq!(json!(scores), json!([300, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0]));
    api.patch(&unnumbered, json!({"game_number": 301})).await.ok();
    assert_eq!(api.get("/games?limit=1").await.ok()["games"][0]["score"], 0);
    api.post("/games", json!({"game_number": 0})).await.invalid("game_number");

    let path = api.create_match(json!({"game_count": 9, "bowlers": [{"name": "Bo"}]})).await;
    let state = api.patch(&path, json!({"game_count": 10})).await.ok();
    let games = &api.get("/games?bowler=Bo").await.ok()["games"];
    assert_eq!(column(games, "game_number"), json!([10, 9, 8, 7, 6, 5, 4, 3, 2, 1]));
    api.patch(&game_path(&state, 1, 1), json!({"game_number": 2})).await.refused(409, "in_match");
}

async fn rules_and_matches_filter(api: Api) {
    api.game(json!({"rules": "nine_pin_no_tap", "rolls": [9]})).await;
    api.game(json!({"score": 100})).await;
    let body = json!({"rules": "current_frame", "game_count": 2, "bowlers": [{"name": "Bo"}, {"name": "Cy"}]});
    let id = api.create_match(body).await.replace("/matches/", "");
    for (list, query, count) in [
        ("games", "rules=standard", 1),
        ("games", "rules=nine_pin_no_tap&status=in_progress", 1),
        ("games", "rules=nine_pin_no_tap&status=complete", 0),
        ("games", "rules=standard&bowler=Bo", 0),
        ("games", &format!("match_id={id}"), 4),
        ("games", &format!("match_id={id}&bowler=Cy"), 2),
        ("matches", "rules=current_frame", 1),
        ("matches", "rules=standard", 0),
    ] {
        let page = api.get(&format!("/{list}?{query}")).await.ok();
        assert_eq!(page[list].as_array().unwrap().len(), count, "{list}?{query}");
    }
    api.get(&format!("/matches?match_id={id}")).await.invalid("match_id");
    api.get("/games?rules=standard&rules=standard").await.assert_mentions("twice").invalid("rules");
}
