//! What decides between entrants who are level on points. Only finished rounds count, so nothing here tells of a
//! deal that some are still playing.

use cardfray_engine::{Deal, MAX_SEATS};
use cardfray_room::Outcome;
use serde::Serialize;

use crate::scores::{self, Kind, RoundScores, Score};
use crate::settings::Format;
use crate::tournament::Tournament;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum TieBreak {
    /// Over each shared deal: the player's points, less the mean of the others who held that seat.
    SameSeat,
    /// The sum of their opponents' scores.
    Buchholz,
    /// The sum of each opponent's score times the points won from them.
    SonnebornBerger,
    /// Games or matches won at a table.
    Wins,
    /// At tables of three or four: over each round, the mean points of the player's companions.
    Companions,
    /// In a race, the turns of the games won. Fewer is better.
    Turns,
    /// In a race, what was left to do in the rounds not won. Less is better.
    Left,
}

impl TieBreak {
    pub fn of(tournament: &Tournament) -> Vec<TieBreak> {
        let settings = &tournament.settings;
        let usual: &[TieBreak] = match settings.format {
            _ if settings.is_race() && settings.real_cards => return Vec::new(),
            _ if settings.is_race() => return vec![TieBreak::Turns, TieBreak::Left],
            Format::Knockout => return Vec::new(),
            _ if settings.has_large_tables() => return vec![TieBreak::Wins, TieBreak::Companions],
            Format::Swiss => &[
                TieBreak::Buchholz,
                TieBreak::SonnebornBerger,
                TieBreak::Wins,
            ],
            Format::RoundRobin => &[TieBreak::SonnebornBerger, TieBreak::Wins],
        };
        // In a match nobody has one seat.
        let first = (settings.same_deal && settings.games == 1).then_some(TieBreak::SameSeat);
        first.into_iter().chain(usual.iter().copied()).collect()
    }

    pub fn title(self) -> &'static str {
        match self {
            TieBreak::SameSeat => "Same seat",
            TieBreak::Buchholz => "Buchholz",
            TieBreak::SonnebornBerger => "Sonneborn-Berger",
            TieBreak::Wins => "Wins",
            TieBreak::Companions => "Companions",
            TieBreak::Turns => "Turns",
            TieBreak::Left => "Left",
        }
    }

    pub(crate) fn sign(self) -> f64 {
        if matches!(self, TieBreak::Turns | TieBreak::Left) {
            -1.0
        } else {
            1.0
        }
    }
}

/// A tournament's finished rounds, and what its tie-breaks need to know of them.
pub(crate) struct Sheet<'a> {
    rounds: &'a [RoundScores<'a>],
    is_swiss: bool,
    /// These two are by entrant.
    points: Vec<f64>,
    adjusted: Vec<f64>,
    /// By round and seat: the points that the seat's holders made in games that were played, and how many they were.
    seat_totals: Vec<[(f64, f64); MAX_SEATS]>,
    /// By round, the turns that a race's corrected win counts as.
    corrected_turns: Vec<u32>,
    /// What is left to do before a race's first move.
    all_left: i32,
}

