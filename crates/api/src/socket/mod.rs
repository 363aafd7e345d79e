//! A socket's side of the API. A host only carries its messages.

mod lean;
mod messages;
mod patches;
mod session;
mod side_topics;
mod table_topic;

pub use messages::{Follow, Hello, Push, Update};
pub use session::Session;
