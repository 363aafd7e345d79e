//! Holds the catalogues to the code that uses them, and each language to English. ESLint checks the pages' calls.

mod sources;

use std::collections::{BTreeMap, BTreeSet};

use cardfray_words::{ENGLISH, LANGUAGES, Part, Pattern};

const PLURALS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];
/// A game that is added later may stay in English.
const TRANSLATED_GAMES: [&str; 5] = [
    "capture_the_commander",
    "card_capture",
    "superjack",
    "target_practice",
    "twelve_man_combat",
];

#[track_caller]
fn assert_none(faults: Vec<String>) {
    assert!(faults.is_empty(), "\n{}\n", faults.join("\n"));
}

fn arguments(pattern: &Pattern) -> BTreeSet<&str> {
    let variables = pattern.variables().into_iter();
    variables
        .filter_map(|variable| variable.split('-').next())
        .collect()
}

#[test]
fn every_catalogue_reads() {
    let faults = LANGUAGES.iter().flat_map(|own| {
        own.faults()
            .iter()
            .map(|fault| format!("{}: {fault}", own.tag))
    });
    assert_none(faults.collect());
}

#[test]
fn every_message_in_the_code_has_its_entry_and_its_arguments() {
    let (calls, mut faults) = (sources::calls(), Vec::new());
    assert!(
        calls
            .iter()
            .any(|call| call.id == "not-a-card" && call.arguments.len() == 2)
    );
    for language in &LANGUAGES {
        let entries = language.entries();
        for sources::Call {
            place,
            id,
            arguments: given,
        } in &calls
        {
            let Some(entry) = entries.get(id.as_str()) else {
                faults.push(format!("{place}: {} has no {id}", language.tag));
                continue;
            };
            for lacking in arguments(&entry.pattern)
                .into_iter()
                .filter(|&name| !given.contains(name))
            {
                faults.push(format!("{place}: {id} needs {lacking} in {}", language.tag));
            }
        }
    }
    assert_none(faults);
}

#[test]
fn every_entry_is_used() {
    let named = sources::named_ids();
    let is_used = |id: &str, catalogue: &str| {
        let message = id.split('.').next().unwrap_or_default();
        // The ids that a game's descriptor works out are checked with the games.
        let game = catalogue
            .split('/')
            .nth(1)
            .map(|folder| folder.replace('_', "-"));
        let ending = game
            .and_then(|game| message.strip_prefix(&game))
            .filter(|_| catalogue.starts_with("games/"));
        let is_worked_out = |ending: &str| {
            ["", "-marks", "-badges", "-links", "-zones", "-faults"].contains(&ending)
                || ending.starts_with("-rule-")
                || ending.starts_with("-level-")
        };
        named.contains(message) || ending.is_some_and(is_worked_out)
    };
    let unused = ENGLISH
        .entries()
        .into_iter()
        .filter(|(id, entry)| !is_used(id, &entry.catalogue));
    assert_none(
        unused
            .map(|(id, entry)| format!("{}: nothing uses {id}", entry.catalogue))
            .collect(),
    );
}

/// The keys that each variable is tested against, but for plurals and gender, which differ between languages.
fn choices(pattern: &Pattern) -> BTreeMap<&str, BTreeSet<&str>> {
    let mut choices: BTreeMap<&str, BTreeSet<&str>> = BTreeMap::new();
    for part in pattern.all_parts() {
        if let Part::Select {
            variable,
            variants,
            default,
        } = part
        {
            let keys = variants.iter().map(|(key, _)| key.as_str());
            let is_a_count = keys
                .clone()
                .all(|key| PLURALS.contains(&key) || key.parse::<i64>().is_ok());
            let own = keys.filter(|&key| key != default && !(is_a_count && PLURALS.contains(&key)));
            choices.entry(variable).or_default().extend(own);
        }
    }
    choices
}

#[test]
fn every_language_is_complete() {
    let (english, mut faults) = (ENGLISH.entries(), Vec::new());
    for language in LANGUAGES.iter().filter(|own| own.tag != ENGLISH.tag) {
        let (tag, entries) = (language.tag, language.entries());
        for (id, original) in &english {
            let catalogue = &original.catalogue;
            let game = catalogue
                .strip_prefix("games/")
                .and_then(|rest| rest.split('/').next());
            let may_borrow = game.is_some_and(|game| !TRANSLATED_GAMES.contains(&game));
            let found = entries
                .get(id)
                .filter(|own| own.catalogue == *catalogue && (may_borrow || !own.is_borrowed));
            let Some(own) = found else {
                faults.push(format!("{tag}/{catalogue} lacks {id}"));
                continue;
            };
            for lost in arguments(&original.pattern).difference(&arguments(&own.pattern)) {
                faults.push(format!("{tag}/{catalogue}: {id} leaves out {lost}"));
            }
            let own_choices = choices(&own.pattern);
            for (variable, keys) in choices(&original.pattern) {
                let has = |key: &&str| {
                    own_choices
                        .get(variable)
                        .is_some_and(|own| own.contains(key))
                };
                // English singles out the 8 only to say "an".
                for key in keys.iter().filter(|key| !has(key) && **key != "eight") {
                    faults.push(format!(
                        "{tag}/{catalogue}: {id} has no [{key}] for {variable}"
                    ));
                }
            }
        }
        let is_known = |id: &str| id.contains('.') || english.contains_key(id);
        faults.extend(
            entries
                .keys()
                .filter(|id| !is_known(id))
                .map(|id| format!("only {tag} has {id}")),
        );
        for game in TRANSLATED_GAMES
            .iter()
            .filter(|game| language.rules(game) == ENGLISH.rules(game))
        {
            faults.push(format!("{tag}/games/{game} has no rules.md"));
        }
    }
    assert_none(faults);
}
