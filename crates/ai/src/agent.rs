//! Playing by a learned policy and value, with or without search.

use cardfray_engine::{Knowledge, Next, Position, Rng, Rules, Seat, Seats, Silent};

use crate::facts::{MoveFacts, Situation};
use crate::features::{Features, Move};
use crate::network::{Network, chance_of};
use crate::race::race;

/// A move whose logit is 1 above another's is expected to add this much to the chance of winning.
pub const CHANCE_OF_A_LOGIT: f32 = 0.02;

/// An iteration is this many ordinary decisions.
const DECISIONS_AN_ITERATION: u32 = 4;
/// A searched world is played on for a turn for every so many iterations, up to the most. Over a short way, more worlds
/// only find the value's own errors.
const ITERATIONS_A_TURN: u32 = 37;
const MAX_TURNS: u32 = 8;
/// Each turn's start is judged, and counts this much as the one before it.
const LAMBDA: f32 = 0.8;
/// One move is searched for every so many iterations, within these bounds.
const ITERATIONS_A_MOVE: u32 = 250;
const MIN_SEARCHED: u32 = 6;
const MAX_SEARCHED: u32 = 16;
/// A move whose logit is this far below the favourite's is not searched.
const HOPELESS: f32 = 5.0;

/// What a finished game is worth to a seat. Those who are still in share a draw.
pub fn final_score<G: Rules>(world: &G, players: usize, seat: Seat) -> f32 {
    let left = Seats::all(players).iter().filter(|&seat| world.is_in(seat));
    match world.winner() {
        Some(winner) => (winner == seat).into(),
        None if players > 1 && world.is_in(seat) => 1.0 / left.count() as f32,
        None => 0.0,
    }
}

pub struct Agent<'a, F> {
    pub features: &'a F,
    pub policy: &'a Network,
    pub value: &'a Network,
}

