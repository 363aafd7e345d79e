//! The house rules.

use cardfray_engine::{Card, HouseRule, Setup, Values};

use super::pyramid::Slots;

pub const RULES: &[HouseRule] = &[
    HouseRule {
        key: "aces",
        values: Values::Words(&["high", "low"]),
    },
    HouseRule {
        key: "own-cards",
        values: Values::Words(&["hidden", "seen"]),
    },
    HouseRule {
        key: "tie-pick",
        values: Values::Words(&["adjacent", "exposed"]),
    },
];

/// The house rules in force.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct House {
    pub aces: Aces,
    pub own_cards: OwnCards,
    pub tie_pick: TiePick,
}

/// Each is held as what [`Aces::order`] adds to a rank.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aces {
    High = 0,
    Low = 2,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OwnCards {
    Hidden,
    Seen,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TiePick {
    Adjacent,
    Exposed,
}

impl House {
    #[inline]
    pub fn of(setup: &Setup) -> House {
        let changed = |rule: usize| setup.value(rule) != 0;
        House {
            aces: if changed(0) { Aces::Low } else { Aces::High },
            own_cards: if changed(1) {
                OwnCards::Seen
            } else {
                OwnCards::Hidden
            },
            tie_pick: if changed(2) {
                TiePick::Exposed
            } else {
                TiePick::Adjacent
            },
        }
    }
}

impl Aces {
    /// Greater for the card that wins. A low Ace wraps round to 0, which needs no branch.
    #[inline]
    pub fn order(self, card: Card) -> u8 {
        (card.rank() + self as u8) % 16
    }
}

impl TiePick {
    /// The cards of a pyramid that lie open enough to be picked.
    #[inline]
    pub fn allows(self, pyramid: Slots) -> Slots {
        match self {
            TiePick::Adjacent => pyramid,
            TiePick::Exposed => pyramid.targets(),
        }
    }
}
