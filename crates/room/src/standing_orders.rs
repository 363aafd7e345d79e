//! What is played for people at a table that goes by the day.

use cardfray_engine::{Refusal, Seat, StandingOrder, Stops, msg};
use cardfray_table::Table;
use serde::Deserialize;

use crate::context::Context;
use crate::error::{Error, Result};
use crate::message::Message;
use crate::room::Room;
use crate::secret::TokenHash;
use crate::stored::Change;

/// Replaces all of the sender's standing orders.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct LeaveOrders {
    /// The `key` of each.
    pub orders: Vec<String>,
}

impl Message for LeaveOrders {
    type Reply = Vec<StandingOrder>;

    fn deliver(
        &self,
        room: &mut Room,
        token: Option<TokenHash>,
        _: &mut Context,
    ) -> Result<Vec<StandingOrder>> {
        let (seat, offered) = (room.seated(token)?, room.standing_orders(token)?);
        let known: Vec<&str> = offered.iter().map(|order| order.key.as_str()).collect();
        if let Some(unknown) = self
            .orders
            .iter()
            .find(|key| !known.contains(&key.as_str()))
        {
            return Err(Refusal::unknown(msg!("days-kind-order"), unknown, &known).into());
        }
        let is_given = |key: &String| self.orders.contains(key);
        let keys = offered.into_iter().map(|order| order.key);
        room.record(Change::OrdersLeft {
            seat: seat.index(),
            orders: keys.filter(is_given).collect(),
        });
        room.pass_for_people();
        room.standing_orders(token)
    }
}

impl Room {
    pub fn is_by_the_day(&self) -> bool {
        self.options.days.is_some()
    }

    pub(crate) fn require_by_the_day(&self) -> Result<()> {
        let reason = || Error::illegal(msg!("days-only"));
        self.is_by_the_day().then_some(()).ok_or_else(reason)
    }

    /// Those that the token's seat may leave, and whether it has.
    pub fn standing_orders(&self, token: Option<TokenHash>) -> Result<Vec<StandingOrder>> {
        let seat = self.seated(token)?;
        self.require_by_the_day()?;
        let left = self.occupant(seat).orders.as_deref();
        Ok(self.game.standing_orders(seat, left))
    }

    pub(crate) fn unasked(&self, seat: Seat) -> Unasked {
        let occupant = self.occupant(seat);
        if self.is_by_the_day() && !occupant.program {
            Unasked::Orders(occupant.orders.clone())
        } else {
            Unasked::Passes(self.stops_of(seat))
        }
    }
}

/// What is played for a person without asking them.
pub enum Unasked {
    Passes(Stops),
    Orders(Option<Vec<String>>),
}

impl Unasked {
    /// Gives the journal's entry, if there was such a move to make.
    pub fn play(&self, game: &mut dyn Table, seat: Seat) -> Option<String> {
        match self {
            Unasked::Passes(stops) => game.pass_automatically(seat, *stops),
            Unasked::Orders(left) => game.follow_orders(seat, left.as_deref()),
        }
    }
}
