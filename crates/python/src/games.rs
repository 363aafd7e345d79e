//! What Python is told about each game, and how it asks for one.

use std::collections::BTreeMap;
use std::hash::{BuildHasher, RandomState};

use cardfray_engine::{Bot, Game, Setup, Span};
use cardfray_games::{Preset, Visitor};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyDict};

use crate::encoding::Encoding;
use crate::errors::refused;

type Spans = Vec<(String, usize, String)>;

#[derive(IntoPyObject)]
pub struct Description {
    id: &'static str,
    title: &'static str,
    designer: &'static str,
    min_players: usize,
    max_players: usize,
    /// Each rule's values, the default first.
    house_rules: BTreeMap<String, Vec<String>>,
    encoding_version: u32,
    actions: Spans,
    observation: Spans,
}

/// The ids of the games.
#[pyfunction]
pub fn games() -> Vec<&'static str> {
    cardfray_games::ALL.iter().map(|info| info.id).collect()
}

#[pyfunction]
#[pyo3(signature = (game, encoding = 1))]
pub fn describe(game: &str, encoding: i64) -> PyResult<Description> {
    struct Describe(Encoding);

    impl Visitor for Describe {
        type Output = Description;

        fn visit<G: Game>(self) -> Description {
            let spans = |spans: &[Span]| -> Spans {
                spans
                    .iter()
                    .map(|span| (span.name.to_owned(), span.len, span.about.to_owned()))
                    .collect()
            };
            let house_rules = G::INFO.house_rules.iter().map(|rule| {
                let values = [rule.default()]
                    .into_iter()
                    .chain(rule.range().filter(|&value| value != rule.default()));
                (
                    rule.key.replace('-', "_"),
                    values.map(|value| rule.text(value)).collect(),
                )
            });
            let mut observation = spans(G::OBSERVATION);
            observation.extend(
                self.0
                    .rule_bytes(G::INFO)
                    .map(|(name, about)| (name, 1, about)),
            );
            Description {
                id: G::INFO.id,
                title: G::INFO.title,
                designer: G::INFO.designer,
                min_players: G::INFO.min_players,
                max_players: G::INFO.max_players,
                house_rules: house_rules.collect(),
                encoding_version: self.0.version(),
                actions: spans(G::ACTIONS),
                observation,
            }
        }
    }

    let info = cardfray_games::find(game).map_err(refused)?;
    let encoding = Encoding::of_version(encoding).map_err(refused)?;
    cardfray_games::try_visit(info, Describe(encoding)).map_err(refused)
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
        let text = match value.is_instance_of::<PyBool>() {
            true => if value.is_truthy()? { "yes" } else { "no" }.to_owned(),
            false => value.str()?.to_string(),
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
    Setup::new(info, players, preset.beneath(info, rules)).map_err(refused)
}

/// The seed that was given, or else a new one from the operating system's randomness.
pub fn seed_or_fresh(seed: Option<u64>) -> u64 {
    seed.unwrap_or_else(|| RandomState::new().hash_one(0))
}

/// A built-in bot's name in its plain spelling.
#[pyfunction]
pub fn check_bot(name: &str) -> PyResult<String> {
    name.parse::<Bot>()
        .map(|bot| bot.to_string())
        .map_err(refused)
}
