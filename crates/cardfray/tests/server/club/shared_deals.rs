//! While a round's deal is being played, nothing that one table sends may tell of it.

use cardfray_engine::Rng;
use serde_json::{Value, json};

use crate::support::{GAMES, Home, Player, Server, Table, Tournament, eventually};

const STUDY: [(&str, bool); 9] = [
    ("/record", false),
    ("/replay", false),
    ("/replay/moves", false),
    ("/memory", false),
    ("/score", false),
    ("/hint", true),
    ("/review", true),
    ("/solution", true),
    ("/forks", true),
];

fn study(server: &Server, table: &Table, seat: usize) -> [crate::support::Answer; 9] {
    STUDY.map(|(path, is_post)| {
        table
            .try_ask(server, seat, path, is_post.then_some(&json!({})))
            .unwrap()
    })
}

/// Every answer and the first push that the holder of `key`, or anyone, gets from a table that is not theirs.
fn bytes_for_an_outsider(server: &Server, table: &Table, key: Option<String>) -> Vec<String> {
    let table = Table {
        tokens: vec![key],
        ..table.clone()
    };
    let mut sent: Vec<String> = study(server, &table, 1).map(|answer| answer.text).into();
    let mut looks = ["", "?shown=0", "?after=0", "/summary", "/log"]
        .map(|path| table.get(server, 1, path).json(200))
        .to_vec();
    looks.push(table.socket(server, 1).view_where(|_| true));
    for look in &mut looks {
        // These differ from one tournament to the next, whatever the deal.
        for pointer in ["/moved_at", "/room/spectators", "/room/club/tournament"] {
            look.pointer_mut(pointer).map(Value::take);
        }
    }
    sent.extend(looks.iter().map(Value::to_string));
    sent
}

const NAMES: [&str; 4] = ["Adaeze", "Bodhi", "Cyrus", "Dimitra"];

/// Puts each player's place in the draw, which is by lot, for their id and name.
fn by_seat(sent: Vec<String>, tournament: &Value, players: &[Player]) -> Vec<String> {
    let pairings = tournament["pairings"].as_array().unwrap().iter();
    let drawn: Vec<&Value> = pairings
        .flat_map(|pairing| pairing["players"].as_array().unwrap())
        .collect();
    let renamed = |mut text: String| {
        for (name, player) in NAMES.iter().zip(players) {
            let place = drawn.iter().position(|id| **id == player.id).unwrap();
            for own in [player.id.as_str(), name] {
                text = text.replace(own, &format!("Drawn {place}"));
            }
        }
        text
    };
    sent.into_iter().map(renamed).collect()
}

#[test]
fn an_outsider_is_sent_the_same_bytes_whatever_the_deal_and_the_moves() {
    let home = Home::sqlite();
    let server = home.serve();
    let players = NAMES.map(|name| Player::new(&server, name));
    for (game, _) in GAMES {
        // Under the standard rules, since one move can end a short game.
        let request = json!({"game": game, "format": "swiss", "rounds": 1, "same_deal": true, "rated": false});
        let [one, other] = [0, 1].map(|moves| {
            let tournament = Tournament::started(&server, &players, request.clone());
            let tables = tournament.tables(&server, 1);
            let (watched, rival) = (&tables[0], tables[1].tokens[0].clone());
            let seat = watched.sit_down(&server)["to_move"][0].as_u64().unwrap() as usize;
            for _ in 0..moves {
                let view = watched.view(&server, seat);
                // In a rare deal of Card Capture, the first yield loses the game.
                let mut moves =
                    (1..).map(|seed| watched.choose(&server, seat, &view, &mut Rng::new(seed)));
                let mv = moves.find(|mv| !mv.starts_with("yield")).unwrap();
                watched.send(&server, seat, &view["seq"], &mv).json(200);
            }
            let mut sent = bytes_for_an_outsider(&server, watched, rival.clone());
            watched.lose(&server, 1);
            sent.extend(
                [rival, None]
                    .into_iter()
                    .flat_map(|key| bytes_for_an_outsider(&server, watched, key)),
            );
            // Its own player could pass on what they learned.
            assert!(
                study(&server, watched, 1)
                    .iter()
                    .all(|answer| answer.status >= 400),
                "{game}"
            );
            eventually(|| (tournament.view(&server)["pairings"][0]["over"] == true).then_some(()));
            let records = server
                .get(&format!("/api{}/records.zip", tournament.path))
                .text;
            assert!(!records.contains("game:"));
            let view = tournament.view(&server);
            sent.extend(
                view["standings"]
                    .as_array()
                    .unwrap()
                    .iter()
                    .map(Value::to_string),
            );
            let mut sent = by_seat(sent, &view, &players);
            let standings = sent.len() - players.len();
            sent[standings..].sort();

            tables[1..].iter().for_each(|table| table.lose(&server, 1));
            tournament.ended(&server);
            let deal = |table: &Table| {
                let record = table.get(&server, 0, "/record");
                assert_eq!(record.status, 200);
                let is_deal =
                    |line: &&str| !line.starts_with("name-") && !line.starts_with(['1', '2', '#']);
                record
                    .text
                    .lines()
                    .take_while(|line| !line.starts_with(['1', '2']))
                    .filter(is_deal)
                    .collect::<String>()
            };
            assert_eq!(deal(watched), deal(&tables[1]), "{game}");
            (sent, deal(watched))
        });
        assert!(game == "target-practice" || one.1 != other.1, "{game}");
        assert_eq!(one.0, other.0, "{game}");
    }
}
