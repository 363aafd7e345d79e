//! Keeping order: an organiser's pause, silence and successor, and a player's blocks.

use serde_json::{Value, json};

use super::GAME;
use crate::support::{Home, Player, Sql, Tournament, eventually, on_both};

on_both!(a_block_keeps_two_players_from_each_others_offers);

#[test]
fn a_pause_stops_moves_clocks_forfeits_and_rounds_until_it_is_lifted() {
    let home = Home::sqlite();
    let server = home.serve_with(&["--test-clock"]);
    let request = json!({"game": GAME, "format": "swiss", "rounds": 2, "clock": {"seconds": 100}});
    let swiss = Tournament::started(&server, &Player::several(&server, 4), request);
    let pause = |paused: bool| {
        swiss
            .organise(&server, "pause", json!({"paused": paused}))
            .json(200)
    };
    let [begun, empty] = &swiss.tables(&server, 1)[..] else {
        panic!("it has two tables");
    };
    begun.sit_down(&server);
    pause(true);
    server.skip(1000);
    let (seat, view) = begun.next_prompt(&server).unwrap();
    let chosen = begun.choose(&server, seat, &view, &mut cardfray_engine::Rng::new(1));
    begun
        .send(&server, seat, &view["seq"], &chosen)
        .refuses(409, "paused");
    pause(false);
    let view = begun.send(&server, seat, &view["seq"], &chosen).json(200);
    assert!(view["room"]["seats"][seat - 1]["time_left"].as_i64() > Some(50_000));
    assert_eq!(empty.sit_down(&server)["over"], false);

    pause(true);
    [begun, empty]
        .iter()
        .for_each(|table| table.lose(&server, 1));
    eventually(|| (swiss.view(&server)["standings"][1]["points"] == 1.0).then_some(()));
    swiss.organise(&server, "start", json!({})).json(200);
    assert_eq!(swiss.view(&server)["round"], 1);
    pause(false);
    assert_eq!(swiss.view(&server)["round"], 2);
}

#[test]
fn chat_can_be_turned_off_and_a_successors_own_game_is_not_rated() {
    let home = Home::sqlite();
    let server = home.serve();
    let players = Player::several(&server, 3);
    let made = players[2].post(
        &server,
        "/tournaments",
        json!({"game": GAME, "format": "swiss", "rounds": 2}),
    );
    let path = format!(
        "/tournaments/{}",
        made.json(201)["tournament"].as_str().unwrap()
    );
    let ask = |who: usize, what: &str, body: Value| {
        players[who].post(&server, &format!("{path}/{what}"), body)
    };
    ask(0, "entries", json!({})).json(200);
    ask(1, "entries", json!({})).json(200);
    ask(2, "start", json!({})).json(200);
    let swiss = Tournament {
        path: path.clone(),
        players: players.clone(),
    };
    let (first, say) = (
        swiss.tables(&server, 1).remove(0),
        json!({"action": "say", "text": "hi"}),
    );
    assert_eq!(first.sit_down(&server)["room"]["club"]["rated"], true);
    ask(2, "chat", json!({"chat": false})).json(200);
    first.act(&server, 1, say.clone()).refuses(403, "chat off");

    ask(2, "organiser", json!({"player": "Nobody"})).refuses(404, "nobody in the club");
    ask(2, "organiser", json!({"player": "player 0"})).json(200);
    ask(2, "end", json!({})).refuses(403, "only the organiser");
    assert_eq!(first.view(&server, 1)["room"]["club"]["rated"], false);
    first.lose(&server, 1);
    let second = swiss.tables(&server, 2).remove(0);
    second.act(&server, 1, say.clone()).refuses(403, "chat off");
    ask(0, "chat", json!({"chat": true})).json(200);
    second.act(&server, 1, say).json(200);

    ask(
        0,
        "separations",
        json!({"players": [players[0].id, players[1].id]}),
    )
    .json(200);
    for (player, pairs) in players.iter().zip([1, 0, 0]) {
        let mut socket = player.socket(&server);
        let id = path.rsplit('/').next();
        socket.follow(1, json!({"topic": "tournament", "tournament": id}));
        let page = socket.push_where("tournament", |_| true);
        assert_eq!(page["apart"].as_array().unwrap().len(), pairs);
    }
}

fn a_block_keeps_two_players_from_each_others_offers(home: &Home, _: Sql) {
    let server = home.serve();
    let players = Player::several(&server, 3);
    let set = |level: &str| {
        let body = json!({"player": players[1].id, "level": level});
        players[0].post(&server, "/me/mutes", body).json(200)
    };
    assert_eq!(set("blocked")["mutes"][0]["name"], "Player 1");
    let offer = |who: usize| {
        let wanted = json!({"game": GAME, "near_rating": true});
        players[who]
            .post(&server, "/lobby/offers", wanted)
            .json(201)
    };
    let offers = [offer(0), offer(1)];
    assert_eq!(offers[1]["table"], Value::Null);
    for (who, other) in [(0, 1), (1, 0)] {
        let path = format!(
            "/lobby/offers/{}/seats",
            offers[other]["offer"].as_str().unwrap()
        );
        assert_eq!(players[who].post(&server, &path, json!({})).status, 409);
    }
    let lobby = |who: usize| players[who].get(&server, "/lobby").json(200);
    assert_eq!(
        [0, 1, 2].map(|who| lobby(who)["offers"].as_array().unwrap().len()),
        [1, 1, 2]
    );
    assert_eq!(
        players[0].get(&server, "/me/export").json(200)["mutes"][0]["level"],
        "blocked"
    );
    set("muted");
    eventually(|| lobby(1)["table"].as_str().map(drop));
}
