//! The levels. All throw with a person's scatter, and the low ones also misjudge where to aim.

use cardfray_engine::{Card, Knowledge, Level, Rng, Rules, Rung, Strategy, Suit};

use super::super::state::{Action, Move, TargetPractice};

pub const LADDER: &[Rung] = &[
    Rung::quick(Card::JACK, Suit::Hearts, 900),
    Rung::quick(Card::JACK, Suit::Spades, 1030),
    Rung::quick(Card::QUEEN, Suit::Clubs, 1140),
    Rung::quick(Card::QUEEN, Suit::Hearts, 1260),
    Rung::quick(Card::KING, Suit::Clubs, 1390),
    Rung::searching(Card::KING, Suit::Diamonds, 1520),
];

struct Player {
    /// Whose aim it means to take.
    like: Level,
    /// How far it aims to the right of that, and beyond it, in millimetres for each metre thrown.
    right: i16,
    long: i16,
}

/// All but the top one, which is `hard`.
#[rustfmt::skip]
const PLAYERS: [Player; LADDER.len() - 1] = [
    Player { like: Level::Easy, right: 0, long: -62 },
    Player { like: Level::Easy, right: 39, long: 0 },
    Player { like: Level::Easy, right: 0, long: 42 },
    Player { like: Level::Easy, right: -21, long: 0 },
    Player { like: Level::Medium, right: 0, long: -29 },
];

pub fn choose(knowledge: &Knowledge<TargetPractice>, rung: usize, rng: &mut Rng) -> Move {
    let Some(player) = PLAYERS.get(rung) else {
        return TargetPractice::choose(
            knowledge,
            Level::Hard {
                iterations: TargetPractice::INFO.hard_iterations,
            },
            rng,
        );
    };
    let mut mv = TargetPractice::choose(knowledge, player.like, rng);
    if let Action::Throw(aim) = &mut mv.action {
        let metres = i16::from(knowledge.view.floor.metres);
        aim.x += player.right * metres;
        aim.y += player.long * metres;
    }
    mv
}
