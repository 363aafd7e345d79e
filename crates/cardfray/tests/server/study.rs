//! Hints, undo, reviews, replays, files, lessons and special deals.

use cardfray_engine::Rng;
use serde_json::{Value, json};

use crate::support::{Home, Table, eventually};

#[test]
fn against_bots_a_hint_can_be_played_undone_and_reviewed() {
    let home = Home::sqlite();
    let server = home.serve();
    let table = Table::open(
        &server,
        json!({"game": "twelve-man-combat", "seats": ["person", "easy"], "deal": 1}),
    );
    let before = table.view(&server, 1);
    let hint = table.post(&server, 1, "/hint", json!({})).json(200);
    assert!(hint["reason"].as_str().unwrap().ends_with('.'));
    table
        .send(&server, 1, &before["seq"], hint["move"].as_str().unwrap())
        .json(200);
    let (_, later) = table.next_prompt(&server).unwrap();
    let undone = table
        .act(
            &server,
            1,
            json!({"action": "propose", "wish": "take_back"}),
        )
        .json(200);
    assert_eq!(
        (&undone["scene"], undone["seq"].as_u64()),
        (&before["scene"], later["seq"].as_u64().map(|seq| seq + 1))
    );

    table
        .post(&server, 1, "/review", json!({}))
        .refuses(403, "over");
    table.play(&[&server], 3, &mut Rng::new(1));
    table.send(&server, 1, &json!(0), "resign").json(200);
    let review = eventually(|| {
        Some(table.post(&server, 1, "/review", json!({})).json(200)["review"].take())
            .filter(Value::is_object)
    });
    let points = review["points"].as_array().unwrap();
    // So few moves in, there was still a game to play for.
    let last = points[points.len() - 1]["chance"].as_f64().unwrap();
    assert!(points.len() > 1 && (0.1..0.9).contains(&last), "{points:?}");
}

#[test]
fn the_tutor_plays_nothing_and_marks_the_game_as_helped() {
    let home = Home::sqlite();
    let server = home.serve();
    let table = Table::open(
        &server,
        json!({"game": "target-practice", "seats": ["person", "easy"], "deal": 1}),
    );
    let ask = |text: &str| table.post(&server, 1, "/verdict", json!({"move": text}));
    let wide = ask("throw 2000 0 0").json(200);
    assert_eq!(wide["mistake"]["played"], "throw 2000 0 0");
    assert_eq!(ask("collect").status, 422);
    let view = table.view(&server, 1);
    assert!(view["seq"] == 0 && view["room"]["assisted"] == true);
}

#[test]
fn a_file_opens_as_a_table_that_can_be_replayed_and_played_on_from() {
    let home = Home::sqlite();
    let server = home.serve();
    server
        .send("POST", "/api/records", &[], b"gmae: superjack")
        .refuses(422, "line 1");
    let file = include_bytes!("../../../table/tests/deals/twelve-man-combat.fray");
    let table = Table::created(&server.send("POST", "/api/records", &[], file));
    assert_eq!(table.view(&server, 1)["over"], true);
    let faces = |query: &str| {
        table
            .get(&server, 0, &format!("/replay?at=2{query}"))
            .text
            .matches("\"face\":\"")
            .count()
    };
    assert!(faces("") > faces("&seat=1"));
    table
        .get(&server, 0, "/replay?seat=3")
        .refuses(422, "no seat 3");
    let fork = Table::created(&table.post(
        &server,
        0,
        "/forks",
        json!({"at": 2, "seat": 2, "bot": "easy"}),
    ));
    assert_eq!(fork.next_prompt(&server).unwrap().0, 2);
}

#[test]
fn the_daily_deal_is_the_same_for_everyone_and_the_solver_wins_it() {
    let home = Home::sqlite();
    let server = home.serve();
    let [mine, yours] =
        [(); 2].map(|()| Table::open(&server, json!({"game": "card-capture", "deal": "daily"})));
    assert_eq!(
        mine.view(&server, 1)["scene"],
        yours.view(&server, 1)["scene"]
    );

    let known = cardfray_table::daily_deal(cardfray_games::find("card-capture").unwrap(), 0)
        .unwrap()
        .number();
    let lost = Table::open(
        &server,
        json!({"game": "card-capture", "seats": ["person"], "deal": known}),
    );
    lost.send(&server, 1, &json!(0), "resign").json(200);
    let id = lost.post(&server, 1, "/solution", json!({})).json(200)["table"]
        .as_str()
        .unwrap()
        .to_owned();
    assert_eq!(Table { id, ..lost }.view(&server, 0)["winner"], 1);
}

#[test]
fn an_undo_goes_no_further_back_than_the_start_of_a_puzzle() {
    let home = Home::sqlite();
    let server = home.serve();
    let table = Table::open(&server, json!({"game": "card-capture", "puzzle": 40}));
    let undo = || {
        table
            .act(
                &server,
                1,
                json!({"action": "propose", "wish": "take_back"}),
            )
            .status
    };
    assert_eq!(undo(), 422);
    table.play(&[&server], 1, &mut Rng::new(1));
    assert_eq!([undo(), undo()], [200, 422]);
}

#[test]
fn a_replay_lists_its_moves_in_words() {
    let home = Home::sqlite();
    let server = home.serve();
    let request = json!({"game": "capture-the-commander", "seats": ["person", "person"], "names": ["Ada", "Bo"]});
    let table = Table::open(&server, request);
    table
        .send(&server, 1, &json!(0), "attack 2.1 with 3")
        .json(200);
    table.send(&server, 2, &json!(1), "resign").json(200);
    let listed = |seat| table.get(&server, seat, "/replay/moves").json(200);
    let own = listed(1);
    let told = own
        .as_array()
        .unwrap()
        .iter()
        .map(|one| json!([one["text"], one["routine"]]));
    assert_eq!(
        json!(told.collect::<Vec<_>>()),
        json!([
            ["You: attack Bo's slot 1 with slot 3", false],
            ["Bo: resign", false]
        ])
    );
    assert_eq!(listed(0)[0]["text"], "Ada: attack Bo's slot 1 with slot 3");
}
