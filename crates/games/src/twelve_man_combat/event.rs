//! What can happen.

use cardfray_engine::{Card, Seat};

use super::hand::Hand;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Shuffled(Seat),
    /// `cards` is None for those who may not see them.
    Drew {
        seat: Seat,
        count: u8,
        cards: Option<Hand>,
    },
    /// `kills` if it is identical to the card to answer.
    Played {
        seat: Seat,
        card: Card,
        kills: bool,
    },
    Fell {
        seat: Seat,
        cause: Cause,
        men_left: u8,
    },
    /// The hand and the combat pile went under the attack pile.
    Regrouped(Seat),
    /// The same, after they were shuffled together.
    ShuffledUnder(Seat),
    /// Having lost a man, the seat has no card to answer.
    Leads(Seat),
    /// The combat pile became the attack pile.
    Recycled(Seat),
    Resigned(Seat),
    Drawn,
}

/// Why a man fell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// The opponent played the twin of this card.
    Killed(Card),
    /// Nothing in the hand answered this card.
    NoAnswer(Card),
}

impl Event {
    /// The seat that it happened to.
    #[inline]
    pub(super) fn seat(&self) -> Option<Seat> {
        match *self {
            Event::Drew { seat, .. } | Event::Played { seat, .. } | Event::Fell { seat, .. } => {
                Some(seat)
            }
            Event::Shuffled(seat)
            | Event::Regrouped(seat)
            | Event::ShuffledUnder(seat)
            | Event::Leads(seat)
            | Event::Recycled(seat)
            | Event::Resigned(seat) => Some(seat),
            Event::Drawn => None,
        }
    }
}
