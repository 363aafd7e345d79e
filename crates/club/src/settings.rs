//! What an organiser chooses for a tournament.

use std::collections::BTreeMap;

use cardfray_engine::{Message, Refusal, msg};
use cardfray_room::{Limits, Result, Setting, TimeControl};
use serde::{Deserialize, Serialize};

use crate::illegal;
use crate::matches::Stakes;
use crate::pairing::MAX_ROUNDS;
use crate::points::{WIN_OF_MANY, WIN_OF_TWO};
use crate::terms::{Asked, Terms};

const LONGEST_TITLE: usize = 60;
const LONGEST_BREAK: u32 = 7 * 24 * 60 * 60;
const USUAL_PATIENCE: u32 = 120;
const MAX_GAMES: u32 = 12;
const MAX_CUT: u32 = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Format {
    Swiss,
    RoundRobin,
    Knockout,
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
    /// `swiss`, `round-robin` or `knockout`.
    pub format: String,
    pub title: Option<String>,
    /// Unless given, enough to find one winner in a Swiss, and all of a round robin. A knockout has as many as it needs.
    pub rounds: Option<u32>,
    /// Players at a table, where the game allows. Some tables may have one fewer.
    pub seats: Option<usize>,
    /// Games in a match, with the seats taken in turn. 1 unless given.
    pub games: Option<u32>,
    /// After the rounds, the best so many play a knockout.
    pub cut: Option<u32>,
    /// No tables are opened. The organiser enters the people and the results, and nothing is rated.
    pub real_cards: Option<bool>,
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
    #[serde(default = "one_game")]
    pub games: u32,
    #[serde(default)]
    pub cut: Option<u32>,
    #[serde(default)]
    pub real_cards: bool,
}

fn one_game() -> u32 {
    1
}

impl Format {
    fn named(name: &str) -> Result<Format> {
        match name {
            "swiss" => Ok(Format::Swiss),
            "round-robin" => Ok(Format::RoundRobin),
            "knockout" => Ok(Format::Knockout),
            other => {
                let known = ["swiss", "round-robin", "knockout"];
                Err(Refusal::unknown(msg!("kind-format"), other, &known).into())
            }
        }
    }
}

impl NewTournament {
    fn terms(&self, limits: Limits) -> Result<Terms> {
        let is_real = self.real_cards == Some(true);
        let mut rules = self.rules.clone().unwrap_or_default();
        // Where the cards choose who starts, taking the seats in turn would share out nothing.
        let starter = cardfray_games::find(&self.game)?.loser_starts;
        if let Some((rule, first_seat)) = starter.filter(|_| self.games > Some(1)) {
            let chosen = rules.entry(rule.to_owned());
            chosen.or_insert(Setting::Word(first_seat.to_owned()));
        }
        let for_seats = |seats| {
            let asked = Asked {
                game: &self.game,
                seats,
                preset: self.preset.as_deref(),
                rules: Some(&rules),
                clock: self.clock.filter(|_| !is_real),
                rated: if is_real { Some(false) } else { self.rated },
                patience: self.patience.unwrap_or(USUAL_PATIENCE),
            };
            Terms::new(asked, limits)
        };
        let terms = for_seats(self.seats)?;
        // Some tables will be smaller, and the rules must suit those too.
        (2..terms.seats).try_for_each(|fewer| for_seats(Some(fewer)).map(drop))?;
        Ok(terms)
    }
}

impl Settings {
    pub fn new(request: &NewTournament, limits: Limits) -> Result<Settings> {
        let terms = request.terms(limits)?;
        let format = Format::named(&request.format)?;
        let title_limits = Limits {
            max_name: LONGEST_TITLE,
            ..limits
        };
        let title = title_limits.name(request.title.as_deref().unwrap_or_default());
        let real_cards = request.real_cards == Some(true);
        let settings = Settings {
            title: title.map_err(|_| illegal(msg!("organise-title", most = LONGEST_TITLE)))?,
            format,
            rounds: request.rounds.filter(|_| format != Format::Knockout),
            same_deal: (terms.seats == 1 && !real_cards) || request.same_deal == Some(true),
            break_seconds: request.break_seconds.unwrap_or(0),
            listed: request.listed == Some(true),
            games: request.games.unwrap_or(1),
            cut: request.cut,
            real_cards,
            terms,
        };
        settings.fault().map(illegal).map_or(Ok(settings), Err)
    }

    fn fault(&self) -> Option<Message> {
        let is_outside = |value: Option<u32>, least, most| {
            value.is_some_and(|value| !(least..=most).contains(&value))
        };
        Some(if is_outside(self.rounds, 1, MAX_ROUNDS) {
            msg!("organise-rounds", most = MAX_ROUNDS)
        } else if self.break_seconds > LONGEST_BREAK {
            msg!("organise-break", most = LONGEST_BREAK)
        } else if is_outside(Some(self.games), 1, MAX_GAMES) {
            msg!("organise-games", most = MAX_GAMES)
        } else if is_outside(self.cut, 2, MAX_CUT) {
            msg!("organise-cut", most = MAX_CUT)
        } else if self.format == Format::Knockout && self.cut.is_some() {
            msg!("organise-cut-knockout")
        } else if self.is_race() && self.has_matches() {
            msg!("organise-race")
        } else if self.is_round_robin() && self.has_large_tables() {
            msg!("organise-seats")
        } else if self.real_cards && self.same_deal {
            msg!("organise-real-deal")
        } else {
            return None;
        })
    }

    /// Everyone plays the round's deal alone.
    pub fn is_race(&self) -> bool {
        self.terms.seats == 1
    }

    pub fn is_round_robin(&self) -> bool {
        self.format == Format::RoundRobin && !self.is_race()
    }

    /// Alone, or as a cut.
    pub fn has_knockout(&self) -> bool {
        self.format == Format::Knockout || self.cut.is_some()
    }

    /// Whether a pairing can have more than one game.
    pub fn has_matches(&self) -> bool {
        self.games > 1 || self.has_knockout()
    }

    /// Of three or four.
    pub fn has_large_tables(&self) -> bool {
        self.terms.seats > 2
    }

    /// The fewest entrants that a round needs.
    pub(crate) fn smallest_field(&self) -> usize {
        match self.format {
            Format::Knockout => 2,
            _ => self.terms.seats - usize::from(self.has_large_tables()),
        }
    }

    pub(crate) fn is_bye(&self, seats: &[usize]) -> bool {
        seats.len() == 1 && !self.is_race()
    }

    pub(crate) fn stakes(&self, is_knockout: bool) -> Stakes {
        let (win, bye) = match (self.has_large_tables(), is_knockout) {
            (false, _) => (WIN_OF_TWO, WIN_OF_TWO),
            (true, true) => (WIN_OF_MANY, WIN_OF_MANY),
            // What a seat earns on average, since a win would be worth twice as much as playing.
            (true, false) => (WIN_OF_MANY, WIN_OF_MANY / 2),
        };
        Stakes {
            games: self.games as usize,
            needs_a_winner: is_knockout,
            win,
            bye,
        }
    }
}
