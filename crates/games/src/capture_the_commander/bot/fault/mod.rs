//! Finds the fact that makes one move worse than another. The weightiest facts are looked for first.

#[cfg(test)]
mod tests;

use cardfray_engine::Knowledge;

use super::super::pyramid::Slots;
use super::super::state::{CaptureTheCommander, Move, Place};
use super::duel::{Duel, LONG_SHOT, Soldier, odds};
use super::fact::Fact;
use super::odds::Odds;

/// The least gaps between two chances that are worth telling: first of all, and when there is nothing else.
const CLEAR: f32 = 0.15;
const SLIGHT: f32 = 0.04;
/// A card is strong, or weak, by the share of unseen cards that it beats.
const STRONG: f32 = 0.65;
const WEAK: f32 = 0.35;
/// A Commander is in danger within so many captures.
const NEAR: usize = 2;

pub struct Duels<'a> {
    knowledge: &'a Knowledge<'a, CaptureTheCommander>,
    odds: Odds,
    pub played: Duel,
    pub better: Duel,
}

impl<'a> Duels<'a> {
    pub fn new(knowledge: &'a Knowledge<CaptureTheCommander>, played: Move, better: Move) -> Self {
        let odds = odds(knowledge);
        let [played, better] = [played, better].map(|mv| Duel::of(knowledge, &odds, mv));
        Duels {
            knowledge,
            odds,
            played,
            better,
        }
    }

    pub fn fact(&self) -> Option<Fact> {
        self.commander_risked()
            .or_else(|| self.commander_open())
            .or_else(|| self.forgotten())
            .or_else(|| self.exposes(1))
            .or_else(|| self.odds(CLEAR))
            .or_else(|| self.threat(LONG_SHOT))
            .or_else(|| self.path(NEAR))
            .or_else(|| self.exposes(NEAR))
            .or_else(|| self.frees())
            .or_else(|| self.stake())
            .or_else(|| self.path(Slots::FULL_DEPTH))
            .or_else(|| self.unblocks())
            .or_else(|| self.exposes(Slots::FULL_DEPTH))
            .or_else(|| self.gaps())
            .or_else(|| self.breach())
            .or_else(|| self.threat(f32::MIN_POSITIVE))
            .or_else(|| self.prize())
            .or_else(|| self.odds(SLIGHT))
            .or_else(|| self.scout())
            .or_else(|| self.weak_target())
            .or_else(|| self.risk())
            .or_else(|| self.leader())
    }

    fn pyramid(&self, soldier: Soldier) -> Slots {
        self.knowledge.view.table.pyramids[soldier.place.seat]
    }

    /// The strongest card that is known to be strong, among those that the fall of this one would uncover.
    fn strong_behind(&self, soldier: Soldier) -> Option<Soldier> {
        let (pyramid, Place { seat, slot }) = (self.pyramid(soldier), soldier.place);
        let freed = pyramid
            .without(Slots::of(slot))
            .uncovered()
            .without(pyramid.uncovered());
        freed
            .iter()
            .map(|slot| Soldier::at(self.knowledge, &self.odds, Place { seat, slot }))
            .filter(|freed| freed.card.is_some() && freed.strength >= STRONG)
            .max_by(|a, b| a.strength.total_cmp(&b.strength))
    }

    fn commander_risked(&self) -> Option<Fact> {
        let (played, better) = (&self.played, &self.better);
        (played.own.is_commander() && played.loses > 0.0 && better.own_depth > 0)
            .then_some(Fact::CommanderRisked)
    }

    fn commander_open(&self) -> Option<Fact> {
        let (played, better) = (self.played.foe?, self.better.foe?);
        (better.is_commander() && !played.is_commander() && self.better.wins > 0.0)
            .then_some(Fact::CommanderOpen)
    }

    fn forgotten(&self) -> Option<Fact> {
        let is_known = self.played.own.card.and(self.played.foe?.card).is_some();
        (is_known && self.played.loses == 1.0 && self.better.loses < 1.0).then_some(Fact::Forgotten)
    }

