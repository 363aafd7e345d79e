//! A network while it learns: the runtime's layers again, as tensors that have gradients.

use anyhow::Result;
use candle_core::{D, Device, Tensor, Var};
use candle_nn::ops::{log_softmax, softmax};
use candle_nn::{AdamW, Optimizer, ParamsAdamW};
use cardfray_ai::{CHANCE_OF_A_LOGIT, Shape, Weights};
use cardfray_engine::Rng;

use crate::batch::{Batch, FIXED_LOGITS};
use crate::example::Example;

const WEIGHT_DECAY: f64 = 0.01;
/// A policy has fewer examples than a value, and learns so many times faster from each.
const POLICY_RATE: f64 = 3.0;
/// A move's error counts less by a factor of e for every so many logits that it trails: just how bad a bad move is
/// matters little.
const ATTENTION: f64 = 3.0;

pub struct Model {
    shape: Shape,
    /// In the order of [`Weights::matrices`].
    matrices: Vec<Var>,
    optimiser: AdamW,
    device: Device,
}

impl Model {
    /// Weights to start from nothing with.
    pub fn random_weights(shape: Shape, rng: &mut Rng) -> Result<Weights> {
        const SPREADS: [f64; 6] = [0.08, 0.08, 0.05, 0.08, 0.15, 0.1];
        let matrices = std::array::from_fn(|index| {
            let (rows, columns) = shape.matrices()[index];
            let weight = |_| (SPREADS[index] * rng.normal()) as f32;
            (0..rows * columns).map(weight).collect()
        });
        Ok(Weights::new(shape, matrices)?)
    }

    pub fn new(weights: &Weights) -> Result<Model> {
        let (shape, device) = (weights.shape(), Device::Cpu);
        let variable = |(matrix, size): (&Vec<f32>, _)| Var::from_slice(matrix, size, &device);
        let sized = weights.matrices().iter().zip(shape.matrices());
        let matrices = sized.map(variable).collect::<Result<Vec<_>, _>>()?;
        let settings = ParamsAdamW {
            weight_decay: WEIGHT_DECAY,
            ..ParamsAdamW::default()
        };
        Ok(Model {
            shape,
            optimiser: AdamW::new(matrices.clone(), settings)?,
            matrices,
            device,
        })
    }

    pub fn weights(&self) -> Result<Weights> {
        let mut matrices: [Vec<f32>; 6] = Default::default();
        for (matrix, variable) in matrices.iter_mut().zip(&self.matrices) {
            *matrix = variable.flatten_all()?.to_vec1()?;
        }
        Ok(Weights::new(self.shape, matrices)?)
    }

    /// The network's answer for each example of a value, or for each option of a policy's.
    fn logits(&self, batch: &Batch) -> candle_core::Result<Tensor> {
        let [
            shared_to_first,
            part_to_first,
            shared_to_last,
            first_to_last,
            move_to_last,
            output,
        ] = std::array::from_fn(|index| self.matrices[index].as_tensor());
        let mut last = batch.shared.matmul(shared_to_last)?;
        if let Some(parts) = &batch.parts {
            let common = batch.shared.matmul(shared_to_first)?;
            let each =
                (common.index_select(&parts.owners, 0)? + parts.facts.matmul(part_to_first)?)?;
            let first = common
                .zeros_like()?
                .index_add(&parts.owners, &each.relu()?, 0)?;
            last = (last + first.matmul(first_to_last)?)?;
        }
        if let Some(moves) = &batch.moves {
            last = (last.index_select(&moves.owners, 0)? + moves.facts.matmul(move_to_last)?)?;
        }
        last.relu()?.matmul(&output.t()?)?.flatten_all()
    }

    /// One step of learning.
    pub fn learn(&mut self, examples: &[Example], rate: f64) -> Result<()> {
        let batch = Batch::new(examples, self.shape, &self.device)?;
        let fixed = Tensor::new(&FIXED_LOGITS, &self.device)?;
        let logits = Tensor::cat(&[self.logits(&batch)?, fixed], 0)?
            .index_select(&batch.options.flatten_all()?, 0)?
            .reshape(batch.options.shape())?;
        let (losses, rate) = match batch.moves {
            Some(_) => (
                advantage_errors(&logits, &batch.chances)?,
                POLICY_RATE * rate,
            ),
            None => (
                (log_softmax(&logits, D::Minus1)? * &batch.chances)?.neg()?,
                rate,
            ),
        };
        self.optimiser.set_learning_rate(rate);
        let loss = (losses.sum_all()? / examples.len() as f64)?;
        Ok(self.optimiser.backward_step(&loss)?)
    }
}

/// How far the differences between a row's logits are from those between its chances, squared. Their softmax is then
/// the best policy under a penalty for low entropy.
fn advantage_errors(logits: &Tensor, chances: &Tensor) -> candle_core::Result<Tensor> {
    let weights = softmax(&(logits.detach() / ATTENTION)?, D::Minus1)?;
    let errors = ((logits * f64::from(CHANCE_OF_A_LOGIT))? - chances)?;
    let mean = (&errors * &weights)?.sum_keepdim(1)?;
    errors.broadcast_sub(&mean)?.sqr()? * weights
}

#[cfg(test)]
mod tests {
    use cardfray_ai::{Network, Situation};

    use super::*;
    use crate::example::{Choice, Target};

    #[test]
    fn the_runtime_gives_the_answers_that_were_trained() {
        let rng = &mut Rng::new(1);
        for (first, part_facts, move_facts, last) in [
            (0, 0, 0, 64),
            (128, 9, 0, 32),
            (96, 9, 5, 64),
            (0, 0, 5, 32),
        ] {
            let shape = Shape {
                shared_facts: 20,
                part_facts,
                move_facts,
                first,
                last,
            };
            let weights = Model::random_weights(shape, rng).unwrap();
            let (network, mut examples, mut expected) =
                (Network::new(&weights), Vec::new(), Vec::new());
            for parts in 1..=4 {
                let mut situation = Situation::default();
                (0..20).for_each(|_| situation.shared.amount(rng.normal() as f32));
                for part in &mut situation.parts[..parts] {
                    (0..part_facts).for_each(|_| part.amount(rng.normal() as f32));
                }
                let sum = network.read(&situation);
                let choice = |fact| Choice {
                    facts: vec![(fact as u16, 1.5)],
                    chance: 0.5,
                };
                let choices: Vec<Choice> = (0..move_facts.min(parts + 1)).map(choice).collect();
                expected.extend(
                    choices
                        .iter()
                        .map(|choice| network.rate_move(&sum, &choice.facts)),
                );
                expected.extend(choices.is_empty().then(|| network.answer(&sum)));
                let target = if choices.is_empty() {
                    Target::Chance(0.5)
                } else {
                    Target::Choices(choices)
                };
                examples.push(Example::new(&situation, target));
            }
            let batch = Batch::new(&examples, shape, &Device::Cpu).unwrap();
            let answers: Vec<f32> = Model::new(&weights)
                .unwrap()
                .logits(&batch)
                .unwrap()
                .to_vec1()
                .unwrap();
            assert_eq!(answers.len(), expected.len());
            for (answer, expected) in answers.iter().zip(expected) {
                assert!(
                    (answer - expected).abs() < 1e-4,
                    "{shape:?}: {answer} is not {expected}"
                );
            }
        }
    }
}
