//! A run's results as figures with intervals.

use std::collections::BTreeMap;

use cardfray_engine::{Bot, Message, msg};
use serde::Serialize;

use crate::axis::combinations;
use crate::names::{Setting, bot_level};
use crate::plan::{Contrast, Grid};
use crate::{Comparison, Estimate, Results};

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Summary {
    pub game: &'static str,
    #[serde(skip)]
    pub title: Message,
    pub bots: Vec<String>,
    /// The house rules that are not at their defaults, as `key=value`.
    pub rules: Vec<String>,
    /// The same, for people.
    #[serde(skip)]
    pub differences: Vec<Message>,
    pub seed: u64,
    /// The index of the first game.
    pub from: u64,
    pub games: u64,
    /// In the order of `bots`.
    pub wins: Vec<u64>,
    pub wins_by_seat: Vec<u64>,
    /// Games won by whoever took the first turn.
    pub starter_wins: u64,
    pub draws: u64,
    /// Lost games of solitaire.
    pub losses: u64,
    pub moves: i64,
    pub win_rates: Vec<Estimate>,
    pub win_rates_by_seat: Vec<Estimate>,
    /// The starter's share of the wins; in a solitaire, of the games.
    pub starter_share: Estimate,
    pub moves_per_game: Estimate,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub ladder: Vec<LadderResult>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub compare: Vec<Comparison>,
    /// One for each compared value.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub compared: Vec<Trial>,
    /// One for each combination. The last setting changes fastest.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub grid: Vec<Trial>,
}

/// One bot against a table of another, or alone in a solitaire.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct LadderResult {
    pub bot: String,
    pub against: Option<String>,
    pub games: u64,
    pub win_rate: Estimate,
    /// Its share of the games that somebody won.
    pub share: Estimate,
}

impl LadderResult {
    /// "hard against medium".
    pub fn label(&self) -> Message {
        let bot = bot_level(&self.bot);
        match &self.against {
            Some(rival) => msg!("lab-against", bot, rival = bot_level(rival)),
            None => bot,
        }
    }
}

/// The games under one set of values of the varied settings.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Trial {
    /// Every varied house rule, and `players` if that is varied, also where it is at its default.
    pub rules: BTreeMap<&'static str, String>,
    /// The values that it tries, for people.
    #[serde(skip)]
    pub settings: Vec<Message>,
    pub games: u64,
    pub starter_wins: u64,
    pub moves: i64,
    /// Draws, or lost games of solitaire.
    pub unwon: u64,
    /// The starter's share of the wins; in a solitaire, of the games.
    pub starter_share: Estimate,
    pub moves_per_game: Estimate,
}

impl Results {
    pub fn summary(&self) -> Summary {
        let (named, tally) = (self.plan.named(), self.named());
        let (players, solitaire) = (named.bots.len(), self.plan.info().is_solitaire());
        let rates = |wins: &[u64]| {
            wins[..players]
                .iter()
                .map(|&won| Estimate::share(won, tally.games))
                .collect()
        };
        Summary {
            game: self.plan.info().id,
            title: self.plan.info().title(),
            bots: self.plan.request.bots.clone(),
            rules: named.rules(),
            differences: named.setup.differences(),
            seed: self.plan.request.seed,
            from: self.games.start,
            games: tally.games,
            wins: tally.wins[..players].to_vec(),
            wins_by_seat: tally.wins_by_seat[..players].to_vec(),
            starter_wins: tally.wins_by_turn[0],
            starter_share: tally.starter_share(players),
            draws: if solitaire { 0 } else { tally.unwon },
            losses: if solitaire { tally.unwon } else { 0 },
            moves: tally.moves.sum,
            win_rates: rates(&tally.wins),
            win_rates_by_seat: rates(&tally.wins_by_seat),
            moves_per_game: tally.moves_per_game(),
            ladder: self
                .plan
                .ladder_pairings
                .iter()
                .map(|&pairing| self.pairing(pairing))
                .filter(|pairing| pairing.games > 0)
                .collect(),
            compare: self.comparisons(),
            compared: self.compared(),
            grid: self.grid(),
        }
    }

    fn pairing(&self, matchup: usize) -> LadderResult {
        let (bots, tally) = (
            &self.plan.matchups[matchup].bots,
            &self.totals.tallies[matchup],
        );
        LadderResult {
            bot: bots[0].to_string(),
            against: bots.get(1).map(Bot::to_string),
            games: tally.games,
            win_rate: Estimate::share(tally.wins[0], tally.games),
            share: Estimate::share(tally.wins[0], tally.decided()),
        }
    }

    fn trial(&self, settings: &[(&'static str, &str)], matchup: usize) -> Trial {
        let tally = &self.totals.tallies[matchup];
        Trial {
            rules: settings
                .iter()
                .map(|&(key, value)| (key, value.to_owned()))
                .collect(),
            settings: settings
                .iter()
                .map(|(key, value)| Setting::of(self.plan.info(), key).with_value(value))
                .collect(),
            games: tally.games,
            starter_wins: tally.wins_by_turn[0],
            moves: tally.moves.sum,
            unwon: tally.unwon,
            starter_share: tally.starter_share(self.plan.matchups[matchup].bots.len()),
            moves_per_game: tally.moves_per_game(),
        }
    }

    fn grid(&self) -> Vec<Trial> {
        let Grid { axes, cells } = &self.plan.grid;
        let trials = combinations(axes).into_iter().zip(cells);
        trials
            .map(|(settings, &matchup)| self.trial(&settings, matchup))
            .collect()
    }

    fn compared(&self) -> Vec<Trial> {
        let (contrasts, mut trials) = (&self.plan.contrasts, Vec::new());
        for Contrast { axis, matchups } in contrasts {
            for (value, &matchup) in axis.values.iter().zip(matchups) {
                let mut trial = self.trial(&[(axis.key, value)], matchup);
                for key in contrasts.iter().map(|other| other.axis.key) {
                    let held = || self.plan.matchups[matchup].setting(key);
                    trial.rules.entry(key).or_insert_with(held);
                }
                trials.push(trial);
            }
        }
        trials
    }
}
