//! Players' names, of which none can pass for another.

use cardfray_engine::{Bot, msg};
use cardfray_room::{Limits, Result};
use cardfray_table::names::reads_as;
use cardfray_table::record::{REMOVED, recorded_bot};
use serde::Serialize;
use unicode_security::skeleton;

use crate::{conflict, illegal};

/// Someone with no name of their own. A view is made once for all its readers, so each page says this in its own language.
#[derive(Clone, Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
#[serde(rename_all = "snake_case", tag = "kind")]
pub enum Nameless {
    Bot {
        /// As a seat names it: `easy`, `hard:500`.
        bot: String,
        /// From 1, among a tournament's bots of this level.
        number: u32,
    },
    /// A player whose name has been removed.
    Removed,
}

impl Nameless {
    pub fn bot(bot: Bot, number: u32) -> Nameless {
        let bot = bot.to_string();
        Nameless::Bot { bot, number }
    }

    /// `stored` is a player's name.
    pub fn if_removed(stored: &str) -> Option<Nameless> {
        stored.is_empty().then_some(Nameless::Removed)
    }
}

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

/// `reserved` has what every language calls the reader, a bot and the like.
pub fn check(text: &str, limits: Limits, reserved: &[String]) -> Result<Name> {
    let text = limits.name(text)?;
    if reads_as(&text).is_empty() {
        return Err(illegal(msg!("entry-name-blank")));
    }
    let own = likenesses(&text);
    let is_reserved = |likeness: String| {
        // "Hard bot 2" passes for a bot, but "You Li" for nobody.
        let mut rests = own.iter().filter_map(|own| own.strip_prefix(&likeness));
        rests.any(|rest| rest.is_empty() || (likeness.contains(' ') && rest.starts_with(' ')))
    };
    let recorded = Bot::NAMED
        .map(recorded_bot)
        .into_iter()
        .chain([REMOVED.to_owned()]);
    if recorded
        .chain(reserved.iter().cloned())
        .flat_map(|name| likenesses(&name))
        .any(is_reserved)
    {
        return Err(conflict(msg!("entry-name-reserved")));
    }
    Ok(Name {
        text,
        likenesses: own,
    })
}

/// A name as a record has it. A removed one is stored as nothing.
pub fn shown(stored: &str) -> &str {
    if stored.is_empty() { REMOVED } else { stored }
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
            assert!(
                check(name, Limits::default(), &["you".to_owned()]).is_err(),
                "{name}"
            );
        }
        assert_eq!(
            check(" Hard botanist ", Limits::default(), &[])
                .unwrap()
                .text,
            "Hard botanist"
        );
    }
}
