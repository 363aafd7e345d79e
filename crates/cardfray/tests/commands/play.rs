//! `play`, with its input piped.

use std::io::{BufRead, BufReader, Write};

use cardfray_engine::Language;
use cardfray_words::ENGLISH;

use crate::Desk;

fn moves(record: &str) -> Vec<&str> {
    record
        .lines()
        .filter(|line| line.starts_with(|c: char| c.is_ascii_digit()))
        .collect()
}

#[test]
fn every_game_can_be_played_to_its_end_by_numbers_alone() {
    let desk = Desk::new();
    for info in cardfray_games::ALL {
        let line = format!(
            "play {} --deal 2 --players {} --save game.fray --overwrite",
            info.id, info.max_players
        );
        let ran = desk.typing(&line, "1\n".repeat(5000));
        assert_eq!(
            (ran.status, &desk.json("replay game.fray")["over"]),
            (Some(0), &true.into()),
            "{line}: {}",
            ran.err
        );
        ran.assert_says(&format!("Goal: {}", ENGLISH.say(&info.goal())));
        ran.assert_says("cardfray review");
        assert!(!ran.out.contains('\x1b'));
    }
}

#[test]
fn a_game_that_is_left_and_resumed_goes_as_if_it_had_not_been() {
    let desk = Desk::new();
    let start = "play twelve-man-combat --deal 8 --bot easy --seat 2 --name Ada";
    desk.typing(&format!("{start} --save whole.fray"), "1\n".repeat(6));
    let left = desk.typing(start, "1\n".repeat(3));
    let path = left
        .out
        .split_once("cardfray play ")
        .unwrap()
        .1
        .trim()
        .trim_matches('\'');
    std::fs::rename(path, desk.path("left.fray")).unwrap();
    desk.typing("play left.fray", "1\n".repeat(3))
        .assert_says("Ada (seat 2, you)");
    assert_eq!(desk.read("left.fray"), desk.read("whole.fray"));
}

#[test]
fn a_preset_is_saved_as_its_single_rules_and_a_rule_overrides_it() {
    let desk = Desk::new();
    desk.typing(
        "play superjack --preset printed --rule stack-limit=yes --save game.fray",
        "1\n",
    );
    let record = desk.read("game.fray");
    assert!(record.contains("timing: printed\n"), "{record}");
    assert!(!record.contains("stack-limit: no") && !record.contains("preset"));
}

#[test]
fn a_record_with_notes_of_its_own_is_not_written_over() {
    let desk = Desk::new();
    let record = "game: card-capture # my favourite\ndeal: 3\n";
    desk.write("mine.fray", record);
    desk.typing("play mine.fray", "yield 3h\n")
        .assert_says("card-capture-3.fray");
    assert_eq!(desk.read("mine.fray"), record);
}

#[test]
fn moves_are_taken_in_steps_or_as_notation_and_can_be_undone() {
    let desk = Desk::new();
    let typed = "attack 2.9 with 1\n99\nhnit\n2\nback\nattack 2.3\nwith 4\nundo\nundo\nhint\n1: ATTACK 2.1 with 2\n";
    let ran = desk.typing(
        "play capture-the-commander --deal 3 --people 1 --save game.fray --overwrite",
        typed,
    );
    for said in [
        "covered",
        "go from 1 to 4",
        "did you mean \"hint\"?",
        "slot 3 with slot 4",
        "taken back",
        "no move to take back",
        "Hint: attack",
    ] {
        ran.assert_says(said);
    }
    assert_eq!(moves(&desk.read("game.fray"))[0], "1: attack 2.1 with 2");
}

#[test]
fn a_losing_move_is_played_only_once_it_is_confirmed() {
    let desk = Desk::new();
    let before = "sacrifice 4C 3H to bury 5D\ndiscard none\n";
    for (answers, over) in [
        ("yield JK\nn\n", false),
        ("yield JK\nlook\n", false),
        ("Yield Joker\ny\n", true),
        ("resign\nyes\n", true),
    ] {
        let ran = desk.typing(
            "play card-capture --deal 3 --save game.fray --overwrite",
            format!("{before}{answers}"),
        );
        ran.assert_says("Do it anyway?");
        assert_eq!(desk.json("replay game.fray")["over"], over, "{answers}");
    }
}

#[test]
fn after_a_lost_solitaire_there_is_a_review_and_the_winning_line() {
    let ran = Desk::new().typing(
        "play card-capture --deal 1",
        "1\n1\n1\nresign\ny\nreview\nsolve\n",
    );
    for said in [
        "chances of winning",
        "This deal can be won",
        "0 enemy cards left",
    ] {
        ran.assert_says(said);
    }
}

#[test]
fn a_failed_save_loses_nothing() {
    let desk = Desk::new();
    desk.write("notes.txt", "shopping");
    let ran = desk.typing(
        "play card-capture --deal 3 --save no/game.fray",
        "yield 3H\nsave notes.txt\n",
    );
    assert_eq!(
        (ran.status, &*desk.read("notes.txt")),
        (Some(1), "shopping")
    );
    assert_eq!(
        moves(ran.out.split_once("file:\n").unwrap().1),
        ["1: yield 3H"]
    );
    let ran = desk.typing(
        "play card-capture --deal 3 --save no/game.fray",
        "yield 3H\nsave game.fray\n",
    );
    assert_eq!(
        (ran.status, moves(&desk.read("game.fray"))),
        (Some(0), vec!["1: yield 3H"])
    );
}

