//! Arguments that several commands share.

use std::path::Path;

use anyhow::bail;
use cardfray_engine::{Info, Refusal, Seat};

/// Reads `KEY=VALUE`.
pub fn setting(text: &str) -> Result<(String, String), &'static str> {
    text.split_once('=')
        .map(|(key, value)| (key.to_owned(), value.to_owned()))
        .ok_or("write it as KEY=VALUE")
}

pub fn seat(number: usize, players: usize) -> Result<Seat, Refusal> {
    let seat = Seat::numbered(number).filter(|seat| seat.index() < players);
    seat.ok_or_else(|| Refusal::new(format!("this game has no seat {number}")))
}

/// The game that an argument names, or None if it names a file.
pub fn game_unless_file(argument: &Path) -> anyhow::Result<Option<&'static Info>> {
    let looks_like_a_file =
        argument.exists() || argument.extension().is_some() || argument.components().count() > 1;
    match cardfray_games::find(&argument.to_string_lossy()) {
        Ok(info) => Ok(Some(info)),
        Err(_) if looks_like_a_file => Ok(None),
        Err(refusal) => bail!(refusal),
    }
}