    fn exposes(&self, within: usize) -> Option<Fact> {
        let (played, better) = (&self.played, &self.better);
        let depth = played.own_depth;
        let is_nearer = (1..=within).contains(&depth) && depth < self.pyramid(played.own).depth();
        let is_spared = better.own_depth > depth || better.loses == 0.0;
        (is_nearer && is_spared && played.loses >= CLEAR).then_some(Fact::Exposes)
    }

    fn odds(&self, least: f32) -> Option<Fact> {
        (self.better.wins - self.played.wins >= least).then_some(Fact::Odds)
    }

    fn risk(&self) -> Option<Fact> {
        (self.played.loses - self.better.loses >= SLIGHT).then_some(Fact::Risk)
    }

    fn threat(&self, least_chance: f32) -> Option<Fact> {
        let (other, foe) = (self.played.foe?, self.better.foe?);
        let is_loose = self.pyramid(foe).uncovered().contains(foe.place.slot);
        let is_strong = foe.card.is_some() && foe.strength >= STRONG.max(other.strength + SLIGHT);
        (is_loose && is_strong && self.better.wins >= least_chance).then_some(Fact::Threat(foe))
    }

    fn prize(&self) -> Option<Fact> {
        let (other, foe) = (self.played.foe?, self.better.foe?);
        let is_stronger = foe.card.is_some() && foe.strength >= other.strength + SLIGHT;
        (is_stronger && self.better.loses < 1.0).then_some(Fact::Prize(foe))
    }

    /// The cards that the fall of this one would open to attack.
    fn opened(&self, soldier: Soldier) -> Slots {
        let pyramid = self.pyramid(soldier);
        let after = pyramid.without(Slots::of(soldier.place.slot));
        after.targets().without(pyramid.targets())
    }

    fn gaps(&self) -> Option<Fact> {
        let gaps = [self.played.own, self.better.own].map(|own| self.opened(own));
        (self.played.foe.is_some() && self.played.loses >= CLEAR && gaps[0].len() > gaps[1].len())
            .then_some(Fact::Gaps(gaps))
    }

    fn breach(&self) -> Option<Fact> {
        let opened = [self.played.foe?, self.better.foe?].map(|foe| self.opened(foe));
        (self.better.wins >= LONG_SHOT && opened[1].len() > opened[0].len())
            .then_some(Fact::Breach(opened))
    }

    fn path(&self, within: usize) -> Option<Fact> {
        let (foe, depth) = (self.better.foe?, self.better.foe_depth);
        let is_nearer = depth < self.played.foe_depth.min(self.pyramid(foe).depth());
        (is_nearer && (1..=within).contains(&depth) && self.better.wins > 0.0).then_some(Fact::Path)
    }

    fn frees(&self) -> Option<Fact> {
        let freed = self.strong_behind(self.played.foe?)?;
        (self.played.wins > 0.0 && self.strong_behind(self.better.foe?).is_none())
            .then_some(Fact::Frees(freed))
    }

    fn unblocks(&self) -> Option<Fact> {
        let freed = self.better.foe.and(self.strong_behind(self.better.own))?;
        (self.better.loses > 0.0 && self.strong_behind(self.played.own).is_none())
            .then_some(Fact::Unblocks(freed))
    }

    fn stake(&self) -> Option<Fact> {
        let gap = self.played.own.strength - self.better.own.strength;
        (gap >= CLEAR && self.played.loses >= SLIGHT).then_some(Fact::Stake)
    }

    fn scout(&self) -> Option<Fact> {
        (self.played.own.card.is_some() && self.better.own.card.is_none() && self.better.wins > 0.0)
            .then_some(Fact::Scout)
    }

    fn weak_target(&self) -> Option<Fact> {
        let (foe, other) = (self.played.foe?, self.better.foe?);
        let is_weak = foe.card.is_some() && foe.strength <= WEAK.min(other.strength - SLIGHT);
        (is_weak && !foe.is_commander() && self.better.wins > 0.0).then_some(Fact::WeakTarget(foe))
    }

    fn leader(&self) -> Option<Fact> {
        let cards = [self.played.foe?, self.better.foe?].map(|foe| self.pyramid(foe).len());
        (cards[1] > cards[0]).then_some(Fact::Leader(cards))
    }
}
