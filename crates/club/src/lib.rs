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

pub mod bracket_view;
pub mod changes;
mod commands;
pub mod corrections;
mod knockout;
pub mod lobby;
pub mod matches;
pub mod name_list;
pub mod names;
mod organising;
pub mod pairing;
pub mod pairing_view;
mod points;
pub mod ratings;
pub mod real_cards;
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

fn not_found(reason: cardfray_engine::Message) -> Error {
    Error::new(ErrorKind::NotFound, reason)
}

fn conflict(reason: cardfray_engine::Message) -> Error {
    Error::new(ErrorKind::Conflict, reason)
}
