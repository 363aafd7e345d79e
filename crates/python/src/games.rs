//! What Python is told about each game.

use std::collections::BTreeMap;

use cardfray_engine::{Game, Span};
use cardfray_games::with_game;
use cardfray_words::Part;
use pyo3::prelude::*;

use crate::encoding::Encoding;
use crate::errors::refused;
use crate::render::english;

type Spans = Vec<(String, usize, String)>;

#[derive(IntoPyObject)]
pub struct Description {
    id: &'static str,
    title: String,
    designer: &'static str,
    hides_cards: bool,
    min_players: usize,
    max_players: usize,
    /// Each rule's values, the default first.
    house_rules: BTreeMap<String, Vec<String>>,
    /// The rules that the preset `printed` changes.
    printed: BTreeMap<String, &'static str>,
    encoding_version: u32,
    actions: Spans,
    observation: Spans,
    effects: Spans,
    summary: Spans,
}

/// The ids of the games.
#[pyfunction]
pub fn games() -> Vec<&'static str> {
    cardfray_games::ALL.iter().map(|info| info.id).collect()
}

#[pyfunction]
#[pyo3(signature = (game, encoding = 1))]
pub fn describe(game: &str, encoding: i64) -> PyResult<Description> {
    let info = cardfray_games::find(game).map_err(refused)?;
    let encoding = Encoding::of_version(encoding).map_err(refused)?;
    with_game!(info, G => description::<G>(encoding)).map_err(refused)
}

/// The text of every English entry that a game's history can be made from.
#[pyfunction]
pub fn phrases(game: &str) -> PyResult<Vec<&'static str>> {
    let info = cardfray_games::find(game).map_err(refused)?;
    let folder = info.id.replace('-', "_");
    let own = ["narration", "table", "words"].map(|name| format!("games/{folder}/{name}"));
    let entries = cardfray_words::ENGLISH.entries().into_values();
    let texts = entries
        .filter(|entry| entry.catalogue == "common" || own.contains(&entry.catalogue))
        .flat_map(|entry| entry.pattern.all_parts())
        .filter_map(|part| match part {
            Part::Text(text) => Some(text.as_str()),
            _ => None,
        });
    Ok(texts.chain(info.verbs.iter().copied()).collect())
}

fn description<G: Game>(encoding: Encoding) -> Description {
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
        encoding
            .rule_bytes(G::INFO)
            .map(|(name, about)| (name, 1, about)),
    );
    let (summary, effects) = match encoding {
        Encoding::Scaled => (spans(G::SUMMARY), spans(G::EFFECTS)),
        Encoding::Plain | Encoding::WithRules => Default::default(),
    };
    if encoding == Encoding::Scaled {
        let summary = "The position, as the summary's own table lays out.";
        let effects = "A row for each action, as the effects' own table lays out. An illegal action's is zeros.";
        observation.push(("summary".into(), G::SUMMARY_LEN, summary.into()));
        observation.push((
            "effects".into(),
            G::ACTION_COUNT * G::EFFECTS_LEN,
            effects.into(),
        ));
    }
    Description {
        id: G::INFO.id,
        title: english(&G::INFO.title()),
        designer: G::INFO.designer,
        hides_cards: !G::NOTHING_HIDDEN,
        min_players: G::INFO.min_players,
        max_players: G::INFO.max_players,
        house_rules: house_rules.collect(),
        printed: (G::INFO.printed.iter())
            .map(|&(key, value)| (key.replace('-', "_"), value))
            .collect(),
        encoding_version: encoding.version(),
        actions: spans(G::ACTIONS),
        observation,
        effects,
        summary,
    }
}
