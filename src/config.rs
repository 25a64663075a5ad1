use clap::Parser;

const LISTEN: &str = "127.0.0.1:8080";
const MAX_GAMES: usize = 1_000_000;

/// How a [`Server`](crate::Server) runs. Each field is also a flag of the `tenpin` command.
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

    /// How many games the memory store holds before it refuses more.
    #[arg(long, env = "TENPIN_MAX_GAMES", value_name = "N", default_value_t = MAX_GAMES)]
    pub max_games: usize,
}

impl Config {
    /// Reads the process's flags and environment. On `--help` or a mistake, it prints and exits.
    pub fn from_command_line() -> Self {
        Self::parse()
    }
}

impl Default for Config {
    fn default() -> Self {
        Self { listen: LISTEN.into(), max_games: MAX_GAMES }
    }
}
