//! What a worker may ask for. Each command's body is given beside it.

use cardfray_room::{Millis, TokenHash};
use serde::Deserialize;

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    /// The table's next revisions.
    Restore,
    /// That of an API request.
    Request,
    /// The tokens of all who follow the table, with null for a spectator.
    Attend,
    /// None: answered with a `Due`, or null.
    NextTask,
    /// None.
    Tick,
    /// A `Turn`: answered with a decision, or null.
    Think,
    /// A `Turn`: answered with whether its decision is still wanted.
    IsOpen,
    /// The answer to `Think`.
    Decide,
}

#[derive(Deserialize)]
pub struct Command {
    pub kind: Kind,
    pub now: Millis,
    #[serde(default)]
    pub table: String,
    token: Option<String>,
    #[serde(default)]
    pub method: String,
    /// What follows `/api`, without the query.
    #[serde(default)]
    pub path: String,
    /// The query, as a JSON object.
    #[serde(default)]
    pub query: String,
    /// Whether this worker is one that may be kept busy.
    #[serde(default)]
    pub may_think: bool,
}

impl Command {
    pub fn token(&self) -> Option<TokenHash> {
        self.token.as_deref().map(TokenHash::of)
    }
}
