//! What people do at a table besides moving.

use cardfray_engine::{Refusal, Seat};
use cardfray_table::record::tidy_name;
use serde::Deserialize;
use ts_rs::TS;
use utoipa::ToSchema;

use super::change::{Change, Forfeit, Proposal, StopSettings, StoredBot, Wish};
use super::opening::{bot_name, read_bot};
use super::{Presence, Room};
use crate::Millis;
use crate::error::{Error, Result};
use crate::limits::LimitSettings;
use crate::secret::{self, TokenHash};

/// After a restart, people get this long to reconnect before anyone can call them gone.
const TIME_TO_RECONNECT: Millis = 20_000;
/// Someone who is connected but never moves is given this many times the table's patience.
const PATIENCE_WITH_THE_PRESENT: Millis = 10;

#[derive(Clone, Debug, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case", tag = "action")]
pub enum Action {
    /// Propose a take-back or a rematch, or agree to the one proposed. With no other person here, it happens at once.
    Propose {
        wish: Wish,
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
}

/// Users' text as it is kept: one line, within its limit.
pub fn tidy(what: &str, text: &str, most: usize) -> Result<String> {
    let text = tidy_name(text)
        .map_err(|_| Error::refused(format!("{what} cannot hold control characters")))?;
    if text.chars().count() > most {
        return Err(Error::refused(format!(
            "{what} may have {most} characters at most"
        )));
    }
    Ok(text)
}

impl Room {
    pub fn act(
        &mut self,
        seat: Seat,
        action: Action,
        presence: &Presence,
        limits: &LimitSettings,
    ) -> Result<()> {
        self.call_time();
        let index = seat.index();
        match action {
            Action::Propose { wish } => return self.propose(seat, wish),
            Action::Decline => self.record(Change::Proposed(None)),
            Action::Say { text } => match tidy("a line of chat", &text, limits.max_chat)? {
                text if text.is_empty() => return Err(Error::refused("there is nothing to say")),
                text => self.record(Change::Said { seat: index, text }),
            },
            Action::Rename { name } => self.record(Change::Named {
                seat: index,
                name: tidy("a name", &name, limits.max_name)?,
            }),
            Action::Stops { stops } => {
                self.record(Change::Stops { seat: index, stops });
                self.pass_for_people();
            }
            Action::Claim { seat: gone } => {
                self.forfeit(self.gone_seat(seat, gone, presence)?, Forfeit::Absence)?
            }
            Action::StandIn { seat: number, bot } => {
                let bot = read_bot(&bot, self.game.as_ref())?;
                let open = self
                    .open_seats()
                    .iter()
                    .find(|open| open.number() == number);
                let seat = open
                    .map_or_else(|| self.gone_seat(seat, number, presence), Ok)?
                    .index();
                self.record(Change::StoodIn {
                    seat,
                    bot: Some(StoredBot(bot)),
                });
                if open.is_some() {
                    self.record(Change::Named {
                        seat,
                        name: bot_name(bot, self.game.names()),
                    });
                }
            }
            Action::Return if self.people().contains(seat) => {}
            Action::Return => {
                self.record(Change::StoodIn {
                    seat: index,
                    bot: None,
                });
                self.pass_for_people();
            }
        }
        Ok(())
    }

    /// Gives the first open seat to the holder of the invitation.
    pub fn join(
        &mut self,
        invitation: &str,
        name: &str,
        token: TokenHash,
        limits: &LimitSettings,
    ) -> Result<Seat> {
        if self.opening.invitation.as_deref().map(TokenHash::of) != Some(TokenHash::of(invitation))
        {
            return Err(Error::forbidden(
                "that invitation is not for this table; ask for the link again",
            ));
        }
        let open = self
            .open_seats()
            .first()
            .filter(|_| !self.game.status().over);
        let seat = open.ok_or_else(|| Error::conflict("every seat is taken, but you may watch"))?;
        let name = tidy("a name", name, limits.max_name)?;
        self.record(Change::Joined {
            seat: seat.index(),
            token,
        });
        self.record(Change::Named {
            seat: seat.index(),
            name,
        });
        self.pass_for_people();
        Ok(seat)
    }

