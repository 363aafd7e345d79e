//! Where words come in. A host supplies the languages, and chooses one for whatever it writes out.

use std::borrow::Cow;
use std::cell::Cell;
use std::sync::OnceLock;

use serde::{Serialize, Serializer};

use super::{Message, MessageParts};

pub trait Language: Send + Sync {
    /// Such as `en` or `pt-BR`.
    fn tag(&self) -> &str;

    /// It never fails: a message that no catalogue has is told by its id.
    fn say(&self, message: &Message) -> Cow<'_, str>;

    /// Hands the same words to `take`, once. A language that remembers what it has said can lend them without a copy,
    /// so `take` must say nothing itself.
    fn lend(&self, message: &Message, take: &mut dyn FnMut(&str)) {
        take(&self.say(message));
    }
}

static DEFAULT: OnceLock<&'static dyn Language> = OnceLock::new();

thread_local! {
    static CHOSEN: Cell<Option<&'static dyn Language>> = const { Cell::new(None) };
}

/// Sets the language of a program's own user, which is used outside [`in_language`]. Only the first call counts.
pub fn set_default_language(language: &'static dyn Language) {
    DEFAULT.get_or_init(|| language);
}

/// Every message that `write` serialises is put in this language. Serde has no other way to hand a value some context.
pub fn in_language<T>(language: &'static dyn Language, write: impl FnOnce() -> T) -> T {
    struct Restore(Option<&'static dyn Language>);

    impl Drop for Restore {
        fn drop(&mut self) {
            CHOSEN.set(self.0);
        }
    }

    let _restore = Restore(CHOSEN.replace(Some(language)));
    write()
}

fn language_in_use() -> Option<&'static dyn Language> {
    CHOSEN.get().or_else(|| DEFAULT.get().copied())
}

impl Message {
    /// None where no language has been chosen, as in a library's own tests.
    pub(crate) fn in_words(&self) -> Option<Cow<'static, str>> {
        language_in_use().map(|language| language.say(self))
    }
}

impl Serialize for Message {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Some(language) = language_in_use() else {
            return MessageParts::of(self).serialize(serializer);
        };
        let (mut serializer, mut written) = (Some(serializer), None);
        language.lend(self, &mut |words| {
            written = serializer.take().map(|to| to.serialize_str(words))
        });
        written.unwrap_or_else(|| Err(serde::ser::Error::custom("a language gave no words")))
    }
}
