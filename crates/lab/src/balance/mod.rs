//! The search for the fairest game among some house rules.
//!
//! Every candidate plays the same deals, and after each round the fairer half goes on to more. Whatever wins such a
//! search has been lucky as well as fair, so the best are then measured again on deals that took no part in it.
//! A change is recommended only if those deals show it to be fairer than the start.

mod candidates;
mod choice;
mod findings;
mod stages;

use std::ops::Range;

use cardfray_engine::{Bot, HouseRule, Refusal, msg};

pub use self::findings::{Fairness, Finding, Findings, Measured};
pub use self::stages::BalanceStage;
use self::stages::Purpose;
use crate::matchup::Matchup;
use crate::merge::Merge;
use crate::scorer::Scorer;
use crate::tally::Tally;
use crate::{Outputs, Plan, Request, RunControl, RunError};

/// Among games this near to even, the one with the fewest changes wins.
const NEAR_ENOUGH: f64 = 0.005;
/// Each changed rule must bring a game this much nearer to that.
const CHANGE_COST: f64 = 0.001;
const MAX_GAMES: u64 = 1_000_000_000;

/// A search as a user asks for it, unchecked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BalanceRequest {
    pub game: String,
    /// The fewest, unless given.
    pub players: Option<usize>,
    /// The house rules to start from.
    pub rules: Vec<(String, String)>,
    /// Each a house rule that may change, and its values: `A,B`, a range `1..5`, or nothing for them all. With
    /// none, the game's usual ones change, but for those in `rules`.
    pub vary: Vec<(String, String)>,
    /// How many rules may differ from the start at once.
    pub max_changes: usize,
    /// Limits on the mean number of moves in a game.
    pub min_moves: Option<u32>,
    pub max_moves: Option<u32>,
    pub bot: String,
    /// How many games the search plays in all. The best then play an eighth as many each.
    pub games: u64,
    pub strong_bot: String,
    pub strong_games: u64,
    pub seed: u64,
}

impl Default for BalanceRequest {
    fn default() -> BalanceRequest {
        BalanceRequest {
            game: String::new(),
            players: None,
            rules: Vec::new(),
            vary: Vec::new(),
            max_changes: 2,
            min_moves: None,
            max_moves: None,
            bot: Bot::Medium.to_string(),
            games: 400_000,
            strong_bot: Bot::Hard(Some(100)).to_string(),
            strong_games: 400,
            seed: 0,
        }
    }
}

/// A search, at any point from its start to its end.
///
/// ```
/// use cardfray_lab::{Balance, BalanceRequest, Fairness, RunControl};
///
/// let game = "twelve-man-combat".to_owned();
/// let mut balance = Balance::new(BalanceRequest { game, games: 2000, strong_games: 0, ..Default::default() })?;
/// while balance.stage().is_some() {
///     balance.play_stage(&RunControl::quiet(2))?;
/// }
/// assert_ne!(balance.findings().outcome, Fairness::Unconfirmed);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Balance {
    request: BalanceRequest,
    /// The game that the search starts from.
    start: Plan,
    strong_bot: Bot,
    /// The first is the start.
    candidates: Vec<Matchup>,
    stages: Vec<BalanceStage>,
    /// For each stage that has begun, a tally for each of its entrants.
    played: Vec<Vec<Tally>>,
}

impl Balance {
    pub fn new(request: BalanceRequest) -> Result<Balance, Refusal> {
        let info = cardfray_games::find(&request.game)?;
        let players = request.players.unwrap_or(info.min_players);
        cardfray_engine::Setup::new(info, players, request.rules.clone())?;
        let start = Plan::new(Request {
            game: request.game.clone(),
            bots: vec![request.bot.clone(); players],
            rules: request.rules.clone(),
            seed: request.seed,
            ..Request::default()
        })?;
        if request
            .min_moves
            .zip(request.max_moves)
            .is_some_and(|(min, max)| min > max)
        {
            return Err(Refusal::new(msg!("lab-limits-crossed")));
        }
        if request.games.max(request.strong_games) > MAX_GAMES {
            return Err(Refusal::new(msg!("lab-too-many-games")));
        }
        let candidates = candidates::candidates(&start, &request)?;
        Ok(Balance {
            strong_bot: Bot::named(&request.strong_bot, cardfray_games::find(&request.game)?)?,
            stages: stages::stages(candidates.len(), &request),
            played: Vec::new(),
            candidates,
            start,
            request,
        })
    }

    /// The stage that is under way or comes next; none once the search is done.
    pub fn stage(&self) -> Option<&BalanceStage> {
        self.remaining().map(|(stage, _)| &self.stages[stage])
    }

    /// Plays the rest of the stage, or as much of it as `control` allows.
    pub fn play_stage(&mut self, control: &RunControl) -> Result<(), RunError> {
        if let Some((stage, deals)) = self.remaining() {
            let results = crate::run(self.plan(stage), deals, Outputs::default(), control)?;
            self.add(stage, results.totals.tallies);
        }
        Ok(())
    }

    /// Plays one deal of the stage on this thread, and more for as long as `keep_going` allows.
    pub(crate) fn play_while(&mut self, keep_going: &mut dyn FnMut() -> bool) {
        if let Some((stage, deals)) = self.remaining() {
            let plan = self.plan(stage);
            let mut scorer = Scorer::new(&plan, false, false);
            scorer.play_while(deals, keep_going);
            self.add(stage, scorer.totals.tallies);
        }
    }

