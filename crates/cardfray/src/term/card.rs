//! Cards on the table and in sentences. Without colour they keep their plain notation.

use anstyle::{Ansi256Color, AnsiColor, Style};
use cardfray_engine::scene::Piece;
use cardfray_engine::{Card, Colour, Message, msg};

use super::style::{COLOURED, is_wide, paint};
use crate::language::words;

const IVORY: Ansi256Color = Ansi256Color(230);
const FADED: Ansi256Color = Ansi256Color(246);
const PICKED: Ansi256Color = Ansi256Color(220);
const BACK: Ansi256Color = Ansi256Color(25);
const FADED_BACK: Ansi256Color = Ansi256Color(239);
const RED_INK: Ansi256Color = Ansi256Color(124);
const BLACK_INK: Ansi256Color = Ansi256Color(16);

/// Marks that put a card out of action.
const IDLE_MARKS: [&str; 4] = ["tapped", "covered", "fallen", "captured"];

/// How many columns the widest card takes.
pub const CARD_WIDTH: usize = 5;

fn is_red(card: Card) -> bool {
    !card.is_joker() && card.colour() == Colour::Red
}

fn name(card: Card) -> String {
    let mut name = card.to_string();
    if !*COLOURED || card.is_joker() {
        return name;
    }
    name.pop();
    let mut index = match &*name {
        "A" => worded!("card-index.A"),
        "K" => worded!("card-index.K"),
        "Q" => worded!("card-index.Q"),
        "J" => worded!("card-index.J"),
        _ => name,
    };
    index.push(['♣', '♦', '♥', '♠'][card.suit() as usize]);
    index
}

/// Gives the cards that a sentence names their suits and colours.
pub fn dress(sentence: &str) -> String {
    let is_gap = |letter: char| !letter.is_alphanumeric() || is_wide(letter);
    let dressed = |part: &str| {
        let word = part.trim_end_matches(is_gap);
        match Card::parse(word).filter(|card| card.to_string() == word) {
            Some(card) => {
                let ink = if is_red(card) {
                    AnsiColor::Red.on_default()
                } else {
                    Style::new()
                };
                paint(ink.bold(), name(card)) + &part[word.len()..]
            }
            None => part.to_owned(),
        }
    };
    sentence.split_inclusive(is_gap).map(dressed).collect()
}

pub fn is_idle(piece: &Piece) -> bool {
    piece.marks.iter().any(|mark| IDLE_MARKS.contains(mark))
}

/// The number that a face-down card goes by, if it has a slot.
pub fn number(piece: &Piece) -> Option<String> {
    let slot = piece.badges.iter().find(|badge| badge.kind == "slot");
    slot.map(|badge| words(&badge.text))
}

/// A piece in words: "7H", "slot 4".
pub fn called(piece: &Piece) -> Message {
    let name = piece.name.clone().or(piece.face.map(Message::plain));
    name.unwrap_or(msg!("terminal-a-card"))
}

/// A card that is `aligned` has the full [`CARD_WIDTH`].
pub fn draw(piece: &Piece, picked: bool, aligned: bool) -> String {
    let label = piece
        .face
        .map_or_else(|| number(piece).unwrap_or("##".to_owned()), name);
    let inside = if aligned { CARD_WIDTH - 2 } else { 2 };
    let idle = is_idle(piece);
    if !*COLOURED {
        let [left, right] = if picked {
            ['>', '<']
        } else if idle {
            ['(', ')']
        } else {
            ['[', ']']
        };
        return format!("{left}{label:>inside$}{right}");
    }
    let style = match piece.face {
        Some(face) => (if is_red(face) { RED_INK } else { BLACK_INK }).on(if picked {
            PICKED
        } else if idle {
            FADED
        } else {
            IVORY
        }),
        None if picked => BLACK_INK.on(PICKED),
        None => IVORY.on(if idle { FADED_BACK } else { BACK }),
    };
    paint(
        style.bold(),
        format!(" {:^inside$} ", label.replace('#', "░")),
    )
}
