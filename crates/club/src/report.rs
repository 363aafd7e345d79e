//! A tournament as people are told it: its view, and one entrant's place in it.

use std::collections::HashMap;

use cardfray_room::{Holder, Millis};
use cardfray_table::record::recorded_bot;
use serde::Serialize;

use crate::names::{self, Nameless};
use crate::settings::Format;
use crate::standings::standings;
use crate::terms::{Participant, Terms};
use crate::tie_breaks::TieBreak;
use crate::tournament::{Entrant, Pairing, Status, Tournament};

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
    pub started: bool,
    pub over: bool,
    /// The latest that has been paired, or 0.
    pub round: usize,
    /// Null until it starts, unless the organiser chose.
    pub rounds: Option<u32>,
    /// During a break, the milliseconds left of it.
    #[cfg_attr(feature = "schema", ts(type = "number | null"))]
    pub next_round_in: Option<i64>,
    pub tie_breaks: Vec<TieBreak>,
    pub pairings: Vec<PairingView>,
    /// Best first.
    pub standings: Vec<StandingView>,
}

#[derive(Clone, Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
pub struct PairingView {
    pub round: usize,
    /// Null for a bye.
    pub table: Option<String>,
    /// By seat.
    pub players: Vec<String>,
    pub over: bool,
    /// By seat. Null until the end, and for a game that was called off.
    pub points: Option<Vec<f64>>,
    pub corrected: bool,
    /// Whether someone never sat down.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[cfg_attr(feature = "schema", ts(as = "Option<bool>", optional))]
    pub forfeit: bool,
    /// In a round robin, whether it counts for nobody because a player left early.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[cfg_attr(feature = "schema", ts(as = "Option<bool>", optional))]
    pub struck_out: bool,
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
    /// Their table in that round.
    pub table: Option<String>,
    pub over: bool,
}

pub fn name_of(entrant: &Entrant, roster: &Roster) -> String {
    match (entrant.bot(), entrant.id.rsplit('-').next()) {
        (Some(bot), Some("1") | None) => recorded_bot(bot),
        (Some(bot), Some(number)) => format!("{} {number}", recorded_bot(bot)),
        (None, _) => names::shown(roster.get(&entrant.id).map_or("", |(name, _)| name)).to_owned(),
    }
}

fn nameless(entrant: &Entrant, roster: &Roster) -> Option<Nameless> {
    let Some(bot) = entrant.bot() else {
        return Nameless::if_removed(roster.get(&entrant.id).map_or("", |(name, _)| name));
    };
    let (_, number) = entrant.id.rsplit_once('-')?;
    Some(Nameless::bot(bot, number.parse().ok()?))
}

fn is_program(entrant: &Entrant, roster: &Roster) -> bool {
    roster.get(&entrant.id).is_some_and(|&(_, program)| program)
}

impl Tournament {
    pub fn participants(&self, pairing: &Pairing, roster: &Roster) -> Vec<Participant> {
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
        pairing
            .seats
            .iter()
            .map(|&number| participant(&self.entrants[number]))
            .collect()
    }

    /// Its pairings are those from the round `from` on.
    pub fn view(&self, roster: &Roster, from: usize, now: Millis) -> TournamentView {
        let early_leavers = &self.early_leavers();
        let rounds = (1..)
            .zip(self.begun_rounds())
            .filter(|&(number, _)| number >= from);
        let pairings = rounds.flat_map(|(number, round)| {
            round
                .pairings
                .iter()
                .map(move |pairing| self.pairing_view(number, pairing, early_leavers))
        });
        let standings = standings(self).into_iter().map(|line| {
            let entrant = &self.entrants[line.entrant];
            StandingView {
                rank: line.rank,
                player: entrant.id.clone(),
                name: name_of(entrant, roster),
                nameless: nameless(entrant, roster),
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
            started: self.length.is_some(),
            over: self.is_over,
            round: self.begun_rounds().len(),
            rounds: self.length.or(settings.rounds),
            next_round_in: Some(self.next_round - now).filter(|&left| left > 0 && !self.is_over),
            tie_breaks: TieBreak::of(self),
            pairings: pairings.collect(),
            standings: standings.collect(),
        }
    }

    fn pairing_view(
        &self,
        round: usize,
        pairing: &Pairing,
        early_leavers: &[usize],
    ) -> PairingView {
        let points = pairing
            .half_points()
            .map(|halves| halves.iter().map(|&half| f64::from(half) / 2.0).collect());
        PairingView {
            round,
            table: pairing.table.clone(),
            players: pairing
                .seats
                .iter()
                .map(|&number| self.entrants[number].id.clone())
                .collect(),
            over: points.is_some() || pairing.outcome.is_some(),
            points,
            corrected: pairing.correction.is_some(),
            forfeit: pairing.is_forfeit(),
            struck_out: self.is_struck_out(round - 1, pairing, early_leavers),
        }
    }

    /// Whether the player sits out the round that is being played.
    pub fn has_bye(&self, player: &str) -> bool {
        let number = self.number_of(player);
        let mut pairings = self
            .live_round()
            .into_iter()
            .flat_map(|round| &round.pairings);
        pairings.any(|pairing| pairing.table.is_none() && pairing.seats.first() == number.as_ref())
    }

    pub fn place_of(&self, player: &str) -> Place {
        let (number, rounds) = (self.number_of(player), self.begun_rounds());
        let mut pairings = rounds.last().into_iter().flat_map(|round| &round.pairings);
        let own =
            pairings.find(|pairing| number.is_some_and(|number| pairing.seats.contains(&number)));
        Place {
            status: number.map(|number| self.entrants[number].status),
            round: rounds.len(),
            table: own.and_then(|pairing| pairing.table.clone()),
            over: self.is_over,
        }
    }
}
