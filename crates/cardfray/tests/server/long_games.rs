//! Answers that grow with a game.

use cardfray_engine::Rng;
use serde_json::{Value, json};

use crate::support::{Home, Table};

/// 2,200 throws, with just enough captures that the game is not drawn.
fn slow_game_of_target_practice() -> String {
    let (mut record, mut seat) = (String::new(), 1);
    for throw in 1..=2200 {
        let capture = throw / 200 - 1;
        if throw % 200 == 0 {
            let x = 120 * (capture / 2 - 4);
            record += &format!("{seat}: throw 0 0 0\nlands: {x} 0 0\n");
        } else {
            record += &format!("{seat}: throw 0 0 0\nlands: 2000 0 0\n");
            seat = 3 - seat;
        }
    }
    record
}

#[test]
fn a_long_record_with_long_names_opens_and_its_lists_come_whole_or_in_pages() {
    let home = Home::sqlite();
    let server = home.serve();
    let name = "n".repeat(4000);
    let throws = slow_game_of_target_practice();
    let record =
        format!("game: target-practice\nname-1: {name}\nname-2: {name}\n{throws}1: resign\n");
    let table = Table::created(&server.send("POST", "/api/records", &[], record.as_bytes()));
    let short = &name[..40];
    assert_eq!(
        table.view(&server, 0)["names"],
        json!([format!("{short}…"), format!("{short}… (2)")])
    );
    assert!(table.get(&server, 0, "/record").text.contains(&name));

    let game = cardfray_table::read(record.as_bytes(), None).unwrap();
    cardfray_words::default_to_english();
    let log = json!(game.log(cardfray_engine::Viewer::Spectator, 0..usize::MAX));
    let moves = json!(game.moves_in_words(cardfray_engine::Viewer::AllCards, 0..usize::MAX));
    for (path, whole) in [("/log", log), ("/replay/moves", moves)] {
        assert!(whole.as_array().unwrap().len() > 1000);
        assert!(table.get(&server, 0, path).json(200) == whole);
        let page = |from| {
            table
                .get(&server, 0, &format!("{path}?from={from}&count=1200"))
                .json(200)
        };
        let pages = [0, 1200, 2400].map(|from| page(from).as_array().unwrap().clone());
        assert!(json!(pages.concat()) == whole && pages[2].is_empty());
    }
}

#[test]
fn a_socket_that_asks_for_only_what_is_new_can_still_tell_every_event() {
    let home = Home::sqlite();
    let server = home.serve();
    let request = json!({"game": "capture-the-commander", "seats": ["person", "person", "person"], "deal": 1});
    let table = Table::open(&server, request);
    table.send(&server, 3, &json!(0), "resign").json(200);
    let mut sockets = [0, 1, 3].map(|seat| {
        let mut socket = table.unopened_socket(&server).unwrap();
        let token = (seat > 0).then(|| &table.tokens[seat - 1]);
        socket.send(&json!({"token": token, "only_new": true}));
        (seat, socket, Vec::<Value>::new(), 0)
    });
    let told = |events: &Value| {
        let events = events.as_array().unwrap().iter();
        events
            .map(|event| json!({"seq": event["seq"], "text": event["text"]}))
            .collect::<Vec<_>>()
    };
    let mut rng = Rng::new(1);
    for moves in 0..8 {
        if moves == 5 {
            let take_back = json!({"action": "propose", "wish": "take_back"});
            for seat in [1, 2] {
                table.act(&server, seat, take_back.clone()).json(200);
            }
        }
        table.play(&[&server], 1, &mut rng);
        for (seat, socket, events, sent) in &mut sockets {
            let whole = table.view(&server, *seat);
            loop {
                let push = socket.next().unwrap();
                let (view, from) = (&push["view"], push["view"]["events_from"].as_u64());
                events.retain(|event| push["only_new"] == true && event["seq"].as_u64() >= from);
                events.extend(told(&view["events"]));
                *sent += told(&view["events"]).len();
                if view["seq"] == whole["seq"] {
                    break;
                }
            }
            assert_eq!(*events, told(&whole["events"]));
        }
    }
    let (_, _, events, sent) = &sockets[2];
    assert!(
        *sent < 3 * events.len(),
        "{sent} events were sent for {}",
        events.len()
    );
}
