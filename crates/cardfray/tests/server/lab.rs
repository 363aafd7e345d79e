//! Presets, and the lab's routes.

use serde_json::{Value, json};

use crate::support::{Answer, Home, Server, Table};

fn ask(server: &Server, route: &str, body: Value) -> Answer {
    server.post(&format!("/api/lab/{route}"), &body)
}

#[test]
fn a_preset_sets_the_printed_rules_and_a_named_rule_overrides_it() {
    let home = Home::sqlite();
    let server = home.serve();
    let table = Table::open(
        &server,
        json!({"game": "superjack", "seats": ["person", "easy"], "preset": "printed", "rules": {"stack-limit": "yes"}}),
    );
    let record = table.get(&server, 1, "/record").text;
    assert!(record.contains("timing: printed\n"), "{record}");
    assert!(!record.contains("stack-limit: no"));
}

#[test]
fn the_lab_goes_on_from_its_state_and_refuses_a_bad_one() {
    let home = Home::sqlite();
    let server = home.serve();
    let of =
        json!({"game": "twelve-man-combat", "players": 2, "rules": {"men": "2"}, "bot": "medium"});
    let first = ask(&server, "games", json!({"of": of, "games": 1})).json(200);
    let next = json!({"of": of, "games": 2, "state": first["state"]});
    let second = ask(&server, "games", next).json(200);
    assert_eq!([&first["games"], &second["games"]], [1, 2]);

    let record = ask(&server, "record", json!({"of": of, "index": 1})).text;
    assert!(record.contains("men: 2"), "{record}");
    ask(&server, "games", json!({"of": of, "state": "{}"})).refuses(422, "start again");
    let mut unknown = of;
    unknown["rules"] = json!({"man": "2"});
    ask(&server, "games", json!({"of": unknown})).refuses(422, "did you mean \"men\"");
}
