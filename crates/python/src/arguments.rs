//! Python's arguments as the engine's values, or an error that says what was expected.

use std::hash::{BuildHasher, RandomState};

use cardfray_engine::{Bot, Info, Message, Refusal, Setup};
use cardfray_games::Preset;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyDict};
use serde::{Deserialize, Serialize};

use crate::errors::refused;

#[derive(Clone, Copy)]
pub struct Seed(pub u64);

impl Seed {
    /// The seed that was given, or else a new one from the operating system's randomness.
    pub fn or_fresh(seed: Option<Seed>) -> u64 {
        seed.map_or_else(|| RandomState::new().hash_one(0), |seed| seed.0)
    }
}

impl FromPyObject<'_, '_> for Seed {
    type Error = PyErr;

    fn extract(value: Borrowed<'_, '_, PyAny>) -> PyResult<Seed> {
        value.extract().map(Seed).map_err(|error: PyErr| {
            let reason = format!("a seed is a whole number from 0 to 2**64 - 1, not {value:?}");
            PyErr::from_type(error.get_type(value.py()), reason)
        })
    }
}

#[pyfunction]
pub fn check_seed(seed: Seed) -> u64 {
    seed.0
}

pub fn bot(name: &str, info: &Info) -> PyResult<Bot> {
    Bot::named(name, info).map_err(refused)
}

/// A built-in bot's name in its plain spelling.
#[pyfunction]
pub fn check_bot(name: &str) -> PyResult<String> {
    let bot: Bot = name.parse().map_err(refused::<Refusal>)?;
    Ok(bot.to_string())
}

/// Refuses a keyword that is neither the game's nor one of the caller's `own`, and lists them all.
#[pyfunction]
pub fn check_keywords(game: &str, keywords: &Bound<'_, PyDict>, own: Vec<String>) -> PyResult<()> {
    let info: &Info = cardfray_games::find(game).map_err(refused)?;
    let rules = info
        .house_rules
        .iter()
        .map(|rule| rule.key.replace('-', "_"));
    let known: Vec<String> = rules
        .chain(["players", "preset"].map(String::from))
        .chain(own)
        .collect();
    let known: Vec<&str> = known.iter().map(String::as_str).collect();
    for (key, _) in keywords.iter().filter(|(_, value)| !value.is_none()) {
        let key = key.to_string();
        if !known.contains(&key.replace('-', "_").to_lowercase().as_str()) {
            return Err(refused(Refusal::unknown(
                Message::plain("a keyword or house rule"),
                &key,
                &known,
            )));
        }
    }
    Ok(())
}

/// The keywords are `players`, `preset` and the house rules, with `_` for `-`. True and False stand for yes and no.
pub fn setup(game: &str, keywords: Option<&Bound<'_, PyDict>>) -> PyResult<Setup> {
    let info = cardfray_games::find(game).map_err(refused)?;
    let (mut players, mut preset, mut rules) = (info.min_players, Preset::Standard, Vec::new());
    for (key, value) in keywords
        .into_iter()
        .flatten()
        .filter(|(_, value)| !value.is_none())
    {
        let text = if value.is_instance_of::<PyBool>() {
            if value.is_truthy()? { "yes" } else { "no" }.to_owned()
        } else {
            value.str()?.to_string()
        };
        match key.to_string().replace('_', "-") {
            key if key == "preset" => preset = text.parse().map_err(refused)?,
            key if key != "players" => rules.push((key, text)),
            _ => {
                players = text.parse().map_err(|_| {
                    PyValueError::new_err(format!("players is a count, not {value}"))
                })?
            }
        }
    }
    Setup::new(info, players, preset.beneath(info, rules)).map_err(|fault| {
        let own = ["seed", "encoding"].map(String::from).to_vec();
        let unknown = keywords.and_then(|keywords| check_keywords(game, keywords, own).err());
        unknown.unwrap_or_else(|| refused(fault))
    })
}

/// A setup in a pickle.
#[derive(Serialize, Deserialize)]
pub struct SavedSetup {
    game: String,
    players: usize,
    rules: Vec<(String, String)>,
}

impl SavedSetup {
    pub fn of(setup: &Setup) -> SavedSetup {
        let rules = setup.changed().into_iter();
        SavedSetup {
            game: setup.info().id.to_owned(),
            players: setup.players(),
            rules: rules.map(|(key, value)| (key.to_owned(), value)).collect(),
        }
    }

    pub fn read(self) -> Result<Setup, Refusal> {
        Ok(Setup::new(
            cardfray_games::find(&self.game)?,
            self.players,
            self.rules,
        )?)
    }
}
