//! Many games stepped in one call: the native part of `cardfray.Batch`.

use std::num::NonZero;
use std::thread;

use cardfray_engine::{Bot, Game, Refusal, Rng, Seat, Setup, Step};
use cardfray_games::Visitor;
use numpy::{PyArray1, PyReadonlyArray1};
use pyo3::exceptions::PyMemoryError;
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::encoding::Encoding;
use crate::episode::{Episode, reward};
use crate::errors::{illegal, refused};
use crate::games::{seed_or_fresh, setup};

/// Starting a thread costs about as much as a hundred steps, so unless bots have to think, each gets this many.
const LEAST_GAMES_A_THREAD: usize = 512;
const MOST_GAMES: usize = 1 << 22;

/// The games of a batch, of any kind.
trait Games: Send + Sync {
    fn deal(&mut self, seed: Option<u64>) -> Result<Arrays, Refusal>;
    /// If any action is refused, no game moves.
    fn step(&mut self, actions: &[i64]) -> Result<Arrays, Refusal>;
}

/// A row for each game, end to end.
struct Arrays {
    observation: Vec<u8>,
    action_mask: Vec<bool>,
    seat: Vec<i64>,
    rewards: Vec<f32>,
    done: Vec<bool>,
    final_observation: Vec<u8>,
}

/// One game's part of the [`Arrays`].
struct Row<'a> {
    observation: &'a mut [u8],
    action_mask: &'a mut [bool],
    seat: &'a mut i64,
    rewards: &'a mut [f32],
    done: &'a mut bool,
    final_observation: &'a mut [u8],
}

impl Arrays {
    fn zeroed<G: Game>(options: &Options) -> Arrays {
        let (size, players) = (options.size, options.setup.players());
        let observed = options.encoding.observation_len::<G>();
        Arrays {
            observation: vec![0; size * observed],
            action_mask: vec![false; size * G::ACTION_COUNT],
            seat: vec![0; size],
            rewards: vec![0.0; size * players],
            done: vec![false; size],
            final_observation: vec![0; size * observed],
        }
    }

    fn rows<G: Game>(&mut self, options: &Options) -> impl Iterator<Item = Row<'_>> {
        let (players, observed) = (
            options.setup.players(),
            options.encoding.observation_len::<G>(),
        );
        let seen = self
            .observation
            .chunks_exact_mut(observed)
            .zip(self.action_mask.chunks_exact_mut(G::ACTION_COUNT));
        let ended = self
            .rewards
            .chunks_exact_mut(players)
            .zip(self.final_observation.chunks_exact_mut(observed));
        seen.zip(ended)
            .zip(self.seat.iter_mut().zip(&mut self.done))
            .map(
                |(((observation, action_mask), (rewards, final_observation)), (seat, done))| Row {
                    observation,
                    action_mask,
                    seat,
                    rewards,
                    done,
                    final_observation,
                },
            )
    }
}

#[derive(Clone, Copy)]
struct Options {
    setup: Setup,
    encoding: Encoding,
    size: usize,
    seed: u64,
    opponent: Option<Bot>,
    threads: usize,
}

/// One place in the batch, where game follows game. It has its own generator, so threads change nothing.
struct Slot<G: Game> {
    episode: Episode<G>,
    rng: Rng,
    /// Against an opponent, the agent's seat. It moves up with each game.
    agent: Seat,
}

impl<G: Game> Slot<G> {
    fn new(options: &Options, index: usize) -> Slot<G> {
        let mut rng = Rng::stream(options.seed, index as u64);
        let episode = Episode::new(&options.setup, &[], rng.fork(), &mut ());
        Slot {
            episode,
            rng,
            agent: Seat::at(index % options.setup.players()),
        }
    }

