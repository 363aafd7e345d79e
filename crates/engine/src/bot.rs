//! The built-in players, by name.

use std::{fmt, str::FromStr};

use crate::pace::{self, EASY_REACTION, HARD_REACTION, MEDIUM_REACTION};
use crate::{
    Card, Info, Knowledge, Level, Message, Refusal, Rng, Rung, Strategy, Words, msg,
    random_by_steps,
};

/// A computer player.
///
/// ```
/// use cardfray_engine::Bot;
///
/// assert_eq!("hard:2000".parse(), Ok(Bot::Hard(Some(2000))));
/// assert_eq!(Bot::NAMED.map(|bot| bot.to_string()), Bot::NAMES);
/// assert_eq!("level:3".parse(), Ok(Bot::Level(3)));
/// assert_eq!("hard@1".parse(), Ok(Bot::FROZEN[1]));
/// assert!("meduim".parse::<Bot>().is_err());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Bot {
    Random,
    Easy,
    Medium,
    /// With a budget of iterations, or the game's usual one.
    Hard(Option<u32>),
    /// A place in the game's ladder, from 1.
    Level(u8),
    Frozen(Frozen),
}

/// The opponents of the benchmark, whose moves never change. Each has its place in [`Info::frozen`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Frozen {
    Medium1,
    Hard1,
}

impl Frozen {
    /// The bot that it was distilled from.
    pub fn teacher(self) -> Bot {
        match self {
            Frozen::Medium1 => Bot::Medium,
            Frozen::Hard1 => Bot::Hard(None),
        }
    }
}

impl Bot {
    /// Those that every game has, weakest first.
    pub const NAMED: [Bot; 4] = [Bot::Random, Bot::Easy, Bot::Medium, Bot::Hard(None)];
    pub const NAMES: [&'static str; 4] = ["random", "easy", "medium", "hard"];
    pub const FROZEN: [Bot; 2] = [Bot::Frozen(Frozen::Medium1), Bot::Frozen(Frozen::Hard1)];
    /// What a mistyped name is compared with.
    pub const SPELLINGS: [&'static str; 7] = [
        "random", "easy", "medium", "hard", "level:1", "medium@1", "hard@1",
    ];
    pub const MAX_ITERATIONS: u32 = 10_000_000;
    /// There is a court figure for each.
    pub const MAX_LEVEL: u8 = 12;

    /// A game's levels, weakest first.
    pub fn ladder(info: &Info) -> impl Iterator<Item = (Bot, &'static Rung)> {
        (1..=Bot::MAX_LEVEL).map(Bot::Level).zip(info.ladder)
    }

    /// Reads the name of a bot that this game has.
    pub fn named(text: &str, info: &Info) -> Result<Bot, Refusal> {
        text.parse::<Bot>()?.in_game(info)
    }

    /// Refuses a level or a frozen bot that the game does not have.
    pub fn in_game(self, info: &Info) -> Result<Bot, Refusal> {
        match (self, self.rung(info)) {
            (Bot::Level(_), None) => Err(Refusal::new(msg!(
                "bot-no-such-level",
                game = info.title(),
                levels = info.ladder.len()
            ))),
            (Bot::Frozen(_), _) if info.frozen.is_empty() => Err(Refusal::unknown(
                msg!("kind-bot"),
                &self.to_string(),
                &Bot::NAMES,
            )),
            _ => Ok(self),
        }
    }

    pub fn rung(self, info: &Info) -> Option<&'static Rung> {
        let Bot::Level(level) = self else { return None };
        info.ladder.get(usize::from(level).checked_sub(1)?)
    }

    /// Whether it may think for long, or needs the code of those that do.
    pub fn searches(self, info: &Info) -> bool {
        matches!(self, Bot::Hard(_) | Bot::Frozen(_))
            || self.rung(info).is_some_and(|rung| rung.searches)
    }

    /// What it is called where no game is known.
    pub fn name(self) -> Message {
        let level = match self {
            Bot::Random => "random",
            Bot::Easy => "easy",
            Bot::Medium | Bot::Frozen(Frozen::Medium1) => "medium",
            Bot::Hard(_) | Bot::Frozen(Frozen::Hard1) => "hard",
            Bot::Level(level) => return msg!("name-level", level),
        };
        let suffix = self.to_string().get(level.len()..).map(str::to_owned);
        msg!("name-bot", level, suffix)
    }

    /// What a bot that appears as this court card is called.
    pub fn figure_name(figure: Card) -> Message {
        msg!("name-figure", figure)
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
            Bot::Level(level) => {
                let level = usize::from(level).min(G::INFO.ladder.len());
                return G::choose_on_rung(knowledge, level.saturating_sub(1), rng);
            }
            Bot::Frozen(frozen) => return G::choose_frozen(knowledge, frozen, rng),
        };
        G::choose(knowledge, level, rng)
    }

    /// In real time, how many milliseconds it takes to act once it may: a person's pace, quicker at each level.
    #[inline]
    pub fn reaction(self, rng: &mut Rng) -> u32 {
        let least = match self {
            Bot::Random | Bot::Easy => EASY_REACTION,
            Bot::Medium | Bot::Frozen(Frozen::Medium1) => MEDIUM_REACTION,
            Bot::Hard(_) | Bot::Frozen(Frozen::Hard1) => HARD_REACTION,
            Bot::Level(level) => pace::of_level(level),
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
        if let Some(level) = name.strip_prefix("level:") {
            let level = Words::read_number(level, msg!("wanted-level"), 1..=Bot::MAX_LEVEL.into())?;
            return Ok(Bot::Level(level as u8));
        }
        match name.as_str() {
            "random" => Ok(Bot::Random),
            "easy" => Ok(Bot::Easy),
            "medium" => Ok(Bot::Medium),
            "hard" => Ok(Bot::Hard(None)),
            "medium@1" => Ok(Bot::Frozen(Frozen::Medium1)),
            "hard@1" => Ok(Bot::Frozen(Frozen::Hard1)),
            _ => Err(Refusal::unknown(msg!("kind-bot"), text, &Bot::SPELLINGS)),
        }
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
            Bot::Level(level) => write!(f, "level:{level}"),
            Bot::Frozen(Frozen::Medium1) => f.write_str("medium@1"),
            Bot::Frozen(Frozen::Hard1) => f.write_str("hard@1"),
        }
    }
}
