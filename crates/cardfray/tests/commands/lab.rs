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
fn a_language_changes_the_report_and_nothing_that_programs_read() {
    let desk = Desk::new();
    let [english, spanish] = ["en", "es"].map(|tag| {
        let files = format!("--report {tag}.html --csv {tag}.csv --totals {tag}.json");
        let printed = untimed(desk.json(&format!("{STUDY} --games 40 --lang {tag} {files}")));
        (
            printed,
            desk.read(&format!("{tag}.csv")),
            desk.read(&format!("{tag}.json")),
        )
    });
    assert_eq!(english, spanish);
    desk.json("merge en.json --lang es --report merged.html");
    let page = desk.read("merged.html");
    assert_eq!(page, desk.read("es.html"));
    assert!(page.contains("lang=\"es\"") && page.contains("¿Está equilibrado?"));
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

#[test]
fn a_comparison_follows_the_starter_whichever_seat_that_is() {
    let desk = Desk::new();
    let run = "simulate superjack --games 400 --compare first-draw=yes,no";
    let printed = desk.json(&format!("{run} --records games"));
    let [yes, no] = [0, 1].map(|value| &printed["compared"][value]);
    assert_eq!(
        (&yes["rules"], &no["rules"]),
        (&json!({"first-draw": "yes"}), &json!({"first-draw": "no"}))
    );
    assert_eq!(
        [&yes["starter_wins"], &yes["moves"]],
        [&printed["starter_wins"], &printed["moves"]]
    );
    assert!(yes["starter_wins"].as_u64().unwrap() > no["starter_wins"].as_u64().unwrap() + 30);

    // The first line after the contest is the starter's.
    let starter_won = |index: &usize| {
        let record = desk.read(&format!("games/superjack-{index:06}.fray"));
        let is_pick = |line: &&str| {
            ["rock", "paper", "scissors"]
                .iter()
                .any(|sign| line.ends_with(sign))
        };
        let mut moves = record.lines().filter(|line| line.starts_with(['1', '2']));
        let first = moves.find(|line| !is_pick(line)).unwrap();
        let winner = cardfray_table::read(record.as_bytes(), None)
            .unwrap()
            .status()
            .winner;
        winner.is_some_and(|seat| first.starts_with(&seat.to_string()))
    };
    assert_eq!(
        printed["starter_wins"],
        (0..400).filter(starter_won).count()
    );

    let text = desk.run(run).out;
    let first = text.split("By “Draw in the first turn”: ").nth(1).unwrap();
    assert!(
        first.starts_with("starter wins") && !first.contains("no clear difference"),
        "{text}"
    );
    assert!(
        text.contains("comebacks")
            && text.contains("turns a game")
            && !text.contains("seat 1 wins"),
        "{text}"
    );
}

#[test]
fn more_players_are_not_taken_for_a_change_in_fairness() {
    let text = Desk::new()
        .run(
            "simulate capture-the-commander --bots random,random --games 300 --compare players=2,4",
        )
        .out;
    let first = text.split("By “Players”: ").nth(1).unwrap();
    assert!(
        first.starts_with("starter's wins") && first.contains("no clear difference"),
        "{text}"
    );
    assert!(!text.contains("seat 1 wins"), "{text}");
}

#[test]
fn each_cell_of_a_grid_is_the_run_with_its_rules() {
    let desk = Desk::new();
    let run = "simulate superjack --bots random,random --games 30 --seed 3 --preset printed";
    let printed = desk.json(&format!(
        "{run} --grid first-draw --grid health=19..21 --report grid.html --totals grid.json"
    ));
    let cells = printed["grid"].as_array().unwrap();
    assert_eq!(cells.len(), 6);
    assert_eq!(
        cells[1]["rules"],
        json!({"first-draw": "yes", "health": "20"})
    );
    for cell in cells {
        let rules = cell["rules"].as_object().unwrap().iter();
        let rules: Vec<_> = rules
            .map(|(key, value)| format!("--rule {key}={}", value.as_str().unwrap()))
            .collect();
        let alone = desk.json(&format!("{run} {}", rules.join(" ")));
        for figure in ["games", "starter_wins", "moves"] {
            assert_eq!(cell[figure], alone[figure], "{cell}");
        }
    }
    assert_eq!(
        printed["rules"],
        json!(["timing=printed", "stack-limit=no"])
    );
    assert_eq!(
        desk.read("grid.html").matches("style=\"--heat:").count(),
        12
    );
    assert_eq!(desk.json("merge grid.json")["grid"], printed["grid"]);
}

#[test]
fn a_bad_rule_or_grid_is_refused_before_any_game() {
    let endless = "simulate superjack --games 9000000000000";
    let faults = [
        (format!("{endless} --grid helth=1,2"), "health"),
        (format!("{endless} --grid mine=1,10"), "from 1 to 9"),
        (format!("{endless} --grid mine=5..2"), "2..5"),
        (
            format!("{endless} --grid mine=1,2 --grid MINE=3,4"),
            "twice",
        ),
        (
            format!("{endless} --grid mine --grid heal --grid size-ace"),
            "729 combinations",
        ),
        (
            format!("{endless} --grid health=1..60000"),
            "too many values",
        ),
        (format!("{endless} --preset rulebook"), "printed"),
        ("balance superjack --vary helth".to_owned(), "health"),
        (
            "balance superjack --vary mine=1,10".to_owned(),
            "from 1 to 9",
        ),
        (
            "balance superjack --vary players".to_owned(),
            "number of players",
        ),
        (
            "balance superjack --vary health --vary mine --vary heal --max-changes 3".to_owned(),
            "more than 1,024",
        ),
        (
            "balance superjack --max-changes 0".to_owned(),
            "nothing to search",
        ),
        (
            "balance superjack --min-moves 9 --max-moves 8".to_owned(),
            "more than the most",
        ),
    ];
    for (command, said) in faults {
        let ran = Desk::new().run(&command);
        assert_eq!(ran.status, Some(1), "{command}");
        ran.assert_says(said);
    }
}

#[test]
fn a_report_tells_of_causes_by_rank_and_by_kind_of_move() {
    let desk = Desk::new();
    desk.json("simulate capture-the-commander --games 1500 --report cards.html");
    let page = desk.read("cards.html");
    let hurts = page.split_once("hurts to start with ").unwrap().1;
    assert!(hurts.starts_with("low Commanders") && page.contains(">Queens<"));

    desk.json("simulate superjack --games 60 --report moves.html");
    let page = desk.read("moves.html");
    assert!(
        page.contains("A bot loses most when it must do without")
            && !page.contains("goes with attacking")
    );
}
