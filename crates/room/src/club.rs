//! Tables at which a server's players sit: who holds a seat, who has sat down, and what came of the game.

use cardfray_engine::{Seat, Seats, Setup};
use serde::Serialize;

use crate::context::Context;
use crate::error::{Error, Result};
use crate::message::Message;
use crate::naming::person_name;
use crate::room::Room;
use crate::secret::TokenHash;
use crate::stored::{Change, ClubTerms, Forfeit, Outcome};

/// A player, about to be given a seat.
#[derive(Clone, Debug)]
pub struct Holder {
    pub player: String,
    pub program: bool,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
pub struct ClubView {
    /// Whether the game counts for ratings, as things stand.
    pub rated: bool,
    /// Whether the server seated the players. Whoever stays away then forfeits without a claim.
    pub arranged: bool,
    pub tournament: Option<String>,
    pub round: u32,
    /// While other tables may still be playing its deal, it can be neither watched nor studied.
    pub sealed: bool,
    /// The seats whose players have not sat down.
    pub awaited: Vec<u8>,
}

/// Whether the house rules treat the seats unequally, as `targets-1` can.
pub fn has_handicap(setup: &Setup) -> bool {
    let rules = setup.info().house_rules;
    let of_a_seat = |index: usize| {
        let (rule, number) = rules[index].key.rsplit_once('-')?;
        number.parse::<u8>().ok().map(|_| rule)
    };
    (0..rules.len()).any(|one| {
        let is_fellow =
            |&other: &usize| of_a_seat(one).is_some() && of_a_seat(other) == of_a_seat(one);
        (0..one)
            .filter(is_fellow)
            .any(|other| setup.value(other) != setup.value(one))
    })
}

/// A player has come to their table.
pub struct SitDown;

impl Message for SitDown {
    type Reply = ();

    fn deliver(&self, room: &mut Room, token: Option<TokenHash>, _: &mut Context) -> Result<()> {
        if let Some(seat) = token.and_then(|token| room.awaited_seat(token)) {
            room.record(Change::Sat { seat: seat.index() });
        }
        Ok(())
    }
}

/// Gives the sender's seat to a player too. Its tokens go on working.
pub struct Adopt {
    pub player: String,
}

impl Message for Adopt {
    type Reply = Seat;

    fn deliver(&self, room: &mut Room, token: Option<TokenHash>, _: &mut Context) -> Result<Seat> {
        let seat = room.seated(token)?;
        match (
            room.holder_of(TokenHash::of_player(&self.player)),
            &room.occupant(seat).player,
        ) {
            (Some(held), _) if held == seat => {}
            (Some(_), _) => return Err(Error::conflict("you hold another seat at that table")),
            (None, Some(_)) => return Err(Error::conflict("that seat is another player's")),
            (None, None) => room.record(Change::Adopted {
                seat: seat.index(),
                player: self.player.clone(),
            }),
        }
        Ok(seat)
    }
}

/// What the server does to such a table. Each may be repeated.
pub enum Ruling {
    /// The round is over, so its deal is no secret.
    Unseal,
    /// Ends the game with no result.
    CallOff,
    /// A player who has left the tournament, or was `removed` from it, forfeits.
    PutOut {
        player: String,
        removed: bool,
    },
    Rename {
        player: String,
        name: String,
    },
}

impl Message for Ruling {
    type Reply = ();

    fn deliver(&self, room: &mut Room, _: Option<TokenHash>, _: &mut Context) -> Result<()> {
        let seat_of = |player| {
            room.players()
                .position(|holder| holder == Some(player))
                .map(Seat::at)
        };
        match self {
            Ruling::Unseal if room.is_sealed() => room.record(Change::Unsealed),
            Ruling::CallOff if !room.status.over => {
                room.record(Change::CalledOff);
                room.put_out(room.seats())?;
            }
            Ruling::PutOut { player, removed } => {
                if let Some(seat) = seat_of(player)
                    .filter(|&seat| !room.status.over && room.status.still_in.contains(seat))
                {
                    if *removed || room.awaited.contains(seat) {
                        room.record(Change::Unrated);
                    }
                    room.forfeit(seat, Forfeit::Absence)?;
                }
            }
            Ruling::Rename { player, name } => {
                if let Some(seat) = seat_of(player) {
                    let (seat, name) = (seat.index(), person_name(room.game(), seat, name));
                    room.record(Change::Named { seat, name });
                }
            }
            Ruling::Unseal | Ruling::CallOff => {}
        }
        Ok(())
    }
}

impl Room {
    pub fn club_terms(&self) -> Option<&ClubTerms> {
        self.opening.club.as_ref()
    }

