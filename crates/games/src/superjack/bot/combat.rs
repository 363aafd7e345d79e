//! Rules of thumb for combat: whom to attack with, how to block, and what a fight's result is worth.

use cardfray_engine::Seat;

use crate::superjack::creature::{Creature, Creatures, Lineup};
use crate::superjack::moves::{Block, Blocks};
use crate::superjack::state::{Combat, Tabletop};

/// On the scale where a point of strength is worth 30 and a point of health, with plenty left, about 10.
const STRENGTH_WORTH: i32 = 30;
const DEFEAT: i32 = 10_000;

impl Tabletop {
    #[inline]
    pub(super) fn worth(&self, creature: Creature) -> i32 {
        STRENGTH_WORTH * i32::from(self.bare_strength(creature))
    }

    /// What a card of this rank would be worth as a creature.
    #[inline]
    pub(super) fn card_worth(&self, rank: u8) -> i32 {
        STRENGTH_WORTH * i32::from(self.house.size(rank))
    }

    /// The strongest of these that an opponent controls. Of equals, it is the one whose controller plays soonest.
    #[inline]
    pub(super) fn strongest_enemy(&self, seat: Seat, among: Creatures) -> Option<Creature> {
        self.opponents_in_turn(seat)
            .filter_map(|rival| self.strongest(among & self.sides[rival].creatures))
            .min_by_key(|&creature| std::cmp::Reverse(self.strength(creature)))
    }

    #[inline]
    pub(super) fn weakest(&self, creatures: Creatures) -> Option<Creature> {
        creatures
            .iter()
            .min_by_key(|&creature| self.strength(creature))
    }

    /// What a combat's result, as things stand, is worth to the attacker. Health counts for more as it runs low.
    #[inline]
    pub(super) fn combat_worth(&self, combat: &Combat) -> i32 {
        let (clash, defender) = (self.forecast(combat), &self.sides[combat.defender]);
        let left = defender.health - clash.to_defender;
        let harm = if left <= 0 {
            DEFEAT - left
        } else {
            clash.to_defender * (8 + 60 / (left + 1))
        };
        let lost = |creatures: Creatures| {
            creatures
                .iter()
                .map(|creature| self.worth(creature))
                .sum::<i32>()
        };
        harm + lost(clash.deaths & defender.creatures) - lost(clash.deaths - defender.creatures)
    }

    /// Blockers that stop an attacker at no loss, or kill it for no more than it is worth.
    fn good_block(&self, attacker: Creature, free: Creatures) -> Creatures {
        let able = self.able_blockers(attacker, free);
        if able.is_empty() {
            return able;
        }
        let (strength, life) = (self.strength(attacker), self.life(attacker));
        let killers = able.such_that(|blocker| self.strength(blocker) >= life);
        let walls = able.such_that(|blocker| self.life(blocker) > strength);
        let traders = killers.such_that(|blocker| self.worth(blocker) <= self.worth(attacker));
        if let Some(blocker) = [killers & walls, traders, walls]
            .into_iter()
            .find_map(|kind| self.weakest(kind))
        {
            return Creatures::of(blocker);
        }
        let mut gang = Creatures::NONE;
        while let Some(blocker) = self.strongest(able - gang) {
            gang.insert(blocker);
            if self.total_strength(gang) >= i32::from(life) {
                return gang;
            }
        }
        Creatures::NONE
    }

    /// The defender's good blocks, and then as many desperate ones as it takes to live.
    pub(super) fn heuristic_blocks(&self, combat: &Combat) -> Blocks {
        let (mut blocks, mut free) = (Blocks::new(), self.untapped(combat.defender));
        if free.is_empty() {
            return blocks;
        }
        let attackers = self.strongest_first(combat.attackers.iter().copied().collect());
        for &attacker in &attackers {
            let blockers = self.good_block(attacker, free);
            blocks.extend(blockers.iter().map(|blocker| Block { attacker, blocker }));
            free = free - blockers;
        }
        let bearable = self.sides[combat.defender].health - 1 - self.reach(self.turn);
        if !self.block_desperately(combat, &attackers, &mut blocks, free, bearable) {
            blocks.clear();
            self.block_desperately(
                combat,
                &attackers,
                &mut blocks,
                self.untapped(combat.defender),
                bearable,
            );
        }
        blocks
    }

