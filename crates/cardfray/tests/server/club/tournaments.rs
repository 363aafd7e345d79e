use serde_json::{Value, json};

use super::GAME;
use crate::support::{Home, Player, Sql, Tournament, eventually, on_both};

on_both!(a_swiss_goes_on_past_a_latecomer_a_leaver_and_a_restart);

fn points(view: &Value, player: &Player) -> f64 {
    let mut lines = view["standings"].as_array().unwrap().iter();
    lines.find(|line| line["player"] == player.id).unwrap()["points"]
        .as_f64()
        .unwrap()
}

fn a_swiss_goes_on_past_a_latecomer_a_leaver_and_a_restart(home: &Home, _: Sql) {
    let server = home.serve();
    let players = Player::several(&server, 6);
    let mut swiss = Tournament::entered(
        &server,
        &players[..5],
        json!({"game": GAME, "format": "swiss", "rounds": 3}),
    );
    let (entries, start) = (
        format!("{}/entries", swiss.path),
        format!("{}/start", swiss.path),
    );
    players[1].post(&server, &entries, json!({})).json(200);
    players[1]
        .post(&server, &start, json!({}))
        .refuses(403, "only the organiser");
    swiss.organise(&server, "start", json!({})).json(200);
    assert_eq!(swiss.view(&server)["pairings"][2]["table"], Value::Null);

    players[5].post(&server, &entries, json!({})).json(200);
    swiss.players = players.clone();
    swiss
        .tables(&server, 1)
        .iter()
        .for_each(|table| table.lose(&server, 2));
    drop(server);

    let server = home.serve();
    let second = swiss.tables(&server, 2);
    assert_eq!(second.len(), 3);
    let leaver = players
        .iter()
        .find(|player| second[0].tokens[0].as_ref() == Some(&player.key))
        .unwrap();
    leaver.delete(&server, &format!("{entries}/me")).json(200);
    second[1..].iter().for_each(|table| table.lose(&server, 1));
    let third = swiss.tables(&server, 3);
    assert!(
        third.len() == 2
            && third
                .iter()
                .all(|table| !table.tokens.contains(&Some(leaver.key.clone())))
    );
    third.iter().for_each(|table| table.lose(&server, 1));

    let view = swiss.ended(&server);
    assert_eq!(
        players
            .iter()
            .map(|player| points(&view, player))
            .sum::<f64>(),
        9.0
    );
    let rated = |player: &Player| {
        player.profile(&server)["ratings"][GAME]["games"]
            .as_u64()
            .unwrap_or(0)
    };
    // The leaver had not sat down, so that game was not rated.
    assert_eq!(players.iter().map(rated).sum::<u64>(), 12);
    let records = server.get(&format!("/api{}/records.zip", swiss.path)).text;
    assert_eq!(records.matches("game: twelve-man-combat").count(), 7);
}

#[test]
fn whoever_never_sits_down_forfeits_and_bots_play_with_nobody_looking() {
    let home = Home::sqlite();
    let server = home.serve();
    let players = Player::several(&server, 1);
    let request =
        json!({"game": GAME, "format": "round-robin", "patience": 1, "rules": {"men": 2}});
    let league = Tournament::entered(&server, &players, request);
    league
        .organise(&server, "start", json!({}))
        .refuses(409, "2 entrants");
    for bot in ["easy", "easy", "random"] {
        league
            .organise(&server, "entries", json!({"bot": bot}))
            .json(200);
    }
    league.organise(&server, "start", json!({})).json(200);
    let view = league.ended(&server);
    let absent = &view["standings"][3];
    assert_eq!(
        json!([
            view["round"],
            absent["name"],
            absent["status"],
            absent["points"]
        ]),
        json!([3, "Player 0", "left", 0.0])
    );
    assert_eq!(players[0].profile(&server)["ratings"], json!({}));
}

#[test]
fn the_organiser_removes_corrects_and_ends_early_and_names_stay_text() {
    let home = Home::sqlite();
    let server = home.serve();
    let players = ["Ada", "=1+1", "Bo, \"the\" Bold", "007"].map(|name| Player::new(&server, name));
    let request = json!({"game": GAME, "format": "round-robin", "break_seconds": 3600});
    let league = Tournament::started(&server, &players, request);
    let first = league.tables(&server, 1);
    first.iter().for_each(|table| table.lose(&server, 2));
    eventually(|| league.view(&server)["next_round_in"].as_i64());
    let correct = |points| {
        league.organise(
            &server,
            "corrections",
            json!({"table": first[0].id, "points": points}),
        )
    };
    correct([1.0, 1.0]).refuses(422, "no more than 1");
    correct([0.5, 0.5]).json(200);
    league.organise(&server, "start", json!({})).json(200);

    league
        .organise(&server, "removals", json!({"player": players[3].id}))
        .json(200);
    players[3]
        .post(&server, &format!("{}/entries", league.path), json!({}))
        .refuses(403, "removed you");
    league.organise(&server, "end", json!({})).json(200);
    let view = league.ended(&server);
    assert_eq!(view["pairings"][0]["points"], json!([0.5, 0.5]));
    assert_eq!(
        players
            .iter()
            .map(|player| points(&view, player))
            .sum::<f64>(),
        3.0
    );
    assert!(
        league
            .tables(&server, 2)
            .iter()
            .all(|table| table.view(&server, 0)["over"] == true)
    );
    for file in ["standings", "games"] {
        let csv = server.get(&format!("/api{}/{file}.csv", league.path)).text;
        assert!(
            ["\"'=1+1\"", "\"'007\"", "\"Bo, \"\"the\"\" Bold\""]
                .iter()
                .all(|cell| csv.contains(cell)),
            "{csv}"
        );
    }
}
