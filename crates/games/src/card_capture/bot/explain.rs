//! Why a move is good, in a sentence.

use cardfray_engine::{Card, Knowledge, Suit, counted, listed};

use crate::card_capture::bag::{Bag, is_high};
use crate::card_capture::board::{Board, Move};
use crate::card_capture::narration::hand_size;
use crate::card_capture::state::CardCapture;

pub fn explain(knowledge: &Knowledge<CardCapture>, mv: &Move) -> String {
    let (board, front) = (&knowledge.view.board, knowledge.view.board.row.front());
    let last = knowledge.view.enemies_left() == 1;
    match *mv {
        Move::Discard(cards) => discard(board, board.hand - cards, knowledge.memory.deck),
        Move::Capture { target, .. } if last => {
            format!("{target} is the last enemy, so capturing it wins.")
        }
        Move::Capture { target, .. } if is_high(target) && target == front => {
            format!("{target} is a high card in position 1, where it stops you from yielding.")
        }
        Move::Capture { target, .. } if is_high(target) => {
            format!(
                "{target} is a high card, so it must be captured some time, and you can afford it now."
            )
        }
        Move::Capture { target, .. } => {
            format!("{target} makes your {}s stronger.", target.suit().name())
        }
        Move::Yield(card) if board.lost_by_yielding(card).is_some() => {
            "This loses the game at once.".to_owned()
        }
        Move::Yield(_) if last => {
            format!("{front} is the last enemy and no high card, so yielding wins.")
        }
        Move::Yield(card) => {
            format!(
                "Yielding clears {front}, and without {card} your better cards come round sooner."
            )
        }
        Move::Sacrifice { given, .. } if !board.can_yield() => format!(
            "Giving up {} puts a card in the enemy deck, so the row closes up again.",
            listed(given.iter())
        ),
        Move::Sacrifice { given, buried } => {
            format!(
                "Giving up {} puts {buried} off until you are ready for it.",
                listed(given.iter())
            )
        }
    }
}

fn discard(board: &Board, kept: Bag, deck: Bag) -> String {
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
        return format!(
            "Keep {}: that is already enough to capture {target}.",
            listed(needed.iter())
        );
    }
    let shortfall = |target: &Card| target.rank() - after.strength(target.suit());
    let helpers = |suit: Suit| deck.following(suit).len();
    let within_hope =
        |target: &Card| after.strength(target.suit()) > 0 && helpers(target.suit()) > 0;
    match board.row.iter().filter(within_hope).min_by_key(shortfall) {
        Some(target) => format!(
            "Keeping {} leaves you {} short of {target}, and {} in your deck would help.",
            listed(kept.following(target.suit()).iter()),
            shortfall(&target),
            counted(helpers(target.suit()), "card")
        ),
        None if kept.is_empty() => {
            format!(
                "Drawing {} fresh cards gives you a better chance against this row.",
                hand_size(board)
            )
        }
        None => format!(
            "Hold {} for later, and draw for this row.",
            listed(kept.iter())
        ),
    }
}
