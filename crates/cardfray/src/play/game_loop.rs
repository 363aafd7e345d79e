//! The course of a game: bots move, and people are asked in turn.

use std::process::ExitCode;

use cardfray_engine::scene::Weight;
use cardfray_engine::{Seat, Viewer, msg};

use super::input::is_interactive;
use super::screen;
use super::session::{Left, Session};
use crate::language::words;
use crate::term::{self, Picture};

impl Session {
    /// However play ends, the game is saved.
    pub fn run(mut self) -> anyhow::Result<ExitCode> {
        let played = self.play();
        screen::end_flash();
        self.saver.note(self.room.game());
        let saved = self.saver.save_and_leave();
        played.or_else(|error| {
            if error.is::<Left>() {
                Ok(())
            } else {
                Err(error)
            }
        })?;
        Ok(if saved {
            ExitCode::SUCCESS
        } else {
            ExitCode::FAILURE
        })
    }

    fn play(&mut self) -> anyhow::Result<()> {
        // The number of a deal gives away its cards, so people who play each other are not shown it.
        screen::welcome(
            self.room.game().setup(),
            self.onlooker().seat().and(self.room.game().deal().number()),
        )?;
        loop {
            if let (Some(_), Viewer::Seat(seat)) =
                (self.room.game().status().timing, self.onlooker())
            {
                self.race(seat)?;
            }
            while let Some(seat) = self.next_person()? {
                self.flash()?;
                self.turn(seat)?;
            }
            self.flash()?;
            if !self.end()? {
                return Ok(());
            }
        }
    }

    /// Plays for the bots, until a person must decide or the game is over.
    fn next_person(&mut self) -> anyhow::Result<Option<Seat>> {
        self.saver.note(self.room.game());
        while self.room.do_due_task()? {
            self.saver.note(self.room.game());
        }
        self.saver.autosave()?;
        Ok(self.room.game().status().to_move.first())
    }

    /// Shows each new thing that has to be remembered, until the players have taken it in.
    fn flash(&mut self) -> anyhow::Result<()> {
        let shown = self.flashed.replace(self.room.game().seq());
        let view = self.room.game().view(self.onlooker(), shown);
        let is_new = |seq| is_interactive() && shown.is_none_or(|shown| seq > shown);
        for (index, event) in view.events.iter().enumerate() {
            if event.narration.weight == Weight::Held && is_new(event.seq) {
                screen::begin_flash();
                screen::news(
                    view.events[..index]
                        .iter()
                        .filter(|earlier| earlier.seq == event.seq),
                )?;
                let scene = event.scene.as_ref().unwrap_or(&view.scene);
                say!(
                    "\n{}\n",
                    Picture {
                        scene,
                        ..Picture::of(self.info(), &view)
                    }
                    .draw()
                )?;
                say!(
                    "{}",
                    term::bold(term::paragraph(&words(&event.narration.text), ""))
                )?;
                self.pause(&msg!("terminal-remember"))?;
                screen::end_flash();
            }
        }
        Ok(())
    }
}
