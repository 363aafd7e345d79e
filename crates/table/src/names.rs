//! Names as a table shows them: short, and such that nobody can pass for anybody else.

use cardfray_engine::{Narrator, Seat};

/// A name stands in nearly every line of a log, and a record's may be thousands of letters long.
const MAX_SHOWN_LEN: usize = 40;

/// It is a symbol to Unicode, and a space to the eye.
const BLANK_BRAILLE: char = '\u{2800}';

/// In Unicode's form NFKC, and without the letters that it says may be ignored.
#[cfg(not(target_arch = "wasm32"))]
fn normalised(text: &str) -> String {
    use icu_properties::{CodePointSetData, props::DefaultIgnorableCodePoint};
    use unicode_normalization::UnicodeNormalization;

    let ignorable = CodePointSetData::new::<DefaultIgnorableCodePoint>();
    let visible = text.chars().filter(|&letter| !ignorable.contains(letter));
    visible.nfkc().collect()
}

/// JavaScript has Unicode's tables, so a phone need not fetch ours.
#[cfg(target_arch = "wasm32")]
fn normalised(text: &str) -> String {
    let ignorable = js_sys::RegExp::new(r"\p{Default_Ignorable_Code_Point}", "gu");
    let visible = js_sys::JsString::from(text).replace_by_pattern(&ignorable, "");
    visible.normalize("NFKC").into()
}

/// What a reader takes a name for: the same in any letter case, and without what cannot be seen.
pub fn reads_as(name: &str) -> String {
    normalised(&name.replace(BLANK_BRAILLE, ""))
        .split_whitespace()
        .collect::<Vec<_>>()
        .join(" ")
        .to_lowercase()
}

/// `name`, with a suffix if it reads as "You" or as a name that `is_taken`, which is asked about
/// what [`reads_as`] gives. Empty if none of it can be seen.
pub fn distinct(name: &str, is_taken: impl Fn(&str) -> bool) -> String {
    if reads_as(name).is_empty() {
        return String::new();
    }
    let suffixed = (2..).map(|number| format!("{name} ({number})"));
    std::iter::once(name.to_owned())
        .chain(suffixed)
        .find(|name| {
            let read = reads_as(name);
            read != "you" && !is_taken(&read)
        })
        .unwrap_or_default()
}

fn shortened(name: &str) -> String {
    match name.char_indices().nth(MAX_SHOWN_LEN) {
        Some((end, _)) => format!("{}…", &name[..end]),
        None => name.to_owned(),
    }
}

/// What each seat is called, given the names in a record.
pub(crate) fn shown(recorded: &[String]) -> Vec<String> {
    let short: Vec<String> = recorded.iter().map(|name| shortened(name)).collect();
    let nobody = Narrator {
        reader: None,
        names: &[],
    };
    // Seats without a name are settled first, so that nobody else can be their "Player 2".
    let mut shown: Vec<String> = (0..short.len())
        .map(|index| {
            if reads_as(&short[index]).is_empty() {
                nobody.name(Seat::at(index))
            } else {
                String::new()
            }
        })
        .collect();
    for (index, name) in short.iter().enumerate() {
        if shown[index].is_empty() {
            let is_taken = |read: &str| shown.iter().any(|other| reads_as(other) == read);
            shown[index] = distinct(name, is_taken);
        }
    }
    shown
}

#[cfg(test)]
mod tests {
    fn shown(names: &[&str]) -> Vec<String> {
        super::shown(
            &names
                .iter()
                .map(|&name| name.to_owned())
                .collect::<Vec<_>>(),
        )
    }

    #[test]
    fn names_that_read_alike_get_a_suffix() {
        assert_eq!(
            shown(&["Sam", "sam", "S\u{200B}am", "YOU"]),
            ["Sam", "sam (2)", "S\u{200B}am (3)", "YOU (2)"]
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
