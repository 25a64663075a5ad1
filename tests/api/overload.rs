//! Large and many requests, against a server whose memory is capped.

use futures_util::future::join_all;
use serde_json::json;
use tokio::process::Command;

use crate::support::Process;

const MIB: usize = 1 << 20;

/// The real binary, which aborts if it allocates more than 512 MiB.
async fn capped() -> Process {
    let mut command = Command::new("sh");
    let script = "ulimit -d 524288 && exec \"$0\" --listen 127.0.0.1:0";
    command.args(["-c", script, env!("CARGO_BIN_EXE_tenpin")]);
    // Thread stacks count towards the cap, so fix their number instead of using one for each core.
    Process::start(command.env_clear().env("TOKIO_WORKER_THREADS", "2").kill_on_drop(true)).await
}

#[tokio::test(flavor = "multi_thread")]
async fn sixteen_of_the_largest_imports_at_once_are_all_answered() {
    let server = capped().await;
    let file = [b"PK\x03\x04".to_vec(), vec![0; 32 * MIB - 4]].concat().leak() as &[u8];
    let import = |_| server.api.import("", "").body(file).into_future();
    for reply in join_all((0..16).map(import)).await {
        reply.refused(422, "invalid_import");
    }
    server.api.game(json!({})).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_row_past_the_limit_is_refused_however_it_is_written() {
    let server = capped().await;
    let (api, commas) = (&server.api, ",".repeat(31 * MIB));
    for (file, line) in [
        (format!("name,marks\n{commas}"), "Line 2"),
        (format!("name,marks{commas}\nAna,X"), "Line 1"),
    ] {
        api.import("", file)
            .await
            .assert_mentions(line)
            .assert_mentions("64 KiB")
            .refused(413, "too_large");
    }
    let short_lines = format!("{}\"\n\"", ",".repeat(1000)).repeat(31_000);
    api.import("", format!("name,marks\n{short_lines}"))
        .await
        .assert_mentions("Line 2")
        .refused(422, "invalid_import");
    let frames = (1..=10).chain(12..200);
    let boxes: String = frames.map(|frame| format!(",f{frame}b1,f{frame}b2")).collect();
    api.import("", format!("marks{boxes}\nX"))
        .await
        .assert_mentions("columns")
        .refused(422, "invalid_import");

    let (padding, gap) = (",".repeat(60_000), "\n".repeat(200_000));
    let file = format!("name,marks{padding}\nAna,X{padding}{gap}Bo,X{padding}");
    assert_eq!(api.import("", file).await.ok()["imported"], 2);
}
