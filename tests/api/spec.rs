//! The OpenAPI spec and the reference page that the server publishes.

use crate::support::serve;

#[tokio::test]
async fn openapi_yaml_is_what_the_handlers_generate() {
    let served = serve(|_| {}).await.get("/openapi.yaml").await.is(200).text;
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/openapi.yaml");
    let committed = std::fs::read_to_string(path).unwrap_or_default();
    if served != committed && std::env::var_os("UPDATE_SPEC").is_some() {
        return std::fs::write(path, served).unwrap();
    }
    assert!(
        served == committed,
        "openapi.yaml is stale. Run: UPDATE_SPEC=1 cargo test openapi_yaml"
    );
}

#[tokio::test]
async fn the_reference_page_needs_only_this_server() {
    let api = serve(|_| {}).await;
    let page = api.get("/docs").await.is(200);
    assert!(page.header("content-security-policy").starts_with("default-src 'self'"));
    let files: Vec<_> =
        page.text.split('"').filter(|word| word.contains('/') && word.contains('.')).collect();
    assert_eq!(files.len(), 5, "{files:?}");
    for file in files {
        api.get(file).await.is(200);
    }
    api.get("/docs/swagger-initializer.js")
        .await
        .assert_mentions("/openapi.yaml")
        .assert_mentions(r#""validatorUrl": "none""#);
}

#[test]
fn everything_that_the_spec_refers_to_is_in_it() {
    let text = include_str!("../../openapi.yaml");
    let spec: serde_json::Value = yaml_serde::from_str(text).unwrap();
    let references = Vec::from_iter(text.split("$ref: '#").skip(1));
    assert!(references.iter().any(|rest| rest.starts_with("/components/responses/")));
    for rest in references {
        let pointer = rest.split('\'').next().unwrap();
        assert!(spec.pointer(pointer).is_some(), "{pointer} is not defined");
    }
}
