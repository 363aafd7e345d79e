//! A move a day: clocks, notices, and the moves that are made for people.

use cardfray_engine::{Bot, Rng};
use cardfray_room::{DAY, LeaveOrders, Millis, SECOND, Seen, Subscribe, Subscription};
use serde_json::json;

use crate::driver::Driver;

const HOUR: Millis = 3600 * SECOND;

fn by_the_day(game: &str, players: usize) -> Driver {
    Driver::online(game, players, json!({"clock": {"days": 3}}))
}

fn subscribe(driver: &mut Driver, seat: usize) {
    let subscription = Subscription {
        endpoint: format!("browser {seat}"),
        p256dh: String::new(),
        auth: String::new(),
        language: "en".to_owned(),
        contact: String::new(),
    };
    driver.send(seat, &Subscribe(subscription)).unwrap();
}

/// The notices of the next while.
fn sent_in(driver: &mut Driver, millis: Millis) -> Vec<String> {
    driver.wait(millis);
    let notices = driver.notices.drain(..);
    notices
        .map(|(seat, text)| format!("{seat}: {text}"))
        .collect()
}

fn finish_turn(driver: &mut Driver, seat: usize) {
    while driver.view(0)["to_move"] == json!([seat]) {
        driver.play_first(seat);
    }
}

#[test]
fn each_occasion_is_told_once_even_across_a_restart() {
    let mut driver = by_the_day("target-practice", 2);
    (1..=2).for_each(|seat| subscribe(&mut driver, seat));
    assert!(sent_in(&mut driver, HOUR).is_empty());
    finish_turn(&mut driver, 1);
    assert_eq!(
        sent_in(&mut driver, HOUR),
        ["2: It is your move against Ada."]
    );
    driver.outage(5 * DAY);
    assert!(sent_in(&mut driver, 52 * HOUR).is_empty());
    assert_eq!(
        sent_in(&mut driver, HOUR),
        ["2: You have 18 hours left to move against Ada."]
    );

    finish_turn(&mut driver, 2);
    driver.send(1, &Seen).unwrap();
    assert!(sent_in(&mut driver, HOUR).is_empty());
    driver.propose(1, "take_back").unwrap();
    assert_eq!(
        sent_in(&mut driver, HOUR),
        ["2: A take-back needs your answer in your game with Ada."]
    );
    driver.propose(2, "take_back").unwrap();
    assert_eq!(driver.times_left(), [3 * DAY; 2]);
    assert_eq!(
        sent_in(&mut driver, 30 * DAY),
        [
            "1: You have 18 hours left to move against Bo.",
            "1: Your game with Bo is over.",
            "2: You have won your game with Ada."
        ]
    );
    assert!(!driver.room.has_appointments());
}

#[test]
fn a_host_who_is_away_is_told_that_the_table_has_filled_and_loses_no_time() {
    let request =
        json!({"game": "target-practice", "seats": ["invite", "person"], "clock": {"days": 1}});
    let mut driver = Driver::open(request);
    subscribe(&mut driver, 2);
    driver.join("Bo", None).unwrap();
    assert_eq!(
        sent_in(&mut driver, 9 * DAY),
        ["2: Your game with Bo is ready to begin."]
    );
    assert_eq!(driver.times_left(), [DAY; 2]);
}

/// Plays `medium` in every seat, and gives how many decisions were made for the players.
fn unasked_moves(driver: &mut Driver, rng: &mut Rng) -> usize {
    let mut asked = 0;
    while let Some(seat) = driver.room.game().status().to_move.first() {
        let text = driver
            .room
            .game()
            .knowledge(seat)
            .unwrap()
            .choose(Bot::Medium, rng);
        let mut chosen = cardfray_room::Move::new(driver.room.game().seq(), text);
        chosen.shown.after = Some(u64::MAX);
        driver.send(seat.index() + 1, &chosen).unwrap();
        asked += 1;
    }
    driver.room.game().decisions() - asked
}

#[test]
fn a_forced_attack_is_made_for_a_player_only_by_the_day() {
    let unasked = |clock| -> usize {
        let games = (0..20).map(|deal| {
            let seats = ["person", "person"];
            let request = json!({"game": "capture-the-commander", "seats": seats, "deal": deal, "clock": clock});
            unasked_moves(&mut Driver::open(request), &mut Rng::new(deal))
        });
        games.sum()
    };
    assert!(unasked(json!({"days": 1})) > 0);
    assert_eq!(unasked(json!({"seconds": 600})), 0);
}

#[test]
fn orders_go_on_to_the_rematch_and_are_read_back() {
    let mut driver = by_the_day("superjack", 2);
    let orders = vec!["counter".to_owned()];
    driver.send(1, &LeaveOrders { orders }).unwrap();
    assert!(unasked_moves(&mut driver, &mut Rng::new(1)) > 0);
    (1..=2).for_each(|seat| drop(driver.propose(seat, "rematch")));
    driver.go_to_rematch();
    driver.outage(HOUR);
    let mut orders = driver.room.standing_orders(driver.token(1)).unwrap();
    orders.retain(|order| order.given);
    assert!(matches!(&orders[..], [only] if only.key == "counter"));
    assert_eq!(driver.view(1)["room"]["clock"], json!({"days": 3}));
}
