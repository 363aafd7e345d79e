//! What a search has found so far.

use std::collections::BTreeMap;

use cardfray_engine::{Message, msg};
use serde::Serialize;

use super::Balance;
use super::stages::Purpose;
use crate::Estimate;
use crate::names::{bot_level, quoted_list};
use crate::tally::Tally;

/// A game is called fair when every place in the order of play is measured this near to an even share,
/// and this exactly.
const FAIR_WITHIN: f64 = 0.01;
const MAX_SHOWN: usize = 3;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
pub struct Findings {
    pub game: &'static str,
    #[serde(skip)]
    pub title: Message,
    pub players: usize,
    /// How many games there were to choose among.
    pub candidates: usize,
    /// Games played so far.
    #[cfg_attr(feature = "schema", ts(type = "number"))]
    pub games: u64,
    /// The share that the search aims at: an even one, or half in a solitaire.
    pub even: f64,
    pub outcome: Fairness,
    /// The search's choice first. Once confirmed, only games that were shown to be fairer than the start, or
    /// else the start itself. Empty before any game.
    pub best: Vec<Finding>,
    /// Those that did well in the search, and on fresh deals were not shown to improve on the start.
    pub no_better: Vec<Finding>,
    /// The rules that the search started from.
    pub start: Option<Finding>,
    /// The search's choice between stronger bots.
    pub strong: Option<Measured>,
    /// The conclusion in words.
    pub verdict: Message,
}

/// How the search's choice did on fresh deals.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema), ts(rename = "LabOutcome"), schema(as = LabOutcome))]
#[serde(rename_all = "snake_case")]
pub enum Fairness {
    /// It has not played them all. The figures are from the search itself, which flatters the best.
    Unconfirmed,
    /// Every share was measured within a point of even.
    Fair,
    /// Not so near, but an even share is within every interval.
    Unsure,
    Unfair,
    OutsideLimits,
}

