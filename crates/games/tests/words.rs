//! Every language can say whatever a game says, including the messages whose ids are worked out.
#![allow(clippy::unwrap_used)]

#[path = "words/messages.rs"]
mod messages;

use std::collections::{BTreeMap, HashSet};

use cardfray_engine::{Argument, Info, Language, Message, Narrator, Seat, Values};
use cardfray_games::{ALL, with_game};
use cardfray_words::{LANGUAGES, Locale};
use rayon::prelude::*;

/// A long game says one thing about many cards. So many of each entry, for the reader and for others, are put into words.
const SAID_OF_EACH: usize = 60;

#[track_caller]
fn assert_none(faults: Vec<String>) {
    assert!(faults.is_empty(), "\n{}\n", faults.join("\n"));
}

fn is_about_the_reader(argument: &Argument) -> bool {
    match argument {
        Argument::Seat(person) => person.is_reader,
        Argument::List(items) => items.iter().any(is_about_the_reader),
        Argument::Message(message) => mentions_the_reader(message),
        _ => false,
    }
}

fn mentions_the_reader(message: &Message) -> bool {
    let mut arguments = message.arguments().iter();
    arguments.any(|(_, argument)| is_about_the_reader(argument))
}

/// By tag: the reader as a subject, the words that cannot come before that, and verbs that cannot follow it.
const YOU: [(&str, &str, &str, &str); 6] = [
    (
        "en",
        "you",
        "",
        "is has does was wins plays draws takes loses",
    ),
    (
        "es",
        "tú",
        "a de con contra para por sobre",
        "es ha tiene se gana juega roba pierde debe",
    ),
    (
        "de",
        "du",
        "von mit gegen für bei zu",
        "ist hat gewinnt spielt zieht nimmt verliert muss",
    ),
    ("fr", "vous", "", "est gagne joue pioche prend perd doit"),
    ("pt-BR", "você", "do da", ""),
    (
        "uk",
        "ви",
        "у в від проти для до на",
        "має грає бере перемагає виграє втрачає мусить",
    ),
];

/// Whether the reader has been put where only a name fits, for want of a selector: "you plays", "la mano de tú".
fn lacks_a_selector(tag: &str, text: &str, message: &Message) -> bool {
    let Some((_, you, before, after)) = YOU.into_iter().find(|own| own.0 == tag) else {
        return false;
    };
    let lower = text.to_lowercase();
    let words: Vec<&str> = lower
        .split_whitespace()
        .map(|word| word.trim_matches([',', '.', ':', ';']))
        .collect();
    let is_among = |word: &str, known: &str| known.split_whitespace().any(|own| own == word);
    let mut pairs = words.iter().zip(&words[1..]);
    mentions_the_reader(message)
        && ((text.starts_with(&format!("{you} ")) && text.ends_with('.'))
            || words.contains(&"you's")
            || pairs.any(|(&a, &b)| {
                (is_among(a, before) && b == you) || (a == you && is_among(b, after))
            }))
}

fn fault_in(language: &Locale, message: &Message) -> Option<String> {
    let fault = match language.say_strictly(message) {
        Err(fault) => return Some(fault),
        Ok(text) if text.trim().is_empty() => "says nothing".to_owned(),
        Ok(text) if lacks_a_selector(language.tag, &text, message) => {
            format!("needs a variant for the reader: {text}")
        }
        Ok(_) => return None,
    };
    Some(format!("in {}, {message:?} {fault}", language.tag))
}

/// The first fault of each entry in each language.
fn faults_in(messages: HashSet<Message>) -> Vec<String> {
    let mut by_entry: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for message in &messages {
        let alike = by_entry.entry((message.id(), mentions_the_reader(message)));
        alike.or_default().push(message);
    }
    let mut faults = Vec::new();
    for alike in by_entry.values_mut() {
        // A set's order changes from run to run.
        alike.sort_by_cached_key(|message| format!("{message:?}"));
        for language in &LANGUAGES {
            let mut spread = alike.iter().step_by(alike.len().div_ceil(SAID_OF_EACH));
            faults.extend(spread.find_map(|message| fault_in(language, message)));
        }
    }
    faults
}

#[test]
fn every_language_says_what_every_game_does() {
    let of_game =
        |info: &&Info| faults_in(with_game!(info, G => messages::of_game::<G>()).unwrap());
    assert_none(ALL.par_iter().flat_map(of_game).collect());
}

#[test]
fn a_forgotten_selector_is_caught() {
    const FORGETFUL: &str = "plays = { $seat } plays.\nowns = The hand of { $seat }'s\njuega = Ahora { $seat } juega\nmano = Mano de { $seat }\n";
    static LOCALES: [Locale; 2] = [
        Locale::new("en", "en-GB", "English").with_catalogue(FORGETFUL),
        Locale::new("es", "es", "Español").with_catalogue(FORGETFUL),
    ];
    let narrator = Narrator {
        reader: Some(Seat::FIRST),
        names: &[],
    };
    for (language, ids) in LOCALES.iter().zip([["plays", "owns"], ["juega", "mano"]]) {
        for id in ids {
            let about = |seat| Message::new(id, [("seat", narrator.who(Seat::at(seat)).into())]);
            assert!(fault_in(language, &about(0)).is_some(), "{id}");
            assert_eq!(fault_in(language, &about(1)), None);
        }
    }
}

#[test]
fn a_rules_page_calls_each_house_rule_by_its_one_name() {
    let mut faults = Vec::new();
    for (language, info) in LANGUAGES
        .iter()
        .flat_map(|own| ALL.iter().map(move |info| (own, info)))
    {
        let page = language.rules(info.id);
        assert!(!page.is_empty(), "{} has no rules.md", info.id);
        let page = page.split_whitespace().collect::<Vec<_>>().join(" ");
        for rule in info.house_rules {
            let worded = rule
                .range()
                .filter(|_| matches!(rule.values, Values::Words(_)));
            for name in worded
                .map(|value| rule.caption(info, value))
                .chain([rule.label(info)])
            {
                let name = language.say(&name);
                if !page.contains(name.as_ref()) {
                    faults.push(format!(
                        "in {}, the rules of {} lack \"{name}\"",
                        language.tag, info.id
                    ));
                }
            }
        }
    }
    assert_none(faults);
}
