//! What a released version stored, and programs written from its docs. The stored data is never edited, and a program
//! only by an upgrade step in the changelog.
//!
//! `sqlite.db` and `postgres.sql` hold the same tables, and `views.json` what that version said of them.

use std::process::Command;

use serde_json::Value;

use crate::support::{Home, Postgres, Table, assert_holds};

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/released");

fn check_every_table(home: &Home) {
    let server = home.serve();
    let seats: Vec<Value> = serde_json::from_str(include_str!("views.json")).unwrap();
    assert_eq!(seats.len(), 14);
    for mut then in seats {
        let table = Table {
            id: then["table"].as_str().unwrap().to_owned(),
            tokens: vec![then["token"].as_str().map(str::to_owned)],
            invitation: Value::Null,
        };
        let now = table.view(&server, 1);
        // The time without a server may have been noted since.
        let rev = then["view"]["room"].as_object_mut().unwrap().remove("rev");
        assert!(now["room"]["rev"].as_i64() >= rev.unwrap().as_i64());
        assert_holds(&now, &then["view"], &table.id);
        if let Some(record) = then["record"].as_str() {
            assert_eq!(table.get(&server, 1, "/record").text, record);
        }
    }
}

#[test]
fn its_sqlite_file_opens_whole() {
    let home = Home::sqlite();
    std::fs::write(&home.database, include_bytes!("sqlite.db")).unwrap();
    check_every_table(&home);
}

#[test]
#[ignore = "needs PostgreSQL"]
fn its_postgres_database_opens_whole() {
    let postgres = Postgres::new();
    postgres.sql(include_str!("postgres.sql"));
    check_every_table(&Home::at(&postgres.url()));
}

#[track_caller]
fn succeeds(command: &mut Command) {
    let output = command.output().unwrap();
    let complaints = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "{complaints}");
}

#[test]
fn its_http_client_works() {
    let home = Home::sqlite();
    let server = home.serve();
    succeeds(
        Command::new("python3")
            .args([&format!("{FOLDER}/routes.py"), &server.url])
            .env("no_proxy", "*"),
    );
}

#[test]
fn its_shell_script_works() {
    let home = Home::sqlite();
    std::fs::write(home.file("sqlite.db"), include_bytes!("sqlite.db")).unwrap();
    succeeds(
        Command::new("sh")
            .env("LC_ALL", "C")
            .args([
                &format!("{FOLDER}/commands.sh"),
                env!("CARGO_BIN_EXE_cardfray"),
            ])
            .current_dir(home.folder.path())
            .env("HOME", home.folder.path()),
    );
}
