//! Drawing an order of a deck that fits a count of its cards.

use arrayvec::ArrayVec;
use cardfray_engine::{Card, CardSet, Rng};

use super::state::{DECK, DECK_SIZE};
use super::tracker::{Tracker, only_card};

impl Tracker {
    /// An order of the deck that gives every place a card that it could hold.
    pub fn sample(&self, rng: &mut Rng) -> [Card; DECK_SIZE] {
        let places = self.cards_by_place();
        let mut matching = Matching {
            places: &places,
            order: [Card::JOKER; DECK_SIZE],
            free: DECK,
        };
        let mut open = ArrayVec::<usize, DECK_SIZE>::new();
        for (index, &place) in places.iter().enumerate() {
            match only_card(place) {
                Some(card) => matching.give(index, card),
                None => open.push(index),
            }
        }
        // Narrow places choose first, which keeps the draw close to even and seldom needs a repair.
        rng.shuffle(&mut open);
        open.sort_by_key(|&index| places[index].len());
        for &index in &open {
            matching.fill(index, &mut CardSet::default(), rng);
        }
        let sorted = self.put_in_sequence(matching.order);
        let fits = sorted
            .iter()
            .zip(&places)
            .all(|(&card, place)| place.contains(card));
        if fits { sorted } else { matching.order }
    }
}

/// Cards given to places so far.
struct Matching<'a> {
    places: &'a [CardSet; DECK_SIZE],
    order: [Card; DECK_SIZE],
    free: CardSet,
}

impl Matching<'_> {
    fn give(&mut self, place: usize, card: Card) {
        self.order[place] = card;
        self.free.remove(card);
    }

    /// Finds the place a card, moving other places on to new cards if it must (an augmenting path).
    fn fill(&mut self, place: usize, tried: &mut CardSet, rng: &mut Rng) -> bool {
        if let Some(card) = any_of(self.places[place] & self.free, rng) {
            self.give(place, card);
            return true;
        }
        while let Some(card) = any_of(self.places[place] - *tried, rng) {
            tried.insert(card);
            let owner = self.order.iter().position(|&given| given == card);
            if owner.is_some_and(|owner| self.fill(owner, tried, rng)) {
                self.give(place, card);
                return true;
            }
        }
        false
    }
}

fn any_of(cards: CardSet, rng: &mut Rng) -> Option<Card> {
    cards.iter().nth(rng.below(cards.len()))
}
