//! A review's figures, from the cost of each choice.

use cardfray_engine::Seat;
use serde::Serialize;

use super::ending::Ending;
use crate::analysis::Mistake;

/// A choice that costs this much scores a half.
const HALF_MARKS: f64 = 0.05;
/// With less than this to lose, any choice is as good as another, and says nothing of accuracy.
const HOPELESS: f64 = 0.02;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
pub struct Review {
    pub seat: u8,
    /// The last is the result or, after a resignation or forfeit, the chance just before it.
    pub points: Vec<ReviewPoint>,
    /// All of them, dearest first.
    pub mistakes: Vec<Mistake>,
    /// How many choices were judged.
    pub choices: usize,
    /// From 0 to 1. Null if no choice mattered.
    pub accuracy: Option<f64>,
    /// The chance of winning before the first choice.
    pub start: f64,
    /// The chance that the seat's own choices cost, in all.
    pub given_up: f64,
    /// All the rest of the way from `start` to the last point: luck, and what the other seats gave up.
    pub swing: f64,
    /// The decision at or after which the chance moved furthest toward the result.
    pub turning_point: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
pub struct ReviewPoint {
    /// How many decisions had been made, this one included.
    pub decision: usize,
    /// The chance of winning, from 0 to 1, as far as the seat could know.
    pub chance: f64,
}

pub struct Judged {
    pub decision: usize,
    /// After the move.
    pub chance: f64,
    pub cost: f64,
}

impl Judged {
    fn before(&self) -> f64 {
        (self.chance + self.cost).min(1.0)
    }
}

impl Review {
    pub(super) fn new(
        seat: Seat,
        judged: &[Judged],
        mut mistakes: Vec<Mistake>,
        end: Option<Ending>,
    ) -> Review {
        mistakes.sort_by(|a, b| b.cost.total_cmp(&a.cost));
        let point = |choice: &Judged| ReviewPoint {
            decision: choice.decision,
            chance: choice.chance,
        };
        let last_point = end.as_ref().map(|end| ReviewPoint {
            decision: end.decision,
            chance: end.chance,
        });
        let points: Vec<_> = judged.iter().map(point).chain(last_point).collect();
        let last = points.last().map_or(0.0, |point| point.chance);
        let start = judged.first().map_or(last, Judged::before);
        let result = end.map_or(last, |end| end.result);
        let given_up = judged.iter().fold(0.0, |sum, choice| sum + choice.cost);
        Review {
            seat: seat.number(),
            points,
            mistakes,
            choices: judged.len(),
            accuracy: accuracy(judged),
            start,
            given_up,
            swing: last - start + given_up,
            turning_point: turning_point(judged, last, (result - start).signum()),
        }
    }
}

/// The mean of two means of the choices' scores. The harmonic one keeps many easy moves from hiding one ruinous one.
fn accuracy(judged: &[Judged]) -> Option<f64> {
    let counted = judged.iter().filter(|choice| choice.before() >= HOPELESS);
    let scores: Vec<f64> = counted
        .map(|choice| HALF_MARKS / (HALF_MARKS + choice.cost))
        .collect();
    let count = scores.len() as f64;
    let plain = scores.iter().sum::<f64>() / count;
    let harmonic = count / scores.iter().map(|score| score.recip()).sum::<f64>();
    (count > 0.0).then_some((plain + harmonic) / 2.0)
}

/// Each step runs from just before one choice to just before the next, so it holds the move and what came of it.
/// `way` is 1 if the result is above the first chance, and −1 if it is below.
fn turning_point(judged: &[Judged], last: f64, way: f64) -> Option<usize> {
    let afters = judged.iter().skip(1).map(Judged::before).chain([last]);
    let toward_result = |(choice, after): (&Judged, f64)| {
        let step = (after - choice.before()) * way;
        (choice.decision, step)
    };
    let steps = judged.iter().zip(afters).map(toward_result);
    let (decision, step) = steps.max_by(|a, b| a.1.total_cmp(&b.1))?;
    (step > 0.0).then_some(decision)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn review(choices: &[(f64, f64)], result: f64) -> Review {
        let judged = |(decision, &(chance, cost))| Judged {
            decision,
            chance,
            cost,
        };
        let judged: Vec<Judged> = (1..).zip(choices).map(judged).collect();
        let end = Ending {
            decision: 9,
            result,
            chance: result,
        };
        Review::new(Seat::FIRST, &judged, Vec::new(), Some(end))
    }

    #[test]
    fn a_game_thrown_away_is_not_put_down_to_luck() {
        let thrown = review(&[(0.5, 0.0), (0.7, 0.0), (0.0, 0.75), (0.0, 0.0)], 0.0);
        assert_eq!((thrown.start, thrown.given_up), (0.5, 0.75));
        assert_eq!((thrown.swing, thrown.turning_point), (0.25, Some(3)));
        // Scores of 1, 1 and a 16th have means of 11/16 and 1/6.
        let accuracy = (11.0 / 16.0 + 1.0 / 6.0) / 2.0;
        assert!((thrown.accuracy.unwrap() - accuracy).abs() < 1e-9);
    }

    #[test]
    fn a_faultless_loss_is() {
        let unlucky = review(&[(0.5, 0.0), (0.125, 0.0)], 0.0);
        assert_eq!((unlucky.accuracy, unlucky.swing), (Some(1.0), -0.5));
        assert_eq!(unlucky.turning_point, Some(1));
    }
}
