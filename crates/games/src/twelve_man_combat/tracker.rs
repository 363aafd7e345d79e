//! Counting cards: what each place in one player's deck could hold, given all that has been seen.
//!
//! Nothing is ever reshuffled, so places move in ways that everyone can follow, with one exception: a watcher does
//! not see which place of a hand a card is played from. The places that it could have left are then blended.

use arrayvec::ArrayVec;
use cardfray_engine::{Card, CardSet, Rng};

use super::event::{Cause, Event};
use super::hand::{Hand, answers};
use super::state::{DECK, DECK_SIZE};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tracker {
    /// The hand in the order drawn, then the attack pile from the top, then the combat pile from its oldest card.
    places: [CardSet; DECK_SIZE],
    held: usize,
    played: usize,
}

impl Tracker {
    pub const NEW: Tracker = Tracker { places: [DECK; DECK_SIZE], held: 0, played: 0 };

    /// The hand, then the attack pile.
    pub fn unplayed(&self) -> &[CardSet] {
        &self.places[..DECK_SIZE - self.played]
    }

    pub fn attack(&self) -> &[CardSet] {
        &self.unplayed()[self.held..]
    }

    /// The cards that cannot lie beyond the first `places` places.
    pub fn surely_within(&self, places: usize) -> CardSet {
        self.places.iter().skip(places).fold(DECK, |sure, &place| sure - place)
    }

    /// The cards that could lie in the first `places` places.
    pub fn perhaps_within(&self, places: usize) -> CardSet {
        self.places.iter().take(places).fold(CardSet::EMPTY, |cards, &place| cards | place)
    }

    /// Takes in an event that concerns this deck.
    pub fn follow(&mut self, event: &Event) {
        match *event {
            Event::Drew { count, cards, .. } => {
                for (place, card) in (self.held..).zip(cards.into_iter().flat_map(Hand::iter)) {
                    self.pin(place, card);
                }
                self.held += usize::from(count);
            }
            Event::Played { card, .. } => self.play(card),
            Event::Fell { cause: Cause::NoAnswer(target), .. } => {
                self.places[..self.held].iter_mut().for_each(|place| *place -= answers(target));
                self.deduce();
            }
            Event::Regrouped(_) => {
                self.places[..DECK_SIZE - self.played].rotate_left(self.held);
                (self.held, self.played) = (0, 0);
            }
            Event::Recycled(_) => self.played = 0,
            Event::Shuffled(_) | Event::Fell { .. } | Event::Resigned(_) | Event::Drawn => {}
        }
    }

    fn pin(&mut self, place: usize, card: Card) {
        self.places.iter_mut().for_each(|other| other.remove(card));
        self.places[place] = CardSet::of(card);
    }

    fn play(&mut self, card: Card) {
        let mut sources = (0..self.held).filter(|&place| self.places[place].contains(card));
        let first = sources.next().unwrap_or_default();
        let last = sources.next_back().unwrap_or(first);
        let certain = self.places[first] == CardSet::of(card);
        for place in first..last {
            self.places[place] |= self.places[place + 1];
        }
        self.places.copy_within(last + 1.., last);
        self.pin(DECK_SIZE - 1, card);
        self.held -= 1;
        self.played += 1;
        if !certain {
            self.deduce();
        }
    }

    /// A place with one card left has that card, and a card with one place left is there.
    fn deduce(&mut self) {
        loop {
            let (mut settled, mut once, mut twice) = (CardSet::EMPTY, CardSet::EMPTY, CardSet::EMPTY);
            for &place in &self.places {
                settled |= if only_card(place).is_some() { place } else { CardSet::EMPTY };
                twice |= once & place;
                once |= place;
            }
            if (settled & twice).is_empty() && settled.includes(DECK - twice) {
                return;
            }
            let before = self.places;
            for place in self.places.iter_mut().filter(|place| only_card(**place).is_none()) {
                *place = if twice.includes(*place) { *place - settled } else { *place - twice };
            }
            if self.places == before {
                return;
            }
        }
    }

    /// Whether every place is known.
    pub fn is_certain(&self) -> bool {
        self.places.iter().all(|&place| only_card(place).is_some())
    }

    /// An order of the deck that gives every place a card that it could hold.
    pub fn sample(&self, rng: &mut Rng) -> [Card; DECK_SIZE] {
        let mut matching = Matching { places: &self.places, order: [Card::JOKER; DECK_SIZE], free: DECK };
        let mut open = ArrayVec::<usize, DECK_SIZE>::new();
        for (index, &place) in self.places.iter().enumerate() {
            match only_card(place) {
                Some(card) => matching.give(index, card),
                None => open.push(index),
            }
        }
        // Narrow places choose first, which keeps the draw close to even and seldom needs a repair.
        rng.shuffle(&mut open);
        open.sort_by_key(|&index| self.places[index].len());
        for &index in &open {
            matching.fill(index, &mut CardSet::default(), rng);
        }
        matching.order
    }
}

/// The card of a place that can hold only one.
#[inline]
pub fn only_card(place: CardSet) -> Option<Card> {
    place.first().filter(|_| place.0 & (place.0 - 1) == 0)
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
