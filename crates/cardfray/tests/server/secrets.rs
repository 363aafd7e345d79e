//! On the bytes sent: nothing that a player or spectator receives depends on a card that they have not seen.
//!
//! Each test stores two tables that differ only in what is hidden from one viewer, makes the same moves at both, and
//! compares everything that the viewer is sent.

use std::collections::BTreeSet;

use cardfray_engine::Rng;
use serde_json::{Value, json};

use crate::support::{GAMES, Home, Server, Table, is_on_the_edge, short_rules, sqlite};

/// Copies a stored table, which has had no moves, under a new id and with its record changed by SQL `replace`.
fn twin(home: &Home, server: &Server, table: &Table, from: &str, to: &str) -> Table {
    let id = format!("twin{}", table.id);
    let sql = format!(
        "INSERT INTO journal SELECT '{id}', rev, at, finished, replace(changes, '{from}', '{to}') FROM journal WHERE table_id = '{}'",
        table.id
    );
    if is_on_the_edge() {
        let request = json!({"table": table.id, "twin": id, "from": from, "to": to});
        assert_eq!(server.post("/test/twin", &request).json(200), true);
    } else {
        sqlite(&home.file("cardfray.db"), &sql);
    }
    Table {
        id,
        ..table.clone()
    }
}

/// Opens a table of people and its twin, in which the cards of one pile are reversed from the `keep`-th on.
fn twins(home: &Home, server: &Server, request: Value, pile: &str, keep: usize) -> [Table; 2] {
    let spy = Table::open(server, request.clone());
    (1..spy.tokens.len().max(2)).for_each(|seat| drop(spy.send(server, seat, &json!(0), "resign")));
    let record = spy.get(server, 0, "/record").text;
    let line = record
        .lines()
        .find(|line| line.starts_with(&format!("shuffle {pile}:")))
        .unwrap();
    let mut words: Vec<&str> = line.split(' ').collect();
    words[2 + keep..].reverse();
    let (table, changed) = (Table::open(server, request.clone()), words.join(" "));
    assert_ne!(changed, line, "the twins would not differ");

    // A twin made in the same way is ended, to see that the change reaches its cards.
    let proof = twin(home, server, &Table::open(server, request), line, &changed);
    (1..proof.tokens.len().max(2))
        .for_each(|seat| drop(proof.send(server, seat, &json!(0), "resign")));
    assert!(proof.get(server, 0, "/record").text.contains(&changed));
    [twin(home, server, &table, line, &changed), table]
}

/// Everything that a viewer can get from the table, each with the way that it came.
fn received(table: &Table, server: &Server, seat: usize) -> Vec<(&'static str, String)> {
    let mut view = table.view(server, seat);
    let mut summary = table.get(server, seat, "/summary").json(200);
    summary["moved_at"].take();
    let mut answers = vec![
        ("scene", view["scene"].take().to_string()),
        ("event", view["events"].take().to_string()),
        ("view", view.to_string()),
        ("log", table.get(server, seat, "/log").text),
        ("summary", summary.to_string()),
    ];
    let summons = ["KC", "KD", "KH", "KS"].map(|king| format!("summon {king} with 2C"));
    let others = ["play KH", "reveal 14", "gem AS", "yield AS", "x ..."];
    for text in summons.iter().map(String::as_str).chain(others) {
        let answer = table.send(server, seat, &view["seq"], text);
        assert_ne!(answer.status, 200, "{text} was meant to be refused");
        answers.push(("refusal", answer.text));
    }
    if seat == 0 || table.tokens.len() > 1 {
        for path in ["/record", "/replay", "/replay/moves", "/memory"] {
            answers.push(("help", table.get(server, seat, path).text));
        }
        for path in ["/hint", "/review", "/solution", "/forks"] {
            answers.push(("help", table.post(server, seat, path, json!({})).text));
        }
        for path in ["/verdict", "/line"] {
            let asked = table.post(server, seat, path, json!({"move": "pass"}));
            assert!([401, 403].contains(&asked.status), "{path}: {}", asked.text);
        }
    }
    answers
}

#[derive(Debug, Default)]
struct Comparison {
    answers: usize,
    /// The ways by which anything came that differed.
    leaks: BTreeSet<&'static str>,
}

impl Comparison {
    /// A push, five parts of the table and nine refusals are compared at each position.
    #[track_caller]
    fn assert_no_leak_in(&self, moves: usize) {
        assert!(
            self.leaks.is_empty() && self.answers >= 15 * (moves + 1),
            "{self:?}"
        );
    }
}

/// Plays `moves` moves, each of which must be legal at both tables, and compares the tables over
/// HTTP and the socket before and after each.
fn compare(
    server: &Server,
    tables: &[Table; 2],
    seat: usize,
    moves: usize,
    mut choose: impl FnMut(usize, &Value) -> String,
) -> Comparison {
    let mut sockets = tables.each_ref().map(|table| table.socket(server, seat));
    let (mut seqs, mut comparison) = ([json!(0), json!(0)], Comparison::default());
    for played in 0..=moves {
        let [ours, theirs] = [0, 1].map(|side| {
            let pushed = sockets[side].view_where(|view| view["seq"] == seqs[side]);
            let mut answers = received(&tables[side], server, seat);
            answers.push(("socket", pushed.to_string()));
            answers
        });
        for ((way, ours), (_, theirs)) in ours.into_iter().zip(theirs) {
            comparison.answers += 1;
            comparison.leaks.extend((ours != theirs).then_some(way));
        }
        if played < moves {
            let (mover, view) = tables[0].next_prompt(server).unwrap();
            let text = choose(mover, &view);
            seqs = [0, 1].map(|side| {
                tables[side]
                    .send(server, mover, &seqs[side], &text)
                    .json(200)["seq"]
                    .take()
            });
        }
    }
    comparison
}

