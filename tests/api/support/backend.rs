//! An empty store of each kind. The store's unit tests include this file too.

use sqlx::{AssertSqlSafe, Connection, Executor, PgConnection};
use tempfile::TempDir;

/// Runs each named `async fn` as three tests: in memory, on SQLite and on PostgreSQL. `$start`
/// receives the `--database` value and returns the argument for the test function.
macro_rules! for_each_backend {
    ($backend:ty, $start:path; $($test:ident),* $(,)?) => {
        for_each_backend!(@module memory, $backend, $start, cfg(test); $($test)*);
        for_each_backend!(@module sqlite, $backend, $start, cfg(test); $($test)*);
        for_each_backend!(@module postgres, $backend, $start, ignore = "needs TENPIN_TEST_POSTGRES"; $($test)*);
    };
    (@module $store:ident, $backend:ty, $start:path, $attribute:meta; $($test:ident)*) => {
        mod $store {$(
            #[tokio::test(flavor = "multi_thread")]
            #[$attribute]
            async fn $test() {
                let backend = <$backend>::$store().await;
                super::$test($start(backend.database.clone()).await).await;
            }
        )*}
    };
}

/// An empty store. `database` is the value for `--database`, or `None` for the memory store.
pub struct Backend {
    pub database: Option<String>,
    _folder: Option<TempDir>,
}

impl Backend {
    pub async fn memory() -> Self {
        Self { database: None, _folder: None }
    }

    pub async fn sqlite() -> Self {
        let folder = TempDir::new().unwrap();
        let path = folder.path().join("odd name?#%20+é.db");
        Self { database: Some(path.to_str().unwrap().into()), _folder: Some(folder) }
    }

    /// Creates a new schema for one test. Nothing drops it, because the whole database is
    /// temporary.
    pub async fn postgres() -> Self {
        let url = std::env::var("TENPIN_TEST_POSTGRES")
            .expect("TENPIN_TEST_POSTGRES must be a postgres:// URL");
        let schema = format!("test_{}", uuid::Uuid::new_v4().simple());
        let create_schema = async {
            let mut connection = PgConnection::connect(&url).await.unwrap();
            connection.execute(AssertSqlSafe(format!("CREATE SCHEMA {schema}"))).await.unwrap();
        };
        tokio::time::timeout(std::time::Duration::from_secs(120), create_schema)
            .await
            .expect("PostgreSQL did not answer");
        let joiner = if url.contains('?') { '&' } else { '?' };
        Self {
            database: Some(format!("{url}{joiner}options=-c%20search_path%3D{schema}")),
            _folder: None,
        }
    }
}
