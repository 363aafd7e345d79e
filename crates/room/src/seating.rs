//! Who holds each seat, and who has yet to come.

use cardfray_engine::{MAX_SEATS, Seat, Seats};

use crate::secret::TokenHash;
use crate::stored::{BotName, Occupant, Stops};
use crate::time::Millis;

/// A method that takes a seat's index from a stored change returns None if the table has no such seat.
pub struct Seating {
    pub occupants: Vec<Occupant>,
    /// The seats that were open at the start.
    pub invited: Seats,
    /// Whether no seat can be opened again, because a person has made a move, even one that was taken back.
    pub is_final: bool,
    /// Each seat's unused link to another device, and when it expires.
    pub links: [Option<(TokenHash, Millis)>; MAX_SEATS],
    /// At an arranged table, the seats whose players have yet to sit down.
    pub awaited: Seats,
    /// Those who never did.
    pub missed: Seats,
    /// The seats that have not looked at the table since it filled, if it has clocks.
    pub unseen: Seats,
    /// By seat, when the table last gave up waiting for someone, if the seat has not moved since.
    pub gave_up_at: [Option<Millis>; MAX_SEATS],
}

impl Seating {
    pub fn new(occupants: Vec<Occupant>, is_arranged: bool) -> Seating {
        let mut seating = Seating {
            occupants,
            invited: Seats::NONE,
            is_final: false,
            links: [None; MAX_SEATS],
            awaited: Seats::NONE,
            missed: Seats::NONE,
            unseen: Seats::NONE,
            gave_up_at: [None; MAX_SEATS],
        };
        seating.invited = seating.open();
        if is_arranged {
            seating.awaited = seating.people();
        }
        seating
    }

    pub fn all(&self) -> Seats {
        Seats::all(self.occupants.len())
    }

    fn seats_where(&self, test: impl Fn(&Occupant) -> bool) -> Seats {
        let passes = |seat: &Seat| test(&self.occupants[seat.index()]);
        self.all().iter().filter(passes).collect()
    }

    /// The seats that people hold, even where a bot stands in.
    pub fn held(&self) -> Seats {
        self.seats_where(|seat| seat.token.is_some())
    }

    /// The seats that people are playing now.
    pub fn people(&self) -> Seats {
        self.seats_where(|seat| seat.token.is_some() && seat.bot.is_none())
    }

    pub fn open(&self) -> Seats {
        self.seats_where(|seat| seat.token.is_none() && seat.bot.is_none())
    }

    pub fn has_stand_in(&self) -> bool {
        self.held() != self.people()
    }

    pub fn is_between_people(&self) -> bool {
        self.held().len() + self.open().len() > 1
    }

    /// Whether every seat has been taken, and at an arranged table its player has sat down.
    pub fn is_full(&self) -> bool {
        self.open().is_empty() && self.awaited.is_empty()
    }

    pub fn holder_of(&self, token: TokenHash) -> Option<Seat> {
        let is_players =
            |seat: &Occupant| seat.player.as_deref().map(TokenHash::of_player) == Some(token);
        self.seats_where(|seat| {
            seat.token == Some(token) || seat.devices.contains(&token) || is_players(seat)
        })
        .first()
    }

    /// Opens the seat again, and returns who held it.
    pub fn vacate(&mut self, seat: usize) -> Option<Occupant> {
        let occupant = self.occupants.get_mut(seat)?;
        let holder = std::mem::take(occupant);
        occupant.stops = if holder.program {
            Stops::default()
        } else {
            holder.stops
        };
        (self.links[seat], self.unseen) = (None, Seats::NONE);
        Some(holder)
    }

    /// A bot takes the seat, or with none gives it back.
    pub fn stand_in(&mut self, seat: usize, bot: Option<BotName>, now: Millis) -> Option<()> {
        let occupant = self.occupants.get_mut(seat)?;
        occupant.bot = bot;
        if occupant.token.is_some() && bot.is_some() {
            self.give_up_waiting(now);
        }
        self.gave_up_at[seat] = None;
        Some(())
    }

    pub fn give_up_waiting(&mut self, now: Millis) {
        self.gave_up_at = [Some(now); MAX_SEATS];
    }

    pub fn sit_down(&mut self, seat: Seat) {
        self.awaited = self.awaited.without(seat);
        self.unseen = self.unseen.without(seat);
    }

    /// Those who have not sat down are too late.
    pub fn mark_missed(&mut self) {
        (self.missed, self.awaited) = (self.awaited, Seats::NONE);
    }

    pub fn add_device(&mut self, seat: usize, token: TokenHash) -> Option<()> {
        self.occupants.get_mut(seat)?.devices.push(token);
        self.links[seat] = None;
        Some(())
    }

    /// This token replaces all of the seat's others.
    pub fn sign_out(&mut self, seat: usize, token: TokenHash) -> Option<()> {
        let occupant = self.occupants.get_mut(seat)?;
        (occupant.token, occupant.devices) = (Some(token), Vec::new());
        occupant.subscriptions.clear();
        self.links[seat] = None;
        Some(())
    }
}
