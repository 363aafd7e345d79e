//! Learning a value alone, for a game that looks ahead by itself: each move's result learns from the best move that its
//! seat has next, by temporal differences.

use cardfray_ai::{Evaluation, Network, Shape, Situation, final_score};
use cardfray_engine::{Bot, Knowledge, MAX_SEATS, Rng, Rules, Seats};

use crate::course::{Course, Lineup, play};
use crate::example::{Example, Target};

/// A way of playing that no bot has, by the network in training.
pub type Partner<G> = fn(&Network, &Knowledge<G>) -> Option<<G as Rules>::Move>;

pub struct ValueCourse<E: Evaluation> {
    pub evaluation: E,
    pub lineup: Box<dyn Fn(&mut Rng) -> Lineup + Sync>,
    pub test: Box<dyn Fn(&mut Rng) -> Lineup + Sync>,
    /// Makes the learners' moves where the network has no say.
    pub stand_in: Bot,
    /// Plays in place of `hard` in practice, wherever it has a move.
    pub partner: Option<Partner<E::Game>>,
    /// How far a result is judged by what came of it, rather than by the network's opinion of the next move.
    pub lambda: f32,
    /// How often a move is picked at random, so that the network learns what the moves that it dislikes are worth.
    pub exploration: f64,
    /// For this share of the run a loss earns a fading share of its [`nearness`](Evaluation::nearness).
    pub shaping: f32,
}

type Move<E> = <<E as Evaluation>::Game as Rules>::Move;

struct Decision {
    result: Option<Example>,
    best_chance: f32,
    was_best: bool,
}

impl<E: Evaluation> ValueCourse<E> {
    /// The best move and its chance, and any move. None where the network has no say.
    fn best_and_any(
        &self,
        network: &Network,
        knowledge: &Knowledge<E::Game>,
        rng: &mut Rng,
    ) -> Option<(Move<E>, f32, Move<E>)> {
        let rated = self.evaluation.rate_moves(network, knowledge);
        let best = rated.iter().min_by(|a, b| b.1.total_cmp(&a.1))?;
        Some((best.0.clone(), best.1, rng.pick(&rated)?.0.clone()))
    }

    fn add_returns(&self, decisions: Vec<Decision>, mut target: f32, examples: &mut Vec<Example>) {
        for decision in decisions.into_iter().rev() {
            examples.extend(decision.result.map(|example| Example {
                target: Target::Chance(target),
                ..example
            }));
            let lambda = if decision.was_best { self.lambda } else { 0.0 };
            target = lambda * target + (1.0 - lambda) * decision.best_chance;
        }
    }
}

impl<E: Evaluation> Course for ValueCourse<E> {
    fn shapes(&self) -> Vec<Shape> {
        vec![E::SHAPE]
    }

    fn practise(
        &self,
        networks: &[Network],
        done: f32,
        rng: &mut Rng,
        examples: &mut [Vec<Example>],
    ) {
        let lineup = (self.lineup)(rng);
        let mut position = lineup.start::<E::Game>(rng);
        let mut decisions: [Vec<Decision>; MAX_SEATS] = Default::default();
        while let Some(seat) = position.to_move().first() {
            let before = position.clone();
            let (knowledge, bot) = (before.knowledge(seat), lineup.bots[seat]);
            let rated = bot
                .is_none()
                .then(|| self.best_and_any(&networks[0], &knowledge, rng));
            let Some((best, best_chance, any)) = rated.flatten() else {
                let partner = self.partner.filter(|_| matches!(bot, Some(Bot::Hard(_))));
                let mv = partner
                    .and_then(|partner| partner(&networks[0], &knowledge))
                    .unwrap_or_else(|| bot.unwrap_or(self.stand_in).choose(&knowledge, rng));
                play(&mut position, seat, &mv, rng);
                continue;
            };
            let mv = if rng.chance(self.exploration) {
                &any
            } else {
                &best
            };
            play(&mut position, seat, mv, rng);
            let (after, mut result) = (position.knowledge(seat), Situation::default());
            let is_judged = self
                .evaluation
                .describe_result(&knowledge, mv, &after, &mut result);
            decisions[seat].push(Decision {
                result: is_judged.then(|| Example::of_chance(&result, 0.0)),
                best_chance,
                was_best: *mv == best,
            });
        }
        let (end, players) = (position.state(), position.players());
        let shaping = if done < self.shaping {
            1.0 - done / self.shaping
        } else {
            0.0
        };
        for (seat, decisions) in Seats::all(players).iter().zip(decisions) {
            let score =
                final_score(end, players, seat).max(shaping * self.evaluation.nearness(end));
            self.add_returns(decisions, score, &mut examples[0]);
        }
    }

    fn test(&self, networks: &[Network], rng: &mut Rng) -> f32 {
        (self.test)(rng).score(rng, |knowledge, rng| {
            match self.best_and_any(&networks[0], knowledge, rng) {
                Some((best, ..)) => best,
                None => self.stand_in.choose(knowledge, rng),
            }
        })
    }
}
