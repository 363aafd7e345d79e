//! Looking back through a game with all its secrets, and playing on from it.

use cardfray_engine::{Bot, Seat, Viewer, msg};
use cardfray_table::{Solved, Table, View};
use serde::{Deserialize, Serialize};

use crate::context::Context;
use crate::error::{Error, Result};
use crate::message::Message;
use crate::naming::recorded_bots;
use crate::opening::{SeatKind, TablePlan};
use crate::overruling::Overruling;
use crate::room::Room;
use crate::secret::TokenHash;

/// Asks for leave to [`study`](Room::study) the game. Before its end that needs a seat's token and
/// a game against bots, and marks it as assisted.
pub struct SeeRecord;

impl Message for SeeRecord {
    type Reply = ();

    fn deliver(&self, room: &mut Room, token: Option<TokenHash>, _: &mut Context) -> Result<()> {
        room.allow_study(token)?;
        if !room.phase.is_over() {
            room.mark_assisted();
        }
        Ok(())
    }
}

/// A game with its secrets, for someone who may see them.
pub struct Study<'a> {
    pub game: &'a dyn Table,
    /// The reader's seat; without one, all cards are up.
    pub reader: Viewer,
    /// The table's result, if it is not the game's own.
    overruling: Option<Overruling>,
}

impl Room {
    /// An unfinished game must have been sent [`SeeRecord`].
    pub fn study(&self, token: Option<TokenHash>) -> Result<Study<'_>> {
        let seat = self.allow_study(token)?;
        if !self.phase.is_over() && !self.assisted {
            return Err(Error::conflict(msg!("room-gone-on")));
        }
        Ok(Study {
            game: self.game(),
            reader: seat.map_or(Viewer::AllCards, Viewer::Seat),
            overruling: self.overruling(),
        })
    }

    fn allow_study(&self, token: Option<TokenHash>) -> Result<Option<Seat>> {
        let seat = self.seat_of(token)?;
        self.allow_help()?;
        if !self.phase.is_over() {
            self.seated(token)?;
        }
        Ok(seat)
    }
}

#[derive(Clone, Copy, Default, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::IntoParams))]
#[cfg_attr(feature = "schema", into_params(parameter_in = Query))]
pub struct ReplayQuery {
    /// How many decisions have been made; all unless given.
    pub at: Option<usize>,
    /// See it as this seat did; unless given, with all cards up.
    pub seat: Option<usize>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
pub struct Replay {
    /// How many decisions the whole game has.
    pub decisions: usize,
    pub view: View,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
#[serde(rename_all = "snake_case", tag = "outcome")]
pub enum Solution {
    /// `table` holds the winning line, to be replayed.
    Won {
        table: String,
    },
    Unwinnable,
    GaveUp,
}

impl Study<'_> {
    /// The `.fray` file.
    pub fn record(&self) -> String {
        self.game.record() + &self.overruling.map(Overruling::comment).unwrap_or_default()
    }

    pub fn replay(&self, query: ReplayQuery) -> Result<Replay> {
        let seat = query
            .seat
            .map(|number| self.game.seat(number))
            .transpose()?;
        let viewer = seat.map_or(Viewer::AllCards, Viewer::Seat);
        let decisions = self.game.decisions();
        let mut view = self.game.replay(query.at.unwrap_or(decisions), viewer);
        if let Some(overruling) = self.overruling.filter(|_| view.decisions == decisions) {
            view.verdict = Some(overruling.message(self.game, None));
        }
        Ok(Replay { decisions, view })
    }
}

/// Whether a solitaire's deal could be won, seeing all of it. This takes a while.
pub fn solve(game: &dyn Table) -> Result<Solved> {
    game.solve()
        .ok_or_else(|| Error::illegal(msg!("room-cannot-solve")))
}

/// Who sits where in a game that is taken up from a record.
#[derive(Clone, Default, Deserialize)]
#[cfg_attr(
    feature = "schema",
    derive(utoipa::IntoParams, ts_rs::TS, utoipa::ToSchema)
)]
#[cfg_attr(feature = "schema", into_params(parameter_in = Query))]
#[cfg_attr(feature = "schema", ts(optional_fields))]
pub struct Takeover {
    /// The person's seat. Unless given, the seat to move, or in a finished game the first that no
    /// bot played.
    pub seat: Option<usize>,
    /// The bot in the other seats; `medium` unless given.
    pub bot: Option<String>,
    /// How many of the decisions to keep; all unless given.
    pub at: Option<usize>,
}

impl Takeover {
    pub fn plan(&self, game: &dyn Table) -> Result<TablePlan> {
        let seat = self.seat.map(|number| game.seat(number)).transpose()?;
        let bot = self.bot.as_deref().map_or(Ok(Bot::Medium), str::parse)?;
        Ok(against_bots(
            game.fork(self.at.unwrap_or(usize::MAX)),
            seat,
            bot,
        ))
    }
}

pub fn against_bots(game: Box<dyn Table>, seat: Option<Seat>, bot: Bot) -> TablePlan {
    let recorded_person = recorded_bots(game.as_ref())
        .iter()
        .position(Option::is_none)
        .map(Seat::at);
    let person = seat
        .or(game.status().to_move.first())
        .or(recorded_person)
        .unwrap_or_default();
    let kind = |index| {
        if index == person.index() {
            SeatKind::Person
        } else {
            SeatKind::Bot(bot)
        }
    };
    let seats = (0..game.setup().players()).map(kind).collect();
    TablePlan::from_record(game, seats)
}
