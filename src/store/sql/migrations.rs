//! The schema's history. A released migration is never edited: add another.

use sqlx::{
    AnyConnection, SqlStr,
    migrate::{MigrateError, Migration, MigrationType, Migrator},
};

use super::{OpenError, statement::Statement};

pub(super) const SQLITE: &[&str] =
    &[include_str!("../../../migrations/sqlite/0001_games_and_matches.sql")];
pub(super) const POSTGRES: &[&str] =
    &[include_str!("../../../migrations/postgres/0001_games_and_matches.sql")];

/// Our own name for it, so that another sqlx program's history is never taken for ours.
const HISTORY: &str = "tenpin_migrations";
const NEWER: &str = "a newer release of tenpin wrote it, so upgrade to open it";

/// Brings the schema up to date. On PostgreSQL, replicas that start together take turns.
pub(super) async fn run(
    connection: &mut AnyConnection,
    scripts: &[&'static str],
) -> Result<(), OpenError> {
    let migration = |(version, script)| {
        Migration::new(
            version,
            format!("format {version}").into(),
            MigrationType::Simple,
            SqlStr::from_static(script),
            false,
        )
    };
    let mut migrator =
        Migrator::with_migrations((1..).zip(scripts.iter().copied()).map(migration).collect());
    migrator.dangerous_set_table_name(HISTORY);
    migrator.run_direct(None, connection, false).await.map_err(|error| match error {
        MigrateError::VersionMissing(_) => NEWER.into(),
        other => other.into(),
    })
}

/// The same refusal that `run` gives, from a connection that cannot write.
pub(super) async fn refuse_newer(
    connection: &mut AnyConnection,
    scripts: &[&str],
) -> Result<(), OpenError> {
    let select = Statement::new("SELECT version FROM ")
        .sql(HISTORY)
        .sql(" WHERE version > ")
        .value(scripts.len() as i64);
    // A database that was cut off before its first migration has no history yet.
    match select.fetch::<(i64,)>(connection).await {
        Ok(newer) if !newer.is_empty() => Err(NEWER.into()),
        _ => Ok(()),
    }
}
