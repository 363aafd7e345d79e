//! A tournament's state: its entrants and its rounds.

use std::collections::HashMap;

use cardfray_engine::Bot;
use cardfray_room::{Millis, Orders, Outcome};
use serde::Serialize;

use crate::matches::{Game, Pairing};
use crate::settings::Settings;

#[derive(Clone)]
pub struct Round {
    pub pairings: Vec<Pairing>,
    pub deal: Option<[u8; 32]>,
    pub has_begun: bool,
    pub ended: Option<Millis>,
}

impl Round {
    pub fn games(&self) -> impl Iterator<Item = &Game> {
        self.pairings.iter().flat_map(|pairing| &pairing.games)
    }

    /// The key of the deal that its matches share for their game with this index.
    pub fn deal_of(&self, game: usize) -> Option<[u8; 32]> {
        let mut key = self.deal?;
        for (byte, mark) in key.iter_mut().zip((game as u32).to_le_bytes()) {
            *byte ^= mark;
        }
        Some(key)
    }
}

/// A result that was entered for real cards, as it takes to undo it.
#[derive(Clone)]
pub(crate) struct EnteredResult {
    pub round: usize,
    pub pairing: usize,
    pub before: Option<Vec<u8>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema), ts(rename = "EntrantStatus"), schema(as = EntrantStatus))]
#[serde(rename_all = "lowercase")]
pub enum Status {
    In,
    Left,
    Removed,
}

#[derive(Clone)]
pub struct Entrant {
    pub id: String,
    /// For someone whom the organiser has entered by name, and who is no player of the server's.
    pub typed_name: Option<String>,
    pub status: Status,
}

impl Entrant {
    pub fn is_player(&self) -> bool {
        self.typed_name.is_none() && self.bot().is_none()
    }

    pub fn bot(&self) -> Option<Bot> {
        self.id
            .strip_prefix("bot-")?
            .split_once('-')?
            .0
            .parse()
            .ok()
    }
}

#[derive(Clone)]
pub struct Tournament {
    pub organiser: String,
    pub settings: Settings,
    pub entrants: Vec<Entrant>,
    pub(crate) numbers: HashMap<String, usize>,
    /// Those who were in when it started.
    pub(crate) starters: Vec<usize>,
    /// Once it has started, how many rounds it has before any knockout.
    pub length: Option<u32>,
    pub rounds: Vec<Round>,
    /// Those in the knockout, the best seeded first. Empty until it is drawn.
    pub seeds: Vec<usize>,
    /// Pairs of entrants who are to be kept apart, the lower number first.
    pub apart: Vec<[usize; 2]>,
    pub orders: Orders,
    /// How often the orders or the organiser have changed.
    pub orders_given: u32,
    /// Oldest first.
    pub(crate) entered_results: Vec<EnteredResult>,
    /// When the break ends.
    pub next_round: Millis,
    pub is_ending: bool,
    pub is_over: bool,
    pub is_taken_down: bool,
}

impl Tournament {
    pub fn number_of(&self, id: &str) -> Option<usize> {
        self.numbers.get(id).copied()
    }

    pub(crate) fn is_in(&self, entrant: usize) -> bool {
        self.entrants[entrant].status == Status::In
    }

    /// The numbers of those who are in.
    pub fn field(&self) -> impl Iterator<Item = usize> {
        (0..self.entrants.len()).filter(|&number| self.is_in(number))
    }

    /// The rounds that can be told of.
    pub fn begun_rounds(&self) -> &[Round] {
        &self.rounds[..self.rounds.partition_point(|round| round.has_begun)]
    }

    pub fn finished_rounds(&self) -> &[Round] {
        &self.rounds[..self.rounds.partition_point(|round| round.ended.is_some())]
    }

    /// How many rounds come before any knockout.
    pub(crate) fn league_length(&self) -> usize {
        self.length.unwrap_or_default() as usize
    }

    /// The round whose games are being played.
    pub fn live_round(&self) -> Option<&Round> {
        self.rounds
            .last()
            .filter(|round| round.has_begun && round.ended.is_none())
    }

    /// Notes the live round's results so far, by table. They are stored elsewhere until it ends.
    pub fn add_results(&mut self, mut outcomes: HashMap<String, Outcome>) {
        let live = self.rounds.last_mut().filter(|round| round.ended.is_none());
        let pairings = live.into_iter().flat_map(|round| &mut round.pairings);
        for game in pairings.filter_map(|pairing| pairing.games.last_mut()) {
            if let Some(outcome) = outcomes.remove(&game.table) {
                game.outcome = Some(outcome);
            }
        }
    }
}
