//! A game with no turns, on the wall clock: the bots move at their own pace while the player types.

use std::time::{Duration, Instant};

use anyhow::bail;
use cardfray_engine::{Pace, Seat, Viewer};

use super::choices::{Choice, Choices};
use super::commands::Obeyed;
use super::input::Typed;
use super::screen;
use super::session::{Left, Session};

/// The game's time in milliseconds, which goes on from where a record left it.
struct Clock {
    began: Instant,
    offset: u32,
}

impl Clock {
    fn now(&self) -> u32 {
        self.offset
            .saturating_add(u32::try_from(self.began.elapsed().as_millis()).unwrap_or(u32::MAX))
    }

    fn until(&self, time: u32) -> Duration {
        Duration::from_millis(time.saturating_sub(self.now()).into())
    }
}

impl Session {
    /// Plays until the game is over.
    pub fn race(&mut self, seat: Seat) -> anyhow::Result<()> {
        let Some(start) = self
            .table
            .status()
            .timing
            .filter(|_| !self.table.status().over)
        else {
            return Ok(());
        };
        let mut shown = self.table.fork(usize::MAX);
        self.show_race(seat)?;
        say!("There are no turns, so move as often as you can. Enter alone takes choice 1.")?;
        self.pause("Press Enter to start the clock. ")?;
        let clock = Clock {
            began: Instant::now(),
            offset: start.now,
        };
        let (mut pace, mut rng) = (Pace::default(), self.table.deal().rng("pace", 0));
        let (mut bot_due, mut chosen): (Option<(Seat, u32)>, Option<String>) = (None, None);
        while let status = self.table.status()
            && let (Some(timing), false) = (status.timing, status.over)
        {
            self.saver.note(&*self.table);
            let reaction = |bot: Seat| {
                self.seating
                    .bot(bot)
                    .map_or(0, |bot| bot.reaction(&mut rng))
            };
            let (rival, due) = *bot_due
                .get_or_insert_with(|| pace.next(status.to_move.without(seat), &timing, reaction));
            let (now, seq) = (clock.now(), self.table.seq());
            if let Some(bot) = self.seating.bot(rival).filter(|_| due <= now) {
                bot_due = None;
                self.move_bot(rival, bot, now)?;
                self.tell_since(seq, seat)?;
            } else if let Some(text) = chosen.take_if(|_| timing.ready[seat] <= now) {
                self.table
                    .play(seat, &text, now)
                    .map(drop)
                    .or_else(screen::refuse)?;
                self.saver.note(&*self.table);
                self.saver.autosave()?;
                shown = self.table.fork(usize::MAX);
                self.show_race(seat)?;
            } else if chosen.is_some() {
                std::thread::sleep(clock.until(due.min(timing.ready[seat])));
            } else {
                // A number means what it meant in the list on the screen, whatever has happened since.
                let (view, choices) = (
                    shown.view(Viewer::Seat(seat), Some(u64::MAX)),
                    Choices::new(&*shown, seat, "")?,
                );
                match self.input.wait("", clock.until(due))? {
                    Typed::Gone => bail!(Left),
                    Typed::NotYet => {}
                    Typed::Line(line) => {
                        match self.obey(
                            seat,
                            if line.is_empty() { "1" } else { &line },
                            &view,
                            &choices,
                        )? {
                            Obeyed::Chose(Choice::Whole(text)) => chosen = Some(text),
                            Obeyed::Chose(Choice::Begun(_)) => {
                                screen::refuse("type the whole move")?
                            }
                            Obeyed::Look => self.show_race(seat)?,
                            Obeyed::Answered | Obeyed::Back | Obeyed::Undone => {}
                        }
                    }
                }
            }
        }
        Ok(())
    }

    fn show_race(&self, seat: Seat) -> anyhow::Result<()> {
        let view = self.table.view(Viewer::Seat(seat), Some(u64::MAX));
        if !view.over {
            screen::heading(self.info(), &view)?;
            screen::table(self.info(), &view, None)?;
            screen::question(self.info(), &Choices::new(&*self.table, seat, "")?, false)?;
            screen::news(&view.events)?;
        }
        Ok(())
    }

    /// Only the last word on a rival's move, so that the table stays on the screen.
    fn tell_since(&self, seq: u64, seat: Seat) -> std::io::Result<()> {
        screen::news(
            self.table
                .view(Viewer::Seat(seat), Some(u64::MAX))
                .events
                .last()
                .filter(|event| event.seq > seq),
        )
    }
}
