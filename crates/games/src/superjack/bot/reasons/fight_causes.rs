//! The blocks and attacks that lie behind a difference.

use super::case::{Case, Reason, attackers, blocks, both};
use super::differences::LIKELY;
use super::fact::{Deed, Fact, Means};
use crate::superjack::creature::{Creature, Creatures};
use crate::superjack::moves::Move;

impl Case<'_> {
    pub fn lost_fight(&self, own: Creature, by: Means) -> Option<Reason> {
        let (player, table) = (self.player, self.player.table);
        let played = blocks(self.played);
        let Some(foe) = played
            .iter()
            .find(|block| block.blocker == own)
            .map(|block| block.attacker)
        else {
            let foe = by
                .creatures
                .first()
                .filter(|_| !by.creatures.has_several())?;
            return self
                .beaten_attacker(own, foe)
                .filter(|_| attackers(self.played).contains(own));
        };
        let gang: Creatures = table.combat.with_blocks(played).blockers_of(foe).collect();
        match (
            player.outgrown(own, foe, table.total_strength(gang)),
            player.duel(own, foe),
        ) {
            (Some(outgrown @ Fact::Outgrown { kills: true, .. }), _) => Some(both(outgrown, None)),
            (_, duel @ Fact::Duel { dies: true, .. }) if !gang.has_several() => {
                Some(both(duel, self.saving()))
            }
            _ => None,
        }
    }

    /// How this foe can block an attacker and kill it, if it can.
    pub fn beaten_attacker(&self, own: Creature, foe: Creature) -> Option<Reason> {
        let table = self.player.table;
        let free = table.creatures() - table.tapped;
        let fight = self.player.fight(own, foe);
        let kills = matches!(
            fight,
            Fact::Outgrown { kills: true, .. } | Fact::Duel { dies: true, .. }
        );
        (kills && table.able_blockers(own, free).contains(foe))
            .then(|| both(Fact::CanBeBlocked { own, foe }, fight))
    }

    pub fn missed_kill(&self, foe: Creature, by: Means) -> Option<Reason> {
        let player = self.player;
        if let Some(better) = self.missed_action() {
            return match player.merit(better) {
                merit @ (Fact::Does(Deed::Burns {
                    target, left: 0, ..
                })
                | Fact::Does(Deed::Sacrifices { target, .. })
                | Fact::Does(Deed::Steals { foe: target, .. }))
                    if target == foe =>
                {
                    Some(both(merit.instead(), None))
                }
                Fact::Does(Deed::Burns { gem, .. }) if by.gems.contains(gem) => Some(both(
                    Fact::MissedKill {
                        foe,
                        by,
                        later: false,
                    },
                    None,
                )),
                _ => None,
            };
        }
        let mut added = blocks(self.better)
            .iter()
            .filter(|block| !blocks(self.played).contains(block));
        let own = added.find(|block| block.attacker == foe)?.blocker;
        let outcome = match player.duel(own, foe) {
            duel @ Fact::Duel { kills: true, .. }
                if by.gems.is_empty() && !by.creatures.has_several() =>
            {
                duel
            }
            _ => Fact::MissedKill {
                foe,
                by,
                later: false,
            },
        };
        Some(both(Fact::CanBlock { own, foe }, outcome))
    }

    /// A block of the better move's, on an attacker that the move played lets through.
    pub fn missed_block(&self) -> Option<Fact> {
        let (Move::Block(played), Move::Block(better)) = (self.played, self.better) else {
            return None;
        };
        let is_open = |foe| played.iter().all(|block| block.attacker != foe);
        let missed = better.iter().filter(|block| is_open(block.attacker));
        let block = missed.max_by_key(|block| self.player.table.strength(block.attacker))?;
        let leaks = self.player.let_through(played) > self.player.let_through(better);
        leaks.then_some(Fact::CanBlock {
            own: block.blocker,
            foe: block.attacker,
        })
    }

    /// The damage that gets past the block played, and what could stop it.
    pub fn leak(&self) -> Reason {
        let [damage, instead] =
            [self.played, self.better].map(|mv| self.player.let_through(blocks(mv)));
        let health = self.player.side.health;
        both(
            Fact::Through {
                damage,
                instead,
                health,
            },
            self.missed_block(),
        )
    }

    /// The health that the block played saves beyond the better one, if it saves any and less than all.
    pub fn saving(&self) -> Option<Fact> {
        let Move::Block(better) = self.better else {
            return None;
        };
        let (player, health) = (self.player, self.player.side.health);
        let damage = player.let_through(better) - player.let_through(blocks(self.played));
        (damage > 0 && player.let_through(better) < health)
            .then_some(Fact::Saves { damage, health })
    }

    pub fn missed_attack(&self, difference: Fact) -> Option<Reason> {
        let (player, table) = (self.player, self.player.table);
        let &Move::Attack(defender, _) = self.better else {
            return None;
        };
        let stays = |own| self.now.share(|pair| pair.played.attackers.contains(own)) < LIKELY;
        let creatures = attackers(self.better).such_that(stays);
        let damage = table.total_strength(creatures);
        let own = table.strongest(creatures)?;
        if creatures
            .iter()
            .all(|own| player.worst_blocker(own, defender).is_none())
        {
            let health = table.sides[defender].health;
            return Some(both(
                Fact::Unblockable {
                    attackers: creatures,
                    damage,
                    health,
                },
                None,
            ));
        }
        let safe = player
            .worst_blocker(own, defender)
            .map(|foe| player.fight(own, foe));
        Some(match safe {
            Some(duel @ Fact::Duel { dies: false, .. }) => {
                both(Fact::StaysHome { creatures, damage }, duel)
            }
            _ => both(difference, None),
        })
    }
}