    pub(crate) fn played(&self) -> &[Vec<Tally>] {
        &self.played
    }

    /// Goes on from what an equal search had [`played`](Balance::played). None if that does not fit this one.
    pub(crate) fn resume(mut self, played: Vec<Vec<Tally>>) -> Option<Balance> {
        for (stage, tallies) in played.into_iter().enumerate() {
            let is_next = self.remaining().is_some_and(|(next, _)| next == stage);
            if !is_next || tallies.len() != self.entrants(stage).len() {
                return None;
            }
            self.played.push(tallies);
        }
        Some(self)
    }

    /// The first stage that is not done, and the deals that it has left.
    fn remaining(&self) -> Option<(usize, Range<u64>)> {
        self.stages.iter().enumerate().find_map(|(place, stage)| {
            let left = stage.deals.start.saturating_add(self.deals_played(place))..stage.deals.end;
            (!left.is_empty()).then_some((place, left))
        })
    }

    fn deals_played(&self, stage: usize) -> u64 {
        let first = self.played.get(stage).and_then(|tallies| tallies.first());
        first.map_or(0, |tally| tally.games)
    }

    fn add(&mut self, stage: usize, tallies: Vec<Tally>) {
        self.played.resize_with(stage + 1, Vec::new);
        self.played[stage].merge(tallies);
    }

    fn plan(&self, stage: usize) -> Plan {
        let matchup = |candidate: usize| {
            let mut matchup = self.candidates[candidate].clone();
            if self.stages[stage].purpose == Purpose::StrongBot {
                matchup.bots.fill(self.strong_bot);
            }
            matchup
        };
        self.start
            .only(self.entrants(stage).into_iter().map(matchup).collect())
    }

    /// The candidates that play in a stage, given those before it.
    fn entrants(&self, stage: usize) -> Vec<usize> {
        let BalanceStage {
            entrants, purpose, ..
        } = self.stages[stage];
        if purpose == Purpose::StrongBot {
            let choices = self.choose(stage - 1).into_iter().take(entrants);
            return choices.collect();
        }
        let ranked = self.ranking(stage).into_iter().take(entrants);
        let mut chosen: Vec<usize> = ranked.map(|(candidate, _)| candidate).collect();
        if purpose == Purpose::FreshDeals {
            for yardstick in self.standard().into_iter().chain([0]) {
                if !chosen.contains(&yardstick) {
                    chosen.push(yardstick);
                }
            }
        }
        chosen
    }

    /// Every candidate with its games in the rounds before this stage, the best first.
    fn ranking(&self, stage: usize) -> Vec<(usize, Tally)> {
        let unplayed = (0..self.candidates.len()).map(|candidate| (candidate, Tally::default()));
        let mut ranking: Vec<(usize, Tally)> = unplayed.collect();
        let earlier = self.stages.iter().zip(&self.played).take(stage);
        for (_, tallies) in earlier.filter(|(stage, _)| stage.purpose == Purpose::Round) {
            let entrants = &mut ranking[..tallies.len()];
            for ((_, total), tally) in entrants.iter_mut().zip(tallies) {
                total.merge(tally.clone());
            }
            entrants.sort_by(|a, b| {
                let by_cost = self.cost(a.0, &a.1).total_cmp(&self.cost(b.0, &b.1));
                by_cost.then(self.unevenness(&a.1).total_cmp(&self.unevenness(&b.1)))
            });
        }
        ranking
    }

    /// Lower is better. Any game that is clearly too long or too short costs more than any that is not.
    fn cost(&self, candidate: usize, tally: &Tally) -> f64 {
        let moves = tally.moves_per_game();
        let short = self
            .request
            .min_moves
            .map_or(0.0, |min| f64::from(min) - moves.high);
        let long = self
            .request
            .max_moves
            .map_or(0.0, |max| moves.low - f64::from(max));
        match short.max(long) {
            excess if excess > 0.0 => 2.0 + excess,
            _ => {
                let changes = self.changed(candidate).count() as f64;
                self.unevenness(tally).max(NEAR_ENOUGH) + CHANGE_COST * changes
            }
        }
    }

    /// The share of the wins that each player should take. A solitaire should be won half the time.
    fn even(&self) -> f64 {
        1.0 / self.players().max(2) as f64
    }

    fn players(&self) -> usize {
        self.start.named().bots.len()
    }

    /// How far from even the best or worst place in the order of play is.
    fn unevenness(&self, tally: &Tally) -> f64 {
        self.shares(tally)
            .iter()
            .map(|share| (share.value - self.even()).abs())
            .fold(0.0, f64::max)
    }

    /// The rules in which a candidate differs from the start, with its values.
    fn changed(&self, candidate: usize) -> impl Iterator<Item = (&'static HouseRule, u16)> {
        let (start, setup) = (self.candidates[0].setup, self.candidates[candidate].setup);
        let rules = self.start.info().house_rules.iter().enumerate();
        rules
            .filter(move |&(index, _)| setup.value(index) != start.value(index))
            .map(move |(index, rule)| (rule, setup.value(index)))
    }

    /// The same, as `key=value`.
    fn changes(&self, candidate: usize) -> Vec<String> {
        self.changed(candidate)
            .map(|(rule, value)| format!("{}={}", rule.key, rule.text(value)))
            .collect()
    }
}
