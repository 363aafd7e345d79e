//! The players' clocks, and the stopwatch of a game in real time. Both follow from the stored
//! times of revisions, so every server reads them alike.

use cardfray_engine::{MAX_SEATS, Seat, Seats};
use cardfray_table::Table;

use crate::options::Options;
use crate::time::{DAY, Millis, SECOND};

const COUNTDOWN: Millis = 3 * SECOND;
/// Leaves room below 2³² for the rest that follows a move.
const LATEST_GAME_TIME: Millis = u32::MAX as Millis - 60 * SECOND;

type TimeLeft = [Millis; MAX_SEATS];

#[derive(Clone, Copy)]
pub enum Stopwatch {
    /// It read `elapsed` at `since`, which is in the future during a countdown.
    Running {
        elapsed: u32,
        since: Millis,
    },
    Paused {
        elapsed: u32,
    },
}

pub struct Clocks {
    /// Each seat's time left, if the table has clocks.
    pub left: Option<TimeLeft>,
    increment: Millis,
    /// By the day: the time for one move, which each move gives back in full.
    per_move: Option<Millis>,
    /// The clocks as each standing decision was made, before its increment.
    at_decisions: Vec<TimeLeft>,
    /// When the game or its seating last changed.
    pub moved_at: Millis,
    /// The same, moved on by any outage since, or to the end of a pause.
    pub waiting_since: Millis,
    /// Only a game in real time has one.
    pub stopwatch: Option<Stopwatch>,
}

impl Clocks {
    pub fn new(options: &Options, game: &dyn Table, at: Millis) -> Clocks {
        let millis = |seconds: u32| Millis::from(seconds) * SECOND;
        Clocks {
            left: options
                .clock
                .map(|clock| [millis(clock.seconds); MAX_SEATS]),
            increment: options.clock.map_or(0, |clock| millis(clock.increment)),
            per_move: options.days.map(|days| Millis::from(days) * DAY),
            at_decisions: Vec::new(),
            moved_at: at,
            waiting_since: at,
            stopwatch: game.status().timing.map(|timing| {
                if options.countdown {
                    Stopwatch::Paused {
                        elapsed: timing.now,
                    }
                } else {
                    Stopwatch::Running {
                        elapsed: timing.now,
                        since: at,
                    }
                }
            }),
        }
    }

    pub fn charge(&mut self, seats: Seats, spent: Millis) {
        if let Some(left) = &mut self.left {
            seats.iter().for_each(|seat| left[seat] -= spent);
        }
    }

    /// Gives back an outage that has been charged to `seats`.
    pub fn refund(&mut self, seats: Seats, outage: Millis) {
        self.charge(seats, -outage);
        self.waiting_since += outage;
    }

    pub fn restart_waiting(&mut self, at: Millis) {
        (self.moved_at, self.waiting_since) = (at, at);
    }

    /// Takes in a move or an undo, after which so many `decisions` stand.
    pub fn played(&mut self, decisions: usize, earner: Option<Seat>) {
        let Some(left) = &mut self.left else { return };
        self.at_decisions.resize(decisions, *left);
        if let Some(seat) = earner {
            left[seat] = if left[seat] > 0 {
                self.per_move.unwrap_or(left[seat] + self.increment)
            } else {
                0
            };
        }
    }

    /// The clocks after a take-back to the decision with this index.
    pub fn at_decision(&self, index: usize) -> Option<TimeLeft> {
        let afresh = self.per_move.map(|whole| [whole; MAX_SEATS]);
        afresh.or(self.at_decisions.get(index).copied())
    }

    /// The time on the game's own clock; None while nobody may move.
    pub fn game_time(&self, now: Millis) -> Option<u32> {
        match self.stopwatch {
            None => Some(0),
            Some(Stopwatch::Running { elapsed, since }) if now >= since => {
                Some((Millis::from(elapsed) + now - since).min(LATEST_GAME_TIME) as u32)
            }
            Some(_) => None,
        }
    }

    pub fn is_paused(&self) -> bool {
        matches!(self.stopwatch, Some(Stopwatch::Paused { .. }))
    }

    pub fn pause(&mut self, elapsed: u32) {
        self.stopwatch = self.stopwatch.map(|_| Stopwatch::Paused { elapsed });
    }

    pub fn resume(&mut self, at: Millis) {
        if let Some(Stopwatch::Paused { elapsed }) = self.stopwatch {
            self.stopwatch = Some(Stopwatch::Running {
                elapsed,
                since: at + COUNTDOWN,
            });
            self.waiting_since = at;
        }
    }
}
