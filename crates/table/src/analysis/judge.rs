//! Whether a move is a mistake.

use cardfray_engine::{Game, Narrator, Rng, menu};

use super::answers::{Mistake, Verdict};
use super::estimate::Estimate;
use super::ranking::{Analyst, Ranked};

/// A smaller loss is not worth a player's attention, however sure it is.
const LEAST_MISTAKE: f64 = 0.03;
/// A move that costs less than this, or than its trials can tell from nothing, is as good as the best.
const AS_GOOD: f64 = 0.01;

/// A move beside a better one.
pub struct Comparison<M> {
    pub played: M,
    pub better: M,
    /// The chance of winning with the better move.
    pub chance: f64,
    pub cost: Estimate,
}

impl<M> Comparison<M> {
    pub fn chance_as_played(&self) -> f64 {
        (self.chance - self.cost.mean).clamp(0.0, 1.0)
    }
}

impl<G: Game> Analyst<'_, G> {
    pub fn compare(&self, played: &G::Move, better: &Ranked<G::Move>) -> Comparison<G::Move> {
        let [with_better, with_played] = self.try_afresh([&better.mv, played]);
        let (chance, mut cost) = (
            better.chance.mean,
            Estimate::of_lead(&with_better, &with_played),
        );
        cost.mean = cost.mean.min(chance);
        Comparison {
            played: played.clone(),
            better: better.mv.clone(),
            chance,
            cost,
        }
    }

    /// None unless the cost is worth telling, and beyond its margin.
    pub fn mistake(
        &self,
        comparison: &Comparison<G::Move>,
        decision: usize,
        narrator: &Narrator,
    ) -> Option<Mistake> {
        let Comparison {
            played,
            better,
            chance,
            cost,
        } = comparison;
        let margin = cost.margin(self.sampling, chance - cost.mean / 2.0);
        if cost.mean < LEAST_MISTAKE || cost.mean <= margin {
            return None;
        }
        let (knowledge, seat) = (&self.knowledge, self.knowledge.seat);
        let fault = G::fault(
            knowledge,
            played,
            better,
            narrator,
            &mut Rng::new(self.seed),
        );
        Some(Mistake {
            decision,
            played: G::write(played, seat),
            better: G::write(better, seat),
            inputs: menu::inputs::<G>(&knowledge.view, seat, better, narrator),
            in_words: [played, better].map(|mv| G::describe(mv, seat, narrator)),
            reason: fault.reason.into(),
            cost: cost.mean,
            margin,
            chance: *chance,
            kind: fault.kind,
            kind_name: fault.kind.map(|kind| G::INFO.fault(kind)),
        })
    }

    pub fn verdict(
        &self,
        comparison: &Comparison<G::Move>,
        decision: usize,
        narrator: &Narrator,
    ) -> Verdict {
        let (mistake, cost) = (
            self.mistake(comparison, decision, narrator),
            comparison.cost,
        );
        let is_slight = cost.mean < AS_GOOD || cost.at_least() <= 0.0 && cost.mean < LEAST_MISTAKE;
        Verdict {
            chance: comparison.chance_as_played(),
            cost: cost.mean.max(0.0),
            as_good: mistake.is_none() && is_slight,
            mistake,
        }
    }
}
