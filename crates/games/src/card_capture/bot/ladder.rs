//! The levels. The low ones follow rules of thumb, and the high ones have `hard`'s judgement with a person's lapses.

use cardfray_engine::part::{self, in_part};
use cardfray_engine::{Card, Knowledge, Level, Rng, Rules, Rung, Strategy, Suit};

use super::amateur::Amateur;
use super::heuristic::beginners_move;
use crate::card_capture::board::Move;
use crate::card_capture::state::CardCapture;

pub const LADDER: &[Rung] = &[
    Rung::quick(Card::JACK, Suit::Clubs, 1040),
    Rung::quick(Card::JACK, Suit::Diamonds, 1200),
    Rung::quick(Card::JACK, Suit::Hearts, 1370),
    Rung::searching(Card::QUEEN, Suit::Diamonds, 1540),
    Rung::searching(Card::QUEEN, Suit::Hearts, 1730),
    Rung::searching(Card::QUEEN, Suit::Spades, 1910),
    Rung::searching(Card::KING, Suit::Clubs, 2090),
    Rung::searching(Card::KING, Suit::Diamonds, 2260),
    Rung::searching(Card::KING, Suit::Spades, 2460),
];

enum Player {
    Beginner { forgets_to_discard: f64 },
    Medium,
    Amateur(Amateur),
    Hard,
}

#[rustfmt::skip]
const PLAYERS: [Player; LADDER.len()] = [
    Player::Beginner { forgets_to_discard: 0.55 },
    Player::Beginner { forgets_to_discard: 0.25 },
    Player::Medium,
    Player::Amateur(Amateur { counts: false, is_greedy: true, misjudges: 1.55 }),
    Player::Amateur(Amateur { counts: false, is_greedy: false, misjudges: 1.15 }),
    Player::Amateur(Amateur { counts: false, is_greedy: false, misjudges: 0.76 }),
    Player::Amateur(Amateur { counts: true, is_greedy: false, misjudges: 0.62 }),
    Player::Amateur(Amateur { counts: true, is_greedy: false, misjudges: 0.4 }),
    Player::Hard,
];

pub fn choose(knowledge: &Knowledge<CardCapture>, rung: usize, rng: &mut Rng) -> Move {
    let level = match PLAYERS.get(rung) {
        Some(&Player::Beginner { forgets_to_discard }) => {
            return beginners_move(&knowledge.view.board, forgets_to_discard, rng);
        }
        Some(Player::Amateur(amateur)) => {
            return in_part::<part::Search, _>(|| amateur.choose(knowledge, rng));
        }
        Some(Player::Medium) => Level::Medium,
        Some(Player::Hard) | None => Level::Hard {
            iterations: CardCapture::INFO.hard_iterations,
        },
    };
    CardCapture::choose(knowledge, level, rng)
}
