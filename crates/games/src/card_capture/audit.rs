//! What the test kit is told about the game.

use cardfray_engine::{Audit, Card, Rng, Seat};

use super::bag::HIGH;
use super::board::Phase;
use super::event::Event;
use super::row::Row;
use super::state::CardCapture;

impl Audit for CardCapture {
    fn census(&self) -> Vec<Card> {
        let bags = [self.board.hand, self.discards, self.gone]
            .into_iter()
            .flat_map(|bag| bag.iter());
        bags.chain(self.board.row.iter())
            .chain(self.deck.iter())
            .chain(self.enemy_deck.iter())
            .collect()
    }

    fn invariants(&self) -> Result<(), String> {
        let (row, held) = (self.board.row, self.board.hand.len());
        let playing = !matches!(self.board.phase, Phase::Over(_));
        let (hand_size, closes) = (
            usize::from(self.board.hand_size),
            !self.board.row_stays || !self.enemy_deck.is_empty(),
        );
        let could_draw = held < hand_size && self.deck.len() + self.discards.len() > 0;
        let faults = [
            (
                held != usize::from(self.held) || held > hand_size,
                "the hand is miscounted",
            ),
            (
                playing && (held == 0 || row.is_empty()),
                "a move is awaited with an empty hand or row",
            ),
            (
                playing && closes && row.places().any(|(place, _)| place >= row.len()),
                "the row has a gap",
            ),
            (
                playing && row.len() < Row::SIZE && !self.enemy_deck.is_empty(),
                "the row is not refilled",
            ),
            (
                playing && !(self.gone.plain() & HIGH).is_empty(),
                "play goes on without a high card",
            ),
            (
                self.board.phase == Phase::Capture && could_draw,
                "the hand is not refilled",
            ),
        ];
        faults
            .into_iter()
            .find(|(found, _)| *found)
            .map_or(Ok(()), |(_, fault)| Err(fault.to_owned()))
    }

    fn disguise(&self, _: Option<Seat>, rng: &mut Rng) -> Self {
        let mut shuffled = |mut cards: Vec<Card>| {
            rng.shuffle(&mut cards);
            cards.into_iter()
        };
        CardCapture {
            deck: shuffled(self.deck.iter().collect()).collect(),
            enemy_deck: shuffled(self.enemy_deck.iter().collect()).collect(),
            ..*self
        }
    }

    fn agrees(&self, world: &Self, _: Seat, witnessed: &[Event]) -> Result<(), String> {
        // Every card that went to the discard pile or left the game was seen to go.
        if (world.discards, world.gone) != (self.discards, self.gone) {
            return Err("the discard pile or the cards out of the game differ".to_owned());
        }
        let seen = |card: Card| witnessed.contains(&Event::Entered(card));
        let mut pairs = self.enemy_deck.iter().zip(world.enemy_deck.iter());
        match pairs.find(|&(real, sampled)| real != sampled && (seen(real) || seen(sampled))) {
            Some((real, sampled)) => Err(format!(
                "the enemy deck has {sampled} in the place of {real}"
            )),
            None => Ok(()),
        }
    }
}
