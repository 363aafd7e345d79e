//! The one network.
//!
//! ```text
//! first  = Σ over the parts of relu(shared facts + that part's facts)
//! last   = relu(shared facts + first + a move's facts)
//! answer = last · output
//! ```
//!
//! Every platform gets the same bits: each lane adds its terms in one order, and no multiplication is fused with an
//! addition.
//!
//! The site builds the games for size. Its networks' sums are not inlined into them, where they would take twice as long.

use std::ops::Add;

use wide::f32x8;

use crate::facts::{Fact, Situation};
use crate::weights::{BLOCK, Shape, WIDEST_FIRST, WIDEST_LAST, Weights};

const LANES: usize = 8;

/// As many units as fit in the vector registers at once.
type Block = [f32x8; BLOCK / LANES];
const ZEROS: Block = [f32x8::ZERO; BLOCK / LANES];

/// A matrix in strips, each a block wide.
#[derive(Clone, Debug)]
struct Matrix(Vec<Vec<Block>>);

impl Matrix {
    fn new(weights: &[f32], columns: usize) -> Matrix {
        let strip = |start: usize| {
            let block = |row: &[f32]| {
                let lanes = row[start..].as_chunks::<LANES>().0;
                std::array::from_fn(|index| f32x8::from_array(lanes[index]))
            };
            weights.chunks(columns).map(block).collect()
        };
        Matrix((0..columns).step_by(BLOCK).map(strip).collect())
    }
}

/// Adds the row of each fact, times its amount.
#[inline(always)]
fn gather(mut sum: Block, strip: &[Block], facts: &[Fact]) -> Block {
    for &(number, amount) in facts {
        debug_assert!(usize::from(number) < strip.len(), "no fact {number}");
        if let Some(row) = strip.get(usize::from(number)) {
            let amount = f32x8::splat(amount);
            for (sum, &weights) in sum.iter_mut().zip(row) {
                *sum += weights * amount;
            }
        }
    }
    sum
}

/// The last layer before it is rectified. Sums of facts can be made once and added in many combinations.
#[derive(Clone, Copy, Debug)]
pub struct Sum([Block; WIDEST_LAST / BLOCK]);

impl Sum {
    pub const ZERO: Sum = Sum([ZEROS; WIDEST_LAST / BLOCK]);

    #[inline(always)]
    fn with(mut self, matrix: &Matrix, facts: &[Fact]) -> Sum {
        for (block, strip) in self.0.iter_mut().zip(&matrix.0) {
            *block = gather(*block, strip, facts);
        }
        self
    }
}

impl Add<&Sum> for Sum {
    type Output = Sum;

    #[inline(always)]
    fn add(mut self, other: &Sum) -> Sum {
        let own = self.0.as_flattened_mut();
        for (sum, &term) in own.iter_mut().zip(other.0.as_flattened()) {
            *sum += term;
        }
        self
    }
}

#[derive(Clone, Debug)]
pub struct Network {
    shape: Shape,
    shared_to_first: Matrix,
    part_to_first: Matrix,
    shared_to_last: Matrix,
    first_to_last: Matrix,
    move_to_last: Matrix,
    output: Sum,
}

impl Network {
    pub fn new(weights: &Weights) -> Network {
        let shape = weights.shape();
        let matrix =
            |index: usize| Matrix::new(&weights.matrices()[index], shape.matrices()[index].1);
        Network {
            shape,
            shared_to_first: matrix(0),
            part_to_first: matrix(1),
            shared_to_last: matrix(2),
            first_to_last: matrix(3),
            move_to_last: matrix(4),
            output: Sum::ZERO.with(&matrix(5), &[(0, 1.0)]),
        }
    }

    /// Reads weights that are compiled into the program.
    ///
    /// # Panics
    ///
    /// If they are damaged, or were trained for other features. No input can cause that, and any test of the bot shows it.
    pub fn built_in(bytes: &'static [u8], shape: Shape) -> Network {
        match Weights::from_bytes(bytes) {
            Ok(weights) if weights.shape() == shape => Network::new(&weights),
            Ok(weights) => panic!("train again: {:?} is not {shape:?}", weights.shape()),
            Err(error) => panic!("train again: {error}"),
        }
    }

    pub fn shape(&self) -> Shape {
        self.shape
    }

    pub fn read(&self, situation: &Situation) -> Sum {
        let shared = situation.shared.held();
        let (mut active, mut count) = ([(0, 0.0); BLOCK], 0);
        let mut sum = self.sum(shared);
        let strips = self.shared_to_first.0.iter().zip(&self.part_to_first.0);
        for (start, (for_shared, for_part)) in (0..WIDEST_FIRST).step_by(BLOCK).zip(strips) {
            let (common, mut pooled) = (gather(ZEROS, for_shared, shared), ZEROS);
            for part in situation.each_part() {
                for (total, units) in pooled.iter_mut().zip(gather(common, for_part, part)) {
                    *total += units.fast_max(f32x8::ZERO);
                }
            }
            // Most units are at rest. They are left out without a branch, which could not be predicted.
            let units = pooled.map(f32x8::to_array);
            for (unit, &value) in (start..).zip(units.as_flattened()) {
                active[count % BLOCK] = (unit as u16, value);
                count += usize::from(value > 0.0);
            }
            sum = sum.with(&self.first_to_last, &active[..std::mem::take(&mut count)]);
        }
        sum
    }

    /// What some shared facts add to the last layer. In a network without a first layer, that is all that they do.
    #[cfg_attr(not(target_arch = "wasm32"), inline)]
    pub fn sum(&self, shared: &[Fact]) -> Sum {
        Sum::ZERO.with(&self.shared_to_last, shared)
    }

    /// A value's log odds of winning.
    #[cfg_attr(not(target_arch = "wasm32"), inline)]
    pub fn answer(&self, sum: &Sum) -> f32 {
        let (units, weights) = (sum.0.as_flattened(), self.output.0.as_flattened());
        let mut total = f32x8::ZERO;
        for (units, &weights) in units.iter().zip(weights) {
            total += units.fast_max(f32x8::ZERO) * weights;
        }
        // The library's own sum of lanes has an order for each platform.
        let [a, b, c, d, e, f, g, h] = total.to_array();
        ((a + e) + (c + g)) + ((b + f) + (d + h))
    }

    /// A policy's logit for a move, in a situation that has been [`read`](Network::read).
    #[cfg_attr(not(target_arch = "wasm32"), inline)]
    pub fn rate_move(&self, situation: &Sum, facts: &[Fact]) -> f32 {
        self.answer(&situation.with(&self.move_to_last, facts))
    }
}

#[inline]
pub fn chance_of(log_odds: f32) -> f32 {
    1.0 / (1.0 + libm::expf(-log_odds))
}
