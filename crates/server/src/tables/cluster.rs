//! Servers that share a PostgreSQL database wake one another through it. Any notice may be lost,
//! so each server also compares its tables with the store at intervals.

use std::sync::Arc;
use std::time::Duration;

use cardfray_room::Attendance;
use cardfray_store::{Listener, StoreError};

use super::cache::TableCache;
use super::peers::{Notice, Peers};
use crate::system::now;

const ROUND: Duration = Duration::from_secs(5);
const ECHO_EVERY: Duration = Duration::from_secs(2);
const RETRY: Duration = Duration::from_secs(1);

/// Does nothing unless the store is shared.
pub async fn join_cluster(tables: Arc<TableCache>) {
    if let Some(peers) = &tables.services.peers {
        let work = async {
            tokio::join!(
                listen(&tables, peers),
                speak(&tables, peers),
                make_rounds(&tables)
            )
        };
        tables.services.closing.run_until_cancelled(work).await;
    }
}

async fn listen(tables: &TableCache, peers: &Peers) {
    loop {
        let ending = listen_until_cut_off(tables, peers).await;
        peers.lose_hearing();
        if let Err(cause) = ending {
            tracing::warn!(%cause, "cannot listen to the other servers");
            tokio::time::sleep(RETRY).await;
        }
    }
}

async fn listen_until_cut_off(tables: &TableCache, peers: &Peers) -> Result<(), StoreError> {
    let Some(listener) = tables.services.store.listen().await? else {
        return Ok(());
    };
    // After listening has begun, so that nothing falls between the two.
    compare_with_the_store(tables).await?;
    tables.all().iter().for_each(|table| table.announce(true));
    // A connection can die without a word, and then only silence shows it.
    let echoes = async {
        while peers.check_hearing().await {
            tokio::time::sleep(ECHO_EVERY).await;
        }
    };
    tokio::select! {
        ending = hear_notices(listener, tables, peers) => ending,
        () = echoes => Err(StoreError::Silent),
    }
}

async fn hear_notices(
    mut listener: Listener,
    tables: &TableCache,
    peers: &Peers,
) -> Result<(), StoreError> {
    while let Some(notice) = listener.next().await? {
        match serde_json::from_str(&notice) {
            Ok(Notice::Revision { table, rev }) => wake(tables, &table, rev),
            Ok(Notice::Echo { server, at }) if server == peers.id => peers.hear_echo(at),
            Ok(Notice::Presence {
                server,
                tables: announced,
            }) if server != peers.id => {
                for (id, attendance, asking) in announced {
                    let Some(table) = tables.in_memory(&id) else {
                        continue;
                    };
                    if table.presence.lock().hear(server, attendance, now()) {
                        table.mark_changed();
                    }
                    if asking {
                        table.announce(false);
                    }
                }
            }
            _ => {}
        }
    }
    Ok(())
}

fn wake(tables: &TableCache, id: &str, rev: i64) {
    if let Some(table) = tables
        .in_memory(id)
        .filter(|table| table.revisions() <= rev)
    {
        tokio::spawn(async move { table.catch_up().await });
    }
}

async fn speak(tables: &TableCache, peers: &Peers) {
    loop {
        for notice in peers.next_notices().await {
            let notice = serde_json::to_string(&notice).unwrap_or_default();
            if tables.services.store.notify(&notice).await.is_err() {
                // The next round says it all again.
                break;
            }
        }
    }
}

async fn make_rounds(tables: &TableCache) {
    loop {
        tokio::time::sleep(ROUND).await;
        for table in tables.all() {
            if table.presence.lock().forget_the_silent(now()) {
                table.mark_changed();
            }
            if table.presence.lock().here != Attendance::default() {
                table.announce(false);
            }
        }
        // A failure here is the listener's too, and it reports it.
        let _ = compare_with_the_store(tables).await;
    }
}

async fn compare_with_the_store(tables: &TableCache) -> Result<(), StoreError> {
    let (ids, revs) = tables
        .all()
        .iter()
        .map(|table| (table.id.clone(), table.revisions()))
        .unzip();
    for (id, rev) in tables.services.store.stored_elsewhere(ids, revs).await? {
        wake(tables, &id, rev);
    }
    Ok(())
}
