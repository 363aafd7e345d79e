//! Real cards, matches, knockouts and tables of four, as a program drives them.

use serde_json::{Value, json};

use super::GAME;
use crate::support::{Home, Player, Server, Sql, Table, Tournament, eventually, on_both};

on_both!(a_drawn_match_of_a_knockout_plays_on_through_a_restart);

const COMMANDER: &str = "capture-the-commander";

#[test]
fn with_real_cards_the_organiser_enters_names_and_results_and_can_undo_them() {
    let home = Home::sqlite();
    let server = home.serve();
    let players = Player::several(&server, 2);
    let request =
        json!({"game": COMMANDER, "format": "swiss", "seats": 4, "rounds": 1, "real_cards": true});
    let made = players[0].post(&server, "/tournaments", request).json(201);
    let path = format!("/tournaments/{}", made["tournament"].as_str().unwrap());
    let night = Tournament { path, players };
    let order = |what: &str, body: Value| night.organise(&server, what, body);
    for name in ["=1+1", "Bo", "Cy"] {
        order("entries", json!({"name": name})).json(200);
    }
    order("entries", json!({"names": ["Di", "bo"]})).refuses(409, "entered already");
    order("entries", json!({"name": " "})).refuses(422, "can be seen");
    order("entries", json!({"bot": "easy"})).refuses(409, "real cards");
    order("entries", json!({"names": ["Di", "Ed", "Flo", "Gus"]})).json(200);
    order("start", json!({})).json(200);
    let result = |board: i32, places: Value| json!({"round": 1, "board": board, "places": places});
    for (what, body) in [
        ("entries", json!({"name": "Hal"})),
        ("results", result(2, json!([1, 2, 3]))),
        ("undo", json!({})),
    ] {
        let asked = night.players[1].post(&server, &format!("{}/{what}", night.path), body);
        asked.refuses(403, "only the organiser");
    }
    for places in [
        json!([1, 2, 3]),
        json!([2, 2, 3, 4]),
        json!([0, 1, 2, 3]),
        json!([1, 2, 3, 5]),
    ] {
        order("results", result(1, places)).refuses(422, "a place from 1 to 4");
    }
    for board in [0, 3] {
        order("results", result(board, json!([1, 2, 3]))).refuses(404, "no such board");
    }
    order("results", result(1, json!([4, 3, 2, 1]))).json(200);
    order("results", result(1, json!([1, 2, 2, 3]))).json(200);
    order("results", result(2, json!([3, 1, 2]))).json(200);
    let view = night.view(&server);
    let told =
        |at: usize| ["board", "table", "points"].map(|key| view["pairings"][at][key].clone());
    assert_eq!(
        json!([view["over"], view["rated"], told(0), told(1)]),
        json!([
            true,
            false,
            [1, null, [6.0, 3.0, 3.0, 0.0]],
            [2, null, [0.0, 6.0, 3.0]]
        ])
    );
    let csv = server.get(&format!("/api{}/games.csv", night.path)).text;
    assert!(
        csv.contains("\"Seat 4\",\"Points 4\"\n1,1,") && csv.contains("\"'=1+1\""),
        "{csv}"
    );

    order("undo", json!({})).json(200);
    order("undo", json!({})).json(200);
    drop(server);
    let server = home.serve();
    let view = night.view(&server);
    assert_eq!(
        json!([
            view["over"],
            view["pairings"][0]["places"],
            view["pairings"][1]["over"]
        ]),
        json!([false, [4, 3, 2, 1], false])
    );
    let account = night.players[0].get(&server, "/me").json(200);
    assert_eq!(
        json!([account["tournaments"][0]["over"], account["tables"]]),
        json!([false, []])
    );
}

/// The table of a round's only match, once that is another than `last`.
fn next_game(server: &Server, cup: &Tournament, last: &Table) -> Table {
    eventually(|| {
        cup.tables(server, 1)
            .pop()
            .filter(|table| table.id != last.id)
    })
}

fn a_drawn_match_of_a_knockout_plays_on_through_a_restart(home: &Home, _: Sql) {
    let server = home.serve();
    let players = Player::several(&server, 3);
    let request = json!({"game": GAME, "format": "knockout", "games": 2, "same_deal": true});
    let cup = Tournament::started(&server, &players[..2], request);
    let late = players[2].post(&server, &format!("{}/entries", cup.path), json!({}));
    late.refuses(409, "has been drawn");
    let first = cup.tables(&server, 1).remove(0);
    first.lose(&server, 2);
    let second = next_game(&server, &cup, &first);
    assert!(second.tokens.iter().eq(first.tokens.iter().rev()));
    assert_eq!(first.get(&server, 1, "/record").status, 403);
    second.lose(&server, 2);
    drop(server);

    let server = home.serve();
    let third = next_game(&server, &cup, &second);
    third.lose(&server, 1);
    let view = cup.ended(&server);
    let champion = cup.player(&view["standings"][0]["player"]).unwrap();
    assert_eq!(Some(&champion.key), third.tokens[1].as_ref());
    let pairing = &view["pairings"][0];
    assert_eq!(
        json!([pairing["score"], pairing["points"]]),
        json!([[1.0, 2.0], [0.0, 1.0]])
    );
    let deals = [&first, &second].map(|table| {
        let record = table.get(&server, 0, "/record").text;
        String::from_iter(record.lines().filter(|line| line.contains("shuffle")))
    });
    assert_ne!(deals[0], deals[1]);
    let csv = server.get(&format!("/api{}/games.csv", cup.path)).text;
    assert!(
        [&first, &second, &third]
            .iter()
            .all(|own| csv.contains(&own.id))
    );
    let level = json!({"table": third.id, "points": [0.5, 0.5]});
    cup.organise(&server, "corrections", level)
        .refuses(409, "one winner");
}

#[test]
fn a_table_of_four_goes_on_without_a_leaver_and_scores_by_place() {
    let home = Home::sqlite();
    let server = home.serve();
    let request = json!({"game": COMMANDER, "format": "swiss", "seats": 4, "rounds": 1});
    let night = Tournament::started(&server, &Player::several(&server, 4), request);
    let table = night.tables(&server, 1).remove(0);
    let leaver = night
        .player(&night.view(&server)["pairings"][0]["players"][1])
        .unwrap();
    leaver
        .delete(&server, &format!("{}/entries/me", night.path))
        .json(200);
    for seat in [1, 3, 4] {
        table.view(&server, seat);
    }
    eventually(|| (table.view(&server, 1)["room"]["waiting"] == false).then_some(()));
    for seat in [4, 1] {
        table.lose(&server, seat);
    }
    let points = |view: Value| view["pairings"][0]["points"].clone();
    assert_eq!(points(night.ended(&server)), json!([4.0, 0.0, 6.0, 2.0]));
    let correction = json!({"table": table.id, "places": [1, 4, 2, 2]});
    night.organise(&server, "corrections", correction).json(200);
    assert_eq!(points(night.view(&server)), json!([6.0, 0.0, 3.0, 3.0]));
    let seen = table.view(&server, 0);
    assert_eq!(
        json!([seen["winner"], seen["places"]]),
        json!([1, [1, 4, 2, 2]])
    );
}
