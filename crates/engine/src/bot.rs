//! The built-in players, by name.

use std::{fmt, str::FromStr};

use crate::{
    Knowledge, MAX_SEATS, Refusal, Rng, Seat, Seats, Strategy, Timing, Words, random_by_steps,
};

/// How well a game's own strategy is asked to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    Easy,
    Medium,
    Hard { iterations: u32 },
}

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

    /// The bot's move for a seat that may act. In real time it has no time yet.
    pub fn choose<G: Strategy>(self, knowledge: &Knowledge<G>, rng: &mut Rng) -> G::Move {
        let level = match self {
            Bot::Random => return random_by_steps::<G>(&knowledge.view, knowledge.seat, rng),
            Bot::Easy => Level::Easy,
            Bot::Medium => Level::Medium,
            Bot::Hard(budget) => Level::Hard {
                iterations: budget.unwrap_or(G::HARD_ITERATIONS),
            },
        };
        G::choose(knowledge, level, rng)
    }

    /// In real time, how many milliseconds it takes to act once it may: a person's pace, quicker at each level.
    #[inline]
    pub fn reaction(self, rng: &mut Rng) -> u32 {
        let least = match self {
            Bot::Random | Bot::Easy => 1100,
            Bot::Medium => 650,
            Bot::Hard(_) => 350,
        };
        least + rng.below(least as usize) as u32
    }
}

impl FromStr for Bot {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Bot, Refusal> {
        let name = text.trim().to_ascii_lowercase();
        if let Some(budget) = name.strip_prefix("hard:") {
            let iterations =
                Words::read_number(budget, "the budget of hard", 1..=Bot::MAX_ITERATIONS.into())?;
            return Ok(Bot::Hard(Some(iterations as u32)));
        }
        let rung = Bot::NAMES.iter().position(|&known| known == name);
        rung.map(|rung| Bot::LADDER[rung])
            .ok_or_else(|| Refusal::unknown("a bot", text, &Bot::NAMES))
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

/// Decides which bot acts first when a game in real time is played without a clock.
#[derive(Clone, Debug, Default)]
pub struct Pace {
    due: [Option<u32>; MAX_SEATS],
}

impl Pace {
    /// The next of `seats` to act, and when.
    #[inline]
    pub fn next(
        &mut self,
        seats: Seats,
        timing: &Timing,
        mut reaction: impl FnMut(Seat) -> u32,
    ) -> (Seat, u32) {
        let mut due = |seat: Seat| {
            *self.due[seat].get_or_insert_with(|| timing.ready[seat].saturating_add(reaction(seat)))
        };
        let (at, seat) = seats
            .iter()
            .map(|seat| (due(seat), seat))
            .min()
            .unwrap_or_default();
        self.due[seat] = None;
        (seat, at.max(timing.now))
    }
}
