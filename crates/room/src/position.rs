//! A client's request to set a position up.

use std::collections::BTreeMap;

use cardfray_engine::placing::Field;
use cardfray_engine::{Deal, Info, Message, Refusal, Seat, Setup, Viewer, msg};
use cardfray_table::View;
use serde::{Deserialize, Serialize};

use crate::error::{Error, Result};
use crate::new_table::Setting;

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
#[serde(deny_unknown_fields)]
#[cfg_attr(feature = "schema", ts(optional_fields))]
pub struct NewPosition {
    /// The game's fewest unless given.
    pub players: Option<usize>,
    /// House rules, by name.
    pub rules: Option<BTreeMap<String, Setting>>,
    /// By each field's key, as a record's `place` line has it.
    pub values: Option<BTreeMap<String, String>>,
    /// The number of the deal that orders the unknown cards; 0 unless given.
    pub deal: Option<Setting>,
    /// Whose view is wanted; the first seat's unless given.
    pub seat: Option<usize>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
pub struct Arranged {
    /// What can be said about a position with these players and house rules.
    pub fields: Vec<Field>,
    /// Null if the position is impossible, as `view` is.
    pub record: Option<String>,
    pub view: Option<View>,
    /// Why it is impossible, as a sentence.
    pub reason: Option<Message>,
}

impl NewPosition {
    /// An impossible position is an answer and not an error, since most are on the way to a possible one.
    pub fn arrange(&self, info: &'static Info) -> Result<Arranged> {
        let rules = self.rules.iter().flatten();
        let rules = rules.map(|(key, value)| (key.clone(), value.text()));
        let players = self.players.unwrap_or(info.min_players);
        let setup = Setup::new(info, players, rules).map_err(Refusal::from)?;
        let number = self.seat.unwrap_or(1);
        let seat = Seat::numbered(number).filter(|seat| seat.index() < players);
        let seat = seat.ok_or_else(|| Error::illegal(msg!("no-such-seat", number)))?;
        let deal = match &self.deal {
            Some(number) => Deal::parse(&number.text())?,
            None => Deal::numbered(0),
        };
        let values = self.values.iter().flatten();
        let values = values.map(|(key, value)| (key.as_str(), value.as_str()));
        let game = cardfray_table::arrange(setup, values, deal);
        let accepted = game.as_ref().ok();
        Ok(Arranged {
            fields: cardfray_table::fields(&setup)?,
            record: accepted.map(|game| game.record()),
            view: accepted.map(|game| game.replay(0, Viewer::Seat(seat))),
            reason: game.err().map(|reason| msg!("why-not", reason)),
        })
    }
}
