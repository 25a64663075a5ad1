use std::{
    io::{self, Write},
    pin::pin,
};

use super::Outcome;
use crate::{Config, Server};

pub(super) async fn serve(config: Config, stop: impl Future<Output = ()>) -> Outcome {
    #[cfg(unix)]
    raise_file_limit();
    let mut stop = pin!(stop);
    // Opening the database may take long, and a migration that is cut off leaves nothing behind.
    let server = tokio::select! {
        server = Server::bind(config) => server?,
        () = &mut stop => return Ok(()),
    };
    let (address, store) = (server.address(), server.store());
    // A closed standard output is no reason not to serve.
    let _ = writeln!(io::stdout(), "tenpin is serving http://{address}\nstore: {store}");
    server.run(stop).await;
    Ok(())
}

/// The usual soft limit of 1,024 files is too few for a centre's event streams.
#[cfg(unix)]
fn raise_file_limit() {
    use rustix::process::{Resource::Nofile, Rlimit, getrlimit, setrlimit};
    let maximum = getrlimit(Nofile).maximum;
    if let Err(error) = setrlimit(Nofile, Rlimit { current: maximum, maximum }) {
        tracing::debug!(%error, "keeping the present limit on open files");
    }
}
