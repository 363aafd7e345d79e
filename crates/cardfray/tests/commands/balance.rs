//! `balance`.

use serde_json::{Value, json};

use crate::Desk;

const SEARCH: &str = "balance target-practice --rule distance=2 --rule targets-2=6 --vary targets-1=2..12 --games 6000 \
                      --bot easy --strong-bot medium --strong-games 20";

#[test]
fn a_search_undoes_a_handicap_and_confirms_it_on_other_deals() {
    let desk = Desk::new();
    let found = desk.json(&format!("{SEARCH} --threads 1"));
    assert_eq!(found, desk.json(&format!("{SEARCH} --threads 3")));
    let best = &found["best"][0];
    assert!(
        ["5", "6"].contains(&best["rules"]["targets-1"].as_str().unwrap()),
        "{found}"
    );
    assert!(
        found["start"]["measured"]["shares"][0]["low"]
            .as_f64()
            .unwrap()
            > 0.8
    );
    assert_eq!(
        (&found["strong"]["bot"], &found["strong"]["games"]),
        (&json!("medium"), &json!(20))
    );
    for measured in [&best["measured"], &found["strong"]] {
        let command = measured["command"].as_str().unwrap();
        assert!(command.contains("--from"));
        let again = desk.json(command.strip_prefix("cardfray ").unwrap());
        assert_eq!(again["starter_share"], measured["shares"][0]);
    }
}

/// Turning the order of the ranks cannot matter to bots that play at random.
#[test]
fn a_rule_that_changes_nothing_is_never_recommended() {
    let desk = Desk::new();
    let search = "balance capture-the-commander --vary aces --bot random --games 4000 \
                  --strong-bot easy --strong-games 10";
    for seed in 0..8 {
        let found = desk.json(&format!("{search} --seed {seed}"));
        assert_eq!(found["best"], json!([found["start"]]), "{seed}");
        assert_eq!(found["no_better"][0]["changes"], json!(["aces=low"]));
        assert!(
            !found["strong"]["command"]
                .as_str()
                .unwrap()
                .contains("aces")
        );
    }
    let ran = desk.run(&format!("{search} --rule own-cards=seen"));
    ran.assert_says("None of the changes helps");
    ran.assert_says("from “Your own cards: Seen”, for 2 players, played by random");
}

#[test]
fn a_search_keeps_to_its_limits_on_length() {
    let desk = Desk::new();
    let search = "balance twelve-man-combat --vary men --bot random --games 4000 --strong-games 0";
    let found = desk.json(&format!("{search} --min-moves 20 --max-moves 40"));
    let moves = found["best"][0]["measured"]["moves_per_game"]["value"]
        .as_f64()
        .unwrap();
    assert!((20.0..=40.0).contains(&moves), "{found}");
    assert_eq!(
        desk.json(&format!("{search} --max-moves 1"))["outcome"],
        "outside_limits"
    );
}

#[cfg(unix)]
#[test]
fn ctrl_c_keeps_what_a_search_has_found() {
    use std::io::{BufRead, BufReader};

    let desk = Desk::new();
    let mut child =
        desk.spawn("balance twelve-man-combat --games 2000 --strong-games 1000000000 --json");
    let mut progress = BufReader::new(child.stderr.take().unwrap()).lines();
    assert!(progress.any(|line| line.unwrap().contains("stronger bot")));
    crate::send_signal(&child, "INT");
    let output = child.wait_with_output().unwrap();
    let printed: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(
        (output.status.code(), &printed["interrupted"]),
        (Some(130), &json!(true))
    );
    assert_eq!(printed["best"][0]["measured"]["games"], 250);
}
