//! Examples as tensors.

use candle_core::{Device, Result, Tensor};
use cardfray_ai::{Fact, Shape};

use crate::example::{Example, Target};

/// The logits that follow those of the network: 0 for a loss, against which a value's log odds are a choice between
/// two, and one that fills a short row of options.
pub const FIXED_LOGITS: [f32; 2] = [0.0, -1e4];

/// Rows of facts, and the example that each belongs to.
pub struct Rows {
    pub facts: Tensor,
    pub owners: Tensor,
}

pub struct Batch {
    pub shared: Tensor,
    pub parts: Option<Rows>,
    pub moves: Option<Rows>,
    /// For each example, a row of places among the logits.
    pub options: Tensor,
    /// The chance that goes with each option.
    pub chances: Tensor,
}

impl Batch {
    /// The examples are all for a value or all for a policy.
    pub fn new(examples: &[Example], shape: Shape, device: &Device) -> Result<Batch> {
        let (mut parts, mut moves) = (Vec::new(), Vec::new());
        let mut rows: Vec<Vec<(Option<usize>, f32)>> = Vec::new();
        for (owner, example) in examples.iter().enumerate() {
            parts.extend(example.parts.iter().map(|facts| (owner, &facts[..])));
            match &example.target {
                &Target::Chance(chance) => {
                    rows.push(vec![(Some(owner), chance), (None, 1.0 - chance)])
                }
                Target::Choices(choices) => {
                    let places = (moves.len()..).zip(choices);
                    rows.push(
                        places
                            .map(|(at, choice)| (Some(at), choice.chance))
                            .collect(),
                    );
                    moves.extend(choices.iter().map(|choice| (owner, &choice.facts[..])));
                }
            }
        }
        let logits = examples.len().max(moves.len());
        let table = (rows.len(), rows.iter().map(Vec::len).max().unwrap_or(0));
        let (mut options, mut chances) = (Vec::new(), Vec::new());
        for mut row in rows {
            row.resize(table.1, (Some(logits + 1), 0.0));
            options.extend(row.iter().map(|option| option.0.unwrap_or(logits) as u32));
            chances.extend(row.iter().map(|option| option.1));
        }
        let shared: Vec<&[Fact]> = examples.iter().map(|example| &example.shared[..]).collect();
        Ok(Batch {
            shared: dense(&shared, shape.shared_facts, device)?,
            parts: Rows::new(&parts, shape.part_facts, device)?,
            moves: Rows::new(&moves, shape.move_facts, device)?,
            options: Tensor::from_vec(options, table, device)?,
            chances: Tensor::from_vec(chances, table, device)?,
        })
    }
}

impl Rows {
    fn new(rows: &[(usize, &[Fact])], width: usize, device: &Device) -> Result<Option<Rows>> {
        if rows.is_empty() {
            return Ok(None);
        }
        let facts: Vec<&[Fact]> = rows.iter().map(|row| row.1).collect();
        Ok(Some(Rows {
            facts: dense(&facts, width, device)?,
            owners: Tensor::from_iter(rows.iter().map(|row| row.0 as u32), device)?,
        }))
    }
}

fn dense(rows: &[&[Fact]], width: usize, device: &Device) -> Result<Tensor> {
    let mut amounts = vec![0.0_f32; rows.len() * width];
    for (row, facts) in amounts.chunks_mut(width).zip(rows) {
        for &(number, amount) in *facts {
            match row.get_mut(usize::from(number)) {
                Some(place) => *place += amount,
                None => candle_core::bail!(
                    "the features give fact {number}, and their shape has {width}"
                ),
            }
        }
    }
    Tensor::from_vec(amounts, (rows.len(), width), device)
}
