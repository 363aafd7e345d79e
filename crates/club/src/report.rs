//! A tournament as people are told it: its view, and one entrant's place in it.

use std::collections::HashMap;

use cardfray_room::{Holder, Millis};
use cardfray_table::record::recorded_bot;
use serde::Serialize;

use crate::bracket_view::BracketRound;
use crate::matches::Game;
use crate::names::{self, Nameless};
use crate::pairing_view::PairingView;
use crate::settings::Format;
use crate::standings::standings;
use crate::terms::{Participant, Terms};
use crate::tie_breaks::TieBreak;
use crate::tournament::{Entrant, Status, Tournament};

/// By player's id, their stored name and whether they are a program.
pub type Roster = HashMap<String, (String, bool)>;

#[derive(Clone, Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
pub struct TournamentView {
    /// Empty if it was given none.
    pub title: String,
    pub organiser: String,
    pub format: Format,
    #[serde(flatten)]
    pub terms: Terms,
    pub same_deal: bool,
    /// In a match.
    pub games: u32,
    /// How many go on to a knockout after the other rounds.
    pub cut: Option<u32>,
    pub real_cards: bool,
    pub paused: bool,
    pub chat: bool,
    pub started: bool,
    pub over: bool,
    /// The latest that has been paired, or 0.
    pub round: usize,
    /// With those of any knockout. Null until it starts, unless the organiser chose.
    pub rounds: Option<u32>,
    /// During a break, the milliseconds left of it.
    #[cfg_attr(feature = "schema", ts(type = "number | null"))]
    pub next_round_in: Option<i64>,
    pub tie_breaks: Vec<TieBreak>,
    /// The round with which the knockout began, once it has been drawn.
    pub knockout_from: Option<usize>,
    /// The knockout's rounds of 16 tables or fewer, with those that are still to come.
    pub bracket: Vec<BracketRound>,
    /// With real cards, the one that an undo takes back.
    pub last_result: Option<LastResult>,
    pub pairings: Vec<PairingView>,
    /// Best first.
    pub standings: Vec<StandingView>,
}

/// A result with real cards, and what it would mean to undo it.
#[derive(Clone, Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
pub struct LastResult {
    pub round: usize,
    pub board: usize,
    /// Whether undoing it withdraws a round that has been paired since.
    pub withdraws_a_round: bool,
}

#[derive(Clone, Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
pub struct StandingView {
    /// Null for a removed player.
    pub rank: Option<usize>,
    pub player: String,
    pub name: String,
    /// Only if `name` is not one that a person chose.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", ts(optional))]
    pub nameless: Option<Nameless>,
    /// For those who made a cut, their points since. They rank before `points`, which are those from before it.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", ts(optional))]
    pub knockout: Option<f64>,
    /// Whether they have lost in the knockout, or are not in it.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[cfg_attr(feature = "schema", ts(as = "Option<bool>", optional))]
    pub knocked_out: bool,
    pub points: f64,
    /// In the order of the tournament's.
    pub tie_breaks: Vec<f64>,
    pub status: Status,
    pub bot: bool,
    pub program: bool,
}

/// Where one player stands.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
pub struct Place {
    /// Null if they have never entered.
    pub status: Option<Status>,
    pub round: usize,
    /// Their table in that round: in a match, that of its latest game.
    pub table: Option<String>,
    pub over: bool,
}

pub fn name_of(entrant: &Entrant, roster: &Roster) -> String {
    if let Some(name) = &entrant.typed_name {
        return name.clone();
    }
    match (entrant.bot(), entrant.id.rsplit('-').next()) {
        (Some(bot), Some("1") | None) => recorded_bot(bot),
        (Some(bot), Some(number)) => format!("{} {number}", recorded_bot(bot)),
        (None, _) => names::shown(roster.get(&entrant.id).map_or("", |(name, _)| name)).to_owned(),
    }
}

