//! The database's connections, its address, and who may read it.

use std::os::unix::fs::PermissionsExt;

use serde_json::json;

use crate::support::{Home, Postgres, Proxy, Table, cardfray, eventually};

#[test]
#[ignore = "needs PostgreSQL"]
fn a_server_recovers_from_connections_that_die_in_silence_and_allows_no_claim_meanwhile() {
    let postgres = Postgres::new();
    let proxy = Proxy::to(postgres.port);
    let behind_proxy = Home::at(
        &postgres
            .url()
            .replace(&postgres.port.to_string(), &proxy.port.to_string()),
    );
    let direct = Home::at(&postgres.url());
    let (near, far) = (behind_proxy.serve(), direct.serve());
    let request = json!({"game": "twelve-man-combat", "seats": ["person", "invite"], "patience": 1, "clock": {"seconds": 600}});
    let mut table = Table::open(&near, request);
    table.join(&near, "Bo");
    let host = || table.view(&near, 2)["room"]["seats"][0].take();
    eventually(|| (host()["claimable_in"] == 0).then_some(()));

    // The host comes back at the other server, just as this one can no longer hear of it.
    proxy.silence(true);
    let mut socket = table.socket(&far, 1);
    socket.view_where(|_| true);
    let _socket = socket.keep_answering();
    eventually(|| {
        assert_eq!(
            table
                .act(&near, 2, json!({"action": "claim", "seat": 1}))
                .status,
            409
        );
        (host()["connected"] == true).then_some(())
    });

    proxy.silence(false);
    near.get("/healthz").refuses(503, "database");
    eventually(|| (near.get("/healthz").status == 200).then_some(()));
    assert_eq!(
        table.send(&near, 2, &json!(0), "resign").json(200)["winner"],
        1
    );
}

#[test]
#[ignore = "needs PostgreSQL"]
fn tls_is_as_strict_as_psqls() {
    let postgres = Postgres::new();
    let [right, wrong] = postgres.require_tls();
    let empty = Home::sqlite();
    assert!(empty.serve().stop());
    for (settings, refusal) in [
        ("sslmode=allow".to_owned(), None),
        ("sslmode=require&connect_timeout=5".to_owned(), None),
        (format!("sslmode=require&sslrootcert={right}"), None),
        (
            format!("sslmode=require&sslrootcert={wrong}"),
            Some("certificate"),
        ),
        (
            format!("sslmode=verify-full&sslrootcert={right}"),
            Some("certificate"),
        ),
        ("sslmode=disable".to_owned(), Some("no encryption")),
        (
            "sslmod=require".to_owned(),
            Some("did you mean \"sslmode\""),
        ),
        ("channel_binding=require".to_owned(), Some("not supported")),
    ] {
        let url = format!("{}?{settings}", postgres.url());
        let copied = cardfray()
            .args(["copy-database", &empty.database, &url])
            .output()
            .unwrap();
        let said = String::from_utf8_lossy(&copied.stderr);
        assert_eq!(
            copied.status.success(),
            refusal.is_none(),
            "{settings}: {said}"
        );
        assert!(
            said.contains(refusal.unwrap_or_default()),
            "{settings}: {said}"
        );
    }
}

#[test]
fn postgres_settings_are_never_taken_for_a_files_name() {
    let home = Home::sqlite();
    assert!(home.serve().stop());
    let files = || std::fs::read_dir(home.folder.path()).unwrap().count();
    let before = files();
    for settings in [
        "dbname=x password=hunter2",
        "postgres:/u:hunter2@localhost",
        "u:hunter2@localhost/x",
    ] {
        for command in [["serve", "--database"], ["copy-database", &home.database]] {
            let ran = cardfray()
                .args(command)
                .arg(settings)
                .current_dir(home.folder.path())
                .output()
                .unwrap();
            let said = String::from_utf8_lossy(&ran.stderr);
            assert!(
                ran.status.code() == Some(1)
                    && said.contains("postgres://")
                    && !said.contains("hunter2"),
                "{said}"
            );
        }
    }
    assert_eq!(files(), before);
}

#[test]
fn only_its_owner_can_read_the_database_its_log_and_a_backup() {
    for is_new in [true, false] {
        let home = Home::sqlite();
        if !is_new {
            std::fs::write(&home.database, include_bytes!("fixtures/sqlite-1.db")).unwrap();
            std::fs::set_permissions(&home.database, PermissionsExt::from_mode(0o644)).unwrap();
        }
        let server = home.serve();
        Table::duel(&server);
        let backup = home.file("backup.db");
        assert!(
            cardfray()
                .args(["backup", "--database", &home.database])
                .arg(backup)
                .output()
                .unwrap()
                .status
                .success()
        );
        for name in [
            "cardfray.db",
            "cardfray.db-wal",
            "cardfray.db-shm",
            "backup.db",
        ] {
            let mode = home.file(name).metadata().unwrap().permissions().mode();
            assert_eq!(mode & 0o777, 0o600, "{name}");
        }
    }
}
