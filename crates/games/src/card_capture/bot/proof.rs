//! Proves that a position is won whatever the unseen order and the later shuffles are, by trying every draw.

use std::collections::HashMap;

use cardfray_engine::{Card, CardSet};

use super::outlook::Outlook;
use crate::card_capture::bag::{Bag, HIGH};
use crate::card_capture::board::{Ending, HAND_SIZE, Move, Phase};

/// Its answers are None once it has looked at too many positions.
pub struct Prover {
    known: HashMap<Outlook, bool>,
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
    pub fn winning_moves(&mut self, outlook: &Outlook) -> Option<Vec<Move>> {
        let mut winning = Vec::new();
        for mv in sound_moves(outlook) {
            winning.extend(self.is_won(outlook.after(&mv))?.then_some(mv));
        }
        Some(winning)
    }

    /// The first of them.
    pub fn winning_move(&mut self, outlook: &Outlook) -> Option<Move> {
        sound_moves(outlook)
            .into_iter()
            .find(|mv| self.is_won(outlook.after(mv)) == Some(true))
    }

    pub fn is_won(&mut self, mut outlook: Outlook) -> Option<bool> {
        outlook.piles.gone = Bag::EMPTY;
        if let Some(&won) = self.known.get(&outlook) {
            return Some(won);
        }
        if self.known.len() >= self.most_positions {
            return None;
        }
        let won = match outlook.board.phase {
            Phase::Over(ending) => ending == Ending::Won,
            Phase::Enemy => !self.any_is(false, entries(outlook))?,
            Phase::Draw => !self.any_is(false, draws(outlook))?,
            _ => self.any_is(
                true,
                sound_moves(&outlook)
                    .iter()
                    .map(|mv| outlook.after(mv))
                    .collect(),
            )?,
        };
        self.known.insert(outlook, won);
        Some(won)
    }

    fn any_is(&mut self, wanted: bool, outlooks: Vec<Outlook>) -> Option<bool> {
        for outlook in outlooks {
            if self.is_won(outlook)? == wanted {
                return Some(true);
            }
        }
        Some(false)
    }
}

pub fn sound_moves(outlook: &Outlook) -> Vec<Move> {
    let mut moves = Vec::new();
    outlook.board.each_sound_move(|mv| moves.push(mv));
    moves
}

/// The cards of suits that no enemy has. They differ only in being high or not, so one of a kind stands for the rest.
pub fn idle(outlook: &Outlook, cards: Bag) -> CardSet {
    let enemies = outlook
        .board
        .row
        .iter()
        .chain(outlook.piles.unseen)
        .chain(outlook.piles.buried.iter());
    enemies.fold(cards.plain(), |idle, enemy| {
        idle - CardSet::suit(enemy.suit())
    })
}

/// The outlook after each enemy that could enter.
fn entries(outlook: Outlook) -> Vec<Outlook> {
    let enter = |card: Card| {
        let mut next = outlook.in_phase(if outlook.board.hand.is_empty() {
            Phase::Draw
        } else {
            Phase::Discard
        });
        next.board.row.push(card);
        next.piles.unseen.remove(card);
        next
    };
    outlook.piles.unseen.iter().map(enter).collect()
}

/// The outlook after each card that could be drawn next.
fn draws(mut outlook: Outlook) -> Vec<Outlook> {
    let (board, piles) = (outlook.board, &mut outlook.piles);
    if board.hand.len() == HAND_SIZE || (piles.deck + piles.discards).is_empty() {
        return vec![outlook.in_phase(Phase::Capture)];
    }
    if piles.deck.is_empty() {
        piles.deck = std::mem::take(&mut piles.discards);
    }
    let (deck, idle) = (piles.deck, idle(&outlook, outlook.piles.deck));
    let stand_ins = [idle & HIGH, idle - HIGH]
        .into_iter()
        .filter_map(CardSet::first);
    // The weakest draws come first, since they are the likeliest to end the proof.
    let mut useful: Vec<Card> = (deck - Bag::new(idle, 0)).distinct().collect();
    useful.sort_by_key(|card| (card.is_joker(), card.rank()));
    let cards = stand_ins.chain(useful);
    let draw = |card: Card| {
        let mut next = outlook;
        next.piles.deck -= Bag::of(card);
        next.board.hand += Bag::of(card);
        next
    };
    cards.map(draw).collect()
}
