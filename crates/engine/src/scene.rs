//! What is on the table and what it means. The terminal, the browser and the screen reader all read this.
//!
//! A [`Message`] is only for people: whatever a front end acts on has a typed field beside it. In words, a card is
//! named in record notation, which front ends show as a card.

use std::borrow::Cow;

use serde::Serialize;

use crate::{AsText, Card, Message, Seat, Spot};

/// The id by which a scene follows a piece, a zone or a seat.
pub type Handle = Cow<'static, str>;

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
pub struct Scene {
    /// The part of the round or turn, in a word or two.
    pub phase: Message,
    /// The phase as a fixed word for code, such as `blocks`. Empty if the game's table has no use for one.
    #[serde(skip_serializing_if = "str::is_empty")]
    #[cfg_attr(feature = "schema", ts(as = "Option<String>", optional))]
    pub stage: &'static str,
    /// The seat whose turn it is, which need not be the one to move.
    pub turn: Option<u8>,
    /// Facts about the whole table.
    pub badges: Vec<Badge>,
    /// One for each seat, in order.
    pub players: Vec<Player>,
    pub zones: Vec<Zone>,
    pub links: Vec<Link>,
}

impl Scene {
    /// Takes out the zones that a reader already has, and returns their places.
    pub fn leave_out(&mut self, is_known: impl Fn(usize, &Zone) -> bool) -> Vec<usize> {
        let (mut known, mut place) = (Vec::with_capacity(self.zones.len()), 0);
        self.zones.retain(|zone| {
            let goes = is_known(place, zone);
            known.extend(goes.then_some(place));
            place += 1;
            !goes
        });
        known
    }
}

/// A seat's own panel. Offers and links point at it by [`seat_id`].
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
pub struct Player {
    pub standing: i32,
    pub out: bool,
    pub badges: Vec<Badge>,
}

