//! Arguments that several commands share.

use std::ops::RangeInclusive;
use std::path::Path;
use std::str::FromStr;

use anyhow::bail;
use cardfray_engine::{Info, Refusal, Seat, refusal};
use cardfray_games::Preset;

#[derive(clap::Args)]
pub struct HouseRules {
    #[arg(long, value_name = "NAME")]
    preset: Option<String>,
    #[arg(long = "rule", value_name = "KEY=VALUE", value_parser = setting)]
    rules: Vec<(String, String)>,
}

impl HouseRules {
    pub fn is_given(&self) -> bool {
        self.preset.is_some() || !self.rules.is_empty()
    }

    pub fn of(&self, info: &Info) -> Result<Vec<(String, String)>, Refusal> {
        let preset = self.preset.as_deref();
        let preset = preset.map_or(Ok(Preset::Standard), str::parse)?;
        Ok(preset.beneath(info, self.rules.clone()))
    }
}

/// Reads `KEY=VALUE`.
pub fn setting(text: &str) -> Result<(String, String), Refusal> {
    text.split_once('=')
        .map(|(key, value)| (key.to_owned(), value.to_owned()))
        .ok_or_else(|| refusal!("command-key-value"))
}

/// Reads `KEY=A,B`, or a bare `KEY` for all its values.
pub fn varied(text: &str) -> Result<(String, String), Refusal> {
    setting(text).or_else(|_| Ok((text.to_owned(), String::new())))
}

/// Reads a whole number in this range. Clap's own ranges refuse in English.
pub fn within<N>(range: RangeInclusive<N>) -> impl Fn(&str) -> Result<N, Refusal> + Clone
where
    N: Copy + PartialOrd + FromStr + ToString,
{
    move |text| {
        let number = text.parse().ok().filter(|number| range.contains(number));
        let (low, high) = (range.start().to_string(), range.end().to_string());
        number.ok_or_else(|| refusal!("command-number-range", low, high))
    }
}

pub fn seat(number: usize, players: usize) -> Result<Seat, Refusal> {
    let seat = Seat::numbered(number).filter(|seat| seat.index() < players);
    seat.ok_or_else(|| refusal!("no-such-seat", number))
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
