//! Opening a database: look before touching it, then migrate.

use std::{path::Path, sync::Arc, time::Duration};

use anyhow::{Context, anyhow, bail, ensure};
use cardfray_engine::refusal;
use sqlx::migrate::{MigrateError, Migration, MigrationType, Migrator};
use sqlx::postgres::PgConnectOptions;
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous};
use sqlx::{ConnectOptions, Connection, PgConnection, SqlSafeStr, SqliteConnection, SqlitePool};
use url::Url;

use crate::database::{Database, LOCK_PATIENCE, Postgres, Store};
use crate::files;
use crate::location::Location;
use crate::postgres_url::ways_to_connect;

/// Version N is at index N − 1. A released migration never changes: its checksum is stored.
const SQLITE_MIGRATIONS: &[&str] = &[
    include_str!("../migrations/sqlite/1.sql"),
    include_str!("../migrations/sqlite/2.sql"),
    include_str!("../migrations/sqlite/3.sql"),
    concat!(
        include_str!("../migrations/sqlite/4.sql"),
        include_str!("../migrations/4-from-3.sql")
    ),
    include_str!("../migrations/5.sql"),
    include_str!("../migrations/6.sql"),
    include_str!("../migrations/7.sql"),
];
const POSTGRES_MIGRATIONS: &[&str] = &[
    include_str!("../migrations/postgres/1.sql"),
    include_str!("../migrations/postgres/2.sql"),
    include_str!("../migrations/postgres/3.sql"),
    concat!(
        include_str!("../migrations/postgres/4.sql"),
        include_str!("../migrations/4-from-3.sql")
    ),
    include_str!("../migrations/5.sql"),
    include_str!("../migrations/6.sql"),
    include_str!("../migrations/7.sql"),
];

const CONNECT_PATIENCE: Duration = Duration::from_secs(10);

impl Store {
    pub async fn open(location: &Location) -> anyhow::Result<Store> {
        let database = match location {
            Location::File(path) => open_sqlite(path).await,
            Location::Postgres(url) => open_postgres(url).await,
        };
        database.map(Store).map_err(|cause| {
            anyhow!(refusal!(
                "host-database-refused",
                location = location.to_string(),
                cause = cause.to_string()
            ))
        })
    }
}

/// A SQLite file that a server may be using, checked and never written.
pub async fn open_to_read(path: &Path) -> anyhow::Result<SqlitePool> {
    ensure!(
        path.is_file(),
        refusal!("host-no-database", path = path.display().to_string())
    );
    inspect(path).await.map_err(|cause| {
        anyhow!(refusal!(
            "host-database-unreadable",
            path = path.display().to_string(),
            cause = cause.to_string()
        ))
    })?;
    let pool = SqlitePoolOptions::new().max_connections(1);
    Ok(pool.connect_with(sqlite(path).read_only(true)).await?)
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

async fn open_sqlite(path: &Path) -> anyhow::Result<Database> {
    if let Ok(metadata) = path.metadata() {
        ensure!(metadata.is_file(), refusal!("host-not-a-file"));
        let writable = !metadata.permissions().readonly()
            && std::fs::OpenOptions::new().write(true).open(path).is_ok();
        ensure!(writable, refusal!("host-unwritable"));
        inspect(path).await?;
        files::make_private(path);
    } else {
        files::create_private(path).context(refusal!("host-cannot-make"))?;
    }
    let durable = sqlite(path)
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
    Ok(Database::Sqlite {
        writer,
        readers: pool(2).connect_lazy_with(sqlite(path).read_only(true)),
    })
}

/// Refuses a file that is damaged, another program's or too new, without writing to it.
async fn inspect(path: &Path) -> anyhow::Result<()> {
    let damaged = || refusal!("host-damaged");
    let mut file = SqliteConnection::connect_with(&sqlite(path).read_only(true))
        .await
        .context(refusal!("host-cannot-open"))?;
    let verdict: String = sqlx::query_scalar("PRAGMA quick_check(1)")
        .fetch_one(&mut file)
        .await
        .with_context(damaged)?;
    ensure!(verdict == "ok", damaged());
    let sql = "SELECT name FROM sqlite_schema WHERE type = 'table'";
    let tables: Vec<String> = sqlx::query_scalar(sql).fetch_all(&mut file).await?;
    let has = |name: &str| tables.iter().any(|table| table == name);
    if has("_sqlx_migrations") {
        let sql = "SELECT coalesce(max(version), 0) FROM _sqlx_migrations";
        let version: i64 = sqlx::query_scalar(sql).fetch_one(&mut file).await?;
        ensure!(
            version <= SQLITE_MIGRATIONS.len() as i64,
            refusal!("host-newer")
        );
    }
    let is_ours = has("journal") || tables.iter().all(|table| table == "_sqlx_migrations");
    ensure!(is_ours, refusal!("host-foreign"));
    Ok(file.close().await?)
}

async fn open_postgres(url: &Url) -> anyhow::Result<Database> {
    let (options, mut first) = connect(url).await?;
    // The migrator holds an advisory lock, so servers that start together take turns.
    match migrator(POSTGRES_MIGRATIONS).run(&mut first).await {
        Err(MigrateError::VersionMissing(_)) => bail!(refusal!("host-newer")),
        other => other?,
    }
    first.close().await?;
    Ok(Database::Postgres(Arc::new(Postgres::new(options))))
}

/// A connection outside any pool, whose refusal says why; a pool would only say that it timed out.
async fn connect(url: &Url) -> anyhow::Result<(PgConnectOptions, PgConnection)> {
    let mut refusals = Vec::new();
    for options in ways_to_connect(url)? {
        let connected = tokio::time::timeout(CONNECT_PATIENCE, options.connect()).await;
        match connected.context(refusal!("host-silent"))? {
            Ok(connection) => return Ok((options, connection)),
            Err(refusal) => refusals.push(refusal.to_string()),
        }
    }
    let (first, with_tls) = (refusals.first(), refusals.get(1));
    bail!(refusal!("host-connection-refused", first, with_tls))
}
