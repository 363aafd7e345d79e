//! The computer's play.
//!
//! `easy` and `medium` weigh each attack by its odds and its stakes; `easy` does so with a fading memory and little
//! care. `hard` looks ahead over every rank that could turn up, with exact odds and a learned evaluation.

mod battle;
mod explain;
mod heuristic;
mod mixing;
mod network;
mod odds;
mod search;
#[cfg(test)]
mod tune;

use cardfray_engine::{Knowledge, Level, Narrator, Rng, Strategy, random_by_steps};

use super::secrecy::{Faces, Memory};
use super::state::{CaptureTheCommander, Move, Table};
use network::Network;
use search::Search;

/// How often `easy` just plays the first thing that comes to mind.
const WHIM: f64 = 0.3;
/// The chance that `easy` keeps a card in mind while one more pair is shown.
const RETENTION: f64 = 0.75;

impl Strategy for CaptureTheCommander {
    /// About how many positions have all their attacks weighed.
    const HARD_ITERATIONS: u32 = 4000;

    fn choose(knowledge: &Knowledge<Self>, level: Level, rng: &mut Rng) -> Move {
        let (table, seat, memory) = (&knowledge.view.table, knowledge.seat, knowledge.memory);
        match level {
            Level::Easy if rng.chance(WHIM) => random_by_steps::<Self>(&knowledge.view, seat, rng),
            Level::Easy => heuristic::choose(table, &recall(table, memory, rng), seat, rng),
            Level::Medium => heuristic::choose(table, &memory.faces, seat, rng),
            Level::Hard { iterations } => {
                Search::new(Network::trained(), knowledge).choose(iterations, rng)
            }
        }
    }

    fn explain(knowledge: &Knowledge<Self>, mv: &Move, narrator: &Narrator) -> String {
        explain::explain(knowledge, *mv, narrator)
    }

    fn winning_chance(knowledge: &Knowledge<Self>, mv: &Move, _: &mut Rng) -> f64 {
        Search::new(Network::trained(), knowledge).winning_chance(*mv)
    }
}

/// The cards that a beginner still has in mind: the longer ago one was shown, the likelier it is forgotten.
fn recall(table: &Table, memory: &Memory, rng: &mut Rng) -> Faces {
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
