//! One table with its people: seats, consent, chat and clocks around a game. No I/O, and the time comes from outside.

mod actions;
mod change;
mod clocks;
mod duty;
mod opening;
mod presence;
mod view;

use std::collections::VecDeque;

pub use actions::Action;
use cardfray_engine::{Deal, Refusal, Seat, Seats, Stops};
use cardfray_table::{Freshness, Table};
pub use change::{Change, Opening, Origin};
use change::{Forfeit, Occupant, Proposal};
use clocks::Clocks;
pub use duty::Duty;
pub use opening::{Created, NewTable, Seating, winnable_deal};
pub use presence::{Attendance, Presence};
pub use view::{Summary, TableView};

use crate::Millis;
use crate::error::{Error, Result};
use crate::secret::TokenHash;

const CHAT_LINES_KEPT: usize = 50;

pub struct Room {
    pub game: Box<dyn Table>,
    /// How many revisions are stored, which is the number of the next.
    pub revisions: i64,
    /// The time of the revision being made or read.
    now: Millis,
    /// Changes that have been made here and are not stored yet.
    pub unsaved: Vec<Change>,
    /// The id and opening of the rematch, which must be stored before the change that points to it.
    pub offspring: Option<(String, Opening)>,
    /// Its seats are kept up to date, and its record and chat are taken out.
    opening: Opening,
    clocks: Clocks,
    chat: VecDeque<view::ChatLine>,
    proposal: Option<Proposal>,
    forfeits: Vec<(usize, Forfeit)>,
    assisted: bool,
    /// The decisions that set a puzzle up, which no undo may take back.
    given: usize,
    next_table: Option<String>,
}

impl Room {
    pub fn open(mut opening: Opening, at: Millis) -> Result<Room, Refusal> {
        let record = std::mem::take(&mut opening.record);
        let game = cardfray_table::read(record.as_bytes(), Some(Deal::secret(opening.key)))
            .map_err(Refusal::new)?;
        if opening.seats.len() != game.setup().players() {
            return Err(Refusal::new(format!(
                "this game has {} seats",
                game.setup().players()
            )));
        }
        let lines = std::mem::take(&mut opening.chat).into_iter().zip(1..);
        let chat = lines.map(|((seat, text), number)| view::ChatLine {
            number,
            seat: Seat::at(seat).number(),
            text,
        });
        Ok(Room {
            clocks: Clocks::new(&opening, &game.status(), at),
            assisted: opening.origin == Origin::Record,
            given: if matches!(opening.origin, Origin::Puzzle { .. }) {
                game.decisions()
            } else {
                0
            },
            game,
            revisions: 0,
            now: at,
            unsaved: Vec::new(),
            offspring: None,
            opening,
            chat: chat.collect(),
            proposal: None,
            forfeits: Vec::new(),
            next_table: None,
        })
    }

    /// Moves the room's time on, before a revision is made or read. Returns it; it never goes back.
    pub fn advance(&mut self, to: Millis) -> Millis {
        let to = to.max(self.now);
        self.clocks.charge(self.on_the_clock(), to - self.now);
        self.now = to;
        to
    }

    pub fn restore(&mut self, change: Change) -> Result<(), Refusal> {
        if let Change::Played { entry, .. } = &change {
            self.game.restore(entry)?;
        }
        self.take_in(change)
            .ok_or_else(|| Refusal::new("a change does not fit this table"))
    }

    fn record(&mut self, change: Change) {
        self.unsaved.push(change.clone());
        self.take_in(change);
    }

    /// Everything that a change does, except to play its entry.
    fn take_in(&mut self, change: Change) -> Option<()> {
        let seats = &mut self.opening.seats;
        match change {
            Change::Opened(_) => return None,
            Change::Played { by, .. } => {
                self.proposal = None;
                self.clocks.moved(by.map(Seat::at), self.now);
            }
            Change::Joined { seat, token } => {
                seats.get_mut(seat)?.token = Some(token);
                self.clocks.moved(None, self.now);
            }
            Change::Named { seat, name } => self.game.rename(Seat::at(seat), &name),
            Change::StoodIn { seat, bot } => {
                seats.get_mut(seat)?.bot = bot;
                self.proposal = None;
                self.clocks.moved(None, self.now);
            }
            Change::Stops { seat, stops } => seats.get_mut(seat)?.stops = stops,
            Change::Said { seat, text } => {
                let number = self.chat.back().map_or(1, |line| line.number + 1);
                self.chat.push_back(view::ChatLine {
                    number,
                    seat: Seat::at(seat).number(),
                    text,
                });
                self.chat
                    .drain(..self.chat.len().saturating_sub(CHAT_LINES_KEPT));
            }
            Change::Proposed(proposal) => self.proposal = proposal,
            Change::Forfeited { seat, reason } => self.forfeits.push((seat, reason)),
            Change::Assisted => self.assisted = true,
            Change::Rematched { table } => (self.next_table, self.proposal) = (Some(table), None),
            Change::Paused { elapsed } => self.clocks.pause(elapsed),
            Change::Resumed => self.clocks.resume(self.now),
        }
        Some(())
    }

