//! The state of a game. All of it is public.

use arrayvec::ArrayVec;
use cardfray_engine::{Seat, Spot};

use super::floor::{Floor, Targets};

/// So many throws running with no capture draw the game.
pub const DRAWING_MISSES: u8 = 200;
/// In speed, the milliseconds that a throw and a collection take.
pub const THROW_TIME: u64 = 700;
pub const COLLECT_TIME: u64 = 3000;
pub const COLLECTED: usize = 10;
pub const FULL_DECK: u8 = 52;

#[derive(Clone, Debug, PartialEq)]
pub struct TargetPractice {
    pub(super) floor: Floor,
    pub(super) sides: [Side; 2],
    /// Thrown cards that nobody has picked up, oldest first.
    pub(super) thrown: ArrayVec<Thrown, { 2 * FULL_DECK as usize }>,
    pub(super) phase: Phase,
    /// The seat that threw last, or in the classic game that throws next.
    pub(super) thrower: Seat,
    pub(super) throws: u16,
    /// Throws since the last capture.
    pub(super) misses: u8,
    /// In speed, the time of the latest move.
    pub(super) now: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Side {
    /// The targets in front of this seat that are not yet captured.
    pub standing: Targets,
    /// Those that are captured and have not been picked up.
    pub fallen: Targets,
    pub cards: u8,
    /// In speed, when the seat may move again. This can lie beyond the last time that a record can hold.
    pub ready: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Thrown {
    /// Which throw of the game it was, from 1.
    pub number: u16,
    pub by: Seat,
    pub spot: Spot,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Aiming,
    Flying { aim: Spot },
    Cleared { winner: Seat },
    Resigned { winner: Seat },
    Drawn,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub action: Action,
    /// In speed, milliseconds since the start.
    pub at: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Throw(Spot),
    Collect,
}

impl Move {
    pub const COLLECT: Move = Move {
        action: Action::Collect,
        at: None,
    };

    #[inline]
    pub const fn throw(aim: Spot) -> Move {
        Move {
            action: Action::Throw(aim),
            at: None,
        }
    }
}

impl TargetPractice {
    /// The targets that the seat has yet to capture.
    #[inline]
    pub(super) fn quarry(&self, seat: Seat) -> Targets {
        self.sides[seat.other()].standing
    }

    /// Whether the seat's next move must be to collect cards.
    #[inline]
    pub(super) fn must_collect(&self, seat: Seat) -> bool {
        self.floor.speed && self.sides[seat].cards == 0
    }
}
