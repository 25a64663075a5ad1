//! Puts backups on disk: one file at a time, or a folder with one for each day.

use std::{
    error::Error,
    fs::{self, File},
    io::{self, BufReader, Write},
    path::{Path, PathBuf},
    pin::pin,
    time::Duration,
};

use chrono::NaiveDate;
use futures_util::TryStreamExt;

use super::backup::{self, Reader};
use crate::store::RawRows;

type Written = Result<(), Box<dyn Error + Send + Sync>>;

const DATED_NAME: &str = "tenpin-%Y-%m-%d.jsonl";
const UNFINISHED_PREFIX: &str = ".tenpin-unfinished-";
/// An unfinished file that is this old was left by a power cut, and is not another server's work.
const ABANDONED_AFTER: Duration = Duration::from_secs(60 * 60);

/// Writes to a temporary file and then renames it, so that an earlier backup is only ever replaced
/// by a complete one. A file that is neither empty nor a backup is never replaced. Like every
/// temporary file, the backup can be read only by its owner. This blocks while the disk works.
pub(crate) async fn write_file(rows: RawRows, path: &Path) -> Written {
    if let Ok(old) = path.metadata()
        && (!old.is_file() || (old.len() > 0 && !is_a_backup(path)))
    {
        return Err("something other than a backup is there, and was left as it is".into());
    }
    let path = std::path::absolute(path)?;
    let folder = path.parent().unwrap_or(&path);
    let mut file = tempfile::Builder::new().prefix(UNFINISHED_PREFIX).tempfile_in(folder)?;
    write(rows, &mut file).await?;
    file.as_file().sync_all()?;
    file.persist(&path)?;
    // This makes the rename survive a power cut. Not every system can sync a folder.
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}

pub(crate) async fn write(rows: RawRows, file: &mut impl Write) -> Written {
    let mut bytes = pin!(backup::write(rows));
    while let Some(bytes) = bytes.try_next().await? {
        file.write_all(&bytes)?;
    }
    Ok(file.flush()?)
}

fn is_a_backup(path: &Path) -> bool {
    File::open(path).is_ok_and(|file| Reader::open(BufReader::new(file)).is_ok())
}

pub(crate) fn path_for_day(folder: &Path, day: NaiveDate) -> PathBuf {
    folder.join(day.format(DATED_NAME).to_string())
}

/// The folder's dated backups up to `today`, with the oldest first. A later one is from a time when
/// the clock was wrong, and must not push real ones out.
pub(crate) fn dated_backups(folder: &Path, today: NaiveDate) -> io::Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for entry in folder.read_dir()? {
        let name = entry?.file_name();
        let day = NaiveDate::parse_from_str(&name.to_string_lossy(), DATED_NAME).ok();
        let path = day.filter(|&day| day <= today).map(|day| path_for_day(folder, day));
        paths.extend(path.filter(|path| path.ends_with(&name) && is_a_backup(path)));
    }
    paths.sort();
    Ok(paths)
}

/// Deletes all but the newest `keep` dated backups, and any abandoned ones. Other files stay.
pub(crate) fn prune(folder: &Path, today: NaiveDate, keep: usize) -> io::Result<()> {
    dated_backups(folder, today)?.iter().rev().skip(keep).try_for_each(fs::remove_file)?;
    for entry in folder.read_dir()? {
        let entry = entry?;
        if entry.file_name().to_string_lossy().starts_with(UNFINISHED_PREFIX)
            && entry.metadata()?.modified()?.elapsed().is_ok_and(|age| age > ABANDONED_AFTER)
        {
            fs::remove_file(entry.path())?;
        }
    }
    Ok(())
}
