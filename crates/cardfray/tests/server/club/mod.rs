//! Players, ratings, the lobby and tournaments.

mod crashes;
mod formats;
mod keeping;
mod live;
mod lobby;
mod organising;
mod players;
mod ratings;
mod shared_deals;
mod tournaments;

/// A game in which nobody passes by themselves, so that `seq` stands still.
const GAME: &str = "twelve-man-combat";
