//! The computer's play.
//!
//! `easy` and `medium` weigh each attack by its odds and its stakes; `easy` does so with a fading memory and little
//! care. `hard` looks ahead over every rank that could turn up, with exact odds and a learned evaluation that knows
//! how soundly each rival has played.

mod analysis;
mod battle;
#[cfg(test)]
mod cap;
mod duel;
#[cfg(feature = "training")]
pub(super) mod duellist;
pub(super) mod evaluation;
mod explain;
mod fact;
mod fault;
mod features;
mod habits;
mod heuristic;
mod ladder;
mod odds;
mod ranks;
mod search;

use cardfray_engine::part::{self, in_part};
use cardfray_engine::{
    Fault, Knowledge, Level, Measure, Message, Narrator, Rng, Sampling, Strategy, random_by_steps,
};

use super::secrecy::{Faces, Memory, View};
use super::state::{CaptureTheCommander, Move, Phase, Tabletop};
use crate::coaching::unexplained;
use evaluation::TRAINED;
pub use ladder::LADDER;
use ranks::ranked;
use search::Search;

/// How often `easy` just plays the first thing that comes to mind.
const WHIM: f64 = 0.3;
/// The chance that `easy` keeps a card in mind while one more pair is shown.
const RETENTION: f64 = 0.75;

/// Its place among the optional moves.
const HALF_COVERED_TARGETS: usize = 0;

pub const OPTIONAL_MOVES: &[Measure] = &[
    Measure::new(
        "attacks on half-covered cards",
        "capture-the-commander-study-move-attacks-on-half-covered-cards",
    ),
    Measure::new(
        "covered picks",
        "capture-the-commander-study-move-covered-picks",
    ),
];

impl Strategy for CaptureTheCommander {
    fn choose(knowledge: &Knowledge<Self>, level: Level, rng: &mut Rng) -> Move {
        let (table, seat) = (&knowledge.view.table, knowledge.seat);
        match level {
            Level::Easy if rng.chance(WHIM) => random_by_steps::<Self>(&knowledge.view, seat, rng),
            Level::Easy => {
                let faces = recall(table, &ranked(knowledge), rng);
                heuristic::choose(table, &faces, seat, rng, |_| true)
            }
            Level::Medium => {
                heuristic::choose(table, &ranked(knowledge).faces, seat, rng, |_| true)
            }
            Level::Hard { iterations } => in_part::<part::Search, _>(|| {
                Search::new(&TRAINED, knowledge).choose(iterations, rng)
            }),
        }
    }

    fn is_of_kind(view: &View, mv: &Move, kind: usize) -> bool {
        let table = &view.table;
        match (*mv, kind == HALF_COVERED_TARGETS) {
            (Move::Attack { target, .. }, true) => !table.pyramids[target.seat]
                .uncovered()
                .contains(target.slot),
            (Move::Reveal(slot), false) => {
                let side = usize::from(table.phase == Phase::DefenderPicks);
                !table.pyramids[table.sides[side].first.seat]
                    .targets()
                    .contains(slot)
            }
            _ => false,
        }
    }

    fn choose_without(knowledge: &Knowledge<Self>, kind: usize, rng: &mut Rng) -> Move {
        let (view, faces) = (&knowledge.view, &ranked(knowledge).faces);
        let allowed = |mv: &Move| !Self::is_of_kind(view, mv, kind);
        heuristic::choose(&view.table, faces, knowledge.seat, rng, allowed)
    }

    fn explain(knowledge: &Knowledge<Self>, mv: &Move, narrator: &Narrator) -> Message {
        explain::explain(knowledge, *mv, narrator)
    }

    fn fault(
        knowledge: &Knowledge<Self>,
        played: &Move,
        better: &Move,
        narrator: &Narrator,
        _: &mut Rng,
    ) -> Fault {
        let duels = fault::Duels::new(knowledge, *played, *better);
        match duels.fact() {
            Some(fact) => fact.fault(&duels.played, &duels.better, narrator),
            None => unexplained(explain::explain(knowledge, *better, narrator)),
        }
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
}

/// The cards that a beginner still has in mind: the longer ago one was shown, the likelier it is forgotten.
fn recall(table: &Tabletop, memory: &Memory, rng: &mut Rng) -> Faces {
    let mut faces = Faces::default();
    for place in table.places() {
        let age = memory.showings - memory.shown_at[place.seat][place.slot.index()];
        if let Some(card) = memory.faces.get(place)
            && rng.chance(libm::pow(RETENTION, age.into()))
        {
            faces.set(place, card);
        }
    }
    faces
}