    fn seats_where(&self, test: impl Fn(&Occupant) -> bool) -> Seats {
        self.opening
            .seats
            .iter()
            .enumerate()
            .filter(|(_, seat)| test(seat))
            .map(|(index, _)| Seat::at(index))
            .collect()
    }

    /// The seats that people are playing now.
    fn people(&self) -> Seats {
        self.seats_where(|seat| seat.token.is_some() && seat.bot.is_none())
    }

    fn open_seats(&self) -> Seats {
        self.seats_where(|seat| seat.token.is_none() && seat.bot.is_none())
    }

    fn is_between_people(&self) -> bool {
        self.seats_where(|seat| seat.token.is_some() || seat.bot.is_none())
            .len()
            > 1
    }

    /// None for a spectator, who has no token.
    pub fn seat_of(&self, token: Option<TokenHash>) -> Result<Option<Seat>> {
        let Some(token) = token else { return Ok(None) };
        let seat = self.seats_where(|seat| seat.token == Some(token)).first();
        seat.map(Some)
            .ok_or_else(|| Error::unauthorized("that token is for no seat at this table"))
    }

    pub fn seated(&self, token: Option<TokenHash>) -> Result<Seat> {
        self.seat_of(token)?.ok_or_else(|| {
            Error::unauthorized("this needs a seat's token, as Authorization: Bearer TOKEN")
        })
    }

    /// Allows help that only a game against bots may have before its end.
    pub fn allow_help(&self) -> Result<()> {
        if self.is_between_people() && !self.game.status().over {
            return Err(Error::forbidden(
                "in a game between people, this must wait until the game is over",
            ));
        }
        Ok(())
    }

    /// Allows help that shows secrets or gives advice, and marks an unfinished game as assisted.
    pub fn assist(&mut self, token: Option<TokenHash>) -> Result<()> {
        self.seat_of(token)?;
        self.allow_help()?;
        if !self.game.status().over {
            self.seated(token)?;
            self.mark_assisted();
        }
        Ok(())
    }

    fn mark_assisted(&mut self) {
        if !self.assisted {
            self.record(Change::Assisted);
        }
    }

    /// A person's move, decided on the view at `seq`. The start of a move changes nothing, and returns the way on.
    pub fn play(
        &mut self,
        seat: Seat,
        seq: u64,
        text: &str,
    ) -> Result<Option<cardfray_engine::menu::Menu>> {
        self.call_time();
        match self.game.freshness(seat, seq, text) {
            Freshness::Repeated => return Ok(None),
            Freshness::Stale => {
                return Err(Error::conflict("the game has moved on since that view"));
            }
            Freshness::Fresh if !self.people().contains(seat) => {
                return Err(Error::conflict(
                    "a bot is playing this seat; take it back first",
                ));
            }
            Freshness::Fresh => {}
        }
        match cardfray_engine::menu::unfinished(text) {
            Some(draft) => Ok(Some(self.game.menu(seat, draft)?)),
            None => self.enter(seat, text).map(|()| None),
        }
    }

    fn enter(&mut self, seat: Seat, text: &str) -> Result<()> {
        let resigns = text.trim().eq_ignore_ascii_case("resign");
        let clock = match self.clocks.game_time(self.now) {
            Some(elapsed) => elapsed,
            None if resigns => 0,
            None => {
                return Err(Error::refused(
                    "the game is paused, or the countdown is still running",
                ));
            }
        };
        let entry = self.game.play(seat, text, clock)?;
        metrics::counter!("cardfray_moves_total").increment(1);
        self.record(Change::Played {
            entry,
            by: Some(seat.index()),
        });
        self.pass_for_people();
        Ok(())
    }

    fn pass_for_people(&mut self) {
        let skip_idle = !self.is_between_people();
        while let Some(entry) = self.people().iter().find_map(|seat| {
            let change::StopSettings { always, end_step } = self.opening.seats[seat.index()].stops;
            self.game.pass_automatically(
                seat,
                Stops {
                    always,
                    end_step,
                    skip_idle,
                },
            )
        }) {
            self.record(Change::Played { entry, by: None });
        }
    }

    fn forfeit(&mut self, seat: Seat, reason: Forfeit) -> Result<()> {
        self.enter(seat, "resign")?;
        self.record(Change::Forfeited {
            seat: seat.index(),
            reason,
        });
        Ok(())
    }
}
