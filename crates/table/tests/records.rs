//! Records as people really type and save them, and as they get them wrong.
#![allow(clippy::unwrap_used, clippy::expect_used)]

use cardfray_engine::Seat;
use cardfray_table::read;
use cardfray_table::record::{MAX_BYTES, MAX_LINE_BYTES, tidy_name};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const CLEAN: &str = "format: 1
game: card-capture
joker: spent
name-1: Zoé

shuffle personal: 4H JK 2H 3S 2C 3C 4C 2D 3D 4D 3H 2S 4S JK
shuffle enemy: 10H 5C 6C 7C 8C 9C 10C JC QC KC AC 5D 6D 7D 8D 9D 10D JD QD KD AD 5H 6H 7H 8H 9H JH QH KH AH 5S 6S 7S 8S 9S 10S JS QS KS AS
1: capture 10H with 4H 2H JK
1: discard none
";

fn rewritten(bytes: impl AsRef<[u8]>) -> String {
    read(bytes.as_ref(), None)
        .unwrap_or_else(|error| panic!("{error}"))
        .record()
}

fn utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(to_bytes).collect()
}

#[track_caller]
fn refused(text: &str, line: usize, because: &str) {
    cardfray_words::default_to_english();
    let error = read(text.as_bytes(), None).err().expect("it is accepted");
    assert!(
        error.line == line && error.to_string().contains(because),
        "{error}"
    );
}

#[test]
fn every_spelling_reads_like_the_clean_one() {
    let suits = |[clubs, diamonds, hearts, spades]: [&str; 4]| {
        let suited = |word: &str| match word
            .split_at(word.floor_char_boundary(word.len().saturating_sub(1)))
        {
            (rank, "C") => format!("{rank}{clubs}"),
            (rank, "D") => format!("{rank}{diamonds}"),
            (rank, "H") => format!("{rank}{hearts}"),
            (rank, "S") => format!("{rank}{spades}"),
            _ => word.to_owned(),
        };
        CLEAN
            .lines()
            .map(|line| line.split(' ').map(suited).collect::<Vec<_>>().join(" ") + "\n")
            .collect()
    };
    let spellings: [String; 16] = [
        CLEAN.to_uppercase().replace("ZOÉ", "Zoé"),
        CLEAN.to_lowercase().replace("zoé", "Zoé"),
        CLEAN.replace("10", "T").replace("JK", "Joker"),
        suits(["♣", "♦", "♥", "♠"]),
        suits(["♧", "♢", "♡", "♤"]),
        suits(["♣\u{FE0F}", "♦\u{FE0E}", "♥\u{FE0F}", "♠\u{FE0F}"]),
        CLEAN
            .replace("4H 2H JK\n", "JK,2H, 4H\n")
            .replace("C ", "C, "),
        CLEAN
            .replace(' ', " \t\u{A0}")
            .replace(':', " :")
            .replace('\n', " \n\n  "),
        CLEAN.replace(": ", ":"),
        CLEAN.replace('\n', "\r\n"),
        CLEAN.replace('\n', "\r").trim_end().to_owned(),
        CLEAN.replace('\n', " # so: \"what\"\n"),
        CLEAN
            .replace("card-capture", "Card  Capture")
            .replace("format: 1", "players: 1"),
        format!("\u{FEFF}Friday night: the rematch\n{CLEAN}"),
        format!("12:30, game 3\n\n{CLEAN}"),
        CLEAN.replace(
            "format: 1\ngame: card-capture\njoker: spent",
            "Game night\njoker: spent\ngame: card-capture",
        ),
    ];
    for spelling in spellings {
        assert_eq!(rewritten(&spelling), rewritten(CLEAN), "{spelling}");
    }
}

#[test]
fn a_byte_order_mark_names_the_encoding() {
    let marked = format!("\u{FEFF}{CLEAN}");
    for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        assert_eq!(rewritten(utf16(&marked, to_bytes)), rewritten(CLEAN));
    }
}

