//! The text of a `.fray` record, apart from the game that it holds.

pub mod body;
pub mod error;
pub mod headers;
mod mail;
pub mod names;
mod near_misses;
pub mod placing;
pub mod text;

use cardfray_engine::{Game, Line};

/// A record of these lines, in the plain spelling.
pub fn write<G: Game>(headers: &headers::Headers, lines: &[Line<G>]) -> String {
    lines.iter().fold(format!("{headers}\n"), |text, line| {
        text + &line.to_string() + "\n"
    })
}
