//! The versions of an observation. Every version has the same actions.

use cardfray_engine::scaled::Decision;
use cardfray_engine::{Game, Info, Refusal, Setup, Step, Values};

use crate::errors::because;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Encoding {
    /// What the game itself encodes.
    #[default]
    Plain = 1,
    /// That, and then a byte for each house rule.
    WithRules = 2,
    /// All that, and then a summary and each action's effects, on one scale.
    Scaled = 3,
}

impl Encoding {
    pub fn of_version(version: i64) -> Result<Encoding, Refusal> {
        match version {
            1 => Ok(Encoding::Plain),
            2 => Ok(Encoding::WithRules),
            3 => Ok(Encoding::Scaled),
            _ => Err(because(format!(
                "the encodings are 1, 2 and 3, not {version}"
            ))),
        }
    }

    pub fn version(self) -> u32 {
        self as u32
    }

    fn rules(self, info: &Info) -> usize {
        match self {
            Encoding::Plain => 0,
            Encoding::WithRules | Encoding::Scaled => info.house_rules.len(),
        }
    }

    pub fn observation_len<G: Game>(self) -> usize {
        const {
            assert!(
                G::ENCODING_VERSION == 1,
                "a game's new encoding needs a version here"
            )
        };
        G::OBSERVATION_LEN
            + self.rules(G::INFO)
            + G::SCALED_LEN * usize::from(self == Encoding::Scaled)
    }

    /// `out` must be zeros.
    #[inline(always)]
    pub fn write<G: Game>(
        self,
        setup: &Setup,
        decision: &Decision<G>,
        legal: &[Step],
        out: &mut [u8],
    ) {
        let (own, rest) = out.split_at_mut(G::OBSERVATION_LEN);
        G::encode(
            decision.seat,
            decision.view,
            decision.memory,
            decision.draft,
            own,
        );
        if self == Encoding::Plain {
            return;
        }
        let (rules, scaled) = rest.split_at_mut(self.rules(G::INFO));
        for (index, byte) in rules.iter_mut().enumerate() {
            *byte = u8::try_from(setup.value(index)).unwrap_or(u8::MAX);
        }
        if self == Encoding::Scaled {
            decision.encode(legal, scaled);
        }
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
