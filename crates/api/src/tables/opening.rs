//! The cache of tables, and new tables.

use std::sync::Arc;

use cardfray_engine::msg;
use cardfray_room::{Created, Opening, TablePlan};

use super::table::{LiveTable, TableDesk};
use crate::error::{Error, Result};
use crate::host::{Client, Host, NewRoom, TableCommit};
use crate::journal::Cache;

pub type Tables = Cache<TableDesk>;

impl Tables {
    pub fn of(host: Arc<Host>) -> Arc<Tables> {
        let clock = host.clock.clone();
        Cache::new(host, move || TableDesk::new(clock.now()))
    }

    /// If `client` is the first to ask for the table, its bots' work is charged to them.
    pub fn get_for(self: &Arc<Self>, id: &str, client: Client) -> Result<Arc<LiveTable>> {
        let table = self.get(id)?;
        table.client.get_or_init(|| client);
        table.touch();
        Ok(table)
    }

    pub(crate) async fn open(self: &Arc<Self>, plan: TablePlan, client: Client) -> Result<Created> {
        let (opening, created) = self.host.with_new_context(|context| plan.open(context))?;
        self.store(&created.table, opening, client).await?;
        Ok(created)
    }

    pub(crate) async fn store(
        self: &Arc<Self>,
        id: &str,
        opening: Opening,
        client: Client,
    ) -> Result<()> {
        let (table, host) = (id.to_owned(), self.host.clone());
        // An opening can hold a long record.
        let begin = move || NewRoom::begin(table, opening, &host);
        let NewRoom { room, first, .. } = self.host.run_aside(None, begin).await??;
        let commit = TableCommit {
            table: id,
            revision: first,
            room: &room,
            gone_out: Vec::new(),
            rematch: None,
        };
        if !self.host.storage.append(commit).await? {
            return Err(Error::conflict(msg!("api-table-replaced")));
        }
        if self.host.keeps(id) {
            self.insert(id, Some(room)).client.get_or_init(|| client);
        }
        Ok(())
    }
}
