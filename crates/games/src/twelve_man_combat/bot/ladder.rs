//! The levels.

use cardfray_engine::{Card, Rung, Suit};

pub const LADDER: &[Rung] = &[
    Rung::searching(Card::JACK, Suit::Diamonds, 1000),
    Rung::searching(Card::JACK, Suit::Hearts, 1150),
    Rung::searching(Card::JACK, Suit::Spades, 1300),
    Rung::searching(Card::QUEEN, Suit::Clubs, 1450),
    Rung::searching(Card::QUEEN, Suit::Hearts, 1600),
    Rung::searching(Card::KING, Suit::Diamonds, 1750),
    Rung::searching(Card::KING, Suit::Clubs, 1900),
    Rung::searching(Card::KING, Suit::Spades, 2050),
];
