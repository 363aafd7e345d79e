//! How a search spends its games.

use std::ops::Range;

use cardfray_engine::{Message, msg};

use super::BalanceRequest;
use crate::stats::ENOUGH_GAMES;

/// How many of the best are measured on fresh deals.
const FINALISTS: usize = 3;
/// Each of them plays the search's games divided by this.
const FRESH_DIVISOR: u64 = 8;

/// A part of a search, in which some candidates all play the same deals.
#[derive(Clone, Debug)]
pub struct BalanceStage {
    /// "Round 2 of 6: 34 candidates".
    pub title: Message,
    /// By index. No other stage has any of them.
    pub deals: Range<u64>,
    pub(super) entrants: usize,
    pub(super) purpose: Purpose,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Round,
    FreshDeals,
    StrongBot,
}

/// Each round has half the candidates of the one before, and as many games in all.
pub fn stages(candidates: usize, request: &BalanceRequest) -> Vec<BalanceStage> {
    let halve = |&entrants: &usize| (entrants > 2).then(|| entrants.div_ceil(2));
    let fields: Vec<usize> = std::iter::successors(Some(candidates), halve).collect();
    let mut stages: Vec<BalanceStage> = Vec::new();
    let mut add = |title: Message, purpose, entrants, deals: u64| {
        let start = stages.last().map_or(0, |stage| stage.deals.end);
        stages.push(BalanceStage {
            title,
            deals: start..start + deals,
            entrants,
            purpose,
        });
    };
    for (round, &entrants) in (1..).zip(&fields) {
        let title = msg!(
            "lab-stage-round",
            round,
            rounds = fields.len(),
            candidates = entrants
        );
        let deals = request.games / (fields.len() * entrants) as u64;
        add(title, Purpose::Round, entrants, deals.max(ENOUGH_GAMES));
    }
    let fresh = (request.games / FRESH_DIVISOR).max(ENOUGH_GAMES);
    add(
        msg!("lab-stage-fresh"),
        Purpose::FreshDeals,
        FINALISTS,
        fresh,
    );
    if request.strong_games > 0 {
        let title = msg!("lab-stage-strong");
        add(title, Purpose::StrongBot, 1, request.strong_games);
    }
    stages
}
