//! Numbers and words as the report writes them.

use std::borrow::{Borrow, Cow};

use cardfray_engine::{Argument, Language, Message, msg};
use maud::{Markup, html};

/// Puts messages into the report's language.
#[derive(Clone, Copy)]
pub struct Writer<'a>(pub &'a dyn Language);

impl<'a> Writer<'a> {
    pub fn say(self, message: impl Borrow<Message>) -> Cow<'a, str> {
        self.0.say(message.borrow())
    }

    pub fn number(self, number: impl Into<Argument>) -> Cow<'a, str> {
        self.say(Message::plain(number))
    }

    /// What stands between backticks is set as code.
    pub fn with_code(self, message: Message) -> Markup {
        html! {
            @for (place, part) in self.say(message).split('`').enumerate() {
                @if place % 2 == 1 { code { (part) } } @else { (part) }
            }
        }
    }
}

/// A name where it stands alone.
pub fn heading(name: impl Into<Argument>) -> Message {
    msg!("report-heading", name = name.into())
}

pub fn percent(share: f64) -> Argument {
    Argument::percent(share, 1)
}

pub fn ratio(part: u64, whole: u64) -> f64 {
    part as f64 / whole.max(1) as f64
}
