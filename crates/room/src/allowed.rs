//! Which terms of a table go together, so that a form need offer nothing that would be refused.

use std::collections::BTreeMap;

use cardfray_engine::{Bot, Deal, HouseRule, Info, Refusal, Setup};
use serde::{Deserialize, Serialize};

use crate::club::has_handicap;
use crate::error::Result;
use crate::new_table::Setting;
use crate::opening::SeatKind;

type Rules = BTreeMap<String, String>;

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
pub struct AskAllowed {
    /// As for a new table.
    pub seats: Vec<String>,
    pub rules: BTreeMap<String, Setting>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
pub struct Allowed {
    /// The house rules that were asked about, less any that the others rule out.
    pub rules: BTreeMap<String, String>,
    /// By house rule, the values that it cannot take beside those.
    pub refused: BTreeMap<String, Vec<String>>,
    /// Everyone plays at once, so there is no clock, and people cannot share a device.
    pub real_time: bool,
    /// Whether a club could rate the game.
    pub rated: bool,
}

impl AskAllowed {
    pub fn answer(&self, info: &'static Info) -> Result<Allowed> {
        let players = self.seats.len();
        let asked = self.rules.iter();
        let mut rules: Rules = asked
            .map(|(key, value)| (key.clone(), value.text()))
            .collect();
        let setup = mend(info, players, &mut rules)?;
        let refused = |rule: &HouseRule| {
            let is_refused = |value: &String| {
                let mut tried = rules.clone();
                tried.insert(rule.key.to_owned(), value.clone());
                mend(info, players, &mut tried).is_err() || !tried.contains_key(rule.key)
            };
            let values = rule.range().map(|value| rule.text(value));
            (rule.key.to_owned(), values.filter(is_refused).collect())
        };
        let mut rivals = Vec::from_iter(info.is_solitaire().then_some(Bot::Medium));
        for seat in &self.seats {
            if let SeatKind::Bot(bot) = seat.parse()? {
                rivals.push(bot);
            }
        }
        let is_measured = |&bot: &Bot| cardfray_games::bot_rating(&setup, bot).is_some();
        let game = cardfray_table::try_start(setup, Deal::numbered(0))?;
        Ok(Allowed {
            refused: info.house_rules.iter().map(refused).collect(),
            real_time: game.status().timing.is_some(),
            rated: !has_handicap(&setup) && rivals.iter().all(is_measured),
            rules,
        })
    }
}

/// Drops each rule that the game finds fault with, until it finds none.
fn mend(info: &'static Info, players: usize, rules: &mut Rules) -> Result<Setup> {
    loop {
        match Setup::new(info, players, rules.clone()) {
            Ok(setup) => return Ok(setup),
            Err(fault) if rules.remove(&fault.key).is_some() => {}
            Err(fault) => return Err(Refusal::from(fault).into()),
        }
    }
}
