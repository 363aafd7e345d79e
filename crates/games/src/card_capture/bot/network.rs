//! The learned chance of winning from an information state.
//!
//! One layer reads each suit, with the same weights for all four, since the rules treat them alike. A second layer
//! reads their sum. `train.rs` makes the weights.

use std::sync::LazyLock;

use super::features::{FACTS, Facts, GAME_FACTS};
use super::info_state::InfoState;
use crate::card_capture::bag::Bag;
use crate::card_capture::board::{Ending, LARGEST_HAND, Move, Phase};

pub const WIDTH: usize = 32;
pub type Layer = [f32; WIDTH];

/// The rows of weights: each fact into the first layer, then each fact of the game into the second, the first layer
/// into the second, and the second into the answer.
pub const GAME_TO_SECOND: usize = FACTS;
pub const FIRST_TO_SECOND: usize = GAME_TO_SECOND + GAME_FACTS;
pub const TO_ANSWER: usize = FIRST_TO_SECOND + WIDTH;
pub const ROWS: usize = TO_ANSWER + 1;

/// A stored weight is this many times its value, as a little-endian `i16`.
pub const SCALE: f32 = 4096.0;

pub static TRAINED: LazyLock<Network> =
    LazyLock::new(|| Network::read(include_bytes!("weights.bin")));
static FEW_JOKERS: LazyLock<Network> =
    LazyLock::new(|| Network::read(include_bytes!("weights-few-jokers.bin")));
/// Trained with a hand of three. With two, no game was ever won to learn from.
static SMALL_HAND: LazyLock<Network> =
    LazyLock::new(|| Network::read(include_bytes!("weights-small-hand.bin")));

pub struct Network {
    pub rows: Vec<Layer>,
}

/// The layers' values for one information state.
pub struct Pass {
    pub suits: [Layer; 4],
    pub pooled: Layer,
    pub second: Layer,
}

#[inline]
pub fn add(sum: &mut Layer, row: &Layer, times: f32) {
    sum.iter_mut()
        .zip(row)
        .for_each(|(sum, weight)| *sum += weight * times);
}

#[inline]
fn rectified(layer: Layer) -> Layer {
    layer.map(|value| if value > 0.0 { value } else { 0.0 })
}

#[inline]
pub fn chance_of(log_odds: f32) -> f32 {
    1.0 / (1.0 + libm::expf(-log_odds))
}

impl Network {
    /// The one that was trained under this game's house rules. Some make it a different game, and a far harder one.
    #[inline]
    pub fn suited_to(InfoState { board, piles }: &InfoState) -> &'static Network {
        let jokers = (board.hand + piles.deck + piles.discards + piles.gone).jokers();
        match usize::from(board.hand_size) {
            ..LARGEST_HAND => &SMALL_HAND,
            _ if jokers < Bag::MOST_JOKERS => &FEW_JOKERS,
            _ => &TRAINED,
        }
    }

    pub fn read(bytes: &[u8]) -> Network {
        let mut rows = vec![[0.0; WIDTH]; ROWS];
        for (weight, &stored) in rows.as_flattened_mut().iter_mut().zip(bytes.as_chunks().0) {
            *weight = f32::from(i16::from_le_bytes(stored)) / SCALE;
        }
        Network { rows }
    }

    #[inline]
    fn sum(&self, mut sum: Layer, first_row: usize, facts: &[u16]) -> Layer {
        facts
            .iter()
            .for_each(|&fact| add(&mut sum, &self.rows[first_row + usize::from(fact)], 1.0));
        sum
    }

    #[inline]
    pub fn pass(&self, facts: &Facts) -> Pass {
        let game = self.sum([0.0; WIDTH], 0, &facts.game);
        let mut pass = Pass {
            suits: [game; 4],
            pooled: [0.0; WIDTH],
            second: [0.0; WIDTH],
        };
        for (layer, facts) in pass.suits.iter_mut().zip(&facts.suits) {
            *layer = rectified(self.sum(game, 0, facts));
            add(&mut pass.pooled, layer, 1.0);
        }
        let mut second = self.sum([0.0; WIDTH], GAME_TO_SECOND, &facts.game);
        for (row, &value) in self.rows[FIRST_TO_SECOND..TO_ANSWER]
            .iter()
            .zip(&pass.pooled)
        {
            add(&mut second, row, value);
        }
        pass.second = rectified(second);
        pass
    }

    #[inline]
    pub fn answer(&self, pass: &Pass) -> f32 {
        pass.second
            .iter()
            .zip(&self.rows[TO_ANSWER])
            .map(|(value, weight)| value * weight)
            .sum()
    }

    /// The log odds of winning from what a move leaves.
    #[inline]
    pub fn rate(&self, info_state: &InfoState) -> f32 {
        match info_state.board.phase {
            Phase::Over(Ending::Won) => f32::INFINITY,
            Phase::Over(_) => f32::NEG_INFINITY,
            _ => self.answer(&self.pass(&Facts::of(info_state))),
        }
    }

    /// The move that it likes best, and its log odds.
    pub fn favourite(&self, info_state: &InfoState) -> (Move, f32) {
        let mut best: Option<(Move, f32)> = None;
        info_state.board.each_sound_move(|mv| {
            let odds = self.rate(&info_state.after(&mv));
            if best.is_none_or(|(_, most)| odds > most) {
                best = Some((mv, odds));
            }
        });
        best.unwrap_or_else(|| (info_state.board.surrender(), f32::NEG_INFINITY))
    }
}
