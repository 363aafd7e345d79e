use serde_json::{Value, json};

use super::GAME;
use crate::support::{Home, Player, Postgres, Server, Sql, Table, on_both};

on_both!(offers_fill_match_and_lapse);

fn offer(server: &Server, player: &Player, request: Value) -> String {
    let waiting = player.post(server, "/lobby/offers", request).json(201);
    format!("/lobby/offers/{}/seats", waiting["offer"].as_str().unwrap())
}

fn offers_fill_match_and_lapse(home: &Home, sql: Sql) {
    let server = home.serve();
    let players = Player::several(&server, 3);
    let lobby = || server.get("/api/lobby").json(200);
    let private = Table::created(&players[0].post(
        &server,
        "/tables",
        json!({"game": GAME, "seats": ["person", "easy"]}),
    ));

    let three = offer(
        &server,
        &players[0],
        json!({"game": "superjack", "seats": 3, "clock": {"seconds": 600, "increment": 5}}),
    );
    players[0]
        .post(&server, &three, json!({}))
        .refuses(409, "your own");
    assert_eq!(
        players[1].post(&server, &three, json!({})).json(200)["table"],
        Value::Null
    );
    let table = players[2].post(&server, &three, json!({})).json(200)["table"].take();
    assert_eq!(players[0].get(&server, "/lobby").json(200)["table"], table);
    assert_eq!(
        json!([lobby()["games"][0]["table"], lobby()["offers"]]),
        json!([table, []])
    );
    assert!(!lobby().to_string().contains(&private.id));

    let table = table.as_str().unwrap();
    for player in &players {
        player.get(&server, &format!("/tables/{table}")).json(200);
    }
    players[2].resign(&server, table);
    players[0].resign(&server, table);
    let ratings = players.iter().map(|player| {
        player.profile(&server)["ratings"]["superjack"]["rating"]
            .as_i64()
            .unwrap()
    });
    let [second, first, third] = ratings.collect::<Vec<_>>()[..] else {
        panic!()
    };
    assert!(first > second && second == 1500 && second > third);

    let near = json!({"game": GAME, "near_rating": true});
    offer(&server, &players[0], near.clone());
    assert!(players[1].post(&server, "/lobby/offers", near).json(201)["table"].is_string());

    let lapsing = offer(&server, &players[2], json!({"game": GAME}));
    assert_eq!(lobby()["offers"][0]["players"][0]["name"], "Player 2");
    sql("UPDATE offers SET seen = seen - 16000");
    assert_eq!(lobby()["offers"], json!([]));
    players[0]
        .post(&server, &lapsing, json!({}))
        .refuses(409, "withdrawn");
}

fn race_for_offers(servers: [&Server; 2]) {
    let players = Player::several(servers[0], 3);
    for tables in 1..=10 {
        let path = &offer(servers[0], &players[0], json!({"game": GAME}));
        let mut answers = std::thread::scope(|scope| {
            [(&players[1], servers[0]), (&players[2], servers[1])]
                .map(|(player, server)| scope.spawn(move || player.post(server, path, json!({}))))
                .map(|thread| thread.join().unwrap())
        });
        answers.sort_by_key(|answer| answer.status);
        assert!(answers[0].json(200)["table"].is_string());
        answers[1].refuses(409, "has just been taken");
        assert_eq!(
            players[0].get(servers[1], "/me").json(200)["tables"]
                .as_array()
                .unwrap()
                .len(),
            tables
        );
    }
}

#[test]
fn two_who_take_one_offer_get_one_table_and_one_refusal() {
    let home = Home::sqlite();
    race_for_offers([&home.serve(); 2]);
}

#[test]
#[ignore = "needs PostgreSQL"]
fn and_so_they_do_on_two_servers() {
    let postgres = Postgres::new();
    let home = Home::at(&postgres.url());
    race_for_offers([&home.serve(), &home.serve()]);
}

#[test]
fn a_take_back_unrates_a_game_and_its_rematch_is_rated_again() {
    let home = Home::sqlite();
    let server = home.serve();
    let players = Player::several(&server, 2);
    let path = offer(&server, &players[0], json!({"game": GAME}));
    let id = players[1].post(&server, &path, json!({})).json(200)["table"]
        .as_str()
        .unwrap()
        .to_owned();
    let mut seated = players.clone();
    seated.sort_by_cached_key(|player| {
        player.get(&server, &format!("/tables/{id}")).json(200)["seat"].as_u64()
    });
    let tokens = seated.into_iter().map(|player| Some(player.key)).collect();
    let table = Table {
        id,
        tokens,
        invitation: Value::Null,
    };
    let agree = |wish| {
        [1, 2].map(|seat| {
            table
                .act(&server, seat, json!({"action": "propose", "wish": wish}))
                .json(200)
        })
    };

    table.play(&[&server], 1, &mut cardfray_engine::Rng::new(1));
    assert_eq!(agree("take_back")[1]["room"]["club"]["rated"], false);
    table.lose(&server, 1);
    assert_eq!(players[0].profile(&server)["ratings"], json!({}));
    let id = agree("rematch")[1]["room"]["next_table"]
        .as_str()
        .unwrap()
        .to_owned();
    Table {
        id,
        ..table.clone()
    }
    .lose(&server, 1);
    assert_eq!(players[0].profile(&server)["ratings"][GAME]["games"], 1);
}
