//! A move a day, over HTTP. `days.spec.js` has the notices themselves.

use std::path::Path;
use std::process::Command;

use cardfray_engine::Rng;
use serde_json::{Value, json};

use crate::support::{Home, Server, Table, eventually, is_on_the_edge};

const DAY: u32 = 86_400;
/// The lengths of a subscription's keys. Nothing is sent here, since the seat has seen how the table stands.
const KEYS: [(&str, usize); 2] = [("p256dh", 87), ("auth", 22)];

fn by_the_day(server: &Server, game: &str) -> Table {
    let request = json!({"game": game, "seats": ["person", "invite"], "clock": {"days": 3}});
    let mut table = Table::open(server, request);
    table.join(server, "Bo");
    table.sit_down(server);
    table
}

/// The keys of the orders that are in force.
fn given(orders: Value) -> Vec<Value> {
    let all = orders.as_array().unwrap().iter();
    all.filter(|order| order["given"] == true)
        .map(|order| order["key"].clone())
        .collect()
}

#[test]
fn each_move_has_its_days_and_nobody_is_gone() {
    let home = Home::sqlite();
    let server = home.serve_with(&["--test-clock"]);
    let table = by_the_day(&server, "capture-the-commander");
    assert_eq!(table.view(&server, 0)["room"]["clock"], json!({"days": 3}));
    for _ in 0..3 {
        server.skip(3 * DAY - 600);
        let (mover, _) = table.next_prompt(&server).unwrap();
        let claim = json!({"action": "claim", "seat": mover});
        table
            .act(&server, 3 - mover, claim)
            .refuses(409, "long enough");
        // In a tie both are to move.
        while table.view(&server, 0)["room"]["seats"]
            .as_array()
            .unwrap()
            .iter()
            .any(|seat| seat["time_left"].as_i64() < Some(3_600_000))
        {
            assert!(!table.play(&[&server], 1, &mut Rng::new(1)));
        }
    }
    server.skip(3 * DAY + 1);
    let view = eventually(|| Some(table.view(&server, 0)).filter(|view| view["over"] == true));
    assert!(view["out"].as_array().unwrap().contains(&json!("time")));

    for clock in [
        json!({"days": 0}),
        json!({"days": 31}),
        json!({"days": 1, "seconds": 9}),
        json!({}),
    ] {
        let request = json!({"game": "superjack", "seats": ["person", "invite"], "clock": clock});
        server
            .post("/api/tables", &request)
            .refuses(422, "1 to 30 days");
    }
}

#[test]
fn orders_are_a_seats_own_and_only_by_the_day() {
    let home = Home::sqlite();
    let server = home.serve();
    let table = by_the_day(&server, "superjack");
    let usual = given(table.get(&server, 1, "/orders").json(200));
    let left = table.post(&server, 1, "/orders", json!({"orders": ["counter"]}));
    assert_eq!(given(left.json(200)), ["counter"]);
    assert_eq!(given(table.get(&server, 2, "/orders").json(200)), usual);
    table
        .post(&server, 1, "/orders", json!({"orders": ["conter"]}))
        .refuses(422, "counter");
    table.get(&server, 0, "/orders").refuses(401, "token");
    Table::duel(&server)
        .get(&server, 1, "/orders")
        .refuses(422, "by the day");
}

#[test]
fn only_a_push_service_is_subscribed_to_and_the_hosts_key_lasts() {
    let home = Home::sqlite();
    let stand_in = "http://127.0.0.1:1";
    let server = home.serve_with(&["--push-stand-in", stand_in]);
    let table = by_the_day(&server, "superjack");
    let keys: Value = KEYS
        .into_iter()
        .map(|(name, length)| (name, "A".repeat(length)))
        .collect();
    let subscribe = |endpoint: &str, keys: &Value| {
        table.post(
            &server,
            1,
            "/subscriptions",
            json!({"endpoint": endpoint, "keys": keys}),
        )
    };
    subscribe(&format!("{}/healthz", server.url), &keys).refuses(422, "own push service");
    let endpoint = format!("{stand_in}/secret");
    subscribe(&endpoint, &json!({"p256dh": "AA", "auth": "AA"})).refuses(422, "p256dh");
    subscribe(&endpoint, &keys).json(200);
    for seat in 0..3 {
        let view = table.get(&server, seat, "").text;
        assert!(view.contains("subscribed") && !view.contains("/secret"));
    }
    let sign_out = json!({"action": "sign_out_others", "token": "n".repeat(32)});
    assert!(!table.act(&server, 1, sign_out).text.contains("subscribed"));

    let key = server.get("/api/push").json(200);
    assert_eq!(key["key"].as_str().unwrap().len(), KEYS[0].1);
    drop(server);
    assert_eq!(home.serve().get("/api/push").json(200), key);
}

/// Both were made by the first release that had games by the day.
#[test]
fn a_table_from_the_formats_first_day_opens_whole() {
    let home = Home::sqlite();
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/server/fixtures");
    let (stored, place, known) = if is_on_the_edge() {
        ("edge-1", "objects", include_str!("fixtures/edge-1.json"))
    } else {
        (
            "sqlite-7.db",
            "cardfray.db",
            include_str!("fixtures/sqlite-7.json"),
        )
    };
    let mut copy = Command::new("cp");
    copy.arg("-R")
        .arg(fixtures.join(stored))
        .arg(home.file(place));
    assert!(copy.status().unwrap().success());

    let (server, known) = (home.serve(), serde_json::from_str::<Value>(known).unwrap());
    let table = Table {
        id: known["table"].as_str().unwrap().to_owned(),
        tokens: vec![None, known["token"].as_str().map(str::to_owned)],
        invitation: Value::Null,
    };
    let view = table.view(&server, 2);
    assert_eq!(
        [&view["seq"], &view["to_move"]],
        [&known["seq"], &json!([2])]
    );
    assert_eq!(view["room"]["seats"][1]["subscribed"], true);
    let mut hand = known["hand"].as_array().unwrap().iter();
    assert!(hand.all(|card| view["scene"].to_string().contains(&card.to_string())));
    assert_eq!(
        given(table.get(&server, 2, "/orders").json(200)),
        ["counter", "call-end"]
    );
    assert_eq!(server.get("/api/push").json(200)["key"], known["key"]);
}
