//! A name as the value of a header. A record keeps only names, so a bot's is notation that says what it is.

use std::borrow::Cow;

use cardfray_engine::{Bot, Name, Refusal, Seat, msg};

/// What a record has in place of a name that a host has removed.
pub const REMOVED: &str = "Removed player";

/// What mail programs and phones make of straight quotes.
const CURLY_QUOTES: [(char, char); 4] = [('“', '”'), ('”', '”'), ('„', '“'), ('‘', '’')];

/// A name as it is stored and shown: on one line, with single spaces.
pub fn tidy_name(name: &str) -> Result<String, Refusal> {
    if name
        .chars()
        .any(|letter| Refusal::is_control(letter) && letter != '\t')
    {
        return Err(Refusal::new(msg!("record-name-control")));
    }
    Ok(name.split_whitespace().collect::<Vec<_>>().join(" "))
}

/// What a record may have for a seat with no name.
pub fn recorded_nameless(seat: Seat) -> String {
    format!("Player {seat}")
}

/// `Hard bot`, `Hard:2000 bot` or `Level:3 bot`.
pub fn recorded_bot(bot: Bot) -> String {
    let mut level = bot.to_string();
    level[..1].make_ascii_uppercase();
    level + " bot"
}

/// What a name stands for if it is one of a record's own: a bot's, or [`REMOVED`]. Either may end in a number.
pub fn special_name(name: &str) -> Option<Name> {
    if let Some(rest) = name.strip_prefix(REMOVED) {
        let number = rest
            .strip_prefix(" (")
            .and_then(|rest| rest.strip_suffix(')')?.parse().ok());
        return (rest.is_empty() || number.is_some()).then_some(Name::Removed { number });
    }
    let (level, number) = match name.split(' ').collect::<Vec<_>>()[..] {
        [level, "bot"] => (level, None),
        [level, "bot", number] => (level, Some(number.parse().ok()?)),
        _ => return None,
    };
    let bot = level.parse().ok()?;
    Some(Name::Bot {
        bot,
        figure: None,
        number,
    })
}

pub fn write(name: &str) -> Cow<'_, str> {
    let starts_quoted =
        name.starts_with('"') || CURLY_QUOTES.iter().any(|(open, _)| name.starts_with(*open));
    if name.contains('#') || starts_quoted {
        format!("\"{}\"", name.replace('"', "\"\"")).into()
    } else {
        name.into()
    }
}

/// `text` is all that follows the colon. In quotes, `#` starts no comment and a quote is doubled.
pub fn read(text: &str) -> Result<String, Refusal> {
    let text = text.trim();
    let mut pairs = std::iter::once(('"', '"')).chain(CURLY_QUOTES);
    let quoted = pairs.find_map(|(open, close)| between(text.strip_prefix(open)?, close));
    match quoted {
        Some(name) => tidy_name(&name),
        None if text.starts_with('"') && !text[1..].contains('"') => {
            Err(Refusal::new(msg!("record-name-unclosed")))
        }
        None => tidy_name(text.split('#').next().unwrap_or_default()),
    }
}

/// Up to the quote that only a comment follows.
fn between(mut rest: &str, close: char) -> Option<String> {
    let mut name = String::new();
    loop {
        let (before, after) = rest.split_once(close)?;
        name += before;
        if after
            .trim_start()
            .chars()
            .next()
            .is_none_or(|next| next == '#')
        {
            return Some(name);
        }
        name.push(close);
        rest = after.strip_prefix(close).unwrap_or(after);
    }
}
