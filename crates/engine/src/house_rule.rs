//! A rule that players may change, and its values.

use crate::{Refusal, Words};

#[derive(Debug)]
pub struct HouseRule {
    pub key: &'static str,
    pub label: &'static str,
    /// One sentence on what it changes.
    pub about: &'static str,
    pub values: Values,
}

#[derive(Debug)]
pub enum Values {
    /// One of these, held as its index: a record's word, and what a menu says for it. The first is the default.
    Words(&'static [(&'static str, &'static str)]),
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
                .map_or("", |(word, _)| word)
                .to_owned(),
            Values::UpTo { .. } if value == 0 => "all".to_owned(),
            _ => value.to_string(),
        }
    }

    /// The value as a menu shows it.
    pub fn caption(&self, value: u16) -> String {
        match self.values {
            Values::Words(words) => words
                .get(usize::from(value))
                .map_or("", |(_, caption)| caption)
                .to_owned(),
            Values::UpTo { .. } if value == 0 => "All".to_owned(),
            _ => value.to_string(),
        }
    }

    pub(crate) fn read(&self, text: &str) -> Result<u16, Refusal> {
        let text = text.trim().to_ascii_lowercase();
        let number = |min: u16, max: u16| {
            Words::read_number(&text, self.key, min.into()..=max.into()).map(|n| n as u16)
        };
        match self.values {
            Values::Words(words) => {
                let words: Vec<&str> = words.iter().map(|&(word, _)| word).collect();
                let index = words
                    .iter()
                    .position(|&word| word == text)
                    .map(|index| index as u16);
                index.ok_or_else(|| {
                    Refusal::unknown(&format!("a value of {}", self.key), &text, &words)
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
