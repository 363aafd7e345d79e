//! Players' names, of which none can pass for another.

use cardfray_engine::Bot;
use cardfray_room::{Limits, Result};
use cardfray_table::names::reads_as;
use unicode_security::skeleton;

use crate::{conflict, illegal};

/// What is shown in place of a name that has been removed.
pub const REMOVED: &str = "Removed player";

pub struct Name {
    pub text: String,
    /// Two names that share one of these cannot be told apart.
    pub likenesses: Vec<String>,
}

/// By Unicode's list of look-alikes. Letter case must be dropped both before and after it is applied: `Ian` is `ian` the
/// one way, and `lan` the other.
pub fn likenesses(name: &str) -> Vec<String> {
    let plain = |text: &str| skeleton(&reads_as(text)).collect::<String>().to_lowercase();
    let mut both = vec![plain(name), plain(&skeleton(name).collect::<String>())];
    both.sort();
    both.dedup();
    both
}

pub fn check(text: &str, limits: Limits) -> Result<Name> {
    let text = limits.name(text)?;
    if reads_as(&text).is_empty() {
        return Err(illegal("a name needs something that can be seen"));
    }
    let own = likenesses(&text);
    let begins = |reserved: &String| {
        own.iter()
            .any(|own| format!("{own} ").starts_with(&format!("{reserved} ")))
    };
    let bots = Bot::NAMES.map(|level| format!("{level} bot"));
    let is_reserved = bots
        .iter()
        .map(String::as_str)
        .chain([REMOVED])
        .flat_map(likenesses)
        .any(|name| begins(&name));
    if is_reserved || own.iter().any(|own| own == "you") {
        return Err(conflict(
            "that name means something else here; choose another",
        ));
    }
    Ok(Name {
        text,
        likenesses: own,
    })
}

/// A removed name is stored as nothing.
pub fn shown(stored: &str) -> &str {
    if stored.is_empty() { REMOVED } else { stored }
}

/// "Hard bot".
pub fn of_bot(bot: Bot) -> String {
    let mut level = bot.to_string();
    level[..1].make_ascii_uppercase();
    level + " bot"
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_that_look_alike_share_a_likeness() {
        let clash = |one, other| {
            likenesses(one)
                .iter()
                .any(|likeness| likenesses(other).contains(likeness))
        };
        for (one, other) in [
            ("Ada", "ADA"),
            ("Ada", "\u{410}d\u{430}"),
            ("Ada", "A\u{200B}da"),
            ("Ada", "Ａｄａ"),
            ("Ian", "lan"),
            ("Ian", "ian"),
            ("Bob", "\u{412}0b"),
            ("Zoë", "Zoe\u{308}"),
            ("Tom", "Torn"),
            ("Вера", "вера"),
        ] {
            assert!(clash(one, other), "{one} {other}");
        }
        for (one, other) in [
            ("Ada", "Ada B"),
            ("Ali", "All"),
            ("Player 1", "Player 11"),
            ("李", "王"),
        ] {
            assert!(!clash(one, other), "{one} {other}");
        }
    }

    #[test]
    fn a_name_is_neither_a_bots_nor_empty() {
        for name in [
            "Hard bot",
            "MEDIUM  B0T 2",
            "You",
            "removed player",
            "\u{3164}",
            " ",
        ] {
            assert!(check(name, Limits::default()).is_err(), "{name}");
        }
        assert_eq!(
            check(" Hard botanist ", Limits::default()).unwrap().text,
            "Hard botanist"
        );
    }
}
