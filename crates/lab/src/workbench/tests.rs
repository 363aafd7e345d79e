//! The page's steps give what the command line does, however they are cut.

use cardfray_words::{ENGLISH, negotiate};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::*;
use crate::{Outputs, RunControl};

fn asked<T: DeserializeOwned>(request: &Value) -> T {
    serde_json::from_value(request.clone()).unwrap()
}

fn answered(answer: Result<impl Serialize, Refusal>) -> Value {
    serde_json::to_value(answer.unwrap()).unwrap()
}

fn superjack() -> Value {
    json!({"game": "superjack", "players": 2, "rules": {"health": "3"}, "bot": "medium"})
}

#[test]
fn steps_of_one_deal_make_the_same_report_as_one_run() {
    let mut request = json!({"of": superjack(), "games": 8});
    for games in 1..=8 {
        let figures = answered(asked::<LabStep>(&request).play(&mut || false));
        assert_eq!(figures["games"], games);
        request["state"] = figures["state"].clone();
    }
    assert_eq!(
        answered(asked::<LabStep>(&request).play(&mut || true))["games"],
        8
    );
    let html = loop {
        let report = answered(asked::<LabStep>(&request).report(ENGLISH, &mut || false));
        request["state"] = report["state"].clone();
        if let Some(html) = report["html"].as_str() {
            break html.to_owned();
        }
    };

    let mut plan = asked::<LabGame>(&superjack()).plan().unwrap();
    plan.request.ladder_games = 8;
    let outputs = Outputs {
        detail: true,
        ..Outputs::default()
    };
    let whole = crate::run(plan, 0..8, outputs, &RunControl::quiet(2)).unwrap();
    assert_eq!(html, crate::report(ENGLISH, &whole));
}

#[test]
fn a_search_goes_on_from_its_state() {
    let of = json!({"game": "capture-the-commander", "players": 2, "rules": {}, "bot": "easy"});
    let mut request = json!({"of": of, "vary": ["aces"], "max_changes": 1});
    let mut step = |deals: u32, keeps_state: bool| {
        let mut left = deals;
        let answer = answered(asked::<LabSearch>(&request).play(&mut || {
            left -= 1;
            left > 0
        }));
        if keeps_state {
            request["state"] = answer["state"].clone();
        }
        answer
    };
    let at_once = step(50, false);
    step(20, true);
    assert_eq!(step(30, true), at_once);
    assert_eq!(at_once["findings"]["outcome"], "unconfirmed");
}

#[test]
fn a_state_is_the_same_in_every_language() {
    let request = json!({"of": superjack(), "games": 3});
    let [english, spanish] = ["en", "es"].map(|tag| {
        cardfray_engine::in_language(negotiate(tag), || {
            answered(asked::<LabStep>(&request).play(&mut || true))
        })
    });
    assert_eq!(english["state"], spanish["state"]);
    assert_ne!(
        english["samples"][0]["title"],
        spanish["samples"][0]["title"]
    );
}

/// Every number in a state, set to something that no run would give.
fn spoilt(state: &Value, with: &Value) -> Vec<Value> {
    let children: Vec<(Value, &Value)> = match state {
        Value::Array(items) => (0..)
            .map(|index| json!(index))
            .zip(items.iter().take(2))
            .collect(),
        Value::Object(fields) => fields
            .iter()
            .take(16)
            .map(|(key, field)| (json!(key), field))
            .collect(),
        _ => return vec![with.clone()],
    };
    let mut all = vec![json!([])];
    for (place, child) in children {
        for child in spoilt(child, with) {
            let mut whole = state.clone();
            match &place {
                Value::String(key) => whole[key] = child,
                index => whole[index.as_u64().unwrap() as usize] = child,
            }
            all.push(whole);
        }
    }
    all
}

#[test]
fn a_state_that_has_been_changed_is_used_or_refused() {
    let of = json!({"game": "card-capture", "players": 1, "rules": {}, "bot": "easy"});
    let rivals = json!({"game": "capture-the-commander", "players": 3, "rules": {}, "bot": "easy"});
    let (mut used, mut refused) = (0, 0);
    for of in [of, rivals] {
        let step = json!({"of": of, "games": 2});
        let vary = if of["players"] == 1 { "jokers" } else { "aces" };
        let search = json!({"of": of, "vary": [vary], "max_changes": 1});
        let played = answered(asked::<LabStep>(&step).play(&mut || true));
        let searched = answered(asked::<LabSearch>(&search).play(&mut || false));
        for (mut request, answer) in [(step, played), (search, searched)] {
            let state: Value = serde_json::from_str(answer["state"].as_str().unwrap()).unwrap();
            for state in [json!(u64::MAX), json!(i64::MIN)]
                .iter()
                .flat_map(|with| spoilt(&state, with))
            {
                request["state"] = state.to_string().into();
                let is_used = match request.get("vary") {
                    Some(_) => asked::<LabSearch>(&request).play(&mut || false).is_ok(),
                    None => {
                        let step = asked::<LabStep>(&request);
                        step.play(&mut || false).is_ok()
                            && step.report(ENGLISH, &mut || true).is_ok()
                    }
                };
                *(if is_used { &mut used } else { &mut refused }) += 1;
            }
        }
    }
    assert!(used > 100 && refused > 100, "{used} {refused}");
}
