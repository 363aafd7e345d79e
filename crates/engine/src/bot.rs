//! The built-in players, by name.

use std::{fmt, str::FromStr};

use crate::pace::{self, EASY_REACTION, HARD_REACTION, MEDIUM_REACTION};
use crate::{Knowledge, Level, Message, Refusal, Rng, Strategy, Words, msg, random_by_steps};

/// A computer player.
///
/// ```
/// use cardfray_engine::Bot;
///
/// assert_eq!("hard:2000".parse(), Ok(Bot::Hard(Some(2000))));
/// assert_eq!(Bot::LADDER.map(|bot| bot.to_string()), Bot::NAMES);
/// assert!("meduim".parse::<Bot>().is_err());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Bot {
    Random,
    Easy,
    Medium,
    /// With a budget of iterations, or the game's usual one.
    Hard(Option<u32>),
}

impl Bot {
    /// Weakest first.
    pub const LADDER: [Bot; 4] = [Bot::Random, Bot::Easy, Bot::Medium, Bot::Hard(None)];
    pub const NAMES: [&'static str; 4] = ["random", "easy", "medium", "hard"];
    pub const MAX_ITERATIONS: u32 = 10_000_000;

    /// What a table calls it. `number` tells bots of one level apart.
    pub fn name(self, number: Option<u8>) -> Message {
        let (level, budget) = match self {
            Bot::Random => ("random", None),
            Bot::Easy => ("easy", None),
            Bot::Medium => ("medium", None),
            Bot::Hard(budget) => ("hard", budget.map(|budget| budget.to_string())),
        };
        let name = msg!("name-bot", level, budget);
        number.map_or(name.clone(), |number| msg!("name-numbered", name, number))
    }

    /// The bot's move for a seat that may act. In real time it has no time yet.
    pub fn choose<G: Strategy>(self, knowledge: &Knowledge<G>, rng: &mut Rng) -> G::Move {
        let level = match self {
            Bot::Random => return random_by_steps::<G>(&knowledge.view, knowledge.seat, rng),
            Bot::Easy => Level::Easy,
            Bot::Medium => Level::Medium,
            Bot::Hard(budget) => Level::Hard {
                iterations: budget.unwrap_or(G::INFO.hard_iterations),
            },
        };
        G::choose(knowledge, level, rng)
    }

    /// In real time, how many milliseconds it takes to act once it may: a person's pace, quicker at each level.
    #[inline]
    pub fn reaction(self, rng: &mut Rng) -> u32 {
        let least = match self {
            Bot::Random | Bot::Easy => EASY_REACTION,
            Bot::Medium => MEDIUM_REACTION,
            Bot::Hard(_) => HARD_REACTION,
        };
        pace::reaction(least, rng)
    }
}

impl FromStr for Bot {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Bot, Refusal> {
        let name = text.trim().to_ascii_lowercase();
        if let Some(budget) = name.strip_prefix("hard:") {
            let iterations = Words::read_number(
                budget,
                msg!("wanted-budget"),
                1..=Bot::MAX_ITERATIONS.into(),
            )?;
            return Ok(Bot::Hard(Some(iterations as u32)));
        }
        let level = Bot::NAMES.iter().position(|&known| known == name);
        level
            .map(|level| Bot::LADDER[level])
            .ok_or_else(|| Refusal::unknown(msg!("kind-bot"), text, &Bot::NAMES))
    }
}

impl fmt::Display for Bot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Bot::Random => f.write_str("random"),
            Bot::Easy => f.write_str("easy"),
            Bot::Medium => f.write_str("medium"),
            Bot::Hard(None) => f.write_str("hard"),
            Bot::Hard(Some(iterations)) => write!(f, "hard:{iterations}"),
        }
    }
}
