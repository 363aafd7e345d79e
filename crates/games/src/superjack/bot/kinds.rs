//! The kinds of move that a player could do without.

use cardfray_engine::{Card, Measure};

use crate::superjack::moves::{Action, Move, Target};
use crate::superjack::state::Tabletop;

/// In the order of [`OPTIONAL_MOVES`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    SummonJack,
    SummonQueen,
    SummonKing,
    SummonAce,
    Destroy,
    Counter,
    FireballCreature,
    FireballPlayer,
    Mine,
    Draw,
    Heal,
    Research,
    Revive,
    Steal,
    Equip,
    Stack,
    Royal,
    Charge,
    Attack,
    Block,
}

pub const OPTIONAL_MOVES: &[Measure] = &[
    Measure::new("Jack summons", "superjack-study-move-jack-summons"),
    Measure::new("Queen summons", "superjack-study-move-queen-summons"),
    Measure::new("King summons", "superjack-study-move-king-summons"),
    Measure::new("Ace summons", "superjack-study-move-ace-summons"),
    Measure::new(
        "Aces that destroy",
        "superjack-study-move-aces-that-destroy",
    ),
    Measure::new(
        "Aces that counter",
        "superjack-study-move-aces-that-counter",
    ),
    Measure::new(
        "Fireballs at creatures",
        "superjack-study-move-fireballs-at-creatures",
    ),
    Measure::new(
        "Fireballs at players",
        "superjack-study-move-fireballs-at-players",
    ),
    Measure::new("mined gems", "superjack-study-move-mined-gems"),
    Measure::new(
        "gems traded for cards",
        "superjack-study-move-gems-traded-for-cards",
    ),
    Measure::new("heals", "superjack-study-move-heals"),
    Measure::new("researches", "superjack-study-move-researches"),
    Measure::new("revivals", "superjack-study-move-revivals"),
    Measure::new("steals", "superjack-study-move-steals"),
    Measure::new("pairs", "superjack-study-move-pairs"),
    Measure::new("stacks", "superjack-study-move-stacks"),
    Measure::new("Royal Sacrifices", "superjack-study-move-royal-sacrifices"),
    Measure::new("Royal Charges", "superjack-study-move-royal-charges"),
    Measure::new("attacks", "superjack-study-move-attacks"),
    Measure::new("blocks", "superjack-study-move-blocks"),
];
const _: () = assert!(OPTIONAL_MOVES.len() == Kind::Block as usize + 1);

/// A set of kinds.
#[derive(Clone, Copy)]
pub struct Kinds(u32);

impl Kinds {
    pub const NONE: Kinds = Kinds(0);

    /// Only the one that has this place in [`OPTIONAL_MOVES`], if any has.
    pub const fn at(place: usize) -> Kinds {
        Kinds(if place < OPTIONAL_MOVES.len() {
            1 << place
        } else {
            0
        })
    }

    pub const fn of(kinds: &[Kind]) -> Kinds {
        match kinds {
            [] => Kinds::NONE,
            [first, rest @ ..] => Kinds::at(*first as usize).and(Kinds::of(rest)),
        }
    }

    pub const fn and(self, other: Kinds) -> Kinds {
        Kinds(self.0 | other.0)
    }

    #[inline]
    pub fn contains(self, kind: Kind) -> bool {
        self.0 & 1 << kind as u32 != 0
    }
}

impl Kind {
    #[inline]
    pub fn summoning(rank: u8) -> Kind {
        match rank {
            Card::JACK => Kind::SummonJack,
            Card::QUEEN => Kind::SummonQueen,
            Card::KING => Kind::SummonKing,
            _ => Kind::SummonAce,
        }
    }

    #[inline]
    pub fn of_action(action: Action) -> Option<Kind> {
        Some(match action {
            Action::Gem(_) => return None,
            Action::Summon { card, .. } => Kind::summoning(card.rank()),
            Action::Destroy { .. } => Kind::Destroy,
            Action::Counter { .. } => Kind::Counter,
            Action::Fireball {
                target: Target::Creature(_),
                ..
            } => Kind::FireballCreature,
            Action::Fireball {
                target: Target::Player(_),
                ..
            } => Kind::FireballPlayer,
            Action::Mine(_) => Kind::Mine,
            Action::Draw(_) => Kind::Draw,
            Action::Heal(_) => Kind::Heal,
            Action::Research(_) => Kind::Research,
            Action::Revive { .. } => Kind::Revive,
            Action::Steal { .. } => Kind::Steal,
            Action::Equip { .. } => Kind::Equip,
            Action::Stack { .. } => Kind::Stack,
            Action::Royal { .. } => Kind::Royal,
        })
    }
}

/// Whether a legal move is of the kind that has this place in [`OPTIONAL_MOVES`].
pub fn is_of_kind(table: &Tabletop, mv: &Move, place: usize) -> bool {
    let is = |kind: Kind| kind as usize == place;
    match mv {
        Move::Act(action) => Kind::of_action(*action).is_some_and(is),
        Move::Attack(_, attackers) => {
            let is_new = |&attacker| table.untrained.contains(attacker);
            is(Kind::Attack) || is(Kind::Charge) && attackers.iter().any(is_new)
        }
        Move::Block(blocks) => is(Kind::Block) && !blocks.is_empty(),
        _ => false,
    }
}
