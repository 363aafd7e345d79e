//! What one viewer is told about a table.

use std::collections::BTreeMap;
use std::ops::Range;

use cardfray_engine::{Deal, Exit, Message, Seat, Viewer};
use cardfray_table::{Event, Lost, Table, View};
use serde::{Deserialize, Serialize};

use crate::chat::ChatLine;
use crate::clocks::Stopwatch;
use crate::club::ClubView;
use crate::context::Context;
use crate::error::Result;
use crate::phase::Overruled;
use crate::room::Room;
use crate::rule_map::by_key;
use crate::secret::TokenHash;
use crate::settings::{Origin, Proposal, StopSettings, TableClock};

/// What a viewer already has, and need not be sent again.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::IntoParams))]
#[cfg_attr(feature = "schema", into_params(parameter_in = Query))]
pub struct Shown {
    /// Events up to this `seq` come without their scenes.
    pub shown: Option<u64>,
    /// Events up to this `seq` are left out.
    pub after: Option<u64>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
pub struct TableView {
    #[serde(flatten)]
    pub view: View,
    pub room: RoomView,
    /// Only where help is allowed, in a solitaire that is proved lost.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", ts(optional))]
    pub lost: Option<Lost>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
pub struct RoomView {
    /// Rises with every stored change, moves or not. Of two views, the one with the lower is the older.
    #[cfg_attr(feature = "schema", ts(type = "number"))]
    pub rev: i64,
    pub seats: Vec<SeatView>,
    pub spectators: u32,
    /// The house rules that are not at their defaults.
    pub rules: BTreeMap<String, String>,
    pub origin: Origin,
    /// Told once the game is over, if it has one.
    #[cfg_attr(feature = "schema", ts(type = "number | null"))]
    pub deal: Option<u64>,
    /// Whether it was opened with invited seats.
    pub online: bool,
    /// If so, there are no hints, memory aid or record until the end.
    pub between_people: bool,
    /// Whether a hint, an undo or the record was used before the end.
    pub assisted: bool,
    /// The invitation's code, for those seated, while a seat is open.
    pub invitation: Option<String>,
    /// Whether cards and moves are held back until everyone has sat down.
    pub waiting: bool,
    /// Why the result is not one that the game came to.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", ts(optional))]
    pub overruled: Option<Overruled>,
    pub clock: Option<TableClock>,
    /// Whether this seat is about to be sent a notice. `POST …/seen` spares it that.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[cfg_attr(feature = "schema", ts(as = "Option<bool>", optional))]
    pub notice_due: bool,
    /// Only for a game in real time.
    pub stopwatch: Option<StopwatchView>,
    /// This seat's own.
    pub stops: StopSettings,
    /// How many other devices have been given this seat by link.
    pub other_devices: usize,
    pub can_take_back: bool,
    pub proposal: Option<Proposal>,
    /// The rematch, where the same tokens work.
    pub next_table: Option<String>,
    /// The latest lines, for those seated.
    pub chat: Vec<ChatLine>,
    /// For a table of the lobby or a tournament, or a rated game against bots.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", ts(optional))]
    pub club: Option<ClubView>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
pub struct SeatView {
    /// Whether a person has the seat's token. With a bot too, the bot is standing in; with neither, it is open.
    pub person: bool,
    pub bot: Option<String>,
    /// Whether the token's holder is a program.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[cfg_attr(feature = "schema", ts(as = "Option<bool>", optional))]
    pub program: bool,
    /// The id of the player who holds the seat.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", ts(optional))]
    pub player: Option<String>,
    pub connected: bool,
    /// Whether some browser gets this seat's notices.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[cfg_attr(feature = "schema", ts(as = "Option<bool>", optional))]
    pub subscribed: bool,
    /// Games won in this run of rematches.
    pub score: u32,
    /// Milliseconds left, as of this view.
    #[cfg_attr(feature = "schema", ts(type = "number | null"))]
    pub time_left: Option<i64>,
    pub on_the_clock: bool,
    /// Whether the cards or the clocks wait for a request with this seat's token.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[cfg_attr(feature = "schema", ts(as = "Option<bool>", optional))]
    pub expected: bool,
    /// Milliseconds until the others may claim the game or call a bot; 0 when they may.
    #[cfg_attr(feature = "schema", ts(type = "number | null"))]
    pub claimable_in: Option<i64>,
    pub forfeit: Option<Forfeit>,
    /// Whether the viewer may open this seat again.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[cfg_attr(feature = "schema", ts(as = "Option<bool>", optional))]
    pub can_reopen: bool,
}

#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum Forfeit {
    Time,
    Absence,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
pub struct StopwatchView {
    pub running: bool,
    /// The game's time in milliseconds, as of this view.
    pub elapsed: u32,
    /// Milliseconds of countdown left before it goes on.
    pub countdown: u32,
}

/// Enough about a table to list it.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
pub struct Summary {
    pub game: &'static str,
    pub seat: Option<u8>,
    pub names: Vec<Message>,
    pub over: bool,
    pub winner: Option<u8>,
    pub standing: Vec<i32>,
    /// As in a view.
    pub places: Option<Vec<u8>>,
    pub out: Vec<Option<Exit>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", ts(optional))]
    pub overruled: Option<Overruled>,
    pub to_move: Vec<u8>,
    pub open_seats: usize,
    pub proposal: Option<Proposal>,
    /// Whether a bot is playing the asker's seat.
    pub stood_in: bool,
    pub next_table: Option<String>,
    /// When the game last moved, in milliseconds since 1970.
    #[cfg_attr(feature = "schema", ts(type = "number"))]
    pub moved_at: i64,
    /// By the day: when the asker's time for their move runs out, unless there is an outage.
    #[cfg_attr(feature = "schema", ts(type = "number | null"))]
    pub deadline: Option<i64>,
    /// The `number` of the last line of chat that another has said to the asker, or 0.
    pub chat: u32,
}

impl Room {
    /// The view of the token's seat; with no token, a spectator's.
    pub fn view(
        &self,
        token: Option<TokenHash>,
        shown: Shown,
        context: &mut Context,
    ) -> Result<TableView> {
        Ok(self.view_from(self.seat_of(token)?, shown, context))
    }

