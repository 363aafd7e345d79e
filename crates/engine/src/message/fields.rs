//! A message as a program reads it: its id and arguments, beside its words.

use std::ops::Deref;

use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

use super::{Argument, Message};
use crate::Name;

/// The `id` of a message, and its `args` by name.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
#[cfg_attr(
    feature = "schema",
    ts(type = "{ id: string, args: Record<string, unknown> }"),
    schema(value_type = Object)
)]
pub struct MessageParts(Message);

impl MessageParts {
    pub fn of(message: &Message) -> MessageParts {
        MessageParts(message.clone())
    }
}

impl Serialize for MessageParts {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        write_parts(&self.0, serializer)
    }
}

fn write_parts<S: Serializer>(message: &Message, serializer: S) -> Result<S::Ok, S::Error> {
    struct ByName<'a>(&'a Message);

    impl Serialize for ByName<'_> {
        fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            serializer.collect_map(self.0.arguments().iter().map(|(name, value)| (name, value)))
        }
    }

    let mut parts = serializer.serialize_map(Some(2))?;
    parts.serialize_entry("id", message.id())?;
    parts.serialize_entry("args", &ByName(message))?;
    parts.end()
}

impl Serialize for Argument {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        #[serde(untagged)]
        enum Typed<'a> {
            Decimal {
                number: f64,
                digits: u8,
            },
            Percent {
                percent: f64,
                digits: u8,
            },
            Card {
                card: crate::Card,
            },
            Named {
                seat: u8,
                you: bool,
                name: &'a str,
            },
            Called {
                seat: u8,
                you: bool,
                name: MessageParts,
            },
        }

        let typed = match self {
            Argument::None => return serializer.serialize_none(),
            Argument::Number(number) => return serializer.serialize_i64(*number),
            Argument::Text(text) => return serializer.serialize_str(text),
            Argument::Message(message) => return write_parts(message, serializer),
            Argument::List(items) => return serializer.collect_seq(items),
            Argument::Decimal(number) => Typed::Decimal {
                number: number.value(),
                digits: number.digits,
            },
            Argument::Percent(number) => Typed::Percent {
                percent: number.value(),
                digits: number.digits,
            },
            &Argument::Card(card) => Typed::Card { card },
            Argument::Seat(person) => {
                let (seat, you) = (person.seat.number(), person.is_reader);
                match &person.name {
                    Name::Given(given) => Typed::Named {
                        seat,
                        you,
                        name: &given.text,
                    },
                    name => Typed::Called {
                        seat,
                        you,
                        name: MessageParts(name.message(person.seat)),
                    },
                }
            }
        };
        typed.serialize(serializer)
    }
}

/// Declares a type to be flattened into an answer, where it writes a message's words and its parts.
macro_rules! message_field {
    ($(#[$doc:meta])* $kind:ident, $field:ident) => {
        $(#[$doc])*
        #[derive(Clone, Debug, PartialEq, Eq, Serialize)]
        #[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
        pub struct $kind {
            $field: Message,
            #[serde(skip_serializing_if = "Option::is_none")]
            #[cfg_attr(feature = "schema", ts(as = "MessageParts"))]
            #[cfg_attr(feature = "schema", schema(value_type = MessageParts, required))]
            message: Option<MessageParts>,
        }

        impl Default for $kind {
            fn default() -> $kind {
                Message::default().into()
            }
        }

        impl From<Message> for $kind {
            fn from(message: Message) -> $kind {
                $kind {
                    $field: message.clone(),
                    message: Some(MessageParts(message)),
                }
            }
        }

        impl Deref for $kind {
            type Target = Message;

            fn deref(&self) -> &Message {
                &self.$field
            }
        }
    };
}

message_field! {
    /// A message in the reader's language as `text`, and its id and arguments as `message`.
    AsText, text
}
message_field! {
    /// A message in the reader's language as `reason`, and its id and arguments as `message`.
    AsReason, reason
}

impl AsText {
    /// For a reader who has asked for the words alone.
    pub fn leave_out_parts(&mut self) {
        self.message = None;
    }
}
