//! Puzzles: positions from bots' games with a forced win, or with one clearly best move. `docs/adding-a-game.md` gives the format.

use cardfray_engine::part::{self, in_part};
use cardfray_engine::{Info, Message, Refusal};
use serde::{Deserialize, Serialize};

use crate::lesson::unreadable;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
#[serde(rename_all = "lowercase")]
pub enum PuzzleKind {
    /// It is played out against `hard`, and solved by winning.
    #[default]
    Win,
    /// It is solved by one move that analysis finds as good as the solution.
    Best,
}

#[derive(Clone, Debug, Deserialize, Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
pub struct Puzzle {
    #[serde(default)]
    pub kind: PuzzleKind,
    /// From 1, the easiest, to 3.
    pub grade: u8,
    pub goal: Message,
    /// The game up to the position. The seat to move is the solver.
    pub record: String,
    /// The record's next lines, in one winning line, or the best move alone.
    pub solution: String,
    /// How many decisions `record` has.
    #[serde(default)]
    pub decisions: usize,
    /// The solver's.
    #[serde(default)]
    pub seat: u8,
}

impl Puzzle {
    pub fn all(info: &Info) -> Result<Vec<Puzzle>, Refusal> {
        #[derive(Deserialize)]
        struct File {
            #[serde(default)]
            puzzle: Vec<Puzzle>,
        }

        let read = || toml::from_str::<File>(info.puzzles).map_err(unreadable);
        let mut file = in_part::<part::Puzzles, _>(read)?;
        for puzzle in &mut file.puzzle {
            puzzle.decisions = movers(&puzzle.record).count();
            puzzle.seat = movers(&puzzle.solution).next().unwrap_or(1);
            let facts = info.puzzle_facts.map(|facts| facts(&puzzle.record));
            puzzle.goal = Message::sentences([puzzle.goal.clone()].into_iter().chain(facts));
        }
        Ok(file.puzzle)
    }
}

/// The seat of each line that is a decision, such as `2: pass`.
fn movers(lines: &str) -> impl Iterator<Item = u8> {
    lines
        .lines()
        .filter_map(|line| line.split_once(':')?.0.trim().parse().ok())
}
