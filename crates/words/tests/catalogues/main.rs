//! Holds the catalogues to the code that uses them. ESLint checks the pages' calls.

mod sources;

use cardfray_words::{ENGLISH, LANGUAGES};

#[track_caller]
fn assert_none(faults: Vec<String>) {
    assert!(faults.is_empty(), "\n{}\n", faults.join("\n"));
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
            for lacking in entry
                .pattern
                .arguments()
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
