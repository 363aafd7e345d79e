//! Finds the fact that makes one aim worse than another, and words it.

#[cfg(test)]
mod tests;

use cardfray_engine::{Argument, Fault, Knowledge, Spot, msg};

use super::super::INFO;
use super::super::floor::{Floor, Target};
use super::super::state::TargetPractice;
use super::plan::Plan;
use super::prospect::{Prospect, target_name};
use crate::coaching::percent;

/// The least gaps between two chances, or two means, that are worth telling: first of all, and when there is nothing else.
const CLEAR: f32 = 0.08;
const SLIGHT: f32 = 0.02;

/// A pair has the played aim's figure first, and then the better aim's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fact {
    /// The chances of a capture.
    Hit([f32; 2]),
    /// The mean captures.
    Haul([f32; 2]),
    /// The chances of stranding a target, and the one that the played aim is likeliest to strand.
    Strands([f32; 2], Target),
    /// The mean misses before the floor is clear.
    Finish([f32; 2]),
}

pub struct Aims {
    floor: Floor,
    both: [Prospect; 2],
}

impl Aims {
    pub fn new(knowledge: &Knowledge<TargetPractice>, played: Spot, better: Spot) -> Aims {
        let (floor, standing) = (knowledge.view.floor, knowledge.view.quarry(knowledge.seat));
        let both = [played, better].map(|aim| Prospect::of(floor, standing, aim));
        Aims { floor, both }
    }

    pub fn fact(&self) -> Option<Fact> {
        let both = self.both.each_ref();
        let (hits, means) = (both.map(Prospect::hit), both.map(Prospect::mean));
        let [(risk, target), (other, _)] = both.map(Prospect::strands);
        let at_least = |least: f32| {
            let facts = [
                (hits[1] - hits[0], Fact::Hit(hits)),
                (risk - other, Fact::Strands([risk, other], target)),
                // A second target saves about half the misses that a first does.
                ((means[1] - means[0]) / 2.0, Fact::Haul(means)),
            ];
            facts
                .into_iter()
                .find(|&(gap, _)| gap >= least)
                .map(|(_, fact)| fact)
        };
        at_least(CLEAR).or_else(|| at_least(SLIGHT)).or_else(|| {
            let plan = Plan::within(self.floor, INFO.hard_iterations);
            let misses = both.map(|prospect| prospect.misses(plan));
            (misses[0] - misses[1] >= SLIGHT / 2.0).then_some(Fact::Finish(misses))
        })
    }

    pub fn fault(&self, fact: Fact) -> Fault {
        let aim = self.both[1].aim();
        let figures = |pair: [f32; 2]| pair.map(|mean| Argument::decimal(mean.into(), 2));
        let (kind, reason) = match fact {
            Fact::Hit(_) => {
                let [yours, other] = self.both.each_ref().map(Prospect::in_words);
                ("aim", msg!("target-fault-hit", yours, aim, other))
            }
            Fact::Haul(means) => {
                let [mean, other] = figures(means);
                ("haul", msg!("target-fault-haul", mean, aim, other))
            }
            Fact::Strands(risks, target) => {
                let ([risk, other], target) = (risks.map(percent), target_name(target));
                (
                    "finish",
                    msg!("target-fault-strands", risk, target, aim, other),
                )
            }
            Fact::Finish(misses) => {
                let [misses, other] = figures(misses);
                ("finish", msg!("target-fault-finish", misses, aim, other))
            }
        };
        Fault {
            kind: Some(kind),
            reason,
        }
    }
}
