//! The `tenpin` command line.
//!
//! This module parses the arguments and starts logging. It then runs [`serve`], or [`backup`] for
//! the `backup` and `restore` subcommands. [`signals`] tells them when to stop.

mod backup;
mod serve;
mod signals;

use std::{error::Error, io, path::PathBuf, process::ExitCode};

use clap::{Args, Parser, Subcommand};
use tracing::Level;
use tracing_subscriber::{
    filter::{LevelFilter, Targets},
    fmt,
    prelude::*,
};

use crate::Config;

/// An error is printed for the operator, and makes the process exit with a failure.
type CommandResult = Result<(), Box<dyn Error>>;

#[derive(Parser)]
#[command(args_conflicts_with_subcommands = true)]
struct CommandLine {
    #[command(flatten)]
    config: Config,
    #[command(subcommand)]
    subcommand: Option<BackupCommand>,
}

#[derive(Subcommand)]
enum BackupCommand {
    /// Write everything in a database to a file. A server may be using it meanwhile.
    Backup(BackupArgs),
    /// Fill an empty database from a backup, all or nothing.
    Restore(BackupArgs),
}

#[derive(Args)]
struct BackupArgs {
    /// A SQLite file or a postgres:// URL.
    #[arg(long, env = "TENPIN_DATABASE", value_name = "PATH|URL", hide_env_values = true)]
    database: String,
    /// The backup, or - for standard output or input.
    file: PathBuf,
}

/// Runs the command line. It is public only so that the binary can call it, and is not part of the
/// library's interface.
#[tokio::main]
pub async fn run_command() -> ExitCode {
    match run(CommandLine::parse()).await {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("tenpin: {error}");
            ExitCode::FAILURE
        }
    }
}

async fn run(command: CommandLine) -> CommandResult {
    start_logging()?;
    match command.subcommand {
        None => serve::serve(command.config, signals::stop_signal()?).await,
        Some(BackupCommand::Backup(BackupArgs { database, file })) => {
            backup::back_up(&database, &file).await
        }
        Some(BackupCommand::Restore(BackupArgs { database, file })) => {
            backup::restore(&database, &file).await
        }
    }
}

fn start_logging() -> CommandResult {
    let levels = match std::env::var("RUST_LOG") {
        Ok(levels) if !levels.is_empty() => {
            levels.parse().map_err(|cause| format!("RUST_LOG is not valid: {cause}"))?
        }
        _ => Targets::new().with_default(Level::WARN).with_target("tenpin", Level::INFO),
    };
    // sqlx would log parts of the database's URL and password file that it does not understand.
    let levels = levels.with_target("sqlx_postgres::options", LevelFilter::OFF);
    tracing_subscriber::registry().with(fmt::layer().with_writer(io::stderr)).with(levels).init();
    Ok(())
}
