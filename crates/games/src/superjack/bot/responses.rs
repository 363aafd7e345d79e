//! Rules of thumb for acting outside one's main phase: answers to spells, combat tricks and the end step.

use cardfray_engine::{Card, CardSet, Seat};

use super::kinds::Kind;
use super::player::{GEM_WORTH, Player};
use crate::superjack::creature::{ACES, CREATURE_CARDS, Creatures};
use crate::superjack::gems::{self, COLOURS, DRAWS, FIREBALLS, GEMS};
use crate::superjack::moves::{Action, Target};
use crate::superjack::payment::{best_straight, most_spare};
use crate::superjack::state::Effect;

impl Player<'_> {
    pub fn before_blocking(&self) -> Option<Action> {
        if self.table.only_aces() {
            return self.summon_ace();
        }
        self.finishing_fireball()
            .or_else(|| self.long_straight())
            .or_else(|| {
                self.fireball_a_threat(self.table.combat.attackers.iter().copied().collect())
            })
            .or_else(|| self.summon_ace())
    }

    /// Saves a creature from a Fireball, spends a gem that is about to be destroyed, or counters an Ace.
    pub fn answer(&self) -> Option<Action> {
        let table = self.table;
        let spell = table.spells.last().filter(|spell| !spell.target_gone)?;
        match spell.effect {
            _ if table.only_aces() => self.counter(),
            Effect::Fireball(Target::Creature(target))
                if table.life(target) == table.house.fireball_creature =>
            {
                self.equips(Creatures::of(target)).next()
            }
            Effect::Destroy { owner, gem }
                if owner == self.seat && self.side.ready.contains(gem) =>
            {
                self.spend(gem, spell.caster).or_else(|| self.counter())
            }
            _ => self.counter(),
        }
    }

    /// Gets a card or a Fireball out of a gem that is lost anyway.
    fn spend(&self, gem: Card, rival: Seat) -> Option<Action> {
        let table = self.table;
        if DRAWS.contains(gem) {
            return self.allowed(Action::Draw(gem));
        }
        if !FIREBALLS.contains(gem) {
            return None;
        }
        let at = |target| self.allowed(Action::Fireball { gem, target });
        let prey = table
            .enemy_creatures(self.seat)
            .such_that(|enemy| table.life(enemy) <= table.house.fireball_creature);
        table
            .strongest_enemy(self.seat, prey)
            .and_then(|enemy| at(Target::Creature(enemy)))
            .or_else(|| at(Target::Player(rival)))
    }

    pub fn in_a_go(&self) -> Option<Action> {
        let is_last_chance = self.table.house.printed_timing && self.plays_next();
        self.finishing_fireball()
            .or_else(|| self.combat_trick())
            .or_else(|| is_last_chance.then(|| self.use_idle_gems())?)
    }

    pub fn in_end_step(&self) -> Option<Action> {
        if self.table.only_aces() {
            return self
                .plays_next()
                .then(|| self.break_straight().or_else(|| self.summon_ace()))?;
        }
        self.finishing_fireball()
            .or_else(|| self.plays_next().then(|| self.use_idle_gems())?)
    }

    /// Whether its own turn is next, so that whatever it taps now untaps at once.
    pub(super) fn plays_next(&self) -> bool {
        self.table.seats.after(self.table.turn) == self.seat
    }

    /// The pair, stack, Fireball or blow at an opposing pair that most improves the combat, if any is worth its price.
    pub fn combat_trick(&self) -> Option<Action> {
        let (table, seat, combat) = (self.table, self.seat, &self.table.combat);
        let (tops, has_fireball) = (
            if self.may(Kind::Stack) {
                table.stack_tops(seat)
            } else {
                Creatures::NONE
            },
            !(self.side.ready & FIREBALLS).is_empty(),
        );
        let has_ace = !table.affordable(seat, self.hand & ACES).is_empty();
        if tops.is_empty()
            && !has_ace
            && !has_fireball
            && gems::pair_leaders(self.side.ready).is_empty()
        {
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
        let paired = (fighters - self.side.creatures).iter().filter(|_| has_ace);
        let unpairings = paired.filter_map(|enemy| {
            self.destroy(table.controller(enemy), table.pairs[enemy].gems().first()?)
        });
        let gain = |action: Action| {
            let mut after = table.clone();
            let (price, victim) = match action {
                Action::Fireball {
                    target: Target::Creature(enemy),
                    ..
                } => {
                    after.damage[enemy] += table.house.fireball_creature;
                    (self.fireball_worth(), Some(enemy))
                }
                Action::Destroy { owner, gem, .. } => {
                    let wearer = table.wearer(owner, gem);
                    if let Some(wearer) = wearer {
                        after.pairs[wearer] = table.pairs[wearer].without(gem);
                    }
                    ((table.card_worth(Card::ACE) - GEM_WORTH).max(0), wearer)
                }
                Action::Stack { bottom, .. } => {
                    after.begin_action(seat, action);
                    // One Fireball would kill both Jacks.
                    let is_frail = after.bare_strength(bottom) <= table.house.fireball_creature;
                    (i32::from(is_frail) * table.card_worth(Card::JACK), None)
                }
                _ => {
                    after.begin_action(seat, action);
                    (0, None)
                }
            };
            let killed = victim.filter(|&enemy| after.life(enemy) == 0);
            if let Some(enemy) = killed {
                after.bury_creature(table.controller(enemy), enemy);
            }
            killed.map_or(0, |enemy| table.worth(enemy)) - price
                + sign * (after.combat_worth(&after.combat) - before)
        };
        let tricks = self
            .equips(fighters)
            .chain(stacks)
            .chain(fireballs)
            .chain(unpairings)
            .map(|action| (gain(action), action));
        tricks
            .filter(|(gain, _)| *gain > 0)
            .max_by_key(|(gain, _)| *gain)
            .map(|(_, action)| action)
    }

    /// Just before its own turn, whatever is tapped untaps at once, so it all comes free.
    fn use_idle_gems(&self) -> Option<Action> {
        self.long_straight()
            .or_else(|| self.royal_sacrifice())
            .or_else(|| self.break_straight())
            .or_else(|| self.summon_ace())
            .or_else(|| self.fireball_a_threat(self.table.enemy_creatures(self.seat)))
            .or_else(|| self.grow_stack())
            .or_else(|| self.use_spare_gems())
    }

    /// What is left over at the end of its own turn, if no Ace is waiting for the gems.
    pub fn before_ending(&self) -> Option<Action> {
        self.ace().is_none().then(|| self.use_spare_gems())?
    }

    fn use_spare_gems(&self) -> Option<Action> {
        let heals_much = self.table.house.heal > 1;
        heals_much
            .then(|| self.heal())
            .flatten()
            .or_else(|| self.research())
            .or_else(|| self.draw_with_spare_gem())
            .or_else(|| self.heal())
    }

    pub fn heal(&self) -> Option<Action> {
        self.allowed(Action::Heal(best_straight(
            self.side.ready,
            self.side.ready,
            gems::HEAL,
        )?))
    }

    fn research(&self) -> Option<Action> {
        let has_spare_gem = self.side.deck > 0 && !(self.hand & GEMS).is_empty();
        has_spare_gem
            .then(|| best_straight(self.side.ready, self.side.ready, gems::RESEARCH))?
            .and_then(|gems| self.allowed(Action::Research(gems)))
    }

    /// A gem is spare once its colour has enough to pay for any creature, or nearly so if the hand has none.
    fn draw_with_spare_gem(&self) -> Option<Action> {
        let enough =
            self.table.house.highest_cost() - usize::from((self.hand & CREATURE_CARDS).is_empty());
        let rich = COLOURS
            .into_iter()
            .filter(|&colour| self.side.deck > 0 && gems::count(self.side.gems, colour) >= enough);
        let spare = rich.fold(CardSet::EMPTY, |all, colour| all | CardSet::colour(colour))
            & self.side.ready
            & DRAWS;
        self.allowed(Action::Draw(most_spare(self.side.gems, spare)?))
    }
}
