//! What is stored about a table. This is a stored format: add to it, and change nothing.
//!
//! No type here is sent to a client, so that the API and the format can each change alone.

use cardfray_engine::{Bot, Refusal};
use serde::{Deserialize, Serialize};

use crate::secret::TokenHash;
use crate::time::Millis;

/// Seats are indices, counted from 0.
#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Change {
    /// The first change of every table, and only the first.
    Opened(Box<Opening>),
    /// An entry of the game's journal, and the seat that earns an increment by it.
    Played {
        entry: String,
        by: Option<usize>,
    },
    Joined {
        seat: usize,
        token: TokenHash,
    },
    /// The seat is open again, and the game is dealt anew, since its holder may have seen cards.
    Reopened {
        seat: usize,
        record: String,
        #[serde(with = "hex")]
        key: [u8; 32],
    },
    /// The seat's holder is a program.
    Program {
        seat: usize,
    },
    Named {
        seat: usize,
        name: String,
    },
    /// A bot takes the seat, or gives it back.
    StoodIn {
        seat: usize,
        bot: Option<BotName>,
    },
    Stops {
        seat: usize,
        stops: Stops,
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
        #[serde(default)]
        kind: Option<ProposalKind>,
    },
    /// A game in real time stops at this time on its own clock.
    Paused {
        elapsed: u32,
    },
    /// It goes on after a countdown.
    Resumed,
    /// The clocks go back with a take-back. By seat.
    ClocksSet {
        left: Vec<Millis>,
    },
    /// This much of the time since the last revision is charged to nobody.
    Outage {
        millis: Millis,
    },
    /// A link to another device, which replaces the seat's last.
    LinkMade {
        seat: usize,
        code: TokenHash,
        expires: Millis,
    },
    LinkUsed {
        seat: usize,
        token: TokenHash,
    },
    /// The seat is this player's too.
    Adopted {
        seat: usize,
        player: String,
    },
    /// No clock runs until each person has sat down.
    ClocksHeld,
    /// The seat's holder has come to the table.
    Sat {
        seat: usize,
    },
    /// Those who have not sat down are too late.
    Missed,
    Unrated,
    /// The game ends with no result. In format 3, resignations follow it, which mean nothing.
    CalledOff,
    /// Everyone who was still in has gone.
    Deserted,
    /// The organiser's result, by seat.
    Corrected {
        half_points: Vec<u32>,
    },
    /// A new name for a player who spoke here and then lost their seat.
    AuthorNamed {
        player: String,
        name: String,
    },
    Unsealed,
    Ordered(Orders),
    /// This token replaces all of the seat's others.
    SignedOut {
        seat: usize,
        token: TokenHash,
    },
    /// The keys of all the seat's standing orders.
    OrdersLeft {
        seat: usize,
        orders: Vec<String>,
    },
    /// All the browsers that get the seat's notices.
    Subscribed {
        seat: usize,
        subscriptions: Vec<Subscription>,
    },
    /// The seat's holder has seen how the table stands, or has been sent word of it.
    Told {
        seat: usize,
        reminder: bool,
    },
}

/// Where one browser takes notices. The keys are in base64url.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Subscription {
    pub endpoint: String,
    pub p256dh: String,
    pub auth: String,
    pub language: String,
    /// What the push service is told of the sender.
    pub contact: String,
}

/// How a table begins.
#[derive(Clone, Serialize, Deserialize)]
pub struct Opening {
    /// The game so far: for a new game, its headers and first shuffles.
    pub(crate) record: String,
    /// Deals what follows, if the record has no deal number.
    #[serde(with = "hex")]
    pub(crate) key: [u8; 32],
    pub(crate) seats: Vec<Occupant>,
    /// The code in the invitation link. A table that has one is played online.
    pub(crate) invitation: Option<String>,
    pub(crate) clock: Option<TimeControl>,
    /// If set, each move has this long, which `clock` gives in seconds.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) days: Option<u32>,
    /// How long a player may be gone before the others can act, in seconds.
    pub(crate) patience: u32,
    /// Whether a game in real time waits for everyone's socket.
    pub(crate) countdown: bool,
    pub(crate) origin: Origin,
    /// The chat of the game that this is a rematch of: each line's seat here, and its text.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) chat: Vec<(usize, String)>,
    /// Whether cards and moves wait until every seat is taken. Only tables from before format 4 may not.
    #[serde(default, skip_serializing_if = "is_false")]
    pub(crate) wait: bool,
    /// Whether people may have help before the end even against each other.
    #[serde(default, skip_serializing_if = "is_false")]
    pub(crate) always_helps: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) club: Option<ClubTerms>,
}

