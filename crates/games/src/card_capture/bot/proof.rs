//! Proves that a position is won whatever the unseen order and the later shuffles are, by trying every draw.

use std::collections::HashMap;

use cardfray_engine::{Card, CardSet};

use super::info_state::{InfoState, idle};
use crate::card_capture::bag::{Bag, HIGH};
use crate::card_capture::board::{Ending, Move, Phase};

/// Its answers are None once it has looked at too many positions.
pub struct Prover {
    known: HashMap<InfoState, bool>,
    most_positions: usize,
}

impl Prover {
    pub fn new(most_positions: usize) -> Prover {
        Prover {
            known: HashMap::new(),
            most_positions,
        }
    }

    /// The moves that keep the win forced.
    pub fn winning_moves(&mut self, info_state: &InfoState) -> Option<Vec<Move>> {
        let mut winning = Vec::new();
        for mv in sound_moves(info_state) {
            winning.extend(self.is_won(info_state.after(&mv))?.then_some(mv));
        }
        Some(winning)
    }

    /// The first of them.
    pub fn winning_move(&mut self, info_state: &InfoState) -> Option<Move> {
        sound_moves(info_state)
            .into_iter()
            .find(|mv| self.is_won(info_state.after(mv)) == Some(true))
    }

    pub fn is_won(&mut self, mut info_state: InfoState) -> Option<bool> {
        info_state.piles.gone = Bag::EMPTY;
        if let Some(&won) = self.known.get(&info_state) {
            return Some(won);
        }
        if self.known.len() >= self.most_positions {
            return None;
        }
        let won = match info_state.board.phase {
            Phase::Over(ending) => ending == Ending::Won,
            Phase::Enemy => !self.any_is(false, entries(info_state))?,
            Phase::Draw => !self.any_is(false, draws(info_state))?,
            _ => self.any_is(
                true,
                sound_moves(&info_state)
                    .iter()
                    .map(|mv| info_state.after(mv))
                    .collect(),
            )?,
        };
        self.known.insert(info_state, won);
        Some(won)
    }

    fn any_is(&mut self, wanted: bool, info_states: Vec<InfoState>) -> Option<bool> {
        for info_state in info_states {
            if self.is_won(info_state)? == wanted {
                return Some(true);
            }
        }
        Some(false)
    }
}

pub fn sound_moves(info_state: &InfoState) -> Vec<Move> {
    let mut moves = Vec::new();
    info_state.board.each_sound_move(|mv| moves.push(mv));
    moves
}

/// The information state after each enemy that could enter.
fn entries(info_state: InfoState) -> Vec<InfoState> {
    let enter = |card: Card| {
        let mut next = info_state.in_phase(if info_state.board.hand.is_empty() {
            Phase::Draw
        } else {
            Phase::Discard
        });
        next.board.row.push(card);
        next.piles.unseen.remove(card);
        next
    };
    info_state.piles.unseen.iter().map(enter).collect()
}

/// The information state after each card that could be drawn next.
fn draws(mut info_state: InfoState) -> Vec<InfoState> {
    let (board, piles) = (info_state.board, &mut info_state.piles);
    if board.hand.len() == usize::from(board.hand_size) || (piles.deck + piles.discards).is_empty()
    {
        return vec![info_state.in_phase(Phase::Capture)];
    }
    if piles.deck.is_empty() {
        piles.deck = std::mem::take(&mut piles.discards);
    }
    let (deck, idle) = (piles.deck, idle(&info_state, info_state.piles.deck));
    let stand_ins = [idle & HIGH, idle - HIGH]
        .into_iter()
        .filter_map(CardSet::first);
    // The weakest draws come first, since they are the likeliest to end the proof.
    let mut useful: Vec<Card> = (deck - Bag::new(idle, 0)).distinct().collect();
    useful.sort_by_key(|card| (card.is_joker(), card.rank()));
    let cards = stand_ins.chain(useful);
    let draw = |card: Card| {
        let mut next = info_state;
        next.piles.deck -= Bag::of(card);
        next.board.hand += Bag::of(card);
        next
    };
    cards.map(draw).collect()
}
