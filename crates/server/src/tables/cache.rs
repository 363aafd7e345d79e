//! Which tables are in memory.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::Arc;

use cardfray_room::{DAY, Opening, Room};
use parking_lot::Mutex;

use super::background;
use super::services::Services;
use super::table::{CachedTable, no_such_table};
use crate::error::Result;
use crate::system::now;

pub struct TableCache {
    pub(super) services: Arc<Services>,
    tables: Mutex<HashMap<String, Arc<CachedTable>>>,
}

impl TableCache {
    pub fn new(services: Arc<Services>) -> Arc<TableCache> {
        Arc::new(TableCache {
            services,
            tables: Mutex::default(),
        })
    }

    /// The table with this id, perhaps not yet read from the store. Whether there is one shows when
    /// it is used. If `client` brings it into memory, its bots' work is charged to them.
    pub fn get(self: &Arc<Self>, id: &str, client: IpAddr) -> Result<Arc<CachedTable>> {
        if id.len() > 32 || !id.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
            return Err(no_such_table());
        }
        Ok(self
            .in_memory(id)
            .unwrap_or_else(|| self.insert(id, None, client)))
    }

    /// Stores a new table.
    pub async fn open(self: &Arc<Self>, id: &str, opening: Opening, client: IpAddr) -> Result<()> {
        let room = self.services.store_new_table(id, opening).await?;
        self.insert(id, Some(room), client);
        Ok(())
    }

    fn insert(self: &Arc<Self>, id: &str, room: Option<Room>, client: IpAddr) -> Arc<CachedTable> {
        let mut tables = self.tables.lock();
        let table = tables.entry(id.to_owned()).or_insert_with(|| {
            let table = Arc::new(CachedTable::new(self.services.clone(), id, room, client));
            let cache = self.clone();
            tokio::spawn(background::run(table.clone(), move |table| {
                cache.evict(table)
            }));
            table
        });
        table.clone()
    }

    /// Drops a table that only the cache and its own task hold, and says whether it did.
    fn evict(&self, table: &Arc<CachedTable>) -> bool {
        let mut tables = self.tables.lock();
        Arc::strong_count(table) == 2 && tables.remove(&table.id).is_some()
    }

    pub(super) fn in_memory(&self, id: &str) -> Option<Arc<CachedTable>> {
        self.tables.lock().get(id).cloned()
    }

    pub(super) fn all(&self) -> Vec<Arc<CachedTable>> {
        self.tables.lock().values().cloned().collect()
    }

    pub fn count(&self) -> usize {
        self.tables.lock().len()
    }

    /// Deletes abandoned tables.
    pub async fn expire(&self, days: u16) -> Result<()> {
        let expired = self
            .services
            .store
            .expire(now() - i64::from(days) * DAY)
            .await?;
        for table in expired.iter().filter_map(|id| self.in_memory(id)) {
            table.forget().await;
        }
        tracing::info!(tables = expired.len(), "expired abandoned tables");
        Ok(())
    }
}
