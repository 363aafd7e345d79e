//! The facts of fights, read from the position.

use cardfray_engine::{CardSet, Seat};

use super::fact::{Fact, Means};
use crate::superjack::bot::player::Player;
use crate::superjack::creature::{Creature, Creatures};
use crate::superjack::gems::FIREBALLS;
use crate::superjack::moves::Block;

impl Player<'_> {
    /// How a fight between these two alone ends as they stand.
    pub(super) fn duel(&self, own: Creature, foe: Creature) -> Fact {
        let table = self.table;
        Fact::Duel {
            own,
            foe,
            sizes: [own, foe].map(|creature| table.strength(creature)),
            dies: table.strength(foe) >= table.life(own),
            kills: table.strength(own) >= table.life(foe),
        }
    }

    /// The pairs and Jacks in sight that turn a fight in which the foe takes so much damage.
    pub(super) fn outgrown(&self, own: Creature, foe: Creature, taken: i32) -> Option<Fact> {
        let table = self.table;
        let growth = table.telling_growth(foe, taken, table.life(own).into())?;
        Some(Fact::Outgrown {
            growth,
            own,
            kills: growth.strength >= table.life(own),
            lives: i32::from(growth.strength) > taken + i32::from(table.damage[foe]),
        })
    }

    /// The duel, unless the foe can outgrow it.
    pub(super) fn fight(&self, own: Creature, foe: Creature) -> Fact {
        self.outgrown(own, foe, self.table.strength(own).into())
            .unwrap_or_else(|| self.duel(own, foe))
    }

    /// The damage that gets past these blocks.
    pub(super) fn let_through(&self, blocks: &[Block]) -> i32 {
        let combat = self.table.combat.with_blocks(blocks);
        self.table.forecast(&combat).to_defender
    }

    /// How the attacker can make up the rest of a lethal blow: by Fireballs, and by growing one unblocked creature.
    pub(super) fn lethal_in_sight(&self, blocks: &[Block]) -> Option<Fact> {
        let (table, health, damage) = (self.table, self.side.health, self.let_through(blocks));
        let combat = table.combat.with_blocks(blocks);
        let attackers: Creatures = combat.attackers.iter().copied().collect();
        let growths = (attackers - combat.blocked).iter().filter_map(|foe| {
            let growth = table.growth(foe);
            let gain = i32::from(growth.strength - table.strength(foe));
            let by = Means {
                creatures: growth.jacks,
                gems: growth.gems,
            };
            // A Jack that is stacked gives up its own attack.
            Some((
                gain - table.total_strength(growth.jacks & (attackers - combat.blocked)),
                by,
            ))
            .filter(|&(gain, _)| gain > 0)
        });
        let mut ways = [(0, Means::default())].into_iter().chain(growths);
        ways.find_map(|(gain, mut by)| {
            let (mut short, mut thrown) = (health - damage - gain, CardSet::EMPTY);
            for gem in (table.sides[table.turn].ready & FIREBALLS) - by.gems {
                if short > 0 {
                    short -= i32::from(table.house.fireball_player);
                    thrown.insert(gem);
                }
            }
            by.gems |= thrown;
            (short <= 0).then_some(Fact::LethalInSight { damage, health, by })
        })
    }

    /// The strongest creature of the defender's that could block this one.
    pub(super) fn worst_blocker(&self, own: Creature, defender: Seat) -> Option<Creature> {
        let table = self.table;
        table.strongest(table.able_blockers(own, table.untapped(defender)))
    }

    /// The attack that the next rival has in play, and the blockers left once these have attacked.
    pub(super) fn raid(&self, away: Creatures) -> Fact {
        let table = self.table;
        let attackers = table.sides[table.seats.after(self.seat)].creatures;
        // Pairs come off as their player's turn begins.
        let strengths = attackers.iter().map(|foe| table.bare_strength(foe));
        Fact::Raid {
            attackers,
            damage: strengths.map(i32::from).sum(),
            health: self.side.health,
            blockers: table.untapped(self.seat) - away,
        }
    }
}
