//! Sentences about seats, as one reader should hear them.

use std::fmt::Display;

use crate::Seat;

/// Who is reading, and what the seats are called.
#[derive(Clone, Copy, Debug)]
pub struct Voice<'a> {
    pub reader: Option<Seat>,
    /// By seat. A seat with no name, or an empty one, is "Player N".
    pub names: &'a [String],
}

impl Voice<'_> {
    pub fn is_reader(&self, seat: Seat) -> bool {
        self.reader == Some(seat)
    }

    pub fn name(&self, seat: Seat) -> String {
        let given = self.names.get(seat.index()).filter(|name| !name.is_empty());
        given.cloned().unwrap_or_else(|| format!("Player {seat}"))
    }

    /// Inside a sentence: "you" or "Ada".
    pub fn who(&self, seat: Seat) -> String {
        if self.is_reader(seat) { "you".to_owned() } else { self.name(seat) }
    }

    /// Inside a sentence: "your" or "Ada's".
    pub fn whose(&self, seat: Seat) -> String {
        if self.is_reader(seat) { "your".to_owned() } else { format!("{}'s", self.name(seat)) }
    }

    /// At the start of a sentence or label: "Your" or "Ada's".
    pub fn whose_first(&self, seat: Seat) -> String {
        if self.is_reader(seat) { "Your".to_owned() } else { self.whose(seat) }
    }

    /// The start of a sentence, given the verb as it follows "you": "You pass" or "Ada passes".
    pub fn does(&self, seat: Seat, verb: &str) -> String {
        if self.is_reader(seat) { format!("You {verb}") } else { format!("{} {}", self.name(seat), third_person(verb)) }
    }
}

fn third_person(verb: &str) -> String {
    match verb {
        "are" => "is".to_owned(),
        "have" => "has".to_owned(),
        "can" | "cannot" | "may" | "must" => verb.to_owned(),
        _ if verb.ends_with(['s', 'x', 'o']) || verb.ends_with("ch") || verb.ends_with("sh") => format!("{verb}es"),
        _ => match verb.strip_suffix('y') {
            Some(stem) if !stem.ends_with(['a', 'e', 'o', 'u']) => format!("{stem}ies"),
            _ => format!("{verb}s"),
        },
    }
}

/// As a record lists them: "2H 3D 4S".
pub fn spaced<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(" ")
}

/// As a sentence lists them: "2H, 3D and 4S".
pub fn listed<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} and {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

/// "1 card", "3 cards".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
