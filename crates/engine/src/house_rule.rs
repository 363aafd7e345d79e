//! A rule that players may change, and its values.

use crate::{Info, Message, Refusal, Words, msg};

/// Its words are the entry `GAME-rule-KEY`, with the attribute `about`, and one for each of its [`Values::Words`].
#[derive(Debug)]
pub struct HouseRule {
    pub key: &'static str,
    pub values: Values,
}

#[derive(Debug)]
pub enum Values {
    /// One of these, held as its index. The first is the default.
    Words(&'static [&'static str]),
    Number {
        min: u16,
        max: u16,
        default: u16,
    },
    /// From 1 to `max`, or the default `all`, which is held as 0.
    UpTo {
        max: u16,
    },
}

impl HouseRule {
    pub fn default(&self) -> u16 {
        match self.values {
            Values::Number { default, .. } => default,
            Values::Words(_) | Values::UpTo { .. } => 0,
        }
    }

    /// Every value that the rule can hold.
    pub fn range(&self) -> std::ops::Range<u16> {
        match self.values {
            Values::Words(words) => 0..words.len() as u16,
            Values::Number { min, max, .. } => min..max + 1,
            Values::UpTo { max } => 0..max + 1,
        }
    }

    pub fn text(&self, value: u16) -> String {
        match self.values {
            Values::Words(words) => words
                .get(usize::from(value))
                .map_or("", |word| word)
                .to_owned(),
            Values::UpTo { .. } if value == 0 => "all".to_owned(),
            _ => value.to_string(),
        }
    }

    /// Its one name for people.
    pub fn label(&self, game: &Info) -> Message {
        game.entry(&format!("-rule-{}", self.key))
    }

    /// One sentence on what it changes.
    pub fn about(&self, game: &Info) -> Message {
        game.entry(&format!("-rule-{}.about", self.key))
    }

    /// The value as people are shown it.
    pub fn caption(&self, game: &Info, value: u16) -> Message {
        match self.values {
            Values::Words(_) => game.entry(&format!("-rule-{}.{}", self.key, self.text(value))),
            Values::UpTo { .. } if value == 0 => msg!("rule-value-all"),
            _ => Message::plain(value),
        }
    }

    /// Its name with its value.
    pub fn setting(&self, game: &Info, value: u16) -> Message {
        msg!(
            "rule-setting",
            rule = self.label(game),
            value = self.caption(game, value)
        )
    }

    pub(crate) fn read(&self, text: &str) -> Result<u16, Refusal> {
        let text = text.trim().to_ascii_lowercase();
        let number = |min: u16, max: u16| {
            Words::read_number(&text, Message::plain(self.key), min.into()..=max.into())
                .map(|n| n as u16)
        };
        match self.values {
            Values::Words(words) => {
                let index = words
                    .iter()
                    .position(|&word| word == text)
                    .map(|index| index as u16);
                index.ok_or_else(|| {
                    Refusal::unknown(msg!("kind-rule-value", key = self.key), &text, words)
                })
            }
            Values::Number { min, max, .. } => number(min, max),
            Values::UpTo { .. } if text == "all" => Ok(0),
            Values::UpTo { max } => number(1, max),
        }
    }
}

/// A refused setting, with its key so that a record can point at its line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RuleFault {
    pub key: String,
    pub refusal: Refusal,
}

impl From<RuleFault> for Refusal {
    fn from(fault: RuleFault) -> Refusal {
        fault.refusal
    }
}
