//! Many games stepped in one call: the native part of `cardfray.Batch`.

mod arrays;
mod slot;
mod slots;

use std::num::NonZero;
use std::thread;

use cardfray_engine::{Game, Setup};
use cardfray_games::with_game;
use numpy::{PyArray1, PyReadonlyArray1};
use pyo3::exceptions::{PyMemoryError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyType};
use serde::{Deserialize, Serialize};

use crate::any_episode::{self, Origin};
use crate::arguments::{SavedSetup, Seed, bot, setup};
use crate::encoding::Encoding;
use crate::errors::{because, illegal, refused};
use crate::state::State;
use arrays::{Arrays, Flat, Returned};
use slot::{Opponent, Order, SavedSlot, Terms};
use slots::{Games, Slots};

const MAX_GAMES: usize = 1 << 22;

/// A game's index, and the illegal action that it was given.
type Refused = (usize, i64);

/// No games yet, and room for so many.
fn reserve<G: Game>(size: usize) -> PyResult<Box<dyn Games>> {
    let mut slots = Slots::<G>(Vec::new());
    let reserved = slots.0.try_reserve_exact(size);
    reserved.map_err(|error| PyMemoryError::new_err(error.to_string()))?;
    Ok(Box::new(slots))
}

/// A bot's name, or a function from a batch's arrays to its actions.
#[derive(FromPyObject)]
enum Rival {
    Bot(String),
    Policy(Py<PyAny>),
}

#[derive(Serialize, Deserialize)]
struct Pickled {
    setup: SavedSetup,
    encoding: u32,
    size: i64,
    seed: u64,
    threads: Option<NonZero<usize>>,
    slots: Vec<SavedSlot>,
}

#[pyclass(module = "cardfray._native")]
pub struct Batch {
    games: Box<dyn Games>,
    setup: Setup,
    encoding: Encoding,
    size: usize,
    seed: u64,
    threads: Option<NonZero<usize>>,
    cores: usize,
}

impl Batch {
    fn empty(
        setup: Setup,
        encoding: i64,
        size: i64,
        seed: u64,
        threads: Option<NonZero<usize>>,
    ) -> PyResult<Batch> {
        let wrong_size =
            || PyValueError::new_err(format!("a batch holds 1 to {MAX_GAMES} games, not {size}"));
        let size = usize::try_from(size)
            .ok()
            .filter(|size| (1..=MAX_GAMES).contains(size));
        let size = size.ok_or_else(wrong_size)?;
        Ok(Batch {
            games: with_game!(setup.info(), G => reserve::<G>(size)).map_err(refused)??,
            setup,
            encoding: Encoding::of_version(encoding).map_err(refused)?,
            size,
            seed,
            threads,
            cores: thread::available_parallelism().map_or(1, NonZero::get),
        })
    }

    fn threads(&self) -> usize {
        self.threads.map_or(self.cores, NonZero::get)
    }

    fn check_dealt(&self) -> PyResult<()> {
        match self.games.len() {
            0 => Err(illegal(because("call reset() before the first step"))),
            _ => Ok(()),
        }
    }

    fn check_size(&self, given: usize) -> PyResult<()> {
        let wrong = || {
            PyValueError::new_err(format!(
                "{} games need as many orders, not {given}",
                self.size
            ))
        };
        (given == self.size).then_some(()).ok_or_else(wrong)
    }

    /// Gives each game its order, after starting afresh if there is a `seed`. If the policy fails, nothing has changed.
    fn advance<'py>(
        &mut self,
        py: Python<'py>,
        seed: Option<u64>,
        orders: &[Order],
        rival: Option<Rival>,
        restarts: bool,
    ) -> PyResult<Returned<'py>> {
        let terms = Terms {
            setup: self.setup,
            encoding: self.encoding,
            opponent: match &rival {
                None => Opponent::Caller,
                Some(Rival::Bot(name)) => Opponent::Bot(bot(name, self.setup.info())?),
                Some(Rival::Policy(_)) => Opponent::Policy,
            },
            restarts,
        };
        let policy = |shown: Arrays| match &rival {
            Some(Rival::Policy(policy)) => Python::attach(|py| {
                let actions = policy.bind(py).call1(shown.hand_over(py))?;
                Ok(actions
                    .extract::<PyReadonlyArray1<i64>>()?
                    .as_array()
                    .to_vec())
            }),
            _ => Ok(Vec::new()),
        };
        let threads = self.threads();
        let arrays = py.detach(|| {
            let before = (terms.opponent == Opponent::Policy).then(|| self.games.copy());
            if seed.is_some() || self.games.len() == 0 {
                self.games
                    .seed(&self.setup, self.size, seed.unwrap_or(self.seed));
            }
            let arrays = self.games.advance(&terms, orders, threads, &policy);
            if let (Err(_), Some(before)) = (&arrays, before) {
                self.games = before;
            }
            arrays
        });
        Ok(arrays?.hand_over(py))
    }

    /// The actions are copied, since another Python thread could change them between the check and the step.
    fn orders(&self, actions: &PyReadonlyArray1<i64>) -> PyResult<(Vec<Order>, Vec<Refused>)> {
        self.check_dealt()?;
        let (actions, mut refused) = (actions.as_array().to_vec(), Vec::new());
        self.check_size(actions.len())?;
        let orders = self
            .games
            .check(&actions, &mut |index| refused.push((index, actions[index])));
        Ok((orders, refused))
    }
}

