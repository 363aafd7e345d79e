//! Search over the unseen order: the moves that the network likes are played a little way on in sampled worlds.

use cardfray_engine::{Knowledge, Rng, Secrecy};

use super::info_state::{InfoState, World};
use super::network::{Network, chance_of};
use crate::card_capture::board::Move;
use crate::card_capture::state::CardCapture;

/// How many moves are tried at most.
const CANDIDATES: usize = 6;
/// A move whose log odds are this far behind the network's favourite is not tried.
const HOPELESS: f32 = 0.6;
/// How many decisions follow the move tried, the last of which is judged by the network.
const DEPTH: usize = 3;

struct Candidate {
    mv: Move,
    /// First the network's log odds, and then the sum of the chances found.
    score: f32,
}

/// Successive halving: each round shares an equal part of the budget among the better half of the moves.
/// An iteration is one move tried in one world.
pub fn best_move(knowledge: &Knowledge<CardCapture>, iterations: u32, rng: &mut Rng) -> Move {
    let info_state = InfoState::of(knowledge);
    let (network, mut candidates) = (Network::suited_to(&info_state), Vec::new());
    info_state.board.each_sound_move(|mv| {
        candidates.push(Candidate {
            mv,
            score: network.rate(&info_state.after(&mv)),
        })
    });
    candidates.sort_by(|a, b| b.score.total_cmp(&a.score));
    let Some(&Candidate {
        mv: favourite,
        score: best,
    }) = candidates.first()
    else {
        return info_state.board.surrender();
    };
    candidates.truncate(CANDIDATES);
    candidates.retain(|candidate| candidate.score >= best - HOPELESS);
    let rounds = candidates.len().next_power_of_two().ilog2();
    if best.is_infinite() || iterations < rounds * candidates.len() as u32 {
        return favourite;
    }
    candidates
        .iter_mut()
        .for_each(|candidate| candidate.score = 0.0);
    for _ in 0..rounds {
        for _ in 0..iterations / rounds / candidates.len() as u32 {
            let (world, luck) = (sample(knowledge, rng), rng.fork());
            for candidate in &mut candidates {
                candidate.score += try_move(
                    network,
                    world.clone(),
                    candidate.mv,
                    DEPTH,
                    &mut luck.clone(),
                );
            }
        }
        candidates.sort_by(|a, b| b.score.total_cmp(&a.score));
        candidates.truncate(candidates.len().div_ceil(2));
    }
    candidates
        .first()
        .map_or(favourite, |candidate| candidate.mv)
}

pub fn winning_chance(
    knowledge: &Knowledge<CardCapture>,
    mv: Move,
    worlds: u32,
    rng: &mut Rng,
) -> f64 {
    let network = Network::suited_to(&InfoState::of(knowledge));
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
        (mv, odds) = network.favourite(&world.info_state());
    }
    chance_of(odds)
}
