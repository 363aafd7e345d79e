//! The built-in players.

mod explain;
mod habit;

use cardfray_engine::{Knowledge, Level, Rng, Strategy, Voice, search};

use super::board::Move;
use super::state::CardCapture;

impl Strategy for CardCapture {
    const HARD_ITERATIONS: u32 = 200;

    fn choose(knowledge: &Knowledge<Self>, level: Level, rng: &mut Rng) -> Move {
        let board = &knowledge.view.board;
        match level {
            Level::Easy => habit::careless(board, rng),
            Level::Medium => habit::sensible(board),
            Level::Hard { iterations } => {
                let rate = |mv: &Move| chance(knowledge, mv, iterations, &mut rng.clone());
                let mut best = (rate(&habit::sensible(board)), habit::sensible(board));
                board.each_sound_move(|mv| {
                    let chance = rate(&mv);
                    if chance > best.0 {
                        best = (chance, mv);
                    }
                });
                best.1
            }
        }
    }

    fn explain(knowledge: &Knowledge<Self>, mv: &Move, _: &Voice) -> String {
        explain::explain(knowledge, mv)
    }

    fn winning_chance(knowledge: &Knowledge<Self>, mv: &Move, rng: &mut Rng) -> f64 {
        chance(knowledge, mv, 500, rng)
    }
}

fn chance(knowledge: &Knowledge<CardCapture>, mv: &Move, worlds: u32, rng: &mut Rng) -> f64 {
    search::estimate(knowledge, mv, worlds, rng, |world: &CardCapture, _, _| habit::sensible(&world.board))
}
