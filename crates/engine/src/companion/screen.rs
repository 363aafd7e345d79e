//! What a companion shows. As with a scene, it says what things mean and not where they are drawn.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::{Message, Refusal, Seat, Words};

#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
pub struct Screen {
    /// A fixed word for what the game is waiting for.
    pub stage: &'static str,
    /// By seat. Each faces its player.
    pub panels: Vec<Panel>,
    /// It is shown in place of the panels.
    pub sheet: Option<Sheet>,
    pub ending: Option<Ending>,
    /// What is known of the position, as the editor's values. Null if none can be set up.
    pub position: Option<BTreeMap<String, String>>,
    /// House rules that would make these players' next game fairer.
    pub suggestion: Option<Suggestion>,
    /// Whether the winner scores their standing, in points.
    pub scores_standing: bool,
}

#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
pub struct Panel {
    pub name: Message,
    pub standing: i32,
    pub unit: Message,
    /// Whether the game waits for this seat.
    pub active: bool,
    pub out: bool,
    pub phase: Message,
    /// What has just happened, and what to do now.
    pub say: Message,
    pub dial: Option<Dial>,
    /// The seat's cards, each at its `spot`.
    pub layout: Vec<Key>,
    pub keys: Vec<Key>,
}

/// The entries that lower and raise a standing.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
pub struct Dial {
    pub less: String,
    pub more: String,
    /// What the latest entries have done to it.
    pub change: i32,
}

impl Dial {
    pub fn of(seat: Seat, change: i32) -> Dial {
        Dial {
            less: format!("dial {seat} down"),
            more: format!("dial {seat} up"),
            change,
        }
    }

    /// Reads the last word of a dial's entry.
    pub fn step(entry: &mut Words) -> Result<i32, Refusal> {
        if entry.take("up") {
            return Ok(1);
        }
        entry.keyword("down").map(|()| -1)
    }
}

/// The whole screen, for one player.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
#[cfg_attr(feature = "schema", ts(rename = "CompanionSheet"), schema(as = CompanionSheet))]
pub struct Sheet {
    /// The seat that it faces.
    pub seat: u8,
    pub title: Message,
    /// They scroll if there are many.
    pub rows: Vec<KeyRow>,
    /// Always in sight.
    pub controls: Vec<KeyRow>,
    pub say: Message,
    /// Unlike any other text here it may name cards, and so never names a player.
    pub about_cards: Message,
    pub keys: Vec<Key>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
pub struct KeyRow {
    /// `cards`, `choices` for many small ones, `palette` for a few beside their label, `buttons`, `steps`, `note` for its label alone, or `fight` for a first card that is set against the rest.
    pub role: &'static str,
    pub label: Message,
    pub keys: Vec<Key>,
}

impl KeyRow {
    pub fn new(role: &'static str, label: Message, keys: impl IntoIterator<Item = Key>) -> KeyRow {
        let keys = keys.into_iter().collect();
        KeyRow { role, label, keys }
    }
}

/// A button or a card.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
pub struct Key {
    /// A card that has none goes by its face.
    pub label: Message,
    /// What a tap enters. Null if it is only shown.
    pub entry: Option<String>,
    /// A card's name, or `?` for its back. Null for a button.
    pub face: Option<String>,
    /// A few letters on a card.
    pub badge: Message,
    /// Its column, in half cards, and its row.
    pub spot: Vec<i16>,
    /// Any of `main`, `lit`, `target`, `picked`, `dim`, `doomed` and `gone`.
    pub marks: Vec<&'static str>,
}

impl Key {
    pub fn button(label: Message, entry: impl Into<String>) -> Key {
        Key {
            label,
            ..Key::default()
        }
        .entering(entry)
    }

    pub fn card(face: impl ToString) -> Key {
        Key {
            face: Some(face.to_string()),
            ..Key::default()
        }
    }

    pub fn entering(self, entry: impl Into<String>) -> Key {
        let entry = Some(entry.into());
        Key { entry, ..self }
    }

    /// It can be tapped only if this holds.
    pub fn only_if(self, holds: bool) -> Key {
        let entry = self.entry.filter(|_| holds);
        Key { entry, ..self }
    }

    pub fn called(self, label: Message) -> Key {
        Key { label, ..self }
    }

    pub fn badged(self, badge: Message) -> Key {
        Key { badge, ..self }
    }

    pub fn at(self, (column, row): (i16, i16)) -> Key {
        let spot = vec![column, row];
        Key { spot, ..self }
    }

    pub fn marked(mut self, mark: &'static str, applies: bool) -> Key {
        self.marks.extend(applies.then_some(mark));
        self
    }

    pub fn main(self) -> Key {
        self.marked("main", true)
    }
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
pub struct Ending {
    /// Null for a draw or a lost solitaire.
    pub winner: Option<u8>,
    pub text: Message,
    /// The winner's, in a game that scores them.
    pub points: Option<i32>,
    /// Each seat's standing at the start, and at the end.
    pub start: Vec<i32>,
    pub end: Vec<i32>,
    /// The seat that starts the next game.
    pub next_first: u8,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
pub struct Suggestion {
    pub text: Message,
    /// All the house rules to play by.
    pub rules: BTreeMap<String, String>,
}
