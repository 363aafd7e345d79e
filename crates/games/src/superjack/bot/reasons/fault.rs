//! Why one move is worse than another: the weightiest thing that differs after them, and its cause in the position.

use cardfray_engine::{Knowledge, Rng};

use super::case::{Case, Reason, action, attackers, blocks, both};
use super::differences::{Differences, LIKELY};
use super::fact::{Deed, Fact};
use super::gem_choice::GemChoice;
use super::lines::{self, Pair};
use crate::superjack::bot::player::{GEM_WORTH, Player};
use crate::superjack::creature::{CREATURE_CARDS, Creatures};
use crate::superjack::moves::{Action, Move};
use crate::superjack::options::Moment;
use crate::superjack::state::Superjack;

/// What an action that is missed or wasted weighs, where it is not a gem's or a card's worth.
const SMALL_WORTH: i32 = 12;
/// What the better of two gems weighs. Damage alone seldom outweighs it.
const CHOICE_WORTH: i32 = 60;
/// A difference teaches less where its cause cannot be shown.
const UNTRACED: f32 = 0.3;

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
        let reasons = differences.map(|(weight, fact)| match self.with_cause(fact) {
            Some(reason) => (weight, reason),
            None => (weight * UNTRACED, both(fact, None)),
        });
        let direct = [self.choice_of_gem(), self.missed(), self.wasted()];
        let direct = direct.into_iter().flatten();
        let all = direct
            .map(|(worth, reason)| (worth as f32, reason))
            .chain(reasons);
        let best = all.min_by(|one, other| other.0.total_cmp(&one.0));
        best.map_or_else(|| self.in_the_position(), |(_, reason)| reason)
    }

    fn choice_of_gem(&self) -> Option<(i32, Reason)> {
        let choice = GemChoice::of(self)?;
        let edge = choice.edges.first().copied();
        let worth = match edge {
            None => 0,
            Some(Fact::Power { .. }) => SMALL_WORTH,
            Some(_) => CHOICE_WORTH,
        };
        Some((worth, choice.contrast(edge)))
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
            (Action::Draw(_), _) => (GEM_WORTH - 1, both(self.idle_gems(), merit.instead())),
            (Action::Destroy { .. } | Action::Research(_), _) => {
                (GEM_WORTH - 1, both(merit.instead(), self.free_now()))
            }
            (Action::Heal(_) | Action::Summon { .. }, _) => {
                (SMALL_WORTH, both(merit.instead(), self.free_now()))
            }
            _ => (SMALL_WORTH, both(merit.instead(), None)),
        })
    }

    fn idle_gems(&self) -> Option<Fact> {
        let Player {
            table, side, hand, ..
        } = self.player;
        let pays = |card| table.house.cost(card) <= self.player.gems_like(card);
        let is_idle = !(hand & CREATURE_CARDS).iter().any(pays);
        is_idle.then_some(Fact::Idle(side.gems.len()))
    }

    fn free_now(&self) -> Option<Fact> {
        let is_last = self.player.table.moment() == Moment::EndStep && self.player.plays_next();
        (is_last && *self.played == Move::Pass).then_some(Fact::FreeNow)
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
            (_, Move::Act(better)) => {
                let merit = player.merit(*better);
                let own = action(self.played).map(|played| player.merit(played));
                let own = own.filter(|&own| own != merit && matches!(own, Fact::Does(_)));
                both(self.pair_tapped().or(own), merit.instead())
            }
            (Move::Act(_), _) if self.attack_first().is_some() => {
                both(self.attack_first(), self.pair_tapped())
            }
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
