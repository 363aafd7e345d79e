//! All that a room is told of the world outside.

use std::ops::Range;

use cardfray_engine::{Message, msg};
use cardfray_table::record::tidy_name;

use crate::error::{Error, Result};
use crate::presence::Presence;
use crate::secret::Entropy;
use crate::time::Millis;

pub struct Context<'a> {
    pub now: Millis,
    /// What the system's clock says. It is behind `now` if it has been set back.
    pub calendar: Millis,
    pub presence: &'a mut Presence,
    /// Since when `presence` has been whole, if it is. Nobody is taken to be gone while it is not.
    pub presence_known_since: Option<Millis>,
    /// The times at which no server was serving, in order. They are charged to nobody.
    pub outages: &'a [Range<Millis>],
    pub limits: Limits,
    pub entropy: Entropy<'a>,
}

impl<'a> Context<'a> {
    /// For a driver that has always been there, and knows who else is.
    pub fn new(
        now: Millis,
        presence: &'a mut Presence,
        limits: Limits,
        entropy: Entropy<'a>,
    ) -> Context<'a> {
        Context {
            now,
            calendar: now,
            presence_known_since: Some(presence.since),
            presence,
            outages: &[],
            limits,
            entropy,
        }
    }

    /// How much of the time from `start` until now was an outage.
    pub(crate) fn outage_since(&self, start: Millis) -> Millis {
        let later = self
            .outages
            .iter()
            .rev()
            .take_while(|outage| outage.end > start);
        later
            .map(|outage| (outage.end.min(self.now) - outage.start.max(start)).max(0))
            .sum()
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// Characters in a name.
    pub max_name: usize,
    /// Characters in a line of chat.
    pub max_chat: usize,
    /// Whether `hard`'s budget is capped, as it must be where others share the processor.
    pub caps_bots: bool,
}

impl Default for Limits {
    fn default() -> Limits {
        Limits {
            max_name: 30,
            max_chat: 280,
            caps_bots: true,
        }
    }
}

impl Limits {
    /// A name as it is kept.
    pub fn name(&self, text: &str) -> Result<String> {
        let too_long = msg!("room-name-long", most = self.max_name);
        tidy(text, self.max_name, msg!("room-name-control"), too_long)
    }

    pub(crate) fn chat_line(&self, text: &str) -> Result<String> {
        let too_long = msg!("room-chat-long", most = self.max_chat);
        tidy(text, self.max_chat, msg!("room-chat-control"), too_long)
    }
}

/// Users' text as it is kept: one line, within its limit.
fn tidy(text: &str, most: usize, has_controls: Message, too_long: Message) -> Result<String> {
    let text = tidy_name(text).map_err(|_| Error::illegal(has_controls))?;
    if text.chars().count() > most {
        return Err(Error::illegal(too_long));
    }
    Ok(text)
}
