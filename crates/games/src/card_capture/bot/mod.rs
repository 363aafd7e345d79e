//! The built-in players, and the solver.

mod amateur;
mod analysis;
mod doom;
mod explain;
mod fact;
mod fault;
mod features;
mod heuristic;
mod info_state;
mod ladder;
pub(super) mod network;
mod optional;
mod outlook;
mod par;
#[cfg(any(test, feature = "training"))]
mod proof;
pub(super) mod puzzle_facts;
#[cfg(any(test, feature = "training"))]
pub(super) mod puzzles;
mod search;
mod solver;
#[cfg(test)]
mod tests;

use cardfray_ai::FrozenBots;
use cardfray_engine::part::{self, in_part};
use cardfray_engine::{
    Deal, Fault, Frozen, Knowledge, Level, Message, Narrator, Rng, Sampling, Setup, Solution,
    Strategy,
};

use super::board::Move;
use super::secrecy::View;
use super::state::CardCapture;
use crate::coaching::unexplained;
pub use ladder::LADDER;
pub use optional::OPTIONAL_MOVES;
use optional::{KINDS, Kind};

impl Strategy for CardCapture {
    fn choose(knowledge: &Knowledge<Self>, level: Level, rng: &mut Rng) -> Move {
        match level {
            Level::Easy => heuristic::easy_move(&knowledge.view.board, rng),
            Level::Medium => heuristic::medium_move(&knowledge.view.board),
            Level::Hard { iterations } => {
                in_part::<part::Search, _>(|| search::best_move(knowledge, iterations, rng))
            }
        }
    }

    fn choose_for_par(knowledge: &Knowledge<Self>, attempt: u32, rng: &mut Rng) -> Move {
        par::hasty_move(knowledge, attempt, rng)
    }

    fn choose_frozen(knowledge: &Knowledge<Self>, frozen: Frozen, rng: &mut Rng) -> Move {
        static BOTS: FrozenBots = FrozenBots::new();
        BOTS.choose(knowledge, frozen, rng)
    }

    fn choose_on_rung(knowledge: &Knowledge<Self>, rung: usize, rng: &mut Rng) -> Move {
        ladder::choose(knowledge, rung, rng)
    }

    fn is_of_kind(_: &View, mv: &Move, kind: usize) -> bool {
        Kind::of(mv).is_some_and(|own| KINDS.get(kind) == Some(&own))
    }

    fn choose_without(knowledge: &Knowledge<Self>, kind: usize, _: &mut Rng) -> Move {
        let board = &knowledge.view.board;
        match KINDS.get(kind) {
            Some(&kind) => heuristic::medium_move_without(board, kind),
            None => heuristic::medium_move(board),
        }
    }

    fn explain(knowledge: &Knowledge<Self>, mv: &Move, _: &Narrator) -> Message {
        explain::explain(knowledge, *mv)
    }

    fn fault(
        knowledge: &Knowledge<Self>,
        played: &Move,
        better: &Move,
        _: &Narrator,
        _: &mut Rng,
    ) -> Fault {
        match fault::find(knowledge, *played, *better) {
            Some(fact) => fact.fault(),
            None => unexplained(explain::explain(knowledge, *better)),
        }
    }

    fn doom(knowledge: &Knowledge<Self>, after: Option<&Move>) -> Option<Message> {
        doom::doom(knowledge, after.copied()).map(doom::Doom::in_words)
    }

    fn candidates(knowledge: &Knowledge<Self>, _: &mut Rng) -> Vec<Move> {
        analysis::candidates(knowledge)
    }

    fn sampling(_: &Knowledge<Self>) -> Sampling {
        analysis::SAMPLING
    }

    fn winning_chance(knowledge: &Knowledge<Self>, &mv: &Move, rng: &mut Rng) -> f64 {
        analysis::trial(knowledge, mv, rng)
    }

    fn solve(setup: &Setup, deal: &Deal, positions: u64) -> Option<Solution<Move>> {
        Some(solver::solve(setup, deal, positions))
    }
}
