//! The house rules, and their values at one table.

use std::ops::RangeInclusive;

use cardfray_engine::{Card, CardSet, Colour, HouseRule, Setup, Values};

const fn number(min: u16, max: u16, default: u16) -> Values {
    Values::Number { min, max, default }
}

pub const HOUSE_RULES: &[HouseRule] = &[
    HouseRule {
        key: "first",
        values: Values::Words(&["contest", "seat-1"]),
    },
    HouseRule {
        key: "mulligan",
        values: Values::Words(&["no", "yes"]),
    },
    HouseRule {
        key: "health",
        values: number(1, 99, 20),
    },
    HouseRule {
        key: "hand",
        values: number(1, 10, 5),
    },
    HouseRule {
        key: "first-draw",
        values: Values::Words(&["yes", "no"]),
    },
    HouseRule {
        key: "timing",
        values: Values::Words(&["full", "printed"]),
    },
    HouseRule {
        key: "stack-limit",
        values: Values::Words(&["yes", "no"]),
    },
    HouseRule {
        key: "cost-jack",
        values: number(1, 6, 2),
    },
    HouseRule {
        key: "cost-queen",
        values: number(1, 6, 4),
    },
    HouseRule {
        key: "cost-king",
        values: number(1, 6, 5),
    },
    HouseRule {
        key: "cost-ace",
        values: number(1, 6, 3),
    },
    HouseRule {
        key: "size-queen",
        values: number(1, 9, 2),
    },
    HouseRule {
        key: "size-king",
        values: number(1, 9, 3),
    },
    HouseRule {
        key: "size-ace",
        values: number(1, 9, 1),
    },
    HouseRule {
        key: "fireball-creature",
        values: number(1, 9, 2),
    },
    HouseRule {
        key: "fireball-player",
        values: number(1, 9, 1),
    },
    HouseRule {
        key: "mine",
        values: number(1, 9, 3),
    },
    HouseRule {
        key: "heal",
        values: number(1, 9, 1),
    },
    HouseRule {
        key: "gems-per-turn",
        values: number(1, 3, 1),
    },
    HouseRule {
        key: "later-cards",
        values: number(0, 3, 0),
    },
    HouseRule {
        key: "later-health",
        values: number(0, 9, 0),
    },
];

// Their places in that list.
const FIRST: usize = 0;
const MULLIGAN: usize = 1;
const HEALTH: usize = 2;
const HAND: usize = 3;
const FIRST_DRAW: usize = 4;
const TIMING: usize = 5;
const STACK_LIMIT: usize = 6;
const COSTS: [usize; 4] = [7, 8, 9, 10];
const SIZE_QUEEN: usize = 11;
const SIZE_KING: usize = 12;
const SIZE_ACE: usize = 13;
const FIREBALL_CREATURE: usize = 14;
const FIREBALL_PLAYER: usize = 15;
const MINE: usize = 16;
const HEAL: usize = 17;
const GEMS_PER_TURN: usize = 18;
const LATER_CARDS: usize = 19;
const LATER_HEALTH: usize = 20;
const AMOUNTS: RangeInclusive<usize> = COSTS[0]..=GEMS_PER_TURN;

/// No creature costs more.
pub const HIGHEST_COST: usize = 6;

/// The rules in force.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct House {
    pub contest: bool,
    pub mulligan: bool,
    pub first_draw: bool,
    pub printed_timing: bool,
    pub stack_limit: bool,
    pub health: u8,
    pub hand: u8,
    pub fireball_creature: u8,
    pub fireball_player: u8,
    pub mine: u8,
    pub heal: u8,
    pub gems_per_turn: u8,
    pub later_cards: u8,
    pub later_health: u8,
    /// Whether any cost, size or power, or the gems in a turn, is not the standard one.
    pub changes_amounts: bool,
    /// Of a Jack, a Queen, a King and an Ace.
    costs: [u8; 4],
    sizes: [u8; 4],
    /// For each amount of energy, a bit for each rank that it pays for.
    ranks_within: [u16; HIGHEST_COST + 1],
}

#[inline]
fn place(rank: u8) -> usize {
    usize::from(rank.wrapping_sub(Card::JACK) & 3)
}

impl House {
    #[inline]
    pub fn new(setup: &Setup) -> House {
        let value = |rule| setup.value(rule) as u8;
        let costs = COSTS.map(value);
        let ranks_within = std::array::from_fn(|energy| {
            let bit = |rank| u16::from(usize::from(costs[place(rank)]) <= energy) << rank;
            bit(Card::JACK) | bit(Card::QUEEN) | bit(Card::KING) | bit(Card::ACE)
        });
        House {
            contest: value(FIRST) == 0,
            mulligan: value(MULLIGAN) == 1,
            first_draw: value(FIRST_DRAW) == 0,
            printed_timing: value(TIMING) == 1,
            stack_limit: value(STACK_LIMIT) == 0,
            health: value(HEALTH),
            hand: value(HAND),
            fireball_creature: value(FIREBALL_CREATURE),
            fireball_player: value(FIREBALL_PLAYER),
            mine: value(MINE),
            heal: value(HEAL),
            gems_per_turn: value(GEMS_PER_TURN),
            later_cards: value(LATER_CARDS),
            later_health: value(LATER_HEALTH),
            changes_amounts: AMOUNTS
                .into_iter()
                .any(|rule| setup.value(rule) != HOUSE_RULES[rule].default()),
            costs,
            sizes: [1, value(SIZE_QUEEN), value(SIZE_KING), value(SIZE_ACE)],
            ranks_within,
        }
    }

    /// The energy that a creature card costs.
    #[inline]
    pub fn cost(&self, card: Card) -> usize {
        usize::from(self.costs[place(card.rank())])
    }

    #[inline]
    pub fn highest_cost(&self) -> usize {
        usize::from(self.costs.into_iter().fold(0, u8::max))
    }

    /// The attack, and equally the health, of a single creature card of this rank.
    #[inline]
    pub fn size(&self, rank: u8) -> u8 {
        self.sizes[place(rank)]
    }

    /// The creature cards of a colour that this much of its energy pays for.
    #[inline]
    pub fn within(&self, energy: usize, colour: Colour) -> CardSet {
        let one_a_suit = CardSet::colour(colour) & CardSet::rank(2);
        CardSet(u64::from(self.ranks_within[energy.min(HIGHEST_COST)]) * (one_a_suit.0 >> 2))
    }

    /// The energy that mining a gem gives beyond what tapping it would.
    #[inline]
    pub fn mining_gain(&self) -> usize {
        usize::from(self.mine - 1)
    }

    /// Whether every card costs and does the same under both.
    pub fn has_the_cards_of(&self, other: &House) -> bool {
        let cards = |house: &House| {
            let powers = (house.fireball_creature, house.fireball_player, house.mine);
            (house.costs, house.sizes, powers, house.printed_timing)
        };
        cards(self) == cards(other)
    }

    /// Whether a stack that gained this many cards this turn may not attack.
    #[inline]
    pub fn must_rest(&self, gained: u8) -> bool {
        gained >= 2 && self.stack_limit
    }
}