pub fn seat_id(seat: Seat) -> Handle {
    ["seat-1", "seat-2", "seat-3", "seat-4"][seat].into()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
#[serde(rename_all = "lowercase")]
pub enum Layout {
    Hand,
    Row,
    /// Each card's `at` gives its row in `y`, from the front, and its column in `x`, in half cards.
    Pyramid,
    /// Top card first.
    Pile,
    /// Each card's `at` is its place in millimetres.
    Floor,
}

#[derive(Clone, Debug, PartialEq, Hash, Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
pub struct Zone {
    /// The role, and for a seat's zone its number: `hand-2`.
    #[cfg_attr(feature = "schema", schema(value_type = String))]
    pub id: Handle,
    pub role: &'static str,
    pub label: Message,
    pub seat: Option<u8>,
    pub layout: Layout,
    /// How many more cards lie here, face down and without handles.
    pub hidden: usize,
    pub cards: Vec<Piece>,
}

impl Zone {
    pub fn new(role: &'static str, seat: Option<Seat>, layout: Layout, label: Message) -> Zone {
        let id = seat.map_or(role.into(), |seat| {
            [role, ["-1", "-2", "-3", "-4"][seat]].concat().into()
        });
        Zone {
            id,
            role,
            label,
            seat: seat.map(Seat::number),
            layout,
            hidden: 0,
            cards: Vec::new(),
        }
    }

    pub fn hiding(self, hidden: usize) -> Zone {
        Zone { hidden, ..self }
    }

    pub fn holding(self, cards: impl IntoIterator<Item = Piece>) -> Zone {
        Zone {
            cards: cards.into_iter().collect(),
            ..self
        }
    }
}

/// A card on the table.
#[derive(Clone, Debug, Default, PartialEq, Hash, Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
pub struct Piece {
    /// Its handle: unique in the scene, the same while it stays in sight, and made only of what the viewer can see.
    #[cfg_attr(feature = "schema", schema(value_type = String))]
    pub id: Handle,
    /// Null when it lies face down.
    #[cfg_attr(feature = "schema", ts(type = "string | null"), schema(value_type = Option<String>))]
    pub face: Option<Card>,
    /// What a face-down card, or one whose face does not name it, is called: "slot 4".
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", ts(optional))]
    pub name: Option<Message>,
    /// What it is and does, in a sentence.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", ts(optional))]
    pub about: Option<Message>,
    /// States, each a fixed word that can be styled and has [words](crate::Info::mark): `tapped`, `covered`, `fallen`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "schema", ts(as = "Option<Vec<String>>", optional))]
    pub marks: Vec<&'static str>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "schema", ts(as = "Option<Vec<Badge>>", optional))]
    pub badges: Vec<Badge>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", ts(optional))]
    pub at: Option<Spot>,
    /// The handle of the piece that this one is stacked on or attached to.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", ts(optional), schema(value_type = Option<String>))]
    pub on: Option<Handle>,
}

impl Piece {
    #[inline]
    pub fn up(id: impl Into<Handle>, face: Card) -> Piece {
        Piece {
            id: id.into(),
            face: Some(face),
            ..Piece::default()
        }
    }

    pub fn down(id: impl Into<Handle>, name: Message) -> Piece {
        Piece {
            id: id.into(),
            name: Some(name),
            ..Piece::default()
        }
    }

    #[inline]
    pub fn about(self, about: Message) -> Piece {
        Piece {
            about: Some(about),
            ..self
        }
    }

    #[inline]
    pub fn marked(self, mark: &'static str, applies: bool) -> Piece {
        // Moved out first, or the whole piece would be put in memory for the push, and copied from there.
        let mut marks = self.marks;
        if applies {
            marks.push(mark);
        }
        Piece { marks, ..self }
    }

    pub fn badged(mut self, badge: Badge) -> Piece {
        self.badges.push(badge);
        self
    }

    pub fn at(self, spot: Spot) -> Piece {
        Piece {
            at: Some(spot),
            ..self
        }
    }
}

/// A small fact. Its `text` is shown alone, and [told](crate::Info::badge) with the words for its `kind`: cost 4.
#[derive(Clone, Debug, PartialEq, Hash, Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
pub struct Badge {
    pub kind: &'static str,
    pub text: Message,
    /// What the text says, for code.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", ts(optional))]
    pub value: Option<BadgeValue>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
#[serde(untagged)]
pub enum BadgeValue {
    Number(i32),
    /// A fixed word, which is never reworded.
    Key(&'static str),
    Spot(Spot),
}

impl Badge {
    pub fn new(kind: &'static str, text: Message) -> Badge {
        Badge {
            kind,
            text,
            value: None,
        }
    }

    /// A badge whose text is just its number.
    pub fn number(kind: &'static str, number: impl Into<i32>) -> Badge {
        let number = number.into();
        Badge::new(kind, Message::plain(number)).with(BadgeValue::Number(number))
    }

    pub fn with(self, value: BadgeValue) -> Badge {
        Badge {
            value: Some(value),
            ..self
        }
    }
}

/// An arrow between two pieces or seats. Its `kind` has [words](crate::Info::link): attacks, blocks, targets.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
pub struct Link {
    pub kind: &'static str,
    #[cfg_attr(feature = "schema", schema(value_type = String))]
    pub from: Handle,
    #[cfg_attr(feature = "schema", schema(value_type = String))]
    pub to: Handle,
}

/// One event, as it is told.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
pub struct Narration {
    /// A word that a table can hang a sound or an effect on: `draw`, `play`, `reveal`, `capture`, `fall`.
    pub kind: &'static str,
    /// The seat that it happened to, or that did it.
    pub seat: Option<u8>,
    #[serde(flatten)]
    pub text: AsText,
    /// What the log keeps once the event has been shown, if that is less than `text`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", ts(optional))]
    pub recalled: Option<Message>,
    /// The handles of the pieces and seats that it concerns.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "schema", ts(as = "Option<Vec<String>>", optional), schema(value_type = Vec<String>))]
    pub focus: Vec<Handle>,
    /// The figure in it that a table may show by itself, such as the damage dealt.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", ts(optional))]
    pub amount: Option<i32>,
    pub weight: Weight,
}

/// How much of the player's attention an event needs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
#[serde(rename_all = "lowercase")]
pub enum Weight {
    /// Routine, such as a pass or another player's draw: shown quickly and left out of the log.
    Minor,
    #[default]
    Normal,
    /// A turning point, given a moment longer.
    Major,
    /// Something to remember, which stays until the player has taken it in.
    Held,
}

impl Narration {
    pub fn new(kind: &'static str, seat: impl Into<Option<Seat>>, text: Message) -> Narration {
        Narration {
            kind,
            seat: seat.into().map(Seat::number),
            text: text.into(),
            ..Narration::default()
        }
    }

    pub fn weighing(self, weight: Weight) -> Narration {
        Narration { weight, ..self }
    }

    pub fn focusing<T: Into<Handle>>(self, focus: impl IntoIterator<Item = T>) -> Narration {
        Narration {
            focus: focus.into_iter().map(Into::into).collect(),
            ..self
        }
    }

    pub fn with_amount(self, amount: impl Into<i32>) -> Narration {
        Narration {
            amount: Some(amount.into()),
            ..self
        }
    }

    pub fn recalled_as(self, recalled: Message) -> Narration {
        Narration {
            recalled: Some(recalled),
            ..self
        }
    }
}

/// What a seat has seen that is no longer on the table.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
pub struct MemoryAid {
    /// Face-down pieces of the scene whose faces the seat knows, turned up.
    pub known: Vec<Piece>,
    pub notes: Vec<Message>,
}
