//! What the server must do at a table without being asked.

use cardfray_engine::{Bot, Rng, Seat};
use cardfray_table::{Freshness, Mind};

use super::clocks::Stopwatch;
use super::{Change, Presence, Room};
use crate::Millis;
use crate::error::Result;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Duty {
    Think(Seat, Bot),
    CallTime,
    /// Pause or resume a game in real time.
    MindStopwatch,
}

impl Room {
    /// The next duty, and when it falls due.
    pub fn duty(&self, presence: &Presence) -> Option<(Millis, Duty)> {
        let status = self.game.status();
        if self.stopwatch_change(presence).is_some() {
            return Some((0, Duty::MindStopwatch));
        }
        let bots = status.to_move.iter().filter_map(|seat| {
            let bot = self.opening.seats[seat.index()].bot?.0;
            let at = match (self.clocks.stopwatch, status.timing) {
                (Some(Stopwatch::Paused { .. }), _) => return None,
                (Some(Stopwatch::Running { elapsed, since }), Some(timing)) => {
                    let ready = timing.ready[seat].max(elapsed);
                    let reaction =
                        bot.reaction(&mut self.game.deal().rng(&format!("pace {seat}"), ready));
                    since + Millis::from(ready - elapsed) + Millis::from(reaction)
                }
                _ => 0,
            };
            Some((at, Duty::Think(seat, bot)))
        });
        bots.chain(self.next_flag().map(|(at, _)| (at, Duty::CallTime)))
            .min_by_key(|(at, _)| *at)
    }

    fn stopwatch_change(&self, presence: &Presence) -> Option<Change> {
        let stopwatch = self.clocks.stopwatch.filter(|_| self.opening.countdown)?;
        let status = self.game.status();
        let timing = status.timing.filter(|_| !status.over)?;
        let connected = presence.connected();
        let all_here = self.open_seats().is_empty()
            && self.people().iter().all(|seat| connected.contains(seat));
        match stopwatch {
            Stopwatch::Paused { .. } if all_here => Some(Change::Resumed),
            Stopwatch::Running { elapsed, .. } if !all_here => {
                // Time in which nothing could still be pending is left out, such as a night with the server off.
                let last_needed = timing
                    .ready
                    .into_iter()
                    .fold(timing.now.max(elapsed), u32::max);
                Some(Change::Paused {
                    elapsed: self
                        .clocks
                        .game_time(self.now)
                        .unwrap_or(elapsed)
                        .min(last_needed),
                })
            }
            _ => None,
        }
    }

    pub fn mind_stopwatch(&mut self, presence: &Presence) {
        if let Some(change) = self.stopwatch_change(presence) {
            self.record(change);
        }
    }

    /// What a bot needs to decide now, and the `seq` that it decides on.
    pub fn question(&self, seat: Seat) -> Option<(Box<dyn Mind>, Rng, u64)> {
        let seq = self.game.seq();
        Some((
            self.game.mind(seat)?,
            self.game.deal().rng(&format!("bot {seat}"), seq as u32),
            seq,
        ))
    }

    /// Plays a bot's move, unless the table has moved on while it thought.
    pub fn answer(&mut self, seat: Seat, seq: u64, text: &str) -> Result<()> {
        let still_wanted =
            !self.people().contains(seat) && self.clocks.game_time(self.now).is_some();
        match self.game.freshness(seat, seq, text) {
            Freshness::Fresh if still_wanted => self.enter(seat, text),
            _ => Ok(()),
        }
    }
}
