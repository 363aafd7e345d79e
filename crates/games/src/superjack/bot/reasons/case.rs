//! The two moves that a fault compares, with the lines that follow them.

use std::mem::discriminant;

use super::differences::{Differences, LIKELY};
use super::fact::Fact;
use super::lines::{Pair, Story};
use crate::superjack::bot::player::Player;
use crate::superjack::creature::Creatures;
use crate::superjack::moves::{Action, Block, Move};

/// One fact or two, in the order to say them.
pub type Reason = [Option<Fact>; 2];

pub fn both(first: impl Into<Option<Fact>>, second: impl Into<Option<Fact>>) -> Reason {
    [first.into(), second.into()]
}

pub struct Case<'a> {
    pub player: Player<'a>,
    pub played: &'a Move,
    pub better: &'a Move,
    pub now: Differences<'a>,
    pub next: Differences<'a>,
}

pub fn action(mv: &Move) -> Option<Action> {
    match mv {
        Move::Act(action) => Some(*action),
        _ => None,
    }
}

pub fn attackers(mv: &Move) -> Creatures {
    match mv {
        Move::Attack(_, lineup) => lineup.iter().copied().collect(),
        _ => Creatures::NONE,
    }
}

pub fn blocks(mv: &Move) -> &[Block] {
    match mv {
        Move::Block(blocks) => blocks,
        _ => &[],
    }
}

/// Whether two actions spend the same card on the same kind of thing, however they are paid for or aimed.
fn is_alike(one: Action, other: Action) -> bool {
    let card = |action: Action| match action {
        Action::Fireball { gem, .. } | Action::Mine(gem) | Action::Draw(gem) => Some(gem),
        _ => action.card_from_hand(),
    };
    discriminant(&one) == discriminant(&other) && card(one) == card(other)
}

impl Case<'_> {
    /// Whether an action is usually taken this turn in these stories.
    pub fn is_taken(&self, action: Action, story: impl Fn(&Pair) -> &Story) -> bool {
        let takes = |pair: &Pair| {
            let mut taken = story(pair).actions_of(self.player.seat);
            taken.any(|other| is_alike(action, other))
        };
        self.now.share(takes) > LIKELY
    }

    /// The better move, if it is an action that the move played does not merely put off.
    pub fn missed_action(&self) -> Option<Action> {
        action(self.better).filter(|&better| !self.is_taken(better, |pair| &pair.played))
    }
}
