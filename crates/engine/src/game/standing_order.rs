use serde::Serialize;

use crate::Message;

/// Something that a person who plays by the day can leave to be done in their absence.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
pub struct StandingOrder {
    pub key: String,
    pub label: Message,
    /// Whether it asks that the player be called, and not that a move be made for them.
    pub calls: bool,
    /// Whether it is in force. A game lists its orders as they stand for someone who has left none.
    pub given: bool,
}
