//! Moves as text.

use cardfray_engine::placing::{Field, Sheet};
use cardfray_engine::{Card, Notation, Refusal, Seat, Setup, Words, msg};

use super::bag::Bag;
use super::board::Move;
use super::legal::{self, Illegal};
use super::secrecy::View;
use super::state::CardCapture;

impl Notation for CardCapture {
    type Illegal = Illegal;

    fn read(verb: &'static str, words: &mut Words, _: Seat) -> Result<Move, Refusal> {
        match verb {
            "discard" if words.take("none") => Ok(Move::Discard(Bag::EMPTY)),
            "discard" if words.is_empty() => Err(msg!("capture-discard-what").into()),
            "discard" => read_bag(words).map(Move::Discard),
            "capture" => {
                let target = words.card()?;
                words.keyword("with")?;
                Ok(Move::Capture {
                    target,
                    spent: read_bag(words)?,
                })
            }
            "yield" => words.card().map(Move::Yield),
            _ => {
                let given = read_bag(words)?;
                if given.len() != 2 {
                    return Err(msg!("capture-sacrifice-is-two", count = given.len()).into());
                }
                words.keyword("to")?;
                words.keyword("bury")?;
                Ok(Move::Sacrifice {
                    given,
                    buried: words.card()?,
                })
            }
        }
    }

    fn write(mv: &Move, _: Seat) -> String {
        match *mv {
            Move::Discard(Bag::EMPTY) => "discard none".to_owned(),
            Move::Discard(cards) => format!("discard {cards}"),
            Move::Capture { target, spent } => format!("capture {target} with {spent}"),
            Move::Yield(card) => format!("yield {card}"),
            Move::Sacrifice { given, buried } => format!("sacrifice {given} to bury {buried}"),
        }
    }

    fn check(view: &View, _: Seat, mv: &Move) -> Result<(), Illegal> {
        legal::check(&view.board, mv)
    }

    fn fields(setup: &Setup) -> Vec<Field> {
        super::arrange::fields(setup)
    }

    fn arrange(setup: &Setup, sheet: &mut Sheet) -> Result<(Self, Vec<Self::Memory>), Refusal> {
        super::arrange::arrange(setup, sheet)
    }
}

fn read_bag(words: &mut Words) -> Result<Bag, Refusal> {
    words
        .cards()?
        .into_iter()
        .try_fold(Bag::EMPTY, |bag, card| match card {
            Card::JOKER if bag.jokers() == Bag::MAX_JOKERS => {
                Err(msg!("capture-only-two-jokers").into())
            }
            _ if !card.is_joker() && bag.contains(card) => {
                Err(msg!("card-named-twice", card).into())
            }
            _ => Ok(bag + Bag::of(card)),
        })
}
