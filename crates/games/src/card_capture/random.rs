//! A legal move by chance, without listing any.

use cardfray_engine::{Card, CardSet, Rng};

use super::bag::Bag;
use super::board::{Board, Move, Phase};
use super::row::Row;

/// Each card is discarded on the toss of a coin. In a capture phase the first choice is even among the enemies that
/// can be captured, and yielding and sacrificing where those are allowed; each later choice is even too.
#[inline]
pub fn any_move(board: &Board, rng: &mut Rng) -> Move {
    if board.phase == Phase::Discard {
        return Move::Discard(any_part(board.hand, rng));
    }
    let (mut targets, mut count) = ([Card::JOKER; Row::SIZE], 0);
    for place in 0..Row::SIZE {
        let target = board.row.at(place);
        targets[count % Row::SIZE] = target;
        count += usize::from(board.can_capture(target) & !target.is_joker());
    }
    let others = count + usize::from(board.can_yield());
    let choice = rng.below(others + usize::from(board.can_sacrifice()));
    if choice >= others {
        let row = if board.row_stays {
            board.row.closed_up()
        } else {
            board.row
        };
        let first = Bag::of(any_card(board.hand.low(), rng));
        let given = first + Bag::of(any_card(board.hand.low() - first, rng));
        return Move::Sacrifice {
            given,
            buried: row.at(rng.below(row.len())),
        };
    }
    if choice == count {
        return Move::Yield(any_card(board.hand, rng));
    }
    let target = targets[choice % Row::SIZE];
    loop {
        let spent = any_part(board.hand.following(target.suit()), rng);
        if board.worth(spent, target.suit()) >= target.rank() {
            return Move::Capture { target, spent };
        }
    }
}

#[inline]
fn any_part(cards: Bag, rng: &mut Rng) -> Bag {
    let coins = rng.word();
    let joker_coins = coins as u8 & ((1 << cards.jokers()) - 1);
    Bag::new(cards.plain() & CardSet(coins), joker_coins.div_ceil(2))
}

/// One of up to four cards. Peeling them off by arithmetic avoids a loop whose length cannot be predicted.
#[inline]
fn any_card(cards: Bag, rng: &mut Rng) -> Card {
    let mut peeled = [cards.plain().0; 4];
    for place in 1..peeled.len() {
        peeled[place] = peeled[place - 1] & peeled[place - 1].wrapping_sub(1);
    }
    let plain: usize = peeled.iter().map(|&rest| usize::from(rest != 0)).sum();
    // Past the last plain card nothing is left, and bit 64 wraps round to the Joker.
    Card::from_bit(
        peeled[rng.below(plain + usize::from(cards.jokers())) % 4].trailing_zeros() as u8,
    )
}
