//! Search over the orders that the count of cards allows.

use cardfray_engine::{Card, CardSet, Knowledge, Rng, Seat, search};

use super::habit::best_by_habit;
use crate::twelve_man_combat::state::TwelveManCombat;

pub fn best_card(knowledge: &Knowledge<TwelveManCombat>, iterations: u32, rng: &mut Rng) -> Card {
    let playable = knowledge.view.playable(knowledge.seat);
    let certain = knowledge.memory.decks.iter().all(|deck| deck.is_certain());
    let worlds = if playable.len() == 1 { 0 } else { iterations / if certain { 32 } else { 16 } };
    let rated = playable.iter().map(|card| (winning_chance(knowledge, card, worlds, &mut rng.clone()), card));
    rated.max_by(|a, b| a.0.total_cmp(&b.0)).map_or(Card::JOKER, |(_, card)| card)
}

pub fn winning_chance(knowledge: &Knowledge<TwelveManCombat>, card: Card, worlds: u32, rng: &mut Rng) -> f64 {
    search::estimate(knowledge, &card, worlds, rng, |world: &TwelveManCombat, seat: Seat, rng| {
        let hand = world.armies[seat].hand.set();
        best_by_habit(hand, world.field.playable(hand), world.field.last, CardSet::EMPTY, rng)
    })
}
