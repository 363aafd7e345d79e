//! Sentences about seats, as one reader should hear them.

use std::fmt::Display;

use crate::Seat;

/// Who is reading, and what the seats are called.
///
/// ```
/// use cardfray_engine::{Narrator, Seat};
///
/// let names = ["Ada".to_owned(), "Bo".to_owned()];
/// let narrator = Narrator { reader: Some(Seat::FIRST), names: &names };
/// assert_eq!(narrator.does(Seat::at(0), "pass"), "You pass");
/// assert_eq!(narrator.does(Seat::at(1), "pass"), "Bo passes");
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Narrator<'a> {
    pub reader: Option<Seat>,
    /// By seat. A seat with no name, or an empty one, is "Player N".
    pub names: &'a [String],
}

impl Narrator<'_> {
    pub fn is_reader(&self, seat: Seat) -> bool {
        self.reader == Some(seat)
    }

    pub fn name(&self, seat: Seat) -> String {
        self.called(seat).to_owned()
    }

    fn called(&self, seat: Seat) -> &str {
        let given = self.names.get(seat.index()).filter(|name| !name.is_empty());
        given.map_or(
            ["Player 1", "Player 2", "Player 3", "Player 4"][seat],
            String::as_str,
        )
    }

    /// Inside a sentence: "you" or "Ada".
    pub fn who(&self, seat: Seat) -> String {
        if self.is_reader(seat) {
            "you".to_owned()
        } else {
            self.name(seat)
        }
    }

    /// Inside a sentence: "your" or "Ada's".
    pub fn whose(&self, seat: Seat) -> String {
        if self.is_reader(seat) {
            "your".to_owned()
        } else {
            [self.called(seat), "'s"].concat()
        }
    }

    /// At the start of a sentence or label: "Your" or "Ada's".
    pub fn whose_first(&self, seat: Seat) -> String {
        if self.is_reader(seat) {
            "Your".to_owned()
        } else {
            self.whose(seat)
        }
    }

    /// The start of a sentence, given the verb as it follows "you": "You pass" or "Ada passes".
    pub fn does(&self, seat: Seat, verb: &str) -> String {
        let (who, (stem, ending)) = if self.is_reader(seat) {
            ("You", (verb, ""))
        } else {
            (self.called(seat), third_person(verb))
        };
        [who, " ", stem, ending].concat()
    }
}

/// A stem and its ending.
fn third_person(verb: &str) -> (&str, &str) {
    match verb {
        "are" => ("is", ""),
        "have" => ("has", ""),
        "can" | "cannot" | "may" | "must" => (verb, ""),
        _ if verb.ends_with(['s', 'x', 'o']) || verb.ends_with("ch") || verb.ends_with("sh") => {
            (verb, "es")
        }
        _ => match verb.strip_suffix('y') {
            Some(stem) if !stem.ends_with(['a', 'e', 'o', 'u']) => (stem, "ies"),
            _ => (verb, "s"),
        },
    }
}

/// As a record lists them: "2H 3D 4S".
pub fn spaced<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    items
        .into_iter()
        .map(|item| item.to_string())
        .collect::<Vec<_>>()
        .join(" ")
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
