//! A client's request for a table.

use std::collections::BTreeMap;

use cardfray_engine::{Bot, Deal, Info, Refusal, Setup, msg};
use cardfray_games::Preset;
use cardfray_table::puzzle::Puzzle;
use serde::Deserialize;

use crate::context::Context;
use crate::daily;
use crate::error::{Error, Result};
use crate::opening::{SeatKind, TablePlan, fresh_deal};
use crate::settings::{StopSettings, TableClock};
use crate::stored::Origin;
use crate::study::against_bots;
use crate::time::DAY;

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
#[serde(deny_unknown_fields)]
#[cfg_attr(feature = "schema", ts(optional_fields))]
pub struct NewTable {
    pub game: String,
    /// For each seat: `person`, `invite` or a bot's name. A daily task, a puzzle or a stage needs none.
    #[serde(default)]
    #[cfg_attr(feature = "schema", ts(as = "Option<Vec<String>>"))]
    pub seats: Vec<String>,
    /// `standard`, or `printed` for the game as its rulebook prints it.
    pub preset: Option<String>,
    /// House rules, by name. They win over the preset's.
    pub rules: Option<BTreeMap<String, Setting>>,
    /// A deal number; `daily`, for the day's task, which sets the seats itself; or for a solitaire `winnable`.
    pub deal: Option<Setting>,
    /// With the deal `daily`: the player's own date, in days since 1970-01-01. It may be a day off
    /// the server's.
    pub day: Option<u32>,
    /// The index of one of the game's puzzles, which sets the seats itself.
    pub puzzle: Option<usize>,
    /// A stage of the game's run, from 1. It sets the seat, the deal and the house rules itself.
    pub stage: Option<usize>,
    /// By seat.
    pub names: Option<Vec<String>>,
    pub stops: Option<StopSettings>,
    pub clock: Option<TableClock>,
    /// Seconds that an invited player may be gone before the others can claim the game. 120 unless
    /// given.
    pub patience: Option<u32>,
    /// A game in real time waits for every person's socket, counts down, and pauses when one drops.
    pub countdown: Option<bool>,
    /// It means nothing: every table waits until all its seats are taken.
    pub wait: Option<bool>,
    /// With a player's key, asks for a rated game against bots or at a solitaire. The server draws its seats.
    pub rated: Option<bool>,
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
#[serde(untagged)]
pub enum Setting {
    Word(String),
    Number(#[cfg_attr(feature = "schema", ts(type = "number"))] i64),
}

impl Setting {
    pub fn text(&self) -> String {
        match self {
            Setting::Word(word) => word.clone(),
            Setting::Number(number) => number.to_string(),
        }
    }
}

impl NewTable {
    /// Whether the deal is one that the client chose, or could know.
    pub fn chooses_deal(&self) -> bool {
        self.asked_deal().is_some() || self.puzzle.is_some() || self.stage.is_some()
    }

    fn asked_deal(&self) -> Option<String> {
        let among_rules = self.rules.as_ref().and_then(|rules| rules.get("deal"));
        self.deal.as_ref().or(among_rules).map(Setting::text)
    }

    /// For each move, if it is to go by the day.
    pub fn days(&self) -> Option<u32> {
        self.clock?.days
    }

    pub fn invites(&self) -> bool {
        self.seats.iter().any(|kind| kind == "invite")
    }

    /// If so, [`plan`](NewTable::plan) must be given a [`winnable_deal`](crate::winnable_deal).
    pub fn wants_winnable(&self) -> bool {
        self.asked_deal().as_deref() == Some("winnable")
    }

    fn wants_daily(&self) -> bool {
        self.asked_deal().as_deref() == Some("daily")
    }

