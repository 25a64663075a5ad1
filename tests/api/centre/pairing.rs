//! Pairing a monitor by the code that it shows.

use serde_json::{Value, json};

use super::add_lanes;
use crate::support::{Api, column};

on_every_store_with_a_key!(only_the_monitor_that_shows_a_code_gets_its_lane);

async fn ask(api: &Api, secret: &str) -> Value {
    Api::new(api.address.clone()).post("/pairing", json!({"secret": secret})).await.ok()
}

async fn only_the_monitor_that_shows_a_code_gets_its_lane(desk: Api) {
    let secret = "a".repeat(32);
    assert_eq!(ask(&desk, &secret).await, json!({"code": null, "lane_id": null, "token": null}));
    assert!(desk.get("/backup").await.text.contains(r#""records":0"#));
    desk.post("/pairing", json!({"secret": "short"})).await.invalid("secret");

    add_lanes(&desk, 2, json!({})).await;
    let code = ask(&desk, &secret).await["code"].as_str().unwrap().to_owned();
    let typed = code.to_lowercase().replace('-', " ").replace('0', "o").replace('1', "l");
    let offer = |code: &str| desk.post("/lanes/2/monitor", json!({"code": code}));
    offer("1234").await.invalid("code");
    assert_eq!(offer(&typed).await.ok()["paired"], false);
    // A stranger can read the code off the screen, but cannot do anything with it.
    for guess in (0..20).map(|number| format!("{number:032}")).chain([code.repeat(4)]) {
        assert_eq!(ask(&desk, &guess).await["lane_id"], json!(null));
    }

    let paired = ask(&desk, &secret).await;
    assert_eq!(offer(&code).await.ok()["paired"], true);
    let monitor = desk.with(paired["token"].as_str().unwrap());
    assert_eq!(monitor.get("/lanes/2").await.ok()["id"], paired["lane_id"]);

    let revoked = async || column(&desk.get("/lanes").await.ok()["lanes"], "token_revoked");
    desk.delete("/lanes/2/token").await.is(204);
    assert_eq!(ask(&desk, &secret).await, paired);
    monitor.get("/lanes/2").await.refused(401, "unauthorized");
    assert_eq!(revoked().await, json!([false, true]));
    desk.post("/lanes/2/token", json!({})).await.ok();
    assert_eq!(revoked().await, json!([false, false]));
}
