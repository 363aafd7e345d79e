//! A game's opponents, from the weakest up.

use crate::{Card, Suit};

/// One level of a game's ladder. The bot `level:N` stands on the N-th.
#[derive(Clone, Copy, Debug)]
pub struct Rung {
    /// The court card that it appears as.
    pub figure: Card,
    /// At the smallest table, under the standard rules. `medium` is 1500, or in a solitaire the deal is.
    pub rating: u16,
    /// Whether it needs `hard`'s code or time. If so it thinks where `hard` does.
    pub searches: bool,
}

impl Rung {
    pub const fn quick(rank: u8, suit: Suit, rating: u16) -> Rung {
        Rung {
            figure: Card::new(rank, suit),
            rating,
            searches: false,
        }
    }

    pub const fn searching(rank: u8, suit: Suit, rating: u16) -> Rung {
        Rung {
            searches: true,
            ..Rung::quick(rank, suit, rating)
        }
    }
}