    /// Deals again until there is a game in which the agent gets to move.
    fn deal(&mut self, options: &Options) -> Result<(), Refusal> {
        loop {
            self.episode = Episode::new(&options.setup, &[], self.rng.fork(), &mut ());
            self.agent = Seat::at((self.agent.index() + 1) % options.setup.players());
            self.answer(options)?;
            if !self.episode.is_over() {
                return Ok(());
            }
        }
    }

    fn answer(&mut self, options: &Options) -> Result<(), Refusal> {
        while let Some(bot) = options
            .opponent
            .filter(|_| !self.episode.is_over() && self.episode.seat != self.agent)
        {
            self.episode
                .play(self.episode.choose(bot, &mut self.rng)?, &mut ());
        }
        Ok(())
    }

    /// Takes the action, or with none deals a new game, and fills in the row.
    fn advance(
        &mut self,
        options: &Options,
        action: Option<Step>,
        row: &mut Row,
    ) -> Result<(), Refusal> {
        if let Some(action) = action {
            let actor = self.episode.seat;
            self.episode.step(action, &mut ());
            self.answer(options)?;
            *row.done = self.episode.is_over();
            if *row.done {
                row.rewards
                    .iter_mut()
                    .zip(0..)
                    .for_each(|(slot, seat)| *slot = reward(&self.episode.state, Seat::at(seat)));
                self.observe(options, actor, row.final_observation)?;
            }
        }
        if action.is_none() || *row.done {
            self.deal(options)?;
        }
        *row.seat = self.episode.seat.index() as i64;
        self.episode
            .legal
            .iter()
            .for_each(|&step| row.action_mask[usize::from(step)] = true);
        self.observe(options, self.episode.seat, row.observation)
    }

    fn observe(&self, options: &Options, seat: Seat, out: &mut [u8]) -> Result<(), Refusal> {
        let own = options.encoding.frame::<G>(&options.setup, out);
        self.episode.observe(seat, own)
    }
}

struct Slots<G: Game> {
    options: Options,
    slots: Vec<Slot<G>>,
}

impl<G: Game> Slots<G> {
    /// Threads last for one call, so that a batch is safe to use after a fork, and burns no time between calls.
    fn advance(&mut self, actions: Option<&[i64]>) -> Result<Arrays, Refusal> {
        let options = &self.options;
        let mut arrays = Arrays::zeroed::<G>(options);
        let least = if options
            .opponent
            .is_some_and(|bot| matches!(bot, Bot::Hard(_)))
        {
            1
        } else {
            LEAST_GAMES_A_THREAD
        };
        let share = options
            .size
            .div_ceil(options.threads.min(options.size / least).max(1));
        let mut games: Vec<_> = self
            .slots
            .iter_mut()
            .zip(arrays.rows::<G>(options))
            .enumerate()
            .collect();
        let work = |games: &mut [(usize, (&mut Slot<G>, Row))]| {
            let action = |index: usize| actions.map(|actions| actions[index] as Step);
            games
                .iter_mut()
                .try_for_each(|(index, (slot, row))| slot.advance(options, action(*index), row))
        };
        let (own, others) = games.split_at_mut(share);
        thread::scope(|scope| {
            let threads: Vec<_> = others
                .chunks_mut(share)
                .map(|games| scope.spawn(|| work(games)))
                .collect();
            work(own)?;
            threads.into_iter().try_for_each(|thread| {
                thread
                    .join()
                    .unwrap_or_else(|cause| std::panic::resume_unwind(cause))
            })
        })?;
        drop(games);
        Ok(arrays)
    }
}

impl<G: Game> Games for Slots<G> {
    fn deal(&mut self, seed: Option<u64>) -> Result<Arrays, Refusal> {
        if let Some(seed) = seed {
            self.options.seed = seed;
            self.slots.clear();
        }
        if self.slots.is_empty() {
            self.slots
                .extend((0..self.options.size).map(|index| Slot::new(&self.options, index)));
        }
        self.advance(None)
    }

