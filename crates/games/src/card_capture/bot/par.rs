//! The player that sets par. A game is 40 rounds and one for each burial, and `hard` buries whenever that is safer.

use cardfray_engine::{Knowledge, Rng};

use super::info_state::InfoState;
use super::search::ranked;
use crate::card_capture::board::Move;
use crate::card_capture::state::CardCapture;

/// The log odds that the first attempt gives up to save a round, and how many fewer each later one does.
const HASTE: f32 = 2.0;
const SLOWING: f32 = 0.125;
/// Moves within these log odds are chosen among by chance, so that no two attempts are alike.
const WHIM: f32 = 0.2;

pub fn hasty_move(knowledge: &Knowledge<CardCapture>, attempt: u32, rng: &mut Rng) -> Move {
    let haste = (HASTE - SLOWING * attempt as f32).max(0.0);
    let info_state = InfoState::of(knowledge);
    let weighed = ranked(&info_state).into_iter().map(|(mv, log_odds)| {
        let buries = matches!(mv, Move::Sacrifice { .. });
        let delay = if buries { haste } else { 0.0 };
        (mv, log_odds - delay + WHIM * rng.unit() as f32)
    });
    let best = weighed.max_by(|a, b| a.1.total_cmp(&b.1));
    best.map_or_else(|| info_state.board.surrender(), |(mv, _)| mv)
}
