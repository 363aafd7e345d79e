//! Lines at the top of a record that are no header: titles, and slips that must not pass for one.

use cardfray_engine::{Refusal, msg, nearest};

use super::text::Numbered;

/// What people call a header, and its key.
const COMMON_WORDS: [(&str, &str); 18] = [
    ("life", "health"),
    ("lives", "health"),
    ("hp", "health"),
    ("hit", "health"),
    ("hitpoints", "health"),
    ("player", "players"),
    ("seats", "players"),
    ("people", "players"),
    ("hands", "hand"),
    ("handsize", "hand"),
    ("cards", "hand"),
    ("seed", "deal"),
    ("version", "format"),
    ("man", "men"),
    ("soldiers", "men"),
    ("jokers", "joker"),
    ("range", "distance"),
    ("target", "targets-1"),
];

/// The keys that a record's headers may have.
pub struct Keys {
    /// Those of its own game, once that is known.
    pub own: Vec<&'static str>,
    /// Those of every game.
    pub any: Vec<&'static str>,
}

impl Keys {
    pub fn is_title(&self, line: &Numbered) -> bool {
        let is_nearly_a_header = match line.key_and_value() {
            // A key of three letters is one slip away from too many names.
            Some((key, _)) => {
                nearest(&key, &self.own).is_some_and(|near| near.len() > 3)
                    || self.any.contains(&key.as_str())
            }
            None => self.with_its_colon(line).is_some(),
        };
        !is_nearly_a_header && self.setting(line).is_none()
    }

    /// Whether a line with no colon starts as a header does.
    pub fn starts_like_a_header(&self, line: &Numbered) -> bool {
        let first = line
            .without_comment()
            .split_whitespace()
            .next()
            .unwrap_or_default();
        // A short word is one slip away from too many keys, as "and" is from "hand".
        let is_near = nearest(first, &self.own).is_some_and(|near| near.len().min(first.len()) > 3);
        is_near || !self.is_title(line)
    }

    /// The header that this line would be with a colon, if its value looks like one.
    fn with_its_colon(&self, line: &Numbered) -> Option<String> {
        let is_gap = |letter: char| letter.is_whitespace() || matches!(letter, '=' | ';');
        let (key, value) = line.without_comment().split_once(is_gap)?;
        let (key, value) = (
            key.to_ascii_lowercase(),
            value.trim().trim_start_matches('=').trim(),
        );
        let is_plausible = match key.as_str() {
            "game" => cardfray_games::find(value).is_ok(),
            _ => value.parse::<u64>().is_ok(),
        };
        (is_plausible && self.own.contains(&key.as_str())).then(|| format!("{key}: {value}"))
    }

    /// The key and value of a line that reads like a setting: a number and up to three words, one
    /// of which names a header.
    fn setting(&self, line: &Numbered) -> Option<(&'static str, u64)> {
        let mut text = line.without_comment().to_ascii_lowercase();
        // "Twelve Man Combat 2" says nothing about men.
        for game in cardfray_games::ALL {
            text = text.replace(&game.id.replace('-', " "), "title");
        }
        let parts = text
            .split(|letter: char| !letter.is_alphanumeric())
            .filter(|part| !part.is_empty());
        let (numbers, words): (Vec<&str>, Vec<&str>) =
            parts.partition(|part| part.parse::<u64>().is_ok());
        let ([number], 1..=3) = (&numbers[..], words.len()) else {
            return None;
        };
        let key_of = |word: &&str| {
            let named = self
                .any
                .iter()
                .copied()
                .find(|key| key.split('-').next() == Some(word));
            named.or(COMMON_WORDS
                .iter()
                .find(|(common, _)| common == word)
                .map(|(_, key)| *key))
        };
        // "4 player game" is about players.
        let key = words
            .iter()
            .filter_map(key_of)
            .min_by_key(|key| !self.takes_a_number(key))?;
        Some((key, number.parse().ok()?))
    }

    fn takes_a_number(&self, key: &str) -> bool {
        self.own.contains(&key) && !matches!(key, "game" | "name-1")
    }

    pub fn refuse(&self, line: &Numbered) -> Refusal {
        let text = Refusal::excerpt(line.without_comment());
        let key = line.key_and_value().map(|(key, _)| key);
        if let (None, Some(meant)) = (&key, self.with_its_colon(line)) {
            return msg!("missing-colon", meant = Refusal::excerpt(&meant)).into();
        }
        match (self.setting(line), key) {
            (Some((meant, value)), _) if self.takes_a_number(meant) => Refusal::new(msg!(
                "record-nearly-header",
                text,
                meant = format!("{meant}: {value}")
            )),
            (_, Some(key)) => Refusal::unknown(msg!("kind-header"), &key, &self.own),
            (Some(_), None) => Refusal::new(msg!("record-foreign-setting", text)),
            (None, None) => {
                let first = line
                    .without_comment()
                    .split_whitespace()
                    .next()
                    .unwrap_or_default();
                let meant = nearest(first, &self.own);
                Refusal::new(msg!("record-no-colon", text, meant))
            }
        }
    }
}
