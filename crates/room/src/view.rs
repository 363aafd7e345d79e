//! What one viewer is told about a table.

use std::collections::BTreeMap;

use cardfray_engine::{Seat, Seats, Viewer};
use cardfray_table::View;
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use super::change::{Forfeit, Origin, Proposal, StopSettings, TimeControl};
use super::clocks::Stopwatch;
use super::{Presence, Room};
use crate::Millis;

#[derive(Clone, Debug, Serialize, TS, ToSchema)]
pub struct TableView {
    #[serde(flatten)]
    pub view: View,
    pub room: RoomView,
}

#[derive(Clone, Debug, Serialize, TS, ToSchema)]
pub struct RoomView {
    /// Rises with every stored change, moves or not. Of two views, the one with the lower is the older.
    #[ts(type = "number")]
    pub rev: i64,
    pub seats: Vec<SeatView>,
    pub spectators: u32,
    /// The house rules that are not at their defaults.
    pub rules: BTreeMap<String, String>,
    pub origin: Origin,
    /// Told once the game is over, if it has one.
    #[ts(type = "number | null")]
    pub deal: Option<u64>,
    /// Whether it was opened with invited seats.
    pub online: bool,
    /// If so, there are no hints, memory aid or record until the end.
    pub between_people: bool,
    /// Whether a hint, an undo or the record was used before the end.
    pub assisted: bool,
    /// The invitation's code, for those seated, while a seat is open.
    pub invitation: Option<String>,
    pub clock: Option<TimeControl>,
    /// Only for a game in real time.
    pub stopwatch: Option<StopwatchView>,
    /// This seat's own.
    pub stops: StopSettings,
    pub can_take_back: bool,
    pub proposal: Option<Proposal>,
    /// The rematch, where the same tokens work.
    pub next_table: Option<String>,
    /// The latest lines, for those seated.
    pub chat: Vec<ChatLine>,
}

#[derive(Clone, Debug, Serialize, TS, ToSchema)]
pub struct SeatView {
    /// Whether a person has the seat's token. With a bot too, the bot is standing in; with neither, it is open.
    pub person: bool,
    pub bot: Option<String>,
    pub connected: bool,
    /// Games won in this run of rematches.
    pub score: u32,
    /// Milliseconds left, as of this view.
    #[ts(type = "number | null")]
    pub time_left: Option<i64>,
    pub on_the_clock: bool,
    /// Milliseconds until the others may claim the game or call a bot; 0 when they may.
    #[ts(type = "number | null")]
    pub claimable_in: Option<i64>,
    pub forfeit: Option<Forfeit>,
}

#[derive(Clone, Debug, Serialize, TS, ToSchema)]
pub struct StopwatchView {
    pub running: bool,
    /// The game's time in milliseconds, as of this view.
    pub elapsed: u32,
    /// Milliseconds of countdown left before it goes on.
    pub countdown: u32,
}

#[derive(Clone, Debug, Serialize, TS, ToSchema)]
pub struct ChatLine {
    /// Counts from 1.
    pub number: u32,
    pub seat: u8,
    pub text: String,
}

/// Enough about a table to list it.
#[derive(Clone, Debug, Serialize, TS, ToSchema)]
pub struct Summary {
    pub game: &'static str,
    pub seat: Option<u8>,
    pub names: Vec<String>,
    pub over: bool,
    pub winner: Option<u8>,
    pub standing: Vec<i32>,
    pub to_move: Vec<u8>,
    pub open_seats: usize,
    pub next_table: Option<String>,
    /// When the game last moved, in milliseconds since 1970.
    #[ts(type = "number")]
    pub moved_at: i64,
}

impl Room {
    /// `shown` is the last `seq` whose events this viewer has already been sent with their scenes.
    pub fn view(
        &self,
        seat: Option<Seat>,
        shown: Option<u64>,
        presence: &Presence,
        now: Millis,
    ) -> TableView {
        let mut view = self
            .game
            .view(seat.map_or(Viewer::Spectator, Viewer::Seat), shown);
        view.abridge();
        let (ticking, connected) = (self.on_the_clock(), presence.connected());
        let seats = Seats::all(self.opening.seats.len())
            .iter()
            .zip(&self.opening.seats)
            .map(|(seat, occupant)| {
                let spent = if ticking.contains(seat) {
                    now - self.now
                } else {
                    0
                };
                SeatView {
                    person: occupant.token.is_some(),
                    bot: occupant.bot.map(String::from),
                    connected: connected.contains(seat),
                    score: self.score(seat),
                    time_left: self
                        .clocks
                        .left
                        .filter(|_| occupant.bot.is_none())
                        .map(|left| (left[seat] - spent).max(0)),
                    on_the_clock: ticking.contains(seat),
                    claimable_in: self
                        .claimable_at(seat, presence)
                        .map(|at| (at - now).max(0)),
                    forfeit: self
                        .forfeits
                        .iter()
                        .find(|(index, _)| *index == seat.index())
                        .map(|(_, reason)| *reason),
                }
            });
        let room = RoomView {
            rev: self.revisions,
            seats: seats.collect(),
            spectators: presence.spectators(),
            rules: self
                .game
                .setup()
                .changed()
                .into_iter()
                .map(|(key, value)| (key.to_owned(), value))
                .collect(),
            origin: self.opening.origin,
            deal: self.game.deal().number().filter(|_| view.over),
            online: self.opening.invitation.is_some(),
            between_people: self.is_between_people(),
            assisted: self.assisted,
            invitation: self
                .opening
                .invitation
                .clone()
                .filter(|_| seat.is_some() && !self.open_seats().is_empty()),
            clock: self.opening.clock,
            stopwatch: self.clocks.stopwatch.filter(|_| !view.over).map(
                |stopwatch| match stopwatch {
                    Stopwatch::Paused { elapsed } => StopwatchView {
                        running: false,
                        elapsed,
                        countdown: 0,
                    },
                    Stopwatch::Running { elapsed, since } => StopwatchView {
                        running: true,
                        elapsed: self.clocks.game_time(now).unwrap_or(elapsed),
                        countdown: (since - now).max(0) as u32,
                    },
                },
            ),
            stops: seat
                .map(|seat| self.opening.seats[seat.index()].stops)
                .unwrap_or_default(),
            can_take_back: seat.is_some_and(|seat| self.can_take_back(seat)),
            proposal: self.proposal.clone(),
            next_table: self.next_table.clone(),
            chat: self
                .chat
                .iter()
                .filter(|_| seat.is_some())
                .cloned()
                .collect(),
        };
        TableView { view, room }
    }

    pub fn summary(&self, seat: Option<Seat>) -> Summary {
        let status = self.game.status();
        let narrator = cardfray_engine::Narrator {
            reader: None,
            names: self.game.names(),
        };
        Summary {
            game: self.game.setup().info().id,
            seat: seat.map(Seat::number),
            names: Seats::all(status.standing.len())
                .iter()
                .map(|seat| narrator.name(seat))
                .collect(),
            over: status.over,
            winner: status.winner.map(Seat::number),
            standing: status.standing,
            to_move: status.to_move.numbers(),
            open_seats: self.open_seats().len(),
            next_table: self.next_table.clone(),
            moved_at: self.clocks.waiting_since,
        }
    }
}
