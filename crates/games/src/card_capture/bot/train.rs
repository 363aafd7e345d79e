//! Makes `weights.bin` from nothing, by temporal-difference learning on the network's own games, and from it the
//! weights for house rules:
//!
//! `cargo test --profile tune -p cardfray-games card_capture::bot::train::train -- --ignored --nocapture`
//!
//! `cargo test --profile tune -p cardfray-games card_capture::bot::train::adapt -- --ignored --nocapture`

use cardfray_engine::{Rng, Rules, Seat, Setup};

use super::features::Facts;
use super::heuristic;
use super::info_state::{InfoState, World};
use super::network::{
    FIRST_TO_SECOND, GAME_TO_SECOND, Layer, Network, ROWS, SCALE, TO_ANSWER, TRAINED, WIDTH, add,
    chance_of,
};
use super::output::store;
use crate::card_capture::INFO;
use crate::card_capture::state::ENEMY_CARDS;

const SEED: u64 = 1_000_000;
const BATCHES: u32 = 2000;
const ADAPTING_BATCHES: u32 = 600;
const GAMES_PER_BATCH: u32 = 100;
/// Early games are never won, so for this many batches a loss earns a fading share for the enemies cleared.
const SHAPED_BATCHES: u32 = 150;
const FIRST_RATE: f32 = 0.01;
const LAST_RATE: f32 = 0.0005;
/// How far an information state is judged by what came of it, rather than by the network's opinion of the next one.
const LAMBDA: f32 = 0.6;
/// How often a move is picked at random, so that the network also learns what the moves it dislikes are worth.
const EXPLORATION: f64 = 0.02;
/// The share of games that a beginner starts, for up to this many moves: hints are asked for in such positions.
const BEGINNERS: f64 = 0.3;
const BEGINNERS_MOVES: usize = 80;

/// Plays a game, and adds each information state that a move left with the chance that it should have been given.
fn play(
    network: &Network,
    setup: &Setup,
    shaping: f32,
    rng: &mut Rng,
    lessons: &mut Vec<(InfoState, f32)>,
) -> bool {
    let mut world = World::dealt(setup, rng);
    let mut turns = Vec::new();
    let beginners_moves = if rng.chance(BEGINNERS) {
        rng.below(BEGINNERS_MOVES)
    } else {
        0
    };
    let won = loop {
        let info_state = world.info_state();
        let (best, odds) = network.favourite(&info_state);
        let mut choices = vec![best];
        if rng.chance(EXPLORATION) {
            info_state.board.each_sound_move(|mv| choices.push(mv));
        }
        let by_beginner = turns.len() < beginners_moves;
        let mv = if by_beginner {
            heuristic::easy_move(&info_state.board, rng)
        } else {
            choices[rng.below(choices.len())]
        };
        turns.push((info_state.after(&mv), chance_of(odds), mv == best));
        world.play(&mv, rng);
        if let Some(won) = world.result() {
            break won;
        }
    };
    let cleared = 1.0 - world.state.standing(Seat::FIRST) as f32 / ENEMY_CARDS.len() as f32;
    let mut target = if won { 1.0 } else { shaping * cleared };
    for (back, (left, best_chance, was_best)) in turns.into_iter().rev().enumerate() {
        if back == 0 && network.rate(&left).is_infinite() {
            target = if was_best { target } else { best_chance };
            continue;
        }
        lessons.push((left, target));
        target = if was_best {
            LAMBDA * target + (1.0 - LAMBDA) * best_chance
        } else {
            best_chance
        };
    }
    won
}

/// `errors` where the layer is active, and zero elsewhere.
fn through(layer: &Layer, errors: &Layer) -> Layer {
    std::array::from_fn(|unit| if layer[unit] > 0.0 { errors[unit] } else { 0.0 })
}

