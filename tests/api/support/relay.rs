//! A TCP proxy that imitates a failing network.

use std::sync::Arc;

use parking_lot::Mutex;
use reqwest::Url;
use tokio::{
    io::copy_bidirectional,
    net::{TcpListener, TcpStream},
};
use tokio_util::{sync::CancellationToken, task::AbortOnDropHandle};

/// A proxy between a server and PostgreSQL, which can stop forwarding without closing connections.
pub struct Relay {
    /// The database's URL, by way of the relay.
    pub url: String,
    silence: Arc<Mutex<CancellationToken>>,
    _accepting: AbortOnDropHandle<()>,
}

impl Relay {
    pub async fn to(database: &str) -> Self {
        let mut url = Url::parse(database).unwrap();
        let target = format!("{}:{}", url.host_str().unwrap(), url.port().unwrap_or(5432));
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        url.set_host(Some("127.0.0.1")).unwrap();
        url.set_port(Some(listener.local_addr().unwrap().port())).unwrap();

        let silence = Arc::new(Mutex::new(CancellationToken::new()));
        let next_silence = silence.clone();
        let accepting = tokio::spawn(async move {
            loop {
                let (client, _) = listener.accept().await.unwrap();
                tokio::spawn(forward(client, target.clone(), next_silence.lock().clone()));
            }
        });
        Self { url: url.into(), silence, _accepting: AbortOnDropHandle::new(accepting) }
    }

    /// The present connections stay open, and never carry another byte. New ones work.
    pub fn silence_connections(&self) {
        std::mem::take(&mut *self.silence.lock()).cancel();
    }
}

async fn forward(mut client: TcpStream, target: String, silence: CancellationToken) {
    let mut database = TcpStream::connect(target).await.unwrap();
    for socket in [&client, &database] {
        socket.set_nodelay(true).unwrap();
    }
    tokio::select! {
        biased;
        () = silence.cancelled() => {
            // Close the database's side, so that other tests do not run out of connections. The
            // client's side stays open.
            drop(database);
            std::future::pending().await
        }
        _ = copy_bidirectional(&mut client, &mut database) => {}
    }
}
