//! Why a move is not legal.

use cardfray_engine::{Card, CardSet};

use super::bag::{Bag, HIGH};
use super::board::{Board, JokerRule, Move, Phase};

#[derive(Debug, thiserror::Error)]
pub enum Illegal {
    #[error("the discard phase comes first: discard some cards, or say \"discard none\"")]
    DiscardFirst,
    #[error("it is the capture phase: capture, yield or sacrifice")]
    NoDiscardNow,
    #[error("{0} is not in your hand")]
    NotInHand(Card),
    #[error("you hold only one Joker")]
    OneJoker,
    #[error("{0} is not in the enemy row")]
    NotInRow(Card),
    #[error("only {}s and Jokers can capture {target}, and {card} is a {}", target.suit().name(), card.suit().name())]
    WrongSuit { card: Card, target: Card },
    #[error("a Joker needs a {} in your hand to copy", .0.suit().name())]
    NothingToCopy(Card),
    #[error("a Joker needs a {} spent with it to copy", .0.suit().name())]
    NothingSpentToCopy(Card),
    #[error("{target} takes {} to capture, and you are spending only {worth}", target.rank())]
    TooLittle { target: Card, worth: u8 },
    #[error("{0} is a high card, and a Jack, Queen, King or Ace cannot be sacrificed")]
    HighSacrifice(Card),
    #[error("position 1 is empty, so there is no enemy to yield to")]
    NothingInFront,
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
