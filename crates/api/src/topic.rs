//! Something that a socket follows.
//!
//! Nothing is queued for a socket. When it can take a message it asks its topics for their news, so a slow one skips
//! what it has missed.

use async_trait::async_trait;
use cardfray_engine::{in_language, msg};
use cardfray_room::Millis;
use serde::Serialize;

use crate::error::{Error, Result};
use crate::json::ReadersLanguage;

/// Room for most views, so that the buffer need not grow.
const USUAL_BYTES: usize = 4 << 10;

#[async_trait]
pub trait Topic: Send + Sync {
    /// Waits until there may be news. The wait can be dropped at any moment, so it must take no lock.
    async fn changed(&mut self);

    /// The messages that bring the follower up to date. After an error the topic is dropped.
    async fn news(&mut self, address: Address) -> Result<Vec<String>>;

    /// The answer to a message from the follower.
    async fn answer(&mut self, _message: &str, _: Address) -> Result<String> {
        Err(Error::malformed(msg!("api-topic-takes-none")))
    }

    /// How often the follower must be pinged, if the topic needs to know that they are there.
    fn ping_every(&self) -> Option<Millis> {
        None
    }

    /// Is told for how long nothing has come from a follower who usually answers.
    fn note_silence(&mut self, _silence: Millis) {}
}

/// Whom a topic's news is for.
#[derive(Clone, Copy)]
pub struct Address {
    /// The `id` under which the topic is followed. A table's own socket and a player's calls have none.
    pub id: Option<u32>,
    pub language: ReadersLanguage,
}

impl Address {
    pub fn write(self, push: &impl Serialize) -> Result<String> {
        #[derive(Serialize)]
        struct Addressed<'a, T> {
            #[serde(skip_serializing_if = "Option::is_none")]
            id: Option<u32>,
            #[serde(flatten)]
            push: &'a T,
        }
        let mut json = Vec::with_capacity(USUAL_BYTES);
        let write = || serde_json::to_writer(&mut json, &Addressed { id: self.id, push });
        in_language(self.language, write).map_err(Error::internal)?;
        String::from_utf8(json).map_err(Error::internal)
    }
}
