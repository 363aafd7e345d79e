//! Rules of thumb for acting outside one's main phase: answers to spells, combat tricks and the end step.

use cardfray_engine::CardSet;

use super::player::{GEM_WORTH, Player};
use crate::superjack::creature::{ACES, CREATURE_CARDS, Creatures};
use crate::superjack::gems::{self, COLOURS, DRAWS, FIREBALLS, GEMS};
use crate::superjack::moves::{Action, Target};
use crate::superjack::payment::{best_straight, most_spare};
use crate::superjack::state::Effect;

impl Player<'_> {
    pub fn before_blocking(&self) -> Option<Action> {
        self.long_straight()
            .or_else(|| {
                self.fireball_a_threat(self.table.combat.attackers.iter().copied().collect())
            })
            .or_else(|| self.summon_ace())
    }

    /// Counters an Ace, saves a creature from a Fireball, or spends a gem that is about to be destroyed.
    pub fn answer(&self) -> Option<Action> {
        let table = self.table;
        let spell = table.spells.last().filter(|spell| !spell.target_gone)?;
        match spell.effect {
            Effect::Fireball(Target::Creature(target))
                if table.life(target) == table.house.fireball_creature =>
            {
                self.equips(Creatures::of(target)).next()
            }
            Effect::Fireball(_) => None,
            Effect::Destroy { owner, gem }
                if owner == self.seat && (self.side.ready & DRAWS).contains(gem) =>
            {
                Some(Action::Draw(gem))
            }
            Effect::Destroy { owner, gem }
                if owner == self.seat && (self.side.ready & FIREBALLS).contains(gem) =>
            {
                let prey = table
                    .enemy_creatures(owner)
                    .such_that(|enemy| table.life(enemy) <= table.house.fireball_creature);
                Some(Action::Fireball {
                    gem,
                    target: table
                        .strongest(prey)
                        .map_or(Target::Player(spell.caster), Target::Creature),
                })
            }
            _ => {
                let ace = table.affordable(self.seat, self.hand & ACES).first()?;
                Some(Action::Counter {
                    ace,
                    gems: table.plain_payment(self.seat, ace),
                })
            }
        }
    }

    /// The pair, stack or Fireball that most improves the combat, if any is worth its price.
    pub fn combat_trick(&self) -> Option<Action> {
        let (table, seat, combat) = (self.table, self.seat, &self.table.combat);
        let (tops, has_fireball) = (
            table.stack_tops(seat),
            !(self.side.ready & FIREBALLS).is_empty(),
        );
        if tops.is_empty() && !has_fireball && gems::pair_leaders(self.side.ready).is_empty() {
            return None;
        }
        let blockers: Creatures = combat.blocks.iter().map(|block| block.blocker).collect();
        let fighters = blockers | combat.attackers.iter().copied().collect();
        let stacks = tops.iter().flat_map(|top| {
            (table.stack_bottoms(seat, top) & fighters)
                .iter()
                .map(move |bottom| Action::Stack { top, bottom })
        });
        let targets = (fighters - self.side.creatures)
            .iter()
            .filter(|_| has_fireball);
        let fireballs = targets.filter_map(|enemy| self.fireball(Target::Creature(enemy)));
        let (sign, before) = (
            if seat == table.turn { 1 } else { -1 },
            table.combat_worth(combat),
        );
        let gain = |action: Action| {
            let (mut after, mut extra) = (table.clone(), 0);
            if let Action::Fireball {
                target: Target::Creature(enemy),
                ..
            } = action
            {
                extra -= GEM_WORTH;
                after.damage[enemy] += table.house.fireball_creature;
                if after.life(enemy) == 0 {
                    extra += table.worth(enemy);
                    after.bury_creature(table.controller(enemy), enemy);
                }
            } else {
                after.begin_action(seat, action);
            }
            extra + sign * (after.combat_worth(&after.combat) - before)
        };
        let tricks = self
            .equips(fighters)
            .chain(stacks)
            .chain(fireballs)
            .map(|action| (gain(action), action));
        tricks
            .filter(|(gain, _)| *gain > 0)
            .max_by_key(|(gain, _)| *gain)
            .map(|(_, action)| action)
    }

    /// In the last end step before its own turn, whatever is tapped untaps at once, so it all comes free.
    pub fn use_idle_gems(&self) -> Option<Action> {
        if self.table.seats.after(self.table.turn) != self.seat {
            return None;
        }
        self.long_straight()
            .or_else(|| self.royal_sacrifice())
            .or_else(|| self.summon_ace())
            .or_else(|| self.fireball_a_threat(self.table.enemy_creatures(self.seat)))
            .or_else(|| self.grow_stack())
            .or_else(|| self.research())
            .or_else(|| self.draw_with_spare_gem())
            .or_else(|| {
                best_straight(self.side.ready, self.side.ready, gems::HEAL).map(Action::Heal)
            })
    }

    fn research(&self) -> Option<Action> {
        let has_spare_gem = self.side.deck > 0 && !(self.hand & GEMS).is_empty();
        has_spare_gem
            .then(|| best_straight(self.side.ready, self.side.ready, gems::RESEARCH))?
            .map(Action::Research)
    }

    /// A gem is spare once the rest of its colour pay for a King, or with the hand out of creatures, a Queen.
    fn draw_with_spare_gem(&self) -> Option<Action> {
        let enough = if (self.hand & CREATURE_CARDS).is_empty() {
            4
        } else {
            5
        };
        let rich = COLOURS
            .into_iter()
            .filter(|&colour| self.side.deck > 0 && gems::count(self.side.gems, colour) > enough);
        let spare = rich.fold(CardSet::EMPTY, |all, colour| all | CardSet::colour(colour))
            & self.side.ready
            & DRAWS;
        most_spare(self.side.gems, spare).map(Action::Draw)
    }
}
