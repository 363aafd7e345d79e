//! `cardfray.State`.

use cardfray_engine::{Seat, Seats};
use numpy::PyArray1;
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::pybacked::{PyBackedBytes, PyBackedStr};
use pyo3::types::{PyDict, PyType};

use crate::any_episode::{self, AnyEpisode, Operation, Origin};
use crate::arguments::{self, Seed, setup};
use crate::encoding::Encoding;
use crate::errors::{because, illegal, refused};
use crate::render::{AGENTS, NUMBERED};

/// A record's text, as bytes.
fn bytes_of(record: &Bound<'_, PyAny>) -> PyResult<Vec<u8>> {
    let text = record
        .extract::<PyBackedStr>()
        .map(|text| text.as_bytes().to_vec());
    let bytes = text.or_else(|_| {
        record
            .extract::<PyBackedBytes>()
            .map(|bytes| bytes.to_vec())
    });
    bytes.map_err(|_| {
        let given = record.get_type();
        PyTypeError::new_err(format!(
            "a record is the text of a file, as str or bytes, not {given}"
        ))
    })
}

/// One game, hidden cards and all. The keywords are `players`, `preset` and the house rules, with `_` for `-`.
#[pyclass(module = "cardfray")]
pub struct State(pub Box<dyn AnyEpisode>);

impl State {
    fn seats(&self) -> impl Iterator<Item = Seat> {
        Seats::all(self.players()).iter()
    }

    fn seat_at(&self, index: Option<i64>) -> PyResult<Option<Seat>> {
        let no_seat = |index| {
            refused(because(format!(
                "the seats go from 0 to {}, not {index}",
                self.players() - 1
            )))
        };
        index
            .map(|index| {
                self.seats()
                    .find(|seat| seat.index() as i64 == index)
                    .ok_or_else(|| no_seat(index))
            })
            .transpose()
    }
}

#[pymethods]
impl State {
    #[new]
    #[pyo3(signature = (game, *, seed = None, encoding = 1, **rules))]
    fn new(
        game: &str,
        seed: Option<Seed>,
        encoding: i64,
        rules: Option<&Bound<'_, PyDict>>,
    ) -> PyResult<State> {
        let encoding = Encoding::of_version(encoding).map_err(refused)?;
        let origin = Origin::seeded(setup(game, rules)?, Seed::or_fresh(seed), encoding);
        any_episode::replay(origin, Vec::new())
            .map(State)
            .map_err(refused)
    }

    /// The game at the end of a .fray record. Its deal goes on as at a table, unless a `seed` fixes the chance that follows.
    #[staticmethod]
    #[pyo3(signature = (record, *, seed = None, encoding = 1))]
    fn from_record(
        record: &Bound<'_, PyAny>,
        seed: Option<Seed>,
        encoding: i64,
    ) -> PyResult<State> {
        let encoding = Encoding::of_version(encoding).map_err(refused)?;
        let origin = Origin::of_record(
            &bytes_of(record)?,
            Seed::or_fresh(seed),
            seed.is_none(),
            encoding,
        );
        let origin = origin.map_err(|fault| refused(because(fault)))?;
        any_episode::replay(origin, Vec::new())
            .map(State)
            .map_err(refused)
    }

