//! The messages of a socket.

use axum::extract::ws::Message;
use cardfray_room::TableView;
use serde::{Deserialize, Serialize};

const USUAL_PUSH_BYTES: usize = 8_000;

/// A socket's first message. The token comes here, and not in the address, so that no proxy logs it.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS, utoipa::ToSchema), ts(optional_fields))]
pub struct Hello {
    /// None for a spectator.
    pub token: Option<String>,
    /// Events up to this `seq` come without their scenes.
    #[cfg_attr(test, ts(type = "number", optional))]
    pub shown: Option<u64>,
    /// Whether a view may leave out the zones that are as in the one before it on this socket.
    pub lean: Option<bool>,
    /// Whether a view may leave out the events that this socket has been sent.
    pub only_new: Option<bool>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS, utoipa::ToSchema))]
pub struct Update {
    pub view: Box<TableView>,
    /// On a lean socket, the places of the zones that are left out of the view's scene.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(test, ts(as = "Option<Vec<usize>>", optional))]
    pub unchanged: Vec<usize>,
    /// If so, the view's events go on from those of the one before it, as far back as its own
    /// `events_from`.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[cfg_attr(test, ts(as = "Option<bool>", optional))]
    pub only_new: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS, utoipa::ToSchema))]
#[serde(rename_all = "snake_case", tag = "type")]
pub enum Push {
    /// The table has changed.
    View(Update),
    /// The answer to this socket's move.
    Answer(Update),
    /// The refusal of this socket's message, with the status that HTTP would give.
    Refusal { status: u16, error: String },
    /// Sent every 15 seconds, so that a client can tell a quiet table from a dead connection.
    Alive,
}

impl Push {
    pub fn to_message(&self) -> Message {
        let mut json = Vec::with_capacity(USUAL_PUSH_BYTES);
        let written = serde_json::to_writer(&mut json, self).ok();
        written
            .and_then(|()| json.try_into().ok())
            .map_or(Message::Close(None), Message::Text)
    }
}
