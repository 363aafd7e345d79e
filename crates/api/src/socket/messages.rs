//! The messages of a socket. A server's club adds its own.

use cardfray_room::{Summary, TableView};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::patches::Patches;
use crate::error::ErrorBody;

/// A socket's first message. The token comes here, and not in the address, so that no proxy logs it.
#[derive(Deserialize)]
#[cfg_attr(
    feature = "schema",
    derive(ts_rs::TS, utoipa::ToSchema),
    ts(optional_fields)
)]
pub struct Hello {
    /// A seat's token or a player's key. None for a spectator.
    pub token: Option<String>,
    /// Events up to this `seq` come without their scenes.
    #[cfg_attr(feature = "schema", ts(type = "number", optional))]
    pub shown: Option<u64>,
    /// Whether a view may leave out the zones that are as in the one before it.
    pub lean: Option<bool>,
    /// Like `lean`, and the other zones come as `patches`.
    pub patches: Option<bool>,
    /// Whether a view's events and prompt come without their `message`.
    pub words_only: Option<bool>,
    /// Whether a view may leave out the events that have been sent.
    pub only_new: Option<bool>,
    /// A language's tag, in place of the request's `Accept-Language`. It counts only in a socket's first message.
    pub language: Option<String>,
}

/// What a `follow` message asks for, besides its `id`.
#[derive(Deserialize)]
#[cfg_attr(
    feature = "schema",
    derive(ts_rs::TS, utoipa::ToSchema),
    ts(optional_fields)
)]
pub struct Follow {
    /// `table` for its views, `summary` to list it, or `review` for the review of the token's seat.
    pub topic: String,
    pub table: String,
    /// Whether a review that this starts is given up if it is left before it is ready.
    pub while_followed: Option<bool>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
pub struct Update {
    pub view: Box<TableView>,
    /// On a lean socket, the places of the zones that are left out of the view's scene.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "schema", ts(as = "Option<Vec<usize>>", optional))]
    pub unchanged: Vec<usize>,
    /// If they were asked for. The `zones` of every scene in the view are then empty.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", ts(optional))]
    pub patches: Option<Patches>,
    /// If so, the view's events go on from those of the one before it, as far back as its own
    /// `events_from`.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[cfg_attr(feature = "schema", ts(as = "Option<bool>", optional))]
    pub only_new: bool,
}

/// One that is about a followed topic has its `id` too.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
#[serde(rename_all = "snake_case", tag = "type")]
pub enum Push {
    /// The table has changed.
    View(Update),
    /// The answer to this socket's move.
    Answer(Update),
    Summary {
        summary: Box<Summary>,
    },
    Review {
        #[cfg_attr(feature = "schema", ts(as = "cardfray_room::ReviewProgress"))]
        #[cfg_attr(feature = "schema", schema(value_type = cardfray_room::ReviewProgress))]
        progress: Box<RawValue>,
    },
    /// With the status that HTTP would give. A topic that is refused is followed no longer.
    Refusal {
        status: u16,
        #[serde(flatten)]
        refusal: ErrorBody,
    },
    /// It lets a client tell a quiet socket from a dead one.
    Alive,
}
