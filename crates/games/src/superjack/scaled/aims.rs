//! What a move is aimed at. A half-built one has every aim that it leaves open.

use cardfray_engine::scaled::{flag, share};
use cardfray_engine::{Card, Seat};

use crate::superjack::creature::{Creature, Creatures};
use crate::superjack::gems::{self, FIREBALLS};
use crate::superjack::moves::{Action, Block, Blocks, Move, Target};
use crate::superjack::state::{Effect, Tabletop};
use crate::superjack::steps::{Draft, Verb};

pub const CREATURE: &str = "The creature aimed at: its strength, of 4; the same if it is an opponent's and is killed or taken; if it could be killed with all the Fireballs; it is the seat's own and is harmed; the strength that it gains, of 4; it is saved from a Fireball; the Jacks on it afterwards, of 3; it is in combat; tapped; untrained; a Jack.";
pub const CHANGE: &str = "What that changes in the combat: more damage to the defender, of 4; less; it becomes fatal; it is no longer fatal; opposing strength that newly dies, of 3; own strength that is saved, of 3; own strength that newly dies, of 3; none of these.";

#[derive(Clone, Copy)]
pub enum Aim {
    Damage(Creature, u8),
    /// To steal or to destroy it.
    Remove(Creature),
    Revive(Creature),
    /// With the gem's pair.
    Equip(Creature, Card),
    Unpair(Creature, Card),
    Stack {
        top: Creature,
        bottom: Creature,
    },
    /// After the blocks that the half-built move already has.
    Block(Block),
}

/// The aims of a step that has led to this draft, and to this move if it is whole.
pub fn aims(
    table: &Tabletop,
    seat: Seat,
    before: &Draft,
    draft: &Draft,
    mv: Option<&Move>,
) -> Vec<Aim> {
    let subjects = |all: Creatures| draft.subject.map_or(all, Creatures::of).iter();
    let (enemies, fireball) = (table.enemy_creatures(seat), table.house.fireball_creature);
    let action = if let Some(&Move::Act(action)) = mv {
        Some(action)
    } else {
        None
    };
    match (draft.verb, action) {
        (
            _,
            Some(Action::Fireball {
                target: Target::Creature(target),
                ..
            }),
        ) => vec![Aim::Damage(target, fireball)],
        (_, Some(Action::Royal { target, .. })) => vec![Aim::Remove(target)],
        (_, Some(Action::Stack { top, bottom })) => vec![Aim::Stack { top, bottom }],
        (_, Some(Action::Equip { creature, gems })) => gems
            .iter()
            .take(1)
            .map(|gem| Aim::Equip(creature, gem))
            .collect(),
        (Some(Verb::Fireball), None) => enemies
            .iter()
            .map(|enemy| Aim::Damage(enemy, fireball))
            .collect(),
        (Some(Verb::Royal), _) => enemies.iter().map(Aim::Remove).collect(),
        (Some(Verb::Steal), _) => subjects(enemies).map(Aim::Remove).collect(),
        (Some(Verb::Revive), _) => subjects(table.sides[seat].dead_creatures)
            .map(Aim::Revive)
            .collect(),
        (Some(Verb::Equip), _) => {
            let pairs = gems::pair_leaders(table.sides[seat].ready);
            let equips = |creature| pairs.iter().map(move |gem| Aim::Equip(creature, gem));
            subjects(table.equippable(seat)).flat_map(equips).collect()
        }
        (Some(Verb::Stack), _) => {
            let stacks = |top| {
                table
                    .stack_bottoms(seat, top)
                    .iter()
                    .map(move |bottom| Aim::Stack { top, bottom })
            };
            subjects(table.stack_tops(seat)).flat_map(stacks).collect()
        }
        (Some(Verb::Destroy), _) => {
            let worn = |wearer: Creature| {
                table.pairs[wearer]
                    .gems()
                    .iter()
                    .map(move |gem| (wearer, gem))
            };
            let is_meant = |&(wearer, gem): &(Creature, Card)| {
                draft
                    .gem
                    .is_none_or(|meant| meant == (table.controller(wearer), gem))
            };
            enemies
                .iter()
                .flat_map(worn)
                .filter(is_meant)
                .map(|(wearer, gem)| Aim::Unpair(wearer, gem))
                .collect()
        }
        (Some(Verb::Order), _) => {
            let taken: u8 = before
                .creatures
                .iter()
                .map(|&blocker| table.life(blocker))
                .fold(0, u8::saturating_add);
            let left = draft
                .subject
                .map_or(0, |attacker| table.strength(attacker))
                .saturating_sub(taken);
            draft
                .creatures
                .last()
                .map(|&blocker| Aim::Damage(blocker, left))
                .into_iter()
                .collect()
        }
        (Some(Verb::Block), _) if mv.is_none() => blocks(table, seat, before, draft),
        _ => Vec::new(),
    }
}

