//! A table's one result. It is the game's own, unless the game was stopped or an organiser has corrected it.

use cardfray_engine::{Exit, Seat};
use cardfray_table::View;

use crate::overruling::Overruling;
use crate::phase::Overruled;
use crate::room::Room;
use crate::stored::Outcome;

const WIN: u32 = 2;
const LAST_OF_TWO: u8 = 2;

pub struct TableResult {
    pub winner: Option<Seat>,
    pub places: Option<Vec<u8>>,
    pub out: Vec<Option<Exit>>,
}

fn places_by_points(half_points: &[u32]) -> Vec<u8> {
    let place = |&own: &u32| {
        let ahead = half_points.iter().filter(|&&other| other > own).count() as u8;
        if own > 0 { 1 + ahead } else { 1 + ahead.max(1) }
    };
    half_points.iter().map(place).collect()
}

fn winner_by_points(half_points: &[u32]) -> Option<Seat> {
    let is_alone_ahead =
        |&own: &u32| own >= WIN && half_points.iter().filter(|&&other| other >= own).count() == 1;
    half_points.iter().position(is_alone_ahead).map(Seat::at)
}

impl Outcome {
    /// Whether someone never sat down.
    pub fn is_forfeit(&self) -> bool {
        self.unplayed || !self.absent.is_empty()
    }

    /// By seat, with any correction. None if it was called off.
    pub fn final_places(&self) -> Option<Vec<u8>> {
        match &self.correction {
            Some(half_points) => Some(places_by_points(half_points)),
            None if self.called_off => None,
            None if self.absent.len() == self.places.len() => {
                Some(vec![LAST_OF_TWO; self.places.len()])
            }
            None => Some(self.places.clone()),
        }
    }
}

impl Room {
    /// How the game first ended, which no undo changes. Only a table with club terms keeps it.
    pub fn outcome(&self) -> Option<&Outcome> {
        self.club.as_ref()?.outcome.as_ref()
    }

    pub(crate) fn note_outcome(&mut self) {
        if self.club.is_none() || self.outcome().is_some() {
            return;
        }
        let outcome = Outcome {
            places: self.result().places.unwrap_or_default(),
            absent: self.seating.missed.iter().map(Seat::index).collect(),
            rated: self.is_rated(),
            called_off: self.phase.stopped() == Some(Overruled::CalledOff),
            turns: self.game.turns() as u32,
            standing: self.status.standing.clone(),
            unplayed: !self.seating.awaited.is_empty(),
            correction: None,
        };
        if let Some(club) = &mut self.club {
            club.outcome = Some(outcome);
        }
    }

    pub(crate) fn correction(&self) -> Option<&[u32]> {
        self.outcome()?.correction.as_deref()
    }

    pub(crate) fn overruled(&self) -> Option<Overruled> {
        let corrected = self.correction().map(|_| Overruled::Corrected);
        corrected.or(self.phase.stopped())
    }

    pub(crate) fn result(&self) -> TableResult {
        let seats = self.seats().len();
        if let Some(half_points) = self.correction() {
            return TableResult {
                winner: winner_by_points(half_points),
                places: Some(places_by_points(half_points)),
                out: vec![None; seats],
            };
        }
        let played = self.game.result();
        let (places, out) = match self.phase.stopped() {
            None => (played.places(), played.exits()),
            Some(Overruled::Deserted) => {
                let exits = played.exits().into_iter();
                let out = exits.map(|exit| exit.or(Some(Exit::Left)));
                (Some(vec![LAST_OF_TWO; seats]), out.collect())
            }
            Some(_) => (None, vec![None; seats]),
        };
        TableResult {
            winner: self.status.winner,
            places,
            out,
        }
    }

    /// Puts the table's result in a view of its game.
    pub(crate) fn show_result(&self, view: &mut View, reader: Option<Seat>) {
        let TableResult {
            winner,
            places,
            out,
        } = self.result();
        (view.over, view.winner) = (self.phase.is_over(), winner.map(Seat::number));
        (view.places, view.out) = (places, out);
        if let Some(overruling) = self.overruling() {
            view.verdict = Some(overruling.message(self.game(), reader));
            view.offer(None);
            view.to_move.clear();
            view.scene.turn = None;
        }
    }

    pub(crate) fn overruling(&self) -> Option<Overruling> {
        Some(match self.overruled()? {
            Overruled::CalledOff if self.is_in_tournament() => Overruling::CalledOff,
            Overruled::CalledOff => Overruling::CalledOffEarly,
            Overruled::Deserted if self.seating.missed.is_empty() => Overruling::Deserted,
            Overruled::Deserted => Overruling::NobodyCame,
            Overruled::Corrected => match self.result().winner {
                Some(winner) => Overruling::Win(winner),
                None if self.correction()?.iter().any(|&own| own > 0) => Overruling::Draw,
                None => Overruling::Void,
            },
        })
    }
}
