//! What can happen. Everyone sees all of it.

use cardfray_engine::{Seat, Spot};

use super::floor::Targets;
use super::state::Thrown;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Threw {
        seat: Seat,
        aim: Spot,
    },
    /// In speed, `total` is how many the thrower has captured in all.
    Landed {
        card: Thrown,
        captured: Targets,
        left: usize,
        total: Option<usize>,
    },
    /// In the classic game, the seat picks up the card thrown at it and the targets that it lost.
    PickedUp {
        seat: Seat,
        targets: usize,
    },
    /// In the classic game, a capture earns no further throw because the thrower has no card.
    RanOut {
        seat: Seat,
    },
    Collected {
        seat: Seat,
        cards: usize,
    },
    Resigned {
        seat: Seat,
    },
}
