//! Database format 3: its fixture, the migration to it, and copies of it.

use serde_json::{Value, json};

use super::GAME;
use crate::support::{Home, Player, Postgres, Sql, Table, Tournament, cardfray, on_both, sqlite};

on_both!(an_interrupted_migration_loses_nothing);

/// The second round of a same-deal Swiss is being played. Neither file is ever edited.
const FIXTURE: &[u8] = include_bytes!("../fixtures/sqlite-3.db");
const KNOWN: &str = include_str!("../fixtures/sqlite-3.json");

fn check_format_3(home: &Home) {
    let (server, known) = (home.serve(), serde_json::from_str::<Value>(KNOWN).unwrap());
    let text = |value: &Value| value.as_str().unwrap().to_owned();
    let players = known["players"].as_array().unwrap().iter();
    let players: Vec<Player> = players
        .map(|player| Player {
            id: text(&player["player"]),
            key: text(&player["key"]),
        })
        .collect();
    let swiss = Tournament {
        path: format!("/tournaments/{}", text(&known["tournament"])),
        players,
    };
    let view = swiss.view(&server);
    for field in ["title", "round", "pairings", "standings"] {
        assert_eq!(view[field], known["view"][field]);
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

fn fixture() -> Home {
    let home = Home::sqlite();
    std::fs::write(&home.database, FIXTURE).unwrap();
    home
}

#[test]
fn format_3_opens_whole_and_so_does_its_backup() {
    let (home, copy) = (fixture(), Home::sqlite());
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
    let (home, postgres) = (fixture(), Postgres::new());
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
    match home.database.starts_with("postgres") {
        true => sql("DROP FUNCTION finish_game CASCADE"),
        false => sql("DROP TRIGGER finish_game"),
    }
    let made_first = [
        "players",
        "names",
        "player_seats",
        "games",
        "ratings",
        "rating_changes",
        "offers",
        "tournaments",
        "tournament_log",
    ];
    sql(&made_first
        .map(|table| format!("DROP TABLE {table};"))
        .concat());
    sql("DELETE FROM _sqlx_migrations WHERE version = 3");
    assert_eq!(home.command().output().unwrap().status.code(), Some(1));
    sql("DROP TABLE entries");
    let server = home.serve();
    assert_eq!(table.view(&server, 1), view);
    Player::new(&server, "Ada");
}