/// What a game means beyond its table.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct ClubTerms {
    pub rated: bool,
    /// Whether it is listed for anyone to watch.
    pub public: bool,
    /// Whether the server seated the players, who then hold their seats by their keys alone.
    pub arranged: bool,
    pub tournament: Option<String>,
    pub round: u32,
    /// Whether other tables may be playing the same deal.
    pub sealed: bool,
    /// False in format 3, which rated games that nobody had asked to have rated, under any rules.
    #[serde(default)]
    pub vetted: bool,
    /// The player whom its bots' work is charged to.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub organiser: Option<String>,
    #[serde(default, skip_serializing_if = "Orders::is_none")]
    pub orders: Orders,
}

/// What an organiser asks of all their tournament's tables.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Orders {
    /// Nobody moves, no clock runs, and nobody is taken to be gone.
    pub paused: bool,
    /// Nobody chats.
    pub silent: bool,
}

impl Orders {
    fn is_none(&self) -> bool {
        *self == Orders::default()
    }
}

/// What came of a game with [`ClubTerms`].
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Outcome {
    /// As the game ended. [`final_places`](Outcome::final_places) is the result.
    pub places: Vec<u8>,
    /// The seats whose players did not sit down in time.
    pub absent: Vec<usize>,
    pub rated: bool,
    pub called_off: bool,
    pub turns: u32,
    pub standing: Vec<i32>,
    /// Whether it ended while someone still had time to sit down.
    #[serde(default, skip_serializing_if = "is_false")]
    pub unplayed: bool,
    /// The organiser's result, in half points by seat. It moves no rating.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub correction: Option<Vec<u32>>,
}

/// A seat with neither a token nor a bot is open; with both, the bot stands in.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Occupant {
    pub token: Option<TokenHash>,
    pub bot: Option<BotName>,
    /// Games won before this one, in a run of rematches.
    pub score: u32,
    pub stops: Stops,
    /// The tokens of the person's other devices.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub devices: Vec<TokenHash>,
    #[serde(default, skip_serializing_if = "is_false")]
    pub program: bool,
    /// The id of the player whose key holds the seat too.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub player: Option<String>,
    /// The keys of their standing orders. With none left, the game's usual ones hold.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub orders: Option<Vec<String>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub subscriptions: Vec<Subscription>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct BotName(pub Bot);

impl From<BotName> for String {
    fn from(bot: BotName) -> String {
        bot.0.to_string()
    }
}

impl TryFrom<String> for BotName {
    type Error = Refusal;

    fn try_from(name: String) -> Result<BotName, Refusal> {
        name.parse().map(BotName)
    }
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Stops {
    pub always: bool,
    pub end_step: bool,
    #[serde(skip_serializing_if = "is_false")]
    pub idle: bool,
    #[serde(skip_serializing_if = "is_false")]
    pub brisk: bool,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct TimeControl {
    pub seconds: u32,
    #[serde(default)]
    pub increment: u32,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", tag = "kind")]
pub enum Origin {
    Dealt,
    Daily { day: u32 },
    Puzzle { index: usize },
    Stage { stage: usize },
    Record,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Proposal {
    #[serde(rename = "wish")]
    pub kind: ProposalKind,
    /// Seats' numbers, counted from 1, with the proposer first.
    pub agreed: Vec<u8>,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ProposalKind {
    TakeBack,
    Rematch,
    SameDeal,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Forfeit {
    Time,
    Absence,
    Removal,
}

fn is_false(flag: &bool) -> bool {
    !flag
}
