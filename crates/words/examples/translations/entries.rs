//! Holds a language's entries to the English ones.

use std::collections::{BTreeMap, BTreeSet};

use cardfray_words::{ENGLISH, Locale, Part, Pattern};
use intl_pluralrules::{PluralRuleType, PluralRules};
use unic_langid::LanguageIdentifier;

use crate::{numbers, pages};

const PLURALS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

pub fn faults(language: &Locale) -> Vec<String> {
    let (english, entries) = (ENGLISH.entries(), language.entries());
    let (plurals, mut faults) = (plurals_of(language), Vec::new());
    for (id, original) in english.iter().filter(|(_, own)| is_needed(&own.catalogue)) {
        let catalogue = &original.catalogue;
        match entries.get(id).filter(|own| own.catalogue == *catalogue) {
            Some(own) if own.is_borrowed => faults.push(format!("{catalogue}.ftl is missing")),
            Some(own) => {
                let found = differences(&original.pattern, &own.pattern).into_iter();
                faults.extend(found.map(|fault| format!("{catalogue}.ftl: {id} {fault}")));
            }
            None => faults.push(format!("{catalogue}.ftl lacks {id}")),
        }
    }
    for (id, own) in entries.iter().filter(|(_, own)| !own.is_borrowed) {
        let mut found = faults_in_plurals(&own.pattern, &plurals);
        // A language gives a message the attributes that its grammar needs.
        if !id.contains('.') && !english.contains_key(id) {
            found.push("is not in the English".to_owned());
        }
        let in_file = |fault| format!("{}.ftl: {id} {fault}", own.catalogue);
        faults.extend(found.into_iter().map(in_file));
    }
    faults.sort();
    faults.dedup();
    faults
}

pub fn is_needed(catalogue: &str) -> bool {
    let game = catalogue
        .strip_prefix("games/")
        .and_then(|rest| rest.split('/').next());
    game.is_none_or(|game| pages::TRANSLATED_GAMES.contains(&game))
}

fn differences(english: &Pattern, own: &Pattern) -> Vec<String> {
    let mut faults = Vec::new();
    for lost in english.arguments().difference(&own.arguments()) {
        faults.push(format!("leaves out ${lost}"));
    }
    for lost in numbers::lost(&text_of(english), &text_of(own)) {
        faults.push(format!("leaves out the number {lost}"));
    }
    let own_choices = choices(own);
    for (variable, keys) in choices(english) {
        let has = |key: &&str| {
            own_choices
                .get(variable)
                .is_some_and(|own| own.contains(key))
        };
        // English singles out the 8 only to say "an".
        for key in keys
            .iter()
            .filter(|key| !has(key) && !["8", "eight"].contains(key))
        {
            faults.push(format!("has no [{key}] for ${variable}"));
        }
    }
    faults
}

fn text_of(pattern: &Pattern) -> String {
    let texts = pattern
        .all_parts()
        .into_iter()
        .filter_map(|part| match part {
            Part::Text(text) => Some(text.as_str()),
            _ => None,
        });
    texts.collect::<Vec<_>>().join(" ")
}

struct Selector<'a> {
    variable: &'a str,
    keys: Vec<&'a str>,
    default: &'a str,
}

impl Selector<'_> {
    fn is_by_count(&self) -> bool {
        let is_a_count = |key: &&str| PLURALS.contains(key) || key.parse::<i64>().is_ok();
        self.keys.iter().all(is_a_count)
    }
}

fn selectors(pattern: &Pattern) -> impl Iterator<Item = Selector<'_>> {
    pattern
        .all_parts()
        .into_iter()
        .filter_map(|part| match part {
            Part::Select {
                variable,
                variants,
                default,
            } => Some(Selector {
                variable,
                keys: variants.iter().map(|(key, _)| key.as_str()).collect(),
                default,
            }),
            _ => None,
        })
}

/// The keys that each variable is tested against, but for plurals, which differ between languages.
fn choices(pattern: &Pattern) -> BTreeMap<&str, BTreeSet<&str>> {
    let mut choices: BTreeMap<&str, BTreeSet<&str>> = BTreeMap::new();
    for selector in selectors(pattern) {
        let is_plural = |key| selector.is_by_count() && PLURALS.contains(&key);
        let keys = selector.keys.iter().copied();
        let own = keys.filter(|&key| key != selector.default && !is_plural(key));
        choices.entry(selector.variable).or_default().extend(own);
    }
    choices
}

/// The plurals that Unicode's rules give whole numbers in this language.
fn plurals_of(language: &Locale) -> BTreeSet<String> {
    let locale: LanguageIdentifier = language.formats.parse().unwrap_or_default();
    let alone = LanguageIdentifier::from_parts(locale.language, None, None, &[]);
    let Ok(rules) = PluralRules::create(alone, PluralRuleType::CARDINAL) else {
        return BTreeSet::new();
    };
    let plurals = (0..200).filter_map(|count| rules.select(count).ok());
    plurals
        .map(|own| format!("{own:?}").to_lowercase())
        .collect()
}

/// A selector that names a plural must name them all, but for one that is left to `[other]`.
fn faults_in_plurals(pattern: &Pattern, plurals: &BTreeSet<String>) -> Vec<String> {
    let mut faults = Vec::new();
    for selector in selectors(pattern).filter(Selector::is_by_count) {
        let keys = selector.keys.iter().copied();
        let named: Vec<&str> = keys
            .filter(|&key| key != "other" && PLURALS.contains(&key))
            .collect();
        for key in named.iter().filter(|&&key| !plurals.contains(key)) {
            faults.push(format!(
                "has [{key}], which no whole number is in this language"
            ));
        }
        let left: Vec<&str> = plurals
            .iter()
            .map(String::as_str)
            .filter(|own| !named.contains(own))
            .collect();
        if !named.is_empty() && left.len() > usize::from(selector.default == "other") {
            faults.push(format!(
                "does not tell these plurals apart: {}",
                left.join(", ")
            ));
        }
    }
    faults
}

#[test]
fn a_lost_argument_number_variant_or_plural_is_found() {
    static TRIAL: Locale = Locale::new("uk", "uk", "").with_catalogue(
        "trial = { $seat-is ->\n [you] You\n *[other] { $seat }\n} got 3 of { $count }\n\
        trial-own = { $seat }: 4 з { $count ->\n [one] карти\n *[other] карт\n}\n",
    );
    let entries = TRIAL.entries();
    let (english, own) = (&entries["trial"].pattern, &entries["trial-own"].pattern);
    assert_eq!(
        differences(english, own),
        ["leaves out the number 3", "has no [you] for $seat-is"]
    );
    assert_eq!(
        differences(english, &Pattern::default())[0],
        "leaves out $count"
    );
    assert_eq!(
        faults_in_plurals(own, &plurals_of(&TRIAL)),
        ["does not tell these plurals apart: few, many"]
    );
}