    /// By seat, the id of the player who holds it.
    pub fn players(&self) -> impl Iterator<Item = Option<&str>> {
        self.opening.seats.iter().map(|seat| seat.player.as_deref())
    }

    /// By seat, the bot that plays it.
    pub fn bots(&self) -> impl Iterator<Item = Option<cardfray_engine::Bot>> {
        self.opening
            .seats
            .iter()
            .map(|seat| seat.bot.map(|bot| bot.0))
    }

    /// How the game first ended, which no undo changes. Only a table with club terms keeps it.
    pub fn outcome(&self) -> Option<&Outcome> {
        self.outcome.as_ref()
    }

    /// The token's seat, if it should be sent [`SitDown`].
    pub fn awaited_seat(&self, token: TokenHash) -> Option<Seat> {
        self.holder_of(token)
            .filter(|&seat| self.awaited.contains(seat) && !self.status.over)
    }

    pub(crate) fn is_arranged(&self) -> bool {
        self.club_terms().is_some_and(|club| club.arranged)
    }

    pub(crate) fn is_in_tournament(&self) -> bool {
        self.club_terms()
            .is_some_and(|club| club.tournament.is_some())
    }

    pub(crate) fn is_sealed(&self) -> bool {
        self.club_terms().is_some_and(|club| club.sealed)
    }

    fn is_rated(&self) -> bool {
        let has_stand_in = self
            .opening
            .seats
            .iter()
            .any(|seat| seat.token.is_some() && seat.bot.is_some());
        self.club_terms().is_some_and(|club| club.rated)
            && !(self.assisted || self.unrated || has_stand_in)
    }

    /// Refuses what would get round the server's seating, or outlast a key that has been replaced.
    pub(crate) fn refuse_if_arranged(&self, what: &str) -> Result<()> {
        match self.is_arranged() {
            true => Err(Error::forbidden(format!(
                "{what} at a table of the lobby or a tournament"
            ))),
            false => Ok(()),
        }
    }

    pub(crate) fn note_outcome(&mut self) {
        if self.outcome.is_some() || self.club_terms().is_none() {
            return;
        }
        self.outcome = self.game.result().places().map(|places| Outcome {
            places,
            absent: self.missed.iter().map(Seat::index).collect(),
            rated: self.is_rated(),
            called_off: self.called_off,
            turns: self.game.turns() as u32,
            standing: self.status.standing.clone(),
        });
    }

    /// Puts out whoever has stayed away from an arranged table for too long.
    pub(crate) fn forfeit_the_absent(&mut self, context: &Context) -> Result<()> {
        if self.forfeit_due(context).is_none_or(|due| due > self.now) {
            return Ok(());
        }
        let is_due = |&seat: &Seat| {
            self.claimable_at(seat, context)
                .is_some_and(|due| due <= self.now)
        };
        let gone: Seats = self.seats().iter().filter(is_due).collect();
        if !self.awaited.is_empty() {
            self.record(Change::Missed);
        }
        self.put_out(gone)
    }

    pub(crate) fn forfeit_due(&self, context: &Context) -> Option<i64> {
        let seats = self.seats().iter().filter(|_| self.is_arranged());
        seats
            .filter_map(|seat| self.claimable_at(seat, context))
            .min()
    }

    fn put_out(&mut self, seats: Seats) -> Result<()> {
        for seat in seats.iter() {
            if !self.status.over && self.status.still_in.contains(seat) {
                self.forfeit(seat, Forfeit::Absence)?;
            }
        }
        Ok(())
    }

    pub(crate) fn club_view(&self) -> Option<ClubView> {
        self.club_terms().map(|club| ClubView {
            rated: self
                .outcome()
                .map_or(self.is_rated(), |outcome| outcome.rated),
            arranged: club.arranged,
            tournament: club.tournament.clone(),
            round: club.round,
            sealed: club.sealed,
            awaited: self.awaited.numbers(),
        })
    }
}
