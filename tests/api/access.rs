//! The API key, cross-site protection, unsafe settings and metrics.

use reqwest::Method;
use serde_json::json;

use crate::support::{Process, refusal, serve, tenpin, wait_for};

#[tokio::test]
async fn a_request_without_the_key_is_told_how_to_send_it() {
    let api = serve(|config| config.api_key = Some("sesame".into())).await;
    assert_eq!(api.call(Method::HEAD, "/games").await.is(401).header("www-authenticate"), "Bearer");
    api.get("/games").await.refused(401, "unauthorized");
    api.get("/docs").header("host", "scores.example").await.is(200);
}

#[tokio::test]
async fn browsers_may_write_only_from_this_site_or_an_allowed_one() {
    let api =
        serve(|config| config.allowed_origins = vec!["HTTPS://App.Example:443/".into()]).await;
    let own = format!("http://{}", api.address);
    for (origin, site, status) in [
        ("https://other.example", "cross-site", 403),
        ("https://other.example", "", 403),
        ("null", "", 403),
        ("http://localhost:1", "same-site", 403),
        (&own, "same-origin", 201),
        (&own, "", 201),
        ("https://app.example", "cross-site", 201),
    ] {
        let reply = api
            .post("/games", json!({}))
            .header("origin", origin)
            .header("sec-fetch-site", site)
            .await
            .is(status);
        let shared = reply.header("access-control-allow-origin") == origin;
        assert_eq!(shared, origin == "https://app.example");
        if shared {
            assert!(reply.header("access-control-expose-headers").starts_with("etag,location"));
        } else if status == 403 {
            reply.assert_mentions("--allow-origin").refused(403, "cross_site");
        }
    }
    let preflight = api.call(Method::OPTIONS, "/games").header("origin", "https://app.example");
    let reply = preflight.header("access-control-request-method", "POST").await.is(200);
    assert!(reply.header("access-control-allow-headers").contains("idempotency-key"));
    assert_eq!(api.get("/games").await.ok()["games"].as_array().unwrap().len(), 3);

    let closed = serve(|_| {}).await.get("/health").header("origin", "https://app.example").await;
    assert_eq!(closed.header("access-control-allow-origin"), "");
}

#[tokio::test]
async fn a_keyless_loopback_server_answers_only_to_local_and_allowed_names() {
    let api = serve(|config| config.allowed_origins = vec!["https://app.example".into()]).await;
    for host in [
        "localhost:8080",
        "LOCALHOST",
        "lanes.localhost",
        "127.0.0.2:1",
        "[::1]:8080",
        "app.example",
    ] {
        api.get("/games").header("host", host).await.ok();
    }
    for host in ["other.example", "localhost.other.example", "127.0.0.1.other.example"] {
        for path in ["/games", "/docs", "/nowhere"] {
            api.get(path)
                .header("host", host)
                .await
                .assert_mentions("--allow-origin")
                .refused(403, "cross_site");
        }
    }
}

#[tokio::test]
async fn listening_beyond_loopback_warns_unless_there_is_a_key_which_is_never_shown() {
    let open = Process::start(&mut tenpin(&["--listen", "0.0.0.0:0"])).await;
    open.api.get("/health").header("host", "lanes.example").await.ok();
    assert!(
        String::from_utf8(open.stop("TERM").await.stderr).unwrap().contains("anyone who can reach")
    );

    let secrets = [("TENPIN_API_KEY", "sesame"), ("RUST_LOG", "trace")];
    let keyed = Process::start(tenpin(&["--listen", "0.0.0.0:0"]).envs(secrets)).await;
    keyed.api.get("/games").header("authorization", "Bearer sesame").await.ok();
    let log = String::from_utf8(keyed.stop("TERM").await.stderr).unwrap();
    assert!(log.contains("/games") && !log.contains("sesame") && !log.contains("anyone"), "{log}");

    let mut help = tenpin(&["--help"]);
    help.envs(secrets).env("TENPIN_DATABASE", "postgres://a:sesame@b");
    let help = wait_for("the help", help.output()).await;
    assert!(!String::from_utf8(help.unwrap().stdout).unwrap().contains("sesame"));
}

#[tokio::test]
async fn bad_settings_are_refused_without_repeating_secrets() {
    for (flag, value) in [
        ("--api-key", ""),
        ("--api-key", "open sesame"),
        ("--allow-origin", "*"),
        ("--allow-origin", "https://app.example/page"),
        ("--database", ""),
        ("--database", "mysql://ana:sesame@localhost/games"),
        ("--database", "host=localhost password=sesame"),
    ] {
        let message = refusal(&[flag, value]).await;
        assert!(message.contains(flag) && !message.contains("sesame"), "{message}");
    }
}

#[tokio::test]
async fn metrics_count_by_route_pattern() {
    let api = serve(|_| {}).await;
    let path = api.game(json!({})).await;
    let _stream = api.watch(&path).await;
    for path in [&path, &path, "/games/7", "/nowhere"] {
        api.get(path).await;
    }
    let metrics = api.get("/metrics").await.is(200).text;
    for line in [
        r#"tenpin_http_requests_total{method="GET",route="/games/{id}",status="200"} 2"#,
        r#"tenpin_http_requests_total{method="GET",route="/games/{id}",status="404"} 1"#,
        r#"tenpin_http_requests_total{method="any",route="unmatched",status="404"} 1"#,
        r#"tenpin_http_request_duration_seconds_count{method="POST",route="/games",status="201"} 1"#,
        "tenpin_open_streams 1",
    ] {
        assert!(metrics.lines().any(|found| found == line), "no {line} in {metrics}");
    }
}

#[tokio::test]
async fn metrics_come_in_the_format_that_their_content_type_names() {
    let api = serve(|_| {}).await;
    api.get("/health").await.ok();
    let older =
        api.get("/metrics").await.assert_mentions("# TYPE tenpin_http_requests_total counter");
    assert!(
        older.header("content-type").contains("version=0.0.4") && !older.text.contains("# EOF")
    );
    let newer = api.get("/metrics").header("accept", "application/openmetrics-text").await;
    assert!(
        newer.header("content-type").contains("openmetrics") && newer.text.ends_with("# EOF\n")
    );
}
