//! Names as a table shows them: short, and such that nobody can pass for anybody else.

use std::sync::Arc;

use cardfray_engine::{GivenName, Info, Name, Seat, Seats};

use crate::format::names::{recorded_nameless, special_name};

/// A name stands in nearly every line of a log, and a record's may be thousands of letters long.
const MAX_SHOWN_LEN: usize = 40;

/// It is a symbol to Unicode, and a space to the eye.
const BLANK_BRAILLE: char = '\u{2800}';

/// In Unicode's form NFKC, in lower case, and without the letters that it says may be ignored.
#[cfg(not(target_arch = "wasm32"))]
fn normalised(text: &str) -> String {
    use icu_properties::{CodePointSetData, props::DefaultIgnorableCodePoint};
    use unicode_normalization::UnicodeNormalization;

    let ignorable = CodePointSetData::new::<DefaultIgnorableCodePoint>();
    let visible = text.chars().filter(|&letter| !ignorable.contains(letter));
    visible.nfkc().collect::<String>().to_lowercase()
}

/// JavaScript has Unicode's tables, so a phone need not fetch ours.
#[cfg(target_arch = "wasm32")]
fn normalised(text: &str) -> String {
    let ignorable = js_sys::RegExp::new(r"\p{Default_Ignorable_Code_Point}", "gu");
    let visible = js_sys::JsString::from(text).replace_by_pattern(&ignorable, "");
    visible.normalize("NFKC").to_lower_case().into()
}

/// What a reader takes a name for: the same in any letter case, and without what cannot be seen.
pub fn reads_as(name: &str) -> String {
    normalised(&name.replace(BLANK_BRAILLE, ""))
        .split_whitespace()
        .collect::<Vec<_>>()
        .join(" ")
}

/// `name`, with a suffix if it reads as a name that `is_taken`, which is asked about
/// what [`reads_as`] gives. Empty if none of it can be seen.
pub fn distinct(name: &str, is_taken: impl Fn(&str) -> bool) -> String {
    if reads_as(name).is_empty() {
        return String::new();
    }
    let suffixed = (2..).map(|number| format!("{name} ({number})"));
    std::iter::once(name.to_owned())
        .chain(suffixed)
        .find(|name| !is_taken(&reads_as(name)))
        .unwrap_or_default()
}

fn shortened(name: &str) -> String {
    match name.char_indices().nth(MAX_SHOWN_LEN) {
        Some((end, _)) => format!("{}…", &name[..end]),
        None => name.to_owned(),
    }
}

/// What a table calls whoever has this name in its record.
pub fn shown_as(name: &str) -> Name {
    let reads_as = reads_as(name);
    if reads_as.is_empty() {
        return Name::Missing;
    }
    let text = name.to_owned();
    special_name(name).unwrap_or_else(|| Name::Given(Arc::new(GivenName { text, reads_as })))
}

/// What each seat is called, given the names in a record.
pub(crate) fn shown(recorded: &[String], info: &Info) -> Vec<Name> {
    let seats = || Seats::all(recorded.len()).iter().zip(recorded);
    let is_nameless =
        |seat, name: &str| reads_as(name).is_empty() || name == recorded_nameless(seat);
    // Seats without a name are settled first, so that nobody else can be their "Player 2".
    let nameless = seats().filter(|(seat, name)| is_nameless(*seat, name));
    let mut taken: Vec<String> = nameless
        .map(|(seat, _)| reads_as(&recorded_nameless(seat)))
        .collect();
    let show = |(seat, name): (Seat, &String)| {
        if is_nameless(seat, name) {
            return Name::Missing;
        }
        let name = distinct(&shortened(name), |read| {
            taken.iter().any(|other| other == read)
        });
        taken.push(reads_as(&name));
        let mut shown = shown_as(&name);
        if let Name::Bot { bot, figure, .. } = &mut shown {
            *figure = bot.rung(info).map(|rung| rung.figure);
        }
        shown
    };
    seats().map(show).collect()
}

#[cfg(test)]
mod tests {
    use cardfray_engine::{Language, Seat};

    fn shown_in(tag: &str, names: &[&str]) -> Vec<String> {
        let names = super::shown(
            &names
                .iter()
                .map(|&name| name.to_owned())
                .collect::<Vec<_>>(),
            cardfray_games::find("superjack").unwrap(),
        );
        let said = |(index, name): (usize, &super::Name)| {
            cardfray_words::negotiate(tag)
                .say(&name.message(Seat::at(index)))
                .into_owned()
        };
        names.iter().enumerate().map(said).collect()
    }

    fn shown(names: &[&str]) -> Vec<String> {
        shown_in("en", names)
    }

    #[test]
    fn a_language_has_its_own_names_and_nobody_can_pass_for_them() {
        let names = ["Hard bot 2", "bot  Difícil", "T\u{200B}ú", ""];
        assert_eq!(
            shown_in("es", &names),
            [
                "Bot difícil 2",
                "bot  Difícil (persona)",
                "T\u{200B}ú (persona)",
                "Jugador 4"
            ]
        );
        assert_eq!(
            shown(&names),
            ["Hard bot 2", names[1], names[2], "Player 4"]
        );
        assert_eq!(
            shown_in("es", &["Player 1", "Jugador 1"]),
            ["Jugador 1", "Jugador 1 (persona)"]
        );
        assert_eq!(
            shown_in("es", &["Removed player", "Removed player"]),
            ["Jugador eliminado", "Jugador eliminado 2"]
        );
    }

    #[test]
    fn names_that_read_alike_get_a_suffix() {
        assert_eq!(
            shown(&["Sam", "sam", "S\u{200B}am", "YOU"]),
            ["Sam", "sam (2)", "S\u{200B}am (3)", "YOU (person)"]
        );
        assert_eq!(shown(&["Zoë", "Zoe\u{308}"]), ["Zoë", "Zoe\u{308} (2)"]);
        assert_eq!(
            shown(&["Player 2", "\u{3164}"]),
            ["Player 2 (2)", "Player 2"]
        );
    }

    #[test]
    fn what_cannot_be_seen_is_not_read() {
        let hidden = "S\u{AD}\u{115F}\u{2060}\u{2800}a\u{FE0F}\u{FFA0}\u{1D173}\u{E0FFF}m";
        assert_eq!(super::reads_as(hidden), "sam");
    }

    #[test]
    fn long_names_are_cut_and_still_differ() {
        let start = "a".repeat(40);
        let names = shown(&[&format!("{start}b"), &format!("{start}c")]);
        assert_eq!(names, [format!("{start}…"), format!("{start}… (2)")]);
    }
}
