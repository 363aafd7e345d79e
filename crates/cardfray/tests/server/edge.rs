//! What only the edge does. `scripts/test` runs these on it, with the tests of the API that it shares with a server.

use std::time::Duration;

use cardfray_engine::Rng;
use serde_json::{Value, json};

use crate::support::{Answer, Home, Server, Table, eventually};

/// The tests' runtime has it.
const EXPORT_KEY: &str = "a key for tests";

fn with_a_clock(server: &Server, clock: Value) -> Table {
    let request =
        json!({"game": "twelve-man-combat", "seats": ["person", "invite"], "clock": clock});
    let mut table = Table::open(server, request);
    table.join(server, "Bo");
    table.sit_down(server);
    table
}

fn from(server: &Server, address: &str, path: &str) -> Answer {
    server.send("GET", path, &[("cf-connecting-ip", address)], b"")
}

#[test]
#[ignore = "needs the edge"]
fn a_game_goes_on_through_evictions_and_kills_with_no_answered_move_lost() {
    let (home, mut rng) = (Home::sqlite(), Rng::new(1));
    let mut server = home.serve();
    let request = json!({"game": "superjack", "seats": ["person", "person", "medium"]});
    let table = Table::open(&server, request);
    for _ in 0..4 {
        let mut watcher = table.socket(&server, 0);
        assert!(!table.play(&[&server], 10, &mut rng));
        let (_, before) = table.next_prompt(&server).unwrap();
        watcher.view_where(|view| view["seq"] == before["seq"]);
        assert!(
            server
                .post("/test/evictions", &json!({}))
                .json(200)
                .as_u64()
                > Some(3)
        );
        drop(server);
        server = home.serve();
        let (_, after) = table.next_prompt(&server).unwrap();
        assert_eq!(
            [&after["seq"], &after["scene"]],
            [&before["seq"], &before["scene"]]
        );
    }
}

#[test]
#[ignore = "needs the edge"]
fn an_alarm_calls_time_but_not_for_a_time_in_which_the_runtime_was_down() {
    let home = Home::sqlite();
    let server = home.serve();
    let table = with_a_clock(&server, json!({"seconds": 4}));
    drop(server);
    std::thread::sleep(Duration::from_secs(10));
    let server = home.serve();
    let mut watcher = table.socket(&server, 0);
    assert_eq!(watcher.view_where(|_| true)["over"], false);
    assert_eq!(
        watcher.view_where(|view| view["over"] == true)["out"][0],
        "time"
    );
}

#[test]
#[ignore = "needs the edge"]
fn one_network_gets_a_tenth_of_the_day_and_a_flood_stops_every_clock() {
    let home = Home::sqlite();
    // A day of 2,000 requests, and a test's own have room in it.
    let server = home.serve_with(&["--allowance", "0.02"]);
    let table = with_a_clock(&server, json!({"seconds": 600}));
    let summary = format!("/api/tables/{}/summary", table.id);
    let served =
        (1..).find(|last| from(&server, &format!("2001:db8::{last:x}"), &summary).status != 200);
    assert!((50..=200).contains(&served.unwrap()), "{served:?}");
    from(&server, "2001:db8:0:0:1::", &summary).refuses(429, "its share");
    from(&server, "2001:db8:0:1::", &summary).json(200);

    eventually(|| {
        let answers = [(); 50].map(|()| from(&server, "2001:db8::1", &summary).text);
        answers
            .concat()
            .contains("all clocks are stopped")
            .then_some(())
    });
    table
        .get(&server, 1, "")
        .refuses(429, "all clocks are stopped");
    let wait = server.get("/healthz").headers["retry-after"]
        .to_str()
        .unwrap()
        .parse()
        .unwrap();
    server.skip(wait);
    let view = table.view(&server, 1);
    assert!(
        view["room"]["seats"][0]["time_left"].as_i64() > Some(500_000),
        "{}",
        view["room"]
    );
    from(&server, "2001:db8::1", &summary).json(200);
}

#[test]
#[ignore = "needs the edge"]
fn its_tables_go_on_in_a_servers_database() {
    let home = Home::sqlite();
    let edge = home.serve();
    // More than a page of the export.
    let tables = [(); 41].map(|()| Table::duel(&edge));
    let by_the_day = with_a_clock(&edge, json!({"days": 1}));
    let import = |key| home.run(&["import-tables", &edge.url, "--key", key]);
    edge.get("/api/export").refuses(401, "EXPORT_KEY");
    assert!(import("a guess").contains("not the EXPORT_KEY"));
    assert_eq!(import(EXPORT_KEY), "Copied 42 tables.\n");
    assert!(!tables[40].play(&[&edge], 3, &mut Rng::new(1)));
    assert_eq!(import(EXPORT_KEY), "Copied 42 tables.\n");

    let server = Server::spawn(home.command().args(["--listen", "127.0.0.1:0"]));
    assert_eq!(tables[40].view(&server, 1), tables[40].view(&edge, 1));
    assert!(!by_the_day.play(&[&server], 1, &mut Rng::new(1)));
    by_the_day.send(&edge, 2, &json!(0), "resign").json(200);
    assert!(import(EXPORT_KEY).contains("played on in both"));
}

#[test]
#[ignore = "needs the edge"]
fn it_refuses_foreign_pages_and_leaves_the_club_and_long_work_to_others() {
    let home = Home::sqlite();
    let server = home.serve();
    let foreign = [("Origin", "https://cards.example")];
    server
        .send("POST", "/api/tables", &foreign, b"{}")
        .refuses(403, "other sites");
    for path in ["/api/players", "/api/analysis", "/api/lab/games"] {
        server.post(path, &json!({})).refuses(404, "no such route");
    }
    let winnable = json!({"game": "card-capture", "seats": ["person"], "deal": "winnable"});
    server
        .post("/api/tables", &winnable)
        .refuses(404, "long work");
    server
        .get("/api/tables/nosuchtable")
        .refuses(404, "no such table");
    let invitation = server.get("/join/abc");
    assert_eq!(
        invitation.headers["location"],
        format!("{}/join/index.html?id=abc", server.url)
    );
}
