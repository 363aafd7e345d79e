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

/// Races the network's favourites. An iteration is one move tried in one world.
pub fn best_move(knowledge: &Knowledge<CardCapture>, iterations: u32, rng: &mut Rng) -> Move {
    let info_state = InfoState::of(knowledge);
    let (network, mut candidates) = (info_state.network(), Vec::new());
    info_state.board.each_sound_move(|mv| {
        candidates.push((mv, info_state.after(&mv).log_odds(network)));
    });
    candidates.sort_by(|a, b| b.1.total_cmp(&a.1));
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

pub fn winning_chance(
    knowledge: &Knowledge<CardCapture>,
    mv: Move,
    worlds: u32,
    rng: &mut Rng,
) -> f64 {
    let network = InfoState::of(knowledge).network();
    // No network knows how little a hand of two can do, so those games, which are short, are played to the end.
    let depth = if knowledge.view.board.hand_size == 2 {
        usize::MAX
    } else {
        DEPTH
    };
    let found = (0..worlds).map(|_| {
        f64::from(try_move(
            network,
            sample(knowledge, rng),
            mv,
            depth,
            &mut rng.fork(),
        ))
    });
    found.sum::<f64>() / f64::from(worlds)
}

fn sample(knowledge: &Knowledge<CardCapture>, rng: &mut Rng) -> World {
    World {
        state: CardCapture::sample(knowledge, rng),
        memory: *knowledge.memory,
    }
}

/// The chance of winning after `mv`. The decisions that follow read only the information state, never the world's order.
fn try_move(network: &Network, mut world: World, mut mv: Move, depth: usize, rng: &mut Rng) -> f32 {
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
