//! The number of players and the house rules of one game.

use crate::{Info, Refusal, Words};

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

    fn read(&self, text: &str) -> Result<u16, Refusal> {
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

#[derive(Clone, Copy, Debug)]
pub struct Setup {
    info: &'static Info,
    players: usize,
    values: [u16; Setup::MAX_RULES],
}

impl Setup {
    pub const MAX_RULES: usize = 8;

    /// The fewest players and no house rules.
    pub fn standard(info: &'static Info) -> Setup {
        let values =
            std::array::from_fn(|index| info.house_rules.get(index).map_or(0, HouseRule::default));
        Setup {
            info,
            players: info.min_players,
            values,
        }
    }

    pub fn new<K: AsRef<str>, V: AsRef<str>>(
        info: &'static Info,
        players: usize,
        rules: impl IntoIterator<Item = (K, V)>,
    ) -> Result<Setup, RuleFault> {
        let fault = |key: &str, refusal| RuleFault {
            key: key.to_owned(),
            refusal,
        };
        if !(info.min_players..=info.max_players).contains(&players) {
            let reason = format!(
                "{} is for {}, not {players}",
                info.title,
                info.players_text()
            );
            return Err(fault("players", Refusal::new(reason)));
        }
        let mut setup = Setup {
            players,
            ..Setup::standard(info)
        };
        let mut given = [false; Setup::MAX_RULES];
        for (key, text) in rules {
            let key = key.as_ref().trim().to_ascii_lowercase();
            let index = setup
                .index_of(&key)
                .map_err(|refusal| fault(&key, refusal))?;
            if std::mem::replace(&mut given[index], true) {
                return Err(fault(
                    &key,
                    Refusal::new(format!("the house rule {key} is given twice")),
                ));
            }
            setup.values[index] = info.house_rules[index]
                .read(text.as_ref())
                .map_err(|refusal| fault(&key, refusal))?;
        }
        if let Some(reconcile) = info.reconcile {
            reconcile(&mut setup)?;
        }
        Ok(setup)
    }

    fn index_of(&self, key: &str) -> Result<usize, Refusal> {
        let keys: Vec<&str> = self.info.house_rules.iter().map(|rule| rule.key).collect();
        keys.iter()
            .position(|&known| known == key)
            .ok_or_else(|| match keys.is_empty() {
                true => Refusal::new(format!("{} has no house rules", self.info.title)),
                false => {
                    Refusal::unknown(&format!("a house rule of {}", self.info.title), key, &keys)
                }
            })
    }

    pub fn info(&self) -> &'static Info {
        self.info
    }

    #[inline]
    pub fn players(&self) -> usize {
        self.players
    }

    /// The value of the game's `index`-th house rule.
    #[inline]
    pub fn value(&self, index: usize) -> u16 {
        self.values[index]
    }

    /// For [`Info::reconcile`].
    pub fn reset(&mut self, index: usize) {
        self.values[index] = self.info.house_rules[index].default();
    }

    /// The house rules that are not at their defaults, as a record writes them.
    pub fn changed(&self) -> Vec<(&'static str, String)> {
        let rules = self.info.house_rules.iter().zip(self.values);
        rules
            .filter(|(rule, value)| *value != rule.default())
            .map(|(rule, value)| (rule.key, rule.text(value)))
            .collect()
    }
}
