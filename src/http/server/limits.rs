//! How many connections and event streams the process has room for.

/// Each connection holds buffers, so memory bounds them even where files do not.
const MAX_CONNECTIONS: u64 = 16_000;
const MAX_STREAMS: usize = 10_000;
/// The runtime takes about 10 files, SQLite's 5 connections 11 and PostgreSQL's 17. The rest is for
/// temporary files and name lookups.
const RESERVED_FILES: u64 = 64;

pub(super) fn most_connections() -> usize {
    #[cfg(unix)]
    let files = rustix::process::getrlimit(rustix::process::Resource::Nofile).current;
    #[cfg(not(unix))]
    let files: Option<u64> = None;
    let spare = files.map(|files| files - RESERVED_FILES.min(files / 2));
    spare.unwrap_or(MAX_CONNECTIONS).min(MAX_CONNECTIONS) as usize
}

/// Leaves a fifth of the connections, so that watchers cannot shut scorers out.
pub(crate) fn max_streams() -> usize {
    (most_connections() * 4 / 5).min(MAX_STREAMS)
}
