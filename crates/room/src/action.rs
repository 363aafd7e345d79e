//! What people do at a table besides moving.

use cardfray_engine::{Seat, msg};
use serde::Deserialize;

use crate::context::Context;
use crate::error::{Error, Result};
use crate::message::Message;
use crate::naming::person_name;
use crate::room::Room;
use crate::secret::TokenHash;
use crate::settings::{ProposalKind, StopSettings};
use crate::stored::{Change, Forfeit};
use crate::view::{Shown, TableView};

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
#[serde(rename_all = "snake_case", tag = "action")]
pub enum Action {
    /// Propose a take-back or a rematch, or agree to the one proposed. With no other person here,
    /// it happens at once.
    Propose {
        #[serde(rename = "wish")]
        kind: ProposalKind,
    },
    /// Refuse or withdraw the proposal.
    Decline,
    Say {
        text: String,
    },
    Rename {
        name: String,
    },
    Stops {
        stops: StopSettings,
    },
    /// Put out a player who has been gone too long.
    Claim {
        seat: u8,
    },
    /// Hand a bot an open seat, or that of a player who has been gone too long.
    StandIn {
        seat: u8,
        bot: String,
    },
    /// Take one's seat back from a bot.
    Return,
    /// As the host, open an invited seat again before play begins. The cards are dealt anew.
    Reopen {
        seat: u8,
    },
    /// Replace every token of one's seat with this new one, and so sign other devices out.
    SignOutOthers {
        token: String,
    },
}

impl Message for Action {
    type Reply = TableView;

    fn deliver(
        &self,
        room: &mut Room,
        token: Option<TokenHash>,
        context: &mut Context,
    ) -> Result<TableView> {
        let seat = room.seated(token)?;
        room.act(seat, self, context)?;
        Ok(room.view_from(Some(seat), Shown::default(), context))
    }
}

impl Room {
    fn act(&mut self, seat: Seat, action: &Action, context: &Context) -> Result<()> {
        let index = seat.index();
        if let Action::Rename { .. }
        | Action::Claim { .. }
        | Action::StandIn { .. }
        | Action::SignOutOthers { .. } = action
        {
            self.refuse_if_arranged(msg!("room-arranged"))?;
        }
        match action {
            Action::Propose { kind } => self.propose(seat, (*kind).into(), context)?,
            Action::Decline => self.record(Change::Proposed(None)),
            Action::Say { .. } if self.orders().silent => {
                return Err(Error::forbidden(msg!("room-chat-off")));
            }
            Action::Say { text } => match context.limits.chat_line(text)? {
                text if text.is_empty() => return Err(Error::illegal(msg!("room-chat-empty"))),
                text => self.record(Change::Said { seat: index, text }),
            },
            Action::Rename { name } => {
                let name = person_name(self.game(), seat, &context.limits.name(name)?);
                self.record(Change::Named { seat: index, name });
            }
            Action::Stops { stops } => {
                self.record(Change::Stops {
                    seat: index,
                    stops: (*stops).into(),
                });
                self.pass_for_people();
            }
            Action::Claim { seat: number } => {
                self.forfeit(self.gone_seat(seat, *number, context)?, Forfeit::Absence)?;
            }
            Action::StandIn { seat: number, bot } => {
                self.seat_bot(seat, *number, bot.parse()?, context)?
            }
            Action::Return if self.people().contains(seat) => {}
            Action::Return => {
                self.record(Change::StoodIn {
                    seat: index,
                    bot: None,
                });
                self.pass_for_people();
            }
            Action::Reopen { seat: number } => self.reopen(seat, *number, context)?,
            Action::SignOutOthers { token } => self.sign_out_others(seat, token, context)?,
        }
        Ok(())
    }
}
