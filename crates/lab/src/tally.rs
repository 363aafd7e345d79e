//! Totals over many games. All are whole numbers, so that they add up the same in any order.

use cardfray_engine::{MAX_SEATS, Seat};
use serde::{Deserialize, Serialize};

use crate::detail::Detail;
use crate::game::Played;
use crate::merge::{Merge, merge_fields};

/// The sum of some numbers and of their squares.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Moments {
    pub sum: i64,
    pub squares: i64,
}
merge_fields!(Moments { sum, squares });

impl Moments {
    #[inline]
    fn add(&mut self, value: i64) {
        self.sum += value;
        self.squares += value * value;
    }
}

/// The games of one matchup.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub games: u64,
    pub wins: [u64; MAX_SEATS],
    pub wins_by_seat: [u64; MAX_SEATS],
    /// Draws, or lost games of solitaire.
    pub unwon: u64,
    pub moves: Moments,
    pub detail: Detail,
}
merge_fields!(Tally {
    games,
    wins,
    wins_by_seat,
    unwon,
    moves,
    detail
});

impl Tally {
    #[inline]
    pub fn add(&mut self, played: &Played) {
        self.games += 1;
        self.moves.add(played.moves as i64);
        match played.winner.zip(played.winning_bot) {
            Some((seat, bot)) => {
                self.wins_by_seat[seat] += 1;
                self.wins[bot] += 1;
            }
            None => self.unwon += 1,
        }
    }

    /// Games that somebody won.
    pub fn decided(&self) -> u64 {
        self.games.saturating_sub(self.unwon)
    }
}

/// Game by game, how one matchup differed from another on the same deal.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Paired {
    pub first_seat_wins: Moments,
    pub first_bot_wins: Moments,
    pub unwon: Moments,
    pub moves: Moments,
}
merge_fields!(Paired {
    first_seat_wins,
    first_bot_wins,
    unwon,
    moves
});

impl Paired {
    pub fn add(&mut self, base: &Played, other: &Played) {
        let change = |holds: fn(&Played) -> bool| i64::from(holds(other)) - i64::from(holds(base));
        self.first_seat_wins
            .add(change(|game| game.winner == Some(Seat::FIRST)));
        self.first_bot_wins
            .add(change(|game| game.winning_bot == Some(0)));
        self.unwon.add(change(|game| game.winner.is_none()));
        self.moves.add(other.moves as i64 - base.moves as i64);
    }
}

/// In the order of a plan's matchups and pairs.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Totals {
    pub tallies: Vec<Tally>,
    pub pairs: Vec<Paired>,
}
merge_fields!(Totals { tallies, pairs });
