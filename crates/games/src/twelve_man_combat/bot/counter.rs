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

#[cfg(test)]
mod tests {
    use cardfray_engine::{Bot, Position, Rules, Setup, Silent, Suit};

    use super::*;

    #[test]
    fn it_knows_where_the_cards_that_it_counts_are_and_no_others() {
        let rng = &mut Rng::new(1);
        let mut game = Position::<TwelveManCombat>::new(&Setup::standard(TwelveManCombat::INFO));
        game.settle(rng, &mut Silent);
        let seat = loop {
            let seat = game.to_move().first().unwrap();
            if is_certain(&game.knowledge(seat)) {
                break seat;
            }
            let card = Bot::Medium.choose(&game.knowledge(seat), rng);
            game.play(seat, &card, &mut Silent);
        };
        let (counts, mut misplaced) = (CardSet::suit(Suit::Hearts), CardSet::EMPTY);
        let order = |army: &Army| army.hand.iter().chain(army.attack()).collect::<Cards>();
        for _ in 0..20 {
            let world = Counter { counts, turns: 1 }.imagine(&game.knowledge(seat), rng);
            assert_eq!(world.armies[seat].hand, game.state().armies[seat].hand);
            for (imagined, real) in world.armies.iter().zip(&game.state().armies) {
                let pairs = order(imagined).into_iter().zip(order(real));
                misplaced |= pairs
                    .filter(|(a, b)| a != b)
                    .map(|(_, card)| card)
                    .collect();
            }
        }
        assert!(
            (misplaced & counts).is_empty() && misplaced.len() > 20,
            "{misplaced:?}"
        );
    }
}
