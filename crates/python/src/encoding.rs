//! The versions of an observation. Every version has the same actions.

use cardfray_engine::{Game, Info, Refusal, Setup, Values};

use crate::errors::because;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Encoding {
    /// What the game itself encodes.
    #[default]
    Plain = 1,
    /// That, and then a byte for each house rule.
    WithRules = 2,
}

impl Encoding {
    pub fn of_version(version: i64) -> Result<Encoding, Refusal> {
        match version {
            1 => Ok(Encoding::Plain),
            2 => Ok(Encoding::WithRules),
            _ => Err(because(format!("the encodings are 1 and 2, not {version}"))),
        }
    }

    pub fn version(self) -> u32 {
        self as u32
    }

    fn rules(self, info: &Info) -> usize {
        match self {
            Encoding::Plain => 0,
            Encoding::WithRules => info.house_rules.len(),
        }
    }

    pub fn observation_len<G: Game>(self) -> usize {
        const {
            assert!(
                G::ENCODING_VERSION == 1,
                "a game's new encoding needs a version here"
            )
        };
        G::OBSERVATION_LEN + self.rules(G::INFO)
    }

    /// Fills the bytes that follow the game's own, and returns those for the game to fill.
    #[inline]
    pub fn frame<'a, G: Game>(self, setup: &Setup, observation: &'a mut [u8]) -> &'a mut [u8] {
        let (own, rules) = observation.split_at_mut(G::OBSERVATION_LEN);
        for (index, byte) in rules.iter_mut().enumerate().take(self.rules(G::INFO)) {
            *byte = u8::try_from(setup.value(index)).unwrap_or(u8::MAX);
        }
        own
    }

    /// The name and the meaning of each byte that follows the game's own.
    pub fn rule_bytes(self, info: &Info) -> impl Iterator<Item = (String, String)> {
        info.house_rules[..self.rules(info)].iter().map(|rule| {
            let meaning = match rule.values {
                Values::Number { .. } => "its value".to_owned(),
                Values::UpTo { .. } => "its value, or 0 for `all`".to_owned(),
                Values::Words(words) => {
                    let words = words.iter().enumerate();
                    let words: Vec<_> = words
                        .map(|(byte, word)| format!("{byte} for `{word}`"))
                        .collect();
                    words.join(", ")
                }
            };
            let keyword = rule.key.replace('-', "_");
            (
                format!("rule_{keyword}"),
                format!("The house rule `{keyword}`: {meaning}."),
            )
        })
    }
}
