//! Moves as text, and why one is not legal.

use cardfray_engine::placing::{Field, Sheet};
use cardfray_engine::{Card, Notation, Refusal, Seat, Setup, Words, msg};

use super::secrecy::View;
use super::state::{DECK, TwelveManCombat};

#[derive(Debug)]
pub enum Illegal {
    NotInDeck(Card),
    NotInHand(Card),
    NoAnswer { card: Card, target: Card },
}

impl From<Illegal> for Refusal {
    fn from(illegal: Illegal) -> Refusal {
        Refusal::new(match illegal {
            Illegal::NotInDeck(card) => msg!("twelve-not-in-deck", card),
            Illegal::NotInHand(card) => msg!("twelve-not-in-hand", card),
            Illegal::NoAnswer { card, target } => msg!("twelve-no-answer", card, target),
        })
    }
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

    fn fields(setup: &Setup) -> Vec<Field> {
        super::arrange::fields(setup)
    }

    fn arrange(setup: &Setup, sheet: &mut Sheet) -> Result<(Self, Vec<Self::Memory>), Refusal> {
        super::arrange::arrange(setup, sheet)
    }
}