impl Fairness {
    fn of(best: &Finding, even: f64) -> Fairness {
        let shares = &best.measured.shares;
        // A few games can land near even by luck.
        let is_near = |share: &Estimate| {
            (share.value - even).abs() <= FAIR_WITHIN && share.high - share.value <= FAIR_WITHIN
        };
        if !best.is_within_limits {
            Fairness::OutsideLimits
        } else if shares.iter().all(is_near) {
            Fairness::Fair
        } else if shares.iter().any(|share| share.excludes(even)) {
            Fairness::Unfair
        } else {
            Fairness::Unsure
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
pub struct Finding {
    /// Its house rules that are not at their defaults.
    pub rules: BTreeMap<String, String>,
    /// How it differs from the start, as `key=value`.
    pub changes: Vec<String>,
    /// `rules`, for people.
    #[serde(skip)]
    pub differences: Vec<Message>,
    /// `changes`, for people.
    #[serde(skip)]
    pub new_settings: Vec<Message>,
    pub is_within_limits: bool,
    pub measured: Measured,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
pub struct Measured {
    pub bot: String,
    #[cfg_attr(feature = "schema", ts(type = "number"))]
    pub games: u64,
    /// Shares of the wins, from the starter on. In a solitaire, the share of games won.
    pub shares: Vec<Estimate>,
    pub moves_per_game: Estimate,
    /// The command line that plays these very games again, where one does.
    pub command: Option<String>,
}

impl Balance {
    pub fn findings(&self) -> Findings {
        let fresh = self.finished(Purpose::FreshDeals);
        let searched = self.ranking(self.stages.len());
        let mut measured: Vec<(usize, Measured)> = match fresh {
            Some(stage) => self.measured_in(stage),
            None => searched
                .iter()
                .map(|(candidate, tally)| (*candidate, self.measured(tally)))
                .collect(),
        };
        measured.retain(|(_, measured)| measured.games > 0);
        let finding =
            |(candidate, measured): &(usize, Measured)| self.finding(*candidate, measured.clone());
        let chosen: Vec<usize> = match fresh {
            Some(stage) => self.choose(stage),
            None => measured.iter().map(|(candidate, _)| *candidate).collect(),
        };
        let finding_of = |wanted: &usize| {
            measured
                .iter()
                .find(|(candidate, _)| candidate == wanted)
                .map(finding)
        };
        let is_passed_over =
            |(candidate, _): &&(usize, Measured)| *candidate != 0 && !chosen.contains(candidate);
        let strong = self
            .begun(Purpose::StrongBot)
            .and_then(|stage| self.measured_in(stage).pop());
        let tallies = self.played.iter().flatten();
        let mut findings = Findings {
            game: self.start.info().id,
            title: self.start.info().title(),
            players: self.players(),
            candidates: self.candidates.len(),
            games: tallies.fold(0, |sum, tally| sum.saturating_add(tally.games)),
            even: self.even(),
            outcome: Fairness::Unconfirmed,
            best: chosen
                .iter()
                .take(MAX_SHOWN)
                .filter_map(finding_of)
                .collect(),
            no_better: measured
                .iter()
                .filter(is_passed_over)
                .map(finding)
                .collect(),
            start: finding_of(&0),
            strong: strong.map(|(_, measured)| measured),
            verdict: Message::default(),
        };
        if let (Some(_), Some(best)) = (fresh, findings.best.first()) {
            findings.outcome = Fairness::of(best, findings.even);
        }
        findings.verdict = verdict(&findings);
        findings
    }

    /// From 0 to 1, with each stage counted alike.
    pub(crate) fn progress(&self) -> f64 {
        let Some((stage, left)) = self.remaining() else {
            return 1.0;
        };
        let deals = &self.stages[stage].deals;
        let part = (left.start - deals.start) as f64 / (deals.end - deals.start) as f64;
        (stage as f64 + part) / self.stages.len() as f64
    }

    fn begun(&self, purpose: Purpose) -> Option<usize> {
        let stage = self
            .stages
            .iter()
            .position(|stage| stage.purpose == purpose);
        stage.filter(|&stage| self.deals_played(stage) > 0)
    }

    fn finished(&self, purpose: Purpose) -> Option<usize> {
        let is_done = |&stage: &usize| self.remaining().is_none_or(|(next, _)| next > stage);
        self.begun(purpose).filter(is_done)
    }

    fn measured_in(&self, stage: usize) -> Vec<(usize, Measured)> {
        let (plan, first) = (self.plan(stage), self.stages[stage].deals.start);
        let measure = |(matchup, tally): (&crate::matchup::Matchup, &Tally)| {
            let deals = first..first.saturating_add(tally.games);
            Measured {
                bot: matchup.bots[0].to_string(),
                command: Some(plan.only(vec![matchup.clone()]).command(&deals)),
                ..self.measured(tally)
            }
        };
        let measured = plan.matchups.iter().zip(&self.played[stage]).map(measure);
        self.entrants(stage).into_iter().zip(measured).collect()
    }

    fn measured(&self, tally: &Tally) -> Measured {
        Measured {
            bot: self.start.named().bots[0].to_string(),
            games: tally.games,
            shares: self.shares(tally),
            moves_per_game: tally.moves_per_game(),
            command: None,
        }
    }

    fn finding(&self, candidate: usize, measured: Measured) -> Finding {
        let setup = &self.candidates[candidate].setup;
        let rules = setup.changed().into_iter();
        Finding {
            rules: rules.map(|(key, value)| (key.to_owned(), value)).collect(),
            changes: self.changes(candidate),
            differences: setup.differences(),
            new_settings: self
                .changed(candidate)
                .map(|(rule, value)| rule.setting(setup.info(), value))
                .collect(),
            is_within_limits: self.is_within_limits(measured.moves_per_game),
            measured,
        }
    }
}

fn verdict(findings: &Findings) -> Message {
    let Some(best) = findings.best.first() else {
        return msg!("lab-verdict-no-games");
    };
    let result = msg!(
        "lab-result",
        changes = quoted_list(&best.new_settings),
        solitaire = findings.players == 1,
        share = best.measured.shares[0].as_percent(),
        bot = bot_level(&best.measured.bot),
    );
    let verdict = match (findings.outcome, best.changes.is_empty()) {
        (Fairness::Unconfirmed, _) => msg!("lab-verdict-unconfirmed", result),
        (Fairness::OutsideLimits, _) => msg!("lab-verdict-outside-limits", result),
        (Fairness::Fair, true) => msg!("lab-verdict-no-help", result, outcome = "fair"),
        (Fairness::Unsure, true) => msg!("lab-verdict-no-help", result, outcome = "unsure"),
        (Fairness::Unfair, true) => msg!("lab-verdict-no-help", result, outcome = "unfair"),
        (Fairness::Fair, false) => msg!("lab-verdict-fair", result),
        (Fairness::Unsure, false) => msg!("lab-verdict-unsure", result),
        (Fairness::Unfair, false) => msg!("lab-verdict-unfair", result),
    };
    let strong = findings.strong.iter().map(|Measured { bot, shares, .. }| {
        let uneven = shares.iter().any(|share| share.excludes(findings.even));
        msg!(
            "lab-verdict-strong",
            bot = bot_level(bot),
            share = shares[0].as_percent(),
            uneven
        )
    });
    Message::sentences([verdict].into_iter().chain(strong))
}
