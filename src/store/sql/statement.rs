use std::fmt::Write;

use sqlx::{
    Any, AnyConnection, Arguments, AssertSqlSafe, Encode, FromRow, Result, Type,
    any::{AnyArguments, AnyRow},
};

/// SQL with its values kept apart. It writes `$1`, which both databases take: sqlx's own builder
/// writes `?` when it does not know which one it is talking to.
#[derive(Default)]
pub(super) struct Statement {
    sql: String,
    values: AnyArguments,
    failure: Option<sqlx::error::BoxDynError>,
}

impl Statement {
    pub(super) fn new(sql: &'static str) -> Self {
        Self::default().sql(sql)
    }

    /// Only the program's own text can be `'static`, which keeps users' text out of the SQL.
    pub(super) fn sql(mut self, sql: &'static str) -> Self {
        self.sql.push_str(sql);
        self
    }

    pub(super) fn value<'a>(mut self, value: impl Encode<'a, Any> + Type<Any>) -> Self {
        self.failure = self.failure.or(self.values.add(value).err());
        let _ = write!(self.sql, "${}", self.values.len());
        self
    }

    /// Adds a piece for each item, with commas between.
    pub(super) fn each<T>(
        mut self,
        items: impl IntoIterator<Item = T>,
        piece: impl Fn(Self, T) -> Self,
    ) -> Self {
        for (index, item) in items.into_iter().enumerate() {
            self = piece(self.sql(if index == 0 { "" } else { ", " }), item);
        }
        self
    }

    /// Runs it, and counts the rows that it changed.
    pub(super) async fn execute(self, connection: &mut AnyConnection) -> Result<usize> {
        let (sql, values) = self.finish()?;
        Ok(sqlx::query_with(sql, values).execute(connection).await?.rows_affected() as usize)
    }

    pub(super) async fn fetch<Row>(self, connection: &mut AnyConnection) -> Result<Vec<Row>>
    where
        Row: for<'r> FromRow<'r, AnyRow> + Send + Unpin,
    {
        let (sql, values) = self.finish()?;
        sqlx::query_as_with(sql, values).fetch_all(connection).await
    }

    fn finish(self) -> Result<(AssertSqlSafe<String>, AnyArguments)> {
        self.failure.map_or(Ok((AssertSqlSafe(self.sql), self.values)), |cause| {
            Err(sqlx::Error::Encode(cause))
        })
    }
}
