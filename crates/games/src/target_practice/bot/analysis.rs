//! What analysis asks. Chances are worked out from the scatter, so one trial is enough.

use cardfray_engine::{Rules, Sampling, Seat, Spot};

use super::super::odds::chart;
use super::super::state::{Action, Move, TargetPractice};
use super::plan::{Plan, mean_misses};
use super::race;

pub const SAMPLING: Sampling = Sampling {
    trials: 1,
    judges_error: 0.003,
};
const CANDIDATES: usize = 6;
/// Aims nearer to each other than this many millimetres are one idea to a person.
const APART: i16 = 60;

fn plan(game: &TargetPractice) -> &'static Plan {
    Plan::within(game.floor, TargetPractice::INFO.hard_iterations)
}

/// The best aim at each of a few places.
pub fn candidates(game: &TargetPractice, seat: Seat) -> Vec<Move> {
    if game.must_collect(seat) {
        return vec![Move::COLLECT];
    }
    let (plan, standing) = (plan(game), game.quarry(seat));
    let mut shots: Vec<(f32, Spot)> = chart(game.floor)
        .iter()
        .map(|shot| {
            let misses = mean_misses(shot, standing, |left| plan.misses(left).mean);
            (misses, shot.aim)
        })
        .filter(|(misses, _)| misses.is_finite())
        .collect();
    shots.sort_by(|a, b| a.0.total_cmp(&b.0));
    let mut aims = vec![plan.best(standing).aim];
    for (_, aim) in shots {
        let is_near = |other: &Spot| (aim.x - other.x).abs().max((aim.y - other.y).abs()) < APART;
        if aims.len() < CANDIDATES && !aims.iter().any(is_near) {
            aims.push(aim);
        }
    }
    aims.into_iter().map(Move::throw).collect()
}

pub fn chance(game: &TargetPractice, seat: Seat, action: Action) -> f64 {
    race::winning_chance(plan(game), game, seat, action)
}
