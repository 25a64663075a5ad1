//! The `tenpin backup` and `tenpin restore` subcommands.

use std::{
    fs::File,
    io::{self, BufRead, BufReader, IsTerminal, Write},
    path::Path,
    pin::pin,
};

use futures_util::TryStreamExt;
use tempfile::NamedTempFile;

use super::{CommandResult, signals::stop_signal};
use crate::{
    files::backup::{self, Reader},
    store::{self, RawRow, RawRows, RestoreSource},
};

/// The file name that means standard input or output.
const STANDARD_STREAM: &str = "-";

pub(super) async fn back_up(database: &str, path: &Path) -> CommandResult {
    let rows = store::read_database(database).await?;
    let written = if path == STANDARD_STREAM {
        write(rows, &mut io::stdout()).await
    } else {
        // Catching the signal lets the unfinished temporary file be removed.
        let stop = stop_signal()?;
        tokio::select! {
            result = write_file(rows, path) => result,
            () = stop => Err("the backup was interrupted".into()),
        }
    };
    written.map_err(|cause| format!("cannot back up to {}: {cause}", path.display()).into())
}

/// Writes to a temporary file and then renames it, so that an earlier backup is only ever replaced
/// by a complete one. A file that is neither empty nor a backup is never replaced. Like every
/// temporary file, the backup can be read only by its owner.
async fn write_file(rows: RawRows, path: &Path) -> CommandResult {
    if let Ok(old) = path.metadata() {
        let is_a_backup =
            || File::open(path).is_ok_and(|file| Reader::open(BufReader::new(file)).is_ok());
        if !old.is_file() || (old.len() > 0 && !is_a_backup()) {
            return Err("something other than a backup is there, and was left as it is".into());
        }
    }
    let path = std::path::absolute(path)?;
    let folder = path.parent().unwrap_or(&path);
    let mut file = NamedTempFile::new_in(folder)?;
    write(rows, &mut file).await?;
    file.as_file().sync_all()?;
    file.persist(&path)?;
    // This makes the rename survive a power cut. Not every system can sync a folder.
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}

async fn write(rows: RawRows, file: &mut impl Write) -> CommandResult {
    let mut records = 0;
    {
        let counted = rows.inspect_ok(|batch| {
            records += batch.len();
            show_progress(format_args!("{records} records read"));
        });
        let mut bytes = pin!(backup::write(counted));
        while let Some(bytes) = bytes.try_next().await? {
            file.write_all(&bytes)?;
        }
    }
    file.flush()?;
    show_progress(format_args!("Backed up {records} records.\n"));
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
