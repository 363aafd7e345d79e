//! What a batch returns: a row for each game, end to end.

use numpy::PyArray1;
use pyo3::prelude::*;

/// How long a row is in each array.
#[derive(Clone, Copy)]
pub struct Widths {
    pub observation: usize,
    pub actions: usize,
    pub players: usize,
    /// 0 where nobody wants it.
    pub final_observation: usize,
}

pub struct Arrays {
    widths: Widths,
    observation: Vec<u8>,
    action_mask: Vec<bool>,
    seat: Vec<i64>,
    rewards: Vec<f32>,
    done: Vec<bool>,
    final_observation: Vec<u8>,
}

/// Some games' part of the [`Arrays`], which one thread fills.
pub struct Rows<'a> {
    widths: Widths,
    observation: &'a mut [u8],
    action_mask: &'a mut [bool],
    seat: &'a mut [i64],
    rewards: &'a mut [f32],
    done: &'a mut [bool],
    final_observation: &'a mut [u8],
}

pub struct Row<'a> {
    pub observation: &'a mut [u8],
    pub action_mask: &'a mut [bool],
    pub seat: &'a mut i64,
    pub rewards: &'a mut [f32],
    pub done: &'a mut bool,
    pub final_observation: &'a mut [u8],
}

impl Arrays {
    pub fn zeroed(size: usize, widths: Widths) -> Arrays {
        Arrays {
            widths,
            observation: vec![0; size * widths.observation],
            action_mask: vec![false; size * widths.actions],
            seat: vec![0; size],
            rewards: vec![0.0; size * widths.players],
            done: vec![false; size],
            final_observation: vec![0; size * widths.final_observation],
        }
    }

    pub fn rows(&mut self) -> Rows<'_> {
        Rows {
            widths: self.widths,
            observation: &mut self.observation,
            action_mask: &mut self.action_mask,
            seat: &mut self.seat,
            rewards: &mut self.rewards,
            done: &mut self.done,
            final_observation: &mut self.final_observation,
        }
    }

    /// NumPy takes the memory over, so nothing is copied and nothing is written to again.
    pub fn hand_over(self, py: Python<'_>) -> Returned<'_> {
        (
            PyArray1::from_vec(py, self.observation),
            PyArray1::from_vec(py, self.action_mask),
            PyArray1::from_vec(py, self.seat),
            PyArray1::from_vec(py, self.rewards),
            PyArray1::from_vec(py, self.done),
            PyArray1::from_vec(py, self.final_observation),
        )
    }
}

impl<'a> Rows<'a> {
    /// Splits off the first `count` rows.
    pub fn take(&mut self, count: usize) -> Rows<'a> {
        fn first<'a, T>(items: &mut &'a mut [T], count: usize) -> &'a mut [T] {
            items.split_off_mut(..count).unwrap_or_default()
        }
        let widths = self.widths;
        Rows {
            widths,
            observation: first(&mut self.observation, count * widths.observation),
            action_mask: first(&mut self.action_mask, count * widths.actions),
            seat: first(&mut self.seat, count),
            rewards: first(&mut self.rewards, count * widths.players),
            done: first(&mut self.done, count),
            final_observation: first(
                &mut self.final_observation,
                count * widths.final_observation,
            ),
        }
    }

    #[inline(always)]
    pub fn row(&mut self, index: usize) -> Row<'_> {
        let span = |width: usize| index * width..(index + 1) * width;
        Row {
            observation: &mut self.observation[span(self.widths.observation)],
            action_mask: &mut self.action_mask[span(self.widths.actions)],
            seat: &mut self.seat[index],
            rewards: &mut self.rewards[span(self.widths.players)],
            done: &mut self.done[index],
            final_observation: &mut self.final_observation[span(self.widths.final_observation)],
        }
    }
}

pub type Flat<'py, T> = Bound<'py, PyArray1<T>>;
pub type Returned<'py> = (
    Flat<'py, u8>,
    Flat<'py, bool>,
    Flat<'py, i64>,
    Flat<'py, f32>,
    Flat<'py, bool>,
    Flat<'py, u8>,
);
