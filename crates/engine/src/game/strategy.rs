use crate::{Deal, Knowledge, Level, Narrator, Rng, Setup, Steps};

/// What a solver that sees a whole deal found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Solution<M> {
    Won(Vec<M>),
    Unwinnable,
    GaveUp,
}

/// Playing well, from [`Knowledge`] alone. Budgets are counted in iterations, so a seed fixes every answer.
pub trait Strategy: Steps {
    /// The budget of `hard` when none is given: about 50 ms a decision.
    const HARD_ITERATIONS: u32;

    /// A legal move for a seat that may act. In real time it has no time yet.
    fn choose(knowledge: &Knowledge<Self>, level: Level, rng: &mut Rng) -> Self::Move;

    /// One sentence on why this legal move is good.
    fn explain(knowledge: &Knowledge<Self>, mv: &Self::Move, narrator: &Narrator) -> String;

    /// The seat's chance of winning, from 0 to 1, after this legal move, in 10 ms or so. A review compares moves by
    /// passing each an equal generator.
    fn winning_chance(knowledge: &Knowledge<Self>, mv: &Self::Move, rng: &mut Rng) -> f64;

    /// For a solitaire: looks for a win with the whole deal in sight, in at most `positions` positions.
    fn solve(_setup: &Setup, _deal: &Deal, _positions: u64) -> Option<Solution<Self::Move>> {
        None
    }
}
