//! A client's request for the companion of a game with real cards.

use std::collections::BTreeMap;

use cardfray_engine::companion::{PastGame, Screen, Sitting};
use cardfray_engine::{Deal, Info, Name, Narrator, Refusal, Seat, Setup, msg};
use serde::Deserialize;

use crate::error::{Error, Result};
use crate::new_table::Setting;

const MAX_NAME_LEN: usize = 30;

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
#[serde(deny_unknown_fields)]
#[cfg_attr(feature = "schema", ts(optional_fields))]
pub struct AskCompanion {
    /// Their names, by seat.
    pub players: Vec<String>,
    /// House rules, by name.
    pub rules: Option<BTreeMap<String, Setting>>,
    /// The seat that starts, if that is not left to the rules.
    pub first: Option<usize>,
    /// The number of a solitaire's deal, to be laid out by hand.
    pub deal: Option<Setting>,
    /// In place of `deal`, that of this day, counted from 1970-01-01.
    pub day: Option<u32>,
    /// These players' earlier games, oldest first.
    pub past: Option<Vec<PastGame>>,
    /// The `entry` of each key that has been tapped.
    pub entries: Option<Vec<String>>,
}

impl AskCompanion {
    pub fn answer(&self, info: &'static Info) -> Result<Screen> {
        let rules = self.rules.iter().flatten();
        let rules = rules.map(|(key, value)| (key.clone(), value.text()));
        let setup = Setup::new(info, self.players.len(), rules).map_err(Refusal::from)?;
        let seat = |number| {
            let seat = Seat::numbered(number).filter(|seat| seat.index() < setup.players());
            seat.ok_or_else(|| Error::illegal(msg!("no-such-seat", number)))
        };
        let deal = match (&self.deal, self.day) {
            (Some(number), _) => Some(Deal::parse(&number.text())?),
            (None, Some(day)) => {
                let daily = cardfray_table::daily_deal(info, day.into());
                Some(daily.ok_or_else(|| Error::illegal(msg!("room-no-daily")))?)
            }
            (None, None) => None,
        };
        let is_long = |name: &String| name.chars().nth(MAX_NAME_LEN).is_some();
        if self.players.iter().any(is_long) {
            return Err(Error::illegal(msg!(
                "companion-long-name",
                most = MAX_NAME_LEN
            )));
        }
        let names: Vec<Name> = self.players.iter().map(|name| Name::given(name)).collect();
        Ok(cardfray_table::companion(&Sitting {
            setup,
            narrator: Narrator {
                reader: None,
                names: &names,
            },
            first: self.first.map(seat).transpose()?,
            deal,
            past: self.past.as_deref().unwrap_or_default(),
            entries: self.entries.as_deref().unwrap_or_default(),
        })?)
    }
}
