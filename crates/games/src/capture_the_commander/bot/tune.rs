//! Seeded scripts that train the network and measure it. Training rewrites `weights.txt`, always with the same figures.
//!
//! `cargo test --profile tune -p cardfray-games capture_the_commander::bot::tune::train -- --ignored --nocapture`

use cardfray_engine::{Bot, Knowledge, Position, Rng, Rules, Seat, Setup, Silent, Steps, spaced};

use super::super::state::{CaptureTheCommander, Move, Phase, Place};
use super::battle::Army;
use super::network::{Network, OUTPUT, Role, UNIT, WIDTH, features};
use super::search::Search;

type Game = Position<CaptureTheCommander>;

const TUNING_SEED: u64 = 1_000_000;
const TRAINING_GAMES: u32 = 400_000;
const FIRST_RATE: f32 = 0.1;
/// The share of training moves made at random, so that the network meets positions that poor play leads to.
const EXPLORATION: f64 = 0.15;

/// Plays a game for two, and returns its winner.
fn play(rng: &mut Rng, mut choose: impl FnMut(&Game, Seat, &mut Rng) -> Move) -> Option<Seat> {
    let mut game = Game::new(&Setup::standard(CaptureTheCommander::INFO));
    game.settle(rng, &mut Silent);
    while let Some(seat) = game.to_move().first() {
        let mv = choose(&game, seat, rng);
        game.play(seat, &mv, &mut Silent);
    }
    game.state().winner()
}

/// One step of gradient descent toward `target`, the moving army's chance.
fn learn(network: &mut Network, [moving, waiting]: [Army; 2], target: f32, rate: f32) {
    let sums = [
        network.sum(Role::Moving, moving),
        network.sum(Role::Waiting, waiting),
    ];
    let step = rate * (target - network.chance(&sums[0], &sums[1]));
    let mut change = [0.0; WIDTH];
    for (unit, output) in network.rows[OUTPUT].iter_mut().enumerate() {
        let input = sums[0][unit] + sums[1][unit];
        if input > 0.0 {
            change[unit] = step * *output;
            *output += step * input;
        }
    }
    for (role, army) in [(Role::Moving, moving), (Role::Waiting, waiting)] {
        features(role, army, |row| {
            network.rows[row]
                .iter_mut()
                .zip(change)
                .for_each(|(weight, by)| *weight += by)
        });
    }
}

/// Value iteration along games of self-play: each position is pulled toward the expected value of its best attack.
#[test]
#[ignore = "a training script"]
fn train() {
    let rng = &mut Rng::new(TUNING_SEED);
    let mut network = Network {
        rows: vec![[0.0; WIDTH]; OUTPUT + 1],
    };
    network
        .rows
        .as_flattened_mut()
        .fill_with(|| (rng.unit() as f32 - 0.5) * 0.05);
    network.rows[OUTPUT] = std::array::from_fn(|unit| if unit % 2 == 0 { 0.2 } else { -0.2 });
    for played in 0..TRAINING_GAMES {
        let rate = FIRST_RATE * (1.0 - played as f32 / TRAINING_GAMES as f32);
        play(rng, |game, seat, rng| {
            let knowledge = game.knowledge(seat);
            if knowledge.view.table.phase != Phase::Attack {
                return Bot::Medium.choose(&knowledge, rng);
            }
            let search = Search::new(&network, &knowledge);
            let armies = [search.army(seat), search.army(seat.other())];
            let attacks = search.duel_attacks(armies[0], armies[1]);
            let ((with, slot), value) = attacks
                .into_iter()
                .max_by(|a, b| a.1.total_cmp(&b.1))
                .unwrap();
            learn(&mut network, armies, value, rate);
            match rng.chance(EXPLORATION) {
                true => game.state().random_move(seat, rng),
                false => Move::Attack {
                    target: Place {
                        seat: seat.other(),
                        slot,
                    },
                    with,
                },
            }
        });
    }
    let lines = network
        .rows
        .iter()
        .map(|row| spaced(row.map(|weight| (weight / UNIT).round() as i32)) + "\n");
    let path = concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/src/capture_the_commander/bot/weights.txt"
    );
    std::fs::write(path, lines.collect::<String>()).unwrap();
}

/// How much of the game is luck: medium's choice, made with every card in sight, against each level.
#[test]
#[ignore = "a measuring script"]
fn print_what_seeing_every_card_wins() {
    const GAMES: usize = 10_000;
    for rival in [Bot::Random, Bot::Easy, Bot::Medium] {
        let wins = |&index: &usize| {
            let own = Seat::at(index % 2);
            let winner = play(&mut Rng::new(index as u64), |game, seat, rng| {
                let knowledge = game.knowledge(seat);
                if seat != own {
                    return rival.choose(&knowledge, rng);
                }
                let mut memory = knowledge.memory.clone();
                game.state()
                    .table
                    .places()
                    .for_each(|place| memory.faces.set(place, game.state().card(place)));
                Bot::Medium.choose(
                    &Knowledge {
                        memory: &memory,
                        ..knowledge
                    },
                    rng,
                )
            });
            winner == Some(own)
        };
        println!(
            "against {rival}: {} of {GAMES}",
            (0..GAMES).filter(wins).count()
        );
    }
}

#[test]
fn the_stored_weights_fill_the_network() {
    let lines: Vec<usize> = include_str!("weights.txt")
        .lines()
        .map(|line| line.split(' ').count())
        .collect();
    assert_eq!(lines, [WIDTH; OUTPUT + 1]);
}
