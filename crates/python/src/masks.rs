//! Picking legal actions at random, which in NumPy takes as long as stepping the games.

use numpy::{PyArray1, PyReadonlyArray1};
use pyo3::prelude::*;

/// For each row of the masks, the legal action that a number from 0 to 1 falls on; 0 if it has none.
#[pyfunction]
pub fn pick_actions<'py>(py: Python<'py>, masks: PyReadonlyArray1<'py, u8>, draws: PyReadonlyArray1<'py, f64>) -> PyResult<Bound<'py, PyArray1<isize>>> {
    let (masks, draws) = (masks.as_slice()?, draws.as_slice()?);
    let width = masks.len().checked_div(draws.len()).unwrap_or(1).max(1);
    let picks = masks.chunks(width).zip(draws).map(|(mask, &draw)| pick(mask, draw) as isize);
    Ok(PyArray1::from_iter(py, picks))
}

/// Each byte of the mask is 0 or 1, so eight are counted at a time.
#[inline]
fn pick(mask: &[u8], draw: f64) -> usize {
    const EACH: u64 = 0x0101_0101_0101_0101;
    let (whole, rest) = mask.as_chunks::<8>();
    let last = rest.iter().rev().fold(0, |word, &byte| word << 8 | u64::from(byte));
    let words = whole.iter().map(|&bytes| u64::from_le_bytes(bytes)).chain([last]).map(|word| word & EACH);
    let count = |word: u64| word.wrapping_mul(EACH) >> 56;
    let mut left = (draw * words.clone().map(count).sum::<u64>() as f64) as u64;
    for (index, mut word) in words.enumerate() {
        if left < count(word) {
            (0..left).for_each(|_| word &= word - 1);
            return 8 * index + word.trailing_zeros() as usize / 8;
        }
        left -= count(word);
    }
    0
}
