//! What each thread has lately said. One view of a table has nearly the same messages as the last.

use std::borrow::Cow;
use std::cell::RefCell;

use cardfray_engine::{Argument, Message};
use foldhash::HashMap;

/// For each language. A thread that has said more starts afresh, which bounds its memory.
const MAX_MESSAGES: usize = 8192;
/// A longer one repeats something that a user sent.
const MAX_BYTES: usize = 512;

thread_local! {
    /// By the number of the bundle.
    static SAID: RefCell<Vec<HashMap<Message, Box<str>>>> = RefCell::default();
}

/// Hands `take` the words of a message, which `say` gives if they are not remembered.
pub fn lend<'a>(
    bundle: usize,
    message: &Message,
    say: impl FnOnce() -> Cow<'a, str>,
    take: &mut dyn FnMut(&str),
) {
    if is_rare(message) {
        return take(&say());
    }
    SAID.with_borrow_mut(|all| {
        if all.len() <= bundle {
            all.resize_with(bundle + 1, HashMap::default);
        }
        let said = &mut all[bundle];
        if let Some(words) = said.get(message) {
            return take(words);
        }
        let words = say();
        take(&words);
        if said.len() == MAX_MESSAGES {
            said.clear();
        }
        if words.len() <= MAX_BYTES {
            said.insert(message.clone(), words.into());
        }
    });
}

/// One that lists a whole hand will hardly be said again, and would crowd out those that will.
fn is_rare(message: &Message) -> bool {
    let mut arguments = message.arguments().iter();
    arguments.any(|(_, argument)| matches!(argument, Argument::List(items) if items.len() > 3))
}
