//! The computer's aim. Every level throws with the same scatter as a person.
//!
//! `easy` aims straight at some target. `medium` takes the aim that captures most on average. `hard` takes the aim
//! that leaves the fewest misses to come before the floor is clear, since only a miss costs a turn.

mod analysis;
mod explain;
mod fault;
mod ladder;
mod plan;
mod prospect;
mod race;

use std::sync::atomic::AtomicU16;
use std::sync::atomic::Ordering::Relaxed;

use cardfray_ai::FrozenBots;
use cardfray_engine::part::{self, in_part};
use cardfray_engine::{
    Fault, Frozen, Knowledge, Level, Measure, Message, Narrator, Rng, Sampling, Strategy,
};

use super::floor::{Floor, Targets};
use super::odds::{PerFloor, Shot, chart};
use super::state::{Action, Move, TargetPractice};
use super::steps::snap;
use crate::coaching::unexplained;
pub use ladder::LADDER;
use plan::{Plan, cheapest};

pub const OPTIONAL_MOVES: &[Measure] = &[Measure::new(
    "turned throws",
    "target-practice-study-move-turned-throws",
)];

impl Strategy for TargetPractice {
    fn choose(knowledge: &Knowledge<Self>, level: Level, rng: &mut Rng) -> Move {
        let (floor, standing) = (knowledge.view.floor, knowledge.view.quarry(knowledge.seat));
        if knowledge.view.must_collect(knowledge.seat) {
            return Move::COLLECT;
        }
        Move::throw(match level {
            Level::Easy => {
                let target = standing.iter().nth(rng.below(standing.len()));
                let centre = floor.centre(target.unwrap_or_default());
                if floor.speed { snap(centre) } else { centre }
            }
            Level::Medium => greediest(floor, standing).aim,
            Level::Hard { iterations } => {
                in_part::<part::Search, _>(|| Plan::within(floor, iterations).best(standing).aim)
            }
        })
    }

    fn choose_frozen(knowledge: &Knowledge<Self>, frozen: Frozen, rng: &mut Rng) -> Move {
        static BOTS: FrozenBots = FrozenBots::new();
        BOTS.choose(knowledge, frozen, rng)
    }

    fn choose_on_rung(knowledge: &Knowledge<Self>, rung: usize, rng: &mut Rng) -> Move {
        ladder::choose(knowledge, rung, rng)
    }

    fn is_of_kind(_: &Self, mv: &Move, _: usize) -> bool {
        matches!(mv.action, Action::Throw(aim) if aim.angle != 0)
    }

    fn choose_without(knowledge: &Knowledge<Self>, _: usize, _: &mut Rng) -> Move {
        let (floor, standing) = (knowledge.view.floor, knowledge.view.quarry(knowledge.seat));
        if knowledge.view.must_collect(knowledge.seat) {
            return Move::COLLECT;
        }
        let cost = |shot: &Shot| match shot.aim.angle {
            0 => -shot.mean_captures(standing),
            _ => f32::INFINITY,
        };
        Move::throw(cheapest(chart(floor), cost).aim)
    }

    fn explain(knowledge: &Knowledge<Self>, mv: &Move, _: &Narrator) -> Message {
        explain::explain(knowledge, mv.action)
    }

    fn fault(
        knowledge: &Knowledge<Self>,
        played: &Move,
        better: &Move,
        _: &Narrator,
        _: &mut Rng,
    ) -> Fault {
        if let (Action::Throw(played), Action::Throw(better)) = (played.action, better.action) {
            let aims = fault::Aims::new(knowledge, played, better);
            if let Some(fact) = aims.fact() {
                return aims.fault(fact);
            }
        }
        unexplained(explain::explain(knowledge, better.action))
    }

    fn candidates(knowledge: &Knowledge<Self>, _: &mut Rng) -> Vec<Move> {
        analysis::candidates(&knowledge.view, knowledge.seat)
    }

    fn sampling(_: &Knowledge<Self>) -> Sampling {
        analysis::SAMPLING
    }

    fn winning_chance(knowledge: &Knowledge<Self>, mv: &Move, _: &mut Rng) -> f64 {
        analysis::chance(&knowledge.view, knowledge.seat, mv.action)
    }
}

/// Weighing every aim is most of a simulated game's time, so each layout's best is kept, in half a megabyte a floor.
fn greediest(floor: Floor, standing: Targets) -> &'static Shot {
    const UNKNOWN: u16 = u16::MAX;
    static PLACES: PerFloor<Vec<AtomicU16>> = PerFloor::new();
    let layouts = 0..1 << (2 * floor.columns());
    let places = PLACES.get(floor, || layouts.map(|_| AtomicU16::new(UNKNOWN)).collect());
    let (shots, place) = (chart(floor), &places[standing.0 as usize]);
    if let Some(shot) = shots.get(usize::from(place.load(Relaxed))) {
        return shot;
    }
    let best = cheapest(shots, |shot| -shot.mean_captures(standing));
    let found = shots.iter().position(|shot| shot.aim == best.aim);
    place.store(found.map_or(UNKNOWN, |found| found as u16), Relaxed);
    best
}