/// One step down the gradient of the cross-entropy.
fn learn(network: &mut Network, info_state: &InfoState, target: f32, rate: f32) {
    let facts = Facts::of(info_state);
    let pass = network.pass(&facts);
    let step = rate * (target - chance_of(network.answer(&pass)));
    let rows = &mut network.rows;
    let second = through(&pass.second, &rows[TO_ANSWER]);
    add(&mut rows[TO_ANSWER], &pass.second, step);
    let mut pooled = [0.0; WIDTH];
    for (unit, row) in rows[FIRST_TO_SECOND..TO_ANSWER].iter_mut().enumerate() {
        pooled[unit] = row
            .iter()
            .zip(&second)
            .map(|(weight, error)| weight * error)
            .sum();
        add(row, &second, step * pass.pooled[unit]);
    }
    let mut game = [0.0; WIDTH];
    for (layer, facts) in pass.suits.iter().zip(&facts.suits) {
        let first = through(layer, &pooled);
        facts
            .iter()
            .for_each(|&fact| add(&mut rows[usize::from(fact)], &first, step));
        add(&mut game, &first, 1.0);
    }
    for fact in facts.game.map(usize::from) {
        add(&mut rows[fact], &game, step);
        add(&mut rows[GAME_TO_SECOND + fact], &second, step);
    }
}

#[test]
#[ignore = "takes minutes, and rewrites weights.bin"]
fn train() {
    let rng = &mut Rng::new(SEED);
    let spread = |row| if row < FIRST_TO_SECOND { 0.1 } else { 0.3 };
    let rows = (0..ROWS)
        .map(|row| std::array::from_fn(|_| (2.0 * rng.unit() as f32 - 1.0) * spread(row)))
        .collect();
    let setups = ["hand", "hand", "hand", "hand", "spent"]
        .map(|rule| Setup::new(&INFO, 1, [("joker", rule)]).unwrap());
    let course = Course {
        setups: &setups,
        batches: BATCHES,
        shaped_batches: SHAPED_BATCHES,
    };
    course.teach(Network { rows }, "bot/weights.bin", rng);
}

/// Goes on from `weights.bin` in games with this hand and these Jokers, under any mix of the other house rules.
fn adapt(hand: &str, jokers: &[&str], file: &str) {
    let mut setups = Vec::new();
    for &jokers in jokers {
        for late_row in ["closes", "stays"] {
            for joker in ["hand", "hand", "hand", "hand", "spent"] {
                let rules = [
                    ("hand", hand),
                    ("jokers", jokers),
                    ("late-row", late_row),
                    ("joker", joker),
                ];
                setups.push(Setup::new(&INFO, 1, rules).unwrap());
            }
        }
    }
    let course = Course {
        setups: &setups,
        batches: ADAPTING_BATCHES,
        shaped_batches: ADAPTING_BATCHES / 2,
    };
    let rows = TRAINED.rows.clone();
    course.teach(Network { rows }, file, &mut Rng::new(SEED));
}

#[test]
#[ignore = "takes minutes, and rewrites weights-few-jokers.bin"]
fn adapt_to_few_jokers() {
    adapt("4", &["0", "1"], "bot/weights-few-jokers.bin");
}

#[test]
#[ignore = "takes minutes, and rewrites weights-small-hand.bin"]
fn adapt_to_a_small_hand() {
    adapt(
        "3",
        &["2", "2", "2", "1", "0"],
        "bot/weights-small-hand.bin",
    );
}

struct Course<'a> {
    setups: &'a [Setup],
    batches: u32,
    shaped_batches: u32,
}

impl Course<'_> {
    fn teach(&self, mut network: Network, file: &str, rng: &mut Rng) {
        let Course {
            setups,
            batches,
            shaped_batches,
        } = *self;
        let (mut wins, mut lessons) = (0, Vec::new());
        for batch in 1..=batches {
            let shaping = 1.0 - (batch as f32 / shaped_batches as f32).min(1.0);
            for setup in setups.iter().cycle().take(GAMES_PER_BATCH as usize) {
                wins += u32::from(play(&network, setup, shaping, rng, &mut lessons));
            }
            rng.shuffle(&mut lessons);
            let rate = FIRST_RATE + (LAST_RATE - FIRST_RATE) * batch as f32 / batches as f32;
            lessons
                .drain(..)
                .for_each(|(info_state, target)| learn(&mut network, &info_state, target, rate));
            if batch % (batches / 20) == 0 {
                let share = f64::from(std::mem::take(&mut wins))
                    / f64::from(GAMES_PER_BATCH * batches / 20);
                println!(
                    "{} games: {:.1}% won while exploring",
                    batch * GAMES_PER_BATCH,
                    100.0 * share
                );
            }
        }
        let stored = network
            .rows
            .as_flattened()
            .iter()
            .flat_map(|weight| ((weight * SCALE).round() as i16).to_le_bytes());
        store(file, stored.collect::<Vec<u8>>());
    }
}
