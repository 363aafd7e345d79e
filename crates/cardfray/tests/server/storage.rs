//! One storage suite, run on both databases.

use cardfray_engine::Rng;
use serde_json::json;

use crate::support::{
    GAMES, Home, Postgres, Sql, Table, cardfray, eventually, on_both, short_rules,
};

on_both!(
    a_killed_server_comes_back_to_the_same_prompt,
    an_unreadable_table_takes_no_other_down,
    abandoned_tables_expire,
    a_newer_database_is_refused,
    format_1_opens_whole
);

fn a_killed_server_comes_back_to_the_same_prompt(home: &Home, _: Sql) {
    let server = home.serve();
    let tables = GAMES.map(|(game, players)| {
        let table = Table::open(
            &server,
            json!({"game": game, "seats": &["person", "medium", "person"][..players], "rules": short_rules(game)}),
        );
        table.play(&[&server], 4, &mut Rng::new(2));
        let seat = table.next_prompt(&server).map_or(1, |(seat, _)| seat);
        // With a secret pick open, the bot's may still be on its way.
        let settled = |view: &serde_json::Value| !view["to_move"].as_array().unwrap().contains(&json!(2));
        (eventually(|| Some(table.view(&server, seat)).filter(settled)), seat, table)
    });
    drop(server);
    let server = home.serve();
    for (view, seat, table) in tables {
        assert_eq!(table.view(&server, seat), view);
        table.play(&[&server], 2, &mut Rng::new(3));
    }
}

fn an_unreadable_table_takes_no_other_down(home: &Home, sql: Sql) {
    let server = home.serve();
    let [garbled, illegal, sound] = [(); 3].map(|()| Table::duel(&server));
    drop(server);
    sql(&format!(
        "UPDATE journal SET changes = '[{{' WHERE table_id = '{}'",
        garbled.id
    ));
    sql(&format!(
        r#"INSERT INTO journal VALUES ('{}', 1, 0, 0, '[{{"played":{{"entry":"2: play KH"}}}}]')"#,
        illegal.id
    ));
    let server = home.serve();
    garbled.get(&server, 1, "").refuses(500, "cannot be read");
    illegal.get(&server, 1, "").refuses(500, "cannot be read");
    assert_eq!(
        sound.send(&server, 1, &json!(0), "resign").json(200)["over"],
        true
    );
}

fn abandoned_tables_expire(home: &Home, sql: Sql) {
    let server = home.serve();
    let [abandoned, finished] = [(); 2].map(|()| Table::duel(&server));
    finished.send(&server, 1, &json!(0), "resign").json(200);
    sql("UPDATE journal SET at = at - 4000 * CAST(86400000 AS BIGINT)");
    let recent = Table::duel(&server);
    drop(server);
    let public = home.serve_with(&["--public-url", "https://cards.example"]);
    // Expiry starts with the server, so it would be over before a table is made and played.
    Table::duel(&public)
        .send(&public, 1, &json!(0), "resign")
        .json(200);
    assert!(public.stop() && !home.log().contains("expired"));
    assert_eq!(abandoned.get(&home.serve(), 1, "").status, 200);
    let server = home.serve_with(&["--expire-days", "2"]);
    eventually(|| (abandoned.get(&server, 1, "").status == 404).then_some(()));
    assert_eq!(
        [
            finished.get(&server, 1, "").status,
            recent.get(&server, 1, "").status
        ],
        [200, 200]
    );
}

fn a_newer_database_is_refused(home: &Home, sql: Sql) {
    assert!(home.serve().stop());
    sql("UPDATE _sqlx_migrations SET version = 999 WHERE version = 6");
    assert_eq!(home.command().output().unwrap().status.code(), Some(1));
    assert!(home.log().contains("newer release"), "{}", home.log());
}

/// The fixture holds every kind of stored change. It is never edited: a new format gets a new fixture.
fn format_1_opens_whole(home: &Home, sql: Sql) {
    assert!(home.serve().stop());
    sql(include_str!("fixtures/journal-1.sql"));
    check_format_1(home);
}

