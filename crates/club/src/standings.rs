//! Who is ahead: by points, and then by each tie-break in turn.

use serde::Serialize;

use crate::settings::Format;
use crate::tournament::{Pairing, Round, Status, Tournament};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum TieBreak {
    /// Over each shared deal: the player's points, less the mean of the others who held that seat.
    SameSeat,
    /// The points of all their opponents.
    Buchholz,
    /// The points of those whom they beat, and half of those with whom they drew.
    SonnebornBerger,
    /// Games won at a table.
    Wins,
    /// In a race, the turns of the games won. Fewer is better.
    Turns,
    /// In a race, what was left to do in the games lost. Less is better.
    Left,
}

impl TieBreak {
    pub fn of(tournament: &Tournament) -> Vec<TieBreak> {
        let usual: &[TieBreak] = match tournament.settings.format {
            _ if tournament.settings.is_race() => return vec![TieBreak::Turns, TieBreak::Left],
            Format::Swiss => &[
                TieBreak::Buchholz,
                TieBreak::SonnebornBerger,
                TieBreak::Wins,
            ],
            Format::RoundRobin => &[TieBreak::SonnebornBerger, TieBreak::Wins],
        };
        let first = tournament.settings.same_deal.then_some(TieBreak::SameSeat);
        first.into_iter().chain(usual.iter().copied()).collect()
    }

    pub fn title(self) -> &'static str {
        match self {
            TieBreak::SameSeat => "Same seat",
            TieBreak::Buchholz => "Buchholz",
            TieBreak::SonnebornBerger => "Sonneborn-Berger",
            TieBreak::Wins => "Wins",
            TieBreak::Turns => "Turns",
            TieBreak::Left => "Left",
        }
    }

    fn sign(self) -> f64 {
        if matches!(self, TieBreak::Turns | TieBreak::Left) {
            -1.0
        } else {
            1.0
        }
    }
}

pub struct Line {
    pub entrant: usize,
    /// From 1. Those who are equal in everything share one.
    pub rank: usize,
    pub points: f64,
    pub tie_breaks: Vec<f64>,
}

/// Each seat of a pairing that has a result: its index, its entrant, and their points.
fn scores(pairing: &Pairing) -> impl Iterator<Item = (usize, usize, f64)> {
    let half_points = pairing.half_points().unwrap_or_default();
    let seats = pairing.seats.iter().zip(half_points).enumerate();
    seats.map(|(seat, (&entrant, half_points))| (seat, entrant, f64::from(half_points) / 2.0))
}

/// Those who have gone without being paired are left out.
pub fn standings(tournament: &Tournament) -> Vec<Line> {
    let (count, rounds) = (tournament.entrants.len(), tournament.begun_rounds());
    let (mut points, mut is_paired) = (vec![0.0; count], vec![false; count]);
    for pairing in rounds.iter().flat_map(|round| &round.pairings) {
        pairing
            .seats
            .iter()
            .for_each(|&entrant| is_paired[entrant] = true);
        scores(pairing).for_each(|(_, entrant, own)| points[entrant] += own);
    }
    let kinds = TieBreak::of(tournament);
    let columns: Vec<Vec<f64>> = kinds
        .iter()
        .map(|&kind| column(kind, tournament, &points))
        .collect();
    let mut lines: Vec<Line> = (0..count)
        .filter(|&entrant| is_paired[entrant] || tournament.entrants[entrant].status == Status::In)
        .map(|entrant| Line {
            entrant,
            rank: 1,
            points: points[entrant],
            // Rounded, so that equal sums are equal in whatever order they were added.
            tie_breaks: columns
                .iter()
                .map(|column| (column[entrant] * 1e4).round() / 1e4 + 0.0)
                .collect(),
        })
        .collect();
    let merits = |line: &Line| {
        let signed = line
            .tie_breaks
            .iter()
            .zip(&kinds)
            .map(|(value, kind)| value * kind.sign());
        [line.points]
            .into_iter()
            .chain(signed)
            .map(|merit| (-merit * 1e4).round() as i64)
            .collect::<Vec<_>>()
    };
    lines.sort_by_cached_key(merits);
    for index in 1..lines.len() {
        let is_level = merits(&lines[index]) == merits(&lines[index - 1]);
        lines[index].rank = if is_level {
            lines[index - 1].rank
        } else {
            index + 1
        };
    }
    lines
}

/// By entrant.
fn column(kind: TieBreak, tournament: &Tournament, points: &[f64]) -> Vec<f64> {
    let mut values = vec![0.0; points.len()];
    for round in tournament.begun_rounds() {
        // These would tell of a deal that some are still playing.
        if round.ended.is_none()
            && matches!(kind, TieBreak::SameSeat | TieBreak::Turns | TieBreak::Left)
        {
            continue;
        }
        let by_seat = totals_by_seat(round);
        for pairing in round
            .pairings
            .iter()
            .filter(|pairing| pairing.table.is_some())
        {
            for (seat, entrant, own) in scores(pairing) {
                let opponents = pairing.seats.iter().filter(|&&other| other != entrant);
                let opponents: f64 = opponents.map(|&other| points[other]).sum();
                let (outcome, (total, holders)) = (pairing.outcome.as_ref(), by_seat[seat]);
                values[entrant] += match kind {
                    TieBreak::SameSeat if was_played(pairing) && holders > 1.0 => {
                        own - (total - own) / (holders - 1.0)
                    }
                    TieBreak::Buchholz => opponents,
                    TieBreak::SonnebornBerger => own * opponents,
                    TieBreak::Wins => own.floor(),
                    TieBreak::Turns if own == 1.0 => {
                        outcome.map_or(0, |outcome| outcome.turns).into()
                    }
                    TieBreak::Left if own < 1.0 => outcome
                        .map_or(0, |outcome| outcome.standing.iter().sum())
                        .into(),
                    _ => 0.0,
                };
            }
        }
    }
    values
}

/// A game that someone never sat down to says nothing of its deal.
fn was_played(pairing: &Pairing) -> bool {
    pairing
        .outcome
        .as_ref()
        .is_some_and(|outcome| outcome.absent.is_empty())
}

/// For each seat, the points that its holders made, and how many they were.
fn totals_by_seat(round: &Round) -> [(f64, f64); 2] {
    let mut totals = [(0.0, 0.0); 2];
    for (seat, _, own) in round
        .pairings
        .iter()
        .filter(|pairing| was_played(pairing))
        .flat_map(scores)
    {
        totals[seat] = (totals[seat].0 + own, totals[seat].1 + 1.0);
    }
    totals
}
