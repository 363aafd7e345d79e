//! Gems, and the straights and pairs that they make.

use cardfray_engine::{Card, CardSet, Colour};

pub const GEMS: CardSet = CardSet::ranks(2, 7);
pub const FIREBALLS: CardSet = CardSet::ranks(2, 3);
pub const MINES: CardSet = CardSet::ranks(4, 5);
pub const DRAWS: CardSet = CardSet::ranks(6, 7);
pub const COLOURS: [Colour; 2] = [Colour::Red, Colour::Black];

/// The lengths of the four straights.
pub const HEAL: usize = 3;
pub const RESEARCH: usize = 4;
pub const REVIVE: usize = 5;
pub const STEAL: usize = 6;

/// The ranks held in each suit of a colour, a bit for each rank.
#[inline]
fn suits(gems: CardSet, colour: Colour) -> (u8, u8) {
    match colour {
        Colour::Red => ((gems.0 >> 16) as u8, (gems.0 >> 32) as u8),
        Colour::Black => (gems.0 as u8, (gems.0 >> 48) as u8),
    }
}

/// The ranks held in a colour, a bit for each.
#[inline]
pub fn ranks(gems: CardSet, colour: Colour) -> u8 {
    let (one, other) = suits(gems, colour);
    one | other
}

const BITS_SET: [u8; 256] = {
    let (mut table, mut byte) = ([0; 256], 0);
    while byte < 256 {
        table[byte] = (byte as u8).count_ones() as u8;
        byte += 1;
    }
    table
};

/// How many of the gems have this colour. A table is quicker than counting bits without an instruction for it.
#[inline]
pub fn count(gems: CardSet, colour: Colour) -> usize {
    let (one, other) = suits(gems, colour);
    usize::from(BITS_SET[usize::from(one)] + BITS_SET[usize::from(other)])
}

const MAX_RUN: [u8; 256] = {
    let (mut table, mut byte) = ([0; 256], 1);
    while byte < 256 {
        table[byte] = table[byte & byte >> 1] + 1;
        byte += 1;
    }
    table
};

#[inline]
pub fn longest_straight_in(gems: CardSet, colour: Colour) -> usize {
    usize::from(MAX_RUN[usize::from(ranks(gems, colour))])
}

#[inline]
pub fn longest_straight(gems: CardSet) -> usize {
    longest_straight_in(gems, Colour::Red).max(longest_straight_in(gems, Colour::Black))
}

/// For each straight of this length, all the gems that could be part of it: one or two of each rank.
#[inline]
pub fn straights(gems: CardSet, length: usize) -> impl Iterator<Item = CardSet> {
    COLOURS.into_iter().flat_map(move |colour| {
        let (held, run) = (ranks(gems, colour), (1 << length) - 1);
        let starts = (2..=8 - length as u8).filter(move |low| held >> low & run == run);
        starts.map(move |low| {
            gems & CardSet::colour(colour) & CardSet::ranks(low, low + length as u8 - 1)
        })
    })
}

/// Whether these gems, every one of them, make a straight.
#[inline]
pub fn is_straight(gems: CardSet) -> bool {
    gems.first().is_some_and(|gem| {
        let colour = gem.colour();
        (CardSet::colour(colour) & GEMS).includes(gems)
            && longest_straight_in(gems, colour) == count(gems, colour)
    })
}

/// Whether paying with these gems gives a Royal Charge.
#[inline]
pub fn charges(gems: CardSet) -> bool {
    gems.0 & gems.0.wrapping_sub(1) != 0 && is_straight(gems)
}

/// The two cards of this one's rank and colour.
#[inline]
pub fn twins(gem: Card) -> CardSet {
    CardSet::rank(gem.rank()) & CardSet::colour(gem.colour())
}

/// One gem of each pair among these: the club or the diamond.
#[inline]
pub fn pair_leaders(gems: CardSet) -> CardSet {
    CardSet(gems.0 & (gems.0 >> 48 | gems.0 >> 16 & 0xFF_0000))
}

/// The gems with no rank and colour twice.
#[inline]
pub fn one_of_each(gems: CardSet) -> CardSet {
    gems - pair_leaders(gems)
}

/// As people hold them: by rank, and then by suit.
pub fn by_rank(cards: CardSet) -> Vec<Card> {
    let ranks = (2..=Card::ACE).map(CardSet::rank);
    ranks.flat_map(|rank| cards & rank).collect()
}

/// The pairs on one creature: a bit for each rank, black in the low byte and red in the high.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Pairs(u16);

impl Pairs {
    pub const NONE: Pairs = Pairs(0);

    #[inline]
    fn bit(gem: Card) -> u16 {
        1 << ((gem.rank() & 7) + if gem.colour() == Colour::Red { 8 } else { 0 })
    }

    #[inline]
    pub fn with(self, gem: Card) -> Pairs {
        Pairs(self.0 | Pairs::bit(gem))
    }

    #[inline]
    pub fn without(self, gem: Card) -> Pairs {
        Pairs(self.0 & !Pairs::bit(gem))
    }

    #[inline]
    pub fn is_full(self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0
    }

    /// What they add to attack and to health.
    #[inline]
    pub fn bonus(self) -> u8 {
        u8::from(self.0 != 0) + u8::from(self.is_full()) + u8::from(self.0 & self.0 >> 8 != 0)
    }

    #[inline]
    pub fn gems(self) -> CardSet {
        let (black, red) = (u64::from(self.0 & 0xFF), u64::from(self.0 >> 8));
        CardSet(black | red << 16 | red << 32 | black << 48)
    }
}