#[test]
fn any_other_bytes_are_refused_at_their_line() {
    let plain = "game: superjack\ndeal: 1\n";
    let marked = utf16(&format!("\u{FEFF}{plain}"), u16::to_le_bytes);
    let cases: [(&[u8], usize); 8] = [
        // Ирина in Windows-1251, and Zoé in Windows-1252.
        (
            b"game: superjack\ndeal: 1\nname-1: \xC8\xF0\xE8\xED\xE0\n",
            3,
        ),
        (b"game: superjack\r\nname-1: Zo\xE9", 2),
        (b"game: superjack\r\xA0deal: 1", 2),
        // The replacement character itself is sound.
        (b"# \xEF\xBF\xBD\ngame: superjack\n# \xFF\n", 3),
        (&utf16(plain, u16::to_le_bytes), 1),
        (&utf16(plain, u16::to_be_bytes), 1),
        // Half of a surrogate pair, and UTF-32.
        (&[&marked[..], b"\x00\xD8\n\x00"].concat(), 3),
        (b"\xFF\xFE\x00\x00g\x00\x00\x00", 1),
    ];
    cardfray_words::default_to_english();
    for (bytes, line) in cases {
        let error = read(bytes, None).err().expect("it is accepted");
        assert!(
            error.line == line && error.to_string().contains("save the file as UTF-8"),
            "{bytes:?}: {error}"
        );
    }
}

#[test]
fn only_the_plain_spelling_is_written() {
    let record = rewritten(
        "My game\ngame: Target Practice\ndistance: 2\nvariant: SPEED\ntargets-1: 5\ntargets-2: 3\nplayers: 2",
    );
    assert_eq!(
        record.lines().collect::<std::collections::BTreeSet<_>>(),
        [
            "",
            "format: 1",
            "game: target-practice",
            "targets-2: 3",
            "variant: speed"
        ]
        .into()
    );
}

#[test]
fn a_refusal_gives_the_line_the_cause_and_the_near_miss() {
    for (clean, slip, line, because) in [
        ("game:", "gmae:", 2, "did you mean \"game\"?"),
        ("format: 1\ngame:", "gmae:", 1, "did you mean \"game\"?"),
        (
            "format: 1\ngame:",
            "game",
            1,
            "did you mean \"game: card-capture\"?",
        ),
        (
            "card-capture",
            "card-catpure",
            2,
            "did you mean \"card-capture\"?",
        ),
        ("format: 1", "format: 2", 1, "reads format 1"),
        ("format: 1", "mulligan: yes", 1, "not a header of this game"),
        ("format: 1", "joker: hand", 3, "given twice"),
        ("format: 1", "players: 2", 1, "is for 1 player"),
        (
            "format: 1",
            "deal: 9007199254740992",
            1,
            "from 0 to 9007199254740991",
        ),
        ("format: 1", "deal: -1", 1, "from 0 to"),
        ("spent", "spnet", 3, "did you mean \"spent\"?"),
        ("name-1", "name-2", 4, "no seat 2"),
        ("Zoé", "Zo\u{1B}[31m", 4, "control character U+001B"),
        ("Zoé", "Zo\u{202E}", 4, "control characters"),
        ("Zoé", "\"Zoé #1", 4, "closing quote"),
        (
            "shuffle personal",
            "shufle personal",
            6,
            "did you mean \"shuffle\"?",
        ),
        (
            "shuffle enemy",
            "shuffle deck",
            7,
            "\"shuffle enemy:\" line must come first",
        ),
        ("4S JK", "4S 4S", 6, "4S is there too often; JK is missing"),
        ("1: capture", "1: captrue", 8, "did you mean \"capture\"?"),
        ("1: capture", "1 capture", 8, "colon is missing"),
        ("1: capture", "2: capture", 8, "no seat 2"),
        ("with 4H", "with H4", 8, "did you mean 4H?"),
        ("with 4H 2H", "with 4H", 8, "10"),
        ("discard none", "resing", 9, "did you mean \"resign\"?"),
        ("discard none", "discard none please", 9, "does not belong"),
        ("1: discard none", "deal: 4", 9, "must come before"),
        (
            "1: discard none",
            "1: resign\n1: resign",
            10,
            "already over",
        ),
        ("game: card-capture\n", "", 5, "\"game:\" header"),
    ] {
        refused(&CLEAN.replacen(clean, slip, 1), line, because);
    }
    refused("", 1, "\"game:\" header");
    refused(
        "game: twelve-man-combat\n",
        1,
        "\"shuffle 1:\" line must follow",
    );
}

