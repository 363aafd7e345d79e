//! Tables at which a server's players sit: who holds a seat, whether the game is rated, and the server's rulings.

use cardfray_engine::{Seat, Setup, msg};
use serde::Serialize;

use crate::club_game::ClubGame;
use crate::context::Context;
use crate::error::{Error, Result};
use crate::message::Message;
use crate::naming::person_name;
use crate::phase::Phase;
use crate::room::Room;
use crate::secret::TokenHash;
use crate::stored::{Change, ClubTerms, Forfeit, Orders};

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
    /// Whether the organiser has paused the tournament. A move then gets 409.
    pub paused: bool,
    /// False while the organiser has turned it off.
    pub chat: bool,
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

/// Gives the sender's seat to a player too. Its tokens go on working.
pub struct Adopt {
    pub player: String,
}

impl Message for Adopt {
    type Reply = Seat;

    fn deliver(&self, room: &mut Room, token: Option<TokenHash>, _: &mut Context) -> Result<Seat> {
        let seat = room.seated(token)?;
        match (
            room.seating.holder_of(TokenHash::of_player(&self.player)),
            &room.occupant(seat).player,
        ) {
            (Some(held), _) if held == seat => {}
            (Some(_), _) => return Err(Error::conflict(msg!("room-two-seats"))),
            (None, Some(_)) => return Err(Error::conflict(msg!("room-seat-taken"))),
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
    /// The organiser's own game is not rated, even if the tournament was handed to them during it.
    Order {
        orders: Orders,
        organiser: String,
    },
    /// Ends the game with no result.
    CallOff,
    /// Gives the organiser's result, in half points by seat, and stops the game if it is being played.
    Correct(Vec<u32>),
    /// Withdraws a request for a rematch that cannot be played.
    NoRematch,
    /// A player who has left, or whom the organiser has `removed`, forfeits.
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
        match self {
            Ruling::Unseal if room.is_sealed() => room.record(Change::Unsealed),
            Ruling::Order { orders, organiser } => {
                if room.orders() != *orders {
                    room.record(Change::Ordered(*orders));
                }
                let plays = room.seat_of_player(organiser).is_some() && !room.phase.is_over();
                if plays && room.is_rated() {
                    room.record(Change::Unrated);
                }
            }
            Ruling::CallOff => room.call_off(),
            Ruling::Correct(half_points) if room.correction() != Some(half_points) => {
                room.call_off();
                room.record(Change::Corrected {
                    half_points: half_points.clone(),
                });
            }
            Ruling::NoRematch if room.proposal.is_some() => room.record(Change::Proposed(None)),
            Ruling::PutOut { player, removed } => {
                if let Some(seat) = room.seat_of_player(player) {
                    room.put_out_leaver(seat, *removed)?;
                }
            }
            Ruling::Rename { player, name } => room.rename_player(player, name),
            Ruling::Unseal | Ruling::Correct(_) | Ruling::NoRematch => {}
        }
        Ok(())
    }
}

impl Room {
    pub fn club_terms(&self) -> Option<&ClubTerms> {
        self.club.as_ref().map(|club| &club.terms)
    }

    /// By seat, the id of the player who holds it.
    pub fn players(&self) -> impl Iterator<Item = Option<&str>> {
        self.seating
            .occupants
            .iter()
            .map(|seat| seat.player.as_deref())
    }

    /// By seat, the bot that plays it.
    pub fn bots(&self) -> impl Iterator<Item = Option<cardfray_engine::Bot>> {
        self.seating
            .occupants
            .iter()
            .map(|seat| seat.bot.map(|bot| bot.0))
    }

    /// The players who are still in the game, and play their own seats.
    pub fn active_players(&self) -> impl Iterator<Item = &str> {
        let seats = self.people().iter().filter(|&seat| self.is_playing(seat));
        seats.filter_map(|seat| self.occupant(seat).player.as_deref())
    }

    fn seat_of_player(&self, player: &str) -> Option<Seat> {
        let mut holders = self.players();
        holders
            .position(|holder| holder == Some(player))
            .map(Seat::at)
    }

    fn put_out_leaver(&mut self, seat: Seat, is_removed: bool) -> Result<()> {
        if is_removed && self.is_playing(seat) {
            self.record(Change::Unrated);
            self.put_out(seat, Forfeit::Removal)?;
        }
        self.put_out(seat, Forfeit::Absence)?;
        // At a table of three or four, the others need not wait for someone who will not come.
        if !self.phase.is_over() && self.seating.awaited.contains(seat) {
            self.record(Change::Unrated);
            self.note_arrival(seat);
        }
        Ok(())
    }

    pub(crate) fn orders(&self) -> Orders {
        self.club_terms()
            .map_or_else(Orders::default, |club| club.orders)
    }

    fn rename_player(&mut self, player: &str, name: &str) {
        if let Some(seat) = self.seat_of_player(player) {
            let (seat, name) = (seat.index(), person_name(self.game(), seat, name));
            self.record(Change::Named { seat, name });
        }
        if self.chat.has_unseated(player) {
            let (player, name) = (player.to_owned(), name.to_owned());
            self.record(Change::AuthorNamed { player, name });
        }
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

    /// Whether the game counts for ratings, as things stand.
    pub(crate) fn is_rated(&self) -> bool {
        if let Some(outcome) = self.outcome() {
            return outcome.rated;
        }
        let was_not_played = match self.phase {
            Phase::Stopped(_) => true,
            Phase::Over => !self.seating.is_full(),
            Phase::Waiting | Phase::Playing => false,
        };
        let counts = |club: &ClubGame| club.terms.rated && !club.unrated;
        self.club.as_ref().is_some_and(counts)
            && !(self.assisted
                || self.seating.has_stand_in()
                || was_not_played
                || self.has_lapsed())
    }

    /// Whether it is an unfinished game against bots that was rated without being asked to be.
    fn has_lapsed(&self) -> bool {
        !self.phase.is_over() && self.club.as_ref().is_some_and(ClubGame::is_rated_unasked)
    }

    /// Stores that, so that such a game is not rated when it ends either.
    pub(crate) fn note_lapse(&mut self) {
        if self.has_lapsed() && self.club.as_ref().is_some_and(|club| !club.unrated) {
            self.record(Change::Unrated);
        }
    }

    /// Refuses what would get round the server's seating, or outlast a key that has been replaced.
    pub(crate) fn refuse_if_arranged(&self, reason: cardfray_engine::Message) -> Result<()> {
        if self.is_arranged() {
            Err(Error::forbidden(reason))
        } else {
            Ok(())
        }
    }

    pub(crate) fn club_view(&self) -> Option<ClubView> {
        self.club_terms().map(|club| ClubView {
            rated: self.is_rated(),
            arranged: club.arranged,
            tournament: club.tournament.clone(),
            round: club.round,
            sealed: club.sealed,
            awaited: self.seating.awaited.numbers(),
            paused: club.orders.paused && !self.phase.is_over(),
            chat: !club.orders.silent,
        })
    }
}
