//! From something that differs between two moves' lines, back to its cause on the table.

use cardfray_engine::Card;

use super::case::{Case, Reason, action, attackers, blocks, both};
use super::differences::LIKELY;
use super::fact::{Deed, Fact, Means};
use crate::superjack::creature::{Creature, Creatures};
use crate::superjack::gems;
use crate::superjack::moves::{Action, Move};

impl Case<'_> {
    /// A difference with its cause before it, or in its place a certain fact that says the same.
    pub fn with_cause(&self, difference: Fact) -> Reason {
        let certain = match difference {
            Fact::Loss {
                own,
                by,
                later: false,
            } => self.lost_fight(own, by),
            Fact::MissedKill {
                foe,
                by,
                later: false,
            } => self.missed_kill(foe, by),
            Fact::MoreTaken { later: false, .. } => self.missed_block().map(|_| self.leak()),
            Fact::LessDealt { later: false, .. } => self.missed_attack(difference),
            Fact::MissedCreature { card, later: false } => self.missed_creature(card),
            _ => None,
        };
        let cause = || match difference {
            Fact::Defeat { later, .. }
            | Fact::MoreTaken { later, .. }
            | Fact::Loss { later, .. } => (self.tapped_blockers().filter(|_| later))
                .or_else(|| self.needed_pair())
                .or_else(|| self.by_the_moves())
                .or_else(|| self.missed_block()),
            _ => self.needed_pair().or_else(|| self.by_the_moves()),
        };
        certain.unwrap_or_else(|| both(cause(), difference))
    }

    /// What the better move does, or else what the move played gives up.
    fn by_the_moves(&self) -> Option<Fact> {
        if let Some((_, [merit, _])) = self.choice_of_gem().filter(|&(worth, _)| worth > 0) {
            return merit;
        }
        let merit = action(self.better).map(|better| self.player.merit(better));
        let price = || self.player.price(action(self.played)?);
        let tells = |merit: &Fact| {
            self.missed_action().is_some()
                || matches!(
                    merit,
                    Fact::Does(Deed::EntersCharged { .. })
                        | Fact::Does(Deed::Equips { .. })
                        | Fact::Does(Deed::Stacks { .. })
                )
        };
        merit.filter(tells).map(Fact::instead).or_else(price)
    }

    /// Creatures that attack after the move played, and usually stay home after the better one.
    fn tapped_blockers(&self) -> Option<Fact> {
        let stays = |own| self.now.share(|pair| pair.better.attackers.contains(own)) < LIKELY;
        let away = attackers(self.played).such_that(stays);
        (!away.is_empty()).then_some(Fact::Tapped(away))
    }

    /// A pair that the move played taps, and that is usually equipped after the better one.
    fn needed_pair(&self) -> Option<Fact> {
        let played = action(self.played).filter(|own| !matches!(own, Action::Equip { .. }))?;
        let Fact::PairTapped(gems) = self.player.pair_tapped(played)? else {
            return None;
        };
        let is_its = |action| matches!(action, Action::Equip { gems: worn, .. } if worn == gems);
        let share = self
            .next
            .share(|pair| pair.better.actions_of(self.player.seat).any(is_its));
        let sacrificed = played
            .gems_used()
            .first()
            .filter(|_| played.gems_used().len() == 1 && played.card_from_hand().is_none());
        (share >= LIKELY)
            .then(|| sacrificed.map_or(Fact::PairTapped(gems), |gem| self.player.loss_of(gem)))
    }

    /// A pair that the move played taps, and the better one does not.
    pub fn pair_tapped(&self) -> Option<Fact> {
        let played @ Action::Summon { .. } = action(self.played)? else {
            return None;
        };
        let by_better = action(self.better).and_then(|better| self.player.pair_tapped(better));
        self.player
            .pair_tapped(played)
            .filter(|&pair| Some(pair) != by_better)
    }

    fn lost_fight(&self, own: Creature, by: Means) -> Option<Reason> {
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

    fn missed_kill(&self, foe: Creature, by: Means) -> Option<Reason> {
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

    fn missed_attack(&self, difference: Fact) -> Option<Reason> {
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

    fn missed_creature(&self, card: Card) -> Option<Reason> {
        let player = self.player;
        let missed = Fact::MissedCreature { card, later: false };
        if let Some((_, reason)) = self.choice_of_gem().filter(|&(worth, _)| worth > 0) {
            let pays = matches!(
                reason[0],
                Some(Fact::Pays { .. } | Fact::PaysIfMined { .. })
            );
            return Some(reason).filter(|_| pays);
        }
        let short = action(self.played).and_then(|played| player.shortfall(played));
        match (short, action(self.better)) {
            (Some(Fact::Short { card: same, .. }), _) if gems::twins(card).contains(same) => {
                Some(both(missed, short))
            }
            (_, Some(Action::Summon { card: same, .. })) if same == card => {
                Some(both(missed, None))
            }
            _ => None,
        }
    }
}
