//! With real cards: the round's phases, whether some cards capture another, and a deal to lay out by hand.

mod deal;
mod trial;

use std::collections::BTreeMap;

use cardfray_engine::companion::{Companion, Key, KeyRow, Screen, Sheet, Sitting, require};
use cardfray_engine::{Message, Refusal, Rules, Seat, Words, msg};

use super::board::Board;
use super::state::CardCapture;
use deal::Page;
use trial::Trial;

const PHASES: [&str; 4] = ["enemy", "discard", "draw", "capture"];

pub struct Rounds {
    /// It has only the house rules.
    board: Board,
    /// What is still to be laid out, the next page last.
    pages: Vec<Page>,
    round: u16,
    phase: &'static str,
    enemies: i32,
    trial: Option<Trial>,
}

impl Companion for Rounds {
    fn start(sitting: &Sitting) -> Rounds {
        let game = CardCapture::new(&sitting.setup);
        let pages = sitting
            .deal
            .iter()
            .flat_map(|deal| deal::pages(&game, deal));
        Rounds {
            pages: pages.rev().collect(),
            board: game.board,
            round: 1,
            phase: PHASES[0],
            enemies: game.standing(Seat::FIRST),
            trial: None,
        }
    }

    fn enter(&mut self, entry: &mut Words, _: &Sitting) -> Result<(), Refusal> {
        if self.pages.pop().is_some() {
            return entry.keyword("laid");
        }
        if let Some(trial) = &mut self.trial {
            if !entry.take("back") {
                return trial.enter(entry);
            }
            self.trial = None;
        } else if entry.take("try") {
            self.trial = Some(Trial::new(self.board));
        } else if entry.take("phase") {
            self.phase = entry.choice(msg!("capture-companion-wanted"), &PHASES)?;
        } else {
            // A buried enemy comes back.
            let clears = entry.take("capture") || entry.take("yield");
            require(clears || entry.take("sacrifice"))?;
            self.enemies -= i32::from(clears);
            (self.round, self.phase) = (self.round + 1, PHASES[0]);
        }
        Ok(())
    }

    fn screen(&self, sitting: &Sitting) -> Screen {
        let (stage, sheet) = match (self.pages.last(), &self.trial) {
            (Some(page), _) => ("deal", page.sheet()),
            (None, Some(trial)) => ("trial", trial.sheet()),
            (None, None) => (self.phase, self.sheet(sitting)),
        };
        Screen {
            stage,
            panels: vec![sitting.panel(Seat::FIRST, self.enemies)],
            sheet: Some(Sheet { seat: 1, ..sheet }),
            position: Some(BTreeMap::new()),
            ..Screen::default()
        }
    }

    fn winner(&self) -> Option<Seat> {
        (self.enemies == 0).then_some(Seat::FIRST)
    }
}

impl Rounds {
    fn sheet(&self, sitting: &Sitting) -> Sheet {
        let step = |phase: &'static str| {
            let (size, stays) = (self.board.hand_size, self.board.row_stays);
            let (name, about) = match phase {
                "enemy" => (
                    msg!("capture-phase.enemy"),
                    msg!("capture-companion-enemy", stays),
                ),
                "discard" => (
                    msg!("capture-phase.discard"),
                    msg!("capture-companion-discard"),
                ),
                "draw" => (
                    msg!("capture-phase.draw"),
                    msg!("capture-companion-draw", size),
                ),
                _ => (
                    msg!("capture-phase.capture"),
                    msg!("capture-companion-capture"),
                ),
            };
            let key = Key::button(name, format!("phase {phase}"));
            (key.marked("picked", phase == self.phase), about)
        };
        let ends = [
            Key::button(msg!("capture-companion-did.capture"), "capture"),
            Key::button(msg!("capture-companion-did.yield"), "yield"),
            Key::button(msg!("capture-companion-did.sacrifice"), "sacrifice"),
        ];
        let last = match PHASES.iter().skip_while(|&&own| own != self.phase).nth(1) {
            Some(next) => {
                Key::button(msg!("capture-companion-next"), format!("phase {next}")).main()
            }
            None => Key::button(msg!("capture-companion-lost"), "result none"),
        };
        let left = sitting.setup.info().standing(self.enemies);
        Sheet {
            title: msg!("capture-companion-round", round = self.round, left),
            rows: vec![
                KeyRow::new(
                    "steps",
                    Message::default(),
                    PHASES.map(|phase| step(phase).0),
                ),
                KeyRow::new("note", step(self.phase).1, []),
            ],
            controls: vec![KeyRow::new("buttons", msg!("capture-companion-did"), ends)],
            keys: vec![Key::button(msg!("capture-companion-try"), "try"), last],
            ..Sheet::default()
        }
    }
}
