//! The parts of a menu.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::scene::{Handle, Link};
use crate::{AsText, Card, Message, Spot};

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
pub struct Offer {
    /// What to send. The engine fills it in.
    #[serde(rename = "move")]
    pub text: String,
    /// A button's words: "Summon QH".
    pub label: Message,
    /// The kind of move that it makes or leads to, as a fixed word for code: `summon`. It may be empty.
    #[serde(skip_serializing_if = "str::is_empty")]
    #[cfg_attr(feature = "schema", ts(as = "Option<String>", optional))]
    pub kind: &'static str,
    /// Where it throws a card.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", ts(optional))]
    pub aim: Option<Spot>,
    /// The piece or seat whose tap takes this offer. With none, it is a button.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", ts(optional), schema(value_type = Option<String>))]
    pub tap: Option<Handle>,
    /// A piece just like `tap`, whose tap takes it too. The later menus of the move then have the two the other way round.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", ts(optional), schema(value_type = Option<String>))]
    pub twin: Option<Handle>,
    /// What will come of it, with the arithmetic done.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", ts(optional))]
    pub preview: Option<Message>,
    /// Why a player should think twice. A front end asks before it goes on.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", ts(optional))]
    pub warning: Option<Message>,
    /// Whether it is the natural way on, to be shown most boldly.
    pub primary: bool,
}

impl Offer {
    pub fn button(label: Message) -> Offer {
        Offer {
            label,
            ..Offer::default()
        }
    }

    pub fn tap(id: impl Into<Handle>, label: Message) -> Offer {
        Offer {
            tap: Some(id.into()),
            ..Offer::button(label)
        }
    }

    pub fn of_kind(self, kind: &'static str) -> Offer {
        Offer { kind, ..self }
    }

    pub fn preview(self, preview: Message) -> Offer {
        Offer {
            preview: Some(preview),
            ..self
        }
    }

    pub fn warning(self, warning: Message) -> Offer {
        Offer {
            warning: Some(warning),
            ..self
        }
    }

    pub fn primary(self) -> Offer {
        Offer {
            primary: true,
            ..self
        }
    }
}

/// The question put to a seat, given its half-built move.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
pub struct Prompt {
    /// The next step, in a short sentence.
    #[serde(flatten)]
    pub text: AsText,
    /// The running arithmetic of the half-built move: "8 of 10".
    pub total: Option<Message>,
    /// The figures in `total`, if it adds cards up.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", ts(optional))]
    pub progress: Option<Progress>,
    /// The handles that the half-built move has picked so far.
    #[cfg_attr(feature = "schema", schema(value_type = Vec<String>))]
    pub picked: Vec<Handle>,
    /// The arrows that it would draw.
    pub links: Vec<Link>,
}

/// How far the picked cards go toward what a move takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
pub struct Progress {
    pub have: u8,
    /// Null until the move has a target.
    pub need: Option<u8>,
    /// The card that the picked wild cards stand for.
    #[cfg_attr(feature = "schema", ts(type = "string | null"), schema(value_type = Option<String>))]
    pub copied: Option<Card>,
}

impl Prompt {
    pub fn new(text: Message) -> Prompt {
        Prompt {
            text: text.into(),
            ..Prompt::default()
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
pub struct Menu {
    pub prompt: Prompt,
    pub offers: Vec<Offer>,
    /// Why a tap does nothing, by handle, for the pieces that have a reason of their own.
    pub why_not: BTreeMap<String, Message>,
}

/// What a person would tap and aim at to make a move, so that a table can point it out.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
pub struct Inputs {
    /// The handles of pieces and seats, in order.
    #[cfg_attr(feature = "schema", schema(value_type = Vec<String>))]
    pub taps: Vec<Handle>,
    pub aim: Option<Spot>,
}
