//! Clocks and take-backs.

use cardfray_room::{DAY, SECOND, Takeover};
use serde_json::{Value, json};

use crate::driver::{Driver, refused};

fn timed_duel() -> Driver {
    Driver::online(
        "target-practice",
        2,
        json!({"clock": {"seconds": 60, "increment": 30}}),
    )
}

#[test]
fn a_take_back_restores_the_clocks() {
    let mut table = timed_duel();
    table.wait(4 * SECOND);
    for _ in 0..5 {
        table.play(1, "throw 2000 0 0").unwrap();
        table.wait(7 * SECOND);
        assert_eq!(table.times_left(), [86_000, 53_000]);
        table.propose(1, "take_back").unwrap();
        table.propose(2, "take_back").unwrap();
        assert_eq!(table.times_left(), [56_000, 60_000]);
    }
}

#[test]
fn an_open_seat_never_consents_and_nothing_is_earned_against_it() {
    let clock = json!({"seconds": 60, "increment": 30});
    let mut table = Driver::open(
        json!({"game": "target-practice", "seats": ["person", "invite"], "clock": clock}),
    );
    table.play(1, "throw 2000 0 0").unwrap();
    assert_eq!(table.times_left(), [60_000, 60_000]);
    assert_eq!(table.propose(1, "take_back").unwrap()["decisions"], 1);
    table.join("Bo", None).unwrap();
    assert_eq!(table.propose(2, "take_back").unwrap()["decisions"], 0);
}

#[test]
fn a_take_back_does_not_undo_anothers_resignation() {
    let mut table = Driver::online("capture-the-commander", 3, json!({}));
    table.play_first(1);
    table.play(3, "resign").unwrap();
    assert_eq!(table.view(1)["room"]["can_take_back"], false);
    refused(table.propose(1, "take_back"), "no move to take back");
}

#[test]
fn a_request_to_take_back_outlasts_a_bots_move_but_not_a_persons() {
    let asked = || {
        let seats = ["person", "easy", "invite"];
        let mut table = Driver::open(json!({"game": "capture-the-commander", "seats": seats}));
        table.join("Bo", None).unwrap();
        table.play_first(1);
        table.propose(1, "take_back").unwrap();
        table.wait(10 * SECOND);
        assert_eq!(table.view(3)["to_move"], json!([3]));
        assert_eq!(table.view(3)["room"]["proposal"]["agreed"], json!([1]));
        table
    };
    assert_eq!(asked().propose(3, "take_back").unwrap()["decisions"], 0);
    assert_eq!(asked().play_first(3)["room"]["proposal"], Value::Null);
}

#[test]
fn an_outage_is_charged_to_nobody() {
    let mut table = timed_duel();
    table.wait(10 * SECOND);
    table.outage(DAY);
    assert_eq!(table.times_left(), [50_000, 60_000]);
    table.wait(49 * SECOND);
    refused(
        table.act(2, json!({"action": "claim", "seat": 1})),
        "long enough",
    );
    table.outage(DAY);
    assert_eq!(table.times_left(), [1000, 60_000]);
    table.wait(SECOND);
    assert_eq!(table.view(0)["out"], json!(["time", null]));
}

#[test]
fn nobody_is_claimed_against_while_presence_is_unknown() {
    let mut table = Driver::online("twelve-man-combat", 2, json!({}));
    let claim = json!({"action": "claim", "seat": 1});
    table.wait(DAY);
    table.world.presence_is_known = false;
    assert_eq!(
        table.view(2)["room"]["seats"][0]["claimable_in"],
        Value::Null
    );
    refused(table.act(2, claim.clone()), "cannot tell");
    table.world.presence_is_known = true;
    assert_eq!(table.act(2, claim).unwrap()["winner"], 2);
}

#[test]
fn in_a_game_from_a_record_a_take_back_skips_the_passes_that_were_not_asked_for() {
    let request = json!({"game": "superjack", "seats": ["person", "medium"], "deal": 4, "rules": {"first": "seat-1"}});
    let mut played = Driver::open(request);
    played.play(1, "end").unwrap();
    played.wait(0);
    let record = played.room.game().record();
    assert!(record.contains("1: pass"), "{record}");

    let game = cardfray_table::read(record.as_bytes(), None).unwrap();
    let plan = Takeover::default().plan(game.as_ref()).unwrap();
    let (opening, created) = played.world.with(|context| plan.open(context)).unwrap();
    (played.rematch, played.tokens) = (Some(opening), created.tokens);
    played.go_to_rematch();
    assert_eq!(played.propose(1, "take_back").unwrap()["decisions"], 0);
}