    pub(crate) fn view_from(
        &self,
        seat: Option<Seat>,
        shown: Shown,
        context: &mut Context,
    ) -> TableView {
        if let Some(seat) = seat {
            context.presence.last_seen[seat] = context.now;
        }
        if seat.is_none() && self.is_sealed() {
            return self.sealed_view(context);
        }
        let viewer = seat.map_or(Viewer::Spectator, Viewer::Seat);
        let mut view = if self.is_waiting() {
            view_without_cards(self.game(), seat)
        } else {
            self.game.abridged_view(viewer, shown.shown, shown.after)
        };
        if self.overruled().is_some() {
            self.show_result(&mut view, seat);
        }
        let room = self.room_view(seat, &view, context);
        let lost = seat.and_then(|_| self.foresee_loss(&mut view));
        TableView { view, room, lost }
    }

    /// The same game on another deal, from which nothing can be learned of this one.
    fn unplayed(&self) -> Box<dyn Table> {
        let unplayed = cardfray_table::try_start(*self.game.setup(), Deal::numbered(0));
        let mut game = unplayed.unwrap_or_else(|_| self.game.fork(0));
        for (seat, name) in self.seats().iter().zip(self.game.names()) {
            game.rename(seat, name);
        }
        game
    }

    /// Who plays, and who won. Even the number of moves and the time that they took say something of a deal.
    fn sealed_view(&self, context: &Context) -> TableView {
        let mut view = view_without_cards(self.unplayed().as_ref(), None);
        self.show_result(&mut view, None);
        let mut room = self.room_view(None, &view, context);
        (room.rev, room.stopwatch) = (0, None);
        for seat in &mut room.seats {
            (seat.time_left, seat.on_the_clock, seat.claimable_in) = (None, false, None);
        }
        TableView {
            view,
            room,
            lost: None,
        }
    }

    fn room_view(&self, seat: Option<Seat>, view: &View, context: &Context) -> RoomView {
        let own = seat.map(|seat| self.occupant(seat));
        let may_invite = seat.is_some() && !self.phase.is_over() && !self.seating.open().is_empty();
        RoomView {
            rev: self.revisions(),
            seats: self
                .seats()
                .iter()
                .zip(&view.out)
                .map(|(other, exit)| self.seat_view(other, *exit, seat, context))
                .collect(),
            spectators: context.presence.spectators(),
            rules: by_key(self.game.setup().changed()),
            origin: self.options.origin.into(),
            deal: (self.game.deal().number()).filter(|_| view.over && !self.game.is_placed()),
            online: self.is_online(),
            between_people: self.is_contested(),
            assisted: self.assisted,
            invitation: self
                .options
                .invitation
                .as_ref()
                .filter(|_| may_invite)
                .cloned(),
            waiting: self.is_waiting(),
            overruled: self.overruled(),
            clock: (self.options.clock).map(|clock| TableClock::of(clock, self.options.days)),
            notice_due: seat.is_some_and(|seat| self.news_due(seat).is_some()),
            stopwatch: self.stopwatch_view(context).filter(|_| !view.over),
            stops: own.map(|own| own.stops.into()).unwrap_or_default(),
            other_devices: own.map_or(0, |own| own.devices.len()),
            can_take_back: seat.is_some_and(|seat| self.can_take_back(seat)),
            proposal: self.proposal.clone().map(Into::into),
            next_table: self.next_table_id(),
            chat: seat.map_or_else(Vec::new, |_| self.chat.view(self.game.shown_names())),
            club: self.club_view(),
        }
    }

