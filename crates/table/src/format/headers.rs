//! The top of a record: which game, for whom, and under what rules.

use std::fmt;

use cardfray_engine::{Deal, Info, MAX_SEATS, Refusal, Setup, Words, did_you_mean, nearest};

use super::error::RecordError;
use super::text::Numbered;

const FORMAT: &str = "1";
const COMMON_KEYS: [&str; 4] = ["game", "format", "players", "deal"];
const NAME_KEYS: [&str; MAX_SEATS] = ["name-1", "name-2", "name-3", "name-4"];

#[derive(Clone)]
pub struct Headers {
    pub setup: Setup,
    /// Written only if it has a number.
    pub deal: Option<Deal>,
    /// By seat; empty where there is none. Each has been through [`tidy_name`].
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
                .position(starts_the_body)
                .unwrap_or(lines.len()),
        );
        let named_game = top
            .iter()
            .filter_map(Header::of)
            .find(|header| header.key == "game");
        let info = named_game
            .map(|game| cardfray_games::find(game.value()).map_err(|no| game.refuses(no)))
            .transpose()?;
        let keys = keys(info);
        let top = &top[usize::from(top.first().is_some_and(|line| is_title(line, &keys)))..];

        let mut found: Vec<Header> = Vec::new();
        for (index, line) in top.iter().enumerate() {
            let header = match Header::of(line) {
                Some(header) if keys.contains(&header.key.as_str()) => header,
                // Most likely a slip in the first line of play, which the body's reader words better.
                _ if info.is_some() && index + 1 == top.len() && resembles_the_body(line) => {
                    let start = lines.len() - body.len() - 1;
                    return Headers::read(&lines[..start])
                        .map(|(headers, _)| (headers, &lines[start..]));
                }
                _ => {
                    return Err(RecordError {
                        line: line.number,
                        refusal: not_a_header(line, &keys),
                    });
                }
            };
            if found.iter().any(|earlier| earlier.key == header.key) {
                return Err(header.refuses(Refusal::new(format!(
                    "the header {} is given twice",
                    header.key
                ))));
            }
            found.push(header);
        }
        let Some(info) = info else {
            let line = body.first().or(lines.first()).map_or(1, |line| line.number);
            return Err(RecordError::new(
                line,
                "a record starts with a \"game:\" header that names its game",
            ));
        };
        Ok((Headers::interpret(info, &found)?, body))
    }

    fn interpret(info: &'static Info, found: &[Header]) -> Result<Headers, RecordError> {
        let get = |key: &str| found.iter().find(|header| header.key == key);
        if let Some(format) = get("format").filter(|format| format.value() != FORMAT) {
            let reason = format!(
                "this release reads format {FORMAT}, not {}",
                Refusal::quote(format.value())
            );
            return Err(format.refuses(Refusal::new(reason)));
        }
        let count = |text: &str| Words::read_number(text, "players", 1..=MAX_SEATS as i64);
        let players = get("players")
            .map(|header| header.read(count))
            .transpose()?;
        let rules = info
            .house_rules
            .iter()
            .filter_map(|rule| Some((rule.key, get(rule.key)?.value())));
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
            let no_seat =
                || header.refuses(Refusal::new(format!("this game has no seat {}", index + 1)));
            *headers.names.get_mut(index).ok_or_else(no_seat)? =
                header.name().map_err(|no| header.refuses(no))?;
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
            match name.contains('#') || name.starts_with('"') {
                true => writeln!(f, "{key}: \"{}\"", name.replace('"', "\"\""))?,
                false => writeln!(f, "{key}: {name}")?,
            }
        }
        Ok(())
    }
}

/// A name as it is stored and shown: on one line, with single spaces.
pub fn tidy_name(name: &str) -> Result<String, Refusal> {
    if name
        .chars()
        .any(|letter| Refusal::is_control(letter) && letter != '\t')
    {
        return Err(Refusal::new("a name cannot hold control characters"));
    }
    Ok(name.split_whitespace().collect::<Vec<_>>().join(" "))
}

