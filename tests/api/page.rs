//! How the page's files are addressed and cached, and which replies are compressed.

use std::io::read_to_string;

use flate2::read::GzDecoder;
use serde_json::json;

use crate::support::{Call, serve};

#[tokio::test]
async fn the_pages_files_are_cached_for_good_under_their_version() {
    let api = serve(|config| config.allowed_origins = vec!["http://lanes.test".into()]).await;
    let page = api.get("/").await.is(200);
    let version = page.header("etag").trim_matches('"');
    assert!(page.text.contains(&format!("/web/{version}/main.js")) && !page.text.contains("{{"));
    api.get("/").header("If-None-Match", page.header("etag")).await.is(304);

    let script = api.get(&format!("/web/{version}/main.js")).await.is(200);
    assert_eq!(script.text, include_str!("../../src/web/main.js"));
    assert_eq!(script.header("cache-control"), "max-age=31536000, immutable");
    assert!(!script.header("vary").contains("origin"));
    for path in ["/web/00000000/main.js".into(), format!("/web/{version}/types.d.ts")] {
        api.get(&path).await.refused(404, "not_found");
    }
    api.get("/service-worker.js")
        .await
        .is(200)
        .assert_mentions(&format!("/web/{version}/rules-table.js"));
}

async fn unzipped(call: Call) -> String {
    let reply = call.header("Accept-Encoding", "gzip").open().await.unwrap();
    assert_eq!(reply.headers()["content-encoding"], "gzip");
    assert_eq!(reply.headers()["vary"], "accept-encoding");
    read_to_string(GzDecoder::new(&*reply.bytes().await.unwrap())).unwrap()
}

#[tokio::test]
async fn large_replies_are_compressed_if_asked_and_events_never_are() {
    let api = serve(|_| {}).await;
    let path = api.create_match(json!({"game_count": 12, "bowlers": [{"name": "Ana"}]})).await;
    api.import("", "Ana: XXXXXXXXXXXX\n".repeat(50)).await.ok();
    for path in [&path, "/games", "/games/export", "/"] {
        let plain = api.get(path).await.is(200);
        assert_eq!(plain.header("content-encoding"), "");
        assert_eq!(unzipped(api.get(path)).await, plain.text);
    }
    for path in [&format!("{path}/events"), "/health"] {
        let reply = api.get(path).header("Accept-Encoding", "gzip").open().await.unwrap();
        assert_eq!(reply.headers().get("content-encoding"), None);
    }
}
