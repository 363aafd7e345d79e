//! A player who judges positions as the network does, with a person's lapses, and never looks ahead.

use cardfray_engine::{Knowledge, Rng};

use super::info_state::InfoState;
use super::search::ranked;
use crate::card_capture::board::Move;
use crate::card_capture::state::CardCapture;

pub struct Amateur {
    /// Whether it knows which of its cards are still to be drawn, and which are discarded.
    pub counts: bool,
    /// Whether it captures whenever it can, and so never thins its deck by choice.
    pub is_greedy: bool,
    /// It may take a move for the best that is so far behind in log odds, and never one that is further.
    pub misjudges: f32,
}

impl Amateur {
    pub fn choose(&self, knowledge: &Knowledge<CardCapture>, rng: &mut Rng) -> Move {
        let mut believed = InfoState::of(knowledge);
        if !self.counts {
            let piles = &mut believed.piles;
            let mut cards = (piles.deck + piles.discards).to_cards();
            rng.shuffle(&mut cards);
            let (deck, discards) = cards.split_at(piles.deck.len());
            piles.deck = deck.iter().copied().collect();
            piles.discards = discards.iter().copied().collect();
        }
        let mut moves = ranked(&believed);
        let captures = |(mv, _): &(Move, f32)| matches!(mv, Move::Capture { .. });
        if self.is_greedy && moves.iter().any(captures) {
            moves.retain(captures);
        }
        for (_, log_odds) in &mut moves {
            *log_odds += self.misjudges * rng.unit() as f32;
        }
        let best = moves.into_iter().max_by(|a, b| a.1.total_cmp(&b.1));
        best.map_or_else(|| believed.board.surrender(), |(mv, _)| mv)
    }
}
