//! A private PostgreSQL server, for tests that crash or freeze their database.

use std::{
    net::TcpListener,
    process::{Command, Stdio},
};

use tempfile::TempDir;

/// A PostgreSQL server that belongs to one test. It accepts only TLS connections with a password.
pub struct Cluster {
    folder: TempDir,
    port: u16,
}

impl Cluster {
    pub fn new() -> Self {
        // The port is below the ephemeral range, so that no other socket is given it while the
        // server is down.
        let free = |port: &u16| TcpListener::bind(("127.0.0.1", *port)).is_ok();
        let port =
            std::iter::repeat_with(|| rand::random_range(20_000..30_000)).find(free).unwrap();
        let cluster = Self { folder: TempDir::new().unwrap(), port };
        assert!(cluster.run(&format!(
            "initdb -D data -U tenpin -E UTF8 --no-sync --auth=scram-sha-256 --pwfile=<(echo hunter2)
             cd data
             openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout server.key \
               -out server.crt -subj /CN=127.0.0.1 -addext subjectAltName=IP:127.0.0.1 \
               -addext basicConstraints=critical,CA:FALSE 2>/dev/null
             echo 'hostssl all all 127.0.0.1/32 scram-sha-256' >pg_hba.conf
             printf \"port={port}\\nssl=on\\nunix_socket_directories=''\\n\" >>postgresql.conf"
        )));
        cluster.start();
        cluster
    }

    pub fn url(&self) -> String {
        let (port, folder) = (self.port, self.folder.path().display());
        format!(
            "postgres://tenpin:hunter2@127.0.0.1:{port}/postgres?sslmode=verify-full&sslrootcert={folder}/data/server.crt"
        )
    }

    pub fn start(&self) {
        assert!(self.run("pg_ctl -D data -l log start"));
    }

    pub fn crash(&self) -> bool {
        self.run("pg_ctl -D data -m immediate stop")
    }

    /// Signals the server and each of its sessions.
    pub fn signal(&self, signal: &str) {
        assert!(self.run(&format!(
            "pid=$(head -n1 data/postmaster.pid); kill -{signal} $pid; pkill -{signal} -P $pid"
        )));
    }

    /// Runs a script as the server's user, in the folder that holds `data`.
    pub fn run(&self, script: &str) -> bool {
        // PostgreSQL refuses to run as root.
        let as_owner = r#"export PATH=$(pg_config --bindir):$PATH
            if [ "$(id -u)" = 0 ]; then chown postgres . && set -- runuser -u postgres -- "$@"; fi; exec "$@""#;
        let mut command = Command::new("sh");
        command.args(["-c", as_owner, "sh", "bash", "-ec", script]).current_dir(&self.folder);
        command.stdout(Stdio::null()).status().is_ok_and(|status| status.success())
    }
}

impl Drop for Cluster {
    fn drop(&mut self) {
        self.crash();
    }
}
