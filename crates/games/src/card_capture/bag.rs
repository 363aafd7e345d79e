//! Cards in no order, with up to two Jokers.

use std::{fmt, iter, ops};

use cardfray_engine::{Argument, Card, CardSet, Cards, Suit, spaced};

/// Jacks, Queens, Kings and Aces, none of which may leave the game.
pub const HIGH: CardSet = CardSet::ranks(Card::JACK, Card::ACE);
const JOKER_BITS: u64 = 3;

#[inline]
pub const fn is_high(card: Card) -> bool {
    card.rank() >= Card::JACK
}

/// A [`CardSet`] whose two lowest bits count Jokers, so that adding and taking away cards is plain arithmetic.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Bag(u64);

impl Bag {
    pub const EMPTY: Bag = Bag(0);
    pub const MAX_JOKERS: u8 = 2;

    #[inline]
    pub const fn new(plain: CardSet, jokers: u8) -> Bag {
        Bag(plain.0 | jokers as u64)
    }

    #[inline]
    pub const fn of(card: Card) -> Bag {
        Bag(1 << card.bit())
    }

    /// The cards other than Jokers.
    #[inline]
    pub const fn plain(self) -> CardSet {
        CardSet(self.0 & !JOKER_BITS)
    }

    #[inline]
    pub const fn jokers(self) -> u8 {
        (self.0 & JOKER_BITS) as u8
    }

    /// A bit for each rank held in the suit.
    #[inline]
    pub const fn ranks(self, suit: Suit) -> u16 {
        (self.plain().0 >> (16 * suit as u32)) as u16
    }

    /// The cards of the suit, and the Jokers.
    #[inline]
    pub const fn following(self, suit: Suit) -> Bag {
        Bag(self.0 & (CardSet::suit(suit).0 | JOKER_BITS))
    }

    /// The cards that are not high, Jokers included.
    #[inline]
    pub const fn low(self) -> Bag {
        Bag(self.0 & !HIGH.0)
    }

    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub const fn len(self) -> usize {
        self.plain().len() + self.jokers() as usize
    }

    #[inline]
    pub const fn has_two(self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0 || self.jokers() == 2
    }

    #[inline]
    pub const fn includes(self, other: Bag) -> bool {
        self.plain().includes(other.plain()) && self.jokers() >= other.jokers()
    }

    #[inline]
    pub const fn contains(self, card: Card) -> bool {
        self.includes(Bag::of(card))
    }

    /// By suit and rank, with Jokers last.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Card> + Clone {
        self.plain()
            .iter()
            .chain(iter::repeat_n(Card::JOKER, self.jokers().into()))
    }

    /// As [`iter`](Bag::iter), with one Joker at most.
    #[inline]
    pub fn distinct(self) -> impl Iterator<Item = Card> + Clone {
        Bag::new(self.plain(), self.jokers().min(1)).iter()
    }

    #[inline]
    pub fn to_cards(self) -> Cards {
        let mut cards = Cards::new();
        self.iter().for_each(|card| cards.push(card));
        cards
    }

    /// Every different choice of these cards, from none to all.
    #[inline]
    pub fn parts(self) -> impl Iterator<Item = Bag> + Clone {
        let plain = self.plain().0;
        iter::successors(Some(Bag::EMPTY), move |&part| {
            if part.jokers() < self.jokers() {
                Some(Bag(part.0 + 1))
            } else {
                (part != self).then(|| Bag(part.plain().0.wrapping_sub(plain) & plain))
            }
        })
    }
}

/// The two bags must share no card, and hold two Jokers at most between them.
impl ops::Add for Bag {
    type Output = Bag;

    #[inline]
    fn add(self, other: Bag) -> Bag {
        Bag(self.0 + other.0)
    }
}

/// The first bag must include the second.
impl ops::Sub for Bag {
    type Output = Bag;

    #[inline]
    fn sub(self, other: Bag) -> Bag {
        Bag(self.0 - other.0)
    }
}

impl ops::AddAssign for Bag {
    #[inline]
    fn add_assign(&mut self, other: Bag) {
        *self = *self + other;
    }
}

impl ops::SubAssign for Bag {
    #[inline]
    fn sub_assign(&mut self, other: Bag) {
        *self = *self - other;
    }
}

impl FromIterator<Card> for Bag {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Bag {
        cards
            .into_iter()
            .fold(Bag::EMPTY, |bag, card| bag + Bag::of(card))
    }
}

impl From<Bag> for Argument {
    fn from(cards: Bag) -> Argument {
        Argument::list(cards.iter())
    }
}

impl fmt::Display for Bag {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&spaced(self.iter()))
    }
}

impl fmt::Debug for Bag {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{{{self}}}")
    }
}
