//! Statements on one connection, in either database's dialect.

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

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Dialect {
    Sqlite,
    Postgres,
}

impl Dialect {
    /// Statements take many values as JSON in `$1`, so their text is the same however many there are.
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

/// Users' text only ever travels in a statement's values, and never in its SQL.
pub(super) struct Session<'c> {
    pub connection: &'c mut AnyConnection,
    pub dialect: Dialect,
    /// How long a statement may go unanswered before the connection counts as dead.
    pub patience: Duration,
    /// The connection is no younger than this.
    pub opened_at: Instant,
}

impl<'c> Session<'c> {
    /// A session that waits for as long as its statements take.
    pub(super) fn patient(connection: &'c mut AnyConnection, dialect: Dialect) -> Self {
        Self { connection, dialect, patience: Duration::MAX, opened_at: Instant::now() }
    }

    /// Runs statements that have no values and give no rows.
    pub(super) async fn command(&mut self, sql: &'static str) -> Result<()> {
        within(self.patience, self.connection.execute(sql)).await.map(drop)
    }

    pub(super) async fn fetch<Row>(&mut self, sql: &str, values: Vec<String>) -> Result<Vec<Row>>
    where
        Row: for<'r> FromRow<'r, AnyRow> + Send + Unpin,
    {
        let mut arguments = AnyArguments::default();
        for value in values {
            sqlx::Arguments::add(&mut arguments, value).map_err(sqlx::Error::Encode)?;
        }
        let query = sqlx::query_as_with(self.dialect.expand(sql), arguments);
        within(self.patience, query.fetch_all(&mut *self.connection)).await
    }

    /// Runs a statement on a list, unless that is empty.
    pub(super) async fn fetch_for<Row>(
        &mut self,
        sql: &str,
        list: &[impl Serialize + Sync],
    ) -> Result<Vec<Row>>
    where
        Row: for<'r> FromRow<'r, AnyRow> + Send + Unpin,
    {
        if list.is_empty() {
            return Ok(Vec::new());
        }
        self.fetch(sql, vec![serde_json::to_string(list).map_err(sqlx::Error::decode)?]).await
    }

    /// Runs an `INSERT` of rows, each a key and a body, that ends in `ending`. It gives what that returns.
    pub(super) async fn insert_rows(
        &mut self,
        rows: &[RawRow],
        ending: &str,
    ) -> Result<Vec<(String,)>> {
        if rows.is_empty() {
            return Ok(Vec::new());
        }
        // A ball's few rows go as they are, which saves writing their JSON as JSON and reading that again.
        if rows.len() <= 4 {
            let places = (1..=rows.len()).map(|row| format!("(${}, ${})", 2 * row - 1, 2 * row));
            let places = Vec::from_iter(places).join(", ");
            let values = rows.iter().flat_map(|row| [row.key.clone(), row.body.clone()]);
            let insert = format!("INSERT INTO tenpin_records VALUES {places} {ending}");
            return self.fetch(&insert, values.collect()).await;
        }
        let pairs: BTreeMap<_, _> = rows.iter().map(|row| (&row.key, &row.body)).collect();
        // SQLite needs the `WHERE` to tell a following `ON CONFLICT` from a join's `ON`.
        let insert = format!(
            "INSERT INTO tenpin_records SELECT key, value FROM {{pairs}} WHERE TRUE {ending}"
        );
        self.fetch(&insert, vec![serde_json::to_string(&pairs).map_err(sqlx::Error::decode)?]).await
    }

    pub(super) async fn execute_for(
        &mut self,
        sql: &str,
        list: &[impl Serialize + Sync],
    ) -> Result<()> {
        self.fetch_for::<()>(sql, list).await.map(drop)
    }
}

pub(super) async fn within<T>(limit: Duration, work: impl Future<Output = Result<T>>) -> Result<T> {
    let answer = tokio::time::timeout(limit, work).await;
    answer.unwrap_or_else(|_| Err(io::Error::from(io::ErrorKind::TimedOut).into()))
}
