//! Moves: people's, the passes that are played for them, and forfeits.

use cardfray_engine::menu::{self, Menu};
use cardfray_engine::{Refusal, Seat, Stops, msg};
use cardfray_table::{Freshness, Table};
use serde::Deserialize;

use crate::context::Context;
use crate::error::{Error, Result};
use crate::message::Message;
use crate::phase::Phase;
use crate::room::Room;
use crate::secret::TokenHash;
use crate::stored::{Change, Forfeit};
use crate::time::Millis;
use crate::view::{Shown, TableView};

const RESIGN: &str = "resign";

/// A move, or a step toward one.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema), ts(rename = "MoveRequest"), schema(as = MoveRequest))]
pub struct Move {
    /// The `seq` of the view that the move was decided on.
    #[cfg_attr(feature = "schema", ts(type = "number"))]
    pub seq: u64,
    /// A whole move, `resign`, or a choice that ends in ` ...`.
    #[serde(rename = "move")]
    pub text: String,
    /// What the view in reply may leave out.
    #[serde(skip)]
    pub shown: Shown,
}

impl Move {
    pub fn new(seq: u64, text: impl Into<String>) -> Move {
        Move {
            seq,
            text: text.into(),
            shown: Shown::default(),
        }
    }
}

impl Message for Move {
    type Reply = TableView;

    fn deliver(
        &self,
        room: &mut Room,
        token: Option<TokenHash>,
        context: &mut Context,
    ) -> Result<TableView> {
        let seat = room.seated(token)?;
        let next_steps = room.play(seat, self.seq, &self.text, context)?;
        let mut reply = room.view_from(Some(seat), self.shown, context);
        if next_steps.is_some() {
            reply.view.offer(next_steps);
            room.foresee_loss(&mut reply.view);
        }
        Ok(reply)
    }
}

impl Room {
    /// The start of a move changes nothing, and returns its next steps.
    fn play(
        &mut self,
        seat: Seat,
        seq: u64,
        text: &str,
        context: &Context,
    ) -> Result<Option<Menu>> {
        let resigns = text.trim().eq_ignore_ascii_case(RESIGN);
        if self.phase.stopped().is_some() {
            return resigns
                .then_some(None)
                .ok_or_else(|| Error::conflict(msg!("room-over")));
        }
        // In a tournament the opponent is owed the point.
        if resigns && !self.phase.is_over() && !self.seating.is_full() && !self.is_in_tournament() {
            return self.withdraw(seat, context).map(|()| None);
        }
        if self.is_waiting() && !resigns {
            return Err(Error::conflict(msg!("room-not-begun")));
        }
        match self.game.freshness(seat, seq, text) {
            Freshness::Repeated => return Ok(None),
            Freshness::Stale => {
                return Err(Error::conflict(msg!("room-stale")));
            }
            Freshness::Fresh if !self.people().contains(seat) => {
                return Err(Error::conflict(msg!("room-stood-in")));
            }
            Freshness::Fresh => {}
        }
        if let Some(draft) = menu::unfinished(text) {
            return Ok(Some(self.game.menu(seat, draft)?));
        }
        if self.orders().paused && !resigns {
            return Err(Error::conflict(msg!("room-held")));
        }
        let clock = self.clocks.game_time(self.now).or(resigns.then_some(0));
        let clock = clock.ok_or_else(|| Error::illegal(msg!("room-paused")))?;
        self.enter(seat, |game| game.play(seat, text, clock))?;
        Ok(None)
    }

    /// Records the decision that `decide` makes for the seat, and the passes that follow.
    pub(crate) fn enter(
        &mut self,
        seat: Seat,
        decide: impl FnOnce(&mut dyn Table) -> Result<String, Refusal>,
    ) -> Result<()> {
        let entry = decide(self.game.as_mut())?;
        // Nothing is earned while the clocks are held.
        let is_held = self.clocks.left.is_some() && !self.are_clocks_running();
        let by = (!is_held).then_some(seat.index());
        self.record(Change::Played { entry, by });
        self.pass_for_people();
        Ok(())
    }

    pub(crate) fn stops_of(&self, seat: Seat) -> Stops {
        let stops = self.occupant(seat).stops;
        Stops {
            always: stops.always,
            end_step: stops.end_step,
            // Between people, a stop that is skipped would show that a hand holds no answer.
            skip_idle: !stops.idle && !self.seating.is_between_people(),
            brisk: stops.brisk,
        }
    }

    pub(crate) fn pass_for_people(&mut self) {
        while self.phase == Phase::Playing
            && let Some(entry) = (self.people().iter())
                .find_map(|seat| self.unasked(seat).play(self.game.as_mut(), seat))
        {
            self.record(Change::Played { entry, by: None });
        }
    }

    pub(crate) fn is_playing(&self, seat: Seat) -> bool {
        !self.phase.is_over() && self.status.still_in.contains(seat)
    }

    pub(crate) fn call_off(&mut self) {
        if !self.phase.is_over() {
            self.record(Change::CalledOff);
        }
    }

    /// A forfeit, unless the seat is out already.
    pub(crate) fn put_out(&mut self, seat: Seat, reason: Forfeit) -> Result<()> {
        if self.is_playing(seat) {
            self.forfeit(seat, reason)?;
        }
        Ok(())
    }

    pub(crate) fn forfeit(&mut self, seat: Seat, reason: Forfeit) -> Result<()> {
        self.enter(seat, |game| game.play(seat, RESIGN, 0))?;
        self.record(Change::Forfeited {
            seat: seat.index(),
            reason,
        });
        Ok(())
    }

    /// When the seat's time will run out, if it is on the clock and no outage comes.
    pub(crate) fn deadline(&self, seat: Seat) -> Option<Millis> {
        let left = self.clocks.left?;
        (self.on_the_clock().contains(seat)).then(|| self.now + left[seat])
    }

    /// The first seat whose time will run out, and when.
    pub(crate) fn next_timeout(&self) -> Option<(Millis, Seat)> {
        let seats = self.on_the_clock().iter();
        seats
            .filter_map(|seat| Some((self.deadline(seat)?, seat)))
            .min()
    }

    /// Puts out whoever has run out of time.
    pub(crate) fn call_time(&mut self) {
        while let Some((at, seat)) = self.next_timeout()
            && at <= self.now
            && self.forfeit(seat, Forfeit::Time).is_ok()
        {}
    }
}
