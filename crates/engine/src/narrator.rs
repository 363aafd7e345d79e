//! Seats as one reader should hear of them.

use std::sync::Arc;

use crate::{Bot, Card, Message, Seat, msg};

/// What a seat is called. Only a name that somebody gave is the same in every language.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub enum Name {
    /// It goes by its seat's number.
    #[default]
    Missing,
    Given(Arc<GivenName>),
    /// `number` tells bots of one level apart, from 2.
    Bot {
        bot: Bot,
        /// The court card that a level appears as in this game.
        figure: Option<Card>,
        number: Option<u8>,
    },
    /// A player whose name the host has removed.
    Removed {
        number: Option<u8>,
    },
}

#[derive(Debug, PartialEq, Eq, Hash)]
pub struct GivenName {
    pub text: String,
    /// What a reader would take it for, so that a language can mark a name that passes for one of its own.
    pub reads_as: String,
}

impl Name {
    /// A name that needs no tidying.
    pub fn given(text: &str) -> Name {
        let (text, reads_as) = (text.to_owned(), text.to_lowercase());
        Name::Given(Arc::new(GivenName { text, reads_as }))
    }

    /// The name of whoever has this seat, which is the same for every reader.
    pub fn message(&self, seat: Seat) -> Message {
        match *self {
            Name::Missing => msg!("name-missing", number = seat.number()),
            Name::Bot {
                bot,
                figure,
                number,
            } => {
                let name = figure.map_or_else(|| bot.name(), Bot::figure_name);
                number.map_or(name.clone(), |number| msg!("name-numbered", name, number))
            }
            Name::Removed { number: None } => msg!("name-removed"),
            Name::Removed { number } => msg!("name-numbered", name = msg!("name-removed"), number),
            Name::Given(_) => Message::plain(Person {
                seat,
                is_reader: false,
                name: self.clone(),
            }),
        }
    }
}

/// A seat as a message's argument.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Person {
    pub seat: Seat,
    pub is_reader: bool,
    pub name: Name,
}

/// Who is reading, and what the seats are called.
///
/// ```
/// use cardfray_engine::{Narrator, Seat};
///
/// let narrator = Narrator { reader: Some(Seat::FIRST), names: &[] };
/// assert!(narrator.who(Seat::at(0)).is_reader);
/// assert!(!narrator.who(Seat::at(1)).is_reader);
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Narrator<'a> {
    pub reader: Option<Seat>,
    /// By seat. It may be short, or empty.
    pub names: &'a [Name],
}

impl Narrator<'_> {
    pub fn is_reader(&self, seat: Seat) -> bool {
        self.reader == Some(seat)
    }

    pub fn who(&self, seat: Seat) -> Person {
        Person {
            seat,
            is_reader: self.is_reader(seat),
            name: self.names.get(seat.index()).cloned().unwrap_or_default(),
        }
    }
}
