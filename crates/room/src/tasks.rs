//! What the driver must do at a table without being asked.

use cardfray_engine::{Bot, Rng, Seat};
use cardfray_table::{SeatKnowledge, Table};
use serde::{Deserialize, Serialize};

use crate::clocks::Stopwatch;
use crate::context::Context;
use crate::error::Result;
use crate::message::{Handled, Message};
use crate::room::Room;
use crate::secret::TokenHash;
use crate::stored::Change;
use crate::time::Millis;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    /// Get the seat's [`BotTurn`], let it think, and send back its decision.
    Bot(Seat),
    /// Send a [`Tick`], for time that runs out.
    Timer,
    /// Send a [`Tick`], to pause or resume a game in real time as its players go and come.
    Stopwatch,
    /// Send a [`Notify`](crate::Notify), and pass on the notice that comes back.
    Notice(Seat),
}

/// Has the room do whatever is due.
pub struct Tick;

impl Message for Tick {
    type Reply = ();

    fn deliver(&self, room: &mut Room, _: Option<TokenHash>, context: &mut Context) -> Result<()> {
        if let Some(change) = room.stopwatch_change(context) {
            room.record(change);
        }
        room.forfeit_the_absent(context)?;
        room.start_overdue_rematch(context)
    }
}

/// All that a bot needs to decide. It holds only what its seat has seen.
pub struct BotTurn {
    pub bot: Bot,
    seat: Seat,
    seq: u64,
    knowledge: Box<dyn SeatKnowledge>,
    rng: Rng,
}

impl BotTurn {
    pub fn think(mut self) -> BotDecision {
        BotDecision {
            seat: self.seat.index(),
            seq: self.seq,
            text: self.knowledge.choose(self.bot, &mut self.rng),
        }
    }
}

/// Seeded by the seat's own count, so that neither an undo, a resumed record nor who was quicker at a secret pick
/// changes the game.
pub(crate) fn bot_rng(game: &dyn Table, seat: Seat) -> Rng {
    let count = game.decisions_by(seat) as u32;
    game.deal().rng(&format!("bot {seat}"), count)
}

/// A bot's move, which is dropped if the table has moved on while it thought.
#[derive(Serialize, Deserialize)]
pub struct BotDecision {
    seat: usize,
    seq: u64,
    text: String,
}

impl Message for BotDecision {
    type Reply = ();

    fn deliver(&self, room: &mut Room, _: Option<TokenHash>, _: &mut Context) -> Result<()> {
        let seat = Seat::at(self.seat);
        let is_wanted = room.bot_at(seat).is_some() && room.game.is_open(seat, self.seq);
        let Some(clock) = room.clocks.game_time(room.now).filter(|_| is_wanted) else {
            return Ok(());
        };
        let standing = room.proposal.clone();
        room.enter(seat, |game| game.play(seat, &self.text, clock))?;
        if let Some(proposal) = standing {
            room.renew_take_back(proposal);
        }
        Ok(())
    }
}

impl Room {
    /// Does the task that is due, if there is one, for a driver that can wait while a bot thinks.
    pub fn do_due_task(&mut self, context: &mut Context) -> Option<Handled<()>> {
        let (_, task) = self
            .next_task(context)
            .filter(|(at, _)| *at <= context.now)?;
        Some(match task {
            Task::Bot(seat) => self.handle(None, &self.bot_turn(seat)?.think(), context),
            Task::Timer | Task::Stopwatch => self.handle(None, &Tick, context),
            // Such a driver has no way to send one, and so no subscribers.
            Task::Notice(_) => return None,
        })
    }

    /// The next task, and when it falls due: 0 for one that waits for nothing.
    pub fn next_task(&self, context: &Context) -> Option<(Millis, Task)> {
        if self.stopwatch_change(context).is_some() {
            return Some((0, Task::Stopwatch));
        }
        let bots = self
            .status
            .to_move
            .iter()
            .filter_map(|seat| Some((self.bot_due(seat)?, Task::Bot(seat))));
        let timeout = self
            .next_timeout()
            .map(|(at, _)| at + context.outage_since(self.now));
        let rematch = self
            .proposal
            .as_ref()
            .and_then(|proposal| self.rematch_due(proposal, context));
        let timers = timeout
            .into_iter()
            .chain(rematch)
            .chain(self.forfeit_due(context))
            .map(|at| (at, Task::Timer));
        let notices = (self.seats().iter().filter(|&seat| self.gets_notices(seat)))
            .filter_map(|seat| Some((self.notice_due(seat, context)?, Task::Notice(seat))));
        bots.chain(timers).chain(notices).min_by_key(|(at, _)| *at)
    }

    /// None unless a bot may move in this seat.
    pub fn bot_turn(&self, seat: Seat) -> Option<BotTurn> {
        Some(BotTurn {
            bot: self.bot_at(seat)?,
            seat,
            seq: self.game.seq(),
            knowledge: self.game.knowledge(seat)?,
            rng: bot_rng(self.game(), seat),
        })
    }

    fn bot_at(&self, seat: Seat) -> Option<Bot> {
        let bot = self.seating.occupants.get(seat.index())?.bot?;
        (!self.is_waiting() && !self.status.over && !self.orders().paused).then_some(bot.0)
    }

    fn bot_due(&self, seat: Seat) -> Option<Millis> {
        let bot = self.bot_at(seat)?;
        match (self.clocks.stopwatch, self.status.timing) {
            (Some(Stopwatch::Paused { .. }), _) => None,
            (Some(Stopwatch::Running { elapsed, since }), Some(timing)) => {
                let ready = timing.ready[seat].max(elapsed);
                let reaction =
                    bot.reaction(&mut self.game.deal().rng(&format!("pace {seat}"), ready));
                Some(since + Millis::from(ready - elapsed) + Millis::from(reaction))
            }
            _ => Some(0),
        }
    }

    /// Whether it stops for a player whose connection drops, who must then be missed at once.
    pub fn pauses_for_the_absent(&self) -> bool {
        self.options.countdown && self.status.timing.is_some() && !self.status.over
    }

    fn stopwatch_change(&self, context: &Context) -> Option<Change> {
        let stopwatch = self
            .clocks
            .stopwatch
            .filter(|_| self.pauses_for_the_absent())?;
        let timing = self.status.timing?;
        let connected = context.presence.connected();
        let all_here = self.seating.is_full()
            && !self.orders().paused
            && self.people().iter().all(|seat| connected.contains(seat));
        match stopwatch {
            Stopwatch::Paused { .. } if all_here => Some(Change::Resumed),
            Stopwatch::Running { elapsed, .. } if !all_here => {
                // Time in which nothing could still be pending is left out, such as a night with
                // the server off.
                let last_needed = timing
                    .ready
                    .into_iter()
                    .fold(timing.now.max(elapsed), u32::max);
                let now = self.clocks.game_time(self.now).unwrap_or(elapsed);
                Some(Change::Paused {
                    elapsed: now.min(last_needed),
                })
            }
            _ => None,
        }
    }
}