struct Header<'a> {
    key: String,
    line: &'a Numbered<'a>,
}

impl<'a> Header<'a> {
    fn of(line: &'a Numbered<'a>) -> Option<Header<'a>> {
        let (key, _) = line.without_comment().split_once(':')?;
        Some(Header {
            key: key.trim().to_lowercase(),
            line,
        })
    }

    fn value(&self) -> &'a str {
        self.line
            .without_comment()
            .split_once(':')
            .unwrap_or_default()
            .1
            .trim()
    }

    fn read<T>(&self, parse: impl Fn(&str) -> Result<T, Refusal>) -> Result<T, RecordError> {
        parse(self.value()).map_err(|refusal| self.refuses(refusal))
    }

    fn refuses(&self, refusal: Refusal) -> RecordError {
        RecordError {
            line: self.line.number,
            refusal,
        }
    }

    /// In quotes, `#` starts no comment and a quote is doubled.
    fn name(&self) -> Result<String, Refusal> {
        let whole = self.line.text.split_once(':').unwrap_or_default().1.trim();
        let Some(mut rest) = whole.strip_prefix('"') else {
            return tidy_name(self.value());
        };
        let mut name = String::new();
        while let Some((before, after)) = rest.split_once('"') {
            name += before;
            if after
                .trim_start()
                .chars()
                .next()
                .is_none_or(|next| next == '#')
            {
                return tidy_name(&name);
            }
            name.push('"');
            rest = after.strip_prefix('"').unwrap_or(after);
        }
        if name.is_empty() {
            Err(Refusal::new("the name's closing quote is missing"))
        } else {
            tidy_name(self.value())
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
                && Words::resembles_card(Words::new(header.value()).peek().unwrap_or_default())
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

fn is_title(line: &Numbered, keys_of_game: &[&str]) -> bool {
    match Header::of(line) {
        // A key of three letters is one slip away from too many names.
        Some(header) => {
            let near = nearest(&header.key, keys_of_game).filter(|key| key.len() > 3);
            near.is_none() && !keys(None).contains(&header.key.as_str())
        }
        None => without_its_colon(line, keys_of_game).is_none(),
    }
}

/// The header that this line would be with a colon, if its value looks like one.
fn without_its_colon(line: &Numbered, keys: &[&str]) -> Option<String> {
    let (key, value) = line
        .without_comment()
        .split_once(|c: char| c.is_whitespace() || matches!(c, '=' | ';'))?;
    let (key, value) = (
        key.to_lowercase(),
        value.trim().trim_start_matches('=').trim(),
    );
    let plausible = match key.as_str() {
        "game" => cardfray_games::find(value).is_ok(),
        _ => value.parse::<u64>().is_ok(),
    };
    (plausible && keys.contains(&key.as_str())).then(|| format!("{key}: {value}"))
}

fn not_a_header(line: &Numbered, keys: &[&str]) -> Refusal {
    let text = line.without_comment();
    match (Header::of(line), without_its_colon(line, keys)) {
        (Some(header), _) => Refusal::unknown("a header of this game", &header.key, keys),
        (None, Some(meant)) => Refusal::new(format!(
            "the colon is missing; did you mean {}?",
            Refusal::quote(&meant)
        )),
        (None, None) => {
            let suggestion = did_you_mean(text.split_whitespace().next().unwrap_or_default(), keys);
            Refusal::new(format!(
                "{} has no colon, so it is neither a header nor a move{suggestion}",
                Refusal::quote(text)
            ))
        }
    }
}

/// The refusal for a header among the moves.
pub(crate) fn misplaced(line: &Numbered) -> Option<Refusal> {
    let header = Header::of(line).filter(|header| keys(None).contains(&header.key.as_str()))?;
    Some(Refusal::new(format!(
        "the header {} must come before the first shuffle or move",
        header.key
    )))
}
