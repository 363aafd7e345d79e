//! Lists whose rows or columns are parted only by spaces, dashes or their own numbers.

use std::collections::HashSet;

/// What is typed between columns, or copied from a page.
const GAPS: [&str; 4] = ["   ", " - ", " – ", " — "];

/// With a line for each row, and a tab between such columns.
pub fn made_plain(lines: Vec<String>) -> Vec<String> {
    let mut lines: Vec<String> = lines.iter().flat_map(|own| numbered_parts(own)).collect();
    let written = lines.iter().map(|own| own.trim());
    let written: Vec<&str> = written.filter(|own| !own.is_empty()).collect();
    // The first may be a title.
    let body = &written[usize::from(written.len() > 2)..];
    let is_everywhere = |gap: &&str| body.iter().all(|line| line.contains(gap));
    let is_csv = |line: &&str| line.replace(", ", "").contains(['\t', ',', ';']);
    if body.iter().all(is_csv) {
        return lines;
    }
    if let Some(gap) = GAPS.into_iter().find(is_everywhere) {
        for line in &mut lines {
            *line = Vec::from_iter(line.split(gap).filter(|own| !own.trim().is_empty())).join("\t");
        }
    } else if ends_in_a_column(body) {
        for line in &mut lines {
            if let Some(name) = before_a_number(line) {
                line.replace_range(name.len()..=name.len(), "\t");
            }
        }
    }
    lines
}

/// "1. Ada 2. Bo" is two lines.
fn numbered_parts(line: &str) -> Vec<String> {
    let mut parts: Vec<String> = Vec::new();
    for word in line.split(' ').filter(|own| !own.is_empty()) {
        let rest = word.strip_prefix(&(parts.len() + 1).to_string());
        let is_next = rest.is_some_and(|own| own.is_empty() || own.starts_with(['.', ')']));
        match parts.last_mut() {
            _ if is_next => parts.push(word.to_owned()),
            Some(last) => last.extend([" ", word]),
            None => break,
        }
    }
    if parts.len() > 1 && parts.iter().all(|own| own.contains(char::is_alphabetic)) {
        return parts;
    }
    vec![line.to_owned()]
}

/// A line with no other columns, without its last word if that starts with a digit.
fn before_a_number(line: &str) -> Option<&str> {
    let (name, last) = line.trim_end().rsplit_once(' ')?;
    let is_one_cell = !line.contains(['\t', ',', ';', '|']);
    (is_one_cell && last.starts_with(char::is_numeric)).then_some(name)
}

/// As a class or an age does in "Ada 5B". In "Player 1" and "Player 2" the number is needed to tell them apart.
fn ends_in_a_column(lines: &[&str]) -> bool {
    let letters = |name: &str| name.replace(|own: char| !own.is_alphabetic(), "");
    let names = lines.iter().filter_map(|line| before_a_number(line));
    lines.len() > 1 && HashSet::<_>::from_iter(names.map(letters)).len() == lines.len()
}
