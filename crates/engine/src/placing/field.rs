//! What can be said about a position.

use serde::Serialize;

use crate::{Card, Message, Seat, Seats, msg, spaced};

/// One `place KEY: VALUE` line of a record, and one part of the editor.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
pub struct Field {
    pub key: String,
    pub label: Message,
    /// How to fill it in, where the label does not say.
    pub note: Option<Message>,
    pub seat: Option<u8>,
    /// Whether few positions need it.
    pub rare: bool,
    /// Its value if it is left out.
    pub default: String,
    pub input: FieldInput,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum FieldInput {
    /// Cards in order, each followed by its marks. The fields of one `deck` share its cards: together they hold each
    /// only as often as `pool` lists it.
    Cards {
        deck: u8,
        pool: Vec<String>,
        most: usize,
        marks: Vec<FieldWord>,
    },
    /// The same with a word for each spot, which may also be `-` for no card or, if `unknown`, `?` for a face-down one.
    Slots {
        deck: u8,
        pool: Vec<String>,
        /// Each one's column, in half cards, and its row.
        spots: Vec<Vec<i16>>,
        unknown: bool,
        marks: Vec<FieldWord>,
    },
    Number {
        min: u16,
        max: u16,
    },
    Choice {
        options: Vec<FieldWord>,
    },
}

/// An option of a choice, or a mark on a card.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
pub struct FieldWord {
    pub word: String,
    pub label: Message,
    /// The cards that can have this mark.
    pub on: Vec<String>,
}

impl FieldWord {
    pub fn new(word: &str, label: Message) -> FieldWord {
        FieldWord::mark(word, label, [])
    }

    pub fn mark(word: &str, label: Message, on: impl IntoIterator<Item = Card>) -> FieldWord {
        FieldWord {
            word: word.to_owned(),
            label,
            on: names(on),
        }
    }
}

fn names(cards: impl IntoIterator<Item = Card>) -> Vec<String> {
    cards.into_iter().map(|card| card.to_string()).collect()
}

/// The key of a seat's field: `hand 2`.
pub fn of_seat(name: &str, seat: Seat) -> String {
    format!("{name} {seat}")
}

impl Field {
    fn new(key: &str, label: Message, default: String, input: FieldInput) -> Field {
        Field {
            key: key.to_owned(),
            label,
            note: None,
            seat: None,
            rare: false,
            default,
            input,
        }
    }

    pub fn cards(
        key: &str,
        label: Message,
        pool: impl IntoIterator<Item = Card>,
        most: usize,
    ) -> Field {
        let input = FieldInput::Cards {
            deck: 1,
            pool: names(pool),
            most,
            marks: Vec::new(),
        };
        Field::new(key, label, String::new(), input)
    }

    /// If its cards may be `unknown`, every slot starts with one. Otherwise they start empty.
    pub fn slots(
        key: &str,
        label: Message,
        pool: impl IntoIterator<Item = Card>,
        spots: impl IntoIterator<Item = (i16, i16)>,
        unknown: bool,
    ) -> Field {
        let spots: Vec<_> = spots.into_iter().map(|(x, y)| vec![x, y]).collect();
        let default = spaced(spots.iter().map(|_| if unknown { "?" } else { "-" }));
        let input = FieldInput::Slots {
            deck: 1,
            pool: names(pool),
            spots,
            unknown,
            marks: Vec::new(),
        };
        Field::new(key, label, default, input)
    }

    pub fn number(key: &str, label: Message, min: u16, max: u16, default: u16) -> Field {
        let input = FieldInput::Number { min, max };
        Field::new(key, label, default.to_string(), input)
    }

    /// The first option is the default.
    pub fn choice(key: &str, label: Message, options: Vec<FieldWord>) -> Field {
        let default = options.first().map(|first| first.word.clone());
        let input = FieldInput::Choice { options };
        Field::new(key, label, default.unwrap_or_default(), input)
    }

    /// A choice of one of the seats, which [`Sheet::seat`](super::Sheet::seat) reads.
    pub fn any_seat(key: &str, label: Message, players: usize) -> Field {
        let option = |seat: Seat| {
            let label = msg!("name-missing", number = seat.number());
            FieldWord::new(&seat.to_string(), label)
        };
        Field::choice(key, label, Seats::all(players).iter().map(option).collect())
    }

    /// The field `turn`.
    pub fn turn(players: usize) -> Field {
        Field::any_seat("turn", msg!("arrange-turn"), players)
    }

    /// Gives it to a seat, and so the key that [`of_seat`] makes.
    pub fn owned_by(self, seat: Seat) -> Field {
        Field {
            key: of_seat(&self.key, seat),
            seat: Some(seat.number()),
            ..self
        }
    }

    /// In a game with a deck for each seat.
    pub fn drawn_from(mut self, owner: Seat) -> Field {
        if let FieldInput::Cards { deck, .. } | FieldInput::Slots { deck, .. } = &mut self.input {
            *deck = owner.number();
        }
        self
    }

    pub fn marked(mut self, allowed: Vec<FieldWord>) -> Field {
        if let FieldInput::Cards { marks, .. } | FieldInput::Slots { marks, .. } = &mut self.input {
            *marks = allowed;
        }
        self
    }

    pub fn noted(self, note: Message) -> Field {
        Field {
            note: Some(note),
            ..self
        }
    }

    pub fn rare(self) -> Field {
        Field { rare: true, ..self }
    }

    /// What a refusal calls it.
    pub(super) fn name(&self) -> Message {
        msg!("arrange-field", label = &self.label, seat = self.seat)
    }
}
