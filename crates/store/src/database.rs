//! The connections to either database.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use cardfray_engine::msg;
use sqlx::postgres::{PgConnectOptions, PgPoolOptions};
use sqlx::{Connection, PgPool, SqlitePool};

pub const LOCK_PATIENCE: Duration = Duration::from_secs(2);
/// A server on the network can stall without failing. A file cannot, and giving up on one would
/// lose track of a commit.
pub const POSTGRES_PATIENCE: Duration = Duration::from_secs(4);
/// With the one that listens, ten.
const POSTGRES_CONNECTIONS: u32 = 9;
const TRUSTED_FOR: Duration = Duration::from_millis(20);

/// After one of these, whether a write happened is unknown.
#[derive(Clone, Debug, thiserror::Error)]
pub enum StoreError {
    #[error(transparent)]
    Database(Arc<sqlx::Error>),
    #[error("the database did not answer in time")]
    Silent,
}

impl From<sqlx::Error> for StoreError {
    fn from(error: sqlx::Error) -> StoreError {
        StoreError::Database(Arc::new(error))
    }
}

impl From<StoreError> for cardfray_api::Error {
    fn from(cause: StoreError) -> cardfray_api::Error {
        tracing::warn!(%cause, "the database failed");
        metrics::counter!("cardfray_database_errors_total").increment(1);
        cardfray_api::Error::unavailable(msg!("server-database-silent"))
    }
}

/// An open database. Its clones share its connections.
#[derive(Clone)]
pub struct Store(pub(crate) Database);

#[derive(Clone)]
pub enum Database {
    /// Readers have their own connections, so that they never wait for a sync.
    Sqlite {
        writer: SqlitePool,
        readers: SqlitePool,
    },
    Postgres(Arc<Postgres>),
}

pub struct Postgres {
    pub options: PgConnectOptions,
    pool: Mutex<Arc<PgPool>>,
}

fn new_pool(options: &PgConnectOptions) -> Arc<PgPool> {
    let pool = PgPoolOptions::new()
        .max_connections(POSTGRES_CONNECTIONS)
        .acquire_timeout(LOCK_PATIENCE)
        .test_before_acquire(false)
        // One that has just come back was pinged as it did.
        .before_acquire(|connection, meta| {
            Box::pin(async move {
                if meta.idle_for > TRUSTED_FOR {
                    connection.ping().await?;
                }
                Ok(true)
            })
        });
    Arc::new(pool.connect_lazy_with(options.clone()))
}

impl Postgres {
    pub fn new(options: PgConnectOptions) -> Postgres {
        Postgres {
            pool: Mutex::new(new_pool(&options)),
            options,
        }
    }

    fn current(&self) -> MutexGuard<'_, Arc<PgPool>> {
        self.pool.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn pool(&self) -> Arc<PgPool> {
        self.current().clone()
    }

    /// Waits a while for a query on `pool`. A pool that falls silent is replaced: sqlx pings each
    /// connection that comes back, with no time limit, so dead ones would keep their places.
    pub async fn answer<T>(
        &self,
        pool: &Arc<PgPool>,
        query: impl Future<Output = sqlx::Result<T>>,
    ) -> Result<T, StoreError> {
        match tokio::time::timeout(POSTGRES_PATIENCE, query).await {
            Ok(Err(sqlx::Error::PoolTimedOut)) | Err(_) => {
                let mut current = self.current();
                if Arc::ptr_eq(&current, pool) {
                    let silent = std::mem::replace(&mut *current, new_pool(&self.options));
                    tokio::spawn(async move { close(&silent).await });
                }
                Err(StoreError::Silent)
            }
            Ok(answer) => Ok(answer?),
        }
    }
}

async fn close(pool: &PgPool) {
    let _ = tokio::time::timeout(POSTGRES_PATIENCE, pool.close()).await;
}

/// Runs the same query on either database, with `$pool` as the `writer` or the `readers`.
macro_rules! on_either {
    ($store:expr, $role:ident, |$pool:ident| $query:expr) => {
        match &$store.0 {
            $crate::database::Database::Sqlite { $role: $pool, .. } => {
                $query.await.map_err($crate::database::StoreError::from)
            }
            $crate::database::Database::Postgres(postgres) => {
                let current = postgres.pool();
                let $pool = &*current;
                postgres.answer(&current, $query).await
            }
        }
    };
}

impl Store {
    /// Whether other servers may be writing too.
    pub fn is_shared(&self) -> bool {
        matches!(self.0, Database::Postgres(_))
    }

    pub async fn close(&self) {
        match &self.0 {
            Database::Sqlite { writer, readers } => {
                // The last connection to close folds the log into the file, so it must be one that
                // may write.
                readers.close().await;
                writer.close().await;
            }
            Database::Postgres(postgres) => close(&postgres.pool()).await,
        }
    }
}
