//! The players' clocks, and the stopwatch of a game in real time. Both follow from the stored times of revisions, so
//! every server reads them alike.

use cardfray_engine::{MAX_SEATS, Seat, Seats};
use cardfray_table::Status;

use super::Room;
use super::change::{Forfeit, Opening};
use crate::Millis;

const COUNTDOWN: Millis = 3000;
/// Leaves room below 2³² for the rest that follows a move.
const LATEST_GAME_TIME: Millis = u32::MAX as Millis - 60_000;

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
    pub left: Option<[Millis; MAX_SEATS]>,
    increment: Millis,
    /// When the game or its seating last changed.
    pub waiting_since: Millis,
    /// Only a game in real time has one.
    pub stopwatch: Option<Stopwatch>,
}

impl Clocks {
    pub fn new(opening: &Opening, status: &Status, at: Millis) -> Clocks {
        Clocks {
            left: opening
                .clock
                .map(|clock| [Millis::from(clock.seconds) * 1000; MAX_SEATS]),
            increment: opening
                .clock
                .map_or(0, |clock| Millis::from(clock.increment) * 1000),
            waiting_since: at,
            stopwatch: status.timing.map(|timing| match opening.countdown {
                true => Stopwatch::Paused {
                    elapsed: timing.now,
                },
                false => Stopwatch::Running {
                    elapsed: timing.now,
                    since: at,
                },
            }),
        }
    }

    pub fn charge(&mut self, seats: Seats, spent: Millis) {
        if let Some(left) = &mut self.left {
            seats.iter().for_each(|seat| left[seat] -= spent);
        }
    }

    pub fn moved(&mut self, by: Option<Seat>, at: Millis) {
        self.waiting_since = at;
        if let (Some(left), Some(seat)) = (&mut self.left, by) {
            left[seat] = if left[seat] > 0 {
                left[seat] + self.increment
            } else {
                0
            };
        }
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

    pub fn pause(&mut self, elapsed: u32) {
        self.stopwatch = self.stopwatch.map(|_| Stopwatch::Paused { elapsed });
    }

    pub fn resume(&mut self, at: Millis) {
        if let Some(Stopwatch::Paused { elapsed }) = self.stopwatch {
            self.stopwatch = Some(Stopwatch::Running {
                elapsed,
                since: at + COUNTDOWN,
            });
        }
    }
}

impl Room {
    /// The people whose clocks are running. None runs until every seat is taken.
    pub(super) fn on_the_clock(&self) -> Seats {
        if self.clocks.left.is_none() || !self.open_seats().is_empty() {
            return Seats::NONE;
        }
        let people = self.people();
        self.game
            .status()
            .to_move
            .iter()
            .filter(|&seat| people.contains(seat))
            .collect()
    }

    /// The first seat whose time will run out, and when.
    pub(super) fn next_flag(&self) -> Option<(Millis, Seat)> {
        let left = self.clocks.left?;
        self.on_the_clock()
            .iter()
            .map(|seat| (self.now + left[seat], seat))
            .min()
    }

    /// Puts out whoever has run out of time.
    pub fn call_time(&mut self) {
        while let Some((at, seat)) = self.next_flag()
            && at <= self.now
            && self.forfeit(seat, Forfeit::Time).is_ok()
        {}
    }
}