    fn step(&mut self, actions: &[i64]) -> Result<Arrays, Refusal> {
        if self.slots.is_empty() {
            return Err(Refusal::new("call reset() before the first step"));
        } else if actions.len() != self.slots.len() {
            return Err(Refusal::new(format!(
                "{} games need as many actions, not {}",
                self.slots.len(),
                actions.len()
            )));
        }
        self.slots
            .iter()
            .zip(actions)
            .enumerate()
            .try_for_each(|(index, (slot, &action))| {
                slot.episode
                    .check_action(action)
                    .map(drop)
                    .map_err(|refusal| Refusal::new(format!("in game {index}, {refusal}")))
            })?;
        self.advance(Some(actions))
    }
}

impl Visitor for Options {
    type Output = PyResult<Box<dyn Games>>;

    fn visit<G: Game>(self) -> Self::Output {
        let mut slots = Vec::<Slot<G>>::new();
        slots
            .try_reserve_exact(self.size)
            .map_err(|error| PyMemoryError::new_err(error.to_string()))?;
        Ok(Box::new(Slots {
            options: self,
            slots,
        }))
    }
}

type Flat<'py, T> = Bound<'py, PyArray1<T>>;
type Returned<'py> = (
    Flat<'py, u8>,
    Flat<'py, bool>,
    Flat<'py, i64>,
    Flat<'py, f32>,
    Flat<'py, bool>,
    Flat<'py, u8>,
);

/// NumPy takes the memory over, so nothing is copied and nothing is written to again.
fn hand_over(py: Python<'_>, arrays: Arrays) -> Returned<'_> {
    (
        PyArray1::from_vec(py, arrays.observation),
        PyArray1::from_vec(py, arrays.action_mask),
        PyArray1::from_vec(py, arrays.seat),
        PyArray1::from_vec(py, arrays.rewards),
        PyArray1::from_vec(py, arrays.done),
        PyArray1::from_vec(py, arrays.final_observation),
    )
}

#[pyclass(module = "cardfray._native")]
pub struct Batch {
    games: Box<dyn Games>,
    #[pyo3(get)]
    players: usize,
}

#[pymethods]
impl Batch {
    #[new]
    fn new(
        game: &str,
        size: i64,
        seed: Option<u64>,
        opponent: Option<&str>,
        threads: Option<NonZero<usize>>,
        rules: &Bound<'_, PyDict>,
        encoding: i64,
    ) -> PyResult<Batch> {
        let wrong_size = || {
            refused(Refusal::new(format!(
                "a batch holds 1 to {MOST_GAMES} games, not {size}"
            )))
        };
        let options = Options {
            setup: setup(game, Some(rules))?,
            encoding: Encoding::of_version(encoding).map_err(refused)?,
            size: usize::try_from(size)
                .ok()
                .filter(|size| (1..=MOST_GAMES).contains(size))
                .ok_or_else(wrong_size)?,
            seed: seed_or_fresh(seed),
            opponent: opponent
                .map(str::parse)
                .transpose()
                .map_err(refused::<Refusal>)?,
            threads: threads
                .or_else(|| thread::available_parallelism().ok())
                .map_or(1, NonZero::get),
        };
        Ok(Batch {
            games: cardfray_games::try_visit(options.setup.info(), options).map_err(refused)??,
            players: options.setup.players(),
        })
    }

    fn reset<'py>(&mut self, py: Python<'py>, seed: Option<u64>) -> PyResult<Returned<'py>> {
        Ok(hand_over(
            py,
            py.detach(|| self.games.deal(seed)).map_err(refused)?,
        ))
    }

    fn step<'py>(
        &mut self,
        py: Python<'py>,
        actions: PyReadonlyArray1<'py, i64>,
    ) -> PyResult<Returned<'py>> {
        // A copy, since another Python thread could change the array between the check and the step.
        let actions = actions.as_array().to_vec();
        let arrays = py.detach(|| self.games.step(&actions));
        Ok(hand_over(py, arrays.map_err(illegal)?))
    }
}
