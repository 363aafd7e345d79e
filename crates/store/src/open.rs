//! Opening a database: look before touching it, then migrate.

use std::{path::Path, time::Duration};

use anyhow::{Context, anyhow, bail, ensure};
use sqlx::migrate::{MigrateError, Migration, MigrationType, Migrator};
use sqlx::postgres::{PgConnectOptions, PgPoolOptions};
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous};
use sqlx::{ConnectOptions, Connection, SqlSafeStr, SqliteConnection};
use url::Url;

use super::Store;
use crate::config::Location;

/// Version N is at index N − 1. A released migration never changes: its checksum is stored.
const SQLITE_MIGRATIONS: &[&str] = &[include_str!("../../migrations/sqlite/1.sql")];
const POSTGRES_MIGRATIONS: &[&str] = &[include_str!("../../migrations/postgres/1.sql")];

const NEWER: &str = "it was written by a newer release of Cardfray; upgrade to open it";
const LOCK_PATIENCE: Duration = Duration::from_secs(2);

impl Store {
    pub async fn open(location: &Location) -> anyhow::Result<Store> {
        let store = match location {
            Location::File(path) => open_sqlite(path).await,
            Location::Postgres(url) => open_postgres(url).await,
        };
        store.map_err(|cause| {
            anyhow!("cannot use the database {location}: {cause}. It has been left as it was.")
        })
    }

    /// A SQLite file that a server may be using, checked and never written.
    pub(super) async fn open_to_read(path: &Path) -> anyhow::Result<Store> {
        ensure!(path.is_file(), "there is no database at {}", path.display());
        inspect(path)
            .await
            .map_err(|cause| anyhow!("cannot read the database {}: {cause}", path.display()))?;
        let readers = SqlitePoolOptions::new()
            .max_connections(1)
            .connect_with(sqlite(path).read_only(true))
            .await?;
        Ok(Store::Sqlite {
            writer: readers.clone(),
            readers,
        })
    }
}

fn migrator(scripts: &[&'static str]) -> Migrator {
    let migration = |(sql, version): (&&'static str, i64)| {
        Migration::new(
            version,
            "cardfray".into(),
            MigrationType::Simple,
            sql.into_sql_str(),
            false,
        )
    };
    Migrator::with_migrations(scripts.iter().zip(1..).map(migration).collect())
}

fn sqlite(path: &Path) -> SqliteConnectOptions {
    SqliteConnectOptions::new()
        .filename(path)
        .busy_timeout(LOCK_PATIENCE)
        .disable_statement_logging()
}

async fn open_sqlite(path: &Path) -> anyhow::Result<Store> {
    if let Ok(metadata) = path.metadata() {
        ensure!(metadata.is_file(), "it is not a file");
        let writable = !metadata.permissions().readonly()
            && std::fs::OpenOptions::new().write(true).open(path).is_ok();
        ensure!(writable, "it cannot be written");
        inspect(path).await?;
    }
    let durable = sqlite(path)
        .create_if_missing(true)
        .journal_mode(SqliteJournalMode::Wal)
        .synchronous(SqliteSynchronous::Full)
        // On macOS a plain fsync stops at the drive's cache.
        .pragma("fullfsync", "ON");
    let pool = |size| {
        SqlitePoolOptions::new()
            .max_connections(size)
            .test_before_acquire(false)
    };
    let writer = pool(1)
        .idle_timeout(None)
        .max_lifetime(None)
        .connect_with(durable)
        .await?;
    migrator(SQLITE_MIGRATIONS).run(&writer).await?;
    Ok(Store::Sqlite {
        writer,
        readers: pool(2).connect_lazy_with(sqlite(path).read_only(true)),
    })
}

/// Refuses a file that is damaged, another program's or too new, without writing to it.
async fn inspect(path: &Path) -> anyhow::Result<()> {
    const DAMAGED: &str = "it is damaged, or is not a database";
    let mut file = SqliteConnection::connect_with(&sqlite(path).read_only(true))
        .await
        .context("it cannot be opened")?;
    let verdict: String = sqlx::query_scalar("PRAGMA quick_check(1)")
        .fetch_one(&mut file)
        .await
        .context(DAMAGED)?;
    ensure!(verdict == "ok", DAMAGED);
    let tables: Vec<String> =
        sqlx::query_scalar("SELECT name FROM sqlite_schema WHERE type = 'table'")
            .fetch_all(&mut file)
            .await?;
    let has = |name: &str| tables.iter().any(|table| table == name);
    if has("_sqlx_migrations") {
        let sql = "SELECT coalesce(max(version), 0) FROM _sqlx_migrations";
        let version: i64 = sqlx::query_scalar(sql).fetch_one(&mut file).await?;
        ensure!(version <= SQLITE_MIGRATIONS.len() as i64, NEWER);
    }
    ensure!(
        has("journal") || tables.iter().all(|table| table == "_sqlx_migrations"),
        "it belongs to another program"
    );
    Ok(file.close().await?)
}

async fn open_postgres(url: &Url) -> anyhow::Result<Store> {
    let options = PgConnectOptions::from_url(url)?
        .application_name("cardfray")
        .disable_statement_logging();
    // On its own connection, whose refusal says why; a pool would only say that it timed out.
    let mut first = tokio::time::timeout(Duration::from_secs(10), options.connect())
        .await
        .context("it does not answer")??;
    // The migrator holds an advisory lock, so servers that start together take turns.
    match migrator(POSTGRES_MIGRATIONS).run(&mut first).await {
        Err(MigrateError::VersionMissing(_)) => bail!(NEWER),
        other => other?,
    }
    first.close().await?;
    Ok(Store::Postgres(
        PgPoolOptions::new()
            .max_connections(10)
            .acquire_timeout(LOCK_PATIENCE)
            .connect_lazy_with(options),
    ))
}
