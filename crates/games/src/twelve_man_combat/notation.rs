//! Moves as text, and why one is not legal.

use cardfray_engine::scene::Handle;
use cardfray_engine::{Card, CardTexts, Notation, Refusal, Seat, Words};

use super::secrecy::View;
use super::state::{DECK, TwelveManCombat};

#[derive(Debug, thiserror::Error)]
pub enum Illegal {
    #[error("{0} is never played: the attack piles hold only Aces and the cards from 2 to 10")]
    NotInDeck(Card),
    #[error("{0} is not in your hand")]
    NotInHand(Card),
    #[error("{card} does not answer {target}: play {}", wanted(*.target))]
    NoAnswer { card: Card, target: Card },
}

/// What answers `target`, in words: "a 7, a heart or an Ace".
pub fn wanted(target: Card) -> Handle {
    static WANTED: CardTexts = CardTexts::new(|target| {
        let article = if target.rank() == 8 { "an" } else { "a" };
        format!(
            "{article} {}, a {} or an Ace",
            target.rank_name(),
            target.suit().name()
        )
    });
    WANTED.of(target)
}

impl Notation for TwelveManCombat {
    type Illegal = Illegal;

    fn read(_: &'static str, words: &mut Words, _: Seat) -> Result<Card, Refusal> {
        words.card()
    }

    fn write(card: &Card, _: Seat) -> String {
        format!("play {card}")
    }

    fn check(view: &View, seat: Seat, &card: &Card) -> Result<(), Illegal> {
        if view.playable(seat).contains(card) {
            Ok(())
        } else if view.sides[seat].hand.set().contains(card) {
            Err(Illegal::NoAnswer {
                card,
                target: view.field.last,
            })
        } else if DECK.contains(card) {
            Err(Illegal::NotInHand(card))
        } else {
            Err(Illegal::NotInDeck(card))
        }
    }
}
