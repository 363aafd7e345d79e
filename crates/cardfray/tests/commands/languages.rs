//! `--lang`, and the locale.

use std::collections::BTreeSet;

use cardfray_engine::{Card, Info};
use cardfray_words::{ENGLISH, LANGUAGES};

use crate::{Desk, Ran};

const IN_PLAY: &str =
    "help\nhint\ncards\nlog\nmemory\nrules\nlook\nundo\n99\nhnit\nstops usual\nsave\n";

/// Spanish by the flag, and then by the locale.
fn in_spanish(desk: &Desk, line: &str, typed: &str) -> [Ran; 2] {
    let mut by_locale = desk.command(line);
    by_locale.env_remove("LC_ALL").env("LANG", "es_ES.UTF-8");
    [
        desk.typing(&format!("{line} --lang es"), typed),
        Ran::of(by_locale, typed),
    ]
}

#[test]
fn a_game_is_played_in_spanish_and_its_record_is_the_same() {
    let desk = Desk::new();
    let line = "play twelve-man-combat --deal 8 --bot easy --save game.fray --overwrite";
    desk.typing(line, "1\n1\nhint\n99\nresign\nn\nresign\ny\n");
    let english = desk.read("game.fray");
    assert!(english.ends_with("1: resign\n"), "{english}");
    for yes in ["s", "Sí", "y"] {
        let typed = format!("1\n1\nhint\n99\nresign\nno\nresign\n{yes}\n");
        for ran in in_spanish(&desk, line, &typed) {
            for said in [
                "Combate de los Doce",
                "Bot fácil (asiento 2)",
                "(asiento 1, tú)",
                "Pista:",
                "Las opciones van del 1",
                "(s/n)",
                "Para analizarla",
            ] {
                ran.assert_says(said);
            }
        }
        assert_eq!(desk.read("game.fray"), english);
    }
}

#[test]
fn a_person_with_no_name_goes_by_their_seat_in_each_language() {
    let desk = Desk::new();
    desk.run("play twelve-man-combat --deal 8 --save game.fray")
        .assert_says("Player 1 (seat 1, you)");
    assert!(desk.read("game.fray").contains("name-1: Player 1\n"));
    desk.run("play game.fray --lang es")
        .assert_says("Jugador 1 (asiento 1, tú)");
}

#[test]
fn rules_and_a_table_fit_eighty_columns_in_every_language() {
    let desk = Desk::new();
    let columns =
        |line: &str| line.chars().count() + line.chars().filter(|&own| own >= '\u{3000}').count();
    for (language, info) in LANGUAGES
        .iter()
        .flat_map(|own| cardfray_games::ALL.iter().map(move |info| (own, info)))
    {
        let (tag, game) = (language.tag, info.id);
        let play = format!("play {game} --deal 2 --save game.fray --overwrite --lang {tag}");
        for ran in [
            desk.run(&format!("rules {game} --lang {tag}")),
            desk.typing(&play, "help\ncards\n1\n1\nlog\n"),
        ] {
            assert_eq!(ran.status, Some(0), "{}", ran.err);
            assert_eq!(
                ran.out.lines().find(|line| columns(line) > 80),
                None,
                "{game} in {tag}"
            );
        }
    }
}

#[test]
fn rules_and_refusals_are_in_spanish() {
    let desk = Desk::new();
    for page in in_spanish(&desk, "rules card-capture", "") {
        page.assert_says("Captura de Cartas");
        page.assert_says("Reglas de la casa");
    }
    let (bad, reason) = (
        "game: twelve-man-combat\ndeal: 7\n\n2: play 7H\n",
        "ahora juega el asiento 1, no el asiento 2",
    );
    for ran in in_spanish(&desk, "replay -", bad) {
        assert_eq!(ran.status, Some(1));
        ran.assert_says(&format!("-, línea 4: {reason}"));
    }
    for ran in in_spanish(&desk, "replay --json -", bad) {
        assert_eq!(
            ran.json_lines(),
            [serde_json::json!({"file": "-", "line": 4, "error": reason})]
        );
    }
}

