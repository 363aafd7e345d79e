//! The built trainer, on a copy of the games' files.
#![allow(clippy::unwrap_used)]

use std::fs;
use std::path::Path;
use std::process::{Command, Output};

use cardfray_ai::Weights;
use tempfile::TempDir;

const SOURCES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../games/src");

fn run(folder: &TempDir, arguments: &str) -> Output {
    Command::new(env!("CARGO_BIN_EXE_cardfray-train"))
        .args(arguments.split(' '))
        .args(["--sources", "."])
        .current_dir(folder)
        .output()
        .unwrap()
}

/// A file's bytes before and after a command that succeeds.
fn changed(file: &str, arguments: &str) -> [Vec<u8>; 2] {
    let (folder, old) = (
        TempDir::new().unwrap(),
        fs::read(Path::new(SOURCES).join(file)).unwrap(),
    );
    let copy = folder.path().join(file);
    fs::create_dir_all(copy.parent().unwrap()).unwrap();
    fs::write(&copy, &old).unwrap();
    let output = run(&folder, arguments);
    assert!(output.status.success(), "{output:?}");
    [old, fs::read(copy).unwrap()]
}

fn appended(file: &str, arguments: &str) -> [String; 2] {
    let [old, new] = changed(file, arguments).map(|bytes| String::from_utf8(bytes).unwrap());
    let added = new.strip_prefix(&old).unwrap().to_owned();
    [old, added]
}

#[test]
fn daily_deals_are_new_and_go_at_the_end() {
    let [old, added] = appended("card_capture/daily.txt", "daily 3");
    assert_eq!(added.lines().count(), 3);
    for number in added.lines() {
        assert!(
            number.parse::<u32>().is_ok() && !old.contains(number),
            "{number}"
        );
    }
}

#[test]
fn puzzles_of_each_grade_are_new_and_go_at_the_end() {
    for game in ["card-capture", "superjack"] {
        let file = format!("{}/puzzles.toml", game.replace('-', "_"));
        let [old, added] = appended(&file, &format!("puzzles {game} 1"));
        let puzzles: Vec<&str> = added.split("[[puzzle]]\n").skip(1).collect();
        assert_eq!(puzzles.len(), 3);
        for (grade, puzzle) in (1..).zip(puzzles) {
            assert!(
                puzzle.starts_with(&format!("grade = {grade}\n")) && !old.contains(puzzle),
                "{puzzle}"
            );
        }
    }
}

#[test]
fn training_writes_weights_of_the_shape_that_the_bot_reads() {
    let [old, new] = changed(
        "capture_the_commander/bot/value.weights",
        "weights commander --games 500",
    )
    .map(|bytes| Weights::from_bytes(&bytes).unwrap());
    assert!(old != new && old.shape() == new.shape());
}

#[test]
fn a_missing_file_is_named_before_any_work() {
    let folder = TempDir::new().unwrap();
    for (arguments, file) in [
        ("weights superjack", "policy.weights"),
        ("best-response superjack medium", "policy.weights"),
        ("puzzles superjack 1", "puzzles.toml"),
        ("daily 1", "daily.txt"),
    ] {
        let output = run(&folder, arguments);
        assert!(
            !output.status.success() && String::from_utf8_lossy(&output.stderr).contains(file),
            "{output:?}"
        );
    }
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
}
