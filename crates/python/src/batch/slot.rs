//! One place in a batch, where game follows game.

use cardfray_engine::{Bot, Game, Refusal, Rng, Seat, Setup, Step};
use serde::{Deserialize, Serialize};

use super::arrays::Row;
use crate::any_episode::Operation;
use crate::encoding::Encoding;
use crate::episode::{Episode, Luck, reward};
use crate::errors::because;

/// Stands among a game's steps for a bot's whole move.
const BOTS_MOVE: Step = Step::MAX;

/// Who plays the seats that are not the agent's.
#[derive(Clone, Copy, PartialEq)]
pub enum Opponent {
    Caller,
    Bot(Bot),
    Policy,
}

/// What holds for every game in one call.
#[derive(Clone, Copy)]
pub struct Terms {
    pub setup: Setup,
    pub encoding: Encoding,
    pub opponent: Opponent,
    /// Whether a finished game starts again by itself.
    pub restarts: bool,
}

#[derive(Clone, Copy)]
pub enum Order {
    Act(Step),
    Deal,
    /// Deal as a new place with this seed would.
    Reseed(u64),
    Stay,
}

/// It has its own generator, so threads change nothing.
#[derive(Clone)]
pub struct Slot<G: Game> {
    pub episode: Episode<G>,
    rng: Rng,
    /// Against an opponent, the agent's seat. It moves up with each game.
    agent: Seat,
    /// The seat for which the caller last acted in this game.
    actor: Option<Seat>,
    /// This game's seed, and all that has been played in it.
    seed: u64,
    steps: Vec<Step>,
    bots_moves: Vec<G::Move>,
    /// How many of the steps belong to whole moves.
    settled: usize,
    /// The steps of the move that a bot advised when so many were settled.
    advice: Option<(Bot, usize, Vec<Step>)>,
}

#[derive(Serialize, Deserialize)]
pub struct SavedSlot {
    rng: Rng,
    agent: usize,
    actor: Option<usize>,
    pub seed: u64,
    pub operations: Vec<Operation>,
}

impl<G: Game> Slot<G> {
    /// It awaits its first [`Order::Deal`].
    pub fn new(setup: &Setup, mut rng: Rng, agent: usize) -> Slot<G> {
        let seed = rng.word();
        Slot::dealt(setup, rng, agent, seed)
    }

    fn dealt(setup: &Setup, rng: Rng, agent: usize, seed: u64) -> Slot<G> {
        Slot {
            episode: Episode::new(setup, &[], Luck::seeded(seed), &mut ()),
            rng,
            agent: Seat::at(agent % setup.players()),
            actor: None,
            seed,
            steps: Vec::new(),
            bots_moves: Vec::new(),
            settled: 0,
            advice: None,
        }
    }

    fn deal(&mut self, setup: &Setup) {
        self.seed = self.rng.word();
        self.episode = Episode::new(setup, &[], Luck::seeded(self.seed), &mut ());
        self.agent = Seat::at((self.agent.index() + 1) % setup.players());
        (self.actor, self.settled, self.advice) = (None, 0, None);
        self.steps.clear();
        self.bots_moves.clear();
    }

    /// A batch outgrows the cache, so each game is fetched while the one before is stepped.
    #[inline]
    pub fn prefetch(&self) {
        let start = std::ptr::from_ref(self).cast::<u8>();
        for line in (0..size_of::<Self>()).step_by(64) {
            branches::prefetch_read_data::<_, 0>(start.wrapping_add(line));
        }
    }

    #[inline]
    pub fn carry_out(&mut self, order: Order, setup: &Setup) {
        match order {
            Order::Act(step) => {
                self.actor = Some(self.episode.seat);
                self.step(step);
            }
            Order::Deal => self.deal(setup),
            Order::Reseed(seed) => {
                self.rng = Rng::new(seed);
                self.agent = Seat::at(self.rng.below(setup.players()));
                self.deal(setup);
            }
            Order::Stay => {}
        }
    }

    #[inline]
    pub fn step(&mut self, step: Step) {
        self.steps.push(step);
        if self.episode.step(step, &mut ()) {
            self.settled = self.steps.len();
        }
    }

    #[inline]
    fn play(&mut self, mv: G::Move) {
        self.steps.push(BOTS_MOVE);
        self.settled = self.steps.len();
        self.bots_moves.push(mv.clone());
        self.episode.play(mv, &mut ());
    }

