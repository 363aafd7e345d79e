//! Trains the evaluation, and prints `weights.rs`:
//!
//! `cargo test --profile tune -p cardfray-games superjack::bot::tune -- --ignored --nocapture`

use cardfray_engine::search::score;
use cardfray_engine::{Next, Rng, Rules, Setup, Silent, settle};

use super::network::{FEATURES, Features, HIDDEN, Network};
use super::player::Player;
use super::value::features;
use crate::superjack::state::Superjack;

const FIRST_SEED: u64 = 1_000_000;
const GAMES: u64 = 300_000;
/// Games whose positions are shuffled together before they are learned from.
const BATCH: u64 = 500;
/// The share of early moves that are any candidate, so that the network meets what the search will show it.
const EXPLORATION: f64 = 0.06;
/// How much of a position's target comes from further on than the next turn.
const LAMBDA: f32 = 0.7;

fn chance(network: &Network, activations: &[f32; HIDDEN]) -> f32 {
    1.0 / (1.0 + libm::expf(-network.log_odds(activations)))
}

/// Plays a game, and returns the start of each turn since the last random move with its λ-return.
fn examples(network: &Network, rng: &mut Rng) -> Vec<(Features, f32)> {
    let mut world = Superjack::new(&Setup::standard(Superjack::INFO));
    let (mut starts, explored_turns) = (Vec::new(), rng.below(30) as u32);
    settle(&mut world, rng, &mut Silent);
    while world.next() != Next::Over {
        let (player, turns) = (Player::to_move(&world), world.table.turns);
        let (seat, mut mv) = (player.seat, player.heuristic_move(rng));
        if turns < explored_turns && rng.chance(EXPLORATION) {
            mv = rng.pick(&player.candidates(mv)).unwrap().clone();
            starts.clear();
        }
        world.play(seat, &mv, &mut Silent);
        if world.table.turns > turns {
            starts.push(features(&world, world.table.turn, world.table.turn.other()));
        }
    }
    let mut target = score(&world, world.table.turn) as f32;
    let labelled = |start: Features| {
        let example = (start, target);
        target = 1.0
            - (LAMBDA * target + (1.0 - LAMBDA) * chance(network, &network.activations(&start)));
        example
    };
    starts.into_iter().rev().map(labelled).collect()
}

/// One step of gradient descent on the cross-entropy.
fn learn(network: &mut Network, features: &Features, target: f32, rate: f32) {
    let activations = network.activations(features);
    let step = rate * (target - chance(network, &activations));
    let slopes: [f32; HIDDEN] = std::array::from_fn(|unit| {
        if activations[unit] > 0.0 {
            step * network.output[unit]
        } else {
            0.0
        }
    });
    network
        .output
        .iter_mut()
        .zip(activations)
        .for_each(|(weight, activation)| *weight += step * activation);
    for (weights, feature) in network.hidden.iter_mut().zip(features) {
        weights
            .iter_mut()
            .zip(slopes)
            .for_each(|(weight, slope)| *weight += slope * feature);
    }
}

#[test]
#[ignore = "a tuning script"]
fn train_the_network() {
    let rng = &mut Rng::new(FIRST_SEED);
    let mut row = || std::array::from_fn(|_| (rng.unit() as f32 - 0.5) * 0.3);
    let mut network = Network {
        hidden: [(); FEATURES].map(|()| row()),
        output: row(),
    };
    for first in (0..GAMES).step_by(BATCH as usize) {
        let games = (first..first + BATCH)
            .flat_map(|game| examples(&network, &mut Rng::new(FIRST_SEED + game)));
        let mut batch: Vec<_> = games.collect();
        rng.shuffle(&mut batch);
        let rate = 0.01 * (1.0 - first as f32 / GAMES as f32);
        batch
            .iter()
            .for_each(|(features, target)| learn(&mut network, features, *target, rate));
    }
    let written =
        |row: &[f32; HIDDEN]| format!("[{}]", row.map(|weight| format!("{weight:.3}")).join(", "));
    println!(
        "//! The evaluation's weights, as `tune.rs` prints them.\n\nuse super::network::Network;\n"
    );
    println!(
        "#[rustfmt::skip]\n#[allow(clippy::approx_constant, reason = \"any likeness is chance\")]"
    );
    println!("pub static NETWORK: Network = Network {{\n    hidden: [");
    network
        .hidden
        .iter()
        .for_each(|row| println!("        {},", written(row)));
    println!("    ],\n    output: {},\n}};", written(&network.output));
}
