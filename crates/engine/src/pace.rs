//! Who acts first in real time, when there is no clock.

use crate::{MAX_SEATS, Rng, Seat, Seats, Timing};

/// The quickest reactions of each bot, in milliseconds.
pub const EASY_REACTION: u32 = 1100;
pub const MEDIUM_REACTION: u32 = 650;
pub const HARD_REACTION: u32 = 350;

/// Each level is a step quicker than the one below, until the sixth is as quick as `hard`.
#[inline]
pub fn of_level(level: u8) -> u32 {
    const STEP: u32 = 150;
    HARD_REACTION + STEP * 6_u32.saturating_sub(level.into())
}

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
