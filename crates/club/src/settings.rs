//! What an organiser chooses for a tournament.

use std::collections::BTreeMap;

use cardfray_engine::msg;
use cardfray_room::{Limits, Result, Setting, TimeControl};
use serde::{Deserialize, Serialize};

use crate::illegal;
use crate::pairing::MAX_ROUNDS;
use crate::terms::{Asked, Terms};

const LONGEST_TITLE: usize = 60;
const LONGEST_BREAK: u32 = 7 * 24 * 60 * 60;
const USUAL_PATIENCE: u32 = 120;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Format {
    Swiss,
    RoundRobin,
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(
    feature = "schema",
    derive(ts_rs::TS, utoipa::ToSchema),
    ts(optional_fields)
)]
#[serde(deny_unknown_fields)]
pub struct NewTournament {
    pub game: String,
    /// `swiss` or `round-robin`.
    pub format: String,
    pub title: Option<String>,
    /// Unless given, enough to find one winner in a Swiss, and all of a round robin.
    pub rounds: Option<u32>,
    /// Whether every table of a round has one deal. A solitaire always does.
    pub same_deal: Option<bool>,
    /// True unless given.
    pub rated: Option<bool>,
    pub preset: Option<String>,
    pub rules: Option<BTreeMap<String, Setting>>,
    pub clock: Option<TimeControl>,
    /// Between rounds.
    pub break_seconds: Option<u32>,
    /// Seconds that a player may take to sit down, or be gone on their move. 120 unless given.
    pub patience: Option<u32>,
    /// Whether the lobby shows it and its games.
    pub listed: Option<bool>,
}

/// It is stored, as JSON: add to it, and change nothing.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Settings {
    pub title: String,
    pub format: Format,
    pub rounds: Option<u32>,
    pub same_deal: bool,
    pub break_seconds: u32,
    pub listed: bool,
    pub terms: Terms,
}

impl Settings {
    pub fn new(request: &NewTournament, limits: Limits) -> Result<Settings> {
        let asked = Asked {
            game: &request.game,
            seats: None,
            preset: request.preset.as_deref(),
            rules: request.rules.as_ref(),
            clock: request.clock,
            rated: request.rated,
            patience: request.patience.unwrap_or(USUAL_PATIENCE),
        };
        let terms = Terms::new(asked, limits)?;
        let info = terms.setup()?.info();
        let format = match request.format.as_str() {
            "swiss" => Format::Swiss,
            "round-robin" => Format::RoundRobin,
            other => {
                return Err(cardfray_engine::Refusal::unknown(
                    msg!("kind-format"),
                    other,
                    &["swiss", "round-robin"],
                )
                .into());
            }
        };
        if terms.seats > 2 {
            return Err(illegal(msg!("organise-seats")));
        }
        if request
            .rounds
            .is_some_and(|rounds| !(1..=MAX_ROUNDS).contains(&rounds))
        {
            return Err(illegal(msg!("organise-rounds", most = MAX_ROUNDS)));
        }
        let break_seconds = request.break_seconds.unwrap_or(0);
        if break_seconds > LONGEST_BREAK {
            return Err(illegal(msg!("organise-break", most = LONGEST_BREAK)));
        }
        let title_limits = Limits {
            max_name: LONGEST_TITLE,
            ..limits
        };
        let title = title_limits.name(request.title.as_deref().unwrap_or_default());
        Ok(Settings {
            title: title.map_err(|_| illegal(msg!("organise-title", most = LONGEST_TITLE)))?,
            format,
            rounds: request.rounds,
            same_deal: info.is_solitaire() || request.same_deal == Some(true),
            break_seconds,
            listed: request.listed == Some(true),
            terms,
        })
    }

    /// Everyone plays the round's deal alone.
    pub fn is_race(&self) -> bool {
        self.terms.seats == 1
    }

    pub fn is_round_robin(&self) -> bool {
        self.format == Format::RoundRobin && !self.is_race()
    }
}
