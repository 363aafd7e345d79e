//! `replay`, `hint`, `review` and `solve`.

use serde_json::json;

use crate::{Desk, bots};

#[test]
fn replay_gives_a_line_for_each_file_and_goes_on_past_bad_ones() {
    let desk = Desk::new();
    desk.write("good.fray", "game: twelve-man-combat\ndeal: 7\n2: resign\n");
    desk.write(
        "bad.fray",
        "game: twelve-man-combat\ndeal: 7\n\n2: play 7H\n",
    );
    desk.write("huge.fray", vec![b'\n'; 5 << 20]);
    let ran = desk.run("replay --json bad.fray absent.fray . huge.fray good.fray");
    let lines = ran.json_lines();
    assert_eq!((ran.status, lines.len()), (Some(1), 5));
    assert_eq!(
        lines[0],
        json!({"file": "bad.fray", "line": 4, "error": "it is for seat 1 to move, not seat 2"})
    );
    assert!(lines[1..3].iter().all(|line| {
        line["error"]
            .as_str()
            .unwrap()
            .starts_with("cannot be read")
    }));
    assert!(lines[3]["error"].as_str().unwrap().contains("4 MiB"));
    let good = json!({
        "file": "good.fray", "game": "twelve-man-combat", "over": true, "winner": 1,
        "standing": [12, 12], "places": [1, 2], "to_move": []
    });
    assert_eq!(lines[4], good);
    desk.run("replay bad.fray")
        .assert_says("bad.fray, line 4: it is for seat 1");
    desk.run("replay --show good.fray")
        .assert_says("Move 1 of 1");
}

#[cfg(unix)]
#[test]
fn an_endless_file_is_refused_at_the_limit() {
    Desk::new().run("replay /dev/zero").assert_says("4 MiB");
}

#[test]
fn a_hint_is_a_line_that_the_record_accepts() {
    let desk = Desk::new();
    let games = cardfray_games::ALL
        .iter()
        .map(|info| info.id)
        .chain(["target-practice\nvariant: speed"]);
    for game in games {
        let mut record = format!("game: {game}\ndeal: 5\n");
        for _ in 0..4 {
            desk.write("game.fray", &record);
            let hint = desk.json("hint --bot hard:20 --seed 3 game.fray");
            assert_eq!(hint["seat"], desk.json("replay game.fray")["to_move"][0]);
            assert!(hint["reason"].as_str().unwrap().ends_with(['.', '!']));
            record += &format!("{}: {}\n", hint["seat"], hint["move"].as_str().unwrap());
        }
        assert_eq!(desk.typing("replay -", &record).status, Some(0), "{record}");
    }
}

#[test]
fn a_hint_is_the_same_whatever_is_hidden() {
    let desk = Desk::new();
    let hints: Vec<_> = (0..4)
        .map(|deal| {
            desk.write(
                "game.fray",
                format!("game: capture-the-commander\ndeal: {deal}\n"),
            );
            desk.json("hint --bot hard:50 game.fray")
        })
        .collect();
    assert!(hints.iter().all(|hint| *hint == hints[0]));
}

#[test]
fn a_finished_game_has_no_hint() {
    let ran = Desk::new().typing("hint --json -", "game: card-capture\ndeal: 1\n1: resign");
    assert_eq!(ran.status, Some(1));
    assert!(
        ran.json_lines()[0]["error"]
            .as_str()
            .unwrap()
            .contains("over")
    );
}

#[test]
fn a_review_ends_at_the_result() {
    let desk = Desk::new();
    let info = cardfray_games::find("twelve-man-combat").unwrap();
    let played = desk.json(&format!(
        "simulate {} --games 1 --rule men=1 --bots {} --records .",
        info.id,
        bots("random", info)
    ));
    let review = desk.json("review twelve-man-combat-000000.fray");
    assert_eq!(
        review["points"].as_array().unwrap().last().unwrap()["chance"].as_f64(),
        played["wins"][0].as_f64()
    );
    desk.run("review --seat 2 twelve-man-combat-000000.fray")
        .assert_says("0% └");
}

#[test]
fn an_analysis_starts_with_the_hint_and_knows_a_lost_game() {
    let desk = Desk::new();
    desk.json("simulate card-capture --games 1 --bots random --records .");
    let lost = desk.json("analyse card-capture-000000.fray");
    assert!(lost["lost"] == true && lost["chance"] == 0.0 && lost["options"] == json!([]));

    desk.write("new.fray", "game: card-capture\ndeal: 3\n");
    let analysis = desk.json("analyse --seed 4 new.fray");
    let hint = desk.json("hint --seed 4 new.fray");
    assert_eq!(analysis["options"][0]["move"], hint["move"]);
    assert_eq!(analysis["lost"], false);
    desk.run("analyse --effort 0 new.fray").assert_says("±");
    desk.run("analyse --effort 9 new.fray")
        .assert_says("from 0 to 3");
}

#[test]
fn a_solved_deal_replays_to_a_win() {
    let desk = Desk::new();
    let solved = desk.json("solve card-capture --deal 1 --save won.fray");
    assert_eq!(
        (&solved["result"], &desk.json("replay won.fray")["winner"]),
        (&json!("won"), &json!(1))
    );
    assert_eq!(desk.json("solve won.fray"), solved);
    desk.run("solve twelve-man-combat --deal 1")
        .assert_says("only a solitaire");
}

#[test]
fn bytes_that_are_not_utf_8_are_refused_by_every_command() {
    let desk = Desk::new();
    desk.write(
        "old.fray",
        b"game: card-capture\ndeal: 1\nname-1: \xC8\xF0\xE8\xED\xE0\n",
    );
    for command in ["replay", "hint", "review", "solve", "play"] {
        let ran = desk.run(&format!("{command} old.fray"));
        assert_eq!(ran.status, Some(1), "{command}");
        ran.assert_says("line 3: this line is not UTF-8 text; save the file as UTF-8");
    }
    let ran = desk.typing("play card-capture --deal 1", b"save caf\xE9.fray\nquit\n");
    ran.assert_says("not UTF-8");
    assert!(!desk.path("caf\u{FFFD}.fray").exists());
}
