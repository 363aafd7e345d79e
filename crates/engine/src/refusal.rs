//! Saying no with a reason that a player can act on.

use std::fmt;

use crate::{Argument, Message, msg};

/// A [`Refusal`], written as [`msg!`] is.
#[macro_export]
macro_rules! refusal {
    ($($message:tt)+) => {
        $crate::Refusal::new($crate::msg!($($message)+))
    };
}

/// Why some input was not accepted. Its entry in a catalogue is one sentence, without a capital or a full stop.
///
/// ```
/// use cardfray_engine::{Argument, Refusal, msg};
///
/// let refusal = Refusal::unknown(msg!("kind-move"), "paly", &["play", "pass"]);
/// assert_eq!(refusal.message().argument("meant"), Some(&Argument::from("play")));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refusal(Message);

impl Refusal {
    pub fn new(reason: Message) -> Refusal {
        Refusal(reason)
    }

    pub fn message(&self) -> &Message {
        &self.0
    }

    /// Whether a character would steer a terminal or reorder a line instead of being shown. Records are read by
    /// this, so it must not change with Unicode's tables.
    pub fn is_control(letter: char) -> bool {
        letter.is_control() || matches!(letter, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
    }

    /// A user's word as a refusal repeats it: cut short if it is long.
    pub fn excerpt(word: &str) -> String {
        match word.char_indices().nth(40) {
            Some((end, _)) => format!("{}…", &word[..end]),
            None => word.to_owned(),
        }
    }

    /// Refuses a `word` that names no `kind` of thing, with the near miss and the valid names.
    pub fn unknown(kind: Message, word: &str, known: &[&str]) -> Refusal {
        Refusal(msg!(
            "unknown",
            kind,
            word = Refusal::excerpt(word),
            known = Argument::list(known.iter().map(|&name| name.to_owned())),
            meant = nearest(word, known).map(str::to_owned),
        ))
    }
}

impl From<Message> for Refusal {
    fn from(reason: Message) -> Refusal {
        Refusal(reason)
    }
}

impl From<Refusal> for Message {
    fn from(refusal: Refusal) -> Message {
        refusal.0
    }
}

/// In [the program's own language](crate::set_default_language), or else as its id and arguments.
impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0.in_words() {
            Some(words) => f.write_str(&words),
            None => write!(f, "{:?}", self.0),
        }
    }
}

impl std::error::Error for Refusal {}

/// The candidate that `word` is probably a slip for.
pub fn nearest<'a>(word: &str, candidates: &[&'a str]) -> Option<&'a str> {
    let word: String = word
        .chars()
        .take(64)
        .map(|letter| letter.to_ascii_lowercase())
        .collect();
    let slips = |candidate: &str| {
        let begins = word.len() >= 4 && candidate.starts_with(&word);
        if begins {
            1
        } else {
            strsim::osa_distance(&word, candidate)
        }
    };
    let best = candidates
        .iter()
        .copied()
        .min_by_key(|candidate| slips(candidate))?;
    (slips(best) <= (best.len() / 3).max(1)).then_some(best)
}
