//! What is stored about a table. This is a stored format: add to it, and change nothing.

use cardfray_engine::Bot;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::secret::TokenHash;

/// Seats are indices, counted from 0.
#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Change {
    /// The first change of every table, and only the first.
    Opened(Box<Opening>),
    /// An entry of the game's journal, and the seat whose own decision it was.
    Played {
        entry: String,
        by: Option<usize>,
    },
    Joined {
        seat: usize,
        token: TokenHash,
    },
    Named {
        seat: usize,
        name: String,
    },
    /// A bot takes the seat, or gives it back.
    StoodIn {
        seat: usize,
        bot: Option<StoredBot>,
    },
    Stops {
        seat: usize,
        stops: StopSettings,
    },
    Said {
        seat: usize,
        text: String,
    },
    Proposed(Option<Proposal>),
    Forfeited {
        seat: usize,
        reason: Forfeit,
    },
    Assisted,
    Rematched {
        table: String,
    },
    /// A game in real time stops at this time on its own clock.
    Paused {
        elapsed: u32,
    },
    /// It goes on after a countdown.
    Resumed,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Opening {
    /// The game so far: for a new game, its headers and first shuffles.
    pub record: String,
    /// Deals what follows, if the record has no deal number.
    #[serde(with = "hex")]
    pub key: [u8; 32],
    pub seats: Vec<Occupant>,
    /// The code in the invitation link. A table that has one is played online.
    pub invitation: Option<String>,
    pub clock: Option<TimeControl>,
    /// How long a player may be gone before the others can act, in seconds.
    pub patience: u32,
    /// Whether a game in real time waits for everyone's socket.
    pub countdown: bool,
    pub origin: Origin,
    /// The chat of the game that this is a rematch of: each line's seat here, and its text.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub chat: Vec<(usize, String)>,
}

/// A seat with neither a token nor a bot is open; with both, the bot stands in.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Occupant {
    pub token: Option<TokenHash>,
    pub bot: Option<StoredBot>,
    /// Games won before this one, in a run of rematches.
    pub score: u32,
    pub stops: StopSettings,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct StoredBot(pub Bot);

impl From<StoredBot> for String {
    fn from(bot: StoredBot) -> String {
        bot.0.to_string()
    }
}

impl TryFrom<String> for StoredBot {
    type Error = cardfray_engine::Refusal;

    fn try_from(name: String) -> Result<StoredBot, Self::Error> {
        name.parse().map(StoredBot)
    }
}

/// Where a person wants to be asked, beyond the usual, before a pass is played for them.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize, TS, ToSchema)]
#[serde(default)]
pub struct StopSettings {
    pub always: bool,
    pub end_step: bool,
}

/// Each person's time for the whole game, and what each of their moves adds to it.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, TS, ToSchema)]
pub struct TimeControl {
    pub seconds: u32,
    #[serde(default)]
    pub increment: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case", tag = "kind")]
pub enum Origin {
    #[default]
    Dealt,
    /// `day` counts from 1970-01-01.
    Daily {
        day: u32,
    },
    Puzzle {
        index: usize,
    },
    /// From a record that someone holds, so its cards are no secret.
    Record,
}

/// Something that needs every person's consent. Its seats are numbers, counted from 1.
#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
pub struct Proposal {
    pub wish: Wish,
    /// The proposer first.
    pub agreed: Vec<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Wish {
    TakeBack,
    Rematch,
    SameDeal,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Forfeit {
    Time,
    Absence,
}
