//! A player who counts some of the cards, and looks a few turns ahead.

use cardfray_engine::{Card, CardSet, Cards, Knowledge, Rng, Secrecy};

use super::search::{TUNED, best_of, is_certain};
use crate::twelve_man_combat::state::{Army, DECK, SEATS, TwelveManCombat};

/// Enough that it does not act on one guess at the cards that it has not counted.
const WORLDS: usize = 16;

pub struct Counter {
    /// The cards of both decks that it keeps track of.
    pub counts: CardSet,
    /// How far it looks, its own turn included.
    pub turns: u32,
}

impl Counter {
    pub fn choose(&self, knowledge: &Knowledge<TwelveManCombat>, rng: &mut Rng) -> Card {
        let cards = knowledge.view.playable(knowledge.seat).to_cards();
        if let [only] = cards[..] {
            return only;
        }
        let is_sure = self.counts == DECK && is_certain(knowledge);
        let mut totals = vec![0; cards.len()];
        for _ in 0..if is_sure { 1 } else { WORLDS } {
            let world = self.imagine(knowledge, rng);
            for (total, &card) in totals.iter_mut().zip(&cards) {
                *total += TUNED.value_of(&world, card, self.turns, rng);
            }
        }
        best_of(&cards, &totals, knowledge.view.field.last)
    }

    /// A world that fits the count, where any other card out of sight may be anywhere.
    fn imagine(&self, knowledge: &Knowledge<TwelveManCombat>, rng: &mut Rng) -> TwelveManCombat {
        let mut world = TwelveManCombat::sample(knowledge, rng);
        for seat in SEATS {
            let (army, side) = (&mut world.armies[seat], &knowledge.view.sides[seat]);
            let known = self.counts | side.hand.set();
            let mut order: Cards = army.hand.iter().chain(army.attack()).collect();
            let is_forgotten = |card: &Card| !known.contains(*card);
            let mut forgotten: Cards = order.iter().copied().filter(is_forgotten).collect();
            rng.shuffle(&mut forgotten);
            let places = order.iter_mut().filter(|card| is_forgotten(card));
            places
                .zip(forgotten)
                .for_each(|(place, card)| *place = card);
            let (hand, attack) = order.split_at(side.held);
            *army = Army::new(hand.iter().copied().collect(), attack, side.combat);
        }
        world
    }
}
