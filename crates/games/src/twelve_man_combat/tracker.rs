//! Counting cards: what each place in one player's deck could hold, given all that has been seen.
//!
//! Places move in ways that everyone can follow, with two exceptions. A watcher does not see which place of a hand a
//! card is played from: the places that it could have left are then blended, and the order of the cards seen before
//! is kept beside them. And where a house rule shuffles a loser's cards, their places are blended and their order lost.

use arrayvec::ArrayVec;
use cardfray_engine::{Card, CardSet, Rng};

use super::event::{Cause, Event};
use super::hand::{Hand, answers};
use super::state::{DECK, DECK_SIZE};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tracker {
    /// The hand in the order drawn, then the attack pile from the top, then the combat pile from its oldest card.
    places: [CardSet; DECK_SIZE],
    /// Cards that are known to lie in this order, though perhaps not exactly where.
    sequence: ArrayVec<Card, DECK_SIZE>,
    held: usize,
    played: usize,
    /// How many cards, at the top of the attack pile, have never been drawn.
    undrawn: usize,
}

impl Tracker {
    pub const NEW: Tracker = Tracker {
        places: [DECK; DECK_SIZE],
        sequence: ArrayVec::new_const(),
        held: 0,
        played: 0,
        undrawn: DECK_SIZE,
    };

    /// The hand, then the attack pile.
    #[inline]
    pub fn unplayed(&self) -> &[CardSet] {
        &self.places[..DECK_SIZE - self.played]
    }

    pub fn attack(&self) -> &[CardSet] {
        &self.unplayed()[self.held..]
    }

    /// The cards that cannot lie beyond the first `places` places.
    #[inline]
    pub fn surely_within(&self, places: usize) -> CardSet {
        self.places
            .iter()
            .skip(places)
            .fold(DECK, |sure, &place| sure - place)
    }

    /// The cards that could lie in the first `places` places.
    #[inline]
    pub fn perhaps_within(&self, places: usize) -> CardSet {
        self.places
            .iter()
            .take(places)
            .fold(CardSet::EMPTY, |cards, &place| cards | place)
    }

    /// Takes in an event that concerns this deck.
    pub fn follow(&mut self, event: &Event) {
        match *event {
            Event::Drew { count, cards, .. } => {
                for (place, card) in (self.held..).zip(cards.into_iter().flat_map(Hand::iter)) {
                    self.pin(place, card);
                }
                self.held += usize::from(count);
                self.undrawn = self.undrawn.saturating_sub(count.into());
            }
            Event::Played { card, .. } => self.play(card),
            Event::Fell {
                cause: Cause::NoAnswer(target),
                ..
            } => {
                self.places[..self.held]
                    .iter_mut()
                    .for_each(|place| *place -= answers(target));
                self.deduce();
            }
            Event::Regrouped(_) => self.regroup(),
            Event::ShuffledUnder(_) => self.shuffle_under(),
            Event::Recycled(_) => self.played = 0,
            Event::Shuffled(_)
            | Event::Leads(_)
            | Event::Fell { .. }
            | Event::Resigned(_)
            | Event::Drawn => {}
        }
    }

    fn regroup(&mut self) {
        let unplayed = DECK_SIZE - self.played;
        let hand = self.surely_within(self.held);
        // A card that may or may not have been drawn now has no known order among the rest.
        let doubtful = self.perhaps_within(self.held) - hand;
        self.sequence.retain(|card| !doubtful.contains(*card));
        let moved = self
            .sequence
            .iter()
            .filter(|&&card| hand.contains(card))
            .count();
        let ahead_of_combat = self.sequence.len().saturating_sub(self.played).max(moved);
        self.sequence[..ahead_of_combat].rotate_left(moved);
        self.places[..unplayed].rotate_left(self.held);
        (self.held, self.played) = (0, 0);
    }

    fn shuffle_under(&mut self) {
        let unplayed = DECK_SIZE - self.played;
        self.places[..unplayed].rotate_left(self.held);
        let shuffled = &mut self.places[unplayed - self.held..];
        let cards = shuffled
            .iter()
            .fold(CardSet::EMPTY, |cards, &place| cards | place);
        shuffled.fill(cards);
        self.sequence.retain(|card| !cards.contains(*card));
        (self.held, self.played) = (0, 0);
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
        if let Some(place) = self.sequence.iter().position(|&other| other == card) {
            self.sequence.remove(place);
        }
        self.sequence.push(card);
        self.held -= 1;
        self.played += 1;
        if !certain {
            self.deduce();
        }
    }

