//! What one step means, and its number in the action space. Seats and decks count from the mover's own.

use cardfray_engine::{Card, MAX_SEATS, Seat, Step, Suit};

use crate::superjack::creature::Creature;
use crate::superjack::gems::{self, GEMS};
use crate::superjack::moves::Sign;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verb {
    Summon,
    Destroy,
    Counter,
    Heal,
    Research,
    Revive,
    Steal,
    Equip,
    Stack,
    Royal,
    Fireball,
    Attack,
    Block,
    Order,
}

impl Verb {
    /// The verbs that are steps of their own. A tap on a card implies the others.
    pub const CHOSEN: [Verb; 10] = {
        use Verb::*;
        [
            Summon, Destroy, Counter, Heal, Research, Revive, Steal, Equip, Stack, Royal,
        ]
    };
    pub const COUNT: usize = Verb::Order as usize + 1;

    pub fn word(self) -> &'static str {
        const WORDS: [&str; Verb::COUNT] = [
            "summon", "destroy", "counter", "heal", "research", "revive", "steal", "equip",
            "stack", "royal", "fireball", "attack", "block", "order",
        ];
        WORDS[self as usize]
    }

    /// The length of the straight that it takes.
    #[inline]
    pub fn straight(self) -> Option<usize> {
        match self {
            Verb::Heal => Some(gems::HEAL),
            Verb::Research => Some(gems::RESEARCH),
            Verb::Revive => Some(gems::REVIVE),
            Verb::Steal => Some(gems::STEAL),
            _ => None,
        }
    }

    /// Whether it plays a card from the hand, which must be paid for.
    #[inline]
    pub fn is_paid(self) -> bool {
        matches!(self, Verb::Summon | Verb::Destroy | Verb::Counter)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    /// Completes the draft. With none, it is `pass`, `end` or `block none`.
    Done,
    Keep,
    Mulligan,
    Pick(Sign),
    Verb(Verb),
    Seat(Seat),
    Gem(Seat, Card),
    Creature(Creature),
}

const PICKS: usize = 3;
const VERBS: usize = PICKS + Sign::ALL.len();
const SEATS: usize = VERBS + Verb::CHOSEN.len();
const GEM_CARDS: usize = SEATS + MAX_SEATS;
const CREATURES: usize = GEM_CARDS + 24 * MAX_SEATS;

/// How many places after `own` a seat sits.
#[inline]
pub fn seat_place(seat: Seat, own: Seat) -> usize {
    (seat.index() + MAX_SEATS - own.index()) % MAX_SEATS
}

/// A gem's place among the 24 of its deck.
#[inline]
pub fn gem_place(gem: Card) -> usize {
    gem.suit() as usize * 6 + usize::from(gem.rank()) - 2
}

/// A creature's place among all 64.
#[inline]
pub fn creature_place(creature: Creature, own: Seat) -> usize {
    16 * seat_place(creature.deck(), own)
        + 4 * creature.card().suit() as usize
        + usize::from(creature.rank() - Card::JACK)
}

impl Choice {
    /// The choice of a card from a seat's own deck.
    #[inline]
    pub fn card(card: Card, deck: Seat) -> Choice {
        if GEMS.contains(card) {
            Choice::Gem(deck, card)
        } else {
            Choice::Creature(Creature::new(card, deck))
        }
    }

    #[inline]
    pub fn step(self, own: Seat) -> Step {
        (match self {
            Choice::Done => 0,
            Choice::Keep => 1,
            Choice::Mulligan => 2,
            Choice::Pick(sign) => PICKS + sign as usize,
            Choice::Verb(verb) => VERBS + verb as usize,
            Choice::Seat(seat) => SEATS + seat_place(seat, own),
            Choice::Gem(owner, gem) => GEM_CARDS + 24 * seat_place(owner, own) + gem_place(gem),
            Choice::Creature(creature) => CREATURES + creature_place(creature, own),
        }) as Step
    }

    #[inline]
    pub fn of(step: Step, own: Seat) -> Choice {
        let seat = |place: usize| Seat::at(own.index() + place);
        let card = |place: usize, lowest: u8, ranks: usize| {
            Card::new(lowest + (place % ranks) as u8, Suit::ALL[place / ranks % 4])
        };
        match usize::from(step) {
            0 => Choice::Done,
            1 => Choice::Keep,
            2 => Choice::Mulligan,
            step @ PICKS..VERBS => Choice::Pick(Sign::ALL[step - PICKS]),
            step @ VERBS..SEATS => Choice::Verb(Verb::CHOSEN[step - VERBS]),
            step @ SEATS..GEM_CARDS => Choice::Seat(seat(step - SEATS)),
            step @ GEM_CARDS..CREATURES => {
                Choice::Gem(seat((step - GEM_CARDS) / 24), card(step - GEM_CARDS, 2, 6))
            }
            step => Choice::Creature(Creature::new(
                card(step - CREATURES, Card::JACK, 4),
                seat((step - CREATURES) / 16),
            )),
        }
    }
}
