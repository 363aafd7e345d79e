//! The tables in memory. Memory is a cache of the store: a table comes in when it is asked for, and leaves when idle.

mod cluster;
mod live;
mod steward;

use std::{collections::HashMap, sync::Arc};

pub use live::Live;
use parking_lot::Mutex;
use tokio_util::{sync::CancellationToken, task::TaskTracker};

use crate::error::{Error, Result};
use crate::room::{Opening, Room};
use crate::store::{Store, Writer};
use crate::thinking::Thinking;

pub struct Hall {
    pub store: Store,
    pub thinking: Thinking,
    /// Cancelled when the server begins to stop.
    pub closing: CancellationToken,
    /// Commits and sockets, which a stopping server waits for.
    pub tasks: TaskTracker,
    turnstile: tokio::sync::Mutex<()>,
    writer: Writer,
    tables: Mutex<HashMap<String, Arc<Live>>>,
    cluster: Option<cluster::Cluster>,
}

impl Hall {
    pub fn new(store: Store) -> Result<Arc<Hall>> {
        let hall = Arc::new(Hall {
            writer: Writer::new(store.clone()),
            cluster: cluster::Cluster::of(&store)?,
            store,
            thinking: Thinking::new(),
            closing: CancellationToken::new(),
            tasks: TaskTracker::new(),
            turnstile: Default::default(),
            tables: Mutex::default(),
        });
        cluster::take_part(&hall);
        Ok(hall)
    }

    /// The table with this id, not yet read from the store. Whether there is one shows when it is used.
    pub fn table(self: &Arc<Hall>, id: &str) -> Result<Arc<Live>> {
        if id.len() > 32 || !id.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
            return Err(live::no_such_table());
        }
        Ok(self.in_memory(id).unwrap_or_else(|| self.admit(id, None)))
    }

    /// Stores a new table.
    pub async fn open(self: &Arc<Hall>, id: &str, opening: Opening) -> Result<()> {
        let at = crate::now();
        let mut room = Room::begin(opening, at)?;
        if !live::commit(&self.writer, id, &mut room, at).await? {
            return Err(Error::unavailable("that table's id is taken; try again"));
        }
        metrics::counter!("cardfray_tables_opened_total", "game" => room.game.setup().info().id)
            .increment(1);
        self.admit(id, Some(room));
        Ok(())
    }

    fn admit(self: &Arc<Hall>, id: &str, room: Option<Room>) -> Arc<Live> {
        let mut tables = self.tables.lock();
        let live = tables.entry(id.to_owned()).or_insert_with(|| {
            let live = Arc::new(Live::new(self.clone(), id, room));
            tokio::spawn(steward::attend(live.clone()));
            live
        });
        live.clone()
    }

    fn in_memory(&self, id: &str) -> Option<Arc<Live>> {
        self.tables.lock().get(id).cloned()
    }

    /// Lets sockets come and go one at a time, so that a crowd of them cannot hold up the moves of the others.
    pub async fn pass_turnstile(&self) {
        let _turn = self.turnstile.lock().await;
        tokio::task::yield_now().await;
    }

    pub fn tables_in_memory(&self) -> usize {
        self.tables.lock().len()
    }

    /// Drops a table that only the hall and its steward hold, and says whether it did.
    fn release(&self, live: &Arc<Live>) -> bool {
        let mut tables = self.tables.lock();
        Arc::strong_count(live) == 2 && tables.remove(&live.id).is_some()
    }

    /// Deletes abandoned tables.
    pub async fn expire(&self, days: u16) -> Result<()> {
        let expired = self
            .store
            .expire(crate::now() - i64::from(days) * crate::DAY)
            .await?;
        for live in expired.iter().filter_map(|id| self.in_memory(id)) {
            live.forget().await;
        }
        tracing::info!(tables = expired.len(), "expired abandoned tables");
        Ok(())
    }
}
