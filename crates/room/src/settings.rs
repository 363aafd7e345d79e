//! A table's settings as clients send and see them, and their stored counterparts.

use cardfray_engine::msg;
use serde::{Deserialize, Serialize};

use crate::error::{Error, Result};
use crate::stored;
use crate::time::{DAY, SECOND};

const MAX_DAYS: u32 = 30;

/// Where a person wants to be asked, beyond the usual, before a pass is played for them.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
#[serde(default)]
pub struct StopSettings {
    pub always: bool,
    pub end_step: bool,
    /// Against bots too, stop even where passing is all that can be done.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[cfg_attr(feature = "schema", ts(as = "Option<bool>", optional))]
    pub idle: bool,
    /// Against bots, go on unasked wherever waiting loses nothing. That may play `block none` and `end` too.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[cfg_attr(feature = "schema", ts(as = "Option<bool>", optional))]
    pub brisk: bool,
}

impl From<StopSettings> for stored::Stops {
    fn from(
        StopSettings {
            always,
            end_step,
            idle,
            brisk,
        }: StopSettings,
    ) -> Self {
        Self {
            always,
            end_step,
            idle,
            brisk,
        }
    }
}

impl From<stored::Stops> for StopSettings {
    fn from(
        stored::Stops {
            always,
            end_step,
            idle,
            brisk,
        }: stored::Stops,
    ) -> Self {
        Self {
            always,
            end_step,
            idle,
            brisk,
        }
    }
}

/// Each person's time for the whole game, and what each of their moves adds to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
pub struct TimeControl {
    pub seconds: u32,
    #[serde(default)]
    pub increment: u32,
}

/// A table's clock: `seconds` and perhaps an `increment`, as in a [`TimeControl`], or else `days` for each move.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(
    feature = "schema",
    derive(ts_rs::TS, utoipa::ToSchema),
    ts(optional_fields)
)]
pub struct TableClock {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seconds: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub increment: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub days: Option<u32>,
}

impl TableClock {
    pub(crate) fn of(clock: stored::TimeControl, days: Option<u32>) -> TableClock {
        TableClock {
            seconds: days.is_none().then_some(clock.seconds),
            increment: days.is_none().then_some(clock.increment),
            days,
        }
    }

    /// What each clock starts with.
    pub(crate) fn time_control(self) -> Result<TimeControl> {
        let (seconds, increment) = match (self.seconds, self.increment, self.days) {
            (Some(seconds), increment, None) => (seconds, increment.unwrap_or(0)),
            (None, None, Some(days @ 1..=MAX_DAYS)) => (days * (DAY / SECOND) as u32, 0),
            _ => return Err(Error::illegal(msg!("room-clock-kind", most = MAX_DAYS))),
        };
        Ok(TimeControl { seconds, increment })
    }
}

impl From<TimeControl> for stored::TimeControl {
    fn from(TimeControl { seconds, increment }: TimeControl) -> Self {
        Self { seconds, increment }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
#[serde(rename_all = "snake_case", tag = "kind")]
pub enum Origin {
    Dealt,
    /// `day` counts from 1970-01-01.
    Daily {
        day: u32,
    },
    Puzzle {
        index: usize,
    },
    /// Of the game's run, from 1.
    Stage {
        stage: usize,
    },
    /// From a record that someone holds, so its cards are no secret.
    Record,
}

impl From<stored::Origin> for Origin {
    fn from(origin: stored::Origin) -> Self {
        match origin {
            stored::Origin::Dealt => Self::Dealt,
            stored::Origin::Daily { day } => Self::Daily { day },
            stored::Origin::Puzzle { index } => Self::Puzzle { index },
            stored::Origin::Stage { stage } => Self::Stage { stage },
            stored::Origin::Record => Self::Record,
        }
    }
}

/// Something that needs every person's consent.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
pub struct Proposal {
    #[serde(rename = "wish")]
    pub kind: ProposalKind,
    /// Seats, with the proposer first.
    pub agreed: Vec<u8>,
}

impl From<stored::Proposal> for Proposal {
    fn from(stored::Proposal { kind, agreed }: stored::Proposal) -> Self {
        Self {
            kind: kind.into(),
            agreed,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "schema", ts(rename = "Wish"), schema(as = Wish))]
pub enum ProposalKind {
    TakeBack,
    Rematch,
    SameDeal,
}

impl From<ProposalKind> for stored::ProposalKind {
    fn from(kind: ProposalKind) -> Self {
        match kind {
            ProposalKind::TakeBack => Self::TakeBack,
            ProposalKind::Rematch => Self::Rematch,
            ProposalKind::SameDeal => Self::SameDeal,
        }
    }
}

impl From<stored::ProposalKind> for ProposalKind {
    fn from(kind: stored::ProposalKind) -> Self {
        match kind {
            stored::ProposalKind::TakeBack => Self::TakeBack,
            stored::ProposalKind::Rematch => Self::Rematch,
            stored::ProposalKind::SameDeal => Self::SameDeal,
        }
    }
}
