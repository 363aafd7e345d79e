//! What a seat knows of the cards, with each rank as it would be if Aces were high. The odds and the network then
//! serve under either rule.

use std::borrow::Cow;

use cardfray_engine::{Card, Knowledge};

use super::super::house::Aces;
use super::super::secrecy::{Memory, known};
use super::super::state::CaptureTheCommander;

#[inline(always)]
pub fn ranked<'a>(knowledge: &Knowledge<'a, CaptureTheCommander>) -> Cow<'a, Memory> {
    match knowledge.view.table.house.aces {
        Aces::High => known(knowledge),
        Aces::Low => Cow::Owned(all_raised(knowledge)),
    }
}

fn all_raised(knowledge: &Knowledge<CaptureTheCommander>) -> Memory {
    let mut memory = known(knowledge).into_owned();
    for place in knowledge.view.table.places() {
        if let Some(card) = memory.faces.get(place) {
            memory.faces.set(place, raised(card));
        }
    }
    memory.unseen = memory.unseen.iter().map(raised).collect();
    memory
}

#[inline]
pub fn as_if_aces_high(card: Card, aces: Aces) -> Card {
    match aces {
        Aces::High => card,
        Aces::Low => raised(card),
    }
}

/// The card that would fare with high Aces as this one does with low.
fn raised(card: Card) -> Card {
    match card.rank() {
        Card::ACE => Card::new(2, card.suit()),
        rank => Card::new(rank + 1, card.suit()),
    }
}
