//! What analysis asks: moves worth weighing, and trials of them with the policy in every seat.

use cardfray_ai::Calibration;
use cardfray_engine::search::world_to_move;
use cardfray_engine::{Knowledge, Rng, Sampling, Secrecy};

use super::beliefs::imagine;
use super::lethal::Prover;
use super::player::Player;
use super::search::{PROOF_ACTIONS, agent};
use crate::superjack::moves::Move;
use crate::superjack::state::Superjack;

const TRIALS: u32 = 160;
/// A crowded table gets fewer, so that analysis takes no longer there.
const FEWEST_TRIALS: u32 = 16;
const TURNS_A_TRIAL: u32 = 3;
/// The value is a little too unsure. The seat also does better than its trials say, most likely because what a rival
/// has left in hand is worse than what is imagined for them.
const CALIBRATION: Calibration = Calibration {
    slope: 1.12,
    shift: 0.2,
};
const PROOF_POSITIONS: u32 = 2000;

pub fn candidates(knowledge: &Knowledge<Superjack>, rng: &mut Rng) -> Vec<Move> {
    let ranked = agent(knowledge).ranked(knowledge, rng);
    ranked.into_iter().map(|(mv, _)| mv).collect()
}

pub fn sampling(knowledge: &Knowledge<Superjack>) -> Sampling {
    Sampling {
        trials: (TRIALS / knowledge.view.table.effort(4)).max(FEWEST_TRIALS),
        judges_error: 0.02,
    }
}

pub fn trial(knowledge: &Knowledge<Superjack>, mv: &Move, rng: &mut Rng) -> f64 {
    let world = world_to_move(knowledge, rng, |world, _, rng| {
        Player::to_move(world).heuristic_move(rng)
    });
    let world = (imagine(world, knowledge.seat, rng), rng.fork());
    let chance = agent(knowledge).trial(&world, (knowledge.seat, mv), TURNS_A_TRIAL);
    CALIBRATION.apply(chance.into())
}

pub fn is_sure_win(knowledge: &Knowledge<Superjack>, mv: &Move) -> bool {
    // The proof assumes the worst of every hidden card, so any world will do.
    let world = Superjack::sample(knowledge, &mut Rng::new(0));
    Prover::new(knowledge.seat, PROOF_POSITIONS).begins_win(&world, mv, PROOF_ACTIONS)
}
