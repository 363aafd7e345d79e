//! Picking legal actions at random, which in NumPy takes as long as stepping the games.

use std::hint::select_unpredictable;

use numpy::{PyArray1, PyReadonlyArray1};
use pyo3::prelude::*;
use wide::u8x16;

/// For each row of the masks, the legal action that a number from 0 to 1 falls on; 0 if it has none.
#[pyfunction]
pub fn pick_actions<'py>(
    py: Python<'py>,
    masks: PyReadonlyArray1<'py, u8>,
    draws: PyReadonlyArray1<'py, f64>,
) -> PyResult<Bound<'py, PyArray1<isize>>> {
    Ok(PyArray1::from_vec(
        py,
        pick_each(masks.as_slice()?, draws.as_slice()?),
    ))
}

/// No branch depends on a mask, since none could be predicted.
#[multiversion::multiversion(targets = "simd")]
fn pick_each(masks: &[u8], draws: &[f64]) -> Vec<isize> {
    let width = masks.len().checked_div(draws.len()).unwrap_or(0);
    let (mut words, mut picks) = (vec![0; width.div_ceil(64)], Vec::with_capacity(draws.len()));
    for (row, draw) in draws.iter().enumerate() {
        let mut total = 0;
        for (word, start) in words.iter_mut().zip((0..width).step_by(64)) {
            *word = bits_of(&masks[row * width + start..], width - start);
            total += word.count_ones();
        }
        let wanted = (draw * f64::from(total)) as u32;
        let (mut pick, mut before) = ((0, 0, 0), 0);
        for (&word, start) in words.iter().zip((0..).step_by(64)) {
            let is_reached = before <= wanted && word != 0;
            pick =
                select_unpredictable(is_reached, (start, word, wanted.wrapping_sub(before)), pick);
            before += word.count_ones();
        }
        picks.push(pick.0 + nth_bit(pick.1, pick.2));
    }
    picks
}

/// A bit for each of the first `count` bytes that is not 0, up to 64.
#[inline(always)]
fn bits_of(bytes: &[u8], count: usize) -> u64 {
    let block = bytes
        .first_chunk()
        .copied()
        .unwrap_or_else(|| std::array::from_fn(|index| bytes.get(index).copied().unwrap_or(0)));
    let (block, mut zeros): ([u8; 64], u64) = (block, 0);
    for (&lanes, shift) in block.as_chunks().0.iter().zip([0, 16, 32, 48]) {
        zeros |= u64::from(u8x16::from_array(lanes).simd_eq(u8x16::ZERO).to_bitmask()) << shift;
    }
    !zeros & !u64::MAX.unbounded_shl(count as u32)
}

/// The place of a set bit that has so many below it.
#[inline(always)]
fn nth_bit(word: u64, below: u32) -> isize {
    let mut place = 0;
    for half in [32, 16, 8, 4, 2, 1] {
        let lower = word & ((1 << (place + half)) - 1);
        place += select_unpredictable(lower.count_ones() <= below, half, 0);
    }
    select_unpredictable(word == 0, 0, place)
}
