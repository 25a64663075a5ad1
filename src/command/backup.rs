//! The `tenpin backup` and `tenpin restore` subcommands.

use std::{
    fs::File,
    io::{self, BufRead, BufReader, IsTerminal, Write},
    path::Path,
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering},
    },
};

use futures_util::{StreamExt, TryStreamExt};

use super::{CommandResult, signals::stop_signal};
use crate::{
    files::{backup::Reader, backup_folder},
    store::{self, RawRow, RestoreSource},
};

/// The file name that means standard input or output.
const STANDARD_STREAM: &str = "-";

pub(super) async fn back_up(database: &str, path: &Path) -> CommandResult {
    let records = Arc::new(AtomicUsize::new(0));
    let counter = records.clone();
    let rows = store::read_database(database).await?.inspect_ok(move |batch| {
        let so_far = counter.fetch_add(batch.len(), Ordering::Relaxed) + batch.len();
        show_progress(format_args!("{so_far} records read"));
    });
    let written = if path == STANDARD_STREAM {
        backup_folder::write(rows.boxed(), &mut io::stdout()).await
    } else {
        // Catching the signal lets the unfinished temporary file be removed.
        let stop = stop_signal()?;
        tokio::select! {
            result = backup_folder::write_file(rows.boxed(), path) => result,
            () = stop => Err("the backup was interrupted".into()),
        }
    };
    written.map_err(|cause| format!("cannot back up to {}: {cause}", path.display()))?;
    show_progress(format_args!("Backed up {} records.\n", records.load(Ordering::Relaxed)));
    Ok(())
}

pub(super) async fn restore(database: &str, path: &Path) -> CommandResult {
    let restore_error =
        |cause: String| format!("nothing was restored from {}: {cause}", path.display());
    let file: Box<dyn io::Read + Send> = match path == STANDARD_STREAM {
        true => Box::new(io::stdin()),
        false => Box::new(File::open(path).map_err(|cause| restore_error(cause.to_string()))?),
    };
    let mut source = BackupSource {
        reader: Reader::open(BufReader::new(file)).map_err(restore_error)?,
        records: 0,
    };
    store::restore(database, &mut source).await.map_err(restore_error)?;
    show_progress(format_args!("Restored {} records.\n", source.records));
    Ok(())
}

/// Feeds a backup file to the restore, and shows its progress.
struct BackupSource<R> {
    reader: Reader<R>,
    records: usize,
}

impl<R: BufRead + Send> RestoreSource for BackupSource<R> {
    fn next_row(&mut self) -> Result<Option<RawRow>, String> {
        let row = self.reader.next_row()?;
        self.records += usize::from(row.is_some());
        if self.records.is_multiple_of(1000) {
            show_progress(format_args!("{} records read", self.records));
        }
        Ok(row)
    }

    fn indexed(&mut self, records: usize) {
        show_progress(format_args!("{records} of {} records indexed", self.records));
    }
}

/// Rewrites the terminal's last line. Without a terminal it prints nothing, so that a script or a
/// scheduled job sees only errors.
fn show_progress(text: std::fmt::Arguments) {
    if io::stderr().is_terminal() {
        let _ = write!(io::stderr(), "\x1b[K{text}\r");
    }
}
