//! The top of a record: which game, for whom, and under what rules.

use std::fmt;

use cardfray_engine::{Deal, Info, MAX_SEATS, Message, Refusal, Setup, Words, msg, nearest};

use super::error::RecordError;
use super::names;
use super::near_misses::Keys;
use super::text::{MAX_LINE_BYTES, Numbered};

const MIN_WRAPPED: usize = 40;
const FORMAT: &str = "1";
const COMMON_KEYS: [&str; 4] = ["game", "format", "players", "deal"];
const NAME_KEYS: [&str; MAX_SEATS] = ["name-1", "name-2", "name-3", "name-4"];

#[derive(Clone)]
pub struct Headers {
    pub setup: Setup,
    /// Written only if it has a number.
    pub deal: Option<Deal>,
    /// By seat; empty where there is none. Each has been through [`tidy_name`](crate::record::tidy_name).
    pub names: Vec<String>,
}

impl Headers {
    pub fn new(setup: Setup) -> Headers {
        Headers {
            setup,
            deal: None,
            names: vec![String::new(); setup.players()],
        }
    }

    /// Returns the headers, and the lines after them.
    pub(crate) fn read<'a>(
        lines: &'a [Numbered<'a>],
    ) -> Result<(Headers, &'a [Numbered<'a>]), RecordError> {
        let (top, body) = lines.split_at(
            lines
                .iter()
                .enumerate()
                // The first line may be a title, which can start with any word.
                .position(|(index, line)| {
                    starts_the_body(line) || index > 0 && line.starts_with("place")
                })
                .unwrap_or(lines.len()),
        );
        let named_game = top
            .iter()
            .filter_map(Header::of)
            .find(|header| header.key == "game");
        let info = named_game
            .map(|game| cardfray_games::find(game.value).map_err(|no| game.refuses(no)))
            .transpose()?;
        let keys = Keys {
            own: keys(info),
            any: keys(None),
        };
        let top = &top[usize::from(top.first().is_some_and(|line| keys.is_title(line)))..];

        let mut found: Vec<Header> = Vec::new();
        for (index, line) in top.iter().enumerate() {
            if let Some(last) = found.last_mut().filter(|last| last.goes_on_in(line, &keys)) {
                last.whole.extend([" ", line.text]);
                continue;
            }
            let header = match Header::of(line) {
                Some(header) if keys.own.contains(&header.key.as_str()) => header,
                // Most likely a slip in the first line of play, which the body's reader words better.
                _ if info.is_some() && index + 1 == top.len() && resembles_the_body(line) => {
                    let start = lines.len() - body.len() - 1;
                    return Headers::read(&lines[..start])
                        .map(|(headers, _)| (headers, &lines[start..]));
                }
                _ => {
                    return Err(RecordError {
                        line: line.number,
                        refusal: keys.refuse(line),
                    });
                }
            };
            if found.iter().any(|earlier| earlier.key == header.key) {
                return Err(
                    header.refuses(Refusal::new(msg!("record-header-twice", key = &header.key)))
                );
            }
            found.push(header);
        }
        let Some(info) = info else {
            let line = body.first().or(lines.first()).map_or(1, |line| line.number);
            return Err(RecordError::new(line, msg!("record-no-game")));
        };
        Ok((Headers::interpret(info, &found)?, body))
    }

    fn interpret(info: &'static Info, found: &[Header]) -> Result<Headers, RecordError> {
        let get = |key: &str| found.iter().find(|header| header.key == key);
        if let Some(format) = get("format").filter(|format| format.value != FORMAT) {
            let reason = msg!(
                "record-format",
                own = FORMAT,
                given = Refusal::excerpt(format.value)
            );
            return Err(format.refuses(Refusal::new(reason)));
        }
        let count =
            |text: &str| Words::read_number(text, Message::plain("players"), 1..=MAX_SEATS as i64);
        let players = get("players")
            .map(|header| header.read(count))
            .transpose()?;
        let rules = info
            .house_rules
            .iter()
            .filter_map(|rule| Some((rule.key, get(rule.key)?.value)));
        let setup = Setup::new(
            info,
            players.map_or(info.min_players, |players| players as usize),
            rules,
        )
        .map_err(|fault| RecordError {
            line: get(&fault.key).map_or(1, |at| at.line.number),
            refusal: fault.refusal,
        })?;

        let mut headers = Headers::new(setup);
        headers.deal = get("deal")
            .map(|header| header.read(Deal::parse))
            .transpose()?;
        for (index, header) in NAME_KEYS
            .iter()
            .enumerate()
            .filter_map(|(index, key)| Some((index, get(key)?)))
        {
            let no_seat = || header.refuses(Refusal::new(msg!("no-such-seat", number = index + 1)));
            *headers.names.get_mut(index).ok_or_else(no_seat)? =
                names::read(&header.whole).map_err(|no| header.refuses(no))?;
        }
        Ok(headers)
    }
}

