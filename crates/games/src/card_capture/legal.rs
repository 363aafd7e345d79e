//! Why a move is not legal.

use cardfray_engine::{Card, CardSet, Refusal, msg};

use super::bag::{Bag, HIGH};
use super::board::{Board, JokerRule, Move, Phase};

#[derive(Debug)]
pub enum Illegal {
    DiscardFirst,
    NoDiscardNow,
    NotInHand(Card),
    OneJoker,
    NotInRow(Card),
    WrongSuit { card: Card, target: Card },
    NothingToCopy(Card),
    NothingSpentToCopy(Card),
    TooLittle { target: Card, worth: u8 },
    HighSacrifice(Card),
    NothingInFront,
}

impl From<Illegal> for Refusal {
    fn from(illegal: Illegal) -> Refusal {
        Refusal::new(match illegal {
            Illegal::DiscardFirst => msg!("capture-discard-first"),
            Illegal::NoDiscardNow => msg!("capture-no-discard-now"),
            Illegal::NotInHand(card) => msg!("capture-not-in-hand", card),
            Illegal::OneJoker => msg!("capture-one-joker"),
            Illegal::NotInRow(card) => msg!("capture-not-in-row", card),
            Illegal::WrongSuit { card, target } => msg!("capture-wrong-suit", card, target),
            Illegal::NothingToCopy(target) => msg!("capture-nothing-to-copy", target),
            Illegal::NothingSpentToCopy(target) => msg!("capture-nothing-spent-to-copy", target),
            Illegal::TooLittle { target, worth } => {
                msg!("capture-too-little", target, need = target.rank(), worth)
            }
            Illegal::HighSacrifice(card) => msg!("capture-high-sacrifice", card),
            Illegal::NothingInFront => msg!("capture-nothing-in-front"),
        })
    }
}

pub fn check(board: &Board, mv: &Move) -> Result<(), Illegal> {
    match (*mv, board.phase) {
        (Move::Discard(cards), Phase::Discard) => held(board, cards),
        (Move::Discard(_), _) => Err(Illegal::NoDiscardNow),
        (_, Phase::Discard) => Err(Illegal::DiscardFirst),
        (Move::Capture { target, spent }, _) => {
            in_row(board, target)?;
            held(board, spent)?;
            paid(board, target, spent)
        }
        (Move::Yield(_), _) if !board.can_yield() => Err(Illegal::NothingInFront),
        (Move::Yield(card), _) => held(board, Bag::of(card)),
        (Move::Sacrifice { given, buried }, _) => {
            held(board, given)?;
            match (given.plain() & HIGH).first() {
                Some(card) => Err(Illegal::HighSacrifice(card)),
                None => in_row(board, buried),
            }
        }
    }
}

fn held(board: &Board, cards: Bag) -> Result<(), Illegal> {
    match cards.iter().find(|&card| !board.hand.contains(card)) {
        Some(card) => Err(Illegal::NotInHand(card)),
        None if !board.hand.includes(cards) => Err(Illegal::OneJoker),
        None => Ok(()),
    }
}

fn in_row(board: &Board, card: Card) -> Result<(), Illegal> {
    if board.row.contains(card) {
        Ok(())
    } else {
        Err(Illegal::NotInRow(card))
    }
}

pub fn paid(board: &Board, target: Card, spent: Bag) -> Result<(), Illegal> {
    let suit = target.suit();
    if let Some(card) = (spent.plain() - CardSet::suit(suit)).first() {
        return Err(Illegal::WrongSuit { card, target });
    }
    if spent.jokers() > 0 && board.copied(spent, suit).is_none() {
        return Err(match board.joker_rule {
            JokerRule::Hand => Illegal::NothingToCopy(target),
            JokerRule::Spent => Illegal::NothingSpentToCopy(target),
        });
    }
    let worth = board.worth(spent, suit);
    if worth < target.rank() {
        Err(Illegal::TooLittle { target, worth })
    } else {
        Ok(())
    }
}
