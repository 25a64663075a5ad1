//! The feed of results in a database.
//!
//! A follower's cursor is an entry's number, so entries must become visible in the order of their numbers.
//! SQLite has one writer, so that holds by itself. PostgreSQL's transactions commit in any order. There,
//! writers add their entries to `tenpin_new_changes`, and a reader first moves the committed ones into
//! `tenpin_changes` and numbers them. So writers never wait for each other, and a slow one holds nobody up.

use sqlx::Result;

use super::{
    BULK_TIMEOUT, REQUEST_TIMEOUT, ROWS_PER_STATEMENT, SqlStore,
    session::{Dialect, Session},
    writes::Job,
};
use crate::{
    error::Error,
    store::feed::{FeedEntry, FeedQuery, NumberedEntry},
};

/// How many entries are numbered or dropped in one transaction.
const BATCH_SIZE: usize = 10_000;

pub(super) async fn append(session: &mut Session<'_>, entries: &[FeedEntry]) -> Result<()> {
    let table = match session.dialect {
        Dialect::Sqlite => "tenpin_changes",
        Dialect::Postgres => "tenpin_new_changes",
    };
    for batch in entries.chunks(ROWS_PER_STATEMENT) {
        // The id takes the first 36 characters of each item.
        let items = Vec::from_iter(
            batch.iter().map(|entry| format!("{}{:x}", entry.game_id, entry.bowler)),
        );
        let insert = format!(
            "INSERT INTO {table} (game_id, bowler) SELECT substr(value, 1, 36), substr(value, 37) FROM {{items}}"
        );
        session.execute_with_list(&insert, &items).await?;
    }
    Ok(())
}

/// Starts the feed afresh, which makes every earlier cursor expire.
pub(super) async fn restart(session: &mut Session<'_>) -> Result<()> {
    session.execute("DELETE FROM tenpin_changes").await?;
    let insert = "INSERT INTO tenpin_changes (number, game_id, bowler) VALUES (0, $1, '0')";
    session.fetch::<()>(insert, vec![FeedEntry::first().game_id.to_string()]).await.map(drop)
}

async fn number_new_entries(session: &mut Session<'_>) -> Result<()> {
    let any_new = "SELECT id FROM tenpin_new_changes LIMIT 1";
    if session.dialect == Dialect::Sqlite
        || session.fetch::<(i64,)>(any_new, Vec::new()).await?.is_empty()
    {
        return Ok(());
    }
    // Under this lock, one batch is committed before the next gets its numbers.
    let lock =
        "BEGIN; SELECT pg_advisory_xact_lock(hashtext('tenpin feed ' || current_schema()))::text";
    let move_batch = format!(
        "WITH moved AS (\
           DELETE FROM tenpin_new_changes \
           WHERE id = ANY (ARRAY(SELECT id FROM tenpin_new_changes ORDER BY id LIMIT {BATCH_SIZE})) RETURNING *), \
         numbered AS (\
           INSERT INTO tenpin_changes (number, game_id, bowler) \
           SELECT (SELECT max(number) FROM tenpin_changes) + row_number() OVER (ORDER BY id), game_id, bowler \
           FROM moved) \
         SELECT count(*) FROM moved"
    );
    loop {
        session.execute(lock).await?;
        let moved = session.fetch::<(i64,)>(&move_batch, Vec::new()).await?;
        session.execute("COMMIT").await?;
        if moved != [(BATCH_SIZE as i64,)] {
            return Ok(());
        }
    }
}

async fn read(
    session: &mut Session<'_>,
    FeedQuery { after, bowler, limit }: FeedQuery,
) -> Result<Vec<NumberedEntry>> {
    number_new_entries(session).await?;
    // It is one statement, so that the page and the newest entry are from the same moment.
    let select = "SELECT number, game_id, added_at FROM (\
                    SELECT * FROM tenpin_changes WHERE number >= CAST($1 AS BIGINT) \
                    AND (number = CAST($1 AS BIGINT) OR $2 IN ('', bowler)) \
                    ORDER BY number LIMIT CAST($3 AS BIGINT)) AS page \
                  UNION ALL SELECT number, game_id, added_at FROM (\
                    SELECT * FROM tenpin_changes ORDER BY number DESC LIMIT 1) AS newest \
                  ORDER BY number";
    let bowler = bowler.map(|digest| format!("{digest:x}")).unwrap_or_default();
    let rows = session.fetch::<(i64, String, i64)>(
        select,
        vec![after.to_string(), bowler, (1 + limit).to_string()],
    );
    let entry = |(number, game_id, millis): (i64, String, i64)| {
        let game_id = game_id.parse().map_err(sqlx::Error::decode)?;
        Ok(NumberedEntry { number: number.cast_unsigned(), game_id, millis })
    };
    rows.await?.into_iter().map(entry).collect()
}

/// The number up to which the next batch of entries can be dropped, or `None` if none can.
async fn first_to_keep(
    session: &mut Session<'_>,
    oldest_millis: i64,
    min_kept: u64,
) -> Result<Option<i64>> {
    number_new_entries(session).await?;
    let select = format!(
        "SELECT min(number), \
                coalesce(min(CASE WHEN added_at >= CAST($1 AS BIGINT) THEN number - 1 END), max(number)), \
                (SELECT max(number) FROM tenpin_changes) \
         FROM (SELECT * FROM tenpin_changes ORDER BY number LIMIT {BATCH_SIZE}) AS oldest"
    );
    let found = session.fetch::<(i64, i64, i64)>(&select, vec![oldest_millis.to_string()]).await?;
    Ok(found.first().and_then(|&(first, last_old, newest)| {
        Some(last_old.min(newest - min_kept.cast_signed())).filter(|&kept| kept > first)
    }))
}

pub(super) async fn drop_before(session: &mut Session<'_>, number: i64) -> Result<()> {
    let delete = "DELETE FROM tenpin_changes WHERE number < CAST($1 AS BIGINT)";
    session.fetch::<()>(delete, vec![number.to_string()]).await.map(drop)
}

// After a large import, numbering its entries takes many statements. Each has its own time limit, so a
// database that has stopped answering is still noticed soon.
impl SqlStore {
    pub(in crate::store) async fn read_feed(
        &self,
        query: FeedQuery,
    ) -> Result<Vec<NumberedEntry>, Error> {
        self.pool.with_connection(BULK_TIMEOUT, move |session| Box::pin(read(session, query))).await
    }

    pub(in crate::store) async fn prune_feed(
        &self,
        oldest_millis: i64,
        min_kept: u64,
    ) -> Result<(), Error> {
        loop {
            let finding = self.pool.with_connection(BULK_TIMEOUT, move |session| {
                Box::pin(first_to_keep(session, oldest_millis, min_kept))
            });
            let Some(number) = finding.await? else { return Ok(()) };
            self.commit::<()>(Job::PruneFeed(number), REQUEST_TIMEOUT).await?;
        }
    }
}
