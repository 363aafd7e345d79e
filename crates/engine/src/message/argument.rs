//! What a message can be about.

use std::borrow::Cow;
use std::fmt;

use super::Message;
use crate::{Card, CardSet, Cards, Colour, Person, Refusal, Suit};

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Argument {
    /// An `Option` that is empty.
    None,
    Number(i64),
    Decimal(Decimal),
    Percent(Decimal),
    /// Notation, a user's text, or a fixed word for a selector. It is never translated.
    Text(Cow<'static, str>),
    Card(Card),
    Seat(Person),
    Message(Message),
    List(Vec<Argument>),
}

/// A number that is shown with exactly `digits` digits after the point.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Decimal {
    /// The number without its point.
    pub scaled: i64,
    pub digits: u8,
}

/// Ten to this power. `exp10` would add kilobytes to the static site's core.
fn scale(digits: u8) -> f64 {
    (0..digits).fold(1.0, |power, _| power * 10.0)
}

impl Decimal {
    fn rounded(number: f64, digits: u8) -> Decimal {
        let scaled = libm::round(number * scale(digits)) as i64;
        Decimal { scaled, digits }
    }

    pub fn value(self) -> f64 {
        self.scaled as f64 / scale(self.digits)
    }
}

impl Argument {
    pub fn decimal(number: f64, digits: u8) -> Argument {
        Argument::Decimal(Decimal::rounded(number, digits))
    }

    /// `share` is 1 for 100%.
    pub fn percent(share: f64, digits: u8) -> Argument {
        Argument::Percent(Decimal::rounded(100.0 * share, digits))
    }

    pub fn list<T: Into<Argument>>(items: impl IntoIterator<Item = T>) -> Argument {
        Argument::List(items.into_iter().map(Into::into).collect())
    }
}

macro_rules! arguments_from {
    ($($($kind:ty),+ => |$value:ident| $argument:expr;)*) => {
        $($(impl From<$kind> for Argument {
            fn from($value: $kind) -> Argument {
                $argument
            }
        })+)*
    };
}

arguments_from! {
    u8, u16, u32, i8, i16, i32 => |number| Argument::Number(number.into());
    i64 => |number| Argument::Number(number);
    u64, usize => |number| Argument::Number(number.try_into().unwrap_or(i64::MAX));
    bool => |holds| Argument::from(if holds { "yes" } else { "no" });
    &'static str => |word| Argument::Text(word.into());
    String, &String => |text| Argument::Text(printable(text.as_str()).into());
    Card => |card| Argument::Card(card);
    &Card => |card| Argument::Card(*card);
    CardSet, Cards => |cards| Argument::list(cards);
    Suit => |suit| suit.key().into();
    Colour => |colour| colour.key().into();
    Person => |person| Argument::Seat(person);
    Message => |message| Argument::Message(message);
    &Message => |message| Argument::Message(message.clone());
    Refusal => |refusal| Argument::Message(refusal.into());
}

impl<T: Into<Argument>> From<Vec<T>> for Argument {
    fn from(items: Vec<T>) -> Argument {
        Argument::list(items)
    }
}

impl<T: Into<Argument>> From<Option<T>> for Argument {
    fn from(given: Option<T>) -> Argument {
        given.map_or(Argument::None, Into::into)
    }
}

/// A message may repeat what a user sent, and end up in a terminal.
fn printable(text: &str) -> String {
    text.replace(Refusal::is_control, "\u{FFFD}")
}

impl fmt::Debug for Argument {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Argument::None => f.write_str("none"),
            Argument::Number(number) => number.fmt(f),
            Argument::Decimal(number) | Argument::Percent(number) => {
                write!(f, "{}e-{}", number.scaled, number.digits)
            }
            Argument::Text(text) => f.write_str(text),
            Argument::Card(card) => card.fmt(f),
            Argument::Seat(person) => write!(f, "seat {}", person.seat),
            Argument::Message(message) => message.fmt(f),
            Argument::List(items) => items.fmt(f),
        }
    }
}
