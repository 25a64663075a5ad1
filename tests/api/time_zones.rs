//! The time zone in which a plain date is read.

use serde_json::json;

use crate::support::{refusal, serve};

#[tokio::test]
async fn a_plain_date_is_in_the_servers_zone_unless_the_request_names_another() {
    let api = serve(|config| config.time_zone = "America/Los_Angeles".into()).await;
    let evening = json!({"bowler": "Ana", "started_at": "2026-03-14T19:30:00-07:00", "score": 150});
    let path = api.game(evening).await;
    // The clocks went forward that day, so it had 23 hours.
    for time in ["07T23:59:59.999-08", "08T00:00:00-08", "08T23:59:59.999-07", "09T00:00:00-07"] {
        api.game(json!({"bowler": "Ana", "started_at": format!("2026-03-{time}:00"), "score": 1}))
            .await;
    }
    for (query, pinfall) in [
        ("from=2026-03-14&to=2026-03-14", 150),
        ("from=2026-03-15", 0),
        ("from=2026-03-15&time_zone=UTC", 150),
        ("from=2026-03-08&to=2026-03-08", 2),
        ("from=0001-01-01&to=9999-12-31&time_zone=Etc/GMT+8", 154),
        ("from=0001-01-01&to=9999-12-31&time_zone=asia/tokyo", 154),
    ] {
        let stats = api.get(&format!("/stats?bowler=Ana&{query}")).await.ok();
        assert_eq!(stats["pinfall"], pinfall, "{query}");
    }
    assert_eq!(api.get(&path).await.ok()["started_at"], "2026-03-15T02:30:00.000Z");
    api.get(&format!("{path}/sheet")).await.assert_mentions("2026-03-14T19:30:00.000-07:00");
    api.get(&format!("{path}/sheet?time_zone=UTC"))
        .await
        .assert_mentions("2026-03-15T02:30:00.000Z");
    let body = json!({"started_at": "2026-03-15T02:30:00Z", "bowlers": [{"name": "Bo"}]});
    api.get(&format!("{}/sheet", api.create_match(body).await))
        .await
        .assert_mentions("2026-03-14T19:30");
    api.get("/games?time_zone=Pacific").await.assert_mentions("IANA").invalid("time_zone");
}

#[tokio::test]
async fn an_unknown_zone_stops_the_start() {
    let said = refusal(&["--time-zone", "Mars/Olympus"]).await;
    assert!(said.contains("--time-zone: \"Mars/Olympus\" is not an IANA time zone"), "{said}");
}
