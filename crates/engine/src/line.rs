//! One line of the body of a record.

use std::{borrow::Cow, fmt};

use crate::{Cards, Chance, Notation, Outcome, Refusal, Seat, Spot, Words, did_you_mean, spaced};

#[derive(Clone, Debug, PartialEq)]
pub enum Line<G: Notation> {
    Move(Seat, G::Move),
    Resign(Seat),
    Shuffle(Cow<'static, str>, Cards),
    Lands(Spot),
}

impl<G: Notation> Line<G> {
    /// Reads `2: play 7H`, `shuffle deck: …` or `lands: …`, without its comment.
    pub fn parse(text: &str) -> Result<Line<G>, Refusal> {
        let Some((head, rest)) = text.split_once(':') else {
            return Err(missing_colon(text));
        };
        let (mut head, mut words) = (Words::new(head), Words::new(rest));
        let first = head.word("a seat's number")?;
        let line = match first.as_str() {
            "shuffle" => Line::Shuffle(head.word("the name of a pile")?.into(), words.cards()?),
            "lands" => {
                let reach = -i64::from(Spot::REACH)..=i64::from(Spot::REACH);
                let (x, y) = (
                    words.number("x", reach.clone())? as i16,
                    words.number("y", reach)? as i16,
                );
                Line::Lands(Spot {
                    x,
                    y,
                    angle: words.number("the angle", 0..=179)? as i16,
                })
            }
            seat if seat.starts_with(|c: char| c.is_ascii_digit()) => {
                head.finish()?;
                return Line::by_seat(Words::read_seat(seat)?, rest);
            }
            other => {
                let (word, suggestion) = (
                    Refusal::quote(other),
                    did_you_mean(other, &["shuffle", "lands"]),
                );
                let reason = format!(
                    "a line starts with a seat's number, shuffle or lands, not {word}{suggestion}"
                );
                return Err(Refusal::new(reason));
            }
        };
        head.finish()?;
        words.finish()?;
        Ok(line)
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
            rest.sort_unstable();
            order.extend(rest.into_iter().take(order.remaining_capacity()));
        }
        Ok(line)
    }

    /// Reads a seat's move or resignation.
    pub fn by_seat(seat: Seat, text: &str) -> Result<Line<G>, Refusal> {
        let mut words = Words::new(text);
        if words.take("resign") {
            return words.finish().map(|()| Line::Resign(seat));
        }
        let first = words.peek().unwrap_or_default();
        if !G::VERBS.contains(&first) && crate::nearest(first, &["resign"]).is_some() {
            return Err(Refusal::new(format!(
                "{} is not a move; did you mean \"resign\"?",
                Refusal::quote(first)
            )));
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
            Outcome::Order(cards) => Line::Shuffle(pile.into(), cards),
            Outcome::Landing(spot) => Line::Lands(spot),
        }
    }

    /// The seat that decided it; None for chance.
    pub fn seat(&self) -> Option<Seat> {
        match self {
            Line::Move(seat, _) | Line::Resign(seat) => Some(*seat),
            Line::Shuffle(..) | Line::Lands(_) => None,
        }
    }
}

/// The lines of a scenario or lesson, which are parted by line breaks or semicolons.
pub fn script_lines(script: &str) -> impl Iterator<Item = &str> {
    script
        .split(['\n', ';'])
        .map(str::trim)
        .filter(|line| !line.is_empty())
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
        Some(head) => format!(
            "the colon is missing; did you mean {}?",
            Refusal::quote(&format!("{head}: …"))
        ),
        None => {
            format!(
                "a move starts with its seat and a colon; did you mean {}?",
                Refusal::quote(&format!("1: {text}"))
            )
        }
    })
}

impl<G: Notation> fmt::Display for Line<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Line::Move(seat, mv) => write!(f, "{seat}: {}", G::write(mv, *seat)),
            Line::Resign(seat) => write!(f, "{seat}: resign"),
            Line::Shuffle(pile, cards) => write!(f, "shuffle {pile}: {}", spaced(cards)),
            Line::Lands(spot) => write!(f, "lands: {} {} {}", spot.x, spot.y, spot.angle),
        }
    }
}
