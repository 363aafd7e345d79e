//! A move is one step: the number of its card.

use cardfray_engine::{Card, Rng, Seat, Step, StepList, Steps, Suit};

use super::secrecy::View;
use super::state::{DECK_SIZE, TwelveManCombat};

const RANKS: usize = 10;

/// 10 × suit + rank − 1, with the Ace low.
#[inline]
pub fn number(card: Card) -> usize {
    const NUMBERS: [u8; 64] = {
        let (mut numbers, mut number) = ([0; 64], 0);
        while number < DECK_SIZE {
            numbers[card_of(number as Step).bit() as usize] = number as u8;
            number += 1;
        }
        numbers
    };
    NUMBERS[usize::from(card.bit()) % 64].into()
}

#[inline]
pub const fn card_of(step: Step) -> Card {
    let (suit, rank) = (step as usize / RANKS, (step as usize % RANKS) as u8);
    Card::new(
        if rank == 0 { Card::ACE } else { rank + 1 },
        Suit::ALL[suit % Suit::ALL.len()],
    )
}

impl Steps for TwelveManCombat {
    type Draft = ();

    #[inline]
    fn steps(view: &View, seat: Seat, (): &(), out: &mut StepList) {
        for card in view.playable(seat) {
            out.push(number(card) as Step);
        }
    }

    #[inline]
    fn advance(_: &View, _: Seat, (): &mut (), step: Step) -> Option<Card> {
        Some(card_of(step))
    }

    fn write_draft((): &(), _: Seat) -> String {
        String::new()
    }

    #[inline]
    fn random_move(&self, seat: Seat, rng: &mut Rng) -> Card {
        let hand = self.armies[seat].hand;
        let places = hand.playable(self.field.last, self.field.free);
        hand.any(places, rng)
    }
}
