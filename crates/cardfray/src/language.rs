//! The language of everything that the program says: the one that `--lang` names, or else the locale's.

use std::ffi::OsString;
use std::sync::OnceLock;

use cardfray_engine::{Language, Message, Refusal, msg, set_default_language};
use cardfray_words::{ENGLISH, LANGUAGES, Locale, find};

/// The first of these that is set and not empty names the locale.
const LOCALE_VARIABLES: [&str; 3] = ["LC_ALL", "LC_MESSAGES", "LANG"];

static CURRENT: OnceLock<&'static Locale> = OnceLock::new();

/// A message in words. It is written like [`msg!`].
macro_rules! worded {
    ($($message:tt)*) => {
        $crate::language::words(&cardfray_engine::msg!($($message)*))
    };
}

/// The tag that the last `--lang` among a command line's arguments gives.
pub fn asked_in(arguments: &[OsString]) -> Option<String> {
    let options = arguments.iter().take_while(|&argument| argument != "--");
    let mut words = options.map(|argument| argument.to_string_lossy());
    let mut asked = None;
    while let Some(word) = words.next() {
        if word == "--lang" {
            asked = words
                .next()
                .filter(|tag| !tag.starts_with('-'))
                .map(String::from);
        } else if let Some(tag) = word.strip_prefix("--lang=") {
            asked = Some(tag.to_owned());
        }
    }
    asked
}

/// Settles the language. A tag that is unknown is refused, in the locale's language.
pub fn choose(tag: Option<&str>) -> Result<(), Refusal> {
    let asked = tag.map(|tag| find(tag).ok_or(tag)).transpose();
    let language = asked.unwrap_or_default().unwrap_or_else(of_locale);
    set_default_language(*CURRENT.get_or_init(|| language));
    asked
        .map(drop)
        .map_err(|tag| Refusal::unknown(msg!("command-kind-language"), tag, &tags()))
}

pub fn current() -> &'static Locale {
    CURRENT.get().copied().unwrap_or(ENGLISH)
}

pub fn words(message: &Message) -> String {
    current().say(message).into_owned()
}

pub fn tags() -> Vec<&'static str> {
    LANGUAGES.iter().map(|language| language.tag).collect()
}

fn of_locale() -> &'static Locale {
    let set = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
    // These systems keep the user's language in their settings.
    let of_system = || cfg!(any(windows, target_os = "macos")).then(sys_locale::get_locale)?;
    let locale = LOCALE_VARIABLES.into_iter().find_map(set);
    locale
        .or_else(of_system)
        .and_then(|locale| find(&locale))
        .unwrap_or(ENGLISH)
}
