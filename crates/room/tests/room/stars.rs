//! A solitaire's par, its stars, and the stages of its run.

use cardfray_engine::{Bot, Rng, Seat};
use cardfray_room::{AskHint, NewTable, Score};
use serde_json::{Value, json};

use crate::driver::{Driver, refused};

fn solitaire(mut request: Value) -> Value {
    request["game"] = json!("card-capture");
    request["seats"] = json!(["person"]);
    request
}

fn score(table: &Driver, is_known: bool) -> Score {
    let job = table.room.score_job(table.token(1), is_known);
    job.unwrap().run()
}

/// Returns the rounds that it took.
fn win(table: &mut Driver) -> u32 {
    let mut rounds = 0;
    while let Some(knowledge) = table.room.game().knowledge(Seat::FIRST) {
        let text = knowledge.choose(Bot::Hard(Some(1)), &mut Rng::new(0));
        rounds += u32::from(!text.starts_with("discard"));
        table.play(1, &text).unwrap();
    }
    assert_eq!(table.view(1)["winner"], 1);
    rounds
}

#[test]
fn par_is_the_deals_own_and_asking_for_it_is_no_help() {
    let mut table = Driver::open(solitaire(json!({"stage": 1})));
    let before = score(&table, false);
    assert_eq!((before.turns, before.in_reach, before.stars), (0, 3, 0));
    // Each of the 40 enemies takes a round.
    assert!(before.par >= Some(40) && before.near > before.par);
    assert_eq!(table.view(1)["turns"], json!({"taken": 0, "at_best": 40}));

    let rounds = win(&mut table);
    let after = score(&table, false);
    assert_eq!((after.turns, after.par), (rounds, before.par));
    assert!(after.stars > 0 && !after.helped && score(&table, true).helped);
    let deal = &table.view(1)["room"]["deal"];
    let elsewhere = Driver::seeded(solitaire(json!({"deal": deal})), 9);
    assert_eq!(score(&elsewhere, false).par, before.par);
}

#[test]
fn a_stage_may_be_played_again_but_a_hint_leaves_one_star() {
    let mut table = Driver::open(solitaire(json!({"stage": 2})));
    table.play(1, "resign").unwrap();
    assert_eq!(score(&table, false).in_reach, 0);
    table.propose(1, "same_deal").unwrap();
    table.go_to_rematch();
    let origin = json!({"kind": "stage", "stage": 2});
    assert_eq!(table.view(1)["room"]["origin"], origin);
    assert_eq!(score(&table, false).in_reach, 3);
    table.send(1, &AskHint).unwrap();
    assert_eq!(score(&table, false).in_reach, 1);
}

#[test]
fn what_cannot_be_won_has_no_par_and_a_stage_cannot_be_made_easier() {
    let hopeless = json!({"deal": 1, "rules": {"hand": 2, "jokers": 0}});
    assert_eq!(score(&Driver::open(solitaire(hopeless)), false).par, None);
    let duel = Driver::open(json!({"game": "superjack", "seats": ["person", "easy"]}));
    refused(duel.room.score_job(None, false), "only a solitaire");
    for (request, because) in [
        (json!({"stage": 0}), "no such stage"),
        (json!({"stage": 99}), "no such stage"),
        (json!({"stage": 21, "rules": {"jokers": 2}}), "sets its own"),
        (json!({"stage": 1, "deal": 7}), "sets its own"),
    ] {
        let request: NewTable = serde_json::from_value(solitaire(request)).unwrap();
        refused(request.setup(), because);
    }
}
