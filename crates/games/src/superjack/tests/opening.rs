use cardfray_engine::kit::Scenario;
use cardfray_engine::{Notation, Rules, Seat};

use crate::superjack::Superjack;

fn game(players: usize, rules: &[(&str, &str)]) -> Scenario<Superjack> {
    Scenario::new(players, rules)
}

#[test]
fn the_winner_of_each_contest_meets_the_next_seat() {
    game(4, &[])
        .refuses("2: rock", "seat 1")
        .play("1: rock; 2: paper; 2: rock; 3: rock; 2: scissors; 3: paper")
        .refuses("2: end", "pick rock")
        .play("2: scissors; 4: rock; 4: end")
        .stands(&[20; 4], &[1]);
}

#[test]
fn the_lower_seat_wins_after_five_ties_running() {
    let mut game = game(3, &[]);
    game.play(&"1: rock; 2: rock;".repeat(4))
        .play("1: rock; 2: paper");
    game.play(&"2: paper; 3: paper;".repeat(5)).play("2: end");
}

#[test]
fn the_challenger_may_pick_early() {
    let mut game = game(2, &[]);
    assert_eq!(
        game.stands(&[20, 20], &[1]).state().may_pick_early(),
        Some(Seat::at(1))
    );
    assert_eq!(game.play("1: rock").state().may_pick_early(), None);
}

#[test]
fn the_rival_of_a_seat_that_resigns_goes_on() {
    game(3, &[]).play("1: rock; 1: resign; 2: rock; 3: paper; 3: end");
    game(3, &[]).play("1: rock; 2: resign; 1: paper; 3: rock; 1: end");
    game(4, &[])
        .play("1: rock; 3: resign; 2: paper; 2: rock; 4: scissors; 2: end")
        .stands(&[20, 20, 0, 20], &[4]);
    game(3, &[]).play("1: rock; 2: paper; 2: rock; 1: resign; 3: paper; 3: end");
}

#[test]
fn mulligans_go_in_seat_order_after_the_contest() {
    game(2, &[("mulligan", "yes")])
        .play("shuffle 1: 2H ...; 1: rock; 2: paper; 1: mulligan; shuffle 1: 3H ...; 2: keep; 2: end; 1: pass")
        .refuses("1: gem 2H", "not in your hand")
        .play("1: gem 3H");
}

#[test]
fn the_next_seat_starts_if_the_starter_resigns_during_mulligans() {
    game(3, &[("mulligan", "yes"), ("first", "seat-1")])
        .play("1: keep; 1: resign; 2: keep; 3: keep; 2: end");
}

#[test]
fn the_starting_player_draws_unless_a_house_rule_says_not() {
    let deal = "shuffle 1: JH QH KH AH JD 2H ...";
    game(2, &[("first", "seat-1")]).play(deal).play("1: gem 2H");
    game(2, &[("first", "seat-1"), ("first-draw", "no")])
        .play(deal)
        .refuses("1: gem 2H", "not in your hand");
}

#[test]
fn house_rules_set_the_health_and_the_hand() {
    game(2, &[("first", "seat-1"), ("health", "7"), ("hand", "1")])
        .play("shuffle 1: JH 2H 3H ...")
        .stands(&[7, 7], &[1])
        .refuses("1: gem 3H", "not in your hand")
        .play("1: gem 2H");
}

#[test]
fn forty_turns_without_progress_are_a_draw() {
    let mut game = game(2, &[("first", "seat-1")]);
    game.play(&"1: end; 2: pass; 2: end; 1: pass;".repeat(35 + 19));
    game.play("1: end; 2: pass; 2: end")
        .stands(&[20, 20], &[1])
        .play("1: pass")
        .ends(None);
}

#[test]
fn moves_read_as_people_type_them_and_are_written_plainly() {
    let spellings = [
        (
            "Summon q♥@1 with 7d,2h, 3D 5H",
            "summon QH with 2H 3D 5H 7D",
        ),
        ("order jd : qs as @ 2", "order JD: QS AS@2"),
        ("order JD@3:QS AS@2", "order JD@3: QS AS@2"),
        (
            "block KC@2 with QD KC JC@2 with QH, AC, QC",
            "block JC@2 with QC AC QH, KC@2 with KC QD",
        ),
        ("royal KH JH QD at KS@2", "royal JH QD KH at KS@2"),
        ("attack 2 with QD JH", "attack 2 with QD JH"),
    ];
    for (typed, plain) in spellings {
        assert_eq!(
            Superjack::write(&Superjack::parse(typed, Seat::FIRST).unwrap(), Seat::FIRST),
            plain
        );
    }
    for wrong in [
        "summon JH with",
        "order JD QS AS",
        "attack 2 with JH JH@1",
        "block JC@2 with QC, JC@2 with AC",
        "gem 2H@2",
    ] {
        assert!(Superjack::parse(wrong, Seat::FIRST).is_err(), "{wrong}");
    }
}
