//! Filling the invited seats, and opening one again.

use cardfray_engine::{Bot, Seat, msg};
use serde::{Deserialize, Serialize};

use crate::context::Context;
use crate::error::{Error, Result};
use crate::message::Message;
use crate::naming::{bot_name, person_name};
use crate::opening::{check_bot, fresh_deal};
use crate::room::Room;
use crate::secret::{self, TokenHash};
use crate::stored::{BotName, Change};

/// Accepts an invitation, and takes the first open seat.
#[derive(Clone, Deserialize)]
#[cfg_attr(
    feature = "schema",
    derive(ts_rs::TS, utoipa::ToSchema),
    ts(optional_fields)
)]
pub struct JoinRequest {
    pub invitation: String,
    #[serde(default)]
    pub name: String,
    /// A random secret of 32 to 256 characters, to be the seat's token. With one, the request can
    /// be repeated if its answer is lost.
    pub token: Option<String>,
    /// Whether a program will play. It is shown as one, and may ask for observations.
    pub program: Option<bool>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
pub struct Joined {
    pub seat: u8,
    pub token: String,
}

impl Message for JoinRequest {
    type Reply = Joined;

    fn deliver(
        &self,
        room: &mut Room,
        _: Option<TokenHash>,
        context: &mut Context,
    ) -> Result<Joined> {
        let expected = room.options.invitation.as_deref().map(TokenHash::of);
        if expected != Some(TokenHash::of(&self.invitation)) {
            return Err(Error::forbidden(msg!("room-wrong-invitation")));
        }
        let token = secret::token(self.token.as_deref(), context.entropy)?;
        let hash = TokenHash::of(&token);
        let seat = match room.seating.holder_of(hash) {
            Some(seat) => seat,
            None => room.seat_person(hash, self, context)?,
        };
        Ok(Joined {
            seat: seat.number(),
            token,
        })
    }
}

impl Room {
    fn seat_person(
        &mut self,
        token: TokenHash,
        request: &JoinRequest,
        context: &Context,
    ) -> Result<Seat> {
        let open = self
            .seating
            .open()
            .first()
            .filter(|_| !self.phase.is_over());
        if self.phase.stopped().is_some() {
            return Err(Error::conflict(msg!("room-invitation-cancelled")));
        }
        let seat = open.ok_or_else(|| Error::conflict(msg!("room-full")))?;
        let name = person_name(self.game(), seat, &context.limits.name(&request.name)?);
        self.record(Change::Joined {
            seat: seat.index(),
            token,
        });
        self.record(Change::Named {
            seat: seat.index(),
            name,
        });
        if request.program == Some(true) {
            self.mark_program(seat);
        }
        self.begin_if_full();
        Ok(seat)
    }

    /// Gives a bot an open seat, or that of a player who is gone.
    pub(crate) fn seat_bot(
        &mut self,
        sender: Seat,
        number: u8,
        bot: Bot,
        context: &Context,
    ) -> Result<()> {
        check_bot(bot, self.game(), context.limits)?;
        if self.phase.is_over() {
            return Err(Error::conflict(msg!("room-over")));
        }
        let open = self
            .seating
            .open()
            .iter()
            .find(|open| open.number() == number);
        let seat = open
            .map_or_else(|| self.gone_seat(sender, number, context), Ok)?
            .index();
        self.record(Change::StoodIn {
            seat,
            bot: Some(BotName(bot)),
        });
        if open.is_some() {
            self.record(Change::Named {
                seat,
                name: bot_name(bot, self.game()),
            });
            self.begin_if_full();
        }
        Ok(())
    }

    pub(crate) fn can_reopen(&self, sender: Seat, seat: Seat) -> bool {
        let is_taken = self.seating.invited.contains(seat) && !self.seating.open().contains(seat);
        is_taken && !self.seating.invited.contains(sender) && !self.seating.is_final
    }

    pub(crate) fn reopen(&mut self, sender: Seat, number: u8, context: &Context) -> Result<()> {
        let reason = msg!("room-cannot-reopen");
        let seat = Seat::numbered(number.into()).filter(|&seat| self.can_reopen(sender, seat));
        let seat = seat.ok_or_else(|| Error::conflict(reason))?;
        self.vacate(seat, context)
    }

    /// Leaving before the game begins. A guest frees their seat, and anyone else calls the game off.
    pub(crate) fn withdraw(&mut self, seat: Seat, context: &Context) -> Result<()> {
        let has_host = self
            .people()
            .iter()
            .any(|other| !self.seating.invited.contains(other));
        if self.seating.invited.contains(seat) && has_host && !self.seating.is_final {
            return self.vacate(seat, context);
        }
        self.call_off();
        Ok(())
    }

    fn vacate(&mut self, seat: Seat, context: &Context) -> Result<()> {
        let deal = fresh_deal(true, context.entropy)?;
        let mut game = cardfray_table::try_start(*self.game.setup(), deal.clone())?;
        for other in self.seats().without(seat).iter() {
            game.rename(other, &self.game.names()[other.index()]);
        }
        self.record(Change::Reopened {
            seat: seat.index(),
            record: game.record(),
            key: deal.key(),
        });
        Ok(())
    }
}
