//! The server's settings, which are also the flags of the `tenpin` command.

use std::{num::NonZeroUsize, path::PathBuf};

use clap::Parser;

const LISTEN: &str = "127.0.0.1:8080";
const TIME_ZONE: &str = "UTC";
const MAX_GAMES: usize = 1_000_000;
const BACKUP_KEEP: NonZeroUsize = NonZeroUsize::new(14).unwrap();

/// How a [`Server`](crate::Server) runs. Each field is also a flag of the `tenpin` command.
///
/// ```
/// # #[tokio::main] async fn main() -> Result<(), tenpin::StartError> {
/// let mut config = tenpin::Config::default();
/// config.listen = "127.0.0.1:0".into();
/// let server = tenpin::Server::bind(config).await?;
/// assert_ne!(server.address().port(), 0);
/// server.run(async { /* The server stops when this finishes. */ }).await;
/// # Ok(()) }
/// ```
// This does not derive `Debug`, so that the key and the database's password cannot reach a log.
#[derive(Clone, Parser)]
#[command(
    version,
    about = "A ten-pin bowling scoring service. Its API reference is at /docs.",
    long_about = None,
    after_help = "Logs go to standard error. RUST_LOG=tenpin=debug adds a line for each request."
)]
#[non_exhaustive]
pub struct Config {
    /// The address and port to serve on. Port 0 takes any free one.
    #[arg(long, env = "TENPIN_LISTEN", value_name = "ADDR", default_value = LISTEN)]
    pub listen: String,

    /// A SQLite file, created if missing, or a postgres:// URL. Without it, games are kept in memory.
    #[arg(long, env = "TENPIN_DATABASE", value_name = "PATH|URL", hide_env_values = true)]
    pub database: Option<String>,

    /// The key that writes, lists, export, statistics and metrics must send as a bearer token.
    #[arg(
        long,
        env = "TENPIN_API_KEY",
        value_name = "KEY",
        hide_env_values = true,
        allow_hyphen_values = true
    )]
    pub api_key: Option<String>,

    /// A second key, for bots and displays. It opens lists, statistics, exports, leaders and the feed
    /// of results, and changes nothing. It needs --api-key.
    #[arg(
        long,
        env = "TENPIN_READ_KEY",
        value_name = "KEY",
        hide_env_values = true,
        allow_hyphen_values = true
    )]
    pub read_key: Option<String>,

    /// A web origin that may call the API. Repeat the flag, or put commas between several.
    #[arg(
        long = "allow-origin",
        env = "TENPIN_ALLOW_ORIGIN",
        value_name = "ORIGIN",
        value_delimiter = ','
    )]
    pub allowed_origins: Vec<String>,

    /// How many games the memory store holds before it refuses more.
    #[arg(long, env = "TENPIN_MAX_GAMES", value_name = "N", default_value_t = MAX_GAMES)]
    pub max_games: usize,

    /// The time zone for plain dates in filters, imports and text sheets. It is an IANA name such
    /// as Europe/Berlin.
    #[arg(long, env = "TENPIN_TIME_ZONE", value_name = "ZONE", default_value = TIME_ZONE)]
    pub time_zone: String,

    /// A folder in which the server makes a dated backup every day.
    #[arg(long, env = "TENPIN_BACKUP_DIR", value_name = "FOLDER")]
    pub backup_dir: Option<PathBuf>,

    /// How many daily backups to keep.
    #[arg(long, env = "TENPIN_BACKUP_KEEP", value_name = "N", default_value_t = BACKUP_KEEP)]
    pub backup_keep: NonZeroUsize,
}

impl Config {
    /// Reads the process's flags and environment. On `--help` or a mistake, it prints and exits.
    pub fn from_command_line() -> Self {
        Self::parse()
    }
}

impl Default for Config {
    fn default() -> Self {
        Self {
            listen: LISTEN.into(),
            database: None,
            api_key: None,
            read_key: None,
            allowed_origins: Vec::new(),
            max_games: MAX_GAMES,
            time_zone: TIME_ZONE.into(),
            backup_dir: None,
            backup_keep: BACKUP_KEEP,
        }
    }
}
