//! The moves of the game.

use cardfray_engine::{Card, CardSet, Seat, sort_few};

use super::creature::{Creature, Lineup, MAX_CREATURES};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Move {
    Pick(Sign),
    Keep,
    Mulligan,
    Pass,
    End,
    Discard(Card),
    Act(Action),
    Attack(Seat, Lineup),
    /// Sorted, so that blocks which mean the same are equal.
    Block(Blocks),
    Order(Creature, Lineup),
}

impl Move {
    #[inline]
    pub fn block(mut blocks: Blocks) -> Move {
        sort_few(&mut blocks, |block| block);
        Move::Block(blocks)
    }
}

/// A slow or quick action. Every [`Card`] but a destroyed gem is from the mover's own deck.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Gem(Card),
    Summon {
        card: Card,
        gems: CardSet,
    },
    Destroy {
        owner: Seat,
        gem: Card,
        ace: Card,
        gems: CardSet,
    },
    Counter {
        ace: Card,
        gems: CardSet,
    },
    Fireball {
        gem: Card,
        target: Target,
    },
    Mine(Card),
    Draw(Card),
    Heal(CardSet),
    Research(CardSet),
    Revive {
        creature: Creature,
        gems: CardSet,
        losing: Card,
    },
    Steal {
        creature: Creature,
        gems: CardSet,
        losing: Card,
    },
    Equip {
        creature: Creature,
        gems: CardSet,
    },
    Stack {
        top: Creature,
        bottom: Creature,
    },
    Royal {
        court: [Creature; 3],
        target: Creature,
    },
}

impl Action {
    /// The card that it plays from the hand, if any.
    #[inline]
    pub(super) fn card_from_hand(self) -> Option<Card> {
        match self {
            Action::Gem(card)
            | Action::Summon { card, .. }
            | Action::Destroy { ace: card, .. }
            | Action::Counter { ace: card, .. } => Some(card),
            _ => None,
        }
    }

    /// The gems in play that it taps or sacrifices.
    #[inline]
    pub(super) fn gems_used(self) -> CardSet {
        match self {
            Action::Fireball { gem, .. } | Action::Mine(gem) | Action::Draw(gem) => {
                CardSet::of(gem)
            }
            Action::Summon { gems, .. }
            | Action::Destroy { gems, .. }
            | Action::Counter { gems, .. }
            | Action::Heal(gems)
            | Action::Research(gems)
            | Action::Revive { gems, .. }
            | Action::Steal { gems, .. }
            | Action::Equip { gems, .. } => gems,
            Action::Gem(_) | Action::Stack { .. } | Action::Royal { .. } => CardSet::EMPTY,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Target {
    Creature(Creature),
    Player(Seat),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Block {
    pub attacker: Creature,
    pub blocker: Creature,
}

pub type Blocks = tinyvec::ArrayVec<[Block; MAX_CREATURES]>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sign {
    Rock,
    Paper,
    Scissors,
}

impl Sign {
    pub const ALL: [Sign; 3] = [Sign::Rock, Sign::Paper, Sign::Scissors];

    pub fn name(self) -> &'static str {
        ["rock", "paper", "scissors"][self as usize]
    }

    #[inline]
    pub fn beats(self, other: Sign) -> bool {
        self as usize == (other as usize + 1) % 3
    }
}
