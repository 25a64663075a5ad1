//! Upgrades a database's schema to the current format.
//!
//! A released migration must never be edited. Add another one instead.

use sqlx::{
    AnyConnection, Connection, SqlStr,
    migrate::{Migration, MigrationType, Migrator},
};

use super::{
    OpenError, ROWS_PER_STATEMENT, feed, league_index,
    reads::{self, Attempt, RowCache, SELECT_ROWS},
    session::{Dialect, Session},
    writes,
};
use crate::{
    leagues::LeagueRecord,
    matches::MatchRecord,
    store::{FORMAT, Kind, Transaction, codec::Row},
    values::Time,
};

const SQLITE_SCRIPTS: [&str; FORMAT] = [
    include_str!("../../../migrations/sqlite/0001_games_and_matches.sql"),
    include_str!("../../../migrations/sqlite/0002_records.sql"),
    include_str!("../../../migrations/sqlite/0003_limits_on_tokens.sql"),
    include_str!("../../../migrations/sqlite/0004_feed.sql"),
    include_str!("../../../migrations/sqlite/0005_centres_and_seasons.sql"),
    include_str!("../../../migrations/sqlite/0006_tournaments.sql"),
];
const POSTGRES_SCRIPTS: [&str; FORMAT] = [
    include_str!("../../../migrations/postgres/0001_games_and_matches.sql"),
    include_str!("../../../migrations/postgres/0002_records.sql"),
    include_str!("../../../migrations/postgres/0003_limits_on_tokens.sql"),
    include_str!("../../../migrations/postgres/0004_feed.sql"),
    include_str!("../../../migrations/postgres/0005_centres_and_seasons.sql"),
    include_str!("../../../migrations/postgres/0006_tournaments.sql"),
];

const SELECT_ROWS_AFTER: &str = "SELECT key, body FROM tenpin_records WHERE key > $1 ORDER BY key";

/// Returns the queries that together read every key and body of a database in this format. Each
/// returns its rows in key order, starting after the key in `$1`.
pub(super) fn row_queries(format: usize) -> &'static [&'static str] {
    match format {
        0 => &[],
        1 => &[
            "SELECT 'game/' || id, body FROM games WHERE id > substr($1, 6) ORDER BY id",
            "SELECT 'match/' || id, body FROM matches WHERE id > substr($1, 7) ORDER BY id",
        ],
        _ => &[SELECT_ROWS_AFTER],
    }
}

/// Reads the database's format, which is 0 before its first migration. A format from a newer
/// release is an error.
pub(super) async fn read_format(session: &mut Session<'_>) -> Result<usize, OpenError> {
    let find_history_table = match session.dialect {
        Dialect::Sqlite => "SELECT name FROM sqlite_schema WHERE name = 'tenpin_migrations'",
        Dialect::Postgres => "SELECT 'found' WHERE to_regclass('tenpin_migrations') IS NOT NULL",
    };
    if session.fetch::<(String,)>(find_history_table, Vec::new()).await?.is_empty() {
        return Ok(0);
    }
    let versions = session.fetch::<(i64,)>("SELECT version FROM tenpin_migrations", Vec::new());
    let format = versions.await?.into_iter().map(|(version,)| version as usize).max().unwrap_or(0);
    if format > FORMAT {
        return Err("a newer release of tenpin wrote it, so upgrade to open it".into());
    }
    Ok(format)
}

/// Brings the database up to date in one transaction. If it is already, nothing is written.
pub(super) async fn run(connection: &mut AnyConnection, dialect: Dialect) -> Result<(), OpenError> {
    let mut transaction = connection.begin().await?;
    let mut session = Session::without_timeout(&mut transaction, dialect);
    if dialect == Dialect::Postgres {
        // The lock keeps replicas that start together from migrating at the same time.
        let lock = "SET LOCAL statement_timeout = 0; \
                    SELECT pg_advisory_xact_lock(hashtext('tenpin ' || current_schema()))::text";
        session.execute(lock).await?;
    }
    let found = read_format(&mut session).await?;
    if found == FORMAT {
        league_index::update(&mut session).await?;
        return Ok(transaction.commit().await?);
    }
    let is_upgrade = found > 0;
    if is_upgrade {
        tracing::info!("upgrading the database from format {found} to format {FORMAT}");
    }
    migrator(dialect).run_direct(None, &mut *session.connection, false).await?;
    if found < 4 {
        feed::restart(&mut session).await?;
    }
    if found < 2 {
        rebuild_and_log(&mut session).await?;
    } else {
        league_index::update(&mut session).await?;
    }
    if found == 2 {
        list_match_tokens_in_leagues(&mut session).await?;
    }
    transaction.commit().await?;
    if is_upgrade {
        tracing::info!("the database is upgraded");
    }
    Ok(())
}

async fn rebuild_and_log(session: &mut Session<'_>) -> sqlx::Result<()> {
    let count = session.fetch::<(i64,)>("SELECT count(*) FROM tenpin_records", Vec::new()).await?;
    let total = count.first().map_or(0, |&(total,)| total as usize);
    let mut log_progress = |done: usize| {
        if done == total || done.is_multiple_of(50 * ROWS_PER_STATEMENT) {
            tracing::info!("upgrading: {done} of {total} records");
        }
    };
    rebuild_derived_data(session, &mut log_progress).await
}

