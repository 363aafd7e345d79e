//! Copying all that is not the journal from SQLite to another database.

use anyhow::{bail, ensure};
use cardfray_engine::refusal;
use sqlx::{AssertSqlSafe, Column, Row, TypeInfo, ValueRef, sqlite::SqliteRow};

use crate::database::{Database, Store};
use crate::statement::{Statement, placeholders};

const TABLES: [&str; 14] = [
    "players",
    "names",
    "player_seats",
    "games",
    "ratings",
    "rating_changes",
    "offers",
    "entries",
    "tournaments",
    "engagements",
    "untold_corrections",
    "mutes",
    "appointments",
    "own_keys",
];
const PAGE: i64 = 100;

/// Running it again finishes an interrupted copy.
pub async fn copy(source: &Store, target: &Store) -> anyhow::Result<()> {
    let Database::Sqlite { readers, .. } = &source.0 else {
        bail!(refusal!("host-copy-sqlite"));
    };
    for table in TABLES {
        let sql =
            format!("SELECT rowid, * FROM {table} WHERE rowid > $1 ORDER BY rowid LIMIT {PAGE}");
        let mut after = i64::MIN;
        while let page = sqlx::query(AssertSqlSafe(sql.as_str()))
            .bind(after)
            .fetch_all(readers)
            .await?
            && let Some(last) = page.last()
        {
            let mut statements = Vec::new();
            for row in &page {
                statements.extend(copy_row(table, row)?);
            }
            ensure!(
                target.commit(statements).await?,
                refusal!("host-copy-disagrees", table = table.replace('_', " "))
            );
            after = last.try_get(0)?;
        }
    }
    Ok(())
}

/// Inserts it, and requires that it is then there just as it is here.
fn copy_row(table: &str, row: &SqliteRow) -> sqlx::Result<[Statement; 2]> {
    let bind = |statement: Statement, index: usize| -> sqlx::Result<Statement> {
        Ok(match row.try_get_raw(index)?.type_info().name() {
            "INTEGER" => statement.bind(row.try_get::<i64, _>(index)?),
            "REAL" => statement.bind(row.try_get::<f64, _>(index)?),
            _ => statement.bind(row.try_get::<&str, _>(index)?),
        })
    };
    let with_values = |sql: String| (1..row.len()).try_fold(Statement::new(sql), bind);
    let names: Vec<&str> = row.columns().iter().skip(1).map(Column::name).collect();
    let (first, places) = (row.try_column(1)?.name(), placeholders(0, names.len()));
    let names = names.join(", ");
    let insert = format!("INSERT INTO {table} ({names}) VALUES ({places}) ON CONFLICT DO NOTHING");
    let check = format!("UPDATE {table} SET {first} = {first} WHERE ({names}) = ({places})");
    Ok([with_values(insert)?, with_values(check)?.required()])
}