#[pymethods]
impl Batch {
    #[new]
    fn new(
        game: &str,
        size: i64,
        seed: Option<Seed>,
        threads: Option<i64>,
        rules: &Bound<'_, PyDict>,
        encoding: i64,
    ) -> PyResult<Batch> {
        let positive = |threads: i64| {
            let wrong = || PyValueError::new_err(format!("threads is at least 1, not {threads}"));
            usize::try_from(threads)
                .ok()
                .and_then(NonZero::new)
                .ok_or_else(wrong)
        };
        let threads = threads.map(positive).transpose()?;
        Batch::empty(
            setup(game, Some(rules))?,
            encoding,
            size,
            Seed::or_fresh(seed),
            threads,
        )
    }

    #[getter]
    fn players(&self) -> usize {
        self.setup.players()
    }

    fn reset<'py>(
        &mut self,
        py: Python<'py>,
        seed: Option<Seed>,
        opponent: Option<Rival>,
    ) -> PyResult<Returned<'py>> {
        let orders = vec![Order::Deal; self.size];
        self.advance(py, seed.map(|seed| seed.0), &orders, opponent, true)
    }

    /// If any action is refused, no game moves.
    fn step<'py>(
        &mut self,
        py: Python<'py>,
        actions: PyReadonlyArray1<'py, i64>,
        opponent: Option<Rival>,
    ) -> PyResult<Returned<'py>> {
        let (orders, refused) = self.orders(&actions)?;
        match refused.first() {
            Some(&(index, action)) => Err(illegal(self.games.refusal(index, action))),
            None => self.advance(py, None, &orders, opponent, true),
        }
    }

    /// Deals the `chosen` games anew, each from its seed if it has one. The others stay as they are.
    fn reset_some<'py>(
        &mut self,
        py: Python<'py>,
        chosen: Vec<bool>,
        seeds: Vec<Option<Seed>>,
        opponent: Option<Rival>,
    ) -> PyResult<Returned<'py>> {
        let is_new = self.games.len() == 0;
        let order = |(chosen, seed): (bool, Option<Seed>)| match seed {
            _ if !chosen && !is_new => Order::Stay,
            Some(Seed(seed)) => Order::Reseed(seed),
            None => Order::Deal,
        };
        let orders: Vec<Order> = chosen.into_iter().zip(seeds).map(order).collect();
        self.check_size(orders.len())?;
        self.advance(py, None, &orders, opponent, false)
    }

    /// Steps as Gymnasium does. A finished game stays until it is marked in `restart`, and one with an illegal action
    /// stays unless it is marked in `strict`. Returns which actions were illegal too.
    fn step_each<'py>(
        &mut self,
        py: Python<'py>,
        actions: PyReadonlyArray1<'py, i64>,
        restart: PyReadonlyArray1<'py, bool>,
        strict: PyReadonlyArray1<'py, bool>,
        opponent: Option<Rival>,
    ) -> PyResult<(Returned<'py>, Flat<'py, bool>)> {
        let (mut orders, refused) = self.orders(&actions)?;
        let (restart, strict) = (restart.as_slice()?, strict.as_slice()?);
        self.check_size(restart.len().min(strict.len()))?;
        let mut is_illegal = vec![false; self.size];
        for (index, action) in refused.into_iter().filter(|&(index, _)| !restart[index]) {
            if strict[index] {
                return Err(illegal(self.games.refusal(index, action)));
            }
            is_illegal[index] = true;
        }
        for (order, _) in orders
            .iter_mut()
            .zip(restart)
            .filter(|(_, restart)| **restart)
        {
            *order = Order::Deal;
        }
        let arrays = self.advance(py, None, &orders, opponent, false)?;
        Ok((arrays, PyArray1::from_vec(py, is_illegal)))
    }

    fn bot_actions<'py>(&mut self, py: Python<'py>, name: &str) -> PyResult<Flat<'py, i64>> {
        self.check_dealt()?;
        let (bot, threads) = (bot(name, self.setup.info())?, self.threads());
        Ok(PyArray1::from_vec(
            py,
            py.detach(|| self.games.advise(bot, threads)),
        ))
    }

    fn state(&self, index: usize) -> PyResult<State> {
        self.check_dealt()?;
        let saved = self.games.save(&self.setup, index % self.size);
        let origin = Origin::seeded(self.setup, saved.seed, self.encoding);
        any_episode::replay(origin, saved.operations)
            .map(State)
            .map_err(refused)
    }

    fn __deepcopy__(&self, _memo: &Bound<'_, PyAny>) -> Batch {
        Batch {
            games: self.games.copy(),
            ..*self
        }
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyAny>, (String,))> {
        let saved = |index| self.games.save(&self.setup, index);
        let pickled = Pickled {
            setup: SavedSetup::of(&self.setup),
            encoding: self.encoding.version(),
            size: self.size as i64,
            seed: self.seed,
            threads: self.threads,
            slots: (0..self.games.len()).map(saved).collect(),
        };
        let text = serde_json::to_string(&pickled).map_err(|fault| refused(because(fault)))?;
        Ok((py.get_type::<Batch>().getattr("_unpickle")?, (text,)))
    }

    #[classmethod]
    fn _unpickle(_class: &Bound<'_, PyType>, text: &str) -> PyResult<Batch> {
        let pickled: Pickled =
            serde_json::from_str(text).map_err(|fault| refused(because(fault)))?;
        let setup = pickled.setup.read().map_err(refused)?;
        let mut batch = Batch::empty(
            setup,
            pickled.encoding.into(),
            pickled.size,
            pickled.seed,
            pickled.threads,
        )?;
        if !pickled.slots.is_empty() {
            batch.check_size(pickled.slots.len())?;
            batch
                .games
                .restore(&setup, pickled.slots)
                .map_err(refused)?;
        }
        Ok(batch)
    }
}
