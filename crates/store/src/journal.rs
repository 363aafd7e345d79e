//! The journal: a row for each revision of each table and tournament.

use std::collections::HashSet;

use cardfray_room::{Millis, Revision};
use sqlx::{Encode, QueryBuilder, Type};

use crate::database::{Database, Store, StoreError};
use crate::statement::Statement;

/// What the names of tournaments' journals start with.
pub const TOURNAMENT_PREFIX: &str = "tournament:";

/// Adds revisions to these journals. It loses to another revision with one of their numbers.
pub fn append(revisions: &[(&str, &Revision)]) -> Option<Statement> {
    Statement::insert(("journal", 5), revisions, |insert, (journal, revision)| {
        insert
            .bind(*journal)
            .bind(revision.rev)
            .bind(revision.at)
            .bind(i64::from(revision.finished))
            .bind(&revision.changes)
    })
}

#[derive(Debug, PartialEq, Eq)]
pub struct Row {
    pub table: String,
    pub revision: Revision,
}

type Columns = (String, i64, i64, i64, String);

impl From<Columns> for Row {
    fn from((table, rev, at, finished, changes): Columns) -> Row {
        Row {
            table,
            revision: Revision {
                rev,
                at,
                finished: finished != 0,
                changes,
            },
        }
    }
}

fn insertion<Db: sqlx::Database>(rows: &[Row]) -> QueryBuilder<Db>
where
    for<'a> &'a str: Encode<'a, Db> + Type<Db>,
    i64: for<'a> Encode<'a, Db> + Type<Db>,
{
    let mut insertion =
        QueryBuilder::new("INSERT INTO journal (table_id, rev, at, finished, changes) ");
    insertion.push_values(rows, |mut values, Row { table, revision }| {
        values
            .push_bind(table.as_str())
            .push_bind(revision.rev)
            .push_bind(revision.at)
            .push_bind(i64::from(revision.finished))
            .push_bind(revision.changes.as_str());
    });
    insertion
}

impl Store {
    /// A journal's revisions from `first` on, in order.
    pub async fn read(&self, table: &str, first: i64) -> Result<Vec<Revision>, StoreError> {
        let sql = "SELECT table_id, rev, at, finished, changes FROM journal \
                   WHERE table_id = $1 AND rev >= $2 ORDER BY rev";
        let rows: Vec<Columns> = self.rows(sql!(sql, table, first)).await?;
        Ok(rows
            .into_iter()
            .map(|row| Row::from(row).revision)
            .collect())
    }

    /// Commits rows with one sync, skipping any whose place is taken, and says which were written.
    pub(crate) async fn insert(&self, rows: &[Row]) -> Result<Vec<bool>, StoreError> {
        // On a file a race is rare, and each row that comes back costs a switch of threads. A statement is stored whole or
        // not at all, so after a race the rows are tried again below.
        if let Database::Sqlite { writer, .. } = &self.0 {
            match insertion(rows).build().execute(writer).await {
                Ok(_) => return Ok(vec![true; rows.len()]),
                Err(sqlx::Error::Database(fault)) if fault.is_unique_violation() => {}
                Err(fault) => return Err(fault.into()),
            }
        }
        let written: Vec<(String, i64)> = on_either!(self, writer, |pool| async {
            insertion(rows)
                .push(" ON CONFLICT DO NOTHING RETURNING table_id, rev")
                .build_query_as()
                // Rows come back before the commit. Only the end of them says that it happened.
                .fetch_all(pool)
                .await
        })?;
        let mut written: HashSet<(&str, i64)> = written
            .iter()
            .map(|(table, rev)| (table.as_str(), *rev))
            .collect();
        Ok(rows
            .iter()
            .map(|row| written.remove(&(row.table.as_str(), row.revision.rev)))
            .collect())
    }

    /// Deletes the unfinished tables that have not changed since `cutoff`, and returns their ids.
    pub async fn expire(&self, cutoff: Millis) -> Result<Vec<String>, StoreError> {
        let stale = "SELECT table_id FROM journal WHERE table_id NOT LIKE '%:%' GROUP BY table_id \
                     HAVING max(at) < $1 AND max(finished) = 0 \
                     EXCEPT SELECT table_id FROM games WHERE arranged = 1 \
                     EXCEPT SELECT table_id FROM engagements \
                     EXCEPT SELECT table_id FROM appointments";
        // The one query that reads everything, so it may take its time.
        let tables: Vec<String> = match &self.0 {
            Database::Sqlite { readers, .. } => {
                sqlx::query_scalar(stale)
                    .bind(cutoff)
                    .fetch_all(readers)
                    .await?
            }
            Database::Postgres(postgres) => {
                sqlx::query_scalar(stale)
                    .bind(cutoff)
                    .fetch_all(&*postgres.pool())
                    .await?
            }
        };
        let delete = "DELETE FROM journal WHERE table_id = $1 \
                      AND NOT EXISTS (SELECT 1 FROM journal WHERE table_id = $1 AND at >= $2)";
        for table in &tables {
            self.commit(vec![
                sql!(delete, table, cutoff).required(),
                sql!("DELETE FROM games WHERE table_id = $1", table),
                sql!("DELETE FROM player_seats WHERE table_id = $1", table),
            ])
            .await?;
        }
        Ok(tables)
    }

    /// Up to `count` rows of any tables, in order, after the one with this key.
    pub(crate) async fn page(
        &self,
        (table, rev): (&str, i64),
        count: i64,
    ) -> Result<Vec<Row>, StoreError> {
        let sql = "SELECT table_id, rev, at, finished, changes FROM journal \
                   WHERE (table_id, rev) > ($1, $2) ORDER BY table_id, rev LIMIT $3";
        let rows: Vec<Columns> = self.rows(sql!(sql, table, rev, count)).await?;
        Ok(rows.into_iter().map(Row::from).collect())
    }
}
