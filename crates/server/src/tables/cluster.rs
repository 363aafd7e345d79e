//! Servers that share a PostgreSQL database wake one another through it. Any notice may be lost, so each server also
//! compares its tables with the store at intervals.

use std::sync::{Arc, atomic::Ordering::Relaxed};
use std::time::Duration;

use parking_lot::Mutex;
use serde::{Deserialize, Serialize};
use sqlx::{PgPool, postgres::PgListener};
use tokio::sync::Notify;

use super::{Hall, Live};
use crate::error::Result;
use crate::room::Attendance;
use crate::store::Store;
use crate::{now, secret};

const CHANNEL: &str = "cardfray";
const ROUND: Duration = Duration::from_secs(5);
/// A notification's payload must be under 8000 bytes.
const TABLES_A_NOTICE: usize = 60;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Notice {
    /// Sent by the journal's trigger.
    Revision { table: String, rev: i64 },
    /// Each table's sockets, and whether the sender has only just begun to watch it and wants to hear the same.
    Presence {
        server: u32,
        tables: Vec<(String, Attendance, bool)>,
    },
}

pub struct Cluster {
    pool: PgPool,
    server: u32,
    outbox: Mutex<Vec<(String, Attendance, bool)>>,
    posted: Notify,
}

impl Cluster {
    pub fn of(store: &Store) -> Result<Option<Cluster>> {
        let Store::Postgres(pool) = store else {
            return Ok(None);
        };
        let server = u32::from_le_bytes(secret::bytes()?);
        Ok(Some(Cluster {
            pool: pool.clone(),
            server,
            outbox: Mutex::default(),
            posted: Notify::new(),
        }))
    }
}

impl Hall {
    /// Tells the other servers who is connected to a table here.
    pub(super) fn announce(&self, live: &Live, asking: bool) {
        if let Some(cluster) = &self.cluster {
            cluster
                .outbox
                .lock()
                .push((live.id.clone(), live.presence.lock().here, asking));
            cluster.posted.notify_one();
        }
    }
}

pub fn take_part(hall: &Arc<Hall>) {
    let hall = hall.clone();
    tokio::spawn(async move {
        let Some(cluster) = &hall.cluster else { return };
        let duties = async {
            tokio::join!(
                listen(&hall, cluster),
                speak(cluster),
                make_rounds(&hall, cluster)
            )
        };
        hall.closing.run_until_cancelled(duties).await;
    });
}

async fn listen(hall: &Hall, cluster: &Cluster) {
    loop {
        if let Err(cause) = listen_until_cut_off(hall, cluster).await {
            tracing::warn!(%cause, "cannot listen to the other servers");
            tokio::time::sleep(Duration::from_secs(1)).await;
        }
    }
}

async fn listen_until_cut_off(hall: &Hall, cluster: &Cluster) -> sqlx::Result<()> {
    let mut listener = PgListener::connect_with(&cluster.pool).await?;
    listener.listen(CHANNEL).await?;
    // After listening has begun, so that nothing falls between the two.
    compare_with_the_store(hall, cluster).await?;
    while let Some(notification) = listener.try_recv().await? {
        match serde_json::from_str(notification.payload()) {
            Ok(Notice::Revision { table, rev }) => wake(hall, &table, rev),
            Ok(Notice::Presence { server, tables }) if server != cluster.server => {
                for (id, attendance, asking) in tables {
                    let Some(live) = hall.in_memory(&id) else {
                        continue;
                    };
                    if live.presence.lock().hear(server, attendance, now()) {
                        live.changed.send_replace(());
                    }
                    if asking {
                        hall.announce(&live, false);
                    }
                }
            }
            _ => {}
        }
    }
    Ok(())
}

fn wake(hall: &Hall, table: &str, rev: i64) {
    if let Some(live) = hall
        .in_memory(table)
        .filter(|live| live.revisions.load(Relaxed) <= rev)
    {
        tokio::spawn(async move { live.catch_up().await });
    }
}

async fn speak(cluster: &Cluster) {
    loop {
        cluster.posted.notified().await;
        let outbox = std::mem::take(&mut *cluster.outbox.lock());
        for tables in outbox.chunks(TABLES_A_NOTICE) {
            let notice = serde_json::to_string(&Notice::Presence {
                server: cluster.server,
                tables: tables.to_vec(),
            });
            let sent = sqlx::query("SELECT pg_notify($1, $2)")
                .bind(CHANNEL)
                .bind(notice.unwrap_or_default());
            if sent.execute(&cluster.pool).await.is_err() {
                // The next round says it all again.
                break;
            }
        }
    }
}

async fn make_rounds(hall: &Hall, cluster: &Cluster) {
    loop {
        tokio::time::sleep(ROUND).await;
        let tables: Vec<Arc<Live>> = hall.tables.lock().values().cloned().collect();
        for live in tables {
            if live.presence.lock().forget_the_silent(now()) {
                live.changed.send_replace(());
            }
            if live.presence.lock().here != Attendance::default() {
                hall.announce(&live, false);
            }
        }
        // A failure here is the listener's too, and it reports it.
        let _ = tokio::time::timeout(ROUND, compare_with_the_store(hall, cluster)).await;
    }
}

async fn compare_with_the_store(hall: &Hall, cluster: &Cluster) -> sqlx::Result<()> {
    let (ids, revisions): (Vec<String>, Vec<i64>) = hall
        .tables
        .lock()
        .iter()
        .map(|(id, live)| (id.clone(), live.revisions.load(Relaxed)))
        .unzip();
    let sql = "SELECT table_id, rev FROM journal JOIN unnest($1::text[], $2::bigint[]) AS wanted (table_id, rev) \
               USING (table_id, rev)";
    let missed: Vec<(String, i64)> = sqlx::query_as(sql)
        .bind(ids)
        .bind(revisions)
        .fetch_all(&cluster.pool)
        .await?;
    missed
        .iter()
        .for_each(|(table, rev)| wake(hall, table, *rev));
    Ok(())
}
