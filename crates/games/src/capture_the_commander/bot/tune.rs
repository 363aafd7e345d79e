//! Seeded scripts that tune the weights and measure them.
//!
//! `cargo test --profile tune -p cardfray-games capture_the_commander::bot::tune -- --ignored --nocapture`

use cardfray_engine::{Next, Rng, Rules, Seat, Setup, Silent, settle};

use super::super::secrecy::Faces;
use super::super::state::CaptureTheCommander;
use super::judgement::{Judge, Stake, Weights};
use super::odds::Odds;
use super::search::play_watched;

const TUNING_SEED: u64 = 1_000_000;

/// The share of games that `first` wins, playing each deal from both seats. If it `peeks`, it sees every card.
fn duel(first: &Weights, second: &Weights, peeks: bool, deals: u32, rng: &mut Rng) -> f32 {
    let mut wins = 0;
    for _ in 0..deals {
        let mut dealt = CaptureTheCommander::new(&Setup::standard(CaptureTheCommander::INFO));
        settle(&mut dealt, rng, &mut Silent);
        let mut all = Faces::default();
        dealt.table.places().for_each(|place| all.set(place, dealt.card(place)));
        for own in [Seat::at(0), Seat::at(1)] {
            let (mut game, mut seen) = (dealt.clone(), Faces::default());
            while let Next::Move(seats) = game.next() {
                let seat = seats.first().unwrap();
                let judge = Judge { weights: if seat == own { first } else { second }, odds: &Odds::FRESH };
                let mv = judge.choose(&game.table, if peeks && seat == own { &all } else { &seen }, seat, rng);
                play_watched(&mut game, &mut seen, seat, mv);
            }
            wins += u32::from(game.winner() == Some(own));
        }
    }
    wins as f32 / (2 * deals) as f32
}

fn dials(weights: &mut Weights) -> impl Iterator<Item = &mut f32> {
    [&mut weights.theirs, &mut weights.own].into_iter().flat_map(|stake| {
        let Stake { card, strength, unknown, closer, frees, probe } = stake;
        [card, strength, unknown, frees, probe].into_iter().chain(closer)
    })
}

/// Simultaneous perturbation: two opposite nudges of all the weights play each other, and the winner pulls.
#[test]
#[ignore = "a tuning script"]
fn print_tuned_weights() {
    const ROUNDS: u32 = 6000;
    let (mut weights, rng) = (Weights::SENSIBLE, &mut Rng::new(TUNING_SEED));
    for round in 0..ROUNDS {
        let nudge = |dial: &mut f32| (0.15 + 0.2 * dial.abs()) * if rng.chance(0.5) { 1.0 } else { -1.0 };
        let nudges: Vec<f32> = dials(&mut weights).map(nudge).collect();
        let moved = |mut weights: Weights, by: f32| {
            dials(&mut weights).zip(&nudges).for_each(|(dial, nudge)| *dial += by * nudge);
            weights
        };
        let lead = duel(&moved(weights, 1.0), &moved(weights, -1.0), false, 500, rng) - 0.5;
        weights = moved(weights, 4.0 * lead * (1.0 - round as f32 / ROUNDS as f32));
    }
    dials(&mut weights).for_each(|dial| *dial = (*dial * 100.0).round() / 100.0);
    println!("{weights:?}");
}

#[test]
#[ignore = "a measuring script"]
fn print_what_seeing_every_card_is_worth() {
    const DEALS: u32 = 50_000;
    for peeks in [false, true] {
        let share = duel(&Weights::TUNED, &Weights::SENSIBLE, peeks, DEALS, &mut Rng::new(0));
        println!(
            "tuned weights, seeing every card: {peeks}; won {:.1}% of {} against medium",
            100.0 * share,
            2 * DEALS
        );
    }
}
