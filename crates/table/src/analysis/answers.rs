//! What analysis tells a player. Chances run from 0 to 1, and a margin is half of a 95% interval.

use cardfray_engine::menu::Inputs;
use cardfray_engine::{AsReason, Message};
use serde::Serialize;

use crate::view::View;

/// A position, on what one seat knows, if every seat plays on as `hard` does.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
pub struct Analysis {
    pub seat: u8,
    pub chance: f64,
    pub margin: f64,
    /// Whether it is proved that the seat cannot win.
    pub lost: bool,
    /// The proof, in a sentence. Null once the game is over.
    pub doom: Option<Message>,
    /// Best first, five at most. There are none unless the seat may move.
    pub options: Vec<MoveOption>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
pub struct MoveOption {
    #[serde(rename = "move")]
    pub text: String,
    pub in_words: Message,
    pub chance: f64,
    pub margin: f64,
    /// What it does and risks.
    #[serde(flatten)]
    pub reason: AsReason,
    pub inputs: Inputs,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
pub struct Hint {
    pub seat: u8,
    #[serde(rename = "move")]
    pub text: String,
    /// Why, in a sentence.
    #[serde(flatten)]
    pub reason: AsReason,
    pub inputs: Inputs,
    /// The analysis whose first option it is. Null for the hint of a named bot.
    pub analysis: Option<Analysis>,
}

/// How one move compares with the best.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
pub struct Verdict {
    /// The chance of winning after it.
    pub chance: f64,
    /// The chance that it gives up.
    pub cost: f64,
    /// Whether it is as good as the best, as far as analysis can tell.
    pub as_good: bool,
    /// Null unless the margin shows it to be one.
    pub mistake: Option<Mistake>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
pub struct Mistake {
    /// How many decisions had been made, this one included.
    pub decision: usize,
    pub played: String,
    pub better: String,
    /// How the better move is made.
    pub inputs: Inputs,
    /// The same two moves in words.
    pub in_words: [Message; 2],
    /// The fact that decides.
    #[serde(flatten)]
    pub reason: AsReason,
    /// The chance of winning that it gave up.
    pub cost: f64,
    /// The margin of `cost`.
    pub margin: f64,
    /// The chance of winning with the better move.
    pub chance: f64,
    /// A fixed word for its kind, such as `block`.
    pub kind: Option<&'static str>,
    pub kind_name: Option<Message>,
}

/// How play is likely to go on from a move. The cards that the seat has not seen are imagined.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
pub struct LikelyLine {
    /// The table after each move, with that move's events.
    pub views: Vec<View>,
}
