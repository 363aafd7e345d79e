//! The built binary, run as a user or a script runs it.
#![cfg(test)]

mod balance;
mod lab;
mod languages;
mod play;
mod records;

use std::fs;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};

use cardfray_engine::Info;
use serde_json::Value;
use tempfile::TempDir;

/// A working folder that is also the user's home.
struct Desk(TempDir);

struct Ran {
    status: Option<i32>,
    out: String,
    err: String,
}

impl Desk {
    fn new() -> Desk {
        Desk(TempDir::new().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::write(self.path(name), contents).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn command(&self, line: &str) -> Command {
        let mut command = Command::new(assert_cmd::cargo::cargo_bin!("cardfray"));
        command
            .args(line.split(' '))
            .current_dir(self.0.path())
            .env("HOME", self.0.path())
            .env("LC_ALL", "C");
        command
            .env_remove("LC_MESSAGES")
            .env_remove("XDG_DATA_HOME")
            .env_remove("CLICOLOR_FORCE")
            .env_remove("NO_COLOR");
        command
    }

    fn spawn(&self, line: &str) -> Child {
        self.command(line)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap()
    }

    fn typing(&self, line: &str, typed: impl AsRef<[u8]>) -> Ran {
        Ran::of(self.command(line), typed)
    }

    fn run(&self, line: &str) -> Ran {
        self.typing(line, "")
    }

    /// The one line of JSON that a command prints when it succeeds.
    fn json(&self, line: &str) -> Value {
        let ran = self.run(&format!("{line} --json"));
        assert_eq!(ran.status, Some(0), "{line}: {}", ran.err);
        serde_json::from_str(&ran.out).unwrap()
    }
}

impl Ran {
    fn of(command: Command, typed: impl AsRef<[u8]>) -> Ran {
        let output = assert_cmd::Command::from_std(command)
            .write_stdin(typed.as_ref())
            .output()
            .unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Ran {
            status: output.status.code(),
            out: text(output.stdout),
            err: text(output.stderr),
        }
    }

    fn json_lines(&self) -> Vec<Value> {
        self.out
            .lines()
            .map(|line| serde_json::from_str(line).unwrap())
            .collect()
    }

    /// Whether the output has these words, however it is wrapped.
    #[track_caller]
    fn assert_says(&self, words: &str) {
        let all = format!("{} {}", self.out, self.err);
        assert!(
            all.split_whitespace()
                .collect::<Vec<_>>()
                .join(" ")
                .contains(words),
            "no {words:?} in:\n{all}"
        );
    }
}

fn bots(name: &str, info: &Info) -> String {
    vec![name; info.min_players].join(",")
}

#[cfg(unix)]
fn send_signal(child: &Child, name: &str) {
    let arguments = [format!("-{name}"), child.id().to_string()];
    assert!(
        Command::new("kill")
            .args(arguments)
            .status()
            .unwrap()
            .success()
    );
}

#[test]
fn every_game_is_listed_and_has_rules_that_fit_the_page() {
    let desk = Desk::new();
    let listed = desk.json("games");
    for (index, info) in cardfray_games::ALL.iter().enumerate() {
        assert_eq!(listed[index]["id"], info.id);
        desk.run("games").assert_says(info.designer);
        let page = desk.run(&format!("rules {}", info.id));
        assert_eq!(page.status, Some(0), "{}", page.err);
        page.assert_says("Quick reference");
        assert!(!page.out.contains("**") && !page.out.contains("```") && !page.out.contains("|--"));
        assert_eq!(
            page.out.lines().find(|line| line.chars().count() > 80),
            None
        );
    }
}

#[test]
fn wrong_usage_is_status_2_and_a_wrong_name_is_status_1_with_the_valid_ones() {
    let desk = Desk::new();
    for line in [
        "replay",
        "simulate card-capture --threads 0",
        "simulate card-capture --rule joker",
        "shuffle",
    ] {
        assert_eq!(desk.run(line).status, Some(2), "{line}");
    }
    let wrong = [
        ("rules card-captrue", "did you mean \"card-capture\"?"),
        ("play chess", "twelve-man-combat"),
        (
            "simulate card-capture --bots best",
            "random, easy, medium, hard",
        ),
        (
            "simulate card-capture --rule jocker=hand",
            "did you mean \"joker\"?",
        ),
        (
            "simulate card-capture --compare joker=hand,wild",
            "hand, spent",
        ),
        ("simulate twelve-man-combat --bots random", "one bot a seat"),
    ];
    for (line, said) in wrong {
        let ran = desk.run(line);
        assert_eq!((ran.status, &*ran.out), (Some(1), ""), "{line}");
        ran.assert_says(said);
    }
}

#[test]
fn what_a_user_gives_cannot_steer_the_terminal() {
    let desk = Desk::new();
    for line in [
        "replay \x1b[2J.fray",
        "rules \x1b[2J",
        "--\x1b[2J",
        "play card-capture --name \x1b[2J",
    ] {
        let output = desk
            .command(line)
            .env("CLICOLOR_FORCE", "1")
            .output()
            .unwrap();
        assert!(
            !output.status.success() && !output.stderr.is_empty() && !output.stderr.contains(&0x1b),
            "{line:?}"
        );
    }
}

#[test]
fn colour_is_for_terminals_and_never_under_no_color() {
    let desk = Desk::new();
    let is_coloured = |variables: &[(&str, &str)]| {
        desk.command("rules card-capture")
            .envs(variables.iter().copied())
            .output()
            .unwrap()
            .stdout
            .contains(&0x1b)
    };
    assert!(is_coloured(&[("CLICOLOR_FORCE", "1")]));
    assert!(!is_coloured(&[]) && !is_coloured(&[("CLICOLOR_FORCE", "1"), ("NO_COLOR", "1")]));
}

#[test]
fn a_closed_pipe_ends_a_command_quietly() {
    let desk = Desk::new();
    for line in [
        "rules card-capture",
        "completions bash",
        "games --json",
        "play card-capture --save kept.fray",
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = desk.command(line).stdout(writer).output().unwrap();
        assert!(
            output.status.success() && output.stderr.is_empty(),
            "{line}: {output:?}"
        );
    }
    assert!(desk.read("kept.fray").contains("shuffle"));
}
