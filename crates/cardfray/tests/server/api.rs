//! What only the server has: a table's own socket, the description, and a cap on bots. `api.spec.js` has the rest.

use cardfray_engine::Rng;
use serde_json::{Value, json};

use crate::support::{GAMES, Home, Table, short_rules};

#[test]
fn every_game_is_played_to_its_end_against_bots_and_its_record_agrees() {
    let home = Home::sqlite();
    let server = home.serve();
    for (game, players) in GAMES {
        let seats = &["person", "medium", "easy"][..players];
        let table = Table::open(
            &server,
            json!({"game": game, "seats": seats, "rules": short_rules(game), "deal": 3}),
        );
        assert_eq!(
            table.tokens.iter().map(Option::is_some).collect::<Vec<_>>(),
            [true, false, false][..players]
        );
        assert!(table.play(&[&server], 5000, &mut Rng::new(1)));
        let view = table.view(&server, 1);
        assert!(
            view["verdict"].is_string()
                && view["choices"] == json!([])
                && view["room"]["deal"] == 3
        );
        let status = cardfray_table::read(table.get(&server, 0, "/record").text.as_bytes(), None)
            .unwrap()
            .status();
        assert_eq!(
            json!([
                status.over,
                status.winner.map(|seat| seat.number()),
                status.standing
            ]),
            json!([true, view["winner"], view["standing"]])
        );
    }
}

#[test]
fn a_bots_budget_is_capped() {
    let home = Home::sqlite();
    let request = json!({"game": "superjack", "seats": ["person", "hard:9999999"]});
    home.serve()
        .post("/api/tables", &request)
        .refuses(422, "iterations at most");
}

#[test]
fn a_socket_pushes_the_same_view_and_takes_moves() {
    let home = Home::sqlite();
    let server = home.serve();
    let table = Table::duel(&server);
    let mut mover = table.socket(&server, 1);
    let view = mover.view_where(|_| true);
    assert_eq!(view, table.view(&server, 1));
    let mut watcher = table.socket(&server, 0);
    mover.view_where(|view| view["room"]["spectators"] == 1);

    mover.send(&json!({"seq": 0, "move": "play KH"}));
    assert_eq!(mover.next().unwrap()["status"], 422);
    mover.send(&json!({"seq": 0, "move": view["choices"][0]}));
    assert_eq!(mover.next().unwrap()["type"], "answer");
    assert_eq!(
        watcher.view_where(|view| view["seq"] == 1)["scene"],
        table.view(&server, 0)["scene"]
    );
    watcher.send(&json!({"seq": 1, "move": "resign"}));
    assert_eq!(watcher.next().unwrap()["status"], 401);

    let mut stranger = Table {
        tokens: vec![Some("wrong".into())],
        ..table
    }
    .socket(&server, 1);
    assert_eq!(
        (stranger.next().unwrap()["status"].clone(), stranger.next()),
        (json!(401), None)
    );
}

#[test]
fn a_lean_socket_leaves_out_just_the_zones_that_have_not_changed() {
    let home = Home::sqlite();
    let server = home.serve();
    for game in ["superjack", "twelve-man-combat"] {
        let table = Table::open(
            &server,
            json!({"game": game, "seats": ["person", "person"], "deal": 1}),
        );
        let mut socket = table.unopened_socket(&server).unwrap();
        socket.send(&json!({"token": table.tokens[0], "lean": true}));
        let (mut zones, mut spared, mut rng) = (Vec::<Value>::new(), 0, Rng::new(1));
        for _ in 0..30 {
            let whole = table.view(&server, 1);
            let mut seq = Value::Null;
            while seq != whole["seq"] {
                let push = socket.next().unwrap();
                let Some(mut sent) = push["view"]["scene"]["zones"].as_array().cloned() else {
                    continue;
                };
                for place in push["unchanged"].as_array().into_iter().flatten() {
                    let place = place.as_u64().unwrap() as usize;
                    sent.insert(place, zones[place].clone());
                    spared += 1;
                }
                (zones, seq) = (sent, push["view"]["seq"].clone());
            }
            assert_eq!(json!(zones), whole["scene"]["zones"]);
            table.play(&[&server], 1, &mut rng);
        }
        assert!(
            spared >= 2 * 30,
            "{game}: a move leaves at least two zones alone, but only {spared} were spared"
        );
    }
}

