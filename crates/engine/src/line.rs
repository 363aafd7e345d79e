//! One line of the body of a record.

use std::{borrow::Cow, fmt, sync::Arc};

use crate::{
    Cards, Chance, ChanceOutcome, Message, Notation, Placed, Refusal, Seat, Spot, Words, msg,
    nearest, sort_few,
};

#[derive(Clone, Debug, PartialEq)]
pub enum Line<G: Notation> {
    Move(Seat, G::Move),
    Resign(Seat),
    Shuffle(Cow<'static, str>, Cards),
    Lands(Spot),
    /// A position in place of the opening. It is written as several lines, and no event tells of it.
    Place(Arc<Placed<G>>),
}

impl<G: Notation> Line<G> {
    /// Reads `2: play 7H`, `shuffle deck: …` or `lands: …`, without its comment.
    pub fn parse(text: &str) -> Result<Line<G>, Refusal> {
        match read_start(text)? {
            Start::Seat(seat, rest) => Line::by_seat(seat, rest),
            Start::Shuffle(pile, cards) => Ok(Line::Shuffle(pile.into(), cards)),
            Start::Lands(spot) => Ok(Line::Lands(spot)),
        }
    }

    /// Reads a line of a scenario or lesson, where a shuffle that ends in `...` goes on with the rest of its pile.
    pub fn parse_scripted(text: &str, state: &G) -> Result<Line<G>, Refusal> {
        let start = crate::menu::unfinished(text);
        let mut line = Line::parse(start.unwrap_or(text))?;
        if let (Some(_), Line::Shuffle(_, order), crate::Next::Chance) =
            (start, &mut line, state.next())
            && let Chance::Shuffle {
                cards: mut rest, ..
            } = state.chance()
        {
            for card in order.iter() {
                rest.iter()
                    .position(|other| other == card)
                    .map(|index| rest.remove(index));
            }
            sort_few(&mut rest, |card| card);
            order.extend(rest.into_iter().take(order.remaining_capacity()));
        }
        Ok(line)
    }

    /// Reads a seat's move or resignation.
    pub fn by_seat(seat: Seat, text: &str) -> Result<Line<G>, Refusal> {
        if is_resignation(text, G::INFO.verbs)? {
            return Ok(Line::Resign(seat));
        }
        Ok(Line::Move(seat, G::parse(text, seat)?))
    }

    /// The line that records `chance` as the dealer decides it.
    pub fn dealt(chance: Chance, dealer: &mut impl crate::Dealer) -> Line<G> {
        let pile = if let Chance::Shuffle { pile, .. } = chance {
            pile
        } else {
            ""
        };
        match chance.draw(dealer) {
            ChanceOutcome::Order(cards) => Line::Shuffle(pile.into(), cards),
            ChanceOutcome::Landing(spot) => Line::Lands(spot),
        }
    }

    /// The seat that decided it; None for chance.
    pub fn seat(&self) -> Option<Seat> {
        match self {
            Line::Move(seat, _) | Line::Resign(seat) => Some(*seat),
            Line::Shuffle(..) | Line::Lands(_) | Line::Place(_) => None,
        }
    }
}

/// As much of a line as reads the same in every game.
enum Start<'a> {
    Seat(Seat, &'a str),
    Shuffle(String, Cards),
    Lands(Spot),
}

fn read_start(text: &str) -> Result<Start<'_>, Refusal> {
    let (head, rest) = text.split_once(':').ok_or_else(|| missing_colon(text))?;
    let (mut head, mut words) = (Words::new(head), Words::new(rest));
    let start = match head.word(msg!("wanted-seat-number"))?.as_str() {
        "shuffle" => Start::Shuffle(head.word(msg!("wanted-pile"))?, words.cards()?),
        "lands" => {
            let reach = -i64::from(Spot::REACH)..=i64::from(Spot::REACH);
            Start::Lands(Spot {
                x: words.number(Message::plain("x"), reach.clone())? as i16,
                y: words.number(Message::plain("y"), reach)? as i16,
                angle: words.number(msg!("wanted-angle"), 0..=179)? as i16,
            })
        }
        seat if seat.starts_with(|c: char| c.is_ascii_digit()) => {
            head.finish()?;
            return Ok(Start::Seat(Words::read_seat(seat)?, rest));
        }
        "place" => return Err(msg!("place-late").into()),
        other => {
            let meant = nearest(other, &["shuffle", "lands"]);
            return Err(msg!("bad-line-start", word = Refusal::excerpt(other), meant).into());
        }
    };
    head.finish()?;
    words.finish()?;
    Ok(start)
}

/// Refuses a slip for `resign` that is none of the game's `verbs`.
fn is_resignation(text: &str, verbs: &[&str]) -> Result<bool, Refusal> {
    let mut words = Words::new(text);
    if words.take("resign") {
        return words.finish().map(|()| true);
    }
    let first = words.peek().unwrap_or_default();
    if !verbs.contains(&first) && nearest(first, &["resign"]).is_some() {
        return Err(msg!("nearly-resign", word = Refusal::excerpt(first)).into());
    }
    Ok(false)
}

/// The lines of a scenario or lesson, which are parted by line breaks or semicolons.
pub fn script_lines(script: &str) -> impl Iterator<Item = &str> {
    script
        .split(['\n', ';'])
        .map(str::trim)
        .filter(|line| !line.is_empty())
}

/// As a record lists them: `2H 3D 4S`.
pub fn spaced<T: fmt::Display>(items: impl IntoIterator<Item = T>) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    items.join(" ")
}

fn missing_colon(text: &str) -> Refusal {
    let words: Vec<&str> = text.split_whitespace().collect();
    let head = match words
        .first()
        .map(|word| word.to_ascii_lowercase())
        .as_deref()
    {
        Some("shuffle") => words.get(..2).map(|head| head.join(" ")),
        Some("lands") => Some("lands".to_owned()),
        Some(seat) if seat.starts_with(['1', '2', '3', '4']) => seat.get(..1).map(str::to_owned),
        _ => None,
    };
    Refusal::new(match head {
        Some(head) => msg!(
            "missing-colon",
            meant = Refusal::excerpt(&format!("{head}: …"))
        ),
        None => msg!(
            "missing-seat",
            meant = Refusal::excerpt(&format!("1: {text}"))
        ),
    })
}

impl<G: Notation> fmt::Display for Line<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Line::Move(seat, mv) => write!(f, "{seat}: {}", G::write(mv, *seat)),
            Line::Resign(seat) => write!(f, "{seat}: resign"),
            Line::Shuffle(pile, cards) => write!(f, "shuffle {pile}: {}", spaced(cards)),
            Line::Lands(spot) => write!(f, "lands: {} {} {}", spot.x, spot.y, spot.angle),
            Line::Place(placed) => f.write_str(&placed.text),
        }
    }
}
