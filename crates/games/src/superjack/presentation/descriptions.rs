//! A move as a replay or a review lists it.

use cardfray_engine::{Argument, Message, Narrator, Seat, msg};

use super::context::faces;
use crate::superjack::creature::Creature;
use crate::superjack::gems::by_rank;
use crate::superjack::moves::{Action, Block, Move, Target};
use crate::superjack::naming::{card_name, name};

pub fn describe(mv: &Move, seat: Seat, narrator: &Narrator) -> Message {
    match mv {
        Move::Pick(sign) => msg!("superjack-sign", sign = sign.name()),
        Move::Keep => msg!("superjack-move-keep"),
        Move::Mulligan => msg!("superjack-move-mulligan"),
        Move::Pass => msg!("superjack-move-pass"),
        Move::End => msg!("superjack-move-end"),
        Move::Discard(card) => msg!("superjack-move-discard", card),
        Move::Act(action) => describe_action(*action, seat, narrator),
        Move::Attack(defender, attackers) => msg!(
            "superjack-move-attack",
            defender = narrator.who(*defender),
            attackers = faces(attackers.iter().copied())
        ),
        Move::Block(blocks) if blocks.is_empty() => msg!("superjack-move-no-blocks"),
        Move::Block(blocks) => {
            let group = |group: &[Block]| {
                msg!(
                    "superjack-move-block-group",
                    attacker = name(group[0].attacker, seat),
                    blockers = named(group.iter().map(|block| block.blocker), seat)
                )
            };
            let groups = blocks.chunk_by(|one, next| one.attacker == next.attacker);
            msg!(
                "superjack-move-block",
                groups = Argument::list(groups.map(group))
            )
        }
        Move::Order(attacker, blockers) => msg!(
            "superjack-move-order",
            attacker = name(*attacker, seat),
            blockers = named(blockers.iter().copied(), seat)
        ),
    }
}

fn named(creatures: impl IntoIterator<Item = Creature>, mover: Seat) -> Argument {
    Argument::list(creatures.into_iter().map(|creature| name(creature, mover)))
}

fn describe_action(action: Action, seat: Seat, narrator: &Narrator) -> Message {
    let (name, gems) = (|creature| name(creature, seat), by_rank(action.gems_used()));
    match action {
        Action::Gem(gem) => msg!("superjack-move-gem", gem),
        Action::Summon { card, .. } => msg!("superjack-move-summon", card, gems),
        Action::Destroy {
            owner, gem, ace, ..
        } => msg!(
            "superjack-move-destroy",
            target = card_name(gem, owner, seat),
            ace,
            gems
        ),
        Action::Counter { ace, .. } => msg!("superjack-move-counter", ace, gems),
        Action::Fireball {
            gem,
            target: Target::Creature(target),
        } => msg!(
            "superjack-move-fireball-creature",
            gem,
            target = name(target)
        ),
        Action::Fireball {
            gem,
            target: Target::Player(target),
        } => msg!(
            "superjack-move-fireball-player",
            gem,
            target = narrator.who(target)
        ),
        Action::Mine(gem) => msg!("superjack-move-mine", gem),
        Action::Draw(gem) => msg!("superjack-move-draw", gem),
        Action::Heal(_) => msg!("superjack-move-heal", gems),
        Action::Research(_) => msg!("superjack-move-research", gems),
        Action::Revive {
            creature, losing, ..
        } => msg!(
            "superjack-move-revive",
            creature = name(creature),
            gems,
            losing
        ),
        Action::Steal {
            creature, losing, ..
        } => msg!(
            "superjack-move-steal",
            creature = name(creature),
            gems,
            losing
        ),
        Action::Equip { creature, .. } => {
            msg!("superjack-move-equip", creature = name(creature), gems)
        }
        Action::Stack { top, bottom } => msg!(
            "superjack-move-stack",
            top = name(top),
            bottom = name(bottom)
        ),
        Action::Royal { court, target } => msg!(
            "superjack-move-royal",
            court = named(court, seat),
            target = name(target)
        ),
    }
}