/// Fills in a push's scenes as `docs/api.md` says, from the zones of the view before it.
fn patched(push: &Value, known: &[Value]) -> Value {
    let list = |value: &Value| value.as_array().cloned().unwrap_or_default();
    let find = |number: &Value, old: &[Value], sent: &Value| match number.as_i64().unwrap() {
        number @ 0.. => old[number as usize].clone(),
        number => sent[(-1 - number) as usize].clone(),
    };
    let (patches, mut view) = (&push["patches"], push["view"].clone());
    let pieces: Vec<Value> = known.iter().flat_map(|zone| list(&zone["cards"])).collect();
    let zone = |patch: &Value| {
        let mut zone = find(&patch["like"], known, &patches["zones"]);
        let piece = |number| find(number, &pieces, &patches["pieces"]);
        zone["cards"] = patch["cards"]
            .as_array()
            .unwrap()
            .iter()
            .map(piece)
            .collect();
        zone["hidden"] = patch["hidden"].clone();
        zone
    };
    let scenes = list(&patches["scenes"]);
    let mut scenes = scenes
        .iter()
        .map(|zones| list(zones).iter().map(zone).collect::<Vec<_>>());
    let mut own = scenes.next().unwrap();
    for place in list(&push["unchanged"]) {
        own.insert(
            place.as_u64().unwrap() as usize,
            find(&place, known, &Value::Null),
        );
    }
    view["scene"]["zones"] = own.into();
    for event in view["events"].as_array_mut().unwrap() {
        if event["scene"].is_object() {
            event["scene"]["zones"] = scenes.next().unwrap().into();
        }
    }
    view
}

#[test]
fn patches_and_words_alone_tell_the_same_in_fewer_bytes() {
    let home = Home::sqlite();
    let server = home.serve();
    for game in ["superjack", "twelve-man-combat", "capture-the-commander"] {
        let table = Table::open(
            &server,
            json!({"game": game, "seats": ["person", "person"], "deal": 1}),
        );
        let mut sockets = [false, true].map(|is_spared| {
            let mut socket = table.unopened_socket(&server).unwrap();
            let token = &table.tokens[0];
            socket.send(&json!({"token": token, "patches": is_spared, "words_only": is_spared}));
            socket
        });
        let (mut known, mut bytes, mut rng) = (Vec::new(), [0, 0], Rng::new(1));
        for _ in 0..40 {
            let seq = table.view(&server, 1)["seq"].clone();
            let mut plain = sockets[0].view_where(|view| view["seq"] == seq);
            bytes[0] += plain.to_string().len();
            let spared = loop {
                let push = sockets[1].next().unwrap();
                if push["type"] != "view" {
                    continue;
                }
                bytes[1] += push.to_string().len();
                let view = patched(&push, &known);
                known = view["scene"]["zones"].as_array().unwrap().clone();
                if view["seq"] == seq {
                    break view;
                }
            };
            let leave_out_parts =
                |told: &mut Value| told.as_object_mut().unwrap().remove("message").unwrap();
            plain["events"]
                .as_array_mut()
                .unwrap()
                .iter_mut()
                .map(leave_out_parts)
                .for_each(drop);
            plain.pointer_mut("/menu/prompt").map(leave_out_parts);
            for field in ["scene", "events", "menu"] {
                assert_eq!(spared[field], plain[field], "{game}");
            }
            if table.play(&[&server], 1, &mut rng) {
                break;
            }
        }
        assert!(3 * bytes[1] < 2 * bytes[0], "{game}: {bytes:?}");
    }
}

#[test]
fn the_openapi_description_has_the_fixed_routes_and_no_loose_references() {
    let home = Home::sqlite();
    let answer = home.serve().get("/api/openapi.json");
    let description = answer.json(200);
    for path in [
        "/healthz",
        "/api/tables",
        "/api/tables/{table}",
        "/api/tables/{table}/moves",
        "/api/tables/{table}/record",
    ] {
        assert!(description["paths"][path].is_object(), "{path}");
    }
    for reference in answer.text.split("#/components/schemas/").skip(1) {
        let name = reference.split('"').next().unwrap();
        assert!(
            description["components"]["schemas"][name].is_object(),
            "{name}"
        );
    }
}

#[test]
fn the_example_bot_plays_a_game_to_its_end() {
    let home = Home::sqlite();
    let server = home.serve();
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/../../examples/http_bot.py");
    let mut bot = std::process::Command::new("python3");
    let output = bot
        .args([script, &server.url, "capture-the-commander", "easy"])
        .env("no_proxy", "*")
        .output()
        .unwrap();
    assert!(
        output.status.success() && String::from_utf8_lossy(&output.stdout).contains(" win"),
        "{output:?}"
    );
}
