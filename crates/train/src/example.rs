//! One thing to learn.

use cardfray_ai::{Fact, Situation};

#[derive(Clone, Debug)]
pub struct Example {
    pub(crate) shared: Vec<Fact>,
    pub(crate) parts: Vec<Vec<Fact>>,
    pub(crate) target: Target,
}

#[derive(Clone, Debug)]
pub(crate) enum Target {
    /// For a value: the chance of winning.
    Chance(f32),
    /// For a policy: some of the candidates.
    Choices(Vec<Choice>),
}

#[derive(Clone, Debug)]
pub(crate) struct Choice {
    pub facts: Vec<Fact>,
    /// The chance of winning that it led to.
    pub chance: f32,
}

impl Example {
    pub(crate) fn new(situation: &Situation, target: Target) -> Example {
        Example {
            shared: situation.shared.held().to_vec(),
            parts: situation.each_part().map(<[Fact]>::to_vec).collect(),
            target,
        }
    }

    pub fn of_chance(situation: &Situation, chance: f32) -> Example {
        Example::new(situation, Target::Chance(chance))
    }
}
