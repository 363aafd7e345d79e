//! Who meets whom in a round, and in which seats.

mod round_robin;
mod swiss;

pub use round_robin::{round_robin, round_robin_length};
pub use swiss::swiss;

pub const MOST_ROUNDS: u32 = 63;

/// What pairing needs to know of an entrant.
#[derive(Clone, Debug, Default)]
pub struct Past {
    /// The entrant's number in the tournament.
    pub entrant: usize,
    pub half_points: u32,
    pub byes: u32,
    /// One for each game, so that a repeat stands twice.
    pub opponents: Vec<usize>,
    /// Games in the first seat, less those in the second.
    pub seat_balance: i32,
    pub was_first: bool,
}

/// Entrants by seat. One alone has a bye.
pub type Match = Vec<usize>;

impl Past {
    fn meetings(&self, other: &Past) -> usize {
        self.opponents
            .iter()
            .filter(|&&opponent| opponent == other.entrant)
            .count()
    }
}

/// The first seat goes to whoever has had it least, and then to whoever has just not had it.
fn seated(one: &Past, other: &Past) -> Match {
    match (one.seat_balance, one.was_first) <= (other.seat_balance, other.was_first) {
        true => vec![one.entrant, other.entrant],
        false => vec![other.entrant, one.entrant],
    }
}

/// The library's matrix, of which it reads only the upper triangle.
fn matrix(size: usize, entry: impl Fn(usize, usize) -> i64) -> Vec<i64> {
    let cell = |index: usize| (index / size, index % size);
    (0..size * size)
        .map(cell)
        .map(|(row, column)| if row < column { entry(row, column) } else { 0 })
        .collect()
}
