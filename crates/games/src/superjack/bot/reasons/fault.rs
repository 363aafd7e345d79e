//! Why one move is worse than another: the weightiest thing that differs after them, and its cause in the position.

use std::mem::discriminant;

use cardfray_engine::{Knowledge, Rng};

use super::case::{Case, Reason, action, attackers, blocks, both};
use super::differences::{Differences, LIKELY};
use super::fact::{Deed, Fact};
use super::lines::{self, Pair};
use crate::superjack::bot::player::{GEM_WORTH, Player};
use crate::superjack::creature::Creatures;
use crate::superjack::moves::{Action, Move};
use crate::superjack::state::Superjack;

/// What an action that is missed or wasted weighs, where it is not a gem's or a card's worth.
const SMALL_WORTH: i32 = 12;
/// What the better of two gems weighs. Damage alone seldom outweighs it.
const CHOICE_WORTH: i32 = 60;

/// One fact or two, in the order to say them.
pub fn facts(
    knowledge: &Knowledge<Superjack>,
    played: &Move,
    better: &Move,
    rng: &mut Rng,
) -> Vec<Fact> {
    let player = Player::knowing(knowledge);
    let reason = match (played, better) {
        (Move::Pick(_) | Move::Keep | Move::Mulligan, _) => player.facts_of(played),
        (Move::Discard(one), Move::Discard(other)) => {
            both(player.discarding(*one), player.discarding(*other))
        }
        _ => {
            let pairs = lines::compare(knowledge, [played, better], rng);
            let [now, next] = [false, true].map(|later| Differences {
                player,
                pairs: &pairs[usize::from(later)],
                later,
            });
            let case = Case {
                player,
                played,
                better,
                now,
                next,
            };
            case.lethal_block().unwrap_or_else(|| case.weightiest())
        }
    };
    let mut facts: Vec<Fact> = reason.into_iter().flatten().collect();
    facts.dedup();
    if facts.is_empty() {
        facts.push(player.raid(Creatures::NONE));
    }
    facts
}

