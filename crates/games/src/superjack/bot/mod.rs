//! The computer players. `medium` follows rules of thumb; `easy` follows them carelessly; `hard` has learned from its
//! own games, and tries its likeliest moves out in imagined worlds.

mod aces;
mod analysis;
mod beliefs;
mod candidates;
mod combat;
mod deputy;
mod easy;
pub(super) mod features;
mod fights;
mod habits;
mod heuristic;
mod kinds;
mod ladder;
pub(super) mod lethal;
mod player;
#[cfg(any(test, feature = "training"))]
pub(super) mod puzzles;
pub(super) mod reasons;
mod responses;
mod search;
mod timing;

use cardfray_ai::FrozenBots;
use cardfray_engine::part::{self, in_part};
use cardfray_engine::{
    Fault, Frozen, Knowledge, Level, Message, Narrator, Rng, Sampling, Strategy,
};

use super::moves::Move;
use super::secrecy::View;
use super::state::Superjack;
pub use deputy::ordered_move;
use kinds::Kinds;
pub use kinds::OPTIONAL_MOVES;
pub use ladder::LADDER;
use player::Player;

impl Strategy for Superjack {
    fn choose(knowledge: &Knowledge<Self>, level: Level, rng: &mut Rng) -> Move {
        let player = Player::knowing(knowledge);
        match level {
            Level::Easy => player.easy_move(rng),
            Level::Medium => player.heuristic_move(rng),
            Level::Hard { iterations } => {
                in_part::<part::Search, _>(|| search::best_move(knowledge, iterations, rng))
            }
        }
    }

    fn choose_frozen(knowledge: &Knowledge<Self>, frozen: Frozen, rng: &mut Rng) -> Move {
        static BOTS: FrozenBots = FrozenBots::new();
        BOTS.choose(knowledge, frozen, rng)
    }

    fn choose_on_rung(knowledge: &Knowledge<Self>, rung: usize, rng: &mut Rng) -> Move {
        ladder::choose(knowledge, rung, rng)
    }

    fn is_of_kind(view: &View, mv: &Move, kind: usize) -> bool {
        kinds::is_of_kind(&view.table, mv, kind)
    }

    fn choose_without(knowledge: &Knowledge<Self>, kind: usize, rng: &mut Rng) -> Move {
        let player = Player {
            forbidden: Kinds::at(kind),
            ..Player::knowing(knowledge)
        };
        player.heuristic_move(rng)
    }

    fn explain(knowledge: &Knowledge<Self>, mv: &Move, narrator: &Narrator) -> Message {
        Player::knowing(knowledge).explain(mv, narrator)
    }

    fn candidates(knowledge: &Knowledge<Self>, rng: &mut Rng) -> Vec<Move> {
        analysis::candidates(knowledge, rng)
    }

    fn sampling(knowledge: &Knowledge<Self>) -> Sampling {
        analysis::sampling(knowledge)
    }

    fn fault(
        knowledge: &Knowledge<Self>,
        played: &Move,
        better: &Move,
        _: &Narrator,
        rng: &mut Rng,
    ) -> Fault {
        in_part::<part::Search, _>(|| reasons::fault(knowledge, played, better, rng))
    }

    fn winning_chance(knowledge: &Knowledge<Self>, mv: &Move, rng: &mut Rng) -> f64 {
        analysis::trial(knowledge, mv, rng)
    }

    fn is_sure_win(knowledge: &Knowledge<Self>, mv: &Move) -> bool {
        analysis::is_sure_win(knowledge, mv)
    }

    fn turn(view: &View) -> Option<u32> {
        Some(view.table.turns)
    }

    fn is_idle(mv: &Move) -> bool {
        matches!(mv, Move::Pass | Move::End)
    }
}