/// Fills in the one thing that format 2 lacks and that has no default, which is each league's list of
/// matches with tokens. It loads only the matches whose tokens still work, so it is quick.
async fn list_match_tokens_in_leagues(session: &mut Session<'_>) -> sqlx::Result<()> {
    // A `0` is the character after `/`, so these bounds cover the keys of matches.
    let select = format!(
        "SELECT key, body FROM tenpin_records WHERE key > $1 AND key < 'match0' \
         AND body LIKE '%\"token\":%\"fixture\":%' ORDER BY key LIMIT {ROWS_PER_STATEMENT}"
    );
    let now = Time::now();
    let mut after = String::from("match/");
    loop {
        let page: Vec<(String, String)> = session.fetch(&select, vec![after]).await?;
        let Some((last, _)) = page.last() else { return Ok(()) };
        for row in readable_rows(&page) {
            if matches!(&row, Row::Match(stored) if stored.has_token_at(now)) {
                store_match_again(session, row.key().id).await?;
            }
        }
        after = last.clone();
    }
}

fn migrator(dialect: Dialect) -> Migrator {
    let scripts = match dialect {
        Dialect::Sqlite => SQLITE_SCRIPTS,
        Dialect::Postgres => POSTGRES_SCRIPTS,
    };
    let migration = |(version, script)| {
        let name = format!("format {version}");
        let script = SqlStr::from_static(script);
        Migration::new(version, name.into(), MigrationType::Simple, script, false)
    };
    let mut migrator = Migrator::with_migrations((1..).zip(scripts).map(migration).collect());
    // The history table has its own name, so that another sqlx program's is never taken for ours.
    migrator.dangerous_set_table_name("tenpin_migrations");
    migrator.set_locking(false);
    migrator
}

/// Builds the index for lists, and fills in what rows of earlier formats lack. A damaged record is
/// kept and left out of lists, so that it cannot hold up all the others.
pub(super) async fn rebuild_derived_data(
    session: &mut Session<'_>,
    progress: &mut (dyn FnMut(usize) + Send),
) -> sqlx::Result<()> {
    session.execute("DELETE FROM tenpin_listings").await?;
    let select = format!("{SELECT_ROWS_AFTER} LIMIT {ROWS_PER_STATEMENT}");
    let mut after = String::new();
    let mut done = 0;
    loop {
        let page: Vec<(String, String)> = session.fetch(&select, vec![after]).await?;
        let Some((last, _)) = page.last() else { return Ok(()) };
        let rows = readable_rows(&page);
        writes::insert_index_entries(
            session,
            rows.iter().flat_map(writes::index_entries).collect(),
        )
        .await?;
        for key in rows.iter().map(Row::key).filter(|key| key.kind == Kind::Match) {
            store_match_again(session, key.id).await?;
        }
        after = last.clone();
        done += page.len();
        progress(done);
    }
}

fn readable_rows(page: &[(String, String)]) -> Vec<Row> {
    let rows = page.iter().map(|(key, body)| reads::decode(key, body));
    rows.filter_map(|row| row.inspect_err(warn_unreadable).ok()).collect()
}

/// Loads a match and stores it again, which fills in what earlier formats lacked: whether the match
/// is complete, the numbers of its games, and its league's note of its token. A damaged match is left
/// as it is.
async fn store_match_again(session: &mut Session<'_>, id: uuid::Uuid) -> sqlx::Result<()> {
    match try_store_match_again(session, id).await {
        Err(error @ sqlx::Error::Decode(_)) => warn_unreadable(&error),
        other => other?,
    }
    Ok(())
}

async fn try_store_match_again(session: &mut Session<'_>, id: uuid::Uuid) -> sqlx::Result<()> {
    let now = Time::now();
    let mut cache = RowCache::default();
    let store_again = |tx: &mut Transaction| {
        let mut found: MatchRecord = tx.get(id)?;
        found.sync_games();
        if found.token.as_ref().is_some_and(|token| token.is_live_at(now))
            && let Some(league_id) = found.owner.as_ref().and_then(|owner| owner.id.league_id())
        {
            let mut league: LeagueRecord = tx.get(league_id)?;
            league.note_match_token(&found);
            tx.put(league);
        }
        tx.put(found);
        Ok::<_, crate::Error>(())
    };
    loop {
        match cache.run(store_again) {
            Attempt::NeedsRows(keys) => {
                cache.fetch(session, SELECT_ROWS, &Vec::from_iter(keys)).await?;
            }
            Attempt::Finished(Ok(()), edits) => {
                return writes::EncodedEdits::new(&edits)?.without_feed().write(session).await;
            }
            Attempt::Finished(Err(error), _) => return Err(sqlx::Error::decode(error)),
        }
    }
}

fn warn_unreadable(error: &sqlx::Error) {
    tracing::warn!(%error, "a record cannot be read");
}
