//! Finds the numbers of [`TUNED`], and measures what seeing every card would be worth:
//!
//! `cargo test --profile tune -p cardfray-games twelve_man_combat::bot::tune -- --ignored --nocapture`

use cardfray_engine::{Bot, Card, Position, Rng, Rules, Seat, Setup, Silent, search};

use super::search::{Parameters, TUNED, best_of};
use crate::twelve_man_combat::{INFO, TwelveManCombat};

type Game = Position<TwelveManCombat>;
type Player<'a> = &'a dyn Fn(&Game, Seat, &mut Rng) -> Card;

const TUNING_SEEDS: u64 = 1_000_000;

/// The first player's mean score and mean lead in men, with each deal played from both seats.
fn duel(players: [Player; 2], first_seed: u64, games: u64) -> (f64, f64) {
    let (mut score, mut lead) = (0.0, 0);
    for game in 0..games {
        let (own, rng) = (
            Seat::at(game as usize % 2),
            &mut Rng::new(first_seed + game / 2),
        );
        let mut position = Game::new(&Setup::standard(&INFO));
        position.settle(rng, &mut Silent);
        while let Some(seat) = position.to_move().first() {
            let card = players[usize::from(seat != own)](&position, seat, rng);
            position.play(seat, &card, &mut Silent);
        }
        score += search::score(position.state(), own);
        lead += position.state().standing(own) - position.state().standing(own.other());
    }
    (score / games as f64, f64::from(lead) / games as f64)
}

fn searching(parameters: Parameters, iterations: u32) -> impl Fn(&Game, Seat, &mut Rng) -> Card {
    move |position, seat, rng| parameters.best_card(&position.knowledge(seat), iterations, rng)
}

#[test]
#[ignore = "takes a minute or two"]
fn parameters() {
    const ITERATIONS: u32 = 30;
    const START: Parameters = Parameters {
        ace: 60,
        cover: 4,
        breadth: 2,
    };
    let best_among = |styles: &[Parameters]| {
        let rated = styles.iter().map(|&parameters| {
            let (_, lead) = duel(
                [
                    &searching(parameters, ITERATIONS),
                    &searching(START, ITERATIONS),
                ],
                TUNING_SEEDS,
                400,
            );
            println!("{parameters:?} leads by {lead:.2} men");
            (lead, parameters)
        });
        rated.max_by(|a, b| a.0.total_cmp(&b.0)).unwrap().1
    };
    let best = best_among(&[60, 90, 120].map(|ace| Parameters { ace, ..START }));
    let best = best_among(&[1, 3, 5].map(|cover| Parameters { cover, ..best }));
    let best = best_among(&[1, 2, 3, 6].map(|breadth| Parameters { breadth, ..best }));
    println!("best: {best:?}");
    assert_eq!(best, TUNED);
}

#[test]
#[ignore = "a measurement"]
fn cap() {
    const ITERATIONS: u32 = 200;
    const GAMES: u64 = 200;
    let seeing = |position: &Game, seat: Seat, rng: &mut Rng| {
        let (state, cards) = (
            position.state(),
            position.knowledge(seat).view.playable(seat).to_cards(),
        );
        best_of(
            &cards,
            &TUNED.deepen(state, &cards, 100 * u64::from(ITERATIONS), rng),
            state.field.last,
        )
    };
    for bot in [Bot::Medium, Bot::Hard(Some(ITERATIONS))] {
        let rival =
            |position: &Game, seat: Seat, rng: &mut Rng| bot.choose(&position.knowledge(seat), rng);
        let (score, lead) = duel([&seeing, &rival], 0, GAMES);
        println!(
            "seeing every card scores {:.1}% in {GAMES} games against {bot}, by {lead:.2} men",
            100.0 * score
        );
        assert!(score > 0.5);
    }
}
