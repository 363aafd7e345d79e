//! The lab in short steps, for a page. Each answer carries a `state` that the next request brings back, so nothing is
//! kept between them, and a page stops the work by not asking again.
//!
//! Each step plays one deal at least, and more for as long as its `keep_going` allows.

#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::time::Duration;

use cardfray_engine::{Bot, Deal, Language, Message, Refusal, Setup, msg};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::merge::Merge;
use crate::samples::{self, Sample};
use crate::scorer::Scorer;
use crate::tally::Totals;
use crate::{Balance, BalanceRequest, Estimate, Findings, Plan, Request, Results};

/// About how long a host should let a step go on.
pub const STEP_TIME: Duration = Duration::from_millis(200);

/// Weakest first. No stronger bot is offered, so that a step stays short.
const BOTS: [Bot; 4] = [Bot::Random, Bot::Easy, Bot::Medium, Bot::Hard(Some(100))];
/// Fewer than on the command line, since the page may be on a phone.
const FORBID_GAMES: u64 = 1000;
const SEARCH_GAMES: u64 = 240_000;
const STRONG_GAMES: u64 = 200;

/// A game to study.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
#[serde(deny_unknown_fields)]
pub struct LabGame {
    game: String,
    players: usize,
    rules: BTreeMap<String, String>,
    /// `easy`, `medium` or `hard:100`.
    bot: String,
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(
    feature = "schema",
    derive(ts_rs::TS, utoipa::ToSchema),
    ts(optional_fields)
)]
#[serde(deny_unknown_fields)]
pub struct LabStep {
    of: LabGame,
    /// From the last answer about the same game.
    state: Option<String>,
    /// Play no more than this many games in all.
    games: Option<u32>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
pub struct LabFigures {
    state: String,
    #[cfg_attr(feature = "schema", ts(type = "number"))]
    games: u64,
    /// Shares of the wins, from the starter on. In a solitaire, the share of games won.
    shares: Vec<Estimate>,
    /// In a solitaire, 0.
    draws: f64,
    moves: Estimate,
    /// Where a turn is many moves, the better measure of length.
    turns: Option<Estimate>,
    /// The share of the wins that the bot takes from a table of weaker ones. In a solitaire, how much more of its
    /// games it wins than the weaker bot.
    skill: Estimate,
    weaker_bot: String,
    samples: Vec<Sample>,
    /// The house rules that a search for a fair game usually varies.
    balancing_rules: Vec<&'static str>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
pub struct LabReport {
    state: String,
    /// From 0 to 1.
    progress: f64,
    /// The page, once the games that only it needs have been played.
    html: Option<String>,
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
#[serde(deny_unknown_fields)]
pub struct LabRecord {
    of: LabGame,
    /// A sample's.
    #[cfg_attr(feature = "schema", ts(type = "number"))]
    index: u64,
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(
    feature = "schema",
    derive(ts_rs::TS, utoipa::ToSchema),
    ts(optional_fields)
)]
#[serde(deny_unknown_fields)]
pub struct LabSearch {
    of: LabGame,
    /// The house rules that may change.
    vary: Vec<String>,
    max_changes: usize,
    min_moves: Option<u32>,
    max_moves: Option<u32>,
    /// From the last answer about the same search.
    state: Option<String>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
pub struct LabFindings {
    state: String,
    /// What comes next; nothing once the search is done.
    stage: Option<Message>,
    /// From 0 to 1.
    progress: f64,
    findings: Findings,
}

impl LabGame {
    /// The bot's place among [`BOTS`], which has one below it.
    fn level(&self) -> Result<usize, Refusal> {
        let bot: Bot = self.bot.parse()?;
        (1..BOTS.len())
            .find(|&level| BOTS[level] == bot)
            .ok_or_else(|| Refusal::new(msg!("lab-bot-not-offered")))
    }

    fn rules(&self) -> Vec<(String, String)> {
        self.rules.clone().into_iter().collect()
    }

    fn plan(&self) -> Result<Plan, Refusal> {
        let (level, info) = (self.level()?, cardfray_games::find(&self.game)?);
        let players = Setup::new(info, self.players, self.rules())?.players();
        let plan = Plan::new(Request {
            game: self.game.clone(),
            bots: vec![self.bot.clone(); players],
            rules: self.rules(),
            ladder: BOTS[level - 1..=level].iter().map(Bot::to_string).collect(),
            ladder_games: Deal::MAX_NUMBER,
            ..Request::default()
        })?;
        Ok(plan.with_forbid_games(FORBID_GAMES))
    }
}

impl LabStep {
    /// Plays more games.
    pub fn play(&self, keep_going: &mut dyn FnMut() -> bool) -> Result<LabFigures, Refusal> {
        let mut results = self.results()?;
        let mut scorer = Scorer::new(&results.plan, true, false);
        let end = self.games.unwrap_or(u32::MAX).into();
        scorer.play_while(results.games.end..end, keep_going);
        results.totals.merge(scorer.totals);
        results.games.end = results.named().games;
        figures(&results)
    }

