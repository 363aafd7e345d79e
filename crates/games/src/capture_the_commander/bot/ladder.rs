//! The levels. The low ones forget cards, and do not see the way to a Commander.

use cardfray_engine::{Card, Knowledge, Level, Rng, Rules, Rung, Strategy, Suit};

use super::super::state::{CaptureTheCommander, Move};
use super::heuristic::{Temper, any_move};
use super::ranks::ranked;
use super::recall;

pub const LADDER: &[Rung] = &[
    Rung::quick(Card::JACK, Suit::Clubs, 1260),
    Rung::quick(Card::JACK, Suit::Spades, 1360),
    Rung::quick(Card::QUEEN, Suit::Diamonds, 1460),
    Rung::searching(Card::KING, Suit::Hearts, 1550),
];

struct Player {
    /// The chance that it keeps a card in mind while one more pair is shown.
    retention: f64,
    temper: Temper,
}

/// All but the top one, which is `hard`.
#[rustfmt::skip]
const PLAYERS: [Player; LADDER.len() - 1] = [
    Player { retention: 0.1, temper: Temper { drive: 0.0, guard: 0.0, tidiness: 0.2 } },
    Player { retention: 0.5, temper: Temper { drive: 0.0, guard: 0.0, tidiness: 0.0 } },
    Player { retention: 0.45, temper: Temper { drive: 2.0, guard: 0.0, tidiness: 0.0 } },
];

pub fn choose(knowledge: &Knowledge<CaptureTheCommander>, rung: usize, rng: &mut Rng) -> Move {
    let Some(player) = PLAYERS.get(rung) else {
        return CaptureTheCommander::choose(
            knowledge,
            Level::Hard {
                iterations: CaptureTheCommander::INFO.hard_iterations,
            },
            rng,
        );
    };
    let table = &knowledge.view.table;
    let faces = recall(table, &ranked(knowledge), player.retention, rng);
    player
        .temper
        .choose(table, &faces, knowledge.seat, rng, any_move)
}
