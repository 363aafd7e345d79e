//! A room's state.

use cardfray_engine::{Deal, MAX_SEATS, Refusal, Seat, Seats, msg};
use cardfray_table::{Status, Table};

use crate::chat::Chat;
use crate::clocks::Clocks;
use crate::club_game::ClubGame;
use crate::error::{Error, ErrorKind, Result};
use crate::options::Options;
use crate::phase::Phase;
use crate::seating::Seating;
use crate::secret::TokenHash;
use crate::stored::{Change, Occupant, Opening, Origin, Proposal, ProposalKind};
use crate::tidings::Tidings;
use crate::time::Millis;

/// A table with its people. The crate's documentation shows one in use.
pub struct Room {
    pub(crate) game: Box<dyn Table>,
    /// The game's, kept because nearly everything asks for it. At a stopped table it has nobody to move.
    pub(crate) status: Status,
    pub(crate) phase: Phase,
    pub(crate) options: Options,
    pub(crate) seating: Seating,
    pub(crate) club: Option<ClubGame>,
    pub(crate) clocks: Clocks,
    pub(crate) chat: Chat,
    pub(crate) proposal: Option<Proposal>,
    /// By seat. Only a table that goes by the day keeps them.
    pub(crate) tidings: [Tidings; MAX_SEATS],
    pub(crate) assisted: bool,
    /// The decisions that set a puzzle up, which no undo may take back.
    pub(crate) given: usize,
    pub(crate) next_table: Option<NextTable>,
    pub(crate) opened_at: Millis,
    /// The time of the revision being made or read.
    pub(crate) now: Millis,
    /// How many revisions are stored, which is the number of the next.
    pub(crate) revisions: i64,
    pub(crate) unsaved: Unsaved,
}

/// Where the rematch is played.
pub struct NextTable {
    pub id: String,
    /// Whether it has a fresh deal or the same, if that was stored.
    pub kind: Option<ProposalKind>,
}

/// What the message being handled has led to so far.
#[derive(Default)]
pub struct Unsaved {
    pub changes: Vec<Change>,
    /// The id and opening of a rematch that has just been agreed.
    pub rematch: Option<(String, Opening)>,
}

pub fn read_game(record: &str, key: [u8; 32], seats: usize) -> Result<Box<dyn Table>, Refusal> {
    let game = cardfray_table::read(record.as_bytes(), Some(Deal::secret(key)))
        .map_err(|fault| fault.message())?;
    match game.setup().players() {
        players if players == seats => Ok(game),
        players => Err(Refusal::new(msg!("room-seat-count", players))),
    }
}

impl Room {
    pub(crate) fn new(opening: Opening, at: Millis) -> Result<Room, Refusal> {
        let game = read_game(&opening.record, opening.key, opening.seats.len())?;
        let options = Options::of(&opening);
        let mut chat = Chat::default();
        for (seat, text) in opening.chat {
            chat.say(Seat::at(seat), text);
        }
        let is_puzzle = matches!(options.origin, Origin::Puzzle { .. });
        let is_arranged = opening.club.as_ref().is_some_and(|terms| terms.arranged);
        let mut room = Room {
            status: game.status(),
            phase: Phase::Waiting,
            seating: Seating::new(opening.seats, is_arranged),
            club: opening.club.map(ClubGame::new),
            clocks: Clocks::new(&options, game.as_ref(), at),
            chat,
            proposal: None,
            tidings: Default::default(),
            assisted: options.origin == Origin::Record,
            given: if is_puzzle { game.decisions() } else { 0 },
            next_table: None,
            opened_at: at,
            now: at,
            revisions: 0,
            unsaved: Unsaved::default(),
            options,
            game,
        };
        room.update_phase();
        Ok(room)
    }

    pub(crate) fn update_phase(&mut self) {
        let awaits_a_guest = self.options.wait && !self.seating.open().is_empty();
        let is_someone_awaited = awaits_a_guest || !self.seating.awaited.is_empty();
        self.phase = self.phase.next(self.status.over, is_someone_awaited);
    }

    pub(crate) fn is_waiting(&self) -> bool {
        self.phase == Phase::Waiting
    }

    /// The whole game, secrets included, for a driver whose players hold its record anyway.
    pub fn game(&self) -> &dyn Table {
        self.game.as_ref()
    }

    pub(crate) fn seats(&self) -> Seats {
        self.seating.all()
    }

    pub(crate) fn occupant(&self, seat: Seat) -> &Occupant {
        &self.seating.occupants[seat.index()]
    }

    /// The seats that people are playing now.
    pub fn people(&self) -> Seats {
        self.seating.people()
    }

    pub(crate) fn next_table_id(&self) -> Option<String> {
        self.next_table.as_ref().map(|next| next.id.clone())
    }

    pub(crate) fn is_online(&self) -> bool {
        self.options.invitation.is_some() || self.is_arranged()
    }

    /// Whether someone else stands to lose by any help.
    pub(crate) fn is_contested(&self) -> bool {
        self.seating.is_between_people() || self.is_in_tournament()
    }

    /// None for a spectator, who has no token.
    pub fn seat_of(&self, token: Option<TokenHash>) -> Result<Option<Seat>> {
        let unknown = || Error::new(ErrorKind::NoSeat, msg!("room-unknown-token"));
        token
            .map(|token| self.seating.holder_of(token).ok_or_else(unknown))
            .transpose()
    }

    pub(crate) fn seated(&self, token: Option<TokenHash>) -> Result<Seat> {
        let reason = msg!("room-needs-token");
        self.seat_of(token)?
            .ok_or_else(|| Error::new(ErrorKind::NoSeat, reason))
    }
}
