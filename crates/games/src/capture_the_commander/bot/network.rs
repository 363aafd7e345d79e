//! The learned evaluation: the chance that the army to move wins a duel. One hidden layer sums a row of weights for
//! each feature of each army, so an army is summed once however many others it is set against.

use std::sync::LazyLock;

use super::super::pyramid::{SLOTS, Slots};
use super::battle::Army;

pub const WIDTH: usize = 32;
pub type Row = [f32; WIDTH];

/// `weights.txt` holds whole multiples of this.
pub const UNIT: f32 = 0.001;

/// A card never shown, and then 2 to Ace.
const RANKS: usize = 14;
const UNCOVERED: usize = SLOTS * RANKS;
const BEST_UNCOVERED: usize = UNCOVERED + RANKS;
const DEPTH: usize = BEST_UNCOVERED + RANKS;
const FEATURES: usize = DEPTH + Slots::FULL_DEPTH;
/// The row that weighs the hidden layer, after those of the two roles.
pub const OUTPUT: usize = 2 * FEATURES;

#[derive(Clone, Copy)]
pub enum Role {
    Moving,
    Waiting,
}

pub struct Network {
    pub rows: Vec<Row>,
}

impl Network {
    /// The weights that `tune::train` writes.
    pub fn trained() -> &'static Network {
        static TRAINED: LazyLock<Network> = LazyLock::new(|| {
            let mut rows = vec![[0.0; WIDTH]; OUTPUT + 1];
            let weights = include_str!("weights.txt")
                .split_whitespace()
                .filter_map(|word| word.parse::<f32>().ok());
            rows.as_flattened_mut()
                .iter_mut()
                .zip(weights)
                .for_each(|(weight, units)| *weight = units * UNIT);
            Network { rows }
        });
        &TRAINED
    }

    #[inline]
    pub fn sum(&self, role: Role, army: Army) -> Row {
        let mut sum = [0.0; WIDTH];
        features(
            role,
            army,
            // As a function of its own, this gets no vector instructions in WebAssembly.
            #[inline(always)]
            |row| {
                for (sum, weight) in sum.iter_mut().zip(&self.rows[row]) {
                    *sum += weight;
                }
            },
        );
        sum
    }

    /// From the two armies' sums.
    #[inline]
    pub fn chance(&self, moving: &Row, waiting: &Row) -> f32 {
        // The terms first, and then four separate totals: written as one loop, this gets no vector instructions in
        // WebAssembly.
        let output = &self.rows[OUTPUT];
        let terms: Row = std::array::from_fn(|unit| {
            let input = moving[unit] + waiting[unit];
            output[unit] * if input > 0.0 { input } else { 0.0 }
        });
        let mut totals = [0.0; 4];
        for four in terms.as_chunks::<4>().0 {
            for (total, term) in totals.iter_mut().zip(four) {
                *total += term;
            }
        }
        let total = (totals[0] + totals[1]) + (totals[2] + totals[3]);
        0.5 + 0.5 * total / (1.0 + total * total).sqrt()
    }

    #[inline]
    pub fn judge(&self, moving: Army, waiting: Army) -> f32 {
        self.chance(
            &self.sum(Role::Moving, moving),
            &self.sum(Role::Waiting, waiting),
        )
    }
}

/// Gives the row of each feature: every card by slot and rank, every uncovered card by rank, the best of those, and
/// how deep the Commander lies.
#[inline(always)]
pub fn features(role: Role, army: Army, mut each: impl FnMut(usize)) {
    let (start, mut best) = (role as usize * FEATURES, 0);
    for slot in army.slots.iter() {
        each(start + slot.index() * RANKS + army.rank(slot).saturating_sub(1));
    }
    for slot in army.slots.uncovered().iter() {
        let rank = army.rank(slot).saturating_sub(1);
        each(start + UNCOVERED + rank);
        best = best.max(rank);
    }
    each(start + BEST_UNCOVERED + best);
    each(start + DEPTH + army.slots.depth() - 1);
}