/// The difference is planted in the viewer's own hand, which every way gives away.
#[test]
fn the_comparison_catches_a_card_that_comes_by_any_way() {
    let home = Home::sqlite();
    let server = home.serve();
    let request = json!({"game": "superjack", "seats": ["person", "person"], "rules": {"first": "seat-1"}, "deal": 2});
    let tables = twins(&home, &server, request, "1", 0);
    let leaks = compare(&server, &tables, 1, 1, |_, _| "end".to_owned()).leaks;
    assert_eq!(
        leaks,
        ["event", "log", "refusal", "scene", "socket", "view"].into()
    );
}

#[test]
fn the_order_of_unseen_cards_changes_no_byte() {
    let home = Home::sqlite();
    let server = home.serve();
    // How many cards of the pile stay in place, and a number of moves that cannot reach the rest.
    for (game, players, pile, keep, moves) in [
        ("card-capture", 1, "enemy", 12, 1),
        ("capture-the-commander", 2, "deck", 20, 2),
        ("superjack", 2, "2", 14, 12),
        ("twelve-man-combat", 2, "2", 18, 6),
    ] {
        for seat in [0, 1] {
            let request = json!({"game": game, "seats": vec!["person"; players], "deal": 2});
            let (tables, mut rng) = (twins(&home, &server, request, pile, keep), Rng::new(4));
            compare(&server, &tables, seat, moves, |mover, view| {
                tables[0].choose(&server, mover, view, &mut rng)
            })
            .assert_no_leak_in(moves);
        }
    }
}

#[test]
fn the_other_hand_changes_no_byte_and_no_automatic_pass() {
    let home = Home::sqlite();
    let server = home.serve();
    for (deal, seat) in (0..6).zip([0, 1].into_iter().cycle()) {
        let request = json!({"game": "superjack", "seats": ["person", "person"], "rules": {"first": "seat-1"}, "deal": deal});
        compare(
            &server,
            &twins(&home, &server, request, "2", 0),
            seat,
            4,
            |_, _| "end".to_owned(),
        )
        .assert_no_leak_in(4);
    }
    let request = json!({"game": "twelve-man-combat", "seats": ["person", "person"], "deal": 2});
    compare(
        &server,
        &twins(&home, &server, request, "2", 0),
        1,
        0,
        |_, _| unreachable!(),
    )
    .assert_no_leak_in(0);
}

#[test]
fn a_secret_pick_changes_no_byte_for_the_rival() {
    let home = Home::sqlite();
    let server = home.serve();
    for (picker, rival) in [(1, 2), (2, 1)] {
        let request = json!({"game": "superjack", "seats": ["person", "person"], "deal": 2});
        let [first, second] = ["rock", "paper"].map(|pick| {
            let table = Table::open(&server, request.clone());
            table.send(&server, picker, &json!(0), pick).json(200);
            [rival, 0].map(|seat| {
                [
                    table.get(&server, seat, "").text,
                    table.get(&server, seat, "/log").text,
                    table.socket(&server, seat).next().unwrap().to_string(),
                ]
            })
        });
        assert_eq!(first[0], second[0]);
        assert_eq!(first[1][1], second[1][1]);
    }
}

#[test]
fn the_key_that_will_scatter_the_throws_changes_no_byte() {
    let home = Home::sqlite();
    let server = home.serve();
    let request = json!({"game": "target-practice", "seats": ["person", "person"]});
    let [first, second] = [(); 2].map(|()| {
        let table = Table::open(&server, request.clone());
        [
            table.get(&server, 1, "").text,
            table.get(&server, 1, "/record").text,
            table.socket(&server, 0).next().unwrap().to_string(),
        ]
    });
    assert_eq!(first, second);
}

#[test]
fn tokens_reach_neither_the_log_nor_the_database() {
    let home = Home::sqlite();
    let server = home.serve();
    let mut secrets = Vec::new();
    for (game, players) in GAMES {
        let mut table = Table::open(
            &server,
            json!({"game": game, "seats": &["person", "invite", "invite"][..players], "rules": short_rules(game)}),
        );
        (1..players).for_each(|_| table.join(&server, "Bo"));
        table.socket(&server, 1).next();
        table.play(&[&server], 3, &mut Rng::new(1));
        secrets.extend(table.tokens.into_iter().flatten());
    }
    assert!(server.stop());
    let files: Vec<_> = match std::fs::read_dir(home.file("objects/Table")) {
        Ok(objects) => objects.map(|file| file.unwrap().path()).collect(),
        Err(_) => vec![home.database.clone().into()],
    };
    let stored = files.iter().flat_map(|file| std::fs::read(file).unwrap());
    let stored = String::from_utf8_lossy(&stored.collect::<Vec<_>>()).into_owned();
    assert!(stored.contains("shuffle") && !home.log().contains("shuffle"));
    // The edge has no log of requests.
    assert!(is_on_the_edge() || home.log().contains("/moves"));
    assert!(
        secrets.iter().all(|token| token.len() == 32
            && !stored.contains(token)
            && !home.log().contains(token))
    );
}
