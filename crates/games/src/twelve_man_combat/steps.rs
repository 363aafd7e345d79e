//! A move is one step: the number of its card.

use cardfray_engine::{Card, Rng, Seat, Step, StepList, Steps, Suit};

use super::hand::is_ace;
use super::secrecy::View;
use super::state::TwelveManCombat;

const RANKS: usize = 10;

/// 10 × suit + rank − 1, with the Ace low.
#[inline]
pub fn number(card: Card) -> usize {
    RANKS * card.suit() as usize
        + if is_ace(card) {
            0
        } else {
            usize::from(card.rank()) - 1
        }
}

#[inline]
pub fn card_of(step: Step) -> Card {
    let (suit, rank) = (usize::from(step) / RANKS, (usize::from(step) % RANKS) as u8);
    Card::new(
        if rank == 0 { Card::ACE } else { rank + 1 },
        Suit::ALL[suit % Suit::ALL.len()],
    )
}

impl Steps for TwelveManCombat {
    type Draft = ();

    #[inline]
    fn steps(view: &View, seat: Seat, (): &(), out: &mut StepList) {
        out.extend(view.playable(seat).iter().map(|card| number(card) as Step));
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
