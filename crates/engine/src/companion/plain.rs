//! The companion of a game that has none of its own: a score for each seat, and whose turn it is.

use std::collections::BTreeMap;

use super::{Companion, Dial, Key, Panel, Screen, Sitting, said_if};
use crate::{MAX_SEATS, Refusal, Seat, Words, msg};

pub struct Plain {
    scores: [i32; MAX_SEATS],
    turn: Seat,
}

impl Companion for Plain {
    fn start(sitting: &Sitting) -> Plain {
        Plain {
            scores: [0; MAX_SEATS],
            turn: sitting.starter(),
        }
    }

    fn enter(&mut self, entry: &mut Words, sitting: &Sitting) -> Result<(), Refusal> {
        if entry.take("next") {
            self.turn = sitting.seats().after(self.turn);
            return Ok(());
        }
        entry.keyword("dial")?;
        let score = &mut self.scores[sitting.seat(entry)?];
        *score = (*score + Dial::step(entry)?).max(0);
        Ok(())
    }

    fn screen(&self, sitting: &Sitting) -> Screen {
        let info = sitting.setup.info();
        let panel = |seat: Seat| {
            let active = seat == self.turn && !info.is_solitaire();
            let pass = active.then(|| Key::button(msg!("companion-end-turn"), "next").main());
            let win = Key::button(msg!("companion-i-won"), format!("result {seat}"));
            Panel {
                active,
                say: said_if(seat == self.turn, info.goal()),
                dial: Some(Dial::of(seat, 0)),
                keys: [win].into_iter().chain(pass).collect(),
                ..sitting.panel(seat, self.scores[seat])
            }
        };
        Screen {
            stage: "playing",
            panels: sitting.seats().iter().map(panel).collect(),
            position: Some(BTreeMap::new()),
            ..Screen::default()
        }
    }

    fn winner(&self) -> Option<Seat> {
        None
    }
}
