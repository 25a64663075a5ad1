//! The `tenpin` command.

use std::{
    error::Error,
    io::{self, Write},
    process::ExitCode,
};

use tenpin::{Config, Server};
use tracing::Level;
use tracing_subscriber::{
    filter::{LevelFilter, Targets},
    fmt,
    prelude::*,
};

#[tokio::main]
async fn main() -> ExitCode {
    match serve(Config::from_command_line()).await {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("tenpin: {error}");
            ExitCode::FAILURE
        }
    }
}

async fn serve(config: Config) -> Result<(), Box<dyn Error>> {
    let levels = match std::env::var("RUST_LOG") {
        Ok(levels) if !levels.is_empty() => {
            levels.parse().map_err(|cause| format!("RUST_LOG is not valid: {cause}"))?
        }
        _ => Targets::new().with_default(Level::WARN).with_target("tenpin", Level::INFO),
    };
    // sqlx would log parts of the database's URL and password file that it does not understand.
    let levels = levels.with_target("sqlx_postgres::options", LevelFilter::OFF);
    tracing_subscriber::registry().with(fmt::layer().with_writer(io::stderr)).with(levels).init();

    #[cfg(unix)]
    raise_file_limit();
    let server = Server::bind(config).await?;
    let stop = stop_signal()?;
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

#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(windows)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move {
        interrupt.recv().await;
    })
}
