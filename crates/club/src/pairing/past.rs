//! An entrant's games so far, and the seat that they leave due.

use cardfray_engine::MAX_SEATS;

pub const MAX_ROUNDS: u32 = 63;
/// Nobody has one seat more often than this in a row, or beyond the other.
const MAX_LEAN: i32 = 2;

/// What a Swiss pairing needs to know of an entrant. Only games that were played are meetings, or seats taken.
#[derive(Clone, Debug, Default)]
pub struct Past {
    /// The entrant's number in the tournament.
    pub entrant: usize,
    pub half_points: u32,
    pub byes: u32,
    /// Those whom the organiser keeps them from.
    pub apart: Vec<usize>,
    /// By seat, how often they have had it.
    pub(super) seats_taken: [u32; MAX_SEATS],
    /// One for each game, so that a repeat stands twice.
    opponents: Vec<usize>,
    /// Games in the first seat, less those in the second.
    seat_balance: i32,
    /// How many of the latest games were in one seat. It is negative for the second.
    seat_run: i32,
}

/// Entrants by seat. One alone has a bye.
pub type Match = Vec<usize>;

impl Past {
    pub fn new(entrant: usize) -> Past {
        Past {
            entrant,
            ..Past::default()
        }
    }

    pub fn meet(&mut self, opponents: impl Iterator<Item = usize>, seat: usize) {
        let lean = if seat == 0 { 1 } else { -1 };
        self.opponents.extend(opponents);
        if let Some(times) = self.seats_taken.get_mut(seat) {
            *times += 1;
        }
        self.seat_balance += lean;
        let goes_on = self.seat_run.signum() == lean;
        self.seat_run = if goes_on { self.seat_run + lean } else { lean };
    }

    pub(super) fn meetings(&self, other: &Past) -> usize {
        let opponents = self.opponents.iter();
        opponents.filter(|&&met| met == other.entrant).count()
    }

    pub(super) fn is_kept_from(&self, other: &Past) -> bool {
        self.apart.contains(&other.entrant)
    }

    /// Whether the first seat, and the second, would be once too often.
    pub(super) fn barred_seats(&self) -> [bool; 2] {
        [1, -1].map(|lean| self.seat_balance * lean >= MAX_LEAN || self.seat_run * lean >= MAX_LEAN)
    }

    /// Above zero if the second seat is due, and below if the first is.
    pub(super) fn lean(&self) -> i32 {
        2 * self.seat_balance + self.seat_run.signum()
    }
}

/// How many of the two would have their seat once too often.
pub(super) fn seat_faults(first: &Past, second: &Past) -> i64 {
    i64::from(first.barred_seats()[0]) + i64::from(second.barred_seats()[1])
}

/// The first seat goes to whoever has had it least, unless the other way has fewer faults.
pub(super) fn seated(one: &Past, other: &Past) -> Match {
    if (seat_faults(one, other), one.lean()) <= (seat_faults(other, one), other.lean()) {
        vec![one.entrant, other.entrant]
    } else {
        vec![other.entrant, one.entrant]
    }
}
