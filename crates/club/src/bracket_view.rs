//! A knockout's bracket as people are shown it.

use serde::Serialize;

use crate::matches::Pairing;
use crate::points::whole;
use crate::tournament::Tournament;

/// A larger round is told of only by its pairings.
const MAX_TABLES: usize = 16;

#[derive(Clone, Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
pub struct BracketRound {
    pub round: usize,
    /// From the top of the bracket. Their winners fill the next round's seats in this order.
    pub tables: Vec<Vec<BracketSeat>>,
}

#[derive(Clone, Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
pub struct BracketSeat {
    /// Null until it is known, or if nobody came through.
    pub player: Option<String>,
    /// The points of the match's games so far. Null for a bye, and until one has ended.
    pub score: Option<f64>,
    /// Null until the match is decided.
    pub won: Option<bool>,
}

impl Tournament {
    /// Empty until it is drawn.
    pub(crate) fn bracket_view(&self) -> Vec<BracketRound> {
        if self.seeds.is_empty() {
            return Vec::new();
        }
        let round_view = |index: usize| {
            let round = self.league_length() + index;
            let paired = self.rounds.get(round);
            let table_view = |(slot, due): (usize, Vec<Option<usize>>)| {
                let mut pairings = paired.iter().flat_map(|round| &round.pairings);
                let pairing = pairings.find(|pairing| pairing.slot == slot);
                Vec::from_iter(due.into_iter().map(|own| self.seat_view(own, pairing)))
            };
            let lineup = self.lineup(&self.seeds, index).into_iter();
            BracketRound {
                round: round + 1,
                tables: lineup.enumerate().map(table_view).collect(),
            }
        };
        let rounds = self.knockout_shape().into_iter().enumerate();
        let small = rounds.filter(|&(_, tables)| tables <= MAX_TABLES);
        small.map(|(index, _)| round_view(index)).collect()
    }

    fn seat_view(&self, entrant: Option<usize>, pairing: Option<&Pairing>) -> BracketSeat {
        let score = || {
            let pairing = pairing.filter(|pairing| !pairing.is_bye)?;
            let seat = pairing.seats.iter().position(|&own| Some(own) == entrant)?;
            let halves = if pairing.is_match() {
                Some(pairing.score()).filter(|score| score.iter().any(|&own| own > 0))
            } else {
                pairing.half_points()
            };
            whole(halves?).get(seat).copied()
        };
        let decided = pairing.filter(|pairing| pairing.half_points().is_some());
        BracketSeat {
            player: entrant.map(|number| self.entrants[number].id.clone()),
            score: score(),
            won: entrant.and(decided).map(|own| own.winner() == entrant),
        }
    }
}