    /// Works toward the report on the games so far.
    pub fn report(
        &self,
        language: &dyn Language,
        keep_going: &mut dyn FnMut() -> bool,
    ) -> Result<LabReport, Refusal> {
        let mut results = self.results()?;
        // The report gives its command, and this limit on the ladder reads better there than none.
        results.plan.request.ladder_games = results.games.end;
        let (plan, control) = (&results.plan, results.plan.forbidding.first());
        let end = results.games.end.min(plan.forbid_games);
        let mut next = control.map_or(end, |&control| results.totals.tallies[control].games);
        let mut scorer = Scorer::new(plan, true, false);
        while next < end {
            scorer.play_forbidden(next);
            next += 1;
            if !keep_going() {
                break;
            }
        }
        results.totals.merge(scorer.totals);
        Ok(LabReport {
            state: write_state(&results.totals)?,
            progress: (next as f64 / end.max(1) as f64).min(1.0),
            html: (next >= end).then(|| crate::report(language, &results)),
        })
    }

    fn results(&self) -> Result<Results, Refusal> {
        let plan = self.of.plan()?;
        let Some(state) = &self.state else {
            return Ok(Results::empty(plan));
        };
        let totals: Totals = read_state(state)?;
        let games = totals.tallies.first().map_or(0, |tally| tally.games);
        Results::checked(plan, 0..games, totals).ok_or_else(unfit_state)
    }
}

fn figures(results: &Results) -> Result<LabFigures, Refusal> {
    let (plan, tally) = (&results.plan, results.named());
    let players = plan.named().bots.len();
    let against_weaker = &results.totals.tallies[plan.ladder_pairings[0]];
    Ok(LabFigures {
        state: write_state(&results.totals)?,
        games: tally.games,
        shares: (0..players)
            .map(|turn| tally.share_by_turn(turn, players))
            .collect(),
        draws: if players == 1 {
            0.0
        } else {
            Estimate::share(tally.unwon, tally.games).value
        },
        moves: tally.moves_per_game(),
        turns: plan
            .info()
            .study
            .turns
            .map(|_| Estimate::mean(tally.turns, tally.games)),
        skill: match players {
            1 => tally.starter_share(1).less(against_weaker.starter_share(1)),
            _ => Estimate::share(against_weaker.wins[0], against_weaker.decided()),
        },
        weaker_bot: plan.request.ladder[0].clone(),
        samples: samples::typical_and_extreme(&tally.detail),
        balancing_rules: plan.info().study.balancing_rules.to_vec(),
    })
}

impl LabRecord {
    /// The record of one of the games.
    pub fn play(&self) -> Result<String, Refusal> {
        Ok(samples::replay(&self.of.plan()?, self.index).1)
    }
}

impl LabSearch {
    /// Searches on for a fair game.
    pub fn play(&self, keep_going: &mut dyn FnMut() -> bool) -> Result<LabFindings, Refusal> {
        // Rounds are played by the quick bots, whatever the page's.
        let level = self.of.level()?.min(BOTS.len() - 2);
        let mut balance = Balance::new(BalanceRequest {
            game: self.of.game.clone(),
            players: Some(self.of.players),
            rules: self.of.rules(),
            vary: self
                .vary
                .iter()
                .map(|key| (key.clone(), String::new()))
                .collect(),
            max_changes: self.max_changes,
            min_moves: self.min_moves,
            max_moves: self.max_moves,
            bot: BOTS[level].to_string(),
            games: SEARCH_GAMES,
            strong_bot: BOTS[level + 1].to_string(),
            strong_games: STRONG_GAMES,
            seed: 0,
        })?;
        if let Some(state) = &self.state {
            balance = balance.resume(read_state(state)?).ok_or_else(unfit_state)?;
        }
        balance.play_while(keep_going);
        Ok(LabFindings {
            state: write_state(&balance.played())?,
            stage: balance.stage().map(|stage| stage.title.clone()),
            progress: balance.progress(),
            findings: balance.findings(),
        })
    }
}

fn write_state(state: &impl Serialize) -> Result<String, Refusal> {
    serde_json::to_string(state).map_err(|cause| Message::plain(cause.to_string()).into())
}

fn read_state<T: DeserializeOwned>(state: &str) -> Result<T, Refusal> {
    serde_json::from_str(state).map_err(|_| unfit_state())
}

fn unfit_state() -> Refusal {
    Refusal::new(msg!("lab-unfit-state"))
}
