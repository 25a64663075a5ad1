//! The schema's history. A released migration is never edited: add another.

use sqlx::{
    AnyConnection, Connection, SqlStr,
    migrate::{Migration, MigrationType, Migrator},
};

use super::{
    OpenError, ROWS_A_STATEMENT,
    reads::{self, Fetched, Run, SELECT_ROWS},
    session::{Dialect, Session},
    writes,
};
use crate::{
    matches::MatchRecord,
    store::{FORMAT, Kind, Records, codec::Row},
};

const SQLITE: [&str; FORMAT] = [
    include_str!("../../../migrations/sqlite/0001_games_and_matches.sql"),
    include_str!("../../../migrations/sqlite/0002_records.sql"),
];
const POSTGRES: [&str; FORMAT] = [
    include_str!("../../../migrations/postgres/0001_games_and_matches.sql"),
    include_str!("../../../migrations/postgres/0002_records.sql"),
];

const ROWS_AFTER: &str = "SELECT key, body FROM tenpin_records WHERE key > $1 ORDER BY key";

/// Together these give every key and body. Each goes in order, from after the key in `$1`.
pub(super) fn selects_of_rows(format: usize) -> &'static [&'static str] {
    match format {
        0 => &[],
        1 => &[
            "SELECT 'game/' || id, body FROM games WHERE id > substr($1, 6) ORDER BY id",
            "SELECT 'match/' || id, body FROM matches WHERE id > substr($1, 7) ORDER BY id",
        ],
        _ => &[ROWS_AFTER],
    }
}

/// The database's format, which is 0 before its first migration. One from a newer release is refused.
pub(super) async fn format(session: &mut Session<'_>) -> Result<usize, OpenError> {
    let history = match session.dialect {
        Dialect::Sqlite => "SELECT name FROM sqlite_schema WHERE name = 'tenpin_migrations'",
        Dialect::Postgres => "SELECT 'found' WHERE to_regclass('tenpin_migrations') IS NOT NULL",
    };
    if session.fetch::<(String,)>(history, Vec::new()).await?.is_empty() {
        return Ok(0);
    }
    let versions = session.fetch::<(i64,)>("SELECT version FROM tenpin_migrations", Vec::new());
    match versions.await?.into_iter().map(|(version,)| version as usize).max().unwrap_or(0) {
        format @ ..=FORMAT => Ok(format),
        _ => Err("a newer release of tenpin wrote it, so upgrade to open it".into()),
    }
}

/// Brings the database up to date, all or nothing. One that is up to date is only read.
pub(super) async fn run(connection: &mut AnyConnection, dialect: Dialect) -> Result<(), OpenError> {
    let mut transaction = connection.begin().await?;
    let mut session = Session::patient(&mut transaction, dialect);
    if dialect == Dialect::Postgres {
        // Replicas that start together take turns.
        let lock = "SET LOCAL statement_timeout = 0; \
                    SELECT pg_advisory_xact_lock(hashtext('tenpin ' || current_schema()))::text";
        session.command(lock).await?;
    }
    let found = format(&mut session).await?;
    if found == FORMAT {
        return Ok(transaction.commit().await?);
    }
    let is_upgrade = found > 0;
    if is_upgrade {
        tracing::info!("upgrading the database from format {found} to format {FORMAT}");
    }
    migrator(dialect).run_direct(None, &mut *session.connection, false).await?;
    let count = session.fetch::<(i64,)>("SELECT count(*) FROM tenpin_records", Vec::new()).await?;
    let all = count.first().map_or(0, |&(all,)| all as usize);
    let mut log_progress = |done: usize| {
        if done == all || done.is_multiple_of(50 * ROWS_A_STATEMENT) {
            tracing::info!("upgrading: {done} of {all} records");
        }
    };
    derive_from_records(&mut session, &mut log_progress).await?;
    transaction.commit().await?;
    if is_upgrade {
        tracing::info!("the database is upgraded");
    }
    Ok(())
}

fn migrator(dialect: Dialect) -> Migrator {
    let scripts = match dialect {
        Dialect::Sqlite => SQLITE,
        Dialect::Postgres => POSTGRES,
    };
    let migration = |(version, script)| {
        let (name, script) = (format!("format {version}"), SqlStr::from_static(script));
        Migration::new(version, name.into(), MigrationType::Simple, script, false)
    };
    let mut migrator = Migrator::with_migrations((1..).zip(scripts).map(migration).collect());
    // Our own name for it, so that another sqlx program's history is never taken for ours.
    migrator.dangerous_set_table_name("tenpin_migrations");
    migrator.set_locking(false);
    migrator
}

/// Builds the index for lists, and fills in what rows of earlier formats lack. A damaged record is
/// kept and left out of lists, so that it cannot hold up all the others.
pub(super) async fn derive_from_records(
    session: &mut Session<'_>,
    progress: &mut (dyn FnMut(usize) + Send),
) -> sqlx::Result<()> {
    session.command("DELETE FROM tenpin_listings").await?;
    let select = format!("{ROWS_AFTER} LIMIT {ROWS_A_STATEMENT}");
    let (mut after, mut done) = (String::new(), 0);
    loop {
        let page: Vec<(String, String)> = session.fetch(&select, vec![after]).await?;
        let Some((last, _)) = page.last() else { return Ok(()) };
        let rows =
            page.iter().filter_map(|(key, body)| reads::decode(key, body).inspect_err(warn).ok());
        let rows: Vec<_> = rows.collect();
        writes::insert_entries(session, rows.iter().flat_map(writes::entries_of).collect()).await?;
        for key in rows.iter().map(Row::key).filter(|key| key.kind == Kind::Match) {
            match store_match_again(session, key.id).await {
                Err(error @ sqlx::Error::Decode(_)) => warn(&error),
                other => other?,
            }
        }
        (after, done) = (last.clone(), done + page.len());
        progress(done);
    }
}

/// In format 1, a match's row does not say whether it is complete, and its games have no numbers.
async fn store_match_again(session: &mut Session<'_>, id: uuid::Uuid) -> sqlx::Result<()> {
    let mut fetched = Fetched::default();
    let store_again = |records: &mut Records| {
        let mut found: MatchRecord = records.get(id)?;
        found.settle();
        records.put(found);
        Ok::<_, crate::Error>(())
    };
    loop {
        match fetched.run(store_again) {
            Run::Needs(keys) => {
                drop(fetched.fetch(session, SELECT_ROWS, &Vec::from_iter(keys)).await?)
            }
            Run::Finished(Ok(()), edits) => return writes::apply(session, &edits).await,
            Run::Finished(Err(error), _) => return Err(sqlx::Error::decode(error)),
        }
    }
}

fn warn(error: &sqlx::Error) {
    tracing::warn!(%error, "a record cannot be read");
}