#[test]
fn people_at_one_keyboard_are_asked_in_turn() {
    let desk = Desk::new();
    let ran = desk.typing(
        "play capture-the-commander --name Ada --name Bo --players 3 --deal 3 --save game.fray --overwrite",
        "1\n1\n1\n1\n",
    );
    for said in ["Ada> 1", "Bo> 1", "Medium bot attacks"] {
        ran.assert_says(said);
    }
    assert!(!ran.out.contains("deal 3"));
}

#[test]
fn in_real_time_the_bot_does_not_wait_and_the_table_stamps_each_move() {
    let desk = Desk::new();
    let mut child =
        desk.spawn("play target-practice --rule variant=speed --save game.fray --overwrite");
    let mut typing = child.stdin.take().unwrap();
    typing.write_all(b"throw 2000 0 0\n").unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    assert!(lines.any(|line| line.unwrap().contains("• Medium bot")));
    drop(typing);
    assert!(child.wait().unwrap().success());
    assert!(desk.read("game.fray").contains("1: throw 2000 0 0 at "));
}

#[cfg(unix)]
#[test]
fn ctrl_c_saves_and_says_how_to_go_on() {
    let desk = Desk::new();
    let mut child = desk.spawn("play card-capture --deal 3 --save game.fray --overwrite");
    child
        .stdin
        .as_mut()
        .unwrap()
        .write_all(b"yield 3H\n")
        .unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap())
        .lines()
        .map(Result::unwrap);
    assert!(lines.any(|line| line.contains("Discard phase")));
    crate::send_signal(&child, "INT");
    assert!(lines.any(|line| line.contains("cardfray play game.fray")));
    assert!(child.wait().unwrap().success());
    assert_eq!(moves(&desk.read("game.fray")), ["1: yield 3H"]);
}

#[test]
fn no_file_is_replaced_unless_this_game_wrote_it_or_is_told_to() {
    let desk = Desk::new();
    desk.write("notes.txt", "shopping");
    desk.typing("play card-capture --deal 3 --save other.fray", "yield 3H\n");
    for name in ["notes.txt", "other.fray"] {
        let kept = desk.read(name);
        for command in ["play card-capture --deal 3", "solve card-capture --deal 3"] {
            let ran = desk.run(&format!("{command} --save {name}"));
            assert_eq!(ran.status, Some(1));
            ran.assert_says("--overwrite");
        }
        desk.typing("play card-capture --deal 4", format!("save {name}\n"))
            .assert_says("already exists");
        assert_eq!(desk.read(name), kept);
    }
    desk.typing("play other.fray --save ./other.fray", "discard none\n");
    assert_eq!(moves(&desk.read("other.fray")).len(), 2);
    desk.typing("play card-capture --deal 4", "overwrite notes.txt\n");
    assert!(desk.read("notes.txt").contains("deal: 4"));
}

#[test]
fn a_file_that_something_else_has_written_to_meanwhile_is_left_alone() {
    let desk = Desk::new();
    let mut child = desk.spawn("play card-capture --deal 3 --save game.fray");
    let mut lines = BufReader::new(child.stdout.take().unwrap())
        .lines()
        .map(Result::unwrap);
    assert!(lines.any(|line| line.contains("Goal:")));
    desk.write("game.fray", "mine now");
    child
        .stdin
        .take()
        .unwrap()
        .write_all(b"yield 3H\n")
        .unwrap();
    assert_eq!(lines.filter(|line| line == "1: yield 3H").count(), 1);
    assert_eq!(
        (child.wait().unwrap().code(), &*desk.read("game.fray")),
        (Some(1), "mine now")
    );
}

#[cfg(target_os = "linux")]
#[test]
fn a_signal_leaves_the_terminal_as_it_was_found() {
    use rustix::pty::{OpenptFlags, openpt, ptsname, unlockpt};
    use rustix::termios::{LocalModes, tcgetattr};

    let desk = Desk::new();
    for signal in ["TERM", "HUP"] {
        let master = openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY).unwrap();
        unlockpt(&master).unwrap();
        let name = ptsname(&master, Vec::new()).unwrap().into_string().unwrap();
        let terminal = || {
            std::fs::File::options()
                .read(true)
                .write(true)
                .open(&name)
                .unwrap()
        };
        let (watched, mut screen) = (terminal(), std::fs::File::from(master));
        let is_raw = || {
            !tcgetattr(&watched)
                .unwrap()
                .local_modes
                .contains(LocalModes::ICANON | LocalModes::ECHO)
        };
        std::thread::spawn(move || std::io::copy(&mut screen, &mut std::io::sink()));

        let mut command = desk.command("play card-capture --deal 3");
        let mut child = command
            .env("TERM", "xterm")
            .stdin(terminal())
            .stdout(terminal())
            .spawn()
            .unwrap();
        while !is_raw() {
            assert!(child.try_wait().unwrap().is_none());
            std::thread::sleep(std::time::Duration::from_millis(10));
        }
        crate::send_signal(&child, signal);
        assert!(child.wait().unwrap().success() && !is_raw(), "{signal}");
    }
}
