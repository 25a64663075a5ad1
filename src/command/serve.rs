//! Runs the server, which is what `tenpin` does without a subcommand.

use std::{
    io::{self, Write},
    pin::pin,
};

use super::CommandResult;
use crate::{Config, Server};

pub(super) async fn serve(config: Config, stop: impl Future<Output = ()>) -> CommandResult {
    #[cfg(unix)]
    raise_file_limit();
    let mut stop = pin!(stop);
    // Opening the database can take a long time, so a stop signal may interrupt it. That is safe,
    // because an unfinished migration is rolled back.
    let server = tokio::select! {
        server = Server::bind(config) => server?,
        () = &mut stop => return Ok(()),
    };
    let address = server.address();
    let store = server.store();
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