fn check_format_1(home: &Home) {
    let server = home.serve();
    let table = |id: &str| Table {
        id: id.to_owned(),
        tokens: vec![Some("first".into()), Some("second".into())],
        invitation: json!(null),
    };
    let (view, record) = (
        table("online").view(&server, 2),
        table("online").get(&server, 0, "/record").text,
    );
    let room = &view["room"];
    assert_eq!(
        json!([view["seq"], view["winner"], view["names"]]),
        json!([6, 2, ["Ada", "Bo"]])
    );
    assert_eq!(
        json!([
            room["chat"][0]["text"],
            room["next_table"],
            room["seats"][0]["forfeit"]
        ]),
        json!(["Hello", "speed", "absence"])
    );
    assert_eq!(
        json!([
            room["assisted"],
            room["stops"]["always"],
            room["seats"][1]["score"],
            room["seats"][0]["time_left"]
        ]),
        json!([true, true, 3, 307_000])
    );
    assert!(
        record.ends_with("\n1: end\n2: pass\n1: resign\n"),
        "{record}"
    );
    let speed = table("speed").view(&server, 1);
    assert_eq!(
        json!([speed["standing"], speed["room"]["stopwatch"]["elapsed"]]),
        json!([[5, 4], 1200])
    );
}

#[test]
fn a_sqlite_file_of_format_1_opens_whole() {
    let home = Home::sqlite();
    std::fs::write(&home.database, include_bytes!("fixtures/sqlite-1.db")).unwrap();
    check_format_1(&home);
}

#[test]
fn a_backup_taken_while_serving_holds_every_answered_move() {
    let (home, copy) = (Home::sqlite(), Home::sqlite());
    let server = home.serve();
    let table = Table::duel(&server);
    table.play(&[&server], 5, &mut Rng::new(1));
    let backup = || {
        cardfray()
            .args(["backup", &copy.database, "--database", &home.database])
            .output()
            .unwrap()
    };
    assert!(backup().status.success());
    assert!(String::from_utf8_lossy(&backup().stderr).contains("already exists"));
    assert_eq!(table.view(&copy.serve(), 1), table.view(&server, 1));
}

#[test]
#[ignore = "needs PostgreSQL"]
fn one_command_copies_sqlite_to_postgres_whole() {
    let (home, postgres) = (Home::sqlite(), Postgres::new());
    std::fs::write(&home.database, include_bytes!("fixtures/sqlite-1.db")).unwrap();
    let server = home.serve();
    let table = Table::duel(&server);
    table.play(&[&server], 5, &mut Rng::new(1));
    let view = table.view(&server, 1);
    let copy = || {
        cardfray()
            .args(["copy-database", &home.database, &postgres.url()])
            .output()
            .unwrap()
    };
    assert!(String::from_utf8_lossy(&copy().stderr).contains("stop it"));
    drop(server);
    for _ in 0..2 {
        assert_eq!(
            String::from_utf8_lossy(&copy().stdout),
            "Copied 3 tables.\n"
        );
    }
    let moved = Home::at(&postgres.url());
    assert_eq!(table.view(&moved.serve(), 1), view);
    check_format_1(&moved);
}

#[test]
fn a_sqlite_file_of_format_2_opens_whole_and_the_time_since_is_not_charged() {
    let home = Home::sqlite();
    std::fs::write(&home.database, include_bytes!("fixtures/sqlite-2.db")).unwrap();
    let table = Table {
        id: "xn4ezzkz0fkx".to_owned(),
        tokens: vec![None, Some("b".repeat(32))],
        invitation: json!(null),
    };
    let view = table.view(&home.serve(), 2);
    assert_eq!(view["names"], json!(["Ada", "Bo"]));
    assert_eq!(view["choices"], json!(["play 5C", "play AC", "play 7H"]));
    let time_left = view["room"]["seats"][1]["time_left"].as_i64().unwrap();
    assert!((1..=598_500).contains(&time_left), "{time_left}");
}