    /// Adds blockers, each where it stops most, until the damage is bearable. Returns whether it is.
    fn block_desperately(
        &self,
        combat: &Combat,
        attackers: &[Creature],
        blocks: &mut Blocks,
        mut free: Creatures,
        bearable: i32,
    ) -> bool {
        loop {
            let planned = combat.with_blocks(blocks);
            if self.forecast(&planned).to_defender <= bearable {
                return true;
            }
            let open: Creatures = attackers
                .iter()
                .copied()
                .filter(|&attacker| !planned.blocked.contains(attacker))
                .collect();
            let needed = (open & self.charged)
                .iter()
                .fold(Creatures::NONE, |all, attacker| {
                    all | Creatures::rank(attacker.rank())
                });
            let options = attackers.iter().filter_map(|&attacker| {
                let able = self.able_blockers(attacker, free);
                let (stopped, blocker) = if self.is_superjack(attacker) {
                    self.strongest(able)
                        .map(|blocker| (self.life(blocker), blocker))?
                } else {
                    let blocker = self
                        .weakest(able - needed)
                        .or(self.weakest(able))
                        .filter(|_| open.contains(attacker))?;
                    (self.strength(attacker), blocker)
                };
                Some((stopped, Block { attacker, blocker }))
            });
            let Some((_, block)) = options.max_by_key(|(stopped, _)| *stopped) else {
                return false;
            };
            blocks.push(block);
            free.remove(block.blocker);
        }
    }

    /// What an attack is worth against sensible blocks, less the danger of leaving home unguarded.
    fn attack_worth(&self, seat: Seat, defender: Seat, attackers: Creatures) -> i32 {
        let declared = Combat {
            defender,
            attackers: attackers.iter().collect(),
            ..Combat::default()
        };
        let combat = declared.with_blocks(&self.heuristic_blocks(&declared));
        let clash = self.forecast(&combat);
        if clash.to_defender > 0
            && clash.to_defender + self.reach(seat) >= self.sides[defender].health
        {
            return DEFEAT;
        }
        let raiders = self.enemy_creatures(seat) - clash.deaths;
        let raid = self.unstopped(raiders, (self.untapped(seat) - attackers).len());
        let health = self.sides[seat].health;
        self.combat_worth(&combat)
            - if raid + 1 >= health {
                DEFEAT / 2
            } else {
                raid * 60 / (health - raid + 1)
            }
    }

    /// The opponent who is nearest to going out.
    pub(super) fn likeliest_victim(&self, seat: Seat) -> Seat {
        let defence = |&rival: &Seat| {
            self.sides[rival].health + 2 * self.total_strength(self.untapped(rival))
        };
        self.opponents_in_turn(seat)
            .min_by_key(defence)
            .unwrap_or(seat)
    }

    /// The best of a few attacks: with all of `able`, or with the strongest of those that no block would punish.
    pub(super) fn heuristic_attackers(
        &self,
        seat: Seat,
        defender: Seat,
        able: Creatures,
    ) -> Creatures {
        if able.is_empty() {
            return able;
        }
        let mut safe = able.such_that(|attacker| {
            let blockers = self.good_block(attacker, self.untapped(defender));
            self.weakest(blockers)
                .is_none_or(|blocker| self.life(blocker) <= self.strength(attacker))
        });
        // A long stand-off makes any attack more welcome.
        let patience =
            self.attack_worth(seat, defender, Creatures::NONE) - 10 * i32::from(self.quiet);
        let mut best = (patience, Creatures::NONE);
        let mut consider = |attackers: Creatures| {
            let worth = self.attack_worth(seat, defender, attackers);
            best = if worth >= best.0 {
                (worth, attackers)
            } else {
                best
            };
        };
        if safe != able {
            consider(able);
        }
        for _ in 0..3 {
            let Some(weakest) = self.weakest(safe) else {
                break;
            };
            consider(safe);
            safe.remove(weakest);
        }
        best.1
    }

    /// Blockers in the order that kills the most worth: the dearest that the damage left can kill, again and again.
    pub(super) fn heuristic_order(&self, attacker: Creature) -> Lineup {
        let mut waiting: Creatures = self.combat.blockers_of(attacker).collect();
        let (mut order, mut damage) = (Lineup::new(), self.strength(attacker));
        while let Some(next) =
            self.strongest(waiting.such_that(|blocker| self.life(blocker) <= damage))
        {
            damage -= self.life(next);
            waiting.remove(next);
            order.push(next);
        }
        order.extend(waiting.iter());
        order
    }
}
