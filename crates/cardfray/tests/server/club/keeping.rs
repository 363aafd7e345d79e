//! Database formats 3 to 6: their fixtures, the migrations to them, and copies of them. No fixture is ever edited.

use serde_json::{Value, json};

use super::GAME;
use super::tournaments::check_two_corrected_and_one_called_off;
use crate::support::{
    Home, Player, Postgres, Sql, Table, Tournament, assert_holds, cardfray, eventually, on_both,
    sqlite,
};

on_both!(an_interrupted_migration_loses_nothing);

/// The second round of a same-deal Swiss is being played.
const FIXTURE: &[u8] = include_bytes!("../fixtures/sqlite-3.db");
const KNOWN: &str = include_str!("../fixtures/sqlite-3.json");

fn text(value: &Value) -> String {
    value.as_str().unwrap().to_owned()
}

fn known_tournament(known: &Value) -> Tournament {
    let players = known["players"].as_array().unwrap().iter();
    let player = |player: &Value| Player {
        id: text(&player["player"]),
        key: text(&player["key"]),
    };
    Tournament {
        path: format!("/tournaments/{}", text(&known["tournament"])),
        players: players.map(player).collect(),
    }
}

fn check_format_3(home: &Home) {
    let (server, known) = (home.serve(), serde_json::from_str::<Value>(KNOWN).unwrap());
    let swiss = known_tournament(&known);
    let view = swiss.view(&server);
    for field in ["title", "round", "pairings", "standings"] {
        assert_holds(&view[field], &known["view"][field], field);
    }
    let profile = swiss.players[0].profile(&server);
    for field in ["name", "ratings", "graphs", "games"] {
        assert_eq!(profile[field], known["profile"][field]);
    }
    assert_eq!(
        swiss.players[0].get(&server, "/me").json(200)["tables"],
        known["tables"]
    );
    server
        .post("/api/players", &json!({"name": "ADA"}))
        .refuses(409, "taken");
    swiss
        .tables(&server, 2)
        .iter()
        .for_each(|table| table.lose(&server, 1));
    swiss.ended(&server);
    assert_eq!(
        swiss.players[0].profile(&server)["ratings"][GAME]["games"],
        2
    );
}

fn holding(fixture: &[u8]) -> Home {
    let home = Home::sqlite();
    std::fs::write(&home.database, fixture).unwrap();
    home
}

/// In each, a Swiss has ended early, Ada is playing a bot, and Bo has a table of the lobby.
const WITH_RESULTS: [(&[u8], &str); 2] = [
    (
        include_bytes!("../fixtures/sqlite-3-results.db"),
        include_str!("../fixtures/sqlite-3-results.json"),
    ),
    (
        include_bytes!("../fixtures/sqlite-4.db"),
        include_str!("../fixtures/sqlite-4.json"),
    ),
];

fn check_results(home: &Home, known: &str) {
    let (server, known) = (home.serve(), serde_json::from_str::<Value>(known).unwrap());
    let swiss = known_tournament(&known);
    let is_format_4 = known.get("removed").is_some();
    let stopped = swiss
        .player(&swiss.view(&server)["pairings"][1]["players"][0])
        .unwrap();
    eventually(|| (stopped.profile(&server)["games"][0]["corrected"] == true).then_some(()));
    check_two_corrected_and_one_called_off(&server, &swiss);

    let [ada, bo, ..] = &swiss.players[..] else {
        panic!()
    };
    assert_eq!(
        bo.get(&server, "/me").json(200)["arranged_table"],
        known["lobby"]
    );
    // In format 3 Ada never asked for a rated game.
    ada.resign(&server, &text(&known["own"]));
    assert_eq!(
        ada.profile(&server)["games"][0]["change"].is_number(),
        is_format_4
    );
    if is_format_4 {
        let removed = format!("/api/tournaments/{}", text(&known["removed"]));
        assert_eq!(server.get(&removed).status, 404);
        let invited = Table {
            id: text(&known["invited"]["table"]),
            tokens: vec![Some(text(&known["invited"]["token"]))],
            invitation: Value::Null,
        };
        let room = invited.view(&server, 1)["room"].take();
        assert_eq!(
            json!([room["chat"][0]["name"], room["seats"][0]["on_the_clock"]]),
            json!(["Faye", false])
        );
    }
}

#[test]
fn stored_results_and_unfinished_games_open_whole() {
    for (fixture, known) in WITH_RESULTS {
        check_results(&holding(fixture), known);
    }
}

#[test]
#[ignore = "needs PostgreSQL"]
fn and_so_do_their_copies_on_postgres() {
    for (fixture, known) in WITH_RESULTS {
        check_on_postgres(fixture, |home| check_results(home, known));
    }
}

fn check_on_postgres(fixture: &[u8], check: impl Fn(&Home)) {
    let (home, postgres) = (holding(fixture), Postgres::new());
    let copy = cardfray()
        .args(["copy-database", &home.database, &postgres.url()])
        .output();
    assert!(copy.unwrap().status.success());
    check(&Home::at(&postgres.url()));
}

