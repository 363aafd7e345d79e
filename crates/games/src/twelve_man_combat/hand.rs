//! A hand in the order it was drawn, packed a card to a byte so that all six are tested at once.

use std::fmt;

use cardfray_engine::{Card, CardSet, Rng};

const EACH: u64 = 0x0101_0101_0101_0101;
const TOPS: u64 = 0x80 * EACH;
const RANKS: u64 = 0x0F * EACH;
const SUITS: u64 = 0x30 * EACH;

/// The lowest byte is the card drawn first. Unused bytes are zero.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Hand(u64);

/// Some places of a hand: the top bit of each one's byte.
#[derive(Clone, Copy)]
pub struct Places(u64);

/// Any number of places, up to six, can share this many lots evenly.
const LOTS: usize = 60;

/// For each set of places, the bit at which the place that owns each lot starts. With it, a lot can be
/// drawn before the places are known, and they need no counting. Rows are padded to a power of two.
static PLACE_BY_LOT: [[u8; 64]; 64] = {
    let mut table = [[0; 64]; 64];
    let mut set = 1_usize;
    while set < table.len() {
        let share = LOTS / set.count_ones() as usize;
        let (mut left, mut lot) = (set, 0);
        while lot < LOTS {
            table[set][lot] = 8 * left.trailing_zeros() as u8;
            lot += 1;
            if lot % share == 0 {
                left &= left - 1;
            }
        }
        set += 1;
    }
    table
};

/// The top bit of each byte that is not zero. Every byte must be below 128.
#[inline]
const fn filled(bytes: u64) -> u64 {
    (bytes + 0x7F * EACH) & TOPS
}

/// The cards that answer `target`.
#[inline]
pub const fn answers(target: Card) -> CardSet {
    CardSet::rank(Card::ACE)
        .union(CardSet::rank(target.rank()))
        .union(CardSet::suit(target.suit()))
}

#[inline]
pub const fn is_ace(card: Card) -> bool {
    card.rank() == Card::ACE
}

impl Hand {
    /// How many cards are held between turns.
    pub const KEPT: usize = 5;

    /// The first five of these cards' bits.
    #[inline]
    pub const fn dealt(bits: [u8; 8]) -> Hand {
        Hand(u64::from_le_bytes(bits) & ((1 << (8 * Hand::KEPT)) - 1))
    }

    #[inline]
    pub const fn only(card: Card) -> Hand {
        Hand(card.bit() as u64)
    }

    #[inline]
    pub const fn bits(self) -> [u8; 8] {
        self.0.to_le_bytes()
    }

    #[inline]
    pub const fn len(self) -> usize {
        Places(filled(self.0)).len()
    }

    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Card> + Clone {
        self.bits()
            .into_iter()
            .take_while(|&bit| bit != 0)
            .map(Card::from_bit)
    }

    #[inline]
    pub fn set(self) -> CardSet {
        CardSet(
            self.bits()[..=Hand::KEPT]
                .iter()
                .fold(0, |set, bit| set | 1 << (bit & 63)),
        ) & CardSet::DECK
    }

    /// A hand of five with one more card.
    #[inline]
    pub const fn with_sixth(self, card: Card) -> Hand {
        Hand(self.0 | (card.bit() as u64) << (8 * Hand::KEPT))
    }

    /// The hand without a card that it holds.
    #[inline]
    pub const fn without(self, card: Card) -> Hand {
        let place = !filled(self.0 ^ (card.bit() as u64 * EACH)) & TOPS;
        let earlier = (place >> 7).wrapping_sub(1);
        Hand(self.0 & earlier | self.0 >> 8 & !earlier)
    }

    /// Where the cards are that may be played on `target`; with `free`, all of them.
    #[inline]
    pub const fn playable(self, target: Card, free: bool) -> Places {
        let apart = self.0 ^ (target.bit() as u64 * EACH);
        let no_ace = filled((self.0 ^ (Card::ACE as u64 * EACH)) & RANKS);
        let useless = filled(apart & RANKS) & filled(apart & SUITS) & no_ace;
        Places(filled(self.0) & !(useless & (free as u64).wrapping_sub(1)))
    }

    /// The card in one of these places, each as likely as the next.
    #[inline]
    pub fn any(self, places: Places, rng: &mut Rng) -> Card {
        let place = PLACE_BY_LOT[places.packed()][rng.below(LOTS)];
        Card::from_bit(self.0.wrapping_shr(place.into()) as u8)
    }
}

impl Places {
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub const fn len(self) -> usize {
        ((self.0 >> 7).wrapping_mul(EACH) >> 56) as usize
    }

    /// A bit for each of the six places, side by side.
    #[inline]
    const fn packed(self) -> usize {
        // The product moves each byte's top bit to its place among the highest six.
        (self.0.wrapping_mul(0x0008_1020_4081_0000) >> 58) as usize
    }
}

impl FromIterator<Card> for Hand {
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Hand {
        let places = cards.into_iter().zip(0..=Hand::KEPT);
        Hand(places.fold(0, |hand, (card, place)| {
            hand | u64::from(card.bit()) << (8 * place)
        }))
    }
}

impl fmt::Debug for Hand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.iter()).finish()
    }
}
