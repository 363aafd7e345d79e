//! The ways in which a list's cells could be names, and which of them is likeliest.

use std::collections::HashSet;

use super::cells::{Grid, Row};
use super::headings::{Heading, Headings};

/// Columns beyond these are not looked at, except where every cell is a name.
const MAX_COLUMNS: usize = 32;
const LAST_OF_SEVERAL: [&str; 8] = [" and ", " & ", " y ", " und ", " et ", " e ", " і ", " та "];

#[derive(Clone, PartialEq, Eq)]
pub enum Reading {
    /// A row is one person, whose name is these cells in this order.
    Columns(Vec<usize>),
    EveryCell,
}

impl Reading {
    /// `2+1`, with columns counted from 1, or `all`.
    pub fn id(&self) -> String {
        match self {
            Reading::Columns(columns) => {
                Vec::from_iter(columns.iter().map(|own| (own + 1).to_string())).join("+")
            }
            Reading::EveryCell => "all".to_owned(),
        }
    }

    /// The first cell with no letter that stands where this looks for a name.
    pub fn passes_over<'a>(&self, row: &'a Row) -> Option<&'a str> {
        let Reading::Columns(columns) = self else {
            return row.oddities().next();
        };
        let taken = row.letterless.iter().find(|(at, _)| columns.contains(at));
        taken.map(|(_, cell)| cell.as_str())
    }

    /// A row that gives none has an empty list.
    pub fn names(&self, row: &Row) -> Vec<String> {
        let Reading::Columns(columns) = self else {
            let mut names: Vec<&str> = row.filled().filter(|own| !own.contains('@')).collect();
            // "Ada, Bo and Cy."
            if let [_, .., last] = names[..] {
                let last = last.strip_prefix("and ").unwrap_or(last);
                let ends_in_an_initial = last.chars().rev().nth(2).is_none_or(|own| own == ' ');
                let last = last
                    .strip_suffix('.')
                    .filter(|_| !ends_in_an_initial)
                    .unwrap_or(last);
                let two = LAST_OF_SEVERAL.iter().find_map(|own| last.split_once(own));
                names.pop();
                names.extend(two.map_or(vec![last], |(one, other)| vec![one, other]));
            }
            return names.into_iter().map(str::to_owned).collect();
        };
        let parts = columns.iter().map(|&column| row.cell(column));
        let name = Vec::from_iter(parts.filter(|own| !own.is_empty())).join(" ");
        Vec::from_iter((!name.is_empty()).then_some(name))
    }
}

pub struct Readings {
    /// The likeliest first. There is at least one.
    pub all: Vec<Reading>,
    /// Whether the first is only a guess.
    pub is_guess: bool,
}

/// Most of its cells are words, and differ. A column of classes, teams or ticks has few values.
fn could_be_names(rows: &[Row], column: usize) -> bool {
    let cells: Vec<&str> = cells_of(rows, column).collect();
    let is_wordy = |cell: &&&str| {
        cell.chars().count() > 1 && !cell.contains(|own: char| own.is_numeric() || own == '@')
    };
    let distinct = HashSet::<&&str>::from_iter(&cells).len();
    2 * cells.iter().filter(is_wordy).count() > cells.len() && 2 * distinct > cells.len()
}

fn cells_of(rows: &[Row], column: usize) -> impl Iterator<Item = &str> {
    let cells = rows.iter().map(move |row| row.cell(column));
    cells.filter(|cell| !cell.is_empty())
}

fn by_headings(rows: &[Row], headings: &Headings) -> Option<Reading> {
    let with = |kind| (0..headings.len()).filter(move |&at| headings[at] == Some(kind));
    let given = with(Heading::FirstName).next();
    let (whole, surname) = (with(Heading::Name).next(), with(Heading::Surname).next());
    let are_surnames = |given: usize, column: usize| {
        let is_one =
            |row: &&Row| !row.cell(column).contains(' ') && row.cell(column) != row.cell(given);
        2 * rows.iter().filter(is_one).count() > rows.len()
    };
    let columns: Vec<usize> = match (given, whole, surname) {
        // Beside a first name, the German "Name" and the French "Nom" head the surname.
        (Some(given), Some(whole), None) if are_surnames(given, whole) => vec![given, whole],
        (Some(_), Some(whole), None) => vec![whole],
        _ => Vec::from_iter(given.or(whole).into_iter().chain(with(Heading::Surname))),
    };
    (!columns.is_empty()).then_some(Reading::Columns(columns))
}

pub fn readings(Grid { rows, has_commas }: &Grid, headings: &Headings) -> Readings {
    let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let used = (0..width.min(MAX_COLUMNS)).filter(|&at| cells_of(rows, at).next().is_some());
    let used: Vec<usize> = used.collect();
    let mut wordy = used.clone();
    wordy.retain(|&column| could_be_names(rows, column));
    let column = |at: usize| Reading::Columns(vec![at]);
    let are_whole = |at: usize| cells_of(rows, at).all(|cell| cell.contains(' '));
    let is_full = |at: usize| 2 * cells_of(rows, at).count() > rows.len();
    // One heading over "Lovelace, Ada" is not the heading of the surnames alone.
    let headed =
        by_headings(rows, headings).filter(|_| headings.len() > 1 || (!has_commas && width > 1));

    let (likeliest, is_guess) = match (headed, &wordy[..]) {
        (Some(reading), _) => (reading, false),
        _ if used.len() < 2 => (column(used.first().copied().unwrap_or(0)), false),
        (_, &[only]) if rows.len() > 1 => (column(only), false),
        _ if rows.len() == 1 => (Reading::EveryCell, used.len() == 2 && *has_commas),
        (_, []) => (column(used[0]), true),
        (_, &[first, second]) if *has_commas && is_full(second) && !are_whole(first) => {
            (Reading::Columns(vec![second, first]), true)
        }
        (_, &[first, second]) if *has_commas && is_full(second) => (column(first), true),
        _ if *has_commas => (Reading::EveryCell, true),
        (_, &[first, second, ..]) if is_full(second) && !are_whole(first) => {
            (Reading::Columns(vec![first, second]), true)
        }
        (_, &[first, ..]) => (column(first), true),
    };
    let mut all = vec![likeliest];
    if rows.len() > 1 || used.len() == 2 {
        all.extend(wordy.iter().copied().map(column));
    }
    if let [first, second, ..] = wordy[..]
        && (rows.len() > 1 || used.len() == 2)
    {
        all.extend([[first, second], [second, first]].map(|own| Reading::Columns(own.into())));
        all.push(Reading::EveryCell);
    }
    let mut seen = HashSet::new();
    all.retain(|reading| seen.insert(reading.id()));
    Readings { all, is_guess }
}
