//! How servers that share a PostgreSQL database hear of one another. Any notice may be lost.

use sqlx::postgres::{PgListener, PgPoolOptions};

use crate::database::{Database, POSTGRES_PATIENCE, Store, StoreError};

/// The journal's trigger sends on it too.
const CHANNEL: &str = "cardfray";

/// A connection of its own, which is never opened again: its owner must learn of every gap.
pub struct Listener(PgListener);

impl Listener {
    /// The next notice; None once the connection is lost.
    pub async fn next(&mut self) -> Result<Option<String>, StoreError> {
        Ok(self
            .0
            .try_recv()
            .await?
            .map(|notice| notice.payload().to_owned()))
    }
}

impl Store {
    /// None unless the store [is shared](Store::is_shared).
    pub async fn listen(&self) -> Result<Option<Listener>, StoreError> {
        let Database::Postgres(postgres) = &self.0 else {
            return Ok(None);
        };
        let pool = PgPoolOptions::new()
            .max_connections(1)
            .connect_lazy_with(postgres.options.clone());
        let listening = async {
            let mut listener = PgListener::connect_with(&pool).await?;
            listener.eager_reconnect(false);
            listener.listen(CHANNEL).await?;
            Ok(Some(Listener(listener)))
        };
        tokio::time::timeout(POSTGRES_PATIENCE, listening)
            .await
            .unwrap_or(Err(StoreError::Silent))
    }

    /// Tells every server, this one included. A notice must be under 8000 bytes.
    pub async fn notify(&self, notice: &str) -> Result<(), StoreError> {
        let Database::Postgres(postgres) = &self.0 else {
            return Ok(());
        };
        let (pool, sql) = (postgres.pool(), "SELECT pg_notify($1, $2)");
        let sent = sqlx::query(sql).bind(CHANNEL).bind(notice).execute(&*pool);
        postgres.answer(&pool, sent).await.map(drop)
    }

    /// Those of these tables' revisions that another server has stored.
    pub async fn stored_elsewhere(
        &self,
        tables: Vec<String>,
        revs: Vec<i64>,
    ) -> Result<Vec<(String, i64)>, StoreError> {
        let Database::Postgres(postgres) = &self.0 else {
            return Ok(Vec::new());
        };
        let sql = "SELECT table_id, rev FROM journal \
                   JOIN unnest($1::text[], $2::bigint[]) AS wanted (table_id, rev) \
                   USING (table_id, rev)";
        let pool = postgres.pool();
        let found = sqlx::query_as(sql)
            .bind(tables)
            .bind(revs)
            .fetch_all(&*pool);
        postgres.answer(&pool, found).await
    }
}
