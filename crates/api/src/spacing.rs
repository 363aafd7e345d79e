//! When a mistake comes back to be tried again, by FSRS (the Free Spaced Repetition Scheduler).

use cardfray_engine::msg;
use cardfray_room::{DAY, Millis};
use fsrs::{FSRS, MemoryState};
use serde::{Deserialize, Serialize};

use crate::error::{Error, Result};

/// A mistake comes back when the chance of getting it right has fallen to this.
const RETENTION: f32 = 0.9;
const MAX_DAYS: f32 = 3650.0;

/// Times are in milliseconds since 1970.
#[derive(Clone, Copy, Debug, Deserialize, Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
pub struct Spacing {
    #[cfg_attr(feature = "schema", ts(type = "number"), schema(value_type = i64))]
    pub due: Millis,
    /// When it was last tried.
    #[cfg_attr(feature = "schema", ts(type = "number"), schema(value_type = i64))]
    pub last: Millis,
    pub stability: f32,
    pub difficulty: f32,
    pub reps: u32,
    pub lapses: u32,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
pub struct Attempt {
    /// The last answer for this mistake; null the first time.
    pub card: Option<Spacing>,
    /// Whether the first move tried was good enough.
    pub recalled: bool,
    #[cfg_attr(feature = "schema", ts(type = "number"), schema(value_type = i64))]
    pub now: Millis,
}

impl Attempt {
    pub fn spacing(&self) -> Result<Spacing> {
        let memory = self.card.map(|card| MemoryState {
            stability: card.stability,
            difficulty: card.difficulty,
        });
        let since = self
            .card
            .map_or(0, |card| self.now.saturating_sub(card.last));
        // Rounded, so that the next morning counts as a day later.
        let days = (since as f32 / DAY as f32).round().clamp(0.0, MAX_DAYS) as u32;
        let next = FSRS::default().next_states(memory, RETENTION, days);
        let next = next.map_err(|_| Error::refused(msg!("analysis-bad-spacing")))?;
        let state = if self.recalled { next.good } else { next.again };
        let interval = state.interval.round().clamp(1.0, MAX_DAYS) as Millis;
        let (reps, lapses) = self.card.map_or((0, 0), |card| (card.reps, card.lapses));
        Ok(Spacing {
            due: self.now.saturating_add(interval * DAY),
            last: self.now,
            stability: state.memory.stability,
            difficulty: state.memory.difficulty,
            reps: reps.saturating_add(1),
            lapses: lapses.saturating_add((!self.recalled).into()),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The days to wait after each answer, each given when it is due.
    fn waits(answers: &[bool]) -> Vec<Millis> {
        let mut card: Option<Spacing> = None;
        let wait = |&recalled: &bool| {
            let now = card.map_or(0, |card| card.due);
            let attempt = Attempt {
                card,
                recalled,
                now,
            };
            (card.insert(attempt.spacing().unwrap()).due - now) / DAY
        };
        answers.iter().map(wait).collect()
    }

    #[test]
    fn a_mistake_comes_back_later_each_time_until_it_is_made_again() {
        let waits = waits(&[true, true, true, false]);
        assert!(waits[..3].is_sorted_by(|a, b| a < b) && waits[0] >= 2);
        assert!((1..waits[1]).contains(&waits[3]), "{waits:?}");
    }
}
