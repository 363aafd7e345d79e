//! Which English the translations follow. A line of the file has a message's id or a page's path, a digest of its
//! English, and any languages that have not caught up with that yet.

use std::collections::{BTreeMap, BTreeSet};
use std::{fs, io};

use cardfray_words::ENGLISH;
use sha2::{Digest, Sha256};

use crate::{entries, pages, translated};

const PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/translated-from.txt");

struct Line {
    /// Its catalogue. A page has none.
    file: Option<String>,
    digest: String,
    behind: BTreeSet<String>,
}

/// It has a line for all that is in English today.
pub struct Ledger(BTreeMap<String, Line>);

impl Ledger {
    pub fn read() -> io::Result<Ledger> {
        Ok(Ledger::from_text(&fs::read_to_string(PATH)?))
    }

    fn from_text(text: &str) -> Ledger {
        let stored: BTreeMap<&str, &str> = text
            .lines()
            .filter_map(|line| line.split_once(' '))
            .collect();
        let line = |(id, (file, english)): (String, (Option<String>, String))| {
            let digest = digest(&english);
            let behind = match stored.get(&*id).and_then(|rest| rest.strip_prefix(&digest)) {
                Some(tags) => tags.split_whitespace().map(str::to_owned).collect(),
                None => translated().map(|own| own.tag.to_owned()).collect(),
            };
            (
                id,
                Line {
                    file,
                    digest,
                    behind,
                },
            )
        };
        Ledger(english().into_iter().map(line).collect())
    }

    fn text(&self) -> String {
        let line = |(id, line): (&String, &Line)| {
            let words = [id, &line.digest].into_iter().chain(&line.behind);
            words.cloned().collect::<Vec<_>>().join(" ") + "\n"
        };
        self.0.iter().map(line).collect()
    }

    pub fn write(&self) -> io::Result<()> {
        fs::write(PATH, self.text())
    }

    pub fn out_of_date(&self, tag: &str) -> Vec<String> {
        let behind = self.0.iter().filter(|(_, line)| line.behind.contains(tag));
        let fault = |(id, line): (&String, &Line)| match &line.file {
            Some(file) => format!("{file}.ftl: the English of {id} is newer"),
            None => format!("{id}: the English is newer"),
        };
        behind.map(fault).collect()
    }

    /// With no ids, it is all of them.
    pub fn note_done(&mut self, tag: &str, ids: &[String]) -> Result<(), String> {
        if let Some(id) = ids.iter().find(|id| !self.0.contains_key(*id)) {
            return Err(format!("The English has no {id}."));
        }
        for (id, line) in &mut self.0 {
            if ids.is_empty() || ids.contains(id) {
                line.behind.remove(tag);
            }
        }
        Ok(())
    }
}

/// Each message's catalogue and its words with those of its attributes, and each page's words.
fn english() -> BTreeMap<String, (Option<String>, String)> {
    let mut all = BTreeMap::new();
    for (id, entry) in ENGLISH.entries() {
        if entries::is_needed(&entry.catalogue) {
            let message = id.split('.').next().unwrap_or(id).to_owned();
            let (_, words) = all
                .entry(message)
                .or_insert((Some(entry.catalogue.clone()), String::new()));
            *words += &serde_json::json!([id, entry.pattern]).to_string();
        }
    }
    all.extend(pages::all(ENGLISH).map(|(path, text)| (path, (None, text))));
    all
}

/// Where a line breaks makes no difference.
fn digest(text: &str) -> String {
    let words = text.split_whitespace().collect::<Vec<_>>().join(" ");
    let bytes = Sha256::digest(words).into_iter().take(3);
    bytes.map(|byte| format!("{byte:02x}")).collect()
}

#[test]
fn a_change_of_the_english_is_told_to_each_language_until_it_is_done() -> Result<(), String> {
    let mut current = Ledger::from_text("");
    translated().try_for_each(|own| current.note_done(own.tag, &[]))?;
    let mut ledger = Ledger::from_text(&current.text().replace("\nname-you ", "\nname-you old"));
    let told = ["common.ftl: the English of name-you is newer"];
    assert_eq!(ledger.out_of_date("de"), told);
    ledger.note_done("de", &["name-you".to_owned()])?;
    let ledger = Ledger::from_text(&ledger.text());
    assert_eq!(ledger.out_of_date("de"), [""; 0]);
    assert_eq!(ledger.out_of_date("uk"), told);
    Ok(())
}
