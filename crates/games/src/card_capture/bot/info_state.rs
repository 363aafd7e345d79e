//! A position as the player knows it, and a move's effect up to the next card turned over.

use cardfray_engine::{CardSet, Dealer, Knowledge, Rules, Seat, Secrecy, Setup, settle};

use crate::card_capture::bag::Bag;
use crate::card_capture::board::{Board, Ending, Move, Phase};
use crate::card_capture::event::Event;
use crate::card_capture::secrecy::Memory;
use crate::card_capture::state::CardCapture;

/// In the enemy phase it awaits an unseen enemy, and in the draw phase its draws.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct InfoState {
    pub board: Board,
    pub piles: Memory,
}

impl InfoState {
    #[inline]
    pub fn of(knowledge: &Knowledge<CardCapture>) -> InfoState {
        InfoState {
            board: knowledge.view.board,
            piles: *knowledge.memory,
        }
    }

    /// What is certain after a legal move.
    #[inline]
    pub fn after(mut self, mv: &Move) -> InfoState {
        let (board, piles) = (&mut self.board, &mut self.piles);
        let (from_hand, enemy) = match *mv {
            Move::Discard(cards) => {
                board.hand -= cards;
                piles.discards += cards;
                return self.in_phase(Phase::Draw);
            }
            Move::Capture { target, spent } => {
                piles.discards += spent + Bag::of(target);
                (spent, target)
            }
            Move::Yield(given) => {
                if let Some(card) = board.lost_by_yielding(given) {
                    return self.in_phase(Phase::Over(Ending::LostHigh(card)));
                }
                piles.gone += Bag::of(given) + Bag::of(board.row.front());
                (Bag::of(given), board.row.front())
            }
            Move::Sacrifice { given, buried } => {
                piles.gone += given;
                piles.buried.put_under(buried);
                (given, buried)
            }
        };
        board.hand -= from_hand;
        board.row.remove(enemy);
        if !board.row_stays {
            board.row.close_gap();
        } else if !piles.unseen.is_empty() || !piles.buried.is_empty() {
            board.row = board.row.closed_up();
        }
        if piles.unseen.is_empty()
            && let Some(card) = piles.buried.draw()
        {
            board.row.push(card);
        }
        let phase = if board.row.is_empty() {
            Phase::Over(Ending::Won)
        } else if (board.hand + piles.deck + piles.discards).is_empty() {
            Phase::Over(Ending::OutOfCards)
        } else if !piles.unseen.is_empty() {
            Phase::Enemy
        } else if board.hand.is_empty() {
            Phase::Draw
        } else {
            Phase::Discard
        };
        self.in_phase(phase)
    }

    #[inline]
    pub fn in_phase(mut self, phase: Phase) -> InfoState {
        self.board.phase = phase;
        self
    }
}

/// A whole game, with what its player would know of it.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct World {
    pub state: CardCapture,
    pub memory: Memory,
}

impl World {
    /// A new game, up to its first decision.
    pub fn dealt(setup: &Setup, dealer: &mut impl Dealer) -> World {
        let (mut state, mut memory) = (
            CardCapture::new(setup),
            CardCapture::new_memory(setup, Seat::FIRST),
        );
        settle(&mut state, dealer, &mut |_: &CardCapture, event: Event| {
            CardCapture::remember(&mut memory, &event)
        });
        World { state, memory }
    }

    #[inline]
    pub fn info_state(&self) -> InfoState {
        InfoState {
            board: self.state.board,
            piles: self.memory,
        }
    }

    /// Plays a legal move, and on to the next decision.
    #[inline]
    pub fn play(&mut self, mv: &Move, dealer: &mut impl Dealer) {
        let sink =
            &mut |_: &CardCapture, event: Event| CardCapture::remember(&mut self.memory, &event);
        self.state.play(Seat::FIRST, mv, sink);
        settle(&mut self.state, dealer, sink);
    }

    /// Whether it was won, once it is over.
    #[inline]
    pub fn result(&self) -> Option<bool> {
        if let Phase::Over(ending) = self.state.board.phase {
            Some(ending == Ending::Won)
        } else {
            None
        }
    }
}

/// The cards of suits that no enemy has. They differ only in being high or not, so one of a kind stands for the rest.
pub fn idle(info_state: &InfoState, cards: Bag) -> CardSet {
    let enemies = info_state
        .board
        .row
        .iter()
        .chain(info_state.piles.unseen)
        .chain(info_state.piles.buried.iter());
    enemies.fold(cards.plain(), |idle, enemy| {
        idle - CardSet::suit(enemy.suit())
    })
}
