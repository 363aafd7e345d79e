//! Makes `daily.txt`, a list of deals that `hard:1`, the network without search, wins without peeking:
//!
//! `cargo test --profile tune -p cardfray-games card_capture::bot::daily -- --ignored`

use std::collections::HashSet;

use cardfray_engine::{Bot, Rng};

use super::output::store;
use super::tests::wins;
use crate::card_capture::INFO;

const SEED: u64 = 1_000_000;
/// Ten years.
const DAYS: usize = 3653;
const WINNER: Bot = Bot::Hard(Some(1));

#[test]
#[ignore = "rewrites daily.txt"]
fn make() {
    let (mut rng, mut tried) = (Rng::new(SEED), HashSet::new());
    let numbers = std::iter::repeat_with(|| 10_000_000 + rng.below(90_000_000) as u64);
    let won = numbers.filter(|&number| tried.insert(number) && wins(WINNER, number));
    store(
        "daily.txt",
        won.take(DAYS)
            .map(|number| format!("{number}\n"))
            .collect::<String>(),
    );
}

#[test]
fn the_daily_deals_are_won() {
    assert_eq!(INFO.daily.lines().count(), DAYS);
    assert!(
        INFO.daily
            .lines()
            .step_by(100)
            .all(|number| wins(WINNER, number.parse().unwrap()))
    );
}
