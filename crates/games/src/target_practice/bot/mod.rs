//! The computer's aim. Every level throws with the same scatter as a person.
//!
//! `easy` aims straight at some target. `medium` takes the aim that captures most on average. `hard` takes the aim
//! that leaves the fewest misses to come before the floor is clear, since only a miss costs a turn.

mod plan;
mod race;

use cardfray_engine::{Knowledge, Level, Measure, Narrator, Rng, Strategy};

use super::floor::{Floor, Targets};
use super::odds::{Shot, chart};
use super::scene::whereabouts;
use super::state::{Action, Move, TargetPractice};
use super::steps::snap;
use plan::{Plan, cheapest};

impl Strategy for TargetPractice {
    /// The number of layouts solved exactly: all those of six columns.
    const HARD_ITERATIONS: u32 = 1 << 12;

    const OPTIONAL_MOVES: &'static [Measure] = &[Measure {
        name: "turned throws",
        about: "Throws aimed to land at an angle to the targets.",
    }];

    fn choose(knowledge: &Knowledge<Self>, level: Level, rng: &mut Rng) -> Move {
        let (floor, standing) = (knowledge.view.floor, knowledge.view.quarry(knowledge.seat));
        if knowledge.view.must_collect(knowledge.seat) {
            return Move::COLLECT;
        }
        Move::throw(match level {
            Level::Easy => {
                let target = standing.iter().nth(rng.below(standing.len()));
                let centre = floor.centre(target.unwrap_or_default());
                if floor.speed { snap(centre) } else { centre }
            }
            Level::Medium => greediest(floor, standing).aim,
            Level::Hard { iterations } => Plan::within(floor, iterations).best(standing).aim,
        })
    }

    fn is_of_kind(_: &Self, mv: &Move, _: usize) -> bool {
        matches!(mv.action, Action::Throw(aim) if aim.angle != 0)
    }

    fn choose_without(knowledge: &Knowledge<Self>, _: usize, _: &mut Rng) -> Move {
        let (floor, standing) = (knowledge.view.floor, knowledge.view.quarry(knowledge.seat));
        if knowledge.view.must_collect(knowledge.seat) {
            return Move::COLLECT;
        }
        let cost = |shot: &Shot| match shot.aim.angle {
            0 => -shot.mean_captures(standing),
            _ => f32::INFINITY,
        };
        Move::throw(cheapest(chart(floor), cost).aim)
    }

    fn explain(knowledge: &Knowledge<Self>, mv: &Move, _: &Narrator) -> String {
        let (floor, standing) = (knowledge.view.floor, knowledge.view.quarry(knowledge.seat));
        let Action::Throw(aim) = mv.action else {
            return "With no cards left, collecting is the only move.".to_owned();
        };
        let shot = Shot::at(floor, aim);
        let reason = match shot.mean_captures(standing)
            >= 0.98 * greediest(floor, standing).mean_captures(standing)
        {
            true => "no aim promises much more",
            false => "it leaves an easier finish than the aims that capture most now",
        };
        format!(
            "Aim {}: it is {}, and {reason}.",
            whereabouts(aim),
            shot.prospects(standing)
        )
    }

    fn winning_chance(knowledge: &Knowledge<Self>, mv: &Move, _: &mut Rng) -> f64 {
        let plan = Plan::within(knowledge.view.floor, Self::HARD_ITERATIONS);
        race::winning_chance(plan, &knowledge.view, knowledge.seat, mv.action)
    }
}

fn greediest(floor: Floor, standing: Targets) -> &'static Shot {
    cheapest(chart(floor), |shot| -shot.mean_captures(standing))
}