#[test]
fn limits_are_exact_and_named() {
    let comment = |bytes: usize| format!("#{}\n", "x".repeat(bytes - 1));
    assert_eq!(rewritten(comment(MAX_LINE_BYTES) + CLEAN), rewritten(CLEAN));
    refused(&(comment(MAX_LINE_BYTES + 1) + CLEAN), 1, "4 KiB");
    let padded = CLEAN.to_owned() + &"\n".repeat(MAX_BYTES - CLEAN.len());
    assert_eq!(rewritten(&padded), rewritten(CLEAN));
    refused(&(padded + "\n"), 1, "4 MiB");
}

#[test]
fn a_deal_fills_in_only_the_chance_lines_that_are_left_out() {
    let dealt = rewritten("game: twelve-man-combat\ndeal: 5");
    let other = rewritten("game: twelve-man-combat\ndeal: 6");
    let (first, second) = (dealt.lines().nth(4).unwrap(), other.lines().nth(5).unwrap());
    assert!(first.starts_with("shuffle 1:") && second.starts_with("shuffle 2:"));
    assert!(
        rewritten(format!("game: twelve-man-combat\ndeal: 5\n{second}"))
            .ends_with(&format!("{first}\n{second}\n"))
    );
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 400, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn any_name_survives_a_record(name in "[ a#\":é<,♥\\\\]{0,10}") {
        let name = tidy_name(&name).unwrap();
        let mut table = read(CLEAN.as_bytes(), None).unwrap();
        table.rename(Seat::FIRST, &name);
        prop_assert_eq!(read(table.record().as_bytes(), None).unwrap().names()[0].clone(), name);
    }

    #[test]
    fn arbitrary_bytes_are_refused_in_printable_words(bytes in prop::collection::vec(any::<u8>(), 0..300)) {
        let error = read(&bytes, None).err().unwrap();
        prop_assert!(error.line >= 1 && !error.to_string().contains(char::is_control));
    }

    #[test]
    fn a_mangled_record_is_refused_or_reads_back_the_same(
        example in any::<prop::sample::Index>(),
        edits in prop::collection::vec((any::<prop::sample::Index>(), 0..4_usize, "[ -~\n♥é\u{0}]{0,3}"), 1..4),
    ) {
        let mut bytes = std::fs::read(example.get(&examples())).unwrap();
        for (place, cut, text) in edits {
            let at = place.index(bytes.len());
            bytes.splice(at..bytes.len().min(at + cut), text.bytes());
        }
        match read(&bytes, None) {
            Ok(table) => prop_assert_eq!(rewritten(table.record()), table.record()),
            Err(error) => prop_assert!(!error.to_string().contains(char::is_control)),
        }
    }
}

fn examples() -> Vec<std::path::PathBuf> {
    let root = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/examples");
    let inside =
        |folder: std::path::PathBuf| folder.read_dir().unwrap().map(|file| file.unwrap().path());
    let mut files: Vec<_> = inside(root.clone())
        .chain(inside(root.join("variants")))
        .flat_map(inside)
        .filter(|path| path.is_file())
        .collect();
    files.sort();
    files
}

fn mailed(name: &str) -> String {
    let path = format!("{}/tests/mail/{name}.fray", env!("CARGO_MANIFEST_DIR"));
    std::fs::read_to_string(path).unwrap()
}

