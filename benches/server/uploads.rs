//! The memory that many of the largest imports take at once.

use futures_util::future::try_join_all;

use crate::{
    Result,
    servers::{Server, each_store},
    speed::WHOLE_GAME,
};

const AT_ONCE: usize = 16;
const GAMES: usize = 200_000;

pub async fn run() -> Result {
    // The notes bring the file close to its limit of 32 MiB.
    let notes = "n".repeat(108);
    let row = |number| format!("Bowler {},2020-09-13,{WHOLE_GAME},{notes}\r\n", number % 2000);
    let rows = String::from_iter((0..GAMES).map(row));
    let file: &str = format!("bowler,date,notation,notes\r\n{rows}").leak();

    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?;
    for (store, database) in each_store(&folder).await? {
        let server = Server::on(database.as_deref()).await?;
        try_join_all([(); AT_ONCE].map(|()| server.post("/games/import", file))).await?;
        let (size, peak) = (file.len() as f64 / 1e6, server.peak_resident_bytes()? / 1e6);
        println!(
            "{store}: {AT_ONCE} imports of {size:.0} MB at once: at most {peak:.0} MB resident"
        );
    }
    Ok(())
}