impl<F: Features> Agent<'_, F> {
    /// The policy's logit for each candidate.
    pub fn logits(&self, knowledge: &Knowledge<F::Game>, moves: &[Move<F::Game>]) -> Vec<f32> {
        if let [_] = moves {
            return vec![0.0];
        }
        let mut situation = Situation::default();
        self.features.describe(knowledge, &mut situation);
        let sum = self.policy.read(&situation);
        let rate = |(place, mv)| {
            let mut facts = MoveFacts::default();
            self.features
                .describe_move(knowledge, mv, place, &mut facts);
            self.policy.rate_move(&sum, facts.held())
        };
        moves.iter().enumerate().map(rate).collect()
    }

    /// Each candidate with its logit, the likeliest first.
    pub fn ranked(
        &self,
        knowledge: &Knowledge<F::Game>,
        rng: &mut Rng,
    ) -> Vec<(Move<F::Game>, f32)> {
        let moves = self.features.candidates(knowledge, rng);
        let logits = self.logits(knowledge, &moves);
        let mut ranked: Vec<_> = moves.into_iter().zip(logits).collect();
        ranked.sort_by(|a, b| b.1.total_cmp(&a.1));
        ranked
    }

    /// The policy's move, without search.
    pub fn favourite(&self, knowledge: &Knowledge<F::Game>, rng: &mut Rng) -> Move<F::Game> {
        self.best_of(knowledge, self.features.candidates(knowledge, rng))
    }

    fn best_of(
        &self,
        knowledge: &Knowledge<F::Game>,
        mut moves: Vec<Move<F::Game>>,
    ) -> Move<F::Game> {
        let logits = self.logits(knowledge, &moves);
        let best = (0..moves.len()).min_by(|&a, &b| logits[b].total_cmp(&logits[a]));
        moves.swap_remove(best.unwrap_or_default())
    }

    /// The seat from whose side the value reads a world to judge it for `seat`.
    pub fn viewpoint(&self, world: &Position<F::Game>, seat: Seat) -> Seat {
        let seats = Seats::all(world.players()).iter();
        match seats.filter(|&seat| world.state().is_in(seat)).count() {
            2 if F::SEATS_PLAY_ALIKE => world.to_move().first().unwrap_or(seat),
            _ => seat,
        }
    }

    /// The seat's chance of winning, at the start of a turn or the end of the game.
    pub fn judge(&self, world: &Position<F::Game>, seat: Seat) -> f32 {
        if world.state().next() == Next::Over || !world.state().is_in(seat) {
            return final_score(world.state(), world.players(), seat);
        }
        let (viewpoint, mut situation) = (self.viewpoint(world, seat), Situation::default());
        self.features
            .describe_world(world, viewpoint, &mut situation);
        let log_odds = self.value.answer(&self.value.read(&situation));
        chance_of(if viewpoint == seat {
            log_odds
        } else {
            -log_odds
        })
    }

    /// The seat's chance of winning once it has played `mv`, and `choose` has played on until so many turns have
    /// begun. None if `choose` gives up.
    pub fn try_out(
        &self,
        world: &Position<F::Game>,
        (seat, mv): (Seat, &Move<F::Game>),
        mut turns: u32,
        rng: &mut Rng,
        mut choose: impl FnMut(&Position<F::Game>, Seat, &mut Rng) -> Option<Move<F::Game>>,
    ) -> Option<f32> {
        let (mut world, mut mover, mut mv) = (world.clone(), seat, mv.clone());
        let (mut total, mut weight_left) = (0.0, 1.0);
        loop {
            let before = self.features.turns(world.state());
            world.play(mover, &mv, &mut Silent);
            world.settle(rng, &mut Silent);
            let has_begun = before.is_none() || before != self.features.turns(world.state());
            turns -= u32::from(has_begun);
            match world.to_move().first() {
                Some(next) if turns > 0 => mover = next,
                _ => return Some(total + weight_left * self.judge(&world, seat)),
            }
            if has_begun {
                total += weight_left * (1.0 - LAMBDA) * self.judge(&world, seat);
                weight_left *= LAMBDA;
            }
            mv = choose(&world, mover, rng)?;
        }
    }

    /// [`try_out`](Agent::try_out) with the policy in every seat, each on its own knowledge, while the budget lasts.
    fn try_within(
        &self,
        (world, luck): &(Position<F::Game>, Rng),
        (seat, mv): (Seat, &Move<F::Game>),
        turns: u32,
        decisions: &mut u32,
    ) -> Option<f32> {
        let mut play_on = |by_rule_of_thumb: Option<Seat>| {
            *decisions = decisions.checked_sub(1)?;
            let choose = |world: &Position<F::Game>, mover, rng: &mut Rng| {
                let knowledge = world.knowledge(mover);
                let mut moves = self.features.candidates(&knowledge, rng);
                *decisions =
                    decisions.checked_sub(self.features.effort(world.state(), moves.len()))?;
                if by_rule_of_thumb == Some(mover) {
                    moves.truncate(1);
                }
                Some(self.best_of(&knowledge, moves))
            };
            self.try_out(world, (seat, mv), turns, &mut luck.clone(), choose)
        };
        match play_on(None)? {
            // It lost before the turn was out. The policy cannot tell a faint hope from none, so may have missed a way out.
            0.0 => play_on(Some(seat)),
            chance => Some(chance),
        }
    }

    /// Races the policy's likeliest moves in worlds that `imagine` makes from the seat's knowledge.
    pub fn search(
        &self,
        knowledge: &Knowledge<F::Game>,
        iterations: u32,
        rng: &mut Rng,
        mut imagine: impl FnMut(&mut Rng) -> Position<F::Game>,
    ) -> Move<F::Game> {
        let mut field = self.ranked(knowledge, rng);
        let (favourite, best) = field[0].clone();
        field.truncate((iterations / ITERATIONS_A_MOVE).clamp(MIN_SEARCHED, MAX_SEARCHED) as usize);
        field.retain(|(_, logit)| *logit > best - HOPELESS);
        let mut decisions = iterations.saturating_mul(DECISIONS_AN_ITERATION);
        let turns = (iterations / ITERATIONS_A_TURN).clamp(1, MAX_TURNS);
        let sample = || (imagine(rng), rng.fork());
        let try_out =
            |world: &_, mv: &_| self.try_within(world, (knowledge.seat, mv), turns, &mut decisions);
        race(field, sample, try_out).unwrap_or(favourite)
    }

    /// The seat's chance of winning after `mv` in one world, which the policy plays on for so many turns.
    pub fn trial(
        &self,
        world: &(Position<F::Game>, Rng),
        seat_and_move: (Seat, &Move<F::Game>),
        turns: u32,
    ) -> f32 {
        let mut decisions = u32::MAX;
        self.try_within(world, seat_and_move, turns, &mut decisions)
            .unwrap_or_default()
    }
}
