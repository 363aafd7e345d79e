//! Following a table from a distance: its summary, or a review of it. Neither counts as coming to the table.

use std::sync::Arc;

use async_trait::async_trait;
use cardfray_room::TokenHash;
use serde_json::value::RawValue;
use tokio::sync::watch;

use super::messages::Push;
use crate::credentials::{Bearer, KeyCheck};
use crate::error::{Error, Result};
use crate::http::Caller;
use crate::tables::{LiveTable, ReviewWatch};
use crate::topic::{Address, Topic};

pub struct SummaryTopic {
    table: Arc<LiveTable>,
    changes: watch::Receiver<()>,
    token: Option<TokenHash>,
    key: Option<KeyCheck>,
    last_sent: String,
}

impl SummaryTopic {
    pub async fn follow(caller: &Caller, id: &str, bearer: Option<Bearer>) -> Result<SummaryTopic> {
        let table = caller.api.tables.get_for(id, caller.client)?;
        let changes = table.watch();
        table.read(|_| Ok(())).await?;
        Ok(SummaryTopic {
            table,
            changes,
            token: bearer.as_ref().map(Bearer::token),
            key: bearer.and_then(|bearer| bearer.key),
            last_sent: String::new(),
        })
    }
}

#[async_trait]
impl Topic for SummaryTopic {
    async fn changed(&mut self) {
        KeyCheck::unless_doubted(&mut self.key, self.changes.changed()).await;
    }

    async fn news(&mut self, address: Address) -> Result<Vec<String>> {
        KeyCheck::confirm(&mut self.key).await?;
        let summary = self.table.read_cached(|room| Ok(room.summary(self.token)?));
        let summary = Box::new(summary.await?);
        let message = address.write(&Push::Summary { summary })?;
        // Even the moment of a message could tell of a move at a sealed table.
        if message == self.last_sent {
            return Ok(Vec::new());
        }
        self.last_sent.clone_from(&message);
        Ok(vec![message])
    }
}

pub struct ReviewTopic {
    progress: ReviewWatch,
    /// It is held so that it stays in memory, and its review goes on.
    _table: Arc<LiveTable>,
}

impl ReviewTopic {
    pub async fn follow(
        caller: &Caller,
        id: &str,
        bearer: Option<Bearer>,
        goes_on: bool,
    ) -> Result<ReviewTopic> {
        let table = caller.api.tables.get_for(id, caller.client)?;
        let token = bearer.as_ref().map(Bearer::token);
        let progress = table
            .review(token, caller.client, caller.language, goes_on)
            .await?;
        Ok(ReviewTopic {
            progress,
            _table: table,
        })
    }
}

#[async_trait]
impl Topic for ReviewTopic {
    async fn changed(&mut self) {
        if self.progress.changed().await.is_err() {
            // The review is done, and has been sent.
            std::future::pending().await
        }
    }

    async fn news(&mut self, address: Address) -> Result<Vec<String>> {
        let json = self.progress.borrow_and_update().clone()?;
        let progress = RawValue::from_string(json).map_err(Error::internal)?;
        Ok(vec![address.write(&Push::Review { progress })?])
    }
}
