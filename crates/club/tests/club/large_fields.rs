//! Swiss fields that are too large to try every round of.

use cardfray_engine::Rng;
use integer_blossom::min_weight_perfect_matching;
use serde_json::json;

use crate::field::{play_round, random_result, started};
use crate::referee::{Facts, Faults, Round, total};
use crate::scorer::{Book, Fate, Format, Game};

/// Plays a Swiss in which everyone stays, and shows `check` each round with the facts before it.
fn play(
    entrants: usize,
    rounds: usize,
    first_seat_wins: bool,
    check: impl Fn(&Facts, &[usize], &Round, usize),
) {
    let request = json!({"game": "superjack", "format": "swiss", "rounds": rounds});
    let (mut swiss, mut rng) = (started(request, entrants), Rng::new(entrants as u64));
    let field = Vec::from_iter(0..entrants);
    let mut book = Book::new(Format::Swiss, entrants);
    for round in 0..rounds {
        play_round(&mut swiss, |_| {
            let mut outcome = random_result(&mut rng);
            if first_seat_wins {
                outcome.places = vec![1, 2];
            }
            outcome
        });
        let pairings = &swiss.rounds[round].pairings;
        let seats = pairings.iter().map(|pairing| pairing.seats.clone());
        check(
            &Facts::of(&book),
            &field,
            &seats.collect(),
            rounds - round - 1,
        );
        let games = pairings.iter().map(|pairing| {
            let halves = pairing.half_points().unwrap();
            let points: Vec<f64> = halves.iter().map(|&half| f64::from(half) / 2.0).collect();
            let fate = if points.len() == 1 {
                Fate::Bye
            } else {
                Fate::Played
            };
            Game::new(&pairing.seats, fate, &points)
        });
        book.rounds.push(games.collect());
    }
}

/// By one matching of the whole field.
fn fewest_faults(facts: &Facts, field: &[usize]) -> Faults {
    let size = field.len().next_multiple_of(2);
    let faults = |one: usize, other: usize| {
        let table: Vec<usize> = [one, other]
            .into_iter()
            .filter(|&who| who < field.len())
            .collect();
        facts.least_faults_of(&table, field)
    };
    let weight = |index: usize| match (index / size, index % size) {
        (one, other) if one < other => faults(one, other)
            .iter()
            .fold(0, |sum, &each| (sum << 20) + i128::from(each)),
        _ => 0,
    };
    let mates = min_weight_perfect_matching(&Vec::from_iter((0..size * size).map(weight)), size);
    let pairs = mates
        .into_iter()
        .enumerate()
        .filter(|(one, mate)| one < mate);
    total(pairs.map(|(one, mate)| faults(one, mate)))
}

#[test]
fn a_field_that_is_matched_in_parts_is_paired_as_well_as_if_it_were_matched_whole() {
    for (entrants, first_seat_wins) in [(17, false), (40, true), (391, false), (390, true)] {
        play(entrants, 6, first_seat_wins, |facts, field, round, _| {
            let faults = total(round.iter().map(|table| facts.faults_of(table, field)));
            assert_eq!(faults, fewest_faults(facts, field), "{entrants}");
        });
    }
}

#[test]
fn up_to_sixteen_each_round_leaves_the_next_four_a_way() {
    for entrants in 11..=16 {
        play(
            entrants,
            entrants - 5,
            false,
            |facts, field, round, rounds_after| {
                assert!(
                    facts.leaves_a_way(round, field, rounds_after.min(4)),
                    "{entrants}"
                );
            },
        );
    }
}
