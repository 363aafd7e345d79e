//! Cards in order: the enemy row, and a face-down pile.

use std::fmt;
use std::hash::{Hash, Hasher};

use cardfray_engine::{Card, CardSet, Rng};

use super::bag::Bag;

const EACH: u32 = 0x0101_0101;
const TOPS: u32 = 0x80 * EACH;

/// The enemy row, a byte for each position from position 1 up. A vacant position is zero.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Row(u32);

/// The top bit of each byte that is zero. Every byte must be below 128.
#[inline]
const fn zeros(bytes: u32) -> u32 {
    !(bytes + 0x7F * EACH) & TOPS
}

impl Row {
    pub const SIZE: usize = 4;

    /// From position 1, with a Joker for each that is vacant.
    pub fn of(cards: impl Iterator<Item = Card>) -> Row {
        let places = cards.zip(0..Row::SIZE);
        Row(places
            .map(|(card, place)| u32::from(card.bit()) << (8 * place))
            .sum())
    }

    /// The card in a position, counted from 0, or a Joker if it is vacant.
    #[inline]
    pub const fn at(self, place: usize) -> Card {
        Card::from_bit((self.0 >> (8 * (place % Row::SIZE))) as u8)
    }

    /// The card in position 1, or a Joker if it is vacant.
    #[inline]
    pub const fn front(self) -> Card {
        self.at(0)
    }

    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub const fn is_full(self) -> bool {
        zeros(self.0) == 0
    }

    #[inline]
    pub const fn len(self) -> usize {
        Row::SIZE - ((zeros(self.0) >> 7).wrapping_mul(EACH) >> 24) as usize
    }

    /// The cards with their positions, counted from 0.
    #[inline]
    pub fn places(self) -> impl Iterator<Item = (usize, Card)> + Clone {
        (0..Row::SIZE)
            .map(move |place| (place, self.at(place)))
            .filter(|(_, card)| !card.is_joker())
    }

    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Card> + Clone {
        self.places().map(|(_, card)| card)
    }

    #[inline]
    pub fn contains(self, card: Card) -> bool {
        self.iter().any(|other| other == card)
    }

    /// The Jack, Queen, King or Ace nearest the front.
    #[inline]
    pub fn first_high(self) -> Option<Card> {
        let high = ((self.0 & (0x0F * EACH)) + (0x80 - Card::JACK as u32) * EACH) & TOPS;
        (high != 0).then(|| self.at(high.trailing_zeros() as usize / 8))
    }

    /// Leaves the card's position vacant.
    #[inline]
    pub const fn remove(&mut self, card: Card) {
        self.0 &= !((zeros(self.0 ^ (card.bit() as u32 * EACH)) >> 7) * 0xFF);
    }

    /// Moves every card behind the first vacant position one place forward.
    #[inline]
    pub const fn close_gap(&mut self) {
        let vacant = zeros(self.0) >> 7;
        let ahead = vacant.wrapping_sub(1) & !vacant;
        self.0 = self.0 & ahead | self.0 >> 8 & !ahead;
    }

    /// The row with no gaps between its cards.
    #[inline]
    pub fn closed_up(mut self) -> Row {
        (1..Row::SIZE).for_each(|_| self.close_gap());
        self
    }

    /// Puts a card in the first vacant position, of which there must be one.
    #[inline]
    pub const fn push(&mut self, card: Card) {
        self.0 |= (card.bit() as u32) << (zeros(self.0).trailing_zeros() & 24);
    }
}

impl fmt::Debug for Row {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_map().entries(self.places()).finish()
    }
}

/// A face-down pile that is drawn from the top and added to at the bottom.
#[derive(Clone, Copy)]
pub struct Pile {
    /// A ring, whose size divides the range of `top` and `end`.
    cards: [Card; 64],
    top: u8,
    end: u8,
}

impl Pile {
    pub const EMPTY: Pile = Pile {
        cards: [Card::JOKER; 64],
        top: 0,
        end: 0,
    };

    /// The cards in sorted order, after any Jokers.
    #[inline]
    pub const fn sorted(mut plain: CardSet, jokers: u8) -> Pile {
        let mut pile = Pile {
            end: jokers,
            ..Pile::EMPTY
        };
        while let Some(card) = plain.first() {
            plain.remove(card);
            pile.put_under(card);
        }
        pile
    }

    /// Replaces the pile with `order`, top card first.
    #[inline]
    pub fn stack(&mut self, order: &[Card]) {
        self.cards[..order.len()].copy_from_slice(order);
        (self.top, self.end) = (0, order.len() as u8);
    }

    /// Replaces the pile with these cards, each put in at a random place as it comes.
    #[inline]
    pub fn fill_at_random(&mut self, cards: Bag, rng: &mut Rng) {
        self.cards = [Card::JOKER; 64];
        let mut len = usize::from(cards.jokers());
        for card in cards.plain() {
            let place = rng.below(len + 1) % 64;
            self.cards[len % 64] = self.cards[place];
            self.cards[place] = card;
            len += 1;
        }
        (self.top, self.end) = (0, len as u8);
    }

    /// The cards of a pile that nothing has been drawn from.
    #[inline]
    pub fn untouched(&self) -> &[Card] {
        &self.cards[..self.len()]
    }

    #[inline]
    pub const fn len(&self) -> usize {
        self.end.wrapping_sub(self.top) as usize
    }

    #[inline]
    pub const fn is_empty(&self) -> bool {
        self.top == self.end
    }

    /// The card `depth` places below the top. It means nothing unless the pile is that deep.
    #[inline]
    pub const fn peek(&self, depth: usize) -> Card {
        self.cards[(self.top as usize + depth) % 64]
    }

    /// Top card first.
    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = Card> + Clone {
        (0..self.len()).map(|depth| self.peek(depth))
    }

    #[inline]
    pub const fn swap_with_top(&mut self, depth: usize) {
        let top = self.top as usize;
        self.cards.swap(top % 64, (top + depth) % 64);
    }

    /// Takes cards off the top. The pile must have that many.
    #[inline]
    pub const fn skip(&mut self, count: u8) {
        self.top = self.top.wrapping_add(count);
    }

    #[inline]
    pub const fn draw(&mut self) -> Option<Card> {
        if self.is_empty() {
            return None;
        }
        let card = self.peek(0);
        self.skip(1);
        Some(card)
    }

    #[inline]
    pub const fn put_under(&mut self, card: Card) {
        self.cards[self.end as usize % 64] = card;
        self.end = self.end.wrapping_add(1);
    }
}

impl FromIterator<Card> for Pile {
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Pile {
        let mut pile = Pile::EMPTY;
        cards.into_iter().for_each(|card| pile.put_under(card));
        pile
    }
}

impl PartialEq for Pile {
    #[inline]
    fn eq(&self, other: &Pile) -> bool {
        self.iter().eq(other.iter())
    }
}

impl Eq for Pile {}

impl Hash for Pile {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        hasher.write_u64(self.iter().fold(0, |mixed: u64, card| {
            mixed.rotate_left(7) ^ u64::from(card.bit())
        }));
    }
}

impl fmt::Debug for Pile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.iter()).finish()
    }
}