#[test]
fn a_record_reads_the_same_when_it_comes_back_from_mail_or_chat() {
    let clean = rewritten(mailed("clean"));
    for name in [
        "quoted-in-mail",
        "code-fence",
        "signature",
        "wrapped",
        "player-words",
        "numbered",
    ] {
        assert_eq!(rewritten(mailed(name)), clean, "{name}");
    }
    let named = clean.replace("men: 2\n", "men: 2\nname-1: \"Ada #1\"\n");
    assert_eq!(rewritten(mailed("curly-name")), named);
}

/// Each bit of `ways` is one thing that mail or chat does, and lines are wrapped at `width`.
fn mangled(record: &str, ways: u8, width: usize) -> String {
    let does = |way: u8| ways >> way & 1 == 1;
    let mut lines: Vec<String> = Vec::new();
    for (number, line) in record.lines().enumerate() {
        let is_a_move = line.starts_with(|letter: char| letter.is_ascii_digit());
        let player = if is_a_move && does(0) { "Player " } else { "" };
        let number = if is_a_move && does(1) {
            format!("{number}. ")
        } else {
            String::new()
        };
        let line = format!("{number}{player}{line}");
        let (head, tail) = line.split_at(line.find(':').map_or(0, |colon| colon + 1));
        lines.push(head.to_owned());
        for word in tail.split_whitespace() {
            match lines.last_mut().unwrap() {
                last if does(2) && last.len() + word.len() >= width => lines.push(word.to_owned()),
                last => *last += &format!(" {word}"),
            }
        }
    }
    if does(3) {
        lines = [vec!["```fray".to_owned()], lines, vec!["```".to_owned()]].concat();
    }
    if does(4) {
        lines.extend(["-- ", "Sent: from a phone"].map(str::to_owned));
    }
    let quote = ["", "> ", ">> ", "> > > "][usize::from(ways >> 5 & 3)];
    lines
        .iter()
        .map(|line| format!("{quote}{line}\r\n"))
        .collect()
}

#[test]
fn what_mail_does_may_be_combined_in_any_way() {
    let examples = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/examples");
    for info in cardfray_games::ALL {
        let example = std::fs::read(format!("{examples}/{}/000-unfinished.fray", info.id));
        let record = rewritten(example.unwrap());
        for ways in 0..128 {
            let text = mangled(&record, ways, 30 + usize::from(ways) % 13);
            assert_eq!(rewritten(&text), record, "{text}");
        }
    }
}

#[test]
fn a_wrapped_line_keeps_its_errors_in_place() {
    let wrapped = mailed("wrapped");
    refused(&wrapped.replace("\n3H 5D", "\n3H 5X"), 6, "5X");
    refused(
        &wrapped.replace("2: play 5D", "2 play 5D"),
        10,
        "colon is missing",
    );
    refused(
        &wrapped.replace("1: play 2D", "play 2D"),
        9,
        "starts with its seat",
    );

    let name = "Augusta Ada King, Countess of Lovelace";
    let named = |rest| format!("game: superjack\ndeal: 1\nname-1: {name}\n{rest}\n");
    assert!(rewritten(named("and Ockham")).contains(&format!("{name} and Ockham\n")));
    refused(&named("mulligan yes"), 4, "mulligan");
}

#[test]
fn a_first_line_that_reads_like_a_setting_is_no_title() {
    refused(&mailed("misread-life"), 1, "\"health: 40\"");
    refused(&mailed("misread-players"), 1, "\"players: 4\"");
    let under = |line: &str| format!("{line}\ngame: superjack\ndeal: 1\n");
    refused(&under("Hand size 6"), 1, "\"hand: 6\"");
    refused(&under("> 3-player game"), 1, "\"players: 3\"");
    refused(&under("12 men"), 1, "reads like a setting");
    for title in [
        "Subject: our game",
        "Friday 13",
        "The game of 2026-12-26",
        "Twelve Man Combat 2",
    ] {
        assert_eq!(rewritten(under(title)), rewritten(under("")));
    }
}
