//! Why a move is good, in a sentence.

use cardfray_engine::{Card, Knowledge, Message, Suit, msg};

use crate::card_capture::bag::{Bag, is_high};
use crate::card_capture::board::{Board, Move};
use crate::card_capture::state::CardCapture;

pub fn explain(knowledge: &Knowledge<CardCapture>, mv: &Move) -> Message {
    let (board, front) = (&knowledge.view.board, knowledge.view.board.row.front());
    let last = knowledge.view.enemies_left() == 1;
    match *mv {
        Move::Discard(cards) => discard(board, board.hand - cards, knowledge.memory.deck),
        Move::Capture { target, .. } if last => msg!("capture-why-last", target),
        Move::Capture { target, .. } if is_high(target) && target == front => {
            msg!("capture-why-front", target)
        }
        Move::Capture { target, .. } if is_high(target) => msg!("capture-why-high", target),
        Move::Capture { target, .. } => msg!("capture-why-stronger", target),
        Move::Yield(card) if board.lost_by_yielding(card).is_some() => msg!("capture-why-loses"),
        Move::Yield(_) if last => msg!("capture-why-yield-last", enemy = front),
        Move::Yield(card) => msg!("capture-why-yield", enemy = front, card),
        Move::Sacrifice { given, .. } if !board.can_yield() => msg!("capture-why-close-up", given),
        Move::Sacrifice { given, buried } => msg!("capture-why-put-off", given, enemy = buried),
    }
}

fn discard(board: &Board, kept: Bag, deck: Bag) -> Message {
    let after = Board {
        hand: kept,
        ..*board
    };
    if let Some(target) = board
        .row
        .iter()
        .filter(|&target| after.can_capture(target))
        .max_by_key(|card| card.rank())
    {
        let needed = after.cheapest_payment(target, Bag::EMPTY).unwrap_or(kept);
        return msg!("capture-why-keep", kept = needed, target);
    }
    let shortfall = |target: &Card| target.rank() - after.strength(target.suit());
    let helpers = |suit: Suit| deck.following(suit).len();
    let within_hope =
        |target: &Card| after.strength(target.suit()) > 0 && helpers(target.suit()) > 0;
    match board.row.iter().filter(within_hope).min_by_key(shortfall) {
        Some(target) => msg!(
            "capture-why-short",
            kept = kept.following(target.suit()),
            short = shortfall(&target),
            target,
            count = helpers(target.suit())
        ),
        None if kept.is_empty() => msg!("capture-why-fresh", size = board.hand_size),
        None => msg!("capture-why-hold", kept),
    }
}
