//! What analysis asks: moves worth weighing, and trials of them with the network playing on.

use cardfray_ai::Calibration;
use cardfray_engine::{Knowledge, Rng, Sampling};

use super::info_state::InfoState;
use super::search::{ranked, sample, try_move};
use crate::card_capture::board::Move;
use crate::card_capture::state::CardCapture;

pub const SAMPLING: Sampling = Sampling {
    trials: 200,
    judges_error: 0.02,
};
const DECISIONS_A_TRIAL: usize = 6;
/// `hard` searches, and so gets out of more trouble than the network that plays and judges a trial.
const CALIBRATION: Calibration = Calibration {
    slope: 1.0,
    shift: 0.5,
};

pub fn candidates(knowledge: &Knowledge<CardCapture>) -> Vec<Move> {
    let info_state = InfoState::of(knowledge);
    match ranked(&info_state) {
        none if none.is_empty() => vec![info_state.board.surrender()],
        moves => moves.into_iter().map(|(mv, _)| mv).collect(),
    }
}

pub fn trial(knowledge: &Knowledge<CardCapture>, mv: Move, rng: &mut Rng) -> f64 {
    // No network knows how little a hand of two can do, so those games, which are short, are played to the end.
    let depth = match knowledge.view.board.hand_size {
        2 => usize::MAX,
        _ => DECISIONS_A_TRIAL,
    };
    let (network, world) = (InfoState::of(knowledge).network(), sample(knowledge, rng));
    CALIBRATION.apply(try_move(network, world, mv, depth, rng).into())
}