fn blocks(table: &Tabletop, seat: Seat, before: &Draft, draft: &Draft) -> Vec<Aim> {
    match (draft.blocks.get(before.blocks.len()), draft.subject) {
        (Some(&block), _) => vec![Aim::Block(block)],
        (None, Some(attacker)) => {
            let free = table.able_blockers(attacker, table.untapped(seat) - draft.creature_set());
            free.iter()
                .map(|blocker| Aim::Block(Block { attacker, blocker }))
                .collect()
        }
        (None, None) => Vec::new(),
    }
}

impl Aim {
    fn creature(self) -> Creature {
        match self {
            Aim::Damage(creature, _)
            | Aim::Remove(creature)
            | Aim::Revive(creature)
            | Aim::Equip(creature, _)
            | Aim::Unpair(creature, _)
            | Aim::Stack {
                bottom: creature, ..
            }
            | Aim::Block(Block {
                attacker: creature, ..
            }) => creature,
        }
    }

    /// The table if nobody answers, and the creature that is then gone from it.
    fn carried_out(self, table: &Tabletop, seat: Seat) -> (Tabletop, Creatures) {
        let (mut after, creature) = (table.clone(), self.creature());
        match self {
            Aim::Damage(_, damage) => {
                after.damage[creature] = after.damage[creature].saturating_add(damage)
            }
            Aim::Remove(_) => after.damage[creature] = u8::MAX,
            Aim::Revive(_) => {}
            Aim::Equip(_, gem) => after.pairs[creature] = after.pairs[creature].with(gem),
            Aim::Unpair(_, gem) => after.pairs[creature] = after.pairs[creature].without(gem),
            Aim::Stack { top, bottom } => after.begin_action(seat, Action::Stack { top, bottom }),
            Aim::Block(block) => {
                let blocks: Blocks = table.combat.blocks.iter().copied().chain([block]).collect();
                after.combat = table.combat.with_blocks(&blocks);
            }
        }
        if after.life(creature) > 0 {
            return (after, Creatures::NONE);
        }
        after.bury_creature(table.controller(creature), creature);
        (after, Creatures::of(creature))
    }

    /// The bytes that [`CREATURE`] and [`CHANGE`] describe.
    pub fn scaled(self, table: &Tabletop, seat: Seat) -> ([u8; 11], [u8; 8]) {
        let (creature, (after, gone)) = (self.creature(), self.carried_out(table, seat));
        let (strength, life) = (
            share(table.bare_strength(creature), 4),
            i32::from(table.life(creature)),
        );
        let is_enemy = table.enemy_creatures(seat).contains(creature);
        let gain = i32::from(after.strength(creature)) - i32::from(table.strength(creature));
        let burns = |count: usize| count as i32 * i32::from(table.house.fireball_creature);
        let at_it = Effect::Fireball(Target::Creature(creature));
        let burning = burns(
            table
                .spells
                .iter()
                .filter(|spell| spell.effect == at_it && !spell.target_gone)
                .count(),
        );
        let is_wounded = matches!(self, Aim::Damage(..));
        let combat = &table.combat;
        let target = [
            strength,
            strength & flag(is_enemy && !gone.is_empty() && life > burning),
            strength
                & flag(
                    is_enemy
                        && is_wounded
                        && life > burning
                        && life <= burning + burns((table.sides[seat].ready & FIREBALLS).len()),
                ),
            flag(!is_enemy && matches!(self, Aim::Damage(..) | Aim::Remove(_))),
            share(gain, 4),
            flag(life <= burning && life + gain > burning),
            share(after.carried[creature], 3),
            flag(
                combat.attackers.contains(&creature)
                    || combat.blocks.iter().any(|block| block.blocker == creature),
            ),
            flag(table.tapped.contains(creature)),
            flag(table.untrained.contains(creature)),
            flag(creature.rank() == Card::JACK),
        ];
        (
            target,
            if table.in_combat() {
                change(table, &after, gone, seat)
            } else {
                [0; 8]
            },
        )
    }
}

fn change(table: &Tabletop, after: &Tabletop, gone: Creatures, seat: Seat) -> [u8; 8] {
    let (was, is) = (table.forecast(&table.combat), after.forecast(&after.combat));
    let (health, own) = (
        table.sides[table.combat.defender].health,
        table.sides[seat].creatures,
    );
    let dead = is.deaths | gone;
    let strength = |creatures| share(table.total_strength(creatures), 3);
    [
        share(is.to_defender - was.to_defender, 4),
        share(was.to_defender - is.to_defender, 4),
        flag(is.to_defender >= health && was.to_defender < health),
        flag(is.to_defender < health && was.to_defender >= health),
        strength(dead - was.deaths - own),
        strength((was.deaths - dead) & own),
        strength((dead - was.deaths) & own),
        flag(is.to_defender == was.to_defender && dead == was.deaths),
    ]
}
