//! When someone counts as gone.

use cardfray_engine::{Exit, Seat, Seats, msg};

use crate::context::Context;
use crate::error::{Error, Result};
use crate::room::Room;
use crate::stored::{Change, Forfeit};
use crate::time::{DAY, Millis, SECOND};

/// After a restart, people get this long to reconnect before anyone can call them gone.
const TIME_TO_RECONNECT: Millis = 20 * SECOND;
/// Someone who is connected but never moves is given this many times the table's patience.
const PATIENCE_WITH_THE_PRESENT: Millis = 10;
/// Missing a rematch costs little, since the seat can be taken back from its bot.
const PATIENCE_FOR_A_REMATCH: Millis = 15 * SECOND;
/// Or walking away from a rated game against bots would keep its loss off a rating.
pub const PATIENCE_OF_BOTS: Millis = DAY;

impl Room {
    fn patience(&self) -> Millis {
        Millis::from(self.options.patience) * SECOND
    }

    /// None where nobody can be gone, or while it is not known who is here.
    fn earliest_absence(&self, context: &Context) -> Option<Millis> {
        let can_be_gone = self.is_online() && !self.is_by_the_day();
        let known_since = context.presence_known_since.filter(|_| can_be_gone)?;
        Some(known_since + TIME_TO_RECONNECT.min(self.patience()))
    }

    /// From when the others may claim against a person whose move is awaited.
    pub(crate) fn claimable_at(&self, seat: Seat, context: &Context) -> Option<Millis> {
        let earliest = self.earliest_absence(context);
        let earliest = earliest.filter(|_| !self.orders().paused)?;
        if self.seating.awaited.contains(seat) && !self.phase.is_over() {
            return Some(
                earliest
                    .max(self.opened_at + self.patience() + context.outage_since(self.opened_at)),
            );
        }
        let waiting_since = self.awaited_since(seat, context)?;
        let presence = &context.presence;
        let longest_idle = PATIENCE_WITH_THE_PRESENT * self.patience();
        if presence.connected().contains(seat) {
            // A clock already limits someone who is here, and nobody can move in a pause.
            let can_idle = !self.are_clocks_running() && !self.clocks.is_paused();
            return can_idle.then(|| earliest.max(waiting_since + longest_idle));
        }
        let idle_since = if self.clocks.is_paused() {
            waiting_since.max(presence.last_connected[seat])
        } else {
            waiting_since
        };
        let last_seen = presence.last_seen[seat];
        let mut gone_since = waiting_since.max(last_seen);
        // The wait for one person was a wait for all who were gone with them.
        if self.seating.gave_up_at[seat].is_some_and(|at| last_seen <= at) {
            gone_since = gone_since.min(last_seen.max(context.presence_known_since?));
        }
        let at = (gone_since + self.patience()).min(idle_since + longest_idle);
        Some(at.max(earliest))
    }

    /// Since when the table has waited for this person's move, less any outage.
    fn awaited_since(&self, seat: Seat, context: &Context) -> Option<Millis> {
        let is_awaited = self.people().contains(seat) && self.status.to_move.contains(seat);
        (is_awaited && self.seating.is_full())
            .then(|| self.clocks.waiting_since + context.outage_since(self.now))
    }

    /// When a person forfeits without anyone's claim.
    fn forfeits_at(&self, seat: Seat, context: &Context) -> Option<Millis> {
        if self.is_arranged() {
            return self.claimable_at(seat, context);
        }
        let since = self.awaited_since(seat, context)?;
        (self.is_rated() && !self.is_by_the_day()).then_some(since + PATIENCE_OF_BOTS)
    }

    pub(crate) fn forfeit_due(&self, context: &Context) -> Option<Millis> {
        self.club_terms()?;
        let seats = self.seats().iter();
        seats
            .filter_map(|seat| self.forfeits_at(seat, context))
            .min()
    }

    /// Puts out whoever has stayed away for too long.
    pub(crate) fn forfeit_the_absent(&mut self, context: &Context) -> Result<()> {
        let is_due = |&seat: &Seat| {
            self.forfeits_at(seat, context)
                .is_some_and(|due| due <= self.now)
        };
        let gone: Seats = self.seats().iter().filter(is_due).collect();
        if gone.is_empty() {
            return Ok(());
        }
        if !self.seating.awaited.is_empty() {
            self.record(Change::Missed);
        } else if gone.len() > 1 && gone == self.status.still_in {
            self.record(Change::Deserted);
        }
        gone.iter()
            .try_for_each(|seat| self.put_out(seat, Forfeit::Absence))
    }

    /// The seat with this number, if `claimant` may claim against it now.
    pub(crate) fn gone_seat(&self, claimant: Seat, number: u8, context: &Context) -> Result<Seat> {
        let is_gone = |&seat: &Seat| {
            self.claimable_at(seat, context)
                .is_some_and(|at| at <= self.now)
        };
        let reason = match context.presence_known_since {
            Some(_) => msg!("room-still-here"),
            None => msg!("room-presence-unknown"),
        };
        Seat::numbered(number.into())
            .filter(|&seat| seat != claimant)
            .filter(is_gone)
            .ok_or_else(|| Error::conflict(reason))
    }

    /// From when a rematch goes on without this person's answer. A game of two never does.
    pub(crate) fn rematch_goes_on_at(&self, seat: Seat, context: &Context) -> Option<Millis> {
        if self.seats().len() <= 2 || context.presence.connected().contains(seat) {
            return None;
        }
        let patience = match self.game.result().exit(seat) {
            Some(Exit::Left | Exit::Absent) => 0,
            _ => PATIENCE_FOR_A_REMATCH.min(self.patience()),
        };
        Some(
            self.earliest_absence(context)?
                .max(context.presence.last_seen[seat] + patience),
        )
    }
}
