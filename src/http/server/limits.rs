//! Works out how many connections and event streams the process has room for.

/// Each connection holds buffers, so there is a cap even when the limit on open files is higher.
const MAX_CONNECTIONS: u64 = 16_000;
const MAX_STREAMS: usize = 10_000;
/// File descriptors that are kept back from clients. The runtime uses about 10, and the database
/// 13 for SQLite or 17 for PostgreSQL. The rest are for temporary files and name lookups.
const RESERVED_FILES: u64 = 64;

pub(super) fn max_connections() -> usize {
    #[cfg(unix)]
    let file_limit = rustix::process::getrlimit(rustix::process::Resource::Nofile).current;
    #[cfg(not(unix))]
    let file_limit: Option<u64> = None;
    let files_for_clients =
        file_limit.map(|file_limit| file_limit - RESERVED_FILES.min(file_limit / 2));
    files_for_clients.unwrap_or(MAX_CONNECTIONS).min(MAX_CONNECTIONS) as usize
}

/// Event streams may use only four fifths of the connections, so that watchers cannot shut scorers
/// out.
pub(crate) fn max_streams() -> usize {
    (max_connections() * 4 / 5).min(MAX_STREAMS)
}
