//! A solitaire's score: its turns against the deal's par, and the stars that they earn.

use cardfray_engine::{Par, Viewer, msg};
use cardfray_table::Table;
use serde::{Deserialize, Serialize};

use crate::error::{Error, Result};
use crate::room::Room;
use crate::secret::TokenHash;

#[derive(Clone, Copy, Default, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::IntoParams))]
#[cfg_attr(feature = "schema", into_params(parameter_in = Query))]
pub struct ScoreQuery {
    /// Whether the player had met this deal before, which counts as help.
    pub known: Option<bool>,
}

#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
pub struct Score {
    /// So far.
    pub turns: u32,
    /// The most turns that earn three stars. Null if the bot found no win, and then any win does.
    pub par: Option<u32>,
    /// The most that earn two.
    pub near: Option<u32>,
    /// A win with help earns one star.
    pub helped: bool,
    /// The most stars that the game can still earn.
    pub in_reach: u8,
    /// 0 unless the game has been won.
    pub stars: u8,
}

pub struct ScoreJob {
    game: Box<dyn Table>,
    helped: bool,
}

impl ScoreJob {
    pub fn run(&self) -> Score {
        let (par, turns) = (self.game.par(), self.game.turns() as u32);
        let view = self.game.view(Viewer::Spectator, Some(u64::MAX));
        let at_best = view.turns.map_or(turns, |turns| turns.at_best as u32);
        let best = Par::stars(par, at_best, self.helped);
        let stars = view.winner.map_or(0, |_| best);
        Score {
            turns,
            par: par.map(|Par(par)| par),
            near: par.map(Par::near),
            helped: self.helped,
            in_reach: if view.over { stars } else { best },
            stars,
        }
    }
}

impl Room {
    /// Par says something of the deal, so it waits for the end where there is no help. It does not count as help.
    pub fn score_job(&self, token: Option<TokenHash>, is_known: bool) -> Result<ScoreJob> {
        self.seat_of(token)?;
        self.allow_help()?;
        if !self.game.setup().info().is_solitaire() {
            return Err(Error::illegal(msg!("room-no-par")));
        }
        Ok(ScoreJob {
            game: self.game.fork(usize::MAX),
            helped: self.assisted || is_known || self.people().is_empty(),
        })
    }
}
