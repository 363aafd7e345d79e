//! `simulate` and `merge`.

use std::fs;

use serde_json::{Value, json};

use crate::{Desk, bots};

fn untimed(mut printed: Value) -> Value {
    printed.as_object_mut().unwrap().remove("seconds");
    printed
}

fn line_ups() -> impl Iterator<Item = String> {
    let random = cardfray_games::ALL
        .iter()
        .map(|info| format!("{} --bots {}", info.id, bots("random", info)));
    let mixed = [
        "target-practice --rule variant=speed --bots easy,random",
        "capture-the-commander --bots easy,random,random",
    ];
    random.chain(mixed.map(str::to_owned))
}

#[test]
fn the_same_games_are_played_whatever_is_kept_and_on_any_threads() {
    for line_up in line_ups() {
        let desk = Desk::new();
        let run = |more: &str| {
            untimed(desk.json(&format!("simulate {line_up} --games 12 --seed 9 {more}")))
        };
        let bare = run("--threads 1");
        for more in [
            "--threads 3",
            "--records games",
            "--report report.html",
            "--csv rows.csv",
        ] {
            assert_eq!(run(more), bare, "{line_up} {more}");
        }
        assert_ne!(
            desk.json(&format!("simulate {line_up} --games 12"))["moves"],
            bare["moves"]
        );
    }
}

#[test]
fn the_totals_are_those_of_the_records() {
    for line_up in line_ups() {
        let desk = Desk::new();
        let printed = desk.json(&format!(
            "simulate {line_up} --games 12 --records new/games"
        ));
        let players = printed["wins"].as_array().unwrap().len();
        let (mut wins, mut by_seat, mut moves) = (vec![0; players], vec![0; players], 0);
        for index in 0..12 {
            let name = format!(
                "new/games/{}-{index:06}.fray",
                printed["game"].as_str().unwrap()
            );
            let record = desk.read(&name);
            moves += record
                .lines()
                .filter(|line| line.starts_with(|c: char| c.is_ascii_digit()))
                .count();
            let status = cardfray_table::read(record.as_bytes(), None)
                .unwrap()
                .status();
            assert!(
                status.over
                    && record.contains(&format!(
                        "name-{}: {}",
                        index % players + 1,
                        printed["bots"][0].as_str().unwrap()
                    ))
            );
            if let Some(seat) = status.winner {
                by_seat[seat.index()] += 1;
                wins[(seat.index() + 12 - index) % players] += 1;
            }
        }
        assert_eq!(
            json!([wins, by_seat, moves]),
            json!([printed["wins"], printed["wins_by_seat"], printed["moves"]])
        );
        assert_eq!(fs::read_dir(desk.path("new/games")).unwrap().count(), 12);
    }
}

const STUDY: &str = "simulate twelve-man-combat --bots easy,random --rule men=3 --compare men=3,6 --ladder=random,easy,medium \
                     --ladder-games 30";

#[test]
fn ranges_merge_into_exactly_the_whole_run() {
    let desk = Desk::new();
    let whole = desk.json(&format!(
        "{STUDY} --games 50 --report whole.html --csv whole.csv --threads 1"
    ));
    desk.json(&format!(
        "{STUDY} --games 17 --totals a.json --csv a.csv --threads 3"
    ));
    desk.json(&format!(
        "{STUDY} --games 33 --from 17 --totals b.json --csv b.csv --threads 3"
    ));
    assert_eq!(
        desk.json("merge b.json a.json --report merged.html"),
        untimed(whole)
    );
    assert_eq!(desk.read("merged.html"), desk.read("whole.html"));
    assert_eq!(
        desk.read("a.csv") + desk.read("b.csv").split_once('\n').unwrap().1,
        desk.read("whole.csv")
    );

    desk.json(&format!("{STUDY} --games 1 --from 20 --totals gap.json"));
    desk.json(&format!(
        "{STUDY} --games 1 --from 17 --seed 1 --totals other.json"
    ));
    let faults = [
        ("gap.json", "--from 17 --games 3"),
        ("a.json", "overlap"),
        ("other.json", "different"),
        ("a.csv", "not a file"),
    ];
    for (file, said) in faults {
        desk.run(&format!("merge a.json {file}")).assert_says(said);
    }
}

