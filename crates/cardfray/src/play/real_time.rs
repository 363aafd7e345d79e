//! A game with no turns, on the wall clock: the bots move at their own pace while the player types.

use std::time::Duration;

use anyhow::bail;
use cardfray_engine::{Seat, Viewer, msg};
use cardfray_room::Millis;
use cardfray_table::Table;

use super::choices::{Choice, Choices};
use super::commands::Response;
use super::input::Typed;
use super::screen;
use super::session::{Left, Session};

impl Session {
    /// Plays until the game is over.
    pub fn race(&mut self, seat: Seat) -> anyhow::Result<()> {
        let status = self.room.game().status();
        let Some(start) = status.timing.filter(|_| !status.over) else {
            return Ok(());
        };
        let mut shown = self.room.game().fork(usize::MAX);
        self.show_race(seat)?;
        screen::tell(&msg!("terminal-race"))?;
        self.pause(&msg!("terminal-race-start"))?;
        self.room.start_clock();

        let mut chosen: Option<String> = None;
        while let status = self.room.game().status()
            && let (Some(timing), false) = (status.timing, status.over)
        {
            self.saver.note(self.room.game());
            // The game's own clock goes on from where a record left it.
            let ready = Millis::from(timing.ready[seat]) - Millis::from(start.now);
            let bot_due = self.room.next_task().map_or(Millis::MAX, |(due, _)| due);
            let seq = self.room.game().seq();
            if self.room.do_due_task()? {
                self.tell_since(seq, seat)?;
            } else if let Some(text) = chosen.take_if(|_| ready <= self.room.now()) {
                self.room
                    .play(seat, &text)
                    .or_else(|error| screen::refuse(error.reason))?;
                self.saver.note(self.room.game());
                self.saver.autosave()?;
                shown = self.room.game().fork(usize::MAX);
                self.show_race(seat)?;
            } else if chosen.is_some() {
                std::thread::sleep(self.time_until(bot_due.min(ready)));
            } else {
                chosen = self.listen_until(bot_due, seat, &*shown)?;
            }
        }
        Ok(())
    }

    fn time_until(&self, time: Millis) -> Duration {
        Duration::from_millis((time - self.room.now()).max(0) as u64)
    }

    /// The move that is typed by then, if any. A number means what it meant in the list that was
    /// `shown`, whatever has happened since.
    fn listen_until(
        &mut self,
        time: Millis,
        seat: Seat,
        shown: &dyn Table,
    ) -> anyhow::Result<Option<String>> {
        let line = match self.input.wait("", self.time_until(time))? {
            Typed::Gone => bail!(Left),
            Typed::NotYet => return Ok(None),
            Typed::Line(line) if line.is_empty() => "1".to_owned(),
            Typed::Line(line) => line,
        };
        let view = shown.view(Viewer::Seat(seat), Some(u64::MAX));
        match self.run_command(seat, &line, &view, &Choices::new(shown, seat, "")?)? {
            Response::Chose(Choice::Whole(text)) => return Ok(Some(text)),
            Response::Chose(Choice::Begun(_)) => screen::refuse(msg!("terminal-race-whole"))?,
            Response::Look => self.show_race(seat)?,
            Response::Answered | Response::Back | Response::Changed => {}
        }
        Ok(None)
    }

    fn show_race(&self, seat: Seat) -> anyhow::Result<()> {
        let view = self.room.game().view(Viewer::Seat(seat), Some(u64::MAX));
        if !view.over {
            screen::heading(self.info(), &view)?;
            screen::table(self.info(), &view, None)?;
            screen::question(
                self.info(),
                &Choices::new(self.room.game(), seat, "")?,
                false,
            )?;
            screen::news(&view.events)?;
        }
        Ok(())
    }

    /// Only the last word on a rival's move, so that the table stays on the screen.
    fn tell_since(&self, seq: u64, seat: Seat) -> std::io::Result<()> {
        screen::news(
            self.room
                .game()
                .view(Viewer::Seat(seat), Some(u64::MAX))
                .events
                .last()
                .filter(|event| event.seq > seq),
        )
    }
}
