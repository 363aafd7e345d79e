//! Cards and creatures as a move names them.

use cardfray_engine::{Card, Seat, spaced};

use super::creature::Creature;

/// A card as the mover names it: `QH` from their own deck, `QH@2` from another.
pub fn card_name(card: Card, deck: Seat, mover: Seat) -> String {
    if deck == mover {
        card.to_string()
    } else {
        format!("{card}@{deck}")
    }
}

pub fn name(creature: Creature, mover: Seat) -> String {
    card_name(creature.card(), creature.deck(), mover)
}

pub fn names(creatures: &[Creature], mover: Seat) -> String {
    spaced(creatures.iter().map(|&creature| name(creature, mover)))
}
