//! The steps of a first game: its set-up, and a round that is talked through.

use cardfray_engine::Info;
use serde::Deserialize;
use serde_json::{Value, json};

use super::Fault;
use super::picture::{Easel, PLAYERS, Rules, Sketch};
use crate::words::Reader;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Steps {
    badge: String,
    setup: Vec<Step>,
    round: Vec<Step>,
    start: Vec<Step>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Step {
    id: String,
    /// It is only for tables with these house rules, and its picture is drawn under them.
    #[serde(default)]
    when: Rules,
    /// It has a picture for each value of these house rules.
    #[serde(default)]
    each: Vec<String>,
    #[serde(flatten)]
    sketch: Sketch,
}

/// A step for every kind of table. The page keeps those whose `when` fits its own.
pub fn json(reader: Reader, game: &'static Info, file: Steps) -> Result<Vec<Value>, Fault> {
    let (mut easel, mut steps) = (Easel::new(reader, game, &file.badge), Vec::new());
    for (part, own) in [
        ("setup", file.setup),
        ("round", file.round),
        ("start", file.start),
    ] {
        for step in own {
            let blame = |fault| format!("{}: {fault}", step.id);
            for when in tables(game, &step).map_err(blame)? {
                let picture = easel.draw(&step.sketch, &when).map_err(blame)?;
                steps
                    .push(json!({ "id": step.id, "part": part, "when": when, "picture": picture }));
            }
        }
    }
    Ok(steps)
}

fn tables(game: &'static Info, step: &Step) -> Result<Vec<Rules>, Fault> {
    super::picture::setup(game, &step.when)?;
    let mut tables = vec![step.when.clone()];
    for key in &step.each {
        let values = values(game, key)?;
        let varied = tables.iter().flat_map(|table| {
            values.iter().map(|value| {
                let mut table = table.clone();
                table.insert(key.clone(), value.clone());
                table
            })
        });
        tables = varied.collect();
    }
    // Some values do not go together.
    tables.retain(|table| super::picture::setup(game, table).is_ok());
    Ok(tables)
}

fn values(game: &Info, key: &str) -> Result<Vec<String>, Fault> {
    if key == PLAYERS {
        let counts = game.min_players..=game.max_players;
        return Ok(counts.map(|count| count.to_string()).collect());
    }
    let rule = game.house_rules.iter().find(|rule| rule.key == key);
    let rule = rule.ok_or_else(|| format!("there is no house rule {key}"))?;
    Ok(rule.range().map(|value| rule.text(value)).collect())
}
