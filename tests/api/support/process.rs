//! Runs the `tenpin` binary as a child process.

use std::process::{Output, Stdio};

use tokio::{
    io::{AsyncBufReadExt, BufReader},
    process::{Child, Command},
};

use super::{Api, wait_for};

/// The real binary, on a free port and with none of the caller's settings.
pub fn tenpin(flags: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tenpin"));
    command.args(flags).env_clear().env("TENPIN_LISTEN", "127.0.0.1:0").kill_on_drop(true);
    command
}

/// Asserts that the binary refuses to start with these flags, and returns its standard error.
pub async fn refusal(flags: &[&str]) -> String {
    let mut child = tenpin(flags).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    let serving = wait_for("tenpin to refuse to start", lines.next_line()).await.unwrap();
    assert_eq!(serving, None);
    let output = exit_of(child).await;
    assert_eq!(output.status.code(), Some(1), "{output:?}");
    String::from_utf8(output.stderr).unwrap()
}

async fn exit_of(child: Child) -> Output {
    wait_for("tenpin to exit", child.wait_with_output()).await.unwrap()
}

/// A running `tenpin` binary. `store` is the line in which it named its store at startup.
pub struct Process {
    pub api: Api,
    pub store: String,
    child: Child,
}

impl Process {
    pub async fn start(command: &mut Command) -> Self {
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
        let Some(serving) = wait_for("tenpin to start", lines.next_line()).await.unwrap() else {
            panic!("it did not start: {:?}", exit_of(child).await);
        };
        let port = serving.rsplit(':').next().unwrap();
        let store = wait_for("tenpin to name its store", lines.next_line()).await.unwrap().unwrap();
        Self { api: Api::new(format!("127.0.0.1:{port}")), store, child }
    }

    pub fn id(&self) -> u32 {
        self.child.id().unwrap()
    }

    /// Sends a signal and waits for the process to end.
    pub async fn stop(self, signal: &str) -> Output {
        self.signal(signal).await;
        self.output().await
    }

    pub async fn output(self) -> Output {
        exit_of(self.child).await
    }

    pub async fn signal(&self, signal: &str) {
        let kill = format!("kill -{signal} {}", self.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().await.unwrap().success());
    }
}