    /// Draws conclusions until there are no more.
    fn deduce(&mut self) {
        loop {
            keep_order(self.places.iter_mut(), self.sequence.iter().copied());
            keep_order(
                self.places.iter_mut().rev(),
                self.sequence.iter().copied().rev(),
            );
            if !self.settle_singles() {
                return;
            }
        }
    }

    /// A place with one card left has that card, and a card with one place left is there. Says if that was news.
    fn settle_singles(&mut self) -> bool {
        let (mut settled, mut once, mut twice) = (CardSet::EMPTY, CardSet::EMPTY, CardSet::EMPTY);
        for &place in &self.places {
            settled |= if is_single(place) {
                place
            } else {
                CardSet::EMPTY
            };
            twice |= once & place;
            once |= place;
        }
        if (settled & twice).is_empty() && settled.includes(DECK - twice) {
            return false;
        }
        let before = self.places;
        for place in self
            .places
            .iter_mut()
            .filter(|place| only_card(**place).is_none())
        {
            *place = if twice.includes(*place) {
                *place - settled
            } else {
                *place - twice
            };
        }
        self.places != before
    }

    /// A sample can go against the known order of cards. In such a world, only the combat pile's is kept.
    pub fn drop_order_unless(&mut self, order: &[Card]) {
        let members: CardSet = self.sequence.iter().copied().collect();
        if !order.iter().filter(|&&card| members.contains(card)).eq(&self.sequence) {
            self.sequence.drain(..self.sequence.len().saturating_sub(self.played));
        }
    }

    /// Adds what the owner of a deck in this order knows: the hand, and perhaps the cards that went under.
    pub fn learn_drawn(&mut self, order: &[Card], knows_under: bool) {
        for (place, &card) in order.iter().enumerate() {
            if place < self.held || (knows_under && place >= self.held + self.undrawn) {
                self.pin(place, card);
            }
        }
    }

    /// Whether every place is known.
    #[inline]
    pub fn is_certain(&self) -> bool {
        self.places.iter().all(|&place| only_card(place).is_some())
    }

    /// An order of the deck that gives every place a card that it could hold.
    pub fn sample(&self, rng: &mut Rng) -> [Card; DECK_SIZE] {
        let mut matching = Matching {
            places: &self.places,
            order: [Card::JOKER; DECK_SIZE],
            free: DECK,
        };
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
        self.put_in_sequence(matching.order)
    }

    /// Sorts the cards of known order among the places that they have been given, where those places allow it.
    fn put_in_sequence(&self, order: [Card; DECK_SIZE]) -> [Card; DECK_SIZE] {
        let (members, mut sorted): (CardSet, _) = (self.sequence.iter().copied().collect(), order);
        let places = sorted.iter_mut().filter(|card| members.contains(**card));
        places
            .zip(&self.sequence)
            .for_each(|(place, &card)| *place = card);
        if sorted
            .iter()
            .zip(&self.places)
            .all(|(&card, place)| place.contains(card))
        {
            sorted
        } else {
            order
        }
    }
}

/// Strikes each card of `sequence` from the places that leave no room for the cards before it.
fn keep_order<'a>(
    places: impl Iterator<Item = &'a mut CardSet>,
    sequence: impl Iterator<Item = Card> + Clone,
) {
    let (mut waiting, mut sequence): (CardSet, _) =
        (sequence.clone().collect(), sequence.peekable());
    for place in places {
        if let Some(card) = sequence.next_if(|&card| place.contains(card)) {
            waiting.remove(card);
        }
        *place -= waiting;
    }
}

#[inline]
fn is_single(place: CardSet) -> bool {
    place.0 & place.0.wrapping_sub(1) == 0
}

/// The card of a place that can hold only one.
#[inline]
pub fn only_card(place: CardSet) -> Option<Card> {
    place.first().filter(|_| is_single(place))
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