/// It holds format 3's club as migrated, and a tournament that was made and started in format 5.
const FORMAT_5: &[u8] = include_bytes!("../fixtures/sqlite-5.db");
/// A night with real cards has just made its cut, and a knockout is paused in the deciding game of a match.
const FORMAT_6: &[u8] = include_bytes!("../fixtures/sqlite-6.db");

#[test]
fn formats_5_and_6_open_whole() {
    check_format_5(&holding(FORMAT_5));
    check_format_6(&holding(FORMAT_6));
}

#[test]
#[ignore = "needs PostgreSQL"]
fn formats_5_and_6_open_whole_on_postgres() {
    check_on_postgres(FORMAT_5, check_format_5);
    check_on_postgres(FORMAT_6, check_format_6);
}

fn check_format_6(home: &Home) {
    let known: Value = serde_json::from_str(include_str!("../fixtures/sqlite-6.json")).unwrap();
    let server = home.serve();
    let [night, cup] = ["night", "cup"].map(|name| {
        let tournament = known_tournament(&known[name]);
        assert_holds(&tournament.view(&server), &known[name]["view"], name);
        tournament
    });
    let mutes = cup.players[0].get(&server, "/me/mutes").json(200);
    assert_holds(&mutes, &known["mutes"], "mutes");
    night.organise(&server, "undo", json!({})).json(200);
    assert_eq!(night.view(&server)["round"], 1);

    let decider = cup.tables(&server, 1).remove(0);
    let club = decider.view(&server, 1)["room"]["club"].take();
    assert_eq!(json!([club["paused"], club["chat"]]), json!([true, false]));
    cup.organise(&server, "pause", json!({"paused": false}))
        .json(200);
    decider.lose(&server, 1);
    assert!(
        cup.tables(&server, 2)[0]
            .tokens
            .contains(&decider.tokens[1])
    );
}

fn check_format_5(home: &Home) {
    check_format_3(home);
    let server = home.serve();
    let listed = server.get("/api/lobby").json(200)["tournaments"].take();
    let is_new = |listed: &&Value| listed["title"] == "Format 5";
    let new = listed.as_array().unwrap().iter().find(is_new).unwrap();
    let view = server
        .get(&format!("/api/tournaments/{}", text(&new["tournament"])))
        .json(200);
    let lines = view["standings"].as_array().unwrap().iter();
    let lines: Vec<_> = lines
        .map(|line| json!([line["name"], line["points"]]))
        .collect();
    assert_eq!(json!(lines), json!([["Gil", 1.0], ["Hal", 0.0]]));
}

#[test]
fn format_3_opens_whole_and_so_does_its_backup() {
    let (home, copy) = (holding(FIXTURE), Home::sqlite());
    assert!(
        cardfray()
            .args(["backup", &copy.database, "--database", &home.database])
            .output()
            .unwrap()
            .status
            .success()
    );
    check_format_3(&home);
    check_format_3(&copy);
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_copy_to_postgres_carries_the_club_and_notices_a_difference() {
    let (home, postgres) = (holding(FIXTURE), Postgres::new());
    let copy = || {
        cardfray()
            .args(["copy-database", &home.database, &postgres.url()])
            .output()
            .unwrap()
    };
    assert!(copy().status.success() && copy().status.success());
    check_format_3(&Home::at(&postgres.url()));
    drop(sqlite(
        &home.file("cardfray.db"),
        "UPDATE players SET name = 'Eve'",
    ));
    assert!(String::from_utf8_lossy(&copy().stderr).contains("disagree about their players"));
}

fn an_interrupted_migration_loses_nothing(home: &Home, sql: Sql) {
    let server = home.serve();
    let table = Table::duel(&server);
    let view = table.view(&server, 1);
    assert!(server.stop());
    // Back to format 2, but for one table, over which the migration stumbles near its end.
    for trigger in ["finish_game", "end_engagements"] {
        if home.database.starts_with("postgres") {
            sql(&format!("DROP FUNCTION {trigger} CASCADE"));
        } else {
            sql(&format!("DROP TRIGGER {trigger}"));
        }
    }
    let made_first = [
        "appointments",
        "own_keys",
        "engagements",
        "untold_corrections",
        "mutes",
        "players",
        "names",
        "player_seats",
        "games",
        "ratings",
        "rating_changes",
        "offers",
        "tournaments",
    ];
    sql(&made_first
        .map(|table| format!("DROP TABLE {table};"))
        .concat());
    sql("DELETE FROM _sqlx_migrations WHERE version >= 3");
    assert_eq!(home.command().output().unwrap().status.code(), Some(1));
    sql("DROP TABLE entries");
    let server = home.serve();
    assert_eq!(table.view(&server, 1), view);
    Player::new(&server, "Ada");
}
