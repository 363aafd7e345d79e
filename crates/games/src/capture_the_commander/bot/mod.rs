//! The computer's play.
//!
//! `easy` and `medium` weigh each attack by its odds and its stakes; `easy` does so with a fading memory and little
//! care. `hard` weighs every rank that could turn up in the battle, with exact odds and a learned evaluation that knows
//! how soundly each rival has played.

mod analysis;
mod appraisal;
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

use cardfray_ai::FrozenBots;
use cardfray_engine::part::{self, in_part};
use cardfray_engine::{
    Fault, Frozen, Knowledge, Level, Measure, Message, Narrator, Rng, Sampling, Strategy,
    random_by_steps,
};

use super::secrecy::{Faces, Memory, View};
use super::state::{CaptureTheCommander, Move, Phase, Tabletop};
use crate::coaching::unexplained;
use appraisal::Appraisal;
use evaluation::TRAINED;
use heuristic::{Temper, any_move};
pub use ladder::LADDER;
use ranks::ranked;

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
                let faces = recall(table, &ranked(knowledge), RETENTION, rng);
                Temper::SOUND.choose(table, &faces, seat, rng, any_move)
            }
            Level::Medium => {
                Temper::SOUND.choose(table, &ranked(knowledge).faces, seat, rng, any_move)
            }
            Level::Hard { .. } => {
                in_part::<part::Search, _>(|| Appraisal::new(&TRAINED, knowledge).choose(rng))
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
        Temper::SOUND.choose(&view.table, faces, knowledge.seat, rng, allowed)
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
fn recall(table: &Tabletop, memory: &Memory, retention: f64, rng: &mut Rng) -> Faces {
    let mut faces = Faces::default();
    for place in table.places() {
        let age = memory.showings - memory.shown_at[place.seat][place.slot.index()];
        if let Some(card) = memory.faces.get(place)
            && rng.chance(libm::pow(retention, age.into()))
        {
            faces.set(place, card);
        }
    }
    faces
}
