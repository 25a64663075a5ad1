//! Runs statements on one connection, in either database's dialect.

use std::{
    collections::BTreeMap,
    io,
    time::{Duration, Instant},
};

use serde::Serialize;
use sqlx::{
    AnyConnection, AssertSqlSafe, Executor, FromRow, Result,
    any::{AnyArguments, AnyRow},
};

use crate::store::RawRow;

/// Up to this many rows are inserted as plain parameters. That covers a ball, and saves wrapping
/// each JSON body in more JSON for the database to parse.
const MAX_ROWS_AS_PARAMETERS: usize = 4;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Dialect {
    Sqlite,
    Postgres,
}

impl Dialect {
    /// Replaces our placeholders with this dialect's SQL.
    ///
    /// A statement takes a whole collection as JSON in `$1`, so that its text is the same however
    /// many values there are.
    ///
    /// | placeholder | stands for |
    /// |---|---|
    /// | `{items}` | a table of a list's items, in the column `value` |
    /// | `{pairs}` | a table of an object's fields, in the columns `key` and `value` |
    /// | `{in list}` | a test for being one of a list's items |
    fn expand(self, sql: &str) -> AssertSqlSafe<String> {
        let (in_list, items, pairs) = match self {
            Self::Sqlite => ("IN (SELECT value FROM {items})", "json_each($1)", "json_each($1)"),
            Self::Postgres => (
                "= ANY (ARRAY(SELECT value FROM {items}))",
                "json_array_elements_text($1::json)",
                "json_each_text($1::json)",
            ),
        };
        AssertSqlSafe(
            sql.replace("{in list}", in_list).replace("{items}", items).replace("{pairs}", pairs),
        )
    }
}

/// A borrowed connection, together with its dialect and its time limit.
///
/// Text from users must only ever be passed as a statement's values, and never as part of its SQL.
pub(super) struct Session<'c> {
    pub connection: &'c mut AnyConnection,
    pub dialect: Dialect,
    /// How long a statement may go unanswered before the connection counts as dead.
    pub statement_timeout: Duration,
    /// The connection was opened at or before this time. PostgreSQL's fast path distrusts rows that
    /// were cached earlier.
    pub opened_at: Instant,
}

impl<'c> Session<'c> {
    /// A session that waits for as long as its statements take.
    pub(super) fn without_timeout(connection: &'c mut AnyConnection, dialect: Dialect) -> Self {
        Self { connection, dialect, statement_timeout: Duration::MAX, opened_at: Instant::now() }
    }

    /// Runs one or more statements that take no values and return no rows.
    pub(super) async fn execute(&mut self, sql: &'static str) -> Result<()> {
        with_timeout(self.statement_timeout, self.connection.execute(sql)).await.map(drop)
    }

    /// Runs a statement with `values` as `$1`, `$2` and so on, and returns its rows.
    pub(super) async fn fetch<T>(&mut self, sql: &str, values: Vec<String>) -> Result<Vec<T>>
    where
        T: for<'r> FromRow<'r, AnyRow> + Send + Unpin,
    {
        let mut arguments = AnyArguments::default();
        for value in values {
            sqlx::Arguments::add(&mut arguments, value).map_err(sqlx::Error::Encode)?;
        }
        let query = sqlx::query_as_with(self.dialect.expand(sql), arguments);
        with_timeout(self.statement_timeout, query.fetch_all(&mut *self.connection)).await
    }

    /// Runs a statement with `list` as JSON in `$1`. For an empty list, nothing is sent.
    pub(super) async fn fetch_with_list<T>(
        &mut self,
        sql: &str,
        list: &[impl Serialize + Sync],
    ) -> Result<Vec<T>>
    where
        T: for<'r> FromRow<'r, AnyRow> + Send + Unpin,
    {
        if list.is_empty() {
            return Ok(Vec::new());
        }
        self.fetch(sql, vec![serde_json::to_string(list).map_err(sqlx::Error::decode)?]).await
    }

    /// Inserts rows into `tenpin_records`. `suffix` is added to the statement, and may have an
    /// `ON CONFLICT` clause and a `RETURNING` clause for one column, whose values are returned.
    pub(super) async fn insert_rows(
        &mut self,
        rows: &[RawRow],
        suffix: &str,
    ) -> Result<Vec<(String,)>> {
        if rows.is_empty() {
            return Ok(Vec::new());
        }
        if rows.len() <= MAX_ROWS_AS_PARAMETERS {
            let tuples = (1..=rows.len()).map(|row| format!("(${}, ${})", 2 * row - 1, 2 * row));
            let tuples = Vec::from_iter(tuples).join(", ");
            let values = rows.iter().flat_map(|row| [row.key.clone(), row.body.clone()]);
            let insert = format!("INSERT INTO tenpin_records VALUES {tuples} {suffix}");
            return self.fetch(&insert, values.collect()).await;
        }
        let pairs: BTreeMap<_, _> = rows.iter().map(|row| (&row.key, &row.body)).collect();
        // SQLite needs the `WHERE` to tell a following `ON CONFLICT` from a join's `ON`.
        let insert = format!(
            "INSERT INTO tenpin_records SELECT key, value FROM {{pairs}} WHERE TRUE {suffix}"
        );
        self.fetch(&insert, vec![serde_json::to_string(&pairs).map_err(sqlx::Error::decode)?]).await
    }

    /// Like [`Self::fetch_with_list`], for a statement whose rows are not needed.
    pub(super) async fn execute_with_list(
        &mut self,
        sql: &str,
        list: &[impl Serialize + Sync],
    ) -> Result<()> {
        self.fetch_with_list::<()>(sql, list).await.map(drop)
    }
}

/// Awaits `work`, and reports running out of time as an I/O error.
pub(super) async fn with_timeout<T>(
    time_limit: Duration,
    work: impl Future<Output = Result<T>>,
) -> Result<T> {
    let result = tokio::time::timeout(time_limit, work).await;
    result.unwrap_or_else(|_| Err(io::Error::from(io::ErrorKind::TimedOut).into()))
}
