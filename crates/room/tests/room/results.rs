//! Places, and why each seat is out.

use cardfray_engine::{Language, Viewer};
use cardfray_room::{DAY, Takeover};
use cardfray_words::ENGLISH;
use serde_json::{Value, json};

use crate::driver::{Driver, refused, restore};

#[test]
fn places_go_by_who_went_out_later() {
    let mut table = Driver::online("capture-the-commander", 4, json!({}));
    table.wait(DAY);
    table.act(2, json!({"action": "claim", "seat": 1})).unwrap();
    let view = table.play(4, "resign").unwrap();
    assert_eq!(
        (&view["places"], &view["out"]),
        (&Value::Null, &json!(["left", null, null, "resigned"]))
    );
    let view = table.play(2, "resign").unwrap();
    assert_eq!(view["places"], json!([4, 2, 1, 3]));
    assert_eq!(
        view["verdict"],
        "Cy wins: Ada left the game, you resigned and Di resigned."
    );
}

#[test]
fn a_seat_that_is_out_of_a_drawn_game_has_lost() {
    let mut table = Driver::online("superjack", 3, json!({"rules": {"first": "seat-1"}}));
    table.play(2, "resign").unwrap();
    while let Some(seat) = table.room.game().status().to_move.first() {
        let seat = seat.number().into();
        table
            .play(seat, "end")
            .or_else(|_| table.play(seat, "pass"))
            .unwrap();
    }
    let view = table.view(0);
    assert_eq!(
        (&view["winner"], &view["places"]),
        (&Value::Null, &json!([1, 3, 1]))
    );
}

#[test]
fn running_out_of_time_is_never_told_as_resigning() {
    for info in cardfray_games::ALL {
        let seats = vec!["person"; info.min_players];
        let mut table =
            Driver::open(json!({"game": info.id, "seats": seats, "clock": {"seconds": 5}}));
        table.sit_down();
        table.wait(DAY);
        let (view, game) = (table.view(1), table.room.game());
        assert_eq!(
            (&view["out"][0], &view["places"][0]),
            (&json!("time"), &json!(2)),
            "{}",
            info.id
        );
        let texts = |events: Vec<cardfray_table::Event>| {
            events
                .into_iter()
                .map(|event| ENGLISH.say(&event.narration.text))
                .collect::<Vec<_>>()
                .join(" ")
        };
        for told in [
            view["verdict"].as_str().unwrap().to_owned(),
            texts(game.log(Viewer::Spectator, 0..usize::MAX)),
            texts(game.replay(1, Viewer::AllCards).events),
            ENGLISH
                .say(&game.moves_in_words(Viewer::AllCards, 0..usize::MAX)[0].text)
                .into_owned(),
        ] {
            assert!(
                told.contains("ran out of time") && !told.contains("resign"),
                "{}: {told}",
                info.id
            );
        }
    }
}

#[test]
fn resigning_an_invitation_cancels_it_and_a_guest_only_frees_their_seat() {
    let seats = ["person", "invite", "invite"];
    let mut table = Driver::open(json!({"game": "superjack", "seats": seats}));
    table.join("Bo", None).unwrap();
    let view = table.play(2, "resign").unwrap();
    assert_eq!(
        json!([view["over"], view["room"]["seats"][1]["person"]]),
        json!([false, false])
    );

    for _ in 0..2 {
        let view = table.play(1, "resign").unwrap();
        let result = [
            &view["over"],
            &view["winner"],
            &view["places"],
            &view["out"],
        ];
        assert_eq!(json!(result), json!([true, null, null, [null, null, null]]));
        assert_eq!(view["verdict"], "The game was called off before it began.");
    }
    refused(table.join("Cy", None), "cancelled");
    refused(table.play(1, "rock"), "over");
    assert!(!restore(&table.stored).game().record().contains("resign"));
}

#[test]
fn a_finished_record_reopens_in_the_persons_seat() {
    let mut table = Driver::open(json!({"game": "twelve-man-combat", "seats": ["easy", "person"]}));
    table.play(2, "resign").unwrap();
    let plan = Takeover::default().plan(table.room.game()).unwrap();
    let (_, created) = table.world.with(|context| plan.open(context)).unwrap();
    assert!(matches!(created.tokens[..], [None, Some(_)]));
}