fn nameless(entrant: &Entrant, roster: &Roster) -> Option<Nameless> {
    let Some(bot) = entrant.bot() else {
        let chosen = roster.get(&entrant.id).map(|(name, _)| name);
        return Nameless::if_removed(entrant.typed_name.as_ref().or(chosen).map_or("", |own| own));
    };
    let (_, number) = entrant.id.rsplit_once('-')?;
    Some(Nameless::bot(bot, number.parse().ok()?))
}

fn is_program(entrant: &Entrant, roster: &Roster) -> bool {
    roster.get(&entrant.id).is_some_and(|&(_, program)| program)
}

impl Tournament {
    pub fn participants(&self, game: &Game, roster: &Roster) -> Vec<Participant> {
        let participant = |entrant: &Entrant| {
            let (name, player, program) = (
                name_of(entrant, roster),
                entrant.id.clone(),
                is_program(entrant, roster),
            );
            match entrant.bot() {
                Some(bot) => Participant::Bot { bot, name },
                None => Participant::Player {
                    holder: Holder { player, program },
                    name,
                },
            }
        };
        game.seats
            .iter()
            .map(|&number| participant(&self.entrants[number]))
            .collect()
    }

    /// Its pairings are those from the round `from` on.
    pub fn view(&self, roster: &Roster, from: usize, now: Millis) -> TournamentView {
        let early_leavers = &self.early_leavers();
        let pairings = (from.saturating_sub(1)..self.begun_rounds().len()).flat_map(|round| {
            let boards = 0..self.rounds[round].pairings.len();
            boards.map(move |index| self.pairing_view(round, index, early_leavers))
        });
        let knocked_out = self.knocked_out();
        let standings = standings(self).into_iter().map(|line| {
            let entrant = &self.entrants[line.entrant];
            StandingView {
                rank: line.rank,
                player: entrant.id.clone(),
                name: name_of(entrant, roster),
                nameless: nameless(entrant, roster),
                knockout: line.knockout,
                knocked_out: knocked_out[line.entrant],
                points: line.points,
                tie_breaks: line.tie_breaks,
                status: entrant.status,
                bot: entrant.bot().is_some(),
                program: is_program(entrant, roster),
            }
        });
        let settings = &self.settings;
        TournamentView {
            title: settings.title.clone(),
            organiser: self.organiser.clone(),
            format: settings.format,
            terms: settings.terms.clone(),
            same_deal: settings.same_deal,
            games: settings.games,
            cut: settings.cut,
            real_cards: settings.real_cards,
            paused: self.orders.paused && !self.is_over,
            chat: !self.orders.silent,
            started: self.length.is_some(),
            over: self.is_over,
            round: self.begun_rounds().len(),
            rounds: self.total_rounds().or(settings.rounds),
            next_round_in: Some(self.next_round - now).filter(|&left| left > 0 && !self.is_over),
            tie_breaks: TieBreak::of(self),
            knockout_from: (!self.seeds.is_empty()).then(|| self.league_length() + 1),
            bracket: self.bracket_view(),
            last_result: self.entered_results.last().map(|last| LastResult {
                round: last.round + 1,
                board: last.pairing + 1,
                withdraws_a_round: self.undo_reopens() && last.round + 1 < self.rounds.len(),
            }),
            pairings: pairings.collect(),
            standings: standings.collect(),
        }
    }

    /// Whether the player sits out the round that is being played.
    pub fn has_bye(&self, player: &str) -> bool {
        let number = self.number_of(player);
        let mut pairings = self
            .live_round()
            .into_iter()
            .flat_map(|round| &round.pairings);
        pairings.any(|pairing| pairing.is_bye && pairing.seats.first() == number.as_ref())
    }

    pub fn place_of(&self, player: &str) -> Place {
        let (number, rounds) = (self.number_of(player), self.begun_rounds());
        let mut pairings = rounds.last().into_iter().flat_map(|round| &round.pairings);
        let own =
            pairings.find(|pairing| number.is_some_and(|number| pairing.seats.contains(&number)));
        Place {
            status: number.map(|number| self.entrants[number].status),
            round: rounds.len(),
            table: own.and_then(|pairing| Some(pairing.current_game()?.table.clone())),
            over: self.is_over,
        }
    }
}
