//! What must be done next for a tournament.

use cardfray_room::Millis;

use crate::tournament::Tournament;

/// What a server must do for a tournament now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    Nothing,
    Pair,
    OpenTables,
    /// Follow the round's games, carry its matches on, and end it once they have ended.
    Watch,
    End,
}

impl Tournament {
    pub fn task(&self, now: Millis) -> Task {
        let has_more = || Some(self.rounds.len() as u32) < self.total_rounds();
        let has_enough = || match self.next_knockout_round() {
            Some(round) => self.has_contenders(round),
            None => self.field().count() >= self.settings.smallest_field(),
        };
        match self.rounds.last() {
            _ if self.is_over => Task::Nothing,
            Some(round) if !round.has_begun => Task::OpenTables,
            Some(round) if round.games().any(|game| !game.is_open) => Task::OpenTables,
            Some(round) if round.ended.is_none() => Task::Watch,
            _ if self.is_ending => Task::End,
            _ if self.length.is_none() => Task::Nothing,
            _ if !has_more() => Task::End,
            _ if now < self.next_round || self.orders.paused => Task::Nothing,
            _ if !has_enough() => Task::End,
            _ => Task::Pair,
        }
    }

    /// During a break that leads to another round, when it ends.
    pub fn break_ends(&self, now: Millis) -> Option<Millis> {
        let is_resting = !self.is_over && self.task(now) == Task::Nothing;
        Some(self.next_round).filter(|&end| is_resting && now < end)
    }
}
