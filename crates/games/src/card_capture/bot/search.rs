//! Search over the unseen order: the moves that the network likes are played a little way on in sampled worlds.

use cardfray_ai::{Network, chance_of, race};
use cardfray_engine::{Knowledge, Rng, Secrecy};

use super::info_state::{InfoState, World};
use crate::card_capture::board::Move;
use crate::card_capture::state::CardCapture;

/// How many moves are tried at most.
const CANDIDATES: usize = 6;
/// A move whose log odds are this far behind the network's favourite is not tried.
const HOPELESS: f32 = 0.6;
/// Above these log odds little is at stake, and the search has so many times less.
const SAFE: f32 = 5.0;
const SAFE_SAVING: u32 = 3;
/// How many decisions follow the move tried, the last of which is judged by the network.
const DEPTH: usize = 3;

/// Each sound move with the network's log odds, the best first.
pub fn ranked(info_state: &InfoState) -> Vec<(Move, f32)> {
    let (network, mut moves) = (info_state.network(), Vec::new());
    info_state.board.each_sound_move(|mv| {
        moves.push((mv, info_state.after(&mv).log_odds(network)));
    });
    moves.sort_by(|a, b| b.1.total_cmp(&a.1));
    moves
}

/// Races the network's favourites. An iteration is one move tried in one world.
pub fn best_move(knowledge: &Knowledge<CardCapture>, iterations: u32, rng: &mut Rng) -> Move {
    let info_state = InfoState::of(knowledge);
    let network = info_state.network();
    let mut candidates = ranked(&info_state);
    let Some(&(favourite, best)) = candidates.first() else {
        return info_state.board.surrender();
    };
    candidates.truncate(CANDIDATES);
    candidates.retain(|&(_, log_odds)| log_odds >= best - HOPELESS);
    if best.is_infinite() || iterations < candidates.len() as u32 {
        return favourite;
    }
    let mut budget = 0..iterations.div_ceil(if best > SAFE { SAFE_SAVING } else { 1 });
    let try_out = |(world, luck): &(World, Rng), &mv: &Move| {
        budget.next()?;
        Some(try_move(
            network,
            world.clone(),
            mv,
            DEPTH,
            &mut luck.clone(),
        ))
    };
    race(candidates, || (sample(knowledge, rng), rng.fork()), try_out).unwrap_or(favourite)
}

pub fn sample(knowledge: &Knowledge<CardCapture>, rng: &mut Rng) -> World {
    World {
        state: CardCapture::sample(knowledge, rng),
        memory: *knowledge.memory,
    }
}

/// The chance of winning after `mv`. The decisions that follow read only the information state, never the world's order.
pub fn try_move(
    network: &Network,
    mut world: World,
    mut mv: Move,
    depth: usize,
    rng: &mut Rng,
) -> f32 {
    let mut odds = 0.0;
    for _ in 0..depth {
        world.play(&mv, rng);
        if let Some(won) = world.result() {
            return won.into();
        }
        (mv, odds) = world.info_state().favourite(network);
    }
    chance_of(odds)
}