    /// The game's id.
    #[getter]
    fn game(&self) -> &'static str {
        self.0.origin().setup.info().id
    }

    #[getter]
    fn players(&self) -> usize {
        self.0.origin().setup.players()
    }

    /// The version of its observations.
    #[getter]
    fn encoding(&self) -> u32 {
        self.0.origin().encoding.version()
    }

    /// The seat to move, counting from 0; None once the game is over.
    #[getter]
    fn seat(&self) -> Option<usize> {
        self.0.seat().map(Seat::index)
    }

    #[getter]
    fn over(&self) -> bool {
        self.0.seat().is_none()
    }

    /// None for a draw, a lost solitaire or an unfinished game.
    #[getter]
    fn winner(&self) -> Option<usize> {
        self.0.winner().map(Seat::index)
    }

    /// By seat, as the game counts it: health, say, or cards left.
    #[getter]
    fn standing(&self) -> Vec<i32> {
        self.seats().map(|seat| self.0.standing(seat)).collect()
    }

    /// By seat: 0 until the end, and then 1 for a win, -1 for a loss and 0 for a draw.
    #[getter]
    fn rewards(&self) -> Vec<f32> {
        self.seats().map(|seat| self.0.reward(seat)).collect()
    }

    /// The actions open to the seat to move, in rising order.
    fn legal_actions(&self) -> Vec<u16> {
        let mut actions = self.0.legal().to_vec();
        actions.sort_unstable();
        actions
    }

    /// 1 for each legal action. It is all zeros for a seat that is not to move.
    #[pyo3(signature = (seat = None))]
    fn action_mask<'py>(
        &self,
        py: Python<'py>,
        seat: Option<i64>,
    ) -> PyResult<Bound<'py, PyArray1<i8>>> {
        let mut mask = vec![0; self.0.action_count()];
        if self
            .seat_at(seat)?
            .is_none_or(|seat| Some(seat) == self.0.seat())
        {
            self.0
                .legal()
                .iter()
                .for_each(|&action| mask[usize::from(action)] = 1);
        }
        Ok(PyArray1::from_slice(py, &mask))
    }

    /// What a seat sees and remembers, with its half-built move. By default it is the seat to move.
    #[pyo3(signature = (seat = None))]
    fn observation<'py>(
        &self,
        py: Python<'py>,
        seat: Option<i64>,
    ) -> PyResult<Bound<'py, PyArray1<u8>>> {
        Ok(PyArray1::from_slice(
            py,
            &self.0.observe(self.seat_at(seat)?),
        ))
    }

    /// Equal just when a seat has seen and done the same things, within one release. By default it is the seat to move.
    #[pyo3(signature = (seat = None))]
    fn information_key(&self, seat: Option<i64>) -> PyResult<[u8; 32]> {
        Ok(self.0.information_key(self.seat_at(seat)?))
    }

    /// The move that a legal action makes, or with ` ...` at its end the start of one.
    fn action_name(&self, action: i64) -> PyResult<String> {
        self.0.action_name(action).map_err(illegal)
    }

    /// The actions that build a legal move from its start. An aim is moved to the nearest point of the grid.
    fn actions_of(&self, notation: &str) -> PyResult<Vec<u16>> {
        self.0.actions_of(notation).map_err(illegal)
    }

    /// Takes one action for the seat to move.
    fn step(&mut self, action: i64) -> PyResult<()> {
        self.0.step(action).map_err(illegal)
    }

    /// Plays a whole move in record notation for the seat to move, in place of any that is half built.
    fn play(&mut self, notation: &str) -> PyResult<()> {
        self.0
            .apply(Operation::Play(notation.into()))
            .map_err(illegal)
    }

    /// A built-in bot's whole move for the seat to move, from what that seat knows.
    #[pyo3(signature = (bot, *, seed = None))]
    fn bot_move(&self, py: Python<'_>, bot: &str, seed: Option<Seed>) -> PyResult<String> {
        let bot = arguments::bot(bot, self.0.origin().setup.info())?;
        py.detach(|| self.0.choose(bot, Seed::or_fresh(seed)))
            .map_err(refused)
    }

    /// An exact copy, which meets the same chance as the original. To search without peeking, resample.
    fn clone(&self) -> State {
        State(self.0.copy())
    }

    /// A copy in which all that a seat has not seen is drawn anew. By default it is the seat to move.
    #[pyo3(signature = (seat = None, *, seed = None))]
    fn resample(&self, seat: Option<i64>, seed: Option<Seed>) -> PyResult<State> {
        let seat = self.seat_at(seat)?.or(self.0.seat()).unwrap_or_default();
        self.0.prepare_to_resample();
        let mut world = self.0.copy();
        let resample = Operation::Resample(seat.index(), Seed::or_fresh(seed));
        world
            .apply(resample)
            .map(|()| State(world))
            .map_err(refused)
    }

    /// The rewards at the end of random play from the last whole move. The state is unchanged.
    #[pyo3(signature = (*, seed = None))]
    fn rollout(&self, seed: Option<Seed>) -> Vec<f32> {
        self.0.rollout(Seed::or_fresh(seed))
    }

    /// The game so far as a .fray record.
    fn record(&self) -> PyResult<String> {
        self.0.record().map_err(refused)
    }

    /// The table as a seat sees it, in plain text. By default it is the seat to move.
    #[pyo3(signature = (seat = None))]
    fn render(&self, seat: Option<i64>) -> PyResult<String> {
        Ok(self.0.render(self.seat_at(seat)?, &AGENTS))
    }

    /// All that a seat has seen and done, in words, with an entry for each move and shuffle. By default it is the seat to move.
    #[pyo3(signature = (seat = None))]
    fn history(&self, seat: Option<i64>) -> PyResult<Vec<String>> {
        Ok(self.0.history(self.seat_at(seat)?))
    }

    /// The seat's `history` as places in `cardfray.vocabulary(game)`. By default it is the seat to move.
    #[pyo3(signature = (seat = None))]
    fn tokens<'py>(&self, py: Python<'py>, seat: Option<i64>) -> PyResult<Bound<'py, PyAny>> {
        py.import("cardfray._tokens")?
            .call_method1("tokens", (self.game(), self.history(seat)?))
    }

    /// The table as a seat sees it, as height × width × RGB. By default it is the seat to move.
    #[pyo3(signature = (seat = None))]
    fn picture<'py>(this: &Bound<'py, State>, seat: Option<i64>) -> PyResult<Bound<'py, PyAny>> {
        this.py()
            .import("cardfray._picture")?
            .call_method1("pixels", (this, seat))
    }

    fn _repr_png_<'py>(this: &Bound<'py, State>) -> PyResult<Bound<'py, PyAny>> {
        this.py()
            .import("cardfray._picture")?
            .call_method1("png", (this,))
    }

    /// As JSON: the seat, its scene, the prompt or the verdict, and each standing in words.
    fn _scene(&self, seat: Option<i64>) -> PyResult<String> {
        let (seat, scene, words) = self.0.scene(self.seat_at(seat)?);
        let in_words = |standing| self.0.origin().setup.info().standing(standing);
        let standings: Vec<_> = self.standing().into_iter().map(in_words).collect();
        Ok(serde_json::json!([seat.index(), scene, words, standings]).to_string())
    }

    /// As `render`, with the seats numbered as in notation.
    fn _table(&self, seat: i64) -> PyResult<String> {
        Ok(self.0.render(self.seat_at(Some(seat))?, &NUMBERED))
    }

    fn _whole_moves(&self, limit: usize) -> Option<Vec<String>> {
        self.0.whole_moves(limit)
    }

    fn _is_notation(&self, text: &str) -> bool {
        self.0.is_notation(text)
    }

    /// The rules page in Markdown, and the house rules that are changed.
    fn _rules(&self) -> (String, Vec<String>) {
        let setup = self.0.origin().setup;
        let changed = setup.changed().into_iter();
        (
            cardfray_words::ENGLISH.rules(setup.info().id),
            changed
                .map(|(key, value)| format!("{key}: {value}"))
                .collect(),
        )
    }

    fn _is_left_to_chance(&self, action: i64) -> PyResult<bool> {
        self.0.is_left_to_chance(action).map_err(illegal)
    }

    fn _reseed(&mut self, seed: Seed) -> PyResult<()> {
        self.0.apply(Operation::Reseed(seed.0)).map_err(refused)
    }

    fn __copy__(&self) -> State {
        self.clone()
    }

    fn __deepcopy__(&self, _memo: &Bound<'_, PyAny>) -> State {
        self.clone()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyAny>, (String,))> {
        Ok((
            py.get_type::<State>().getattr("_unpickle")?,
            (self.0.pickled().map_err(refused)?,),
        ))
    }

    #[classmethod]
    fn _unpickle(_class: &Bound<'_, PyType>, pickled: &str) -> PyResult<State> {
        any_episode::unpickle(pickled).map(State).map_err(refused)
    }

    fn __repr__(&self) -> String {
        let stage = self
            .seat()
            .map_or("over".to_owned(), |seat| format!("seat {seat} to move"));
        format!("<cardfray.State of {}, {stage}>", self.game())
    }
}
