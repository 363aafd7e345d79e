//! Counting cards: the places that each card of one player's deck could have, given all that has been seen.
//!
//! Places run through the hand in the order drawn, then the attack pile from the top, then the combat pile from its
//! oldest card. They move in ways that everyone can follow, with two exceptions. A watcher does not see which place of a
//! hand a card is played from: the places that it could have left are then blended, and the order of the cards seen
//! before is kept beside them. And where a house rule shuffles a loser's cards, their places are blended and their order
//! lost.

use std::hint::select_unpredictable;

use arrayvec::ArrayVec;
use cardfray_engine::{Card, CardSet};

use super::event::{Cause, Event};
use super::hand::{Hand, answers};
use super::numbering::{card_of, number};
use super::state::{Army, DECK, DECK_SIZE};

/// A set of places, with the first in the lowest bit.
pub type Places = u64;

const ALL: Places = first(DECK_SIZE);
const LAST: Places = 1 << (DECK_SIZE - 1);

#[inline]
const fn first(count: usize) -> Places {
    (1 << count) - 1
}

#[inline]
const fn is_single(set: u64) -> bool {
    set & set.wrapping_sub(1) == 0
}

/// The card of a place that can hold only one.
#[inline]
pub fn only_card(place: CardSet) -> Option<Card> {
    place.first().filter(|_| is_single(place.0))
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[repr(C, align(64))] // Vectors then never straddle two lines of the cache.
pub struct Tracker {
    /// By each card's [`number`].
    places: [Places; DECK_SIZE],
    /// The numbers of cards that are known to lie in this order, though perhaps not exactly where.
    sequence: ArrayVec<u8, DECK_SIZE>,
    held: u8,
    played: u8,
    /// How many cards, at the top of the attack pile, have never been drawn.
    undrawn: u8,
}

impl Tracker {
    pub const NEW: Tracker = Tracker {
        places: [ALL; DECK_SIZE],
        sequence: ArrayVec::new_const(),
        held: 0,
        played: 0,
        undrawn: DECK_SIZE as u8,
    };

    /// For a deck that was set up, where the cards `under` are known to be the last of the attack pile.
    pub fn placed(army: &Army, under: &[Card], sees_hand: bool) -> Tracker {
        let mut tracker = Tracker {
            held: army.hand.len() as u8,
            played: army.combat.len() as u8,
            undrawn: (army.attack_len() - under.len()) as u8,
            ..Tracker::NEW
        };
        for (place, card) in (0..).zip(army.hand.iter().filter(|_| sees_hand)) {
            tracker.pin(1 << place, card);
        }
        let in_order = under.iter().copied().chain(army.combat.iter());
        for (place, card) in (tracker.held + tracker.undrawn..).zip(in_order) {
            tracker.pin(1 << place, card);
            tracker.sequence.push(number(card) as u8);
        }
        tracker
    }

    #[inline]
    fn hand(&self) -> Places {
        first(self.held.into())
    }

    #[inline]
    fn unplayed_len(&self) -> usize {
        DECK_SIZE - usize::from(self.played)
    }

    /// The rest of the sequence is the combat pile.
    #[inline]
    fn unplayed_sequence(&self) -> &[u8] {
        &self.sequence[..self.sequence.len().saturating_sub(self.played.into())]
    }

    /// By number, something of each card's places in the hand and the attack pile.
    #[inline(always)]
    pub fn for_unplayed_places(&self, measure: impl Fn(Places) -> u8) -> [u8; DECK_SIZE] {
        let (unplayed, mut measures) = (first(self.unplayed_len()), [0; DECK_SIZE]);
        for (byte, places) in measures.iter_mut().zip(&self.places) {
            *byte = measure(places & unplayed);
        }
        measures
    }

    /// The same in the attack pile alone, counted from its top.
    #[inline(always)]
    pub fn for_attack_places(&self, measure: impl Fn(Places) -> u8) -> [u8; DECK_SIZE] {
        self.for_unplayed_places(|places| measure(places >> self.held))
    }

    /// What each place could hold.
    pub fn cards_by_place(&self) -> [CardSet; DECK_SIZE] {
        let mut cards = [CardSet::EMPTY; DECK_SIZE];
        for (number, &places) in (0..).zip(&self.places) {
            let (card, mut left) = (card_of(number), places);
            while left != 0 {
                cards[left.trailing_zeros() as usize].insert(card);
                left &= left - 1;
            }
        }
        cards
    }

    /// What each place of the attack pile could hold.
    pub fn attack(&self) -> impl Iterator<Item = CardSet> {
        let unplayed = self.cards_by_place().into_iter().take(self.unplayed_len());
        unplayed.skip(self.held.into())
    }

    fn cards_in(&self, some: Places) -> CardSet {
        let numbered = (0..).zip(&self.places);
        numbered
            .filter(|(_, places)| *places & some != 0)
            .map(|(number, _)| card_of(number))
            .collect()
    }

    /// The cards that cannot lie beyond the first `places` places.
    pub fn surely_within(&self, places: usize) -> CardSet {
        DECK - self.cards_in(!first(places))
    }

    /// The cards that could lie in the first `places` places.
    pub fn perhaps_within(&self, places: usize) -> CardSet {
        self.cards_in(first(places))
    }

    /// Whether every place is known.
    #[inline]
    pub fn is_certain(&self) -> bool {
        self.places.iter().all(|&places| is_single(places))
    }

    /// Takes in an event that concerns this deck.
    #[inline(always)]
    pub fn follow(&mut self, event: &Event) {
        match *event {
            Event::Drew { count, cards, .. } => {
                for (place, card) in (self.held..).zip(cards.into_iter().flat_map(Hand::iter)) {
                    self.pin(1 << place, card);
                }
                self.draw(count);
            }
            Event::Played { card, .. } => self.play(card),
            Event::Fell {
                cause: Cause::NoAnswer(target),
                ..
            } => self.lack(answers(target) & DECK),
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

    #[inline]
    pub fn draw(&mut self, count: u8) {
        self.held += count;
        self.undrawn = self.undrawn.saturating_sub(count);
    }

    /// The hand has none of these cards.
    #[inline(always)]
    fn lack(&mut self, cards: CardSet) {
        let hand = self.hand();
        for card in cards {
            self.places[number(card)] &= !hand;
        }
        self.deduce();
    }

    /// Moves the hand's places to between the attack pile and the combat pile.
    #[inline(always)]
    fn put_hand_under(&mut self) {
        let (hand, unplayed) = (self.hand(), first(self.unplayed_len()));
        let (held, attack) = (self.held, self.unplayed_len() - usize::from(self.held));
        for places in &mut self.places {
            *places =
                *places & !unplayed | (*places & unplayed) >> held | (*places & hand) << attack;
        }
        (self.held, self.played) = (0, 0);
    }

    #[inline(always)]
    fn regroup(&mut self) {
        let (hand, mut moved) = (self.hand(), 0);
        // A card that may or may not have been drawn now has no known order among the rest.
        self.sequence.retain(|&mut number| {
            let places = self.places[usize::from(number)];
            moved += usize::from(places & !hand == 0);
            places & hand == 0 || places & !hand == 0
        });
        let ahead_of_combat = self.unplayed_sequence().len().max(moved);
        self.sequence[..ahead_of_combat].rotate_left(moved);
        self.put_hand_under();
    }

    fn shuffle_under(&mut self) {
        let shuffled = ALL & !first(self.unplayed_len() - usize::from(self.held));
        self.put_hand_under();
        for places in self
            .places
            .iter_mut()
            .filter(|places| **places & shuffled != 0)
        {
            *places |= shuffled;
        }
        self.sequence
            .retain(|&mut number| self.places[usize::from(number)] & shuffled == 0);
    }

    #[inline(always)]
    fn pin(&mut self, place: Places, card: Card) {
        self.places.iter_mut().for_each(|places| *places &= !place);
        self.places[number(card)] = place;
    }

    #[inline(always)]
    fn play(&mut self, card: Card) {
        let own = number(card);
        let sources = (std::mem::take(&mut self.places[own]) & self.hand()).max(1);
        let (earliest, latest) = (sources & sources.wrapping_neg(), 1 << sources.ilog2());
        // A place before the latest source may have stayed, and one after the earliest may have moved up.
        let (stayed, moved, mut others) = (latest - 1, !(earliest - 1), 0);
        for places in &mut self.places {
            others |= *places;
            *places = *places & stayed | *places >> 1 & moved;
        }
        self.places[own] = LAST;
        if let Some(place) = self
            .unplayed_sequence()
            .iter()
            .position(|&other| usize::from(other) == own)
        {
            self.sequence.remove(place);
        }
        self.sequence.push(own as u8);
        self.held -= 1;
        self.played += 1;
        let was_certain = others & earliest == 0;
        if !was_certain {
            self.deduce();
        }
    }

    /// Draws conclusions until there are no more.
    #[inline(always)]
    fn deduce(&mut self) {
        loop {
            self.keep_order();
            if !self.settle_singles() {
                return;
            }
        }
    }

    /// Strikes from each card of the sequence the places that leave no room for the cards before and after it.
    #[inline(always)]
    fn keep_order(&mut self) {
        let unplayed = &self.sequence[..self.unplayed_sequence().len()];
        let mut later = ALL;
        for &number in unplayed {
            let places = &mut self.places[usize::from(number)];
            *places &= later;
            later = *places ^ places.wrapping_neg();
        }
        let mut earlier = first(self.unplayed_len());
        for &number in unplayed.iter().rev() {
            let places = &mut self.places[usize::from(number)];
            *places &= earlier;
            earlier = first((*places | 1).ilog2() as usize);
        }
    }

    /// A place with one card left has that card, and a card with one place left is there. Says if that was news.
    #[inline(always)]
    fn settle_singles(&mut self) -> bool {
        let (mut once, mut twice, mut open, mut settled) = (0, 0, 0, 0);
        for &places in &self.places {
            twice |= once & places;
            once |= places;
            let known = select_unpredictable(is_single(places), places, 0);
            settled |= known;
            open |= places ^ known;
        }
        if open & (settled | !twice) == 0 {
            return false;
        }
        let before = self.places;
        for places in &mut self.places {
            let own = *places & !twice;
            let narrowed = select_unpredictable(own == 0, *places & !settled, own);
            *places = select_unpredictable(is_single(*places), *places, narrowed);
        }
        self.places != before
    }

    /// Sorts the cards of known order among the places that they have been given.
    pub fn put_in_sequence(&self, mut order: [Card; DECK_SIZE]) -> [Card; DECK_SIZE] {
        let members: CardSet = self.cards_in_sequence().collect();
        let places = order.iter_mut().filter(|card| members.contains(**card));
        places
            .zip(self.cards_in_sequence())
            .for_each(|(place, card)| *place = card);
        order
    }

    fn cards_in_sequence(&self) -> impl Iterator<Item = Card> {
        self.sequence.iter().map(|&number| card_of(number.into()))
    }

    /// A sample can go against the known order of cards. In such a world, only the combat pile's is kept.
    pub fn drop_order_unless(&mut self, order: &[Card]) {
        let members: CardSet = self.cards_in_sequence().collect();
        let in_world = order.iter().copied().filter(|&card| members.contains(card));
        if !in_world.eq(self.cards_in_sequence()) {
            self.sequence.drain(..self.unplayed_sequence().len());
        }
    }

    /// Adds what the owner of a deck in this order knows: the hand, and perhaps the cards that went under.
    pub fn learn_drawn(&mut self, order: &[Card], knows_under: bool) {
        for (place, &card) in (0..).zip(order) {
            if place < self.held || (knows_under && place >= self.held + self.undrawn) {
                self.pin(1 << place, card);
            }
        }
    }
}
