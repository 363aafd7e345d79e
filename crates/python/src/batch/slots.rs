//! All the games of a batch, and the threads and the policy that move them.

use std::thread;

use cardfray_engine::{Bot, Game, Refusal, Rng, Setup};
use pyo3::PyResult;

use super::arrays::{Arrays, Rows, Widths};
use super::slot::{Opponent, Order, SavedSlot, Slot, Terms};
use crate::errors::{because, illegal};

/// Starting a thread costs about as much as a hundred steps, so unless bots have to think, each gets this many.
const MIN_GAMES_PER_THREAD: usize = 512;

/// Given the rows of the games that wait on it, returns an action for each.
pub type Policy<'a> = &'a dyn Fn(Arrays) -> PyResult<Vec<i64>>;

/// The games of a batch, of any kind.
pub trait Games: Send + Sync {
    fn copy(&self) -> Box<dyn Games>;
    fn len(&self) -> usize;
    /// Replaces the games with so many new places.
    fn seed(&mut self, setup: &Setup, size: usize, seed: u64);
    /// For each game, the order to take its action, or why that is illegal.
    fn check(&self, actions: &[i64], refused: &mut dyn FnMut(usize)) -> Vec<Order>;
    fn refusal(&self, index: usize, action: i64) -> Refusal;
    /// If the policy fails, the games are left half moved.
    fn advance(
        &mut self,
        terms: &Terms,
        orders: &[Order],
        threads: usize,
        policy: Policy,
    ) -> PyResult<Arrays>;
    /// A bot's next action in each game, or −1 where it is over.
    fn advise(&mut self, bot: Bot, threads: usize) -> Vec<i64>;
    fn save(&self, setup: &Setup, index: usize) -> SavedSlot;
    fn restore(&mut self, setup: &Setup, saved: Vec<SavedSlot>) -> Result<(), Refusal>;
}

#[derive(Clone)]
pub struct Slots<G: Game>(pub Vec<Slot<G>>);

/// How many games each thread gets.
fn share(size: usize, threads: usize, thinker: Opponent) -> usize {
    let least = match thinker {
        Opponent::Bot(Bot::Hard(_) | Bot::Level(_)) => 1,
        Opponent::Bot(Bot::Frozen(_)) => MIN_GAMES_PER_THREAD / 16,
        _ => MIN_GAMES_PER_THREAD,
    };
    size.div_ceil(threads.min(size / least).max(1)).max(1)
}

/// Threads last for one call, so that a batch is safe to use after a fork, and burns no time between calls.
fn in_parallel<T: Send>(mut parts: impl Iterator<Item = T>, work: impl Fn(T) + Sync) {
    let own = parts.next();
    thread::scope(|scope| {
        for part in parts {
            scope.spawn(|| work(part));
        }
        own.map(&work);
    });
}

fn widths<G: Game>(terms: &Terms) -> Widths {
    let observation = terms.encoding.observation_len::<G>();
    Widths {
        observation,
        actions: G::ACTION_COUNT,
        players: terms.setup.players(),
        final_observation: if terms.restarts { observation } else { 0 },
    }
}

impl<G: Game> Slots<G> {
    /// Calls the policy once for all the games that wait on it, and again until none does.
    fn consult(&mut self, terms: &Terms, rows: &mut Rows, policy: Policy) -> PyResult<()> {
        let widths = Widths {
            final_observation: 0,
            ..widths::<G>(terms)
        };
        let mut waiting: Vec<usize> = (0..self.0.len()).collect();
        loop {
            waiting.retain(|&index| self.0[index].awaits_policy(terms, &mut rows.row(index)));
            if waiting.is_empty() {
                return Ok(());
            }
            let mut shown = Arrays::zeroed(waiting.len(), widths);
            for (place, &index) in waiting.iter().enumerate() {
                self.0[index].show(terms, &mut shown.rows().row(place));
            }
            for (&index, action) in waiting.iter().zip(policy(shown)?) {
                let slot = &mut self.0[index];
                let step = slot.episode.check_action(action).map_err(|refusal| {
                    illegal(because(format!(
                        "for the opponent in game {index}, {refusal}"
                    )))
                })?;
                slot.step(step);
            }
        }
    }
}

impl<G: Game> Games for Slots<G> {
    fn copy(&self) -> Box<dyn Games> {
        Box::new(self.clone())
    }

    fn len(&self) -> usize {
        self.0.len()
    }

    fn seed(&mut self, setup: &Setup, size: usize, seed: u64) {
        let slot = |index| Slot::new(setup, Rng::stream(seed, index as u64), index);
        self.0.clear();
        self.0.extend((0..size).map(slot));
    }

    fn check(&self, actions: &[i64], refused: &mut dyn FnMut(usize)) -> Vec<Order> {
        let order = |(index, (slot, &action)): (usize, (&Slot<G>, &i64))| {
            slot.episode.legal_step(action).map_or_else(
                || {
                    refused(index);
                    Order::Stay
                },
                Order::Act,
            )
        };
        self.0.iter().zip(actions).enumerate().map(order).collect()
    }

    fn refusal(&self, index: usize, action: i64) -> Refusal {
        let refusal = self.0[index].episode.refusal(action);
        because(format!("in game {index}, {refusal}"))
    }

    fn advance(
        &mut self,
        terms: &Terms,
        orders: &[Order],
        threads: usize,
        policy: Policy,
    ) -> PyResult<Arrays> {
        let mut arrays = Arrays::zeroed(self.0.len(), widths::<G>(terms));
        let mut rows = arrays.rows();
        let are_orders_done = terms.opponent == Opponent::Policy;
        if are_orders_done {
            for (slot, &order) in self.0.iter_mut().zip(orders) {
                slot.carry_out(order, &terms.setup);
            }
            self.consult(terms, &mut rows, policy)?;
        }
        let share = share(self.0.len(), threads, terms.opponent);
        let parts = self.0.chunks_mut(share).zip(orders.chunks(share));
        let parts = parts.map(|(slots, orders)| (rows.take(slots.len()), slots, orders));
        in_parallel(parts, |(mut rows, slots, orders)| {
            for (index, &order) in orders.iter().enumerate() {
                if let Some(next) = slots.get(index + 1) {
                    next.prefetch();
                }
                let (slot, row) = (&mut slots[index], &mut rows.row(index));
                if !are_orders_done {
                    slot.carry_out(order, &terms.setup);
                    slot.awaits_policy(terms, row);
                }
                slot.show(terms, row);
            }
        });
        Ok(arrays)
    }

    fn advise(&mut self, bot: Bot, threads: usize) -> Vec<i64> {
        let mut actions = vec![0; self.0.len()];
        let share = share(self.0.len(), threads, Opponent::Bot(bot));
        let parts = self.0.chunks_mut(share).zip(actions.chunks_mut(share));
        in_parallel(parts, |(slots, actions)| {
            for (slot, action) in slots.iter_mut().zip(actions) {
                *action = slot.advise(bot).map_or(-1, i64::from);
            }
        });
        actions
    }

    fn save(&self, setup: &Setup, index: usize) -> SavedSlot {
        self.0[index].save(setup)
    }

    fn restore(&mut self, setup: &Setup, saved: Vec<SavedSlot>) -> Result<(), Refusal> {
        let slots = saved.into_iter().map(|slot| Slot::restore(setup, slot));
        self.0 = slots.collect::<Result<_, _>>()?;
        Ok(())
    }
}
