//! Carrying a seat to another device, and signing devices out.

use cardfray_engine::{Seat, msg};
use serde::{Deserialize, Serialize};

use crate::context::Context;
use crate::error::{Error, Result};
use crate::joining::Joined;
use crate::message::Message;
use crate::room::Room;
use crate::secret::{self, TokenHash};
use crate::stored::Change;
use crate::time::{Millis, SECOND};

const LINK_SECONDS: u32 = 10 * 60;
const MAX_OTHER_DEVICES: usize = 8;

/// Asks for a link that lets one more device play the sender's seat.
pub struct MakeLink;

/// It works once, and only until it expires or the seat makes another.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema), ts(rename = "DeviceLink"), schema(as = DeviceLink))]
pub struct Link {
    pub code: String,
    pub seconds: u32,
}

impl Message for MakeLink {
    type Reply = Link;

    fn deliver(
        &self,
        room: &mut Room,
        token: Option<TokenHash>,
        context: &mut Context,
    ) -> Result<Link> {
        let seat = room.seated(token)?;
        room.refuse_if_arranged(msg!("room-arranged-link"))?;
        if room.occupant(seat).devices.len() >= MAX_OTHER_DEVICES {
            return Err(Error::illegal(msg!(
                "room-many-devices",
                most = MAX_OTHER_DEVICES
            )));
        }
        let code = secret::code(context.entropy)?;
        room.record(Change::LinkMade {
            seat: seat.index(),
            code: TokenHash::of(&code),
            expires: room.now + Millis::from(LINK_SECONDS) * SECOND,
        });
        Ok(Link {
            code,
            seconds: LINK_SECONDS,
        })
    }
}

/// Trades a link for a token of this device's own. The seat's other devices keep theirs.
#[derive(Clone, Deserialize)]
#[cfg_attr(
    feature = "schema",
    derive(ts_rs::TS, utoipa::ToSchema),
    ts(optional_fields)
)]
pub struct UseLink {
    pub code: String,
    /// As when joining.
    pub token: Option<String>,
}

impl Message for UseLink {
    type Reply = Joined;

    fn deliver(
        &self,
        room: &mut Room,
        _: Option<TokenHash>,
        context: &mut Context,
    ) -> Result<Joined> {
        let token = secret::token(self.token.as_deref(), context.entropy)?;
        let hash = TokenHash::of(&token);
        let seat = match room.seating.holder_of(hash) {
            Some(seat) => seat,
            None => {
                let seat = room.linked_seat(TokenHash::of(&self.code))?;
                room.record(Change::LinkUsed {
                    seat: seat.index(),
                    token: hash,
                });
                seat
            }
        };
        Ok(Joined {
            seat: seat.number(),
            token,
        })
    }
}

impl Room {
    fn linked_seat(&self, code: TokenHash) -> Result<Seat> {
        let is_linked = |&seat: &Seat| {
            self.seating.links[seat]
                .is_some_and(|(made, expires)| made == code && self.now < expires)
        };
        let reason = msg!("room-link-spent");
        self.seats()
            .iter()
            .find(is_linked)
            .ok_or_else(|| Error::forbidden(reason))
    }

    /// The sender's own token goes too, since a link may once have held it.
    pub(crate) fn sign_out_others(
        &mut self,
        seat: Seat,
        token: &str,
        context: &Context,
    ) -> Result<()> {
        let token = TokenHash::of(&secret::token(Some(token), context.entropy)?);
        if self
            .seating
            .holder_of(token)
            .is_some_and(|holder| holder != seat)
        {
            return Err(Error::illegal(msg!("room-token-taken")));
        }
        self.record(Change::SignedOut {
            seat: seat.index(),
            token,
        });
        Ok(())
    }
}
