//! A record as what its players saw and did, for imitation.

use cardfray_engine::scaled::Decision;
use cardfray_engine::{Game, Line, Next, Position, Refusal, Seat, Silent, StepList};
use cardfray_games::with_game;
use numpy::PyArray1;
use pyo3::prelude::*;

use crate::any_episode::Origin;
use crate::encoding::Encoding;
use crate::episode::reward;
use crate::errors::{because, refused};

/// A row for each action, end to end.
#[derive(Default)]
struct Rows {
    observation: Vec<u8>,
    action_mask: Vec<bool>,
    action: Vec<i64>,
    seat: Vec<i64>,
    outcome: Vec<f32>,
    finished: bool,
}

#[derive(IntoPyObject)]
pub struct Examples<'py> {
    game: &'static str,
    observation: Bound<'py, PyArray1<u8>>,
    action_mask: Bound<'py, PyArray1<bool>>,
    action: Bound<'py, PyArray1<i64>>,
    seat: Bound<'py, PyArray1<i64>>,
    outcome: Bound<'py, PyArray1<f32>>,
    finished: bool,
}

/// `length` more items at the end.
fn grown<T: Clone + Default>(items: &mut Vec<T>, length: usize) -> &mut [T] {
    let start = items.len();
    items.resize(start + length, T::default());
    &mut items[start..]
}

impl Rows {
    fn add_move<G: Game>(
        &mut self,
        origin: &Origin,
        position: &Position<G>,
        seat: Seat,
        mv: &G::Move,
    ) -> Option<()> {
        let (knowledge, mut draft) = (position.knowledge(seat), G::Draft::default());
        for step in G::steps_of(&knowledge.view, seat, mv)? {
            let observation = grown(
                &mut self.observation,
                origin.encoding.observation_len::<G>(),
            );
            let (mask, mut legal) = (
                grown(&mut self.action_mask, G::ACTION_COUNT),
                StepList::new(),
            );
            G::steps(&knowledge.view, seat, &draft, &mut legal);
            let decision = Decision::new(&knowledge, &draft);
            origin
                .encoding
                .write(&origin.setup, &decision, &legal, observation);
            legal
                .iter()
                .for_each(|&step| mask[usize::from(step)] = true);
            self.action.push(step.into());
            self.seat.push(seat.index() as i64);
            G::advance(&knowledge.view, seat, &mut draft, step);
        }
        Some(())
    }
}

fn rows_of<G: Game>(origin: &Origin) -> Result<Rows, Refusal> {
    let (mut position, mut rows) = (Position::<G>::new(&origin.setup), Rows::default());
    for line in origin.lines::<G>()? {
        if let Line::Move(seat, mv) = &line {
            let added = rows.add_move(origin, &position, *seat, mv);
            added.ok_or_else(|| because(format!("no actions build \"{line}\"")))?;
        }
        position.apply(&line, &mut Silent)?;
    }
    let outcome = |&seat: &i64| reward(position.state(), Seat::at(seat as usize));
    rows.outcome = rows.seat.iter().map(outcome).collect();
    rows.finished = position.state().next() == Next::Over;
    Ok(rows)
}

#[pyfunction]
pub fn examples<'py>(py: Python<'py>, record: &[u8], encoding: i64) -> PyResult<Examples<'py>> {
    let read = || -> Result<_, Refusal> {
        let origin = Origin::of_record(record, 0, false, Encoding::of_version(encoding)?)
            .map_err(because)?;
        let info = origin.setup.info();
        Ok((info.id, with_game!(info, G => rows_of::<G>(&origin))??))
    };
    let (game, rows) = py.detach(read).map_err(refused)?;
    Ok(Examples {
        game,
        observation: PyArray1::from_vec(py, rows.observation),
        action_mask: PyArray1::from_vec(py, rows.action_mask),
        action: PyArray1::from_vec(py, rows.action),
        seat: PyArray1::from_vec(py, rows.seat),
        outcome: PyArray1::from_vec(py, rows.outcome),
        finished: rows.finished,
    })
}
