//! Something that a socket follows.
//!
//! Nothing is queued for a socket. When it can take a message it asks its topics for their news, so a slow one skips
//! what it has missed.

use async_trait::async_trait;
use cardfray_engine::{in_language, msg};
use cardfray_room::Millis;
use serde::Serialize;

use crate::error::{Error, Result};
use crate::json::{ReadersLanguage, to_json};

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
        in_language(self.language, || to_json(&Addressed { id: self.id, push }))
    }
}