    /// From when the others may claim against a person whose move is awaited, at a table that is played online.
    pub(super) fn claimable_at(&self, seat: Seat, presence: &Presence) -> Option<Millis> {
        self.opening.invitation.as_ref()?;
        let awaited = self.people().contains(seat)
            && self.open_seats().is_empty()
            && self.game.status().to_move.contains(seat);
        let (patience, waiting_since) = (
            Millis::from(self.opening.patience) * 1000,
            self.clocks.waiting_since,
        );
        let idle = waiting_since + PATIENCE_WITH_THE_PRESENT * patience;
        let gone = waiting_since.max(presence.last_seen[seat]) + patience;
        let at = match presence.connected().contains(seat) {
            // A clock already limits someone who is here.
            true if self.clocks.left.is_some() => return None,
            true => idle,
            false => gone.min(idle),
        };
        awaited.then_some(at.max(presence.since + TIME_TO_RECONNECT.min(patience)))
    }

    fn gone_seat(&self, claimant: Seat, number: u8, presence: &Presence) -> Result<Seat> {
        let other = self
            .people()
            .without(claimant)
            .iter()
            .find(|seat| seat.number() == number);
        let gone = other.filter(|&seat| {
            self.claimable_at(seat, presence)
                .is_some_and(|at| at <= self.now)
        });
        gone.ok_or_else(|| {
            Error::conflict("that player has not kept the table waiting long enough")
        })
    }

    /// A game between people stays over, because its record has been shown.
    pub(super) fn can_take_back(&self, seat: Seat) -> bool {
        let closed = self.is_between_people() && self.game.status().over;
        let has_moved = self
            .game
            .undo_point(seat)
            .is_some_and(|left| left >= self.given);
        has_moved && !closed && self.forfeits.is_empty() && self.next_table.is_none()
    }

    fn propose(&mut self, seat: Seat, wish: Wish) -> Result<()> {
        let standing = self
            .proposal
            .clone()
            .filter(|proposal| proposal.wish == wish);
        let mut agreed = standing.map_or(Vec::new(), |proposal| proposal.agreed);
        if !agreed.contains(&seat.number()) {
            agreed.push(seat.number());
        }
        let proposer = agreed
            .first()
            .and_then(|&number| Seat::numbered(number.into()))
            .unwrap_or(seat);
        let status = self.game.status();
        match wish {
            Wish::TakeBack if !self.can_take_back(proposer) => {
                return Err(Error::refused("there is no move to take back"));
            }
            Wish::TakeBack => {}
            _ if !status.over => return Err(Error::refused("the game is not over yet")),
            _ if self.next_table.is_some() => return Ok(()),
            Wish::SameDeal if self.opening.invitation.is_some() => {
                return Err(Error::refused(
                    "a game played online always has a fresh deal",
                ));
            }
            Wish::Rematch | Wish::SameDeal => {}
        }
        // Someone who is out has no say in a take-back.
        let has_a_say = |seat: &Seat| wish != Wish::TakeBack || status.still_in.contains(*seat);
        if self
            .people()
            .iter()
            .filter(has_a_say)
            .any(|person| !agreed.contains(&person.number()))
        {
            self.record(Change::Proposed(Some(Proposal { wish, agreed })));
            return Ok(());
        }
        if wish == Wish::TakeBack {
            let entry = self
                .game
                .undo(proposer)
                .ok_or_else(|| Refusal::new("there is no move to take back"))?;
            self.record(Change::Played { entry, by: None });
            self.mark_assisted();
            return Ok(());
        }
        let (table, opening) = (secret::word::<12>()?, self.rematch(wish == Wish::SameDeal)?);
        self.record(Change::Rematched {
            table: table.clone(),
        });
        self.offspring = Some((table, opening));
        Ok(())
    }
}
