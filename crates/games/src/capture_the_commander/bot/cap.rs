//! Measures what seeing every card would be worth:
//!
//! `cargo test --profile tune -p cardfray-games capture_the_commander::bot::cap -- --ignored --nocapture`

use cardfray_engine::{Bot, Knowledge, Position, Rng, Rules, Seat, Setup, Silent};

use crate::capture_the_commander::CaptureTheCommander;

const GAMES: u64 = 10_000;

fn wins_seeing_every_card(rival: Bot, seed: u64) -> bool {
    let (own, rng) = (Seat::at(seed as usize % 2), &mut Rng::new(seed));
    let mut game =
        Position::<CaptureTheCommander>::new(&Setup::standard(CaptureTheCommander::INFO));
    game.settle(rng, &mut Silent);
    while let Some(seat) = game.to_move().first() {
        let knowledge = game.knowledge(seat);
        let mut memory = knowledge.memory.clone();
        for place in game.state().table.places().filter(|_| seat == own) {
            memory.faces.set(place, game.state().card(place));
        }
        let knowledge = Knowledge {
            memory: &memory,
            ..knowledge
        };
        let mv = if seat == own { Bot::Medium } else { rival }.choose(&knowledge, rng);
        game.play(seat, &mv, &mut Silent);
    }
    game.state().winner() == Some(own)
}

#[test]
#[ignore = "a measurement"]
fn seeing_every_card() {
    for rival in [Bot::Random, Bot::Easy, Bot::Medium] {
        let wins = (0..GAMES)
            .filter(|&seed| wins_seeing_every_card(rival, seed))
            .count();
        println!("medium seeing every card wins {wins} of {GAMES} against {rival}");
        assert!(wins as u64 > GAMES / 2);
    }
}
