//! Who acts first in real time, when there is no clock.

use crate::{MAX_SEATS, Rng, Seat, Seats, Timing};

/// The quickest reactions of each level, in milliseconds.
pub const EASY_REACTION: u32 = 1100;
pub const MEDIUM_REACTION: u32 = 650;
pub const HARD_REACTION: u32 = 350;

/// From `least` up to twice as long.
#[inline]
pub fn reaction(least: u32, rng: &mut Rng) -> u32 {
    least + rng.below(least as usize) as u32
}

/// Decides which bot acts first when a game in real time is played without a clock.
#[derive(Clone, Debug, Default)]
pub struct Pace {
    due: [Option<u32>; MAX_SEATS],
}

impl Pace {
    /// The next of `seats` to act, and when.
    #[inline]
    pub fn next(
        &mut self,
        seats: Seats,
        timing: &Timing,
        mut reaction: impl FnMut(Seat) -> u32,
    ) -> (Seat, u32) {
        let mut due = |seat: Seat| {
            *self.due[seat].get_or_insert_with(|| timing.ready[seat].saturating_add(reaction(seat)))
        };
        let (at, seat) = seats
            .iter()
            .map(|seat| (due(seat), seat))
            .min()
            .unwrap_or_default();
        self.due[seat] = None;
        (seat, at.max(timing.now))
    }
}