impl Case<'_> {
    fn lethal_block(&self) -> Option<Reason> {
        let (Move::Block(played), Move::Block(better)) = (self.played, self.better) else {
            return None;
        };
        let (player, health) = (self.player, self.player.side.health);
        match (player.let_through(played), player.let_through(better)) {
            (damage, instead) if damage >= health && instead < health => Some(self.leak()),
            (damage, _) if damage >= health || player.lethal_in_sight(better).is_some() => None,
            _ => Some(both(player.lethal_in_sight(played)?, self.missed_block())),
        }
    }

    fn weightiest(&self) -> Reason {
        let differences = self.now.all().into_iter().chain(self.next.all());
        let reasons = differences.map(|(weight, fact)| (weight, self.with_cause(fact)));
        let direct = [self.choice_of_gem(), self.missed(), self.wasted()];
        let direct = direct.into_iter().flatten();
        let all = direct
            .map(|(worth, reason)| (worth as f32, reason))
            .chain(reasons);
        let best = all.min_by(|one, other| other.0.total_cmp(&one.0));
        best.map_or_else(|| self.in_the_position(), |(_, reason)| reason)
    }

    pub fn choice_of_gem(&self) -> Option<(i32, Reason)> {
        let (Action::Gem(played), Action::Gem(better)) =
            (action(self.played)?, self.missed_action()?)
        else {
            return None;
        };
        let own = self.player.gem_merits(played);
        let is_matched = |merit: &Fact| {
            own.iter().any(|other| match (*merit, *other) {
                (Fact::Pays { card, .. }, Fact::Pays { card: same, .. })
                | (Fact::PaysIfMined { card, .. }, Fact::PaysIfMined { card: same, .. })
                | (Fact::Nears { card, .. }, Fact::Nears { card: same, .. }) => card == same,
                (Fact::Power { .. }, Fact::Power { .. }) => played.rank() / 2 == better.rank() / 2,
                (Fact::Straight { gems, .. }, Fact::Straight { gems: same, .. }) => {
                    gems.len() <= same.len()
                }
                _ => discriminant(merit) == discriminant(other),
            })
        };
        let merits = self.player.gem_merits(better);
        Some(match merits.iter().find(|merit| !is_matched(merit)) {
            Some(&merit @ Fact::Power { .. }) => (SMALL_WORTH, both(merit, Fact::NotSo(played))),
            Some(&merit) => (CHOICE_WORTH, both(merit, Fact::NotSo(played))),
            None => (0, both(merits[0], own[0])),
        })
    }

    fn missed(&self) -> Option<(i32, Reason)> {
        let (player, better) = (self.player, self.missed_action()?);
        let merit = player.merit(better);
        let doomed = better.gems_used().iter().find(|&gem| player.is_doomed(gem));
        Some(match (better, doomed) {
            (Action::Gem(_), _) if self.plays_a_gem() => return None,
            (Action::Gem(gem), _) if matches!(merit, Fact::Nears { .. } | Fact::Power { .. }) => {
                (CHOICE_WORTH, both(player.no_gem(gem), None))
            }
            (Action::Gem(gem), _) => (CHOICE_WORTH, both(player.no_gem(gem), merit)),
            (_, Some(gem)) => (GEM_WORTH, both(Fact::LostAnyway(gem), merit.instead())),
            (Action::Counter { .. }, _) => {
                (GEM_WORTH, both(player.waiting_spell(), merit.instead()))
            }
            (Action::Revive { creature, .. } | Action::Steal { creature, .. }, _) => (
                GEM_WORTH + player.table.worth(creature),
                both(merit.instead(), None),
            ),
            (Action::Destroy { .. } | Action::Draw(_) | Action::Research(_), _) => {
                (GEM_WORTH - 1, both(merit.instead(), None))
            }
            _ => (SMALL_WORTH, both(merit.instead(), None)),
        })
    }

    fn plays_a_gem(&self) -> bool {
        let plays = |pair: &Pair| {
            let mut taken = pair.played.actions_of(self.player.seat);
            taken.any(|action| matches!(action, Action::Gem(_)))
        };
        self.now.share(plays) > LIKELY
    }

    /// A card that the move played spends, and the better one keeps.
    fn wasted(&self) -> Option<(i32, Reason)> {
        let (player, played) = (self.player, action(self.played)?);
        let spends = matches!(
            played,
            Action::Fireball { .. }
                | Action::Mine(_)
                | Action::Draw(_)
                | Action::Destroy { .. }
                | Action::Counter { .. }
        );
        if !spends || self.is_taken(played, |pair| &pair.better) {
            return None;
        }
        let (merit, price) = (player.merit(played), player.price(played)?);
        Some(match (merit, price) {
            (_, Fact::LostAnyway(_)) => return None,
            (_, Fact::OutgrowsFireball(_)) => {
                let gem = played.gems_used().first()?;
                (CHOICE_WORTH, both(price, player.loss_of(gem)))
            }
            (Fact::Does(Deed::Draws { .. }), _) => (GEM_WORTH, both(price, None)),
            _ => (GEM_WORTH, both(merit, price)),
        })
    }

    /// Where the lines show nothing that is usual.
    fn in_the_position(&self) -> Reason {
        let (player, table) = (self.player, self.player.table);
        let (played, better) = (attackers(self.played), attackers(self.better));
        let mut blockers = blocks(self.played).iter();
        if let Some(block) = blockers.find(|block| !blocks(self.better).contains(block)) {
            return both(player.fight(block.blocker, block.attacker), self.saving());
        }
        if self.missed_block().is_some() {
            return self.leak();
        }
        match (self.played, self.better) {
            (_, Move::Act(action)) => both(self.pair_tapped(), player.merit(*action).instead()),
            (Move::Act(action), _) => both(
                player.merit(*action),
                self.pair_tapped().or(player.price(*action)),
            ),
            (Move::Attack(defender, _), _) if !(played - better).is_empty() => {
                let mut extra = (played - better).iter();
                let beaten = extra.find_map(|own| {
                    self.beaten_attacker(own, player.worst_blocker(own, *defender)?)
                });
                beaten.unwrap_or(both(Fact::Tapped(played - better), player.raid(played)))
            }
            (_, Move::Attack(..)) if !(better - played).is_empty() => {
                let creatures = better - played;
                let damage = table.total_strength(creatures);
                both(Fact::StaysHome { creatures, damage }, None)
            }
            _ => player.facts_of(self.played),
        }
    }
}
