//! An HTTP client for the API, with assertions on its replies.

use std::pin::Pin;

use reqwest::{Client, Method, RequestBuilder, header::HeaderMap};
use serde_json::Value;
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::TcpStream,
};

use super::wait_for;

/// A client of one server.
#[derive(Clone)]
pub struct Api {
    pub address: String,
    client: Client,
    credential: Option<String>,
}

/// A request that is sent when it is awaited.
pub struct Call(pub RequestBuilder);

/// A complete reply. `json` is null if the body is not JSON.
#[derive(Debug)]
pub struct Reply {
    pub status: u16,
    pub headers: HeaderMap,
    pub text: String,
    pub json: Value,
}

impl Api {
    pub fn new(address: String) -> Self {
        let client = Client::builder().no_proxy();
        // On a busy machine, a queued upload can go unread for longer than the default TCP timeout allows.
        #[cfg(target_os = "linux")]
        let client = client.tcp_user_timeout(None);
        Self { address, client: client.build().unwrap(), credential: None }
    }

    /// A client of the same server that sends this key or token with every request.
    pub fn with(&self, credential: &str) -> Self {
        Self { credential: Some(credential.into()), ..self.clone() }
    }

    pub fn call(&self, method: Method, path: &str) -> Call {
        let request = self.client.request(method, format!("http://{}{path}", self.address));
        Call(match &self.credential {
            Some(credential) => request.bearer_auth(credential),
            None => request,
        })
    }

    pub fn get(&self, path: &str) -> Call {
        self.call(Method::GET, path)
    }

    pub fn delete(&self, path: &str) -> Call {
        self.call(Method::DELETE, path)
    }

    pub fn post(&self, path: &str, body: Value) -> Call {
        self.call(Method::POST, path).body(body.to_string())
    }

    pub fn put(&self, path: &str, body: Value) -> Call {
        self.call(Method::PUT, path).body(body.to_string())
    }

    pub fn patch(&self, path: &str, body: Value) -> Call {
        self.call(Method::PATCH, path).body(body.to_string())
    }

    pub fn import(&self, query: &str, file: impl Into<Vec<u8>>) -> Call {
        self.call(Method::POST, &format!("/games/import?{query}")).body(file.into())
    }

    pub fn undo_import(&self, query: &str, file: impl Into<Vec<u8>>) -> Call {
        self.call(Method::POST, &format!("/games/import/undo?{query}")).body(file.into())
    }

    /// Creates a game and returns its path.
    pub async fn game(&self, body: Value) -> String {
        self.post("/games", body).await.location()
    }

    /// Creates a match and returns its path.
    pub async fn create_match(&self, body: Value) -> String {
        self.post("/matches", body).await.location()
    }

    /// Sends raw text, which need not be valid HTTP, and reads until the server closes the
    /// connection.
    pub async fn raw(&self, request: &str) -> String {
        let exchange = async {
            let mut socket = TcpStream::connect(&self.address).await.unwrap();
            socket.write_all(request.as_bytes()).await.unwrap();
            let mut reply = String::new();
            socket.read_to_string(&mut reply).await.unwrap();
            reply
        };
        wait_for("the server to hang up", exchange).await
    }
}

impl Call {
    pub fn header(self, name: &str, value: &str) -> Self {
        Self(self.0.header(name, value))
    }

    pub fn idempotency_key(self, key: &str) -> Self {
        self.header("idempotency-key", key)
    }

    pub fn body(self, body: impl Into<reqwest::Body>) -> Self {
        Self(self.0.body(body))
    }

    /// Waits for the head of the reply, and leaves its body unread.
    pub async fn open(self) -> reqwest::Result<reqwest::Response> {
        let (client, request) = self.0.build_split();
        let request = request?;
        let what = format!("a reply to {} {}", request.method(), request.url());
        wait_for(&what, client.execute(request)).await
    }

    /// Sends the request, and returns a network error where awaiting the call would panic.
    pub async fn attempt(self) -> reqwest::Result<Reply> {
        let response = self.open().await?;
        let what = format!("the end of the reply from {}", response.url());
        let (status, headers) = (response.status().as_u16(), response.headers().clone());
        let text = String::from_utf8_lossy(&wait_for(&what, response.bytes()).await?).into_owned();
        Ok(Reply { status, headers, json: serde_json::from_str(&text).unwrap_or_default(), text })
    }
}

impl IntoFuture for Call {
    type Output = Reply;
    type IntoFuture = Pin<Box<dyn Future<Output = Reply> + Send>>;

    fn into_future(self) -> Self::IntoFuture {
        Box::pin(async { self.attempt().await.unwrap() })
    }
}

impl Reply {
    pub fn header(&self, name: &str) -> &str {
        self.headers.get(name).map_or("", |value| value.to_str().unwrap())
    }

    /// Asserts the status.
    #[track_caller]
    pub fn is(self, status: u16) -> Self {
        assert_eq!(self.status, status, "{}", self.text);
        self
    }

    /// Asserts a status of 200, and returns the JSON body.
    #[track_caller]
    pub fn ok(self) -> Value {
        self.is(200).json
    }

    /// Asserts a status of 201, and returns the path of what was created.
    #[track_caller]
    pub fn location(self) -> String {
        self.is(201).header("location").into()
    }

    /// Asserts that this is a well-formed problem reply with this status and code, and returns its
    /// body.
    #[track_caller]
    pub fn refused(self, status: u16, code: &str) -> Value {
        assert_eq!(
            (self.status, self.json["code"].as_str()),
            (status, Some(code)),
            "{}",
            self.text
        );
        assert_eq!(self.header("content-type"), "application/problem+json");
        assert_eq!(self.json["status"], status);
        assert!(self.json["title"].is_string() && self.detail().len() > 10, "{}", self.text);
        self.json
    }

    /// Asserts that the request was refused because of this field.
    #[track_caller]
    pub fn invalid(self, field: &str) {
        let problem = self.refused(422, "invalid_field");
        assert_eq!(problem["field"], field, "{problem}");
    }

    /// Asserts that the body contains these words.
    #[track_caller]
    pub fn assert_mentions(self, words: &str) -> Self {
        assert!(
            self.text.contains(words) || self.detail().contains(words),
            "no {words:?} in {}",
            self.text
        );
        self
    }

    fn detail(&self) -> &str {
        self.json["detail"].as_str().unwrap_or_default()
    }
}
