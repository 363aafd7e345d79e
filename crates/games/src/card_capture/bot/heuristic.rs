//! Play by rule of thumb, from the cards in sight.

use cardfray_engine::{Card, Cards, Rng};

use super::optional::Kind;
use crate::card_capture::bag::{Bag, is_high};
use crate::card_capture::board::{Board, Move, Phase};

/// How often `easy` keeps a hand as it is without thinking.
const KEEPS_EVERYTHING: f64 = 0.3;
/// A Joker is given up as unwillingly as a card of this rank.
const JOKER_RANK: u8 = 10;

pub fn easy_move(board: &Board, rng: &mut Rng) -> Move {
    beginners_move(board, KEEPS_EVERYTHING, rng)
}

/// Forgets to discard so often, and takes any capture in reach, however little it helps.
pub fn beginners_move(board: &Board, forgets_to_discard: f64, rng: &mut Rng) -> Move {
    if board.phase == Phase::Discard {
        return if rng.chance(forgets_to_discard) {
            Move::Discard(Bag::EMPTY)
        } else {
            medium_move(board)
        };
    }
    let targets: Vec<Card> = board
        .row
        .iter()
        .filter(|&target| board.can_capture(target))
        .collect();
    rng.pick(&targets)
        .and_then(|&target| capture(board, target))
        .unwrap_or_else(|| yield_or_sacrifice(board))
}

/// Goes for high cards first, collects one suit at a time, and gives up its weakest cards when it must.
pub fn medium_move(board: &Board) -> Move {
    if board.phase == Phase::Discard {
        return Move::Discard(board.hand - worth_keeping(board));
    }
    best_prize(board)
        .and_then(|target| capture(board, target))
        .unwrap_or_else(|| yield_or_sacrifice(board))
}

/// As [`medium_move`], with no move of this kind unless there is no other.
pub fn medium_move_without(board: &Board, kind: Kind) -> Move {
    let jokerless = Board {
        hand: Bag::new(board.hand.plain(), 0),
        ..*board
    };
    let mv = match (kind, board.phase == Phase::Discard) {
        (Kind::Discard, true) => Move::Discard(Bag::EMPTY),
        (Kind::JokerCapture, true) => Move::Discard(board.hand - worth_keeping(&jokerless)),
        (Kind::JokerCapture, false) => best_prize(&jokerless)
            .and_then(|target| capture(&jokerless, target))
            .or_else(|| board.can_yield().then(|| yield_or_sacrifice(board)))
            .or_else(|| sacrifice(board))
            .unwrap_or_else(|| medium_move(board)),
        _ => medium_move(board),
    };
    let instead = match mv {
        Move::Yield(_) if kind == Kind::Yield => sacrifice(board),
        Move::Sacrifice { .. } if kind == Kind::Sacrifice => {
            board.can_yield().then(|| board.surrender())
        }
        _ => None,
    };
    instead.unwrap_or(mv)
}

fn capture(board: &Board, target: Card) -> Option<Move> {
    board
        .cheapest_payment(target, Bag::EMPTY)
        .map(|spent| Move::Capture { target, spent })
}

/// How much an enemy is wanted: a high card more than any other, and the more the nearer it is to position 1.
fn urgency(place: usize, card: Card) -> usize {
    usize::from(card.rank()) + if is_high(card) { 20 - 4 * place } else { 0 }
}

fn best_prize(board: &Board) -> Option<Card> {
    let in_reach = board
        .row
        .places()
        .filter(|&(_, target)| board.can_capture(target));
    in_reach
        .max_by_key(|&(place, card)| urgency(place, card))
        .map(|(_, card)| card)
}

/// The Jokers, the suit in which the hand is nearest to a prize, and high cards that have a use in the row.
fn worth_keeping(board: &Board) -> Bag {
    let promise = |&(place, card): &(usize, Card)| {
        let share = 100 * usize::from(board.strength(card.suit()).min(card.rank()))
            / usize::from(card.rank());
        (10 + share) * urgency(place, card)
    };
    let goal = board
        .row
        .places()
        .max_by_key(promise)
        .map_or(Card::JOKER, |(_, card)| card);
    let useful = |card: Card| {
        card.rank() >= 8
            && board
                .row
                .iter()
                .any(|enemy| is_high(enemy) && enemy.suit() == card.suit())
    };
    let suited = board.hand.following(goal.suit());
    let spare = (board.hand - suited)
        .iter()
        .filter(|&card| useful(card))
        .max_by_key(|card| card.rank());
    suited + spare.into_iter().collect()
}

/// With nothing captured: yields the weakest card if that is safe, or else sacrifices.
fn yield_or_sacrifice(board: &Board) -> Move {
    match weakest_first(board)[..] {
        [weakest, ..] if board.can_yield() && !is_high(board.row.front()) => Move::Yield(weakest),
        _ => sacrifice(board).unwrap_or_else(|| board.surrender()),
    }
}

/// Gives up the two weakest cards to bury the enemy nearest to position 1.
fn sacrifice(board: &Board) -> Option<Move> {
    let &[weakest, next] = weakest_first(board).first_chunk()?;
    Some(Move::Sacrifice {
        given: Bag::of(weakest) + Bag::of(next),
        buried: board.row.iter().next()?,
    })
}

/// The cards that can be given up.
fn weakest_first(board: &Board) -> Cards {
    let mut spare = board.hand.low().to_cards();
    spare.sort_by_key(|card| {
        if card.is_joker() {
            JOKER_RANK
        } else {
            card.rank()
        }
    });
    spare
}
