//! What each round came to for each entrant. The points and every tie-break are worked out from this.

use cardfray_room::Outcome;

use crate::matches::Pairing;
use crate::pairing::round_robin;
use crate::tournament::{Status, Tournament};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Played,
    Forfeit,
    Bye,
    CalledOff,
}

/// An entrant's part in a pairing.
#[derive(Clone, Copy)]
pub struct Score<'a> {
    pub pairing: &'a Pairing,
    pub kind: Kind,
    pub seat: usize,
    pub points: f64,
}

impl<'a> Score<'a> {
    /// Of a race, whose pairings have one game.
    pub fn outcome(&self) -> Option<&'a Outcome> {
        self.pairing.games.first()?.outcome.as_ref()
    }

    /// At a table of two.
    pub fn opponent(&self) -> Option<usize> {
        self.pairing.seats.get(self.seat ^ 1).copied()
    }
}

/// By entrant. None for one who was not paired, or whose pairing is struck out.
pub type RoundScores<'a> = Vec<Option<Score<'a>>>;

impl Tournament {
    /// For each round that has begun. A game that is being played counts as called off.
    pub(crate) fn scores(&self) -> Vec<RoundScores<'_>> {
        let early_leavers = self.early_leavers();
        let rounds = self.begun_rounds().iter().enumerate();
        let scores = rounds.map(|(index, round)| {
            let mut scores = vec![None; self.entrants.len()];
            for pairing in &round.pairings {
                if self.is_struck_out(index, pairing, &early_leavers) {
                    continue;
                }
                let (kind, half_points) =
                    (kind_of(pairing), pairing.half_points().unwrap_or_default());
                for (seat, &entrant) in pairing.seats.iter().enumerate() {
                    let points = f64::from(half_points.get(seat).copied().unwrap_or(0)) / 2.0;
                    scores[entrant] = Some(Score {
                        pairing,
                        kind,
                        seat,
                        points,
                    });
                }
            }
            scores
        });
        scores.collect()
    }

    /// Those who have left a round robin having played fewer than half of their games.
    pub(crate) fn early_leavers(&self) -> Vec<usize> {
        if !self.settings.is_round_robin() {
            return Vec::new();
        }
        let rounds = 0..self.league_length();
        let scheduled: Vec<_> = rounds
            .flat_map(|round| round_robin::schedule(&self.starters, round))
            .filter(|seats| seats.len() == 2)
            .collect();
        let has_left_early = |entrant: &usize| {
            let league = self.rounds.iter().take(self.league_length());
            let pairings = league.flat_map(|round| &round.pairings);
            let played =
                pairings.filter(|pairing| pairing.seats.contains(entrant) && pairing.was_played());
            let games = scheduled.iter().filter(|seats| seats.contains(entrant));
            self.entrants[*entrant].status != Status::In && 2 * played.count() < games.count()
        };
        self.starters
            .iter()
            .copied()
            .filter(has_left_early)
            .collect()
    }

    /// Whether it is a game of one of the `early_leavers`, or a bye in place of one. `round` counts from 0.
    pub(crate) fn is_struck_out(
        &self,
        round: usize,
        pairing: &Pairing,
        early_leavers: &[usize],
    ) -> bool {
        match pairing.seats[..] {
            _ if early_leavers.is_empty() || round >= self.league_length() => false,
            [alone] => round_robin::schedule(&self.starters, round)
                .filter(|seats| seats.contains(&alone))
                .flatten()
                .any(|other| other != alone && early_leavers.contains(&other)),
            _ => pairing
                .seats
                .iter()
                .any(|entrant| early_leavers.contains(entrant)),
        }
    }
}

fn kind_of(pairing: &Pairing) -> Kind {
    if pairing.is_bye {
        Kind::Bye
    } else if pairing.was_played() {
        Kind::Played
    } else if pairing.is_forfeit() {
        Kind::Forfeit
    } else {
        Kind::CalledOff
    }
}

/// By entrant.
pub fn points(rounds: &[RoundScores], entrants: usize) -> Vec<f64> {
    let total = |entrant: usize| rounds.iter().flat_map(move |round| round[entrant]);
    (0..entrants)
        .map(|entrant| total(entrant).fold(0.0, |sum, score| sum + score.points))
        .collect()
}
