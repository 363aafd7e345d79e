//! The levels.

use cardfray_engine::{Card, Rung, Suit};

pub const LADDER: &[Rung] = &[
    Rung::searching(Card::JACK, Suit::Diamonds, 1000),
    Rung::searching(Card::QUEEN, Suit::Diamonds, 1150),
    Rung::searching(Card::QUEEN, Suit::Spades, 1300),
    Rung::searching(Card::KING, Suit::Spades, 1450),
];