#[test]
fn the_flag_beats_the_locale_and_the_first_variable_that_is_set_beats_the_rest() {
    let desk = Desk::new();
    for (line, [all, messages, lang], said) in [
        ("games --lang en", ["es_ES.UTF-8", "es", "es"], "minutes"),
        ("--lang=es-MX games", ["en_GB", "", ""], "minutos"),
        ("--lang es games", ["C", "", ""], "minutos"),
        ("games", ["C", "es_ES", "es_ES"], "minutes"),
        ("games", ["", "es_AR.UTF-8", "en_US"], "minutos"),
        ("games", ["", "POSIX", "es_ES"], "minutes"),
        ("games", ["", "", "ja_JP.UTF-8"], "minutes"),
    ] {
        let mut command = desk.command(line);
        command.envs([("LC_ALL", all), ("LC_MESSAGES", messages), ("LANG", lang)]);
        Ran::of(command, "").assert_says(said);
    }
    let unknown = desk.run("games --lang klingon");
    assert_eq!((unknown.status, &*unknown.out), (Some(1), ""));
    unknown.assert_says("choose from en, es");
}

#[test]
fn help_and_wrong_usage_are_in_the_language() {
    let desk = Desk::new();
    for (line, status, said) in [
        ("--help", 0, "Uso: cardfray [OPCIONES] [COMANDO]"),
        ("serve --help", 0, "Límites por cliente:"),
        ("play -h", 0, "--save <ARCHIVO>"),
        ("players", 2, "Uso: cardfray players"),
        ("plya", 2, "«plya» no es un comando; ¿querías decir «play»?"),
        ("games --jsno", 2, "¿querías decir «--json»?"),
        ("rules", 2, "falta <JUEGO>"),
        ("play superjack --deal", 2, "--deal <N> necesita un valor"),
        (
            "play superjack --seat two",
            2,
            "«two» no es un número entero",
        ),
        ("play superjack --people 0", 2, "entre 1 y 255"),
        (
            "play superjack --stops never",
            2,
            "elige entre usual, end-step, always",
        ),
        (
            "replay --json --show -",
            2,
            "--json no se puede usar con --show",
        ),
    ] {
        for ran in in_spanish(&desk, line, "") {
            assert_eq!(ran.status, Some(status), "{line}");
            ran.assert_says(said);
        }
    }
}

fn ascii_words(text: &str) -> impl Iterator<Item = String> {
    let words = text.split(|letter: char| !letter.is_ascii_alphanumeric());
    let is_a_word =
        |word: &&str| word.len() > 1 && word.chars().all(|letter| letter.is_ascii_alphabetic());
    words
        .filter(is_a_word)
        .filter(|word| Card::parse(word).is_none_or(|card| card.to_string() != *word))
        .map(str::to_owned)
}

/// What a rules page sets as code, what is typed, the designer's name, and the words that the platform puts in lists.
fn untranslated(info: &Info) -> BTreeSet<String> {
    let page = ENGLISH.rules(info.id);
    let prose = page.split("```").step_by(2);
    let code = prose.flat_map(|text| text.split('`').skip(1).step_by(2));
    let typed = "back overwrite quit resign solve review play cardfray game fray";
    let all = code.chain([IN_PLAY, typed, info.designer]);
    all.chain(info.verbs.iter().copied())
        .flat_map(ascii_words)
        .collect()
}

#[test]
fn no_screen_has_english_of_its_own() {
    let desk = Desk::new();
    for info in cardfray_games::ALL {
        let line = format!(
            "play {} --deal 2 --name Ñ --bot easy --save game.fray --overwrite --lang en-XA",
            info.id
        );
        let line = if info.is_solitaire() {
            line.replace(" --bot easy", "")
        } else {
            line
        };
        let typed = format!(
            "{IN_PLAY}{}{IN_PLAY}{}resign\ny\n",
            "1\n".repeat(6),
            "1\n".repeat(60)
        );
        let runs = [
            desk.typing(&line, typed),
            desk.run("replay --show game.fray --lang en-XA"),
            desk.run(&format!("rules {} --lang en-XA", info.id)),
        ];
        let allowed = untranslated(info);
        for ran in runs {
            assert_eq!(ran.status, Some(0), "{}", ran.err);
            let is_english = |line: &&str| ascii_words(line).any(|word| !allowed.contains(&word));
            assert_eq!(ran.out.lines().find(is_english), None, "{}", info.id);
            let is_too_wide = |line: &&str| line.chars().count() > 80;
            assert_eq!(ran.out.lines().find(is_too_wide), None, "{}", info.id);
        }
    }
}
