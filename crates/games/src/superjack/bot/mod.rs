//! The computer players. `medium` follows rules of thumb; `easy` follows them carelessly; `hard` tries its options
//! out in sampled worlds, with `medium` playing on and a learned evaluation judging the result.

mod candidates;
mod combat;
mod easy;
mod explain;
mod heuristic;
pub(super) mod lethal;
mod network;
mod player;
#[cfg(test)]
mod puzzles;
mod responses;
mod search;
#[cfg(test)]
mod tune;
mod value;
mod weights;

use cardfray_engine::{Knowledge, Level, Narrator, Rng, Strategy};

use super::moves::Move;
use super::state::Superjack;
use player::Player;

impl Strategy for Superjack {
    /// Each iteration tries one candidate move in one sampled world.
    const HARD_ITERATIONS: u32 = 3000;

    fn choose(knowledge: &Knowledge<Self>, level: Level, rng: &mut Rng) -> Move {
        let player = Player::knowing(knowledge);
        match level {
            Level::Easy => player.easy_move(rng),
            Level::Medium => player.heuristic_move(rng),
            Level::Hard { iterations } => search::best_move(knowledge, iterations, rng),
        }
    }

    fn explain(knowledge: &Knowledge<Self>, mv: &Move, narrator: &Narrator) -> String {
        Player::knowing(knowledge).explain(mv, narrator)
    }

    fn winning_chance(knowledge: &Knowledge<Self>, mv: &Move, rng: &mut Rng) -> f64 {
        search::winning_chance(knowledge, mv, rng)
    }
}
