//! Waiting, joining, names and devices.

use cardfray_room::{Adopt, AskHint, MakeLink, Ruling, SECOND, SeeRecord, TokenHash, UseLink};
use serde_json::json;

use crate::driver::{Driver, refused};

const TOKEN: &str = "a-token-that-the-client-has-made";

#[test]
fn a_waiting_table_shows_nothing_of_its_deal_and_takes_no_move() {
    for info in cardfray_games::ALL
        .iter()
        .filter(|info| !info.is_solitaire())
    {
        let seats = &["person", "invite", "hard", "person"][..info.max_players];
        let request = json!({"game": info.id, "seats": seats, "wait": false});
        let mut tables = [1, 2].map(|seed| Driver::seeded(request.clone(), seed));
        let [seen, seen_of_another_deal] = tables.each_mut().map(|table| {
            table.wait(SECOND);
            let mut view = table.view(1);
            view["room"]["invitation"].take();
            json!([
                view,
                table.view(0),
                table.room.log(table.token(1), 0..9).unwrap()
            ])
        });
        assert_eq!(seen, seen_of_another_deal);
        let view = &seen[0];
        assert_eq!(
            json!([view["seq"], view["to_move"], view["choices"]]),
            json!([0, [], []])
        );
        assert!(!view.to_string().contains("\"face\""));

        let [table, _] = &mut tables;
        refused(table.play(1, "rock"), "every seat is taken");
        refused(table.send(1, &AskHint), "must wait");
        refused(table.send(1, &SeeRecord), "must wait");
        refused(table.room.memory_aid(table.token(1)), "must wait");
        table.join("Bo", None).unwrap();
        assert_eq!(table.play_first(1)["seq"], 1);
    }
}

#[test]
fn a_join_with_a_token_can_be_repeated() {
    let mut table =
        Driver::open(json!({"game": "superjack", "seats": ["person", "invite", "invite"]}));
    refused(table.join("Bo", Some("short")), "32 to 256");
    for _ in 0..2 {
        let joined = table.join("Bo", Some(TOKEN)).unwrap();
        assert_eq!((joined.seat, &*joined.token), (2, TOKEN));
    }
    assert_eq!(table.join("Cy", None).unwrap().seat, 3);
    assert_eq!(table.join("Bo", Some(TOKEN)).unwrap().seat, 2);
}

#[test]
fn the_host_can_reopen_a_seat_until_play_begins_and_keeps_no_knowledge_by_it() {
    let mut table = Driver::online("twelve-man-combat", 2, json!({}));
    let reopen = |seat| json!({"action": "reopen", "seat": seat});
    let (first_deal, lost_token) = (table.room.game().record(), table.token(2));
    refused(table.act(2, reopen(1)), "only the host");
    let view = table.act(1, reopen(2)).unwrap();
    assert_eq!(
        json!([view["room"]["waiting"], view["names"]]),
        json!([true, ["Ada", "Player 2"]])
    );
    refused(table.room.seat_of(lost_token), "no seat");
    table.join("Bo", None).unwrap();
    assert_ne!(table.room.game().record(), first_deal);
    table.play_first(1);
    refused(table.act(1, reopen(2)), "before play begins");
}

#[test]
fn a_line_of_chat_follows_its_author_and_never_the_seat() {
    let mut table = Driver::online("twelve-man-combat", 2, json!({}));
    let say = |table: &mut Driver, text| {
        let view = table
            .act(2, json!({"action": "say", "text": text}))
            .unwrap();
        let lines = view["room"]["chat"].as_array().unwrap().iter();
        json!(Vec::from_iter(lines.map(|line| &line["name"])))
    };
    let player = "bo".to_owned();
    table
        .send(
            2,
            &Adopt {
                player: player.clone(),
            },
        )
        .unwrap();
    assert_eq!(say(&mut table, "wrong table"), json!(["Bo"]));
    table
        .act(1, json!({"action": "reopen", "seat": 2}))
        .unwrap();
    table.join("Cy", None).unwrap();
    assert_eq!(say(&mut table, "hello"), json!(["Bo", "Cy"]));
    table
        .act(2, json!({"action": "rename", "name": "Cyd"}))
        .unwrap();
    let name = "Removed player".to_owned();
    table.send(0, &Ruling::Rename { player, name }).unwrap();
    table.outage(SECOND);
    assert_eq!(
        say(&mut table, "again"),
        json!(["Removed player", "Cyd", "Cyd"])
    );
}

#[test]
fn nobody_can_pass_for_another_or_for_a_bot_and_nobody_is_refused() {
    let seats = ["person", "invite", "invite", "invite"];
    let mut table = Driver::open(json!({"game": "superjack", "seats": seats, "names": ["Sam"]}));
    for name in ["sam", "You", "Hard bot"] {
        table.join(name, None).unwrap();
    }
    assert_eq!(
        table.view(0)["names"],
        json!(["Sam", "sam (2)", "You (person)", "Hard bot (2)"])
    );
    let view = table
        .act(1, json!({"action": "rename", "name": "SAM\u{200D} (2)"}))
        .unwrap();
    assert_eq!(
        json!([view["names"][0], view["names"][1]]),
        json!(["SAM\u{200D} (2) (2)", "sam (2)"])
    );
}

#[test]
fn a_link_works_once_and_expires_and_devices_can_be_signed_out() {
    let mut table = Driver::online("twelve-man-combat", 2, json!({}));
    let using = |code: &str, token: Option<&str>| UseLink {
        code: code.to_owned(),
        token: token.map(str::to_owned),
    };
    let expired = table.send(2, &MakeLink).unwrap();
    table.wait(i64::from(expired.seconds) * SECOND);
    refused(table.send(0, &using(&expired.code, None)), "expired");

    let code = table.send(2, &MakeLink).unwrap().code;
    refused(table.room.seat_of(Some(TokenHash::of(&code))), "no seat");
    for _ in 0..2 {
        assert_eq!(table.send(0, &using(&code, Some(TOKEN))).unwrap().seat, 2);
    }
    refused(table.send(0, &using(&code, None)), "has been used");
    assert_eq!(table.view(2)["room"]["other_devices"], 1);

    let new_token = TOKEN.to_uppercase();
    table
        .act(2, json!({"action": "sign_out_others", "token": new_token}))
        .unwrap();
    refused(table.room.seat_of(Some(TokenHash::of(TOKEN))), "no seat");
    refused(table.room.seat_of(table.token(2)), "no seat");
    table.tokens[1] = Some(new_token);
    assert_eq!(table.view(2)["seat"], 2);
}
