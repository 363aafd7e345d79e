//! From something that differs between two moves' lines, back to its cause on the table.

use cardfray_engine::Card;

use super::case::{Case, Reason, action, attackers, both};
use super::differences::LIKELY;
use super::fact::{Deed, Fact};
use super::gem_choice::GemChoice;
use crate::superjack::creature::Creature;
use crate::superjack::gems;
use crate::superjack::moves::Action;

impl Case<'_> {
    /// A difference with its cause before it, or in its place a certain fact that says the same.
    pub fn with_cause(&self, difference: Fact) -> Option<Reason> {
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
        if certain.is_some() {
            return certain;
        }
        let (is_defensive, later) = match difference {
            Fact::Defeat { later, .. }
            | Fact::MoreTaken { later, .. }
            | Fact::Loss { later, .. } => (true, later),
            _ => (false, false),
        };
        let cause = (self.tapped_blockers().filter(|_| later))
            .or_else(|| self.needed_pair())
            .or_else(|| self.by_the_moves(difference, is_defensive))
            .or_else(|| self.missed_block().filter(|_| is_defensive))?;
        Some(both(cause, difference))
    }

    /// What the better move does, or the move played risks, that has a bearing on the difference.
    fn by_the_moves(&self, difference: Fact, is_defensive: bool) -> Option<Fact> {
        let (player, by) = (self.player, difference.means());
        let decides = matches!(difference, Fact::Defeat { .. } | Fact::MissedWin { .. });
        if let Some(GemChoice { edges, .. }) = GemChoice::of(self) {
            let bears = |edge: &&Fact| match **edge {
                Fact::Pays { card, .. }
                | Fact::PaysIfMined { card, .. }
                | Fact::Charges { card, .. } => {
                    is_defensive || by.creatures.contains(Creature::new(card, player.seat))
                }
                Fact::Pairs { gem, .. } | Fact::Power { gem, .. } => {
                    !is_defensive && by.gems.contains(gem)
                }
                _ => false,
            };
            return edges
                .iter()
                .find(bears)
                .or(edges.first().filter(|_| decides))
                .copied();
        }
        if let (Some(Action::Summon { card, .. }), Fact::Loss { own, .. }) =
            (action(self.played), difference)
            && let Some(exposed @ Fact::Exposed { gem, .. }) = player.exposure(card)
            && own.card() == card
            && by.gems.contains(gem)
        {
            return Some(exposed);
        }
        let Some(better) = action(self.better) else {
            return match action(self.played)? {
                Action::Equip { gems, .. } => Some(Fact::PairSpent(gems)),
                _ => self.attack_first(),
            };
        };
        let merit = player.merit(better);
        let bears = match merit {
            Fact::Does(Deed::Draws { .. } | Deed::Researches { .. } | Deed::Heals { .. }) => false,
            Fact::Does(Deed::EntersCharged { .. } | Deed::Equips { .. } | Deed::Stacks { .. }) => {
                true
            }
            Fact::Does(Deed::Burns { .. }) if player.table.in_combat() => true,
            _ => self.missed_action().is_some(),
        };
        (bears || decides).then(|| merit.instead())
    }

    /// The better move is an attack, for which the move played leaves fewer gems.
    pub fn attack_first(&self) -> Option<Fact> {
        let (gems, attackers) = (action(self.played)?.gems_used(), attackers(self.better));
        (!gems.is_empty() && !attackers.is_empty()).then_some(Fact::AttackFirst { attackers, gems })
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

    fn missed_creature(&self, card: Card) -> Option<Reason> {
        let player = self.player;
        let missed = Fact::MissedCreature { card, later: false };
        if let Some(choice) = GemChoice::of(self) {
            let pays = |edge: &Fact| {
                matches!(*edge, Fact::Pays { card: paid, .. } | Fact::PaysIfMined { card: paid, .. }
                    if gems::twins(card).contains(paid))
            };
            return Some(choice.contrast(Some(choice.edges.iter().copied().find(pays)?)));
        }
        let short = action(self.played).and_then(|played| player.shortfall(played));
        match (short, action(self.better)) {
            (Some(Fact::Short { card: same, .. }), _) if gems::twins(card).contains(same) => {
                Some(both(missed, short))
            }
            (_, Some(better @ Action::Mine(_))) => {
                Some(both(player.merit(better).instead(), missed))
            }
            (_, Some(Action::Summon { card: same, .. })) if same == card => {
                Some(both(missed, None))
            }
            _ => None,
        }
    }
}
