//! A set of cards in one machine word.

use std::{fmt, ops};

use crate::{Card, Cards, Colour, Suit, spaced};

/// Cards of one deck, a bit each (see [`Card`]), iterated by suit and then rank. It holds one Joker at most.
///
/// ```
/// use cardfray_engine::{Card, CardSet, Suit};
///
/// let court = CardSet::ranks(Card::JACK, Card::KING) & CardSet::suit(Suit::Hearts);
/// assert_eq!(court.to_string(), "JH QH KH");
/// assert_eq!((CardSet::DECK - court).len(), 49);
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct CardSet(pub u64);

const EACH_SUIT: u64 = 0x0001_0001_0001_0001;

impl CardSet {
    pub const EMPTY: CardSet = CardSet(0);
    /// The 52 cards, without Jokers.
    pub const DECK: CardSet = CardSet::ranks(2, Card::ACE);

    #[inline]
    pub const fn of(card: Card) -> CardSet {
        CardSet(1 << card.bit())
    }

    #[inline]
    pub const fn rank(rank: u8) -> CardSet {
        CardSet(EACH_SUIT << (rank & 15))
    }

    /// Every card from rank `low` to rank `high`, both included.
    #[inline]
    pub const fn ranks(low: u8, high: u8) -> CardSet {
        CardSet(EACH_SUIT * ((2 << high) - (1 << low)))
    }

    #[inline]
    pub const fn suit(suit: Suit) -> CardSet {
        CardSet(0x7FFC << (16 * suit as u32))
    }

    #[inline]
    pub const fn colour(colour: Colour) -> CardSet {
        match colour {
            Colour::Red => CardSet::suit(Suit::Diamonds).union(CardSet::suit(Suit::Hearts)),
            Colour::Black => CardSet::suit(Suit::Clubs).union(CardSet::suit(Suit::Spades)),
        }
    }

    #[inline]
    pub const fn union(self, other: CardSet) -> CardSet {
        CardSet(self.0 | other.0)
    }

    #[inline]
    pub const fn contains(self, card: Card) -> bool {
        self.0 >> card.bit() & 1 != 0
    }

    #[inline]
    pub const fn includes(self, other: CardSet) -> bool {
        other.0 & !self.0 == 0
    }

    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub const fn insert(&mut self, card: Card) {
        self.0 |= 1 << card.bit();
    }

    #[inline]
    pub const fn remove(&mut self, card: Card) {
        self.0 &= !(1 << card.bit());
    }

    #[inline]
    pub const fn first(self) -> Option<Card> {
        if self.0 == 0 {
            None
        } else {
            Some(Card::from_bit(self.0.trailing_zeros() as u8))
        }
    }

    #[inline]
    pub const fn last(self) -> Option<Card> {
        if self.0 == 0 {
            None
        } else {
            Some(Card::from_bit(self.0.ilog2() as u8))
        }
    }

    #[inline]
    pub fn iter(self) -> Iter {
        Iter(self.0)
    }

    #[inline]
    pub fn to_cards(self) -> Cards {
        self.iter().take(54).collect()
    }
}

#[derive(Clone)]
pub struct Iter(u64);

impl Iterator for Iter {
    type Item = Card;

    #[inline]
    fn next(&mut self) -> Option<Card> {
        let card = CardSet(self.0).first()?;
        self.0 &= self.0 - 1;
        Some(card)
    }
}

impl IntoIterator for CardSet {
    type Item = Card;
    type IntoIter = Iter;

    #[inline]
    fn into_iter(self) -> Iter {
        self.iter()
    }
}

impl FromIterator<Card> for CardSet {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> CardSet {
        cards
            .into_iter()
            .fold(CardSet::EMPTY, |set, card| set | CardSet::of(card))
    }
}

macro_rules! operator {
    ($trait:ident $method:ident, $assign_trait:ident $assign_method:ident, $bits:expr) => {
        impl ops::$trait for CardSet {
            type Output = CardSet;

            #[inline]
            fn $method(self, other: CardSet) -> CardSet {
                CardSet($bits(self.0, other.0))
            }
        }

        impl ops::$assign_trait for CardSet {
            #[inline]
            fn $assign_method(&mut self, other: CardSet) {
                self.0 = $bits(self.0, other.0);
            }
        }
    };
}

operator!(BitOr bitor, BitOrAssign bitor_assign, |a: u64, b: u64| a | b);
operator!(BitAnd bitand, BitAndAssign bitand_assign, |a: u64, b: u64| a & b);
operator!(Sub sub, SubAssign sub_assign, |a: u64, b: u64| a & !b);

impl fmt::Display for CardSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&spaced(*self))
    }
}

impl fmt::Debug for CardSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{{{self}}}")
    }
}
