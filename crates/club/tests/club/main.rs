//! Whole tournaments, with no server.
#![allow(clippy::unwrap_used)]

mod field;
mod format_nights;
mod format_rules;
mod formats;
mod large_fields;
mod name_lists;
mod nights;
mod referee;
mod scorer;
mod tables;
mod tournaments;
