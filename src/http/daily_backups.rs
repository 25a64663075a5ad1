//! Makes one dated backup each day, in the folder that `--backup-dir` names.
//!
//! The server looks for today's file once a minute. So a computer that is switched off at night makes
//! its backup when it starts, and one that fails tries again.

use std::{
    error::Error,
    path::{Path, PathBuf},
    sync::Arc,
    time::Duration,
};

use chrono::{DateTime, Utc};
use parking_lot::Mutex;
use serde::Serialize;
use tokio::{runtime::Handle, task::spawn_blocking, time::sleep};
use utoipa::ToSchema;

use super::App;
use crate::{Config, files::backup_folder, values::Time};

const CHECK_EVERY: Duration = Duration::from_secs(60);
/// A backup reads the whole store, so one that keeps failing is not tried every minute.
const RETRY_AFTER: Duration = Duration::from_secs(10 * 60);

pub(crate) struct DailyBackups {
    folder: Option<PathBuf>,
    keep: usize,
    status: Mutex<BackupStatus>,
}

/// How the server's own daily backups are going.
#[derive(Clone, Serialize, ToSchema)]
#[schema(as = DailyBackups)]
pub(crate) struct BackupStatus {
    /// False if the server was started without `--backup-dir`.
    enabled: bool,
    /// When the newest backup in the folder was finished.
    #[schema(required)]
    last_succeeded_at: Option<Time>,
    /// Why the latest attempt failed. It is null if that one succeeded.
    #[schema(required)]
    error: Option<String>,
}

impl DailyBackups {
    pub(super) fn new(config: &Config) -> Self {
        let enabled = config.backup_dir.is_some();
        Self {
            folder: config.backup_dir.clone(),
            keep: config.backup_keep.get(),
            status: Mutex::new(BackupStatus { enabled, last_succeeded_at: None, error: None }),
        }
    }

    pub(super) fn status(&self) -> BackupStatus {
        self.status.lock().clone()
    }
}

/// A folder that cannot be written never stops the server, because the centre must still open.
pub(super) async fn run(app: &Arc<App>) {
    let Some(folder) = &app.daily_backups.folder else { return };
    loop {
        let own_app = app.clone();
        let own_folder = folder.clone();
        let attempt = spawn_blocking(move || back_up_if_due(&own_app, &own_folder)).await;
        let failure = attempt.unwrap_or_else(|panic| Err(panic.into())).err();
        let error = failure.map(|cause| format!("cannot back up to {}: {cause}", folder.display()));
        if let Some(error) = &error {
            tracing::error!("{error}");
        }
        let wait = if error.is_some() { RETRY_AFTER } else { CHECK_EVERY };
        app.daily_backups.status.lock().error = error;
        sleep(wait).await;
    }
}

fn back_up_if_due(app: &App, folder: &Path) -> Result<(), Box<dyn Error + Send + Sync>> {
    let today = app.time_zone.date_of(Time::now());
    // The folders above it are not created, so that a disk which is not mounted shows as a failure.
    if !folder.exists() {
        std::fs::create_dir(folder)?;
    }
    let path = backup_folder::path_for_day(folder, today);
    let newest = backup_folder::dated_backups(folder, today)?.pop();
    if let Some(newest) = &newest {
        note_success(app, newest)?;
    }
    if newest.as_ref() != Some(&path) {
        let writing = async { backup_folder::write_file(app.store.rows().await, &path).await };
        let Some(written) = Handle::current().block_on(app.stopping.run_until_cancelled(writing))
        else {
            return Ok(());
        };
        written?;
        note_success(app, &path)?;
        tracing::info!(file = %path.display(), "backed up");
    }
    Ok(backup_folder::prune(folder, today, app.daily_backups.keep)?)
}

fn note_success(app: &App, backup: &Path) -> std::io::Result<()> {
    let finished = DateTime::<Utc>::from(backup.metadata()?.modified()?);
    app.daily_backups.status.lock().last_succeeded_at =
        Time::from_millis(finished.timestamp_millis());
    Ok(())
}
