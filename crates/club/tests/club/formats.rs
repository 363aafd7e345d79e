//! Cases of the formats that a random night seldom comes to.

use std::collections::HashSet;

use cardfray_club::changes::Change;
use cardfray_club::settings::Settings;
use cardfray_club::tournament::Tournament;
use cardfray_engine::Rng;
use cardfray_room::{Limits, Outcome};
use serde_json::{Value, json};

use crate::field::{apply, created, pair, started};
use crate::tables::with_context;

const GAME: &str = "capture-the-commander";

/// Plays it out with results by lot, and gives every two who shared a table, by round.
fn companions(mut tournament: Tournament, seed: u64) -> Vec<Vec<[usize; 2]>> {
    let (mut rng, mut rounds) = (Rng::new(seed), Vec::new());
    for _ in 0..tournament.total_rounds().unwrap() {
        let paired = with_context(0, rng.fork(), |context| {
            tournament.pair(&HashSet::new(), context.entropy)
        });
        apply(&mut tournament, [paired.unwrap().unwrap(), Change::Begun]);
        let (mut pairs, mut outcomes) = (Vec::new(), Vec::new());
        for pairing in &tournament.live_round().unwrap().pairings {
            let seats = &pairing.seats;
            let all = seats
                .iter()
                .flat_map(|&one| seats.iter().map(move |&other| [one, other]));
            pairs.extend(all.filter(|[one, other]| one < other));
            let mut places = Vec::from_iter(1..=seats.len() as u8);
            rng.shuffle(&mut places);
            outcomes.push(Some(Outcome {
                places,
                ..Outcome::default()
            }));
        }
        apply(&mut tournament, [Change::RoundEnded { outcomes }]);
        rounds.push(pairs);
    }
    rounds
}

#[test]
fn nobody_has_a_companion_twice_where_a_schedule_without_is_known() {
    // Sixteen at four and nine at three can meet everyone exactly once.
    for (entrants, seats, rounds) in [(16, 4, 5), (9, 3, 4), (24, 4, 4), (23, 4, 3), (250, 4, 3)] {
        for seed in 0..if entrants < 100 { 4 } else { 1 } {
            let request =
                json!({"game": GAME, "format": "swiss", "seats": seats, "rounds": rounds});
            let met = companions(started(request, entrants), seed).concat();
            assert_eq!(
                HashSet::<_>::from_iter(&met).len(),
                met.len(),
                "{entrants} {seed}"
            );
        }
    }
}

#[test]
fn two_who_are_kept_apart_meet_only_in_a_final() {
    let cases = [
        ("swiss", 2, 4, 5),
        ("swiss", 2, 19, 9),
        ("swiss", 4, 8, 5),
        ("knockout", 2, 11, 3),
    ];
    for (format, seats, entrants, clear) in cases {
        for seed in 0..4 {
            let request = json!({"game": GAME, "format": format, "seats": seats, "rounds": clear});
            let mut tournament = started(request, entrants);
            for ids in [["0", "1"], ["3", "2"]] {
                let separation = tournament.separate(ids, true).unwrap();
                apply(&mut tournament, separation);
            }
            if format == "knockout" {
                // Who wins is by lot, so it is the draw that must keep them in different halves.
                let mut drawn = tournament.clone();
                apply(&mut drawn, [pair(&tournament)]);
                let pairings = &drawn.rounds[0].pairings;
                let half = |who| {
                    pairings
                        .iter()
                        .find(|own| own.seats.contains(&who))
                        .unwrap()
                        .slot
                        / 4
                };
                assert!(half(0) != half(1) && half(2) != half(3));
            }
            let met = companions(tournament, seed)[..clear].concat();
            assert!(
                !met.contains(&[0, 1]) && !met.contains(&[2, 3]),
                "{format} {seats}"
            );
        }
    }
}

#[test]
fn a_knockouts_wrong_winner_gives_up_their_seat_until_they_have_played_on() {
    let mut cup = created(json!({"game": GAME, "format": "knockout", "real_cards": true}));
    let mut order = |ask: &dyn Fn(&Tournament) -> cardfray_room::Result<Vec<Change>>| {
        let changes = ask(&cup).map_err(|error| error.reason.id().to_owned())?;
        apply(&mut cup, changes);
        Ok::<_, String>(cup.clone())
    };
    order(&|cup| cup.enter_names(&["A", "B", "C", "D"].map(String::from), 100)).unwrap();
    order(&|cup| cup.start(0)).unwrap();
    let drawn = order(&|cup| Ok(vec![pair(cup), Change::Begun])).unwrap();
    for board in [1, 2] {
        order(&|cup| cup.enter_result(1, board, &[1, 2])).unwrap();
    }
    order(&|cup| Ok(cup.end_round().unwrap())).unwrap();
    order(&|cup| Ok(vec![pair(cup), Change::Begun])).unwrap();
    let first = &drawn.rounds[0].pairings[0].seats;
    let finalists = |cup: Tournament| {
        let seats = &cup.rounds[1].pairings[0].seats;
        [0, 1].map(|seat| seats.contains(&first[seat]))
    };
    assert_eq!(
        order(&|cup| cup.enter_result(1, 1, &[2, 1])).map(finalists),
        Ok([false, true])
    );
    assert_eq!(order(&Tournament::undo).map(finalists), Ok([true, false]));
    order(&|cup| cup.enter_result(2, 1, &[1, 2])).unwrap();
    let too_late = order(&|cup| cup.enter_result(1, 1, &[2, 1]));
    assert_eq!(too_late.err().unwrap(), "organise-winner-gone-on");
}

#[test]
fn in_a_match_of_superjack_the_first_seat_starts_unless_the_organiser_says_otherwise() {
    let rules = |games: u32, rules: Value| {
        let request =
            json!({"game": "superjack", "format": "swiss", "games": games, "rules": rules});
        json!(created(request).settings.terms.rules)
    };
    assert_eq!(rules(2, json!({})), json!({"first": "seat-1"}));
    assert_eq!(rules(2, json!({"first": "contest"})), json!({}));
    assert_eq!(rules(1, json!({})), json!({}));
}

#[test]
fn settings_that_do_not_go_together_are_refused_with_the_reason() {
    let cases = [
        (json!({"games": 0}), "organise-games"),
        (json!({"games": 13}), "organise-games"),
        (json!({"cut": 1}), "organise-cut"),
        (
            json!({"format": "knockout", "cut": 4}),
            "organise-cut-knockout",
        ),
        (
            json!({"format": "round-robin", "seats": 4}),
            "organise-seats",
        ),
        (
            json!({"game": "card-capture", "format": "knockout"}),
            "organise-race",
        ),
        (
            json!({"real_cards": true, "same_deal": true}),
            "organise-real-deal",
        ),
    ];
    for (more, reason) in cases {
        let mut request = json!({"game": GAME, "format": "swiss"});
        request
            .as_object_mut()
            .unwrap()
            .extend(more.as_object().unwrap().clone());
        let made = Settings::new(&serde_json::from_value(request).unwrap(), Limits::default());
        assert_eq!(made.err().unwrap().reason.id(), reason);
    }
}
