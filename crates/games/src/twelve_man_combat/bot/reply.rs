//! What the rival may hold when a card comes to be answered, by the count of cards.

use cardfray_engine::{Argument, Card, CardSet, Knowledge, Rng};

use crate::coaching::percent;
use crate::twelve_man_combat::hand::{Hand, answers, is_ace};
use crate::twelve_man_combat::state::TwelveManCombat;

/// Enough to put a chance within about five points.
const SAMPLES: usize = 400;
const DRAWN: usize = Hand::KEPT + 1;

/// Each chance is 0 or 1 only where the count proves it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Reply {
    /// The chance that the rival holds the card's twin.
    pub twin: f64,
    /// That the rival has no answer.
    pub none: f64,
}

/// The rival's hand, once its next card is drawn.
pub struct Hands {
    sampled: Vec<CardSet>,
    surely: CardSet,
    perhaps: CardSet,
    target: Card,
}

impl Hands {
    pub fn of(knowledge: &Knowledge<TwelveManCombat>, rng: &mut Rng) -> Hands {
        let deck = &knowledge.memory.decks[knowledge.seat.other()];
        let (surely, perhaps) = (deck.surely_within(DRAWN), deck.perhaps_within(DRAWN));
        let samples = if surely == perhaps { 1 } else { SAMPLES };
        let hand = |_| deck.sample(rng).into_iter().take(DRAWN).collect();
        Hands {
            sampled: (0..samples).map(hand).collect(),
            surely,
            perhaps,
            target: knowledge.view.field.last,
        }
    }

    /// The chance that the hand has one of these cards.
    pub fn holds(&self, cards: CardSet) -> f64 {
        let has = |hand: &CardSet| !(*hand & cards).is_empty();
        if has(&self.surely) || !has(&self.perhaps) {
            return has(&self.surely).into();
        }
        let count = self.sampled.iter().filter(|hand| has(hand)).count();
        (count as f64 / self.sampled.len() as f64).clamp(0.01, 0.99)
    }

    /// None for a card that this hand will not have to answer: an Ace, or one that kills.
    pub fn reply_to(&self, card: Card) -> Option<Reply> {
        (!is_ace(card) && card != self.target).then(|| Reply {
            twin: self.holds(CardSet::of(card)),
            none: 1.0 - self.holds(answers(card)),
        })
    }
}

/// A chance for a message, and the word by which that tells a proof from an estimate.
pub fn told(chance: f64) -> (Argument, &'static str) {
    let surety = match chance {
        0.0 => "never",
        1.0 => "sure",
        _ => "about",
    };
    (percent(chance), surety)
}
