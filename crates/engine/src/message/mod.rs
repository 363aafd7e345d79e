//! What people are told, before it has words: an id with typed arguments. `docs/messages.md` has the conventions.

mod argument;
mod fields;
mod language;

use std::borrow::Cow;
use std::fmt;
use std::sync::Arc;

pub use argument::{Argument, Decimal};
pub use fields::{AsReason, AsText, MessageParts};
pub use language::{Language, in_language, set_default_language};

/// Makes a [`Message`]. A test holds its id and the names of its arguments to the catalogues.
///
/// ```
/// use cardfray_engine::{Card, msg};
///
/// let card = Card::JOKER;
/// let message = msg!("whist-must-follow", card, tricks = 3);
/// assert_eq!(format!("{message:?}"), "whist-must-follow(card: JK, tricks: 3)");
/// ```
#[macro_export]
macro_rules! msg {
    ($id:literal) => {
        $crate::Message::fixed($id)
    };
    ($id:literal, $($name:ident $(= $value:expr)?),+ $(,)?) => {
        $crate::Message::new($id, [$((stringify!($name), $crate::msg!(@ $name $($value)?))),+])
    };
    (@ $name:ident) => {
        $crate::Argument::from($name)
    };
    (@ $name:ident $value:expr) => {
        $crate::Argument::from($value)
    };
}

type Named = (&'static str, Argument);

/// A sentence or a label. It is cheap to copy, and is written out as its words in [the language in use](in_language).
#[derive(Clone, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS), ts(type = "string"))]
pub struct Message {
    id: Cow<'static, str>,
    arguments: Option<Arc<[Named]>>,
}

impl Message {
    #[doc(hidden)]
    pub const fn fixed(id: &'static str) -> Message {
        Message {
            id: Cow::Borrowed(id),
            arguments: None,
        }
    }

    /// For an id that is worked out, as a house rule's is. Otherwise use [`msg!`], which is checked.
    pub fn new<const N: usize>(id: impl Into<Cow<'static, str>>, arguments: [Named; N]) -> Message {
        Message {
            id: id.into(),
            arguments: (N > 0).then(|| Arc::from(arguments) as Arc<[Named]>),
        }
    }

    /// A number, a card, notation or a user's text, with no words around it.
    pub fn plain(value: impl Into<Argument>) -> Message {
        msg!("plain", value = value.into())
    }

    /// Whole sentences, one after another.
    pub fn sentences(sentences: impl IntoIterator<Item = Message>) -> Message {
        let said = sentences.into_iter().filter(|one| !one.is_empty());
        match <[Message; 1]>::try_from(said.collect::<Vec<_>>()) {
            Ok([only]) => only,
            Err(none) if none.is_empty() => Message::default(),
            Err(sentences) => msg!("sentences", sentences),
        }
    }

    /// An entry of a catalogue, or after a dot one of its attributes.
    pub fn id(&self) -> &str {
        &self.id
    }

    pub fn arguments(&self) -> &[Named] {
        self.arguments.as_deref().unwrap_or_default()
    }

    pub fn argument(&self, name: &str) -> Option<&Argument> {
        let named = self.arguments().iter().find(|(own, _)| *own == name);
        named.map(|(_, argument)| argument)
    }

    /// The default message says nothing.
    pub fn is_empty(&self) -> bool {
        self.id.is_empty()
    }
}

impl fmt::Debug for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.id)?;
        for (index, (name, argument)) in self.arguments().iter().enumerate() {
            let before = if index == 0 { "(" } else { ", " };
            write!(f, "{before}{name}: {argument:?}")?;
        }
        f.write_str(if self.arguments.is_some() { ")" } else { "" })
    }
}

#[cfg(feature = "schema")]
impl utoipa::PartialSchema for Message {
    fn schema() -> utoipa::openapi::RefOr<utoipa::openapi::Schema> {
        let words =
            utoipa::openapi::ObjectBuilder::new().schema_type(utoipa::openapi::Type::String);
        words
            .description(Some(
                "Words for people, in the language of `Accept-Language`.",
            ))
            .into()
    }
}

#[cfg(feature = "schema")]
impl utoipa::ToSchema for Message {}

/// A game's lesson and puzzles name their messages by id.
impl<'de> serde::Deserialize<'de> for Message {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Message, D::Error> {
        String::deserialize(deserializer).map(|id| Message::new(id, []))
    }
}
