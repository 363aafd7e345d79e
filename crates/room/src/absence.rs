//! When someone counts as gone.

use cardfray_engine::{Exit, Seat};

use crate::context::Context;
use crate::error::{Error, Result};
use crate::room::Room;
use crate::time::{Millis, SECOND};

/// After a restart, people get this long to reconnect before anyone can call them gone.
const TIME_TO_RECONNECT: Millis = 20 * SECOND;
/// Someone who is connected but never moves is given this many times the table's patience.
const PATIENCE_WITH_THE_PRESENT: Millis = 10;
/// Missing a rematch costs little, since the seat can be taken back from its bot.
const PATIENCE_FOR_A_REMATCH: Millis = 15 * SECOND;

impl Room {
    fn patience(&self) -> Millis {
        Millis::from(self.opening.patience) * SECOND
    }

    /// None where nobody can be gone, or while it is not known who is here.
    fn earliest_absence(&self, context: &Context) -> Option<Millis> {
        let known_since = context.presence_known_since.filter(|_| self.is_online())?;
        Some(known_since + TIME_TO_RECONNECT.min(self.patience()))
    }

    /// From when the others may claim against a person whose move is awaited.
    pub(crate) fn claimable_at(&self, seat: Seat, context: &Context) -> Option<Millis> {
        let earliest = self.earliest_absence(context)?;
        if self.awaited.contains(seat) && !self.status.over {
            return Some(
                earliest
                    .max(self.opened_at + self.patience() + context.outage_since(self.opened_at)),
            );
        }
        let is_awaited = self.people().contains(seat) && self.status.to_move.contains(seat);
        if !is_awaited || !self.is_full() {
            return None;
        }
        let waiting_since = self.clocks.waiting_since + context.outage_since(self.now);
        let last_seen = context.presence.last_seen[seat];
        let idle = waiting_since + PATIENCE_WITH_THE_PRESENT * self.patience();
        let gone = waiting_since.max(last_seen) + self.patience();
        let at = match context.presence.connected().contains(seat) {
            // A clock already limits someone who is here.
            true if self.clocks.left.is_some() => return None,
            true => idle,
            false => gone.min(idle),
        };
        Some(at.max(earliest))
    }

    /// The seat with this number, if `claimant` may claim against it now.
    pub(crate) fn gone_seat(&self, claimant: Seat, number: u8, context: &Context) -> Result<Seat> {
        let is_gone = |&seat: &Seat| {
            self.claimable_at(seat, context)
                .is_some_and(|at| at <= self.now)
        };
        let reason = match context.presence_known_since {
            Some(_) => "that player has not kept the table waiting long enough",
            None => "the server cannot tell just now who is connected; try again in a moment",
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
            Some(Exit::Left) => 0,
            _ => PATIENCE_FOR_A_REMATCH.min(self.patience()),
        };
        Some(
            self.earliest_absence(context)?
                .max(context.presence.last_seen[seat] + patience),
        )
    }
}
