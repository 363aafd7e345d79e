//! The things that a reason can say, each in one sentence. `own` is a creature of the seat that moves, and `foe` a rival's.

use cardfray_engine::{Card, CardSet};

use crate::superjack::creature::{Creature, Creatures};
use crate::superjack::growth::Growth;

/// The cards by which something is done.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Means {
    pub creatures: Creatures,
    pub gems: CardSet,
}

#[rustfmt::skip]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fact {
    // Only likely: how the lines after the move that was played differ from those after the better one.
    // `later` is by the end of the next turn, and otherwise it is in this one.
    Defeat { health: i32, by: Means, later: bool },
    MissedWin { health: i32, by: Means, later: bool },
    Loss { own: Creature, by: Means, later: bool },
    MissedKill { foe: Creature, by: Means, later: bool },
    MoreTaken { damage: i32, health: i32, by: Means, later: bool },
    LessDealt { damage: i32, health: i32, by: Means, later: bool },
    MissedCreature { card: Card, later: bool },

    // Fights, as things stand.
    /// A block lets this much through, where the better one lets `instead`.
    Through { damage: i32, instead: i32, health: i32 },
    /// It lets `damage` through, and cards in sight add the rest.
    LethalInSight { damage: i32, health: i32, by: Means },
    /// What a block saves beyond the better one.
    Saves { damage: i32, health: i32 },
    Duel { own: Creature, foe: Creature, sizes: [u8; 2], dies: bool, kills: bool },
    /// Grown, the foe kills `own`, or outlives it, or both.
    Outgrown { growth: Growth, own: Creature, kills: bool, lives: bool },
    OutgrowsFireball(Growth),
    CanBlock { own: Creature, foe: Creature },
    CanBeBlocked { own: Creature, foe: Creature },
    Unblockable { attackers: Creatures, damage: i32, health: i32 },
    /// Attackers that cannot block in the next turn.
    Tapped(Creatures),
    /// They could attack before these gems are used.
    AttackFirst { attackers: Creatures, gems: CardSet },
    /// Untapped pairs and Fireballs, as combat ends.
    Unused(CardSet),
    StaysHome { creatures: Creatures, damage: i32 },
    /// What the rivals have in play to attack with.
    Raid { attackers: Creatures, damage: i32, health: i32, blockers: Creatures },
    /// What the seat will begin its turn with.
    Ready { attackers: Creatures, damage: i32, gems: usize },

    // What a gem from the hand would do.
    Pays { gem: Card, card: Card },
    PaysIfMined { gem: Card, mined: Card, card: Card },
    Charges { gem: Card, card: Card, gems: CardSet },
    Pairs { gem: Card, twin: Card },
    /// It makes `count` gems of its colour, toward the cost of a card in hand.
    Nears { gem: Card, count: usize, card: Card },
    Straight { gem: Card, gems: CardSet },
    Power { gem: Card, count: usize },
    /// The other gems in hand of the colour just named.
    Follows(CardSet),
    /// This gem does not do what was just said of another.
    NotSo(Card),
    NoGem { gem: Card, count: usize },

    // What an action or a spell does.
    Does(Deed),
    /// What the better move would do.
    Instead(Deed),

    // What it costs.
    /// `left` gems of its colour remain, too few for `card` in hand if there is one.
    GemLost { gem: Card, left: usize, card: Option<Card> },
    PairLost { gem: Card, twin: Card },
    /// A waiting Ace is aimed at it.
    LostAnyway(Card),
    PairTapped(CardSet),
    PairSpent(CardSet),
    AceSpent(Card),
    /// The energy left is too little for a card in hand.
    Short { card: Card, energy: usize },
    /// A creature that is small enough for a Fireball in sight.
    Exposed { card: Card, gem: Card },
    /// It can be paid for, and is not.
    Held(Card),
    /// So many gems are in play, and they pay for nothing in hand.
    Idle(usize),
    /// Gems that are tapped now untap at once, as the seat's turn begins.
    FreeNow,

    // The hand.
    Hand { gems: usize, cards: usize, keeps: bool },
    /// Creatures in an opening hand that has no gem of their colour.
    Unfunded(CardSet),
    /// The cheapest creature of an opening hand, which has `count` gems of its colour.
    Cheapest { card: Card, count: usize },
    DiscardsCreature { card: Card, count: usize },
    DiscardsGem { gem: Card, count: usize },
    AnySign,
}

impl Fact {
    /// The cards by which something likely comes about.
    pub(super) fn means(self) -> Means {
        match self {
            Fact::Defeat { by, .. }
            | Fact::MissedWin { by, .. }
            | Fact::Loss { by, .. }
            | Fact::MissedKill { by, .. }
            | Fact::MoreTaken { by, .. }
            | Fact::LessDealt { by, .. } => by,
            _ => Means::default(),
        }
    }

    /// The same, said of a move that was not made.
    pub(super) fn instead(self) -> Fact {
        match self {
            Fact::Does(deed) => Fact::Instead(deed),
            other => other,
        }
    }
}

#[rustfmt::skip]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deed {
    Enters { card: Card },
    EntersCharged { card: Card, gems: CardSet },
    Destroys { ace: Card, gem: Card, twin: Option<Card>, left: usize },
    Counters { ace: Card, other: Card },
    Burns { gem: Card, target: Creature, strength: u8, left: u8 },
    Scorches { gem: Card, left: i32 },
    WinsByFireball { gem: Card, health: i32 },
    Fizzles(Card),
    Mines { gem: Card, energy: usize, card: Option<Card> },
    Draws { gem: Card, deck: usize, creatures: usize },
    Heals { gems: CardSet, health: i32 },
    Researches { gems: CardSet, deck: usize },
    Revives { creature: Creature, losing: Card },
    Steals { foe: Creature, losing: Card },
    Equips { own: Creature, gems: CardSet, strength: u8 },
    Stacks { top: Creature, bottom: Creature, strength: u8, rests: bool },
    Sacrifices { jack: Creature, target: Creature },
}
