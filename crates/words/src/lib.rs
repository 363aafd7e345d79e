//! Messages into sentences, from Fluent catalogues. `docs/messages.md` says how to write them, and `docs/translating.md` how to add a language.
//!
//! ```
//! use cardfray_engine::{Language, msg};
//!
//! let message = msg!("players", count = 3);
//! assert_eq!(cardfray_words::ENGLISH.say(&message), "3 players");
//! assert_eq!(cardfray_words::negotiate("es-MX, en;q=0.5").say(&message), "3 jugadores");
//! ```

mod bundle;
mod files;
mod formats;
mod locale;
mod negotiation;
mod pattern;
mod pseudo;
mod recent;
mod variables;

use std::sync::LazyLock;

pub use bundle::Entry;
pub use locale::Locale;
pub use negotiation::{find, negotiate};
pub use pattern::{Part, Pattern};

/// Each has its tag, the locale of its numbers and dates, and its own name for itself.
pub static LANGUAGES: [Locale; 7] = [
    Locale::new("en", "en-GB", "English"),
    Locale::new("es", "es", "Español"),
    Locale::new("de", "de", "Deutsch"),
    Locale::new("fr", "fr", "Français"),
    Locale::new("pt-BR", "pt-BR", "Português (Brasil)"),
    Locale::new("uk", "uk", "Українська"),
    Locale::new("zh-Hans", "zh-Hans", "简体中文"),
];

/// It has every message, and stands in for a game that another language lacks.
pub static ENGLISH: &Locale = &LANGUAGES[0];

/// English in other letters and a third longer, which shows up text that is not from a catalogue or has no room to grow.
/// No page offers it. Its lists and dates are Greek, which has English's plurals and none of its letters.
pub static PSEUDO: Locale = Locale::new("en-XA", "el", "Pseudo").transformed(pseudo::transform);

/// Makes English the language of this program's own output.
pub fn default_to_english() {
    cardfray_engine::set_default_language(ENGLISH);
}

/// What any language calls the reader, a bot or a removed player. Nobody in a club may be called so.
pub fn reserved_names() -> &'static [String] {
    static NAMES: LazyLock<Vec<String>> =
        LazyLock::new(|| LANGUAGES.iter().flat_map(Locale::special_names).collect());
    &NAMES
}

#[cfg(test)]
mod tests {
    use cardfray_engine::Language;

    use super::*;

    #[test]
    fn the_reserved_names_are_those_that_each_language_says() {
        let said = |locale: &'static Locale| {
            bundle::special_names().map(|name| locale.say(&name).into_owned())
        };
        let all: Vec<String> = LANGUAGES.iter().flat_map(said).collect();
        assert_eq!(reserved_names(), all);
    }
}