#[test]
fn a_report_stands_alone_and_its_command_makes_it_again() {
    let desk = Desk::new();
    desk.json(&format!("{STUDY} --games 40 --seed 4 --report first.html"));
    let page = desk.read("first.html");
    assert!(
        page.contains("<svg")
            && page.contains("download=")
            && !page.contains("http")
            && !page.contains("<script")
    );
    let command = page
        .split_once("<pre><code>cardfray ")
        .unwrap()
        .1
        .split_once('<')
        .unwrap()
        .0;
    desk.json(command);
    assert_eq!(desk.read("report.html"), page);
}

#[test]
fn a_comparison_finds_a_real_difference_and_no_other() {
    let desk = Desk::new();
    let printed = desk
        .json("simulate twelve-man-combat --bots random,random --games 60 --compare men=4,4,12");
    let lengths = printed["compare"].as_array().unwrap().last().unwrap();
    assert_eq!(
        lengths["variants"][1]["difference"],
        json!({"value": 0.0, "low": 0.0, "high": 0.0, "clear": false})
    );
    assert!(
        lengths["variants"][2]["difference"]["low"]
            .as_f64()
            .unwrap()
            > 0.0
    );
    let alone =
        desk.json("simulate twelve-man-combat --bots random,random --games 60 --rule men=4");
    assert_eq!(lengths["variants"][0]["estimate"], alone["moves_per_game"]);
    desk.run("simulate capture-the-commander --games 5 --compare players=2,4")
        .assert_says("no clear difference");
}

#[test]
fn a_report_shows_an_edge_that_goes_with_starting_and_not_with_a_seat() {
    let desk = Desk::new();
    desk.json("simulate superjack --rule health=1 --games 300 --report sudden.html");
    assert!(
        desk.read("sudden.html")
            .contains("No: whoever starts has the advantage.")
    );
}

#[test]
fn a_run_of_no_games_still_reports() {
    let desk = Desk::new();
    for info in cardfray_games::ALL {
        assert_eq!(
            desk.json(&format!(
                "simulate {} --games 0 --ladder --report empty.html",
                info.id
            ))["games"],
            0
        );
        assert!(!desk.read("empty.html").contains("NaN"));
    }
}

#[test]
fn an_output_that_cannot_be_written_is_refused_before_play() {
    let desk = Desk::new();
    desk.write("file", "");
    for option in ["--report", "--csv", "--records", "--totals"] {
        let ran = desk.run(&format!(
            "simulate card-capture --games 9000000000000 {option} file/inside --json"
        ));
        assert_eq!(ran.status, Some(1));
        assert!(
            ran.json_lines()[0]["error"]
                .as_str()
                .unwrap()
                .starts_with("cannot write file/inside")
        );
    }
}

#[cfg(unix)]
#[test]
fn ctrl_c_reports_the_games_so_far() {
    let desk = Desk::new();
    let run = "simulate card-capture --bots random";
    let child = desk.spawn(&format!(
        "{run} --games 9000000000000 --records games --report part.html --json"
    ));
    while !desk.path("games/card-capture-000003.fray").exists() {
        std::thread::sleep(std::time::Duration::from_millis(5));
    }
    crate::send_signal(&child, "INT");
    let output = child.wait_with_output().unwrap();
    let printed: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(
        (output.status.code(), &printed["interrupted"]),
        (Some(130), &json!(true))
    );
    desk.json(&format!(
        "{run} --games {} --report whole.html",
        printed["games"]
    ));
    assert_eq!(desk.read("part.html"), desk.read("whole.html"));
}
