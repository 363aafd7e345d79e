//! Moves as text: `attack 3.6 with 4` and `reveal 5`.

use std::fmt;

use cardfray_engine::placing::{Field, Sheet};
use cardfray_engine::{Notation, Refusal, Seat, Setup, Words, msg};

use super::legal::{self, Illegal};
use super::pyramid::{SLOTS, Slot};
use super::secrecy::View;
use super::state::{CaptureTheCommander, Move, Place};

impl Notation for CaptureTheCommander {
    type Illegal = Illegal;

    fn read(verb: &'static str, words: &mut Words, seat: Seat) -> Result<Move, Refusal> {
        if verb == "reveal" {
            return Ok(Move::Reveal(read_slot(
                &words.word(msg!("commander-wanted-slot"))?,
            )?));
        }
        let word = words.word(msg!("commander-wanted-target"))?;
        let target = match read_slot(&word) {
            Ok(slot) => {
                let meant = Place {
                    seat: seat.other(),
                    slot,
                };
                Err(msg!("commander-name-the-seat", meant = meant.to_string()).into())
            }
            Err(_) => Place::read(&word),
        }?;
        words.keyword("with")?;
        Ok(Move::Attack {
            target,
            with: read_slot(&words.word(msg!("commander-wanted-own-slot"))?)?,
        })
    }

    fn write(mv: &Move, _: Seat) -> String {
        match mv {
            Move::Attack { target, with } => format!("attack {target} with {with}"),
            Move::Reveal(slot) => format!("reveal {slot}"),
        }
    }

    fn check(view: &View, seat: Seat, mv: &Move) -> Result<(), Illegal> {
        legal::check(&view.table, seat, *mv)
    }

    fn fields(setup: &Setup) -> Vec<Field> {
        super::arrange::fields(setup)
    }

    fn arrange(setup: &Setup, sheet: &mut Sheet) -> Result<(Self, Vec<Self::Memory>), Refusal> {
        super::arrange::arrange(setup, sheet)
    }
}

fn read_slot(word: &str) -> Result<Slot, Refusal> {
    Ok(Slot::at(
        Words::read_number(word, msg!("commander-wanted-slot"), 1..=SLOTS as i64)? as usize - 1,
    ))
}

impl Place {
    /// Reads `3.6`, which is also the card's handle in a scene.
    pub fn read(word: &str) -> Result<Place, Refusal> {
        let Some((seat, slot)) = word.split_once('.') else {
            return Err(msg!("commander-not-a-place", word = Refusal::excerpt(word)).into());
        };
        Ok(Place {
            seat: Words::read_seat(seat)?,
            slot: read_slot(slot)?,
        })
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.seat, self.slot)
    }
}
