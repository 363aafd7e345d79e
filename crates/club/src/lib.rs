//! A server's players: their names and ratings, the lobby's offers, and tournaments.
//!
//! Like a room, nothing here has I/O, a clock or random numbers. The server stores what it decides.
//!
//! ```
//! use cardfray_club::ratings::{Rating, rate};
//!
//! let [winner, loser] = rate(&[Rating::NEW, Rating::NEW], &[1, 2])[..] else { panic!() };
//! assert!(winner.rating > 1500.0 && loser.rating < 1500.0 && winner.is_provisional());
//! ```

pub mod changes;
mod commands;
pub mod lobby;
pub mod names;
pub mod pairing;
pub mod ratings;
pub mod report;
mod rounds;
mod scores;
pub mod settings;
pub mod sheet;
mod spreadsheet;
pub mod standings;
pub mod tasks;
pub mod terms;
pub mod tie_breaks;
pub mod tournament;

use cardfray_room::{Error, ErrorKind};

fn illegal(reason: cardfray_engine::Message) -> Error {
    Error::new(ErrorKind::Illegal, reason)
}

fn conflict(reason: cardfray_engine::Message) -> Error {
    Error::new(ErrorKind::Conflict, reason)
}
