//! What can happen.

use cardfray_engine::{Card, Seat};

use super::house::{Aces, OwnCards};
use super::pyramid::{Slot, Slots};
use super::state::{Fate, Place};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Dealt(OwnCards),
    Attacked {
        with: Place,
        target: Place,
    },
    /// The attacker's secret pick in a tie. Only the attacker learns the slot.
    Picked {
        seat: Seat,
        slot: Option<Slot>,
    },
    /// Two cards turned up together, the attacker's first.
    Shown([(Place, Card); 2], Aces),
    /// A tie that cannot go on is settled by the size of the pyramids.
    Counted {
        winner: Seat,
        winner_cards: usize,
        loser_cards: usize,
    },
    /// The loser's shown cards have left, and the winner's are face down again.
    Captured {
        winner: Seat,
        loser: Seat,
        slots: Slots,
        attacking: bool,
    },
    /// A battle is called off because a seat in it resigns.
    Voided,
    Out {
        seat: Seat,
        fate: Fate,
    },
}