impl fmt::Display for Headers {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let info = self.setup.info();
        writeln!(f, "format: {FORMAT}\ngame: {}", info.id)?;
        if info.min_players != info.max_players {
            writeln!(f, "players: {}", self.setup.players())?;
        }
        for (key, value) in self.setup.changed() {
            writeln!(f, "{key}: {value}")?;
        }
        if let Some(number) = self.deal.as_ref().and_then(Deal::number) {
            writeln!(f, "deal: {number}")?;
        }
        for (key, name) in NAME_KEYS
            .iter()
            .zip(&self.names)
            .filter(|(_, name)| !name.is_empty())
        {
            writeln!(f, "{key}: {}", names::write(name))?;
        }
        Ok(())
    }
}

struct Header<'a> {
    key: String,
    value: &'a str,
    line: &'a Numbered<'a>,
    /// All that follows the colon, with the rest of the line if it was wrapped.
    whole: String,
}

impl<'a> Header<'a> {
    fn of(line: &'a Numbered<'a>) -> Option<Header<'a>> {
        let (key, value) = line.key_and_value()?;
        Some(Header {
            key,
            value,
            line,
            whole: line.text.split_once(':')?.1.to_owned(),
        })
    }

    /// Only a name can be long enough to have been wrapped.
    fn goes_on_in(&self, next: &Numbered, keys: &Keys) -> bool {
        let length = self.key.len() + self.whole.len() + next.text.len();
        NAME_KEYS.contains(&self.key.as_str())
            && (MIN_WRAPPED..MAX_LINE_BYTES).contains(&length)
            && !next.has_colon()
            && !keys.starts_like_a_header(next)
            && !resembles_the_body(next)
    }

    fn read<T>(&self, parse: impl Fn(&str) -> Result<T, Refusal>) -> Result<T, RecordError> {
        parse(self.value).map_err(|refusal| self.refuses(refusal))
    }

    fn refuses(&self, refusal: Refusal) -> RecordError {
        RecordError {
            line: self.line.number,
            refusal,
        }
    }
}

/// The headers of one game, or of any.
fn keys(info: Option<&Info>) -> Vec<&'static str> {
    let games = cardfray_games::ALL
        .iter()
        .filter(|game| info.is_none_or(|info| info.id == game.id));
    let rules = games.flat_map(|game| game.house_rules).map(|rule| rule.key);
    COMMON_KEYS
        .into_iter()
        .chain(rules)
        .chain(NAME_KEYS)
        .collect()
}

fn starts_the_body(line: &Numbered) -> bool {
    Header::of(line).is_some_and(|header| match Words::new(&header.key).rest() {
        [word] => {
            word == "lands" || (word.len() == 1 && word.starts_with(|c: char| c.is_ascii_digit()))
        }
        [word, _] => {
            word == "shuffle"
                && Words::resembles_card(Words::new(header.value).peek().unwrap_or_default())
        }
        _ => false,
    })
}

fn resembles_the_body(line: &Numbered) -> bool {
    let first = line
        .text
        .split(|c: char| c.is_whitespace() || c == ':')
        .find(|word| !word.is_empty());
    first.is_some_and(|word| {
        word.starts_with(|c: char| c.is_ascii_digit()) || nearest(word, &["shuffle"]).is_some()
    })
}

/// The refusal for a header among the moves.
pub(crate) fn misplaced(line: &Numbered) -> Option<Refusal> {
    let header = Header::of(line).filter(|header| keys(None).contains(&header.key.as_str()))?;
    Some(Refusal::new(msg!("record-header-late", key = header.key)))
}
