//! The stored truth: for each table, an append-only list of revisions. The database settles every race, by its key.

mod open;
mod transfer;
mod writer;

use std::{collections::HashSet, sync::Arc, time::Duration};

use sqlx::{PgPool, QueryBuilder, SqlitePool};
pub use transfer::{backup, copy_database};
pub use writer::Writer;

use crate::Millis;

/// A server on the network can stall without failing. A file cannot, and giving up on one would lose track of a commit.
const POSTGRES_PATIENCE: Duration = Duration::from_secs(4);

/// One commit of one table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Revision {
    pub table: String,
    /// From 0, without gaps.
    pub rev: i64,
    pub at: Millis,
    pub finished: bool,
    /// JSON: a list of [`Change`](crate::room::Change)s.
    pub changes: String,
}

type Columns = (String, i64, i64, i64, String);

impl From<Columns> for Revision {
    fn from((table, rev, at, finished, changes): Columns) -> Revision {
        Revision {
            table,
            rev,
            at,
            finished: finished != 0,
            changes,
        }
    }
}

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

#[derive(Clone)]
pub enum Store {
    /// Readers have their own connections, so that they never wait for a sync.
    Sqlite {
        writer: SqlitePool,
        readers: SqlitePool,
    },
    Postgres(PgPool),
}

/// Runs the same query on either database, with `$pool` as the `writer` or the `readers`.
macro_rules! on_either {
    ($store:expr, $role:ident, |$pool:ident| $query:expr) => {
        match $store {
            Store::Sqlite { $role: $pool, .. } => $query.await.map_err(StoreError::from),
            Store::Postgres($pool) => match tokio::time::timeout(POSTGRES_PATIENCE, $query).await {
                Ok(answer) => answer.map_err(StoreError::from),
                Err(_) => Err(StoreError::Silent),
            },
        }
    };
}

impl Store {
    /// Whether other servers may be writing too.
    pub fn is_shared(&self) -> bool {
        matches!(self, Store::Postgres(_))
    }

    pub async fn ping(&self) -> Result<(), StoreError> {
        let sql = "SELECT rev FROM journal LIMIT 1";
        on_either!(self, readers, |pool| sqlx::query_scalar::<_, i64>(sql)
            .fetch_optional(pool))
        .map(drop)
    }

    /// A table's revisions from `first` on, in order.
    pub async fn read(&self, table: &str, first: i64) -> Result<Vec<Revision>, StoreError> {
        let sql = "SELECT table_id, rev, at, finished, changes FROM journal WHERE table_id = $1 AND rev >= $2 ORDER BY rev";
        let rows = on_either!(self, readers, |pool| sqlx::query_as::<_, Columns>(sql)
            .bind(table)
            .bind(first)
            .fetch_all(pool))?;
        Ok(rows.into_iter().map(Revision::from).collect())
    }

    /// Commits revisions with one sync, skipping any whose place is taken, and returns the keys of those written.
    async fn insert(&self, revisions: &[&Revision]) -> Result<HashSet<(String, i64)>, StoreError> {
        let written: Vec<(String, i64)> = on_either!(self, writer, |pool| async {
            QueryBuilder::new("INSERT INTO journal (table_id, rev, at, finished, changes) ")
                .push_values(revisions, |mut row, revision| {
                    row.push_bind(revision.table.as_str())
                        .push_bind(revision.rev)
                        .push_bind(revision.at);
                    row.push_bind(i64::from(revision.finished))
                        .push_bind(revision.changes.as_str());
                })
                .push(" ON CONFLICT DO NOTHING RETURNING table_id, rev")
                .build_query_as()
                // Rows come back before the commit. Only the end of them says that it happened.
                .fetch_all(pool)
                .await
        })?;
        Ok(written.into_iter().collect())
    }

    /// Deletes the unfinished tables that have not changed since `cutoff`, and returns their ids.
    pub async fn expire(&self, cutoff: Millis) -> Result<Vec<String>, StoreError> {
        let stale = "SELECT table_id FROM journal GROUP BY table_id HAVING max(at) < $1 AND max(finished) = 0";
        // The one query that reads everything, so it may take its time.
        let tables: Vec<String> = match self {
            Store::Sqlite { readers, .. } => {
                sqlx::query_scalar(stale)
                    .bind(cutoff)
                    .fetch_all(readers)
                    .await?
            }
            Store::Postgres(pool) => {
                sqlx::query_scalar(stale)
                    .bind(cutoff)
                    .fetch_all(pool)
                    .await?
            }
        };
        let sql = "DELETE FROM journal WHERE table_id = $1 AND NOT EXISTS (SELECT 1 FROM journal WHERE table_id = $1 AND at >= $2)";
        for table in &tables {
            on_either!(self, writer, |pool| async {
                sqlx::query(sql)
                    .bind(table)
                    .bind(cutoff)
                    .execute(pool)
                    .await
                    .map(drop)
            })?;
        }
        Ok(tables)
    }

    /// Up to `count` revisions of any tables, in order, after the one with this key.
    async fn page(
        &self,
        (table, rev): (&str, i64),
        count: i64,
    ) -> Result<Vec<Revision>, StoreError> {
        let sql = "SELECT table_id, rev, at, finished, changes FROM journal \
                   WHERE (table_id, rev) > ($1, $2) ORDER BY table_id, rev LIMIT $3";
        let rows = on_either!(self, readers, |pool| {
            sqlx::query_as::<_, Columns>(sql)
                .bind(table)
                .bind(rev)
                .bind(count)
                .fetch_all(pool)
        })?;
        Ok(rows.into_iter().map(Revision::from).collect())
    }

    pub async fn close(&self) {
        match self {
            Store::Sqlite { writer, readers } => {
                // The last connection to close folds the log into the file, so it must be one that may write.
                readers.close().await;
                writer.close().await;
            }
            Store::Postgres(pool) => {
                drop(tokio::time::timeout(POSTGRES_PATIENCE, pool.close()).await)
            }
        }
    }
}