    fn seat_view(
        &self,
        seat: Seat,
        exit: Option<Exit>,
        viewer: Option<Seat>,
        context: &Context,
    ) -> SeatView {
        let occupant = self.occupant(seat);
        let on_the_clock = self.on_the_clock().contains(seat);
        let spent = if on_the_clock {
            (context.now - self.now - context.outage_since(self.now)).max(0)
        } else {
            0
        };
        let clocks = self.clocks.left.filter(|_| occupant.bot.is_none());
        SeatView {
            person: occupant.token.is_some(),
            bot: occupant.bot.map(|bot| bot.0.to_string()),
            program: occupant.program,
            player: occupant.player.clone(),
            connected: context.presence.connected().contains(seat),
            subscribed: self.gets_notices(seat),
            score: self.score(seat),
            time_left: clocks.map(|left| (left[seat] - spent).max(0)),
            on_the_clock,
            expected: self.is_expected(seat),
            claimable_in: self
                .claimable_at(seat, context)
                .map(|at| (at - context.now).max(0)),
            forfeit: match exit {
                Some(Exit::Time) => Some(Forfeit::Time),
                Some(Exit::Left) => Some(Forfeit::Absence),
                _ => None,
            },
            can_reopen: viewer.is_some_and(|viewer| self.can_reopen(viewer, seat)),
        }
    }

    fn stopwatch_view(&self, context: &Context) -> Option<StopwatchView> {
        Some(match self.clocks.stopwatch? {
            Stopwatch::Paused { elapsed } => StopwatchView {
                running: false,
                elapsed,
                countdown: 0,
            },
            Stopwatch::Running { elapsed, since } => StopwatchView {
                running: true,
                elapsed: self.clocks.game_time(context.now).unwrap_or(elapsed),
                countdown: (since - context.now).max(0) as u32,
            },
        })
    }

    pub fn summary(&self, token: Option<TokenHash>) -> Result<Summary> {
        let (seat, result) = (self.seat_of(token)?, self.result());
        let summary = Summary {
            game: self.game.setup().info().id,
            seat: seat.map(Seat::number),
            names: self.game.told_names(),
            over: self.phase.is_over(),
            winner: result.winner.map(Seat::number),
            standing: self.status.standing.clone(),
            places: result.places,
            out: result.out,
            overruled: self.overruled(),
            to_move: if self.is_waiting() {
                Vec::new()
            } else {
                self.status.to_move.numbers()
            },
            open_seats: self.seating.open().len(),
            proposal: self.proposal.clone().map(Into::into),
            stood_in: seat.is_some_and(|seat| !self.people().contains(seat)),
            next_table: self.next_table_id(),
            moved_at: self.clocks.moved_at,
            deadline: (seat.filter(|_| self.is_by_the_day())).and_then(|seat| self.deadline(seat)),
            chat: seat.map_or(0, |seat| self.chat.latest_for(seat)),
        };
        Ok(if seat.is_none() && self.is_sealed() {
            Summary {
                standing: self.unplayed().status().standing,
                to_move: Vec::new(),
                moved_at: self.opened_at,
                ..summary
            }
        } else {
            summary
        })
    }

    /// The part of the token's seat's log, or a spectator's, that these decisions led to. The deal
    /// goes with a range from 0.
    pub fn log(&self, token: Option<TokenHash>, decisions: Range<usize>) -> Result<Vec<Event>> {
        let viewer = self.seat_of(token)?.map_or(Viewer::Spectator, Viewer::Seat);
        Ok(
            if self.is_waiting() || (viewer == Viewer::Spectator && self.is_sealed()) {
                Vec::new()
            } else {
                self.game.log(viewer, decisions)
            },
        )
    }
}

fn view_without_cards(game: &dyn Table, seat: Option<Seat>) -> View {
    let mut view = game.abridged_view(Viewer::Spectator, None, Some(u64::MAX));
    for zone in &mut view.scene.zones {
        zone.hidden += std::mem::take(&mut zone.cards).len();
    }
    view.scene.links.clear();
    view.scene.turn = None;
    view.to_move.clear();
    view.seat = seat.map(Seat::number);
    view
}
