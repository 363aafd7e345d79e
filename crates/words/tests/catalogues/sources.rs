//! Finds the messages in the product's source.

#![allow(clippy::unwrap_used)]

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use proc_macro2::{TokenStream, TokenTree};

/// The keys of a lesson or a puzzle whose values are messages' ids.
const WORDED_KEYS: [&str; 5] = ["title", "say", "done", "wrong", "goal"];

pub struct Call {
    pub place: String,
    pub id: String,
    pub arguments: BTreeSet<String>,
}

fn files_in(folder: &Path, extension: &str, found: &mut Vec<PathBuf>) {
    for entry in fs::read_dir(folder).into_iter().flatten() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            files_in(&path, extension, found);
        } else if path.extension().is_some_and(|own| own == extension) {
            found.push(path);
        }
    }
}

/// Each one's path and text.
fn files(extension: &str) -> Vec<(String, String)> {
    let (crates, mut found) = (
        Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap(),
        Vec::new(),
    );
    for entry in fs::read_dir(crates).unwrap() {
        let folder = entry.unwrap().path();
        for part in ["src", "assets", "edge", "languages/en"] {
            files_in(&folder.join(part), extension, &mut found);
        }
    }
    let name = |path: &Path| path.strip_prefix(crates).unwrap().display().to_string();
    found
        .iter()
        .map(|path| (name(path), fs::read_to_string(path).unwrap()))
        .collect()
}

fn find_calls(file: &str, tokens: TokenStream, calls: &mut Vec<Call>) {
    let tokens: Vec<TokenTree> = tokens.into_iter().collect();
    for (index, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else {
            continue;
        };
        find_calls(file, group.stream(), calls);
        let inside: Vec<TokenTree> = group.stream().into_iter().collect();
        if let ([.., TokenTree::Ident(name), TokenTree::Punct(_)], [TokenTree::Literal(id), ..]) =
            (&tokens[..index], &inside[..])
            && ["msg", "refusal", "worded"].iter().any(|own| name == own)
        {
            let named = inside.split(|token| token.to_string() == ",").skip(1);
            calls.push(Call {
                place: format!("{file}:{}", id.span().start().line),
                id: id.to_string().trim_matches('"').to_owned(),
                arguments: named
                    .filter_map(|tokens| Some(tokens.first()?.to_string()))
                    .collect(),
            });
        }
    }
}

/// Every `msg!`, `refusal!` and `worded!`, and every id in a lesson or puzzle.
pub fn calls() -> Vec<Call> {
    let mut calls = Vec::new();
    for (file, text) in files("rs") {
        find_calls(&file, text.parse().unwrap_or_default(), &mut calls);
    }
    for (file, text) in files("toml") {
        let pairs = text.lines().filter_map(|line| line.split_once(" = "));
        calls.extend(
            pairs
                .filter(|(key, _)| WORDED_KEYS.contains(key))
                .map(|(_, id)| Call {
                    place: file.clone(),
                    id: id.trim_matches('"').to_owned(),
                    arguments: BTreeSet::new(),
                }),
        );
    }
    calls
}

/// Whatever could be a message's id: in quotes in the source, or in braces in an English catalogue.
pub fn named_ids() -> BTreeSet<String> {
    let mut named = BTreeSet::new();
    for (extension, before) in [
        ("rs", "\""),
        ("js", "\""),
        ("js", "`"),
        ("toml", "\""),
        ("ftl", "{ "),
    ] {
        for (_, text) in files(extension) {
            let is_past_it = |letter: char| !letter.is_ascii_alphanumeric() && letter != '-';
            let starts = text
                .split(before)
                .filter_map(|rest| rest.split(is_past_it).next());
            named.extend(starts.map(str::to_owned));
        }
    }
    named
}
