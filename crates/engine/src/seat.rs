//! Places at the table.

use std::{fmt, ops};

pub const MAX_SEATS: usize = 4;

/// A seat. Its index counts from 0; its number, which people and records use, counts from 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Seat(u8);

impl Seat {
    pub const FIRST: Seat = Seat(0);

    #[inline]
    pub const fn at(index: usize) -> Seat {
        Seat((index % MAX_SEATS) as u8)
    }

    pub fn numbered(number: usize) -> Option<Seat> {
        (1..=MAX_SEATS)
            .contains(&number)
            .then(|| Seat::at(number - 1))
    }

    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize % MAX_SEATS
    }

    #[inline]
    pub const fn number(self) -> u8 {
        self.0 + 1
    }

    /// The opponent in a game for two.
    #[inline]
    pub const fn other(self) -> Seat {
        Seat(self.0 ^ 1)
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}

impl<T> ops::Index<Seat> for [T; MAX_SEATS] {
    type Output = T;

    #[inline]
    fn index(&self, seat: Seat) -> &T {
        &self[seat.index()]
    }
}

impl<T> ops::IndexMut<Seat> for [T; MAX_SEATS] {
    #[inline]
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        &mut self[seat.index()]
    }
}

impl<T> ops::Index<Seat> for [T; 2] {
    type Output = T;

    #[inline]
    fn index(&self, seat: Seat) -> &T {
        &self[seat.index() % 2]
    }
}

impl<T> ops::IndexMut<Seat> for [T; 2] {
    #[inline]
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        &mut self[seat.index() % 2]
    }
}

/// A set of seats.
///
/// ```
/// use cardfray_engine::{Seat, Seats};
///
/// let still_in = Seats::all(3).without(Seat::at(1));
/// assert_eq!(still_in.numbers(), [1, 3]);
/// assert_eq!(still_in.after(Seat::FIRST), Seat::at(2));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Seats(u8);

const SETS: usize = 1 << MAX_SEATS;

/// The answers of [`Seats::after`], by seat and set.
const AFTER: [[Seat; SETS]; MAX_SEATS] = {
    let mut after = [[Seat::FIRST; SETS]; MAX_SEATS];
    let mut entry = 0;
    while entry < MAX_SEATS * SETS {
        let (seat, set) = (entry / SETS, entry % SETS);
        let twice_round = set << MAX_SEATS | set | 1 << (seat + MAX_SEATS);
        let skipped = (twice_round >> (seat + 1)).trailing_zeros() as usize;
        after[seat][set] = Seat::at(seat + 1 + skipped);
        entry += 1;
    }
    after
};

impl Seats {
    pub const NONE: Seats = Seats(0);

    #[inline]
    pub const fn all(players: usize) -> Seats {
        Seats((1 << players) - 1)
    }

    #[inline]
    pub const fn only(seat: Seat) -> Seats {
        Seats(1 << seat.index())
    }

    #[inline]
    pub const fn with(self, seat: Seat) -> Seats {
        Seats(self.0 | 1 << seat.index())
    }

    #[inline]
    pub const fn without(self, seat: Seat) -> Seats {
        Seats(self.0 & !(1 << seat.index()))
    }

    #[inline]
    pub const fn contains(self, seat: Seat) -> bool {
        self.0 >> seat.index() & 1 != 0
    }

    #[inline]
    pub const fn len(self) -> usize {
        // A nibble for each of the sixteen sets: faster than counting bits on processors without an instruction for it.
        (0x4332_3221_3221_2110_u64 >> (4 * (self.0 & 15)) & 7) as usize
    }

    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub const fn first(self) -> Option<Seat> {
        if self.0 == 0 {
            None
        } else {
            Some(Seat::at(self.0.trailing_zeros() as usize))
        }
    }

    /// The next member in turn order, going round; `seat` itself if there is no other.
    #[inline]
    pub const fn after(self, seat: Seat) -> Seat {
        AFTER[seat.index()][self.0 as usize % SETS]
    }

    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Seat> + Clone {
        (0..MAX_SEATS)
            .map(Seat::at)
            .filter(move |&seat| self.contains(seat))
    }

    pub fn numbers(self) -> Vec<u8> {
        self.iter().map(Seat::number).collect()
    }
}

impl FromIterator<Seat> for Seats {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Seat>>(seats: I) -> Seats {
        seats.into_iter().fold(Seats::NONE, Seats::with)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn turn_order_goes_round_and_skips_the_absent() {
        let seats = Seats::all(4).without(Seat::at(0)).without(Seat::at(2));
        let after: Vec<u8> = (0..4)
            .map(|index| seats.after(Seat::at(index)).number())
            .collect();
        assert_eq!(after, [2, 4, 4, 2]);
        assert_eq!(Seats::NONE.after(Seat::at(2)), Seat::at(2));
    }

    #[test]
    fn every_set_knows_its_size() {
        for bits in 0..16 {
            assert_eq!(Seats(bits).len(), bits.count_ones() as usize);
        }
    }
}