    /// Plays on until the caller is to act, and says true if the policy must first. An end is written to the row.
    #[inline]
    pub fn awaits_policy(&mut self, terms: &Terms, row: &mut Row) -> bool {
        loop {
            if self.episode.is_over() {
                // The others can end a game before the agent's first move, and then it does not count.
                if let Some(actor) = self.actor {
                    self.write_end(terms, actor, row);
                    if !terms.restarts {
                        return false;
                    }
                }
                self.deal(&terms.setup);
                continue;
            }
            match terms.opponent {
                _ if self.episode.seat == self.agent => return false,
                Opponent::Caller => return false,
                Opponent::Policy => return true,
                Opponent::Bot(bot) => {
                    let mv = self.episode.choose(bot, &mut self.rng);
                    self.play(mv);
                }
            }
        }
    }

    fn write_end(&self, terms: &Terms, actor: Seat, row: &mut Row) {
        *row.done = true;
        for (index, reward_of_seat) in row.rewards.iter_mut().enumerate() {
            *reward_of_seat = reward(&self.episode.state, Seat::at(index));
        }
        if terms.restarts {
            self.observe(terms, actor, row.final_observation);
        }
    }

    /// Writes what the seat to move knows and may do; in a finished game, what the caller's seat knows.
    #[inline]
    pub fn show(&self, terms: &Terms, row: &mut Row) {
        let seat = self.actor.filter(|_| self.episode.is_over());
        let seat = seat.unwrap_or(self.episode.seat);
        *row.seat = seat.index() as i64;
        for &step in &self.episode.legal {
            row.action_mask[usize::from(step)] = true;
        }
        self.observe(terms, seat, row.observation);
    }

    #[inline]
    fn observe(&self, terms: &Terms, seat: Seat, out: &mut [u8]) {
        self.episode
            .observe(seat, terms.encoding, &terms.setup, out);
    }

    /// The next step of a bot's move. If the half-built move is another, it is a step that the bot's has too, or else any.
    pub fn advise(&mut self, bot: Bot) -> Option<Step> {
        let (episode, taken) = (&self.episode, &self.steps[self.settled..]);
        // From the game alone, so that asking changes nothing, and a copy gives the same advice.
        let rng = |place: usize| Rng::stream(!self.seed, place as u64);
        let any = *rng(self.steps.len()).pick(&episode.legal)?;
        if bot == Bot::Random {
            return Some(any);
        }
        self.advice
            .take_if(|(adviser, settled, _)| (*adviser, *settled) != (bot, self.settled));
        let (.., steps) = self.advice.get_or_insert_with(|| {
            let mv = episode.choose(bot, &mut rng(self.settled));
            (
                bot,
                self.settled,
                G::steps_of(&episode.view, episode.seat, &mv).unwrap_or_default(),
            )
        });
        let rest = steps.strip_prefix(taken).unwrap_or(steps);
        Some(
            rest.iter()
                .copied()
                .find(|step| episode.legal.contains(step))
                .unwrap_or(any),
        )
    }

    pub fn save(&self, setup: &Setup) -> SavedSlot {
        // A move is written from its seat's side, so the game is played again to learn whose each was.
        let mut episode = Episode::<G>::new(setup, &[], Luck::seeded(self.seed), &mut ());
        let (mut bots_moves, mut operations) = (self.bots_moves.iter(), Vec::new());
        for &step in &self.steps {
            if step != BOTS_MOVE {
                operations.push(Operation::Step(step));
                episode.step(step, &mut ());
            } else if let Some(mv) = bots_moves.next() {
                operations.push(Operation::Play(G::write(mv, episode.seat).into()));
                episode.play(mv.clone(), &mut ());
            }
        }
        SavedSlot {
            rng: self.rng.clone(),
            agent: self.agent.index(),
            actor: self.actor.map(Seat::index),
            seed: self.seed,
            operations,
        }
    }

    pub fn restore(setup: &Setup, saved: SavedSlot) -> Result<Slot<G>, Refusal> {
        let mut slot = Slot::dealt(setup, saved.rng, saved.agent, saved.seed);
        slot.actor = saved.actor.map(|index| Seat::at(index % setup.players()));
        for operation in saved.operations {
            match operation {
                Operation::Step(step) => slot.step(slot.episode.check_action(step.into())?),
                Operation::Play(text) => slot.play(slot.episode.read(&text)?),
                _ => return Err(because("a batch's games are only played")),
            }
        }
        Ok(slot)
    }
}
