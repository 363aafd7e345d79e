//! Coming to a table. Cards wait until every seat is filled, and clocks until everyone has seen them.

use cardfray_engine::{Seat, Seats};

use crate::context::Context;
use crate::error::Result;
use crate::message::Message;
use crate::room::Room;
use crate::secret::TokenHash;
use crate::stored::Change;

/// Says only that the sender has come, as every message with a seat's token does.
pub struct SitDown;

impl Message for SitDown {
    type Reply = ();

    fn deliver(&self, _: &mut Room, _: Option<TokenHash>, _: &mut Context) -> Result<()> {
        Ok(())
    }
}

impl Room {
    /// Whether the table waits for word from this token's seat. If so, a look at it should send [`SitDown`].
    pub fn expects(&self, token: TokenHash) -> bool {
        self.seating
            .holder_of(token)
            .is_some_and(|seat| self.is_expected(seat))
    }

    pub(crate) fn is_expected(&self, seat: Seat) -> bool {
        !self.phase.is_over()
            && (self.seating.awaited.contains(seat) || self.yet_to_look().contains(seat))
    }

    pub(crate) fn note_arrival(&mut self, seat: Seat) {
        if self.is_expected(seat) {
            let was_waiting = self.is_waiting();
            self.record(Change::Sat { seat: seat.index() });
            if was_waiting {
                self.pass_for_people();
            }
        }
    }

    /// For when a table opens or a seat is filled. At an arranged table, sitting down holds the clocks already.
    pub(crate) fn begin_if_full(&mut self) {
        if self.seating.is_full() && self.clocks.left.is_some() && !self.phase.is_over() {
            self.record(Change::ClocksHeld);
        }
        self.pass_for_people();
    }

    /// The people for whom the clocks are held.
    fn yet_to_look(&self) -> Seats {
        let plays =
            |&seat: &Seat| self.people().contains(seat) && self.status.still_in.contains(seat);
        self.seating.unseen.iter().filter(plays).collect()
    }

    pub(crate) fn are_clocks_running(&self) -> bool {
        self.clocks.left.is_some()
            && self.seating.is_full()
            && self.yet_to_look().is_empty()
            && !self.orders().paused
    }

    /// The people whose clocks are running.
    pub(crate) fn on_the_clock(&self) -> Seats {
        if !self.are_clocks_running() {
            return Seats::NONE;
        }
        let people = self.people();
        let to_move = self.status.to_move.iter();
        to_move.filter(|&seat| people.contains(seat)).collect()
    }
}
