//! A translation keeps every number that the English has in figures.

use std::collections::BTreeSet;

/// Each without the separators of its thousands, which differ between languages.
fn figures(text: &str) -> BTreeSet<String> {
    let is_separator = |letter: char| matches!(letter, ',' | '.' | '\u{a0}' | '\u{202f}');
    let mut found = Vec::<String>::new();
    for number in text.split(|letter: char| !letter.is_ascii_digit() && !is_separator(letter)) {
        let groups = number.split(is_separator).filter(|own| !own.is_empty());
        for (index, group) in groups.enumerate() {
            match found.last_mut() {
                Some(start) if index > 0 && group.len() == 3 => start.push_str(group),
                _ => found.push(group.to_owned()),
            }
        }
    }
    found.into_iter().collect()
}

pub fn lost(english: &str, own: &str) -> Vec<String> {
    // A rank's plural, such as "8s", is a word in most languages.
    let is_a_plural = |word: &&str| {
        word.strip_suffix('s')
            .is_some_and(|rank| rank.parse::<u8>().is_ok())
    };
    let words = english.split_inclusive(|letter: char| !letter.is_alphanumeric());
    let rest: String = words
        .filter(|word| {
            !is_a_plural(&word.trim_end_matches(|letter: char| !letter.is_alphanumeric()))
        })
        .collect();
    figures(&rest).difference(&figures(own)).cloned().collect()
}

#[test]
fn a_changed_number_is_found_however_thousands_are_written() {
    assert_eq!(
        lost("1,000 games, 2.5%, 7H", "1\u{202f}000, 2,5 %, 7H"),
        [""; 0]
    );
    assert_eq!(lost("400 cards, 12 men", "40 Karten, 12 Mann"), ["400"]);
}