impl<'a> Sheet<'a> {
    pub fn new(tournament: &Tournament, rounds: &'a [RoundScores<'a>]) -> Sheet<'a> {
        let points = scores::points(rounds, tournament.entrants.len());
        let adjusted = points.iter().enumerate();
        let slowest: Vec<Option<u32>> = rounds.iter().map(slowest_real_win).collect();
        let slowest_of_all = slowest.iter().max().copied().flatten();
        Sheet {
            rounds,
            is_swiss: !tournament.settings.is_round_robin(),
            adjusted: adjusted
                .map(|(entrant, own)| own + rounds_after_leaving(rounds, entrant) as f64 / 2.0)
                .collect(),
            points,
            seat_totals: rounds.iter().map(seat_totals).collect(),
            corrected_turns: slowest
                .iter()
                .map(|own| own.or(slowest_of_all).unwrap_or(0) + 1)
                .collect(),
            all_left: first_standing(tournament).unwrap_or(0),
        }
    }

    pub fn value(&self, kind: TieBreak, entrant: usize) -> f64 {
        (0..self.rounds.len())
            .map(|round| self.in_round(kind, entrant, round))
            .sum()
    }

    fn in_round(&self, kind: TieBreak, entrant: usize, round: usize) -> f64 {
        let score = self.rounds[round][entrant];
        let own = score.map_or(0.0, |score| score.points);
        let played = score.filter(|score| score.kind == Kind::Played);
        match kind {
            TieBreak::SameSeat => match played.map(|score| self.seat_totals[round][score.seat]) {
                Some((total, holders)) if holders > 1.0 => own - (total - own) / (holders - 1.0),
                _ => 0.0,
            },
            TieBreak::Buchholz => self.opponents_score(entrant, score),
            TieBreak::SonnebornBerger => own * self.opponents_score(entrant, score),
            TieBreak::Wins => played
                .is_some_and(|score| 2.0 * own == f64::from(score.pairing.stakes.win))
                .into(),
            TieBreak::Companions => self.companions_score(entrant, played),
            TieBreak::Turns if own == 1.0 => {
                let real = score.and_then(real_win).map(|outcome| outcome.turns);
                real.unwrap_or(self.corrected_turns[round]).into()
            }
            TieBreak::Left if own < 1.0 => {
                // A win that was corrected away says nothing of how far its player got.
                let outcome = played.and_then(|score| score.outcome());
                let lost = outcome.filter(|outcome| !is_win(outcome));
                lost.map_or(self.all_left, |lost| lost.standing.iter().sum())
                    .into()
            }
            TieBreak::Turns | TieBreak::Left => 0.0,
        }
    }

    /// Someone who had no companions counts their own points.
    fn companions_score(&self, entrant: usize, played: Option<Score>) -> f64 {
        let mut company = played.map_or_else(Vec::new, |score| score.pairing.company());
        let Some(own) = company.iter().position(|&(_, who)| who == entrant) else {
            return self.points[entrant];
        };
        company.remove(own);
        let total: f64 = company.iter().map(|&(_, other)| self.points[other]).sum();
        total / company.len().max(1) as f64
    }

    /// In a Swiss, by FIDE's rules for unplayed rounds (C.07, article 16).
    fn opponents_score(&self, entrant: usize, score: Option<Score>) -> f64 {
        let met = score.and_then(|score| Some((score.kind, score.opponent()?)));
        match met {
            _ if !self.is_swiss => met.map_or(0.0, |(_, opponent)| self.points[opponent]),
            Some((Kind::Played, opponent)) => self.adjusted[opponent],
            Some((Kind::Forfeit, opponent)) => self.points[entrant].min(self.adjusted[opponent]),
            _ => self.points[entrant].min(self.rounds.len() as f64 / 2.0),
        }
    }
}

/// Those in which they were not paired, and after which they never played or had a bye.
fn rounds_after_leaving(rounds: &[RoundScores], entrant: usize) -> usize {
    let kinds = rounds
        .iter()
        .rev()
        .map(|round| round[entrant].map(|score| score.kind));
    kinds
        .take_while(|kind| !matches!(kind, Some(Kind::Played | Kind::Bye)))
        .filter(Option::is_none)
        .count()
}

fn seat_totals(round: &RoundScores) -> [(f64, f64); MAX_SEATS] {
    let mut totals = [(0.0, 0.0); MAX_SEATS];
    for score in round
        .iter()
        .flatten()
        .filter(|score| score.kind == Kind::Played)
    {
        let (points, holders) = &mut totals[score.seat];
        (*points, *holders) = (*points + score.points, *holders + 1.0);
    }
    totals
}

/// Of a solitaire, as it was played.
fn is_win(outcome: &Outcome) -> bool {
    !outcome.called_off && outcome.places == [1]
}

/// One that was won at its table, and has not been corrected away.
fn real_win(score: Score<'_>) -> Option<&Outcome> {
    let outcome = score.outcome()?;
    (score.points == 1.0 && is_win(outcome)).then_some(outcome)
}

fn slowest_real_win(round: &RoundScores) -> Option<u32> {
    let wins = round.iter().flatten().copied().filter_map(real_win);
    wins.map(|outcome| outcome.turns).max()
}

fn first_standing(tournament: &Tournament) -> Option<i32> {
    let setup = tournament.settings.terms.setup().ok()?;
    let unplayed = cardfray_table::try_start(setup, Deal::numbered(0)).ok()?;
    unplayed.status().standing.first().copied()
}