    pub fn setup(&self) -> Result<Setup> {
        let info = cardfray_games::find(&self.game)?;
        if let Some(stage) = self.stage {
            return Ok(self.deal_of_stage(info, stage)?.0);
        }
        if self.asked_deal().is_some() && self.invites() {
            return Err(Error::illegal(msg!("room-invited-deal")));
        }
        let rules = self
            .rules
            .iter()
            .flatten()
            .filter(|(key, _)| *key != "deal");
        let preset: Preset = self
            .preset
            .as_deref()
            .map_or(Ok(Preset::Standard), str::parse)?;
        let rules = preset.beneath(info, rules.map(|(key, value)| (key.clone(), value.text())));
        let players = if self.puzzle.is_some() || self.wants_daily() {
            info.min_players
        } else {
            self.seats.len()
        };
        Ok(Setup::new(info, players, rules).map_err(Refusal::from)?)
    }

    pub fn plan(&self, winnable: Option<Deal>, context: &Context) -> Result<TablePlan> {
        let setup = self.setup()?;
        let mut plan = match (self.stage, self.puzzle) {
            (Some(stage), _) => self.stage(setup.info(), stage)?,
            (_, Some(index)) => puzzle(setup.info(), index)?,
            _ if self.wants_daily() => daily::plan(setup, self.own_day(context))?,
            _ => self.deal(setup, winnable, context)?,
        };
        plan.names = self.names.clone().unwrap_or_default();
        plan.stops = self.stops.unwrap_or_default();
        plan.clock = self.clock.map(TableClock::time_control).transpose()?;
        plan.days = self.days();
        plan.patience = self.patience;
        plan.countdown = self.countdown.unwrap_or(self.invites());
        Ok(plan)
    }

    fn deal(&self, setup: Setup, winnable: Option<Deal>, context: &Context) -> Result<TablePlan> {
        let seats = self
            .seats
            .iter()
            .map(|kind| kind.parse())
            .collect::<Result<Vec<SeatKind>, _>>()?;
        let people = seats
            .iter()
            .filter(|kind| !matches!(kind, SeatKind::Bot(_)))
            .count();
        let deal = match (winnable, self.asked_deal()) {
            (Some(deal), _) => deal,
            (None, Some(number)) => Deal::parse(&number)?,
            (None, None) => fresh_deal(people > 1, context.entropy)?,
        };
        Ok(TablePlan::new(
            cardfray_table::try_start(setup, deal)?,
            seats,
        ))
    }

    fn deal_of_stage(&self, info: &'static Info, stage: usize) -> Result<(Setup, Deal)> {
        let has_rules = self.preset.is_some() || self.rules.iter().any(|rules| !rules.is_empty());
        if has_rules || self.deal.is_some() || self.puzzle.is_some() || self.invites() {
            return Err(Error::illegal(msg!("room-stage-is-set")));
        }
        let found = stage
            .checked_sub(1)
            .and_then(|index| info.stages().nth(index));
        let (chapter, deal) = found.ok_or_else(|| Error::illegal(msg!("room-no-stage")))?;
        Ok((chapter.setup(info).map_err(Refusal::from)?, deal))
    }

    fn stage(&self, info: &'static Info, stage: usize) -> Result<TablePlan> {
        let (setup, deal) = self.deal_of_stage(info, stage)?;
        let game = cardfray_table::try_start(setup, deal)?;
        let mut plan = TablePlan::new(game, vec![SeatKind::Person]);
        plan.origin = Origin::Stage { stage };
        Ok(plan)
    }

    fn own_day(&self, context: &Context) -> u32 {
        let today = (context.calendar / DAY) as u32;
        self.day
            .filter(|day| day.abs_diff(today) <= 1)
            .unwrap_or(today)
    }
}

fn puzzle(info: &Info, index: usize) -> Result<TablePlan> {
    let puzzle = Puzzle::all(info)?.into_iter().nth(index);
    let puzzle = puzzle.ok_or_else(|| Error::illegal(msg!("room-no-puzzle")))?;
    let game = cardfray_table::read(puzzle.record.as_bytes(), None).map_err(Error::internal)?;
    let mut plan = against_bots(game, None, Bot::Hard(None));
    plan.origin = Origin::Puzzle { index };
    Ok(plan)
}
