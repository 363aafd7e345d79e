//! The exact chances of what the hand can do once it is filled, over every draw.

use cardfray_engine::{Card, Cards};

use super::info_state::InfoState;
use crate::card_capture::bag::{Bag, is_high};
use crate::card_capture::board::{Board, Move};
use crate::card_capture::row::Row;

#[derive(Clone, Copy, Debug, Default)]
pub struct Outlook {
    pub kept: Bag,
    /// The chance that the enemy in each position can be captured.
    pub each: [f64; Row::SIZE],
    /// That some enemy can.
    pub any: f64,
    /// That every move loses at once.
    pub dead: f64,
}

impl Outlook {
    pub fn after(info_state: &InfoState, discarded: Bag) -> Outlook {
        let InfoState { mut board, piles } = info_state.after(&Move::Discard(discarded));
        let mut outlook = Outlook {
            kept: board.hand,
            ..Outlook::default()
        };
        let mut room = usize::from(board.hand_size).saturating_sub(board.hand.len());
        let pile: Cards = if room <= piles.deck.len() {
            piles.deck.to_cards()
        } else {
            board.hand += piles.deck;
            room -= piles.deck.len();
            piles.discards.to_cards()
        };
        let mut hands = 0.0;
        each_hand(board.hand, &pile, room.min(pile.len()), &mut |hand| {
            hands += 1.0;
            outlook.count(&Board { hand, ..board });
        });
        let Outlook {
            each, any, dead, ..
        } = &mut outlook;
        for count in each.iter_mut().chain([any, dead]) {
            *count /= hands;
        }
        outlook
    }

    fn count(&mut self, board: &Board) {
        let mut captures = false;
        for (place, enemy) in board.row.places() {
            if board.can_capture(enemy) {
                self.each[place] += 1.0;
                captures = true;
            }
        }
        let yields =
            board.can_yield() && !is_high(board.row.front()) && !board.hand.low().is_empty();
        self.any += f64::from(captures);
        self.dead += f64::from(!captures && !yields && !board.can_sacrifice());
    }
}

fn each_hand(hand: Bag, pile: &[Card], draws: usize, visit: &mut impl FnMut(Bag)) {
    if draws == 0 {
        return visit(hand);
    }
    for (index, &card) in pile.iter().enumerate() {
        each_hand(hand + Bag::of(card), &pile[index + 1..], draws - 1, visit);
    }
}

/// How much capturing an enemy matters: a high card most, and the more the nearer it is to position 1.
pub fn weight(place: usize, enemy: Card) -> f64 {
    if is_high(enemy) {
        3.0 - 0.5 * place as f64
    } else {
        f64::from(enemy.rank()) / 10.0
    }
}

/// The high card in position 1, if there is one, and the chance of capturing it by keeping just its suit and the Jokers.
pub fn high_in_front(info_state: &InfoState) -> Option<(Card, f64)> {
    let (hand, front) = (info_state.board.hand, info_state.board.row.front());
    let others = hand - hand.following(front.suit());
    is_high(front).then(|| (front, Outlook::after(info_state, others).each[0]))
}
