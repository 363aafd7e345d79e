//! A pairing as people are told it.

use serde::Serialize;

use crate::matches::{Game, Pairing};
use crate::points::whole;
use crate::tournament::Tournament;

#[derive(Clone, Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
pub struct PairingView {
    pub round: usize,
    /// From 1 in each round. Byes come last.
    pub board: usize,
    /// In a match, that of its latest game. Null for a bye, and with real cards.
    pub table: Option<String>,
    /// By seat at that table. In a match, any who have left it follow.
    pub players: Vec<String>,
    pub over: bool,
    /// In the order of `players`. Null until the end, and for a game that was called off.
    pub points: Option<Vec<f64>>,
    pub corrected: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[cfg_attr(feature = "schema", ts(as = "Option<bool>", optional))]
    pub bye: bool,
    /// Whether too few ever sat down for a game.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[cfg_attr(feature = "schema", ts(as = "Option<bool>", optional))]
    pub forfeit: bool,
    /// In a round robin, whether it counts for nobody because a player left early.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[cfg_attr(feature = "schema", ts(as = "Option<bool>", optional))]
    pub struck_out: bool,
    /// With real cards, once they have been entered.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", ts(optional))]
    pub places: Option<Vec<u8>>,
    /// In a match, the points of its games so far, in the order of `players`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", ts(optional))]
    pub score: Option<Vec<f64>>,
    /// In a match, its games so far.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", ts(optional))]
    pub games: Option<Vec<GameView>>,
}

#[derive(Clone, Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema), ts(rename = "MatchGame"), schema(as = MatchGame))]
pub struct GameView {
    pub table: String,
    /// By seat.
    pub players: Vec<String>,
    pub over: bool,
    /// By seat. Null until the end, and for a game that was called off.
    pub points: Option<Vec<f64>>,
    pub corrected: bool,
}

impl Pairing {
    /// Whether it is told of as a match, and not as one game.
    pub(crate) fn is_match(&self) -> bool {
        self.games.len() > 1 || (self.stakes.games > 1 && !self.games.is_empty())
    }
}

impl Tournament {
    pub(crate) fn ids(&self, entrants: &[usize]) -> Vec<String> {
        let id = |&number: &usize| self.entrants[number].id.clone();
        entrants.iter().map(id).collect()
    }

    /// `round` and `index` count from 0.
    pub(crate) fn pairing_view(
        &self,
        round: usize,
        index: usize,
        early_leavers: &[usize],
    ) -> PairingView {
        let pairing = &self.rounds[round].pairings[index];
        let current = pairing.current_game();
        let seat_now = |at: &usize| {
            let seats = current.map_or(&pairing.seats, |game| &game.seats);
            let seat = seats.iter().position(|&own| own == pairing.seats[*at]);
            seat.unwrap_or(usize::MAX)
        };
        let mut order = Vec::from_iter(0..pairing.seats.len());
        order.sort_by_key(seat_now);
        let in_order =
            |halves: Vec<u32>| whole(order.iter().flat_map(|&at| halves.get(at)).copied());
        let points = pairing.half_points().map(in_order);
        let game_view = |game: &Game| GameView {
            table: game.table.clone(),
            players: self.ids(&game.seats),
            over: game.outcome.is_some() || game.correction.is_some(),
            points: game.half_points(pairing.stakes.win).map(whole),
            corrected: game.correction.is_some(),
        };
        let open = pairing.games.iter().filter(|game| game.is_open);
        PairingView {
            round: round + 1,
            board: index + 1,
            table: current.map(|game| game.table.clone()),
            players: self.ids(&Vec::from_iter(order.iter().map(|&at| pairing.seats[at]))),
            over: points.is_some() || pairing.is_settled() || self.rounds[round].ended.is_some(),
            points,
            corrected: pairing.games.iter().any(|game| game.correction.is_some()),
            bye: pairing.is_bye,
            forfeit: pairing.is_forfeit(),
            struck_out: self.is_struck_out(round, pairing, early_leavers),
            places: pairing.places.clone(),
            score: pairing.is_match().then(|| in_order(pairing.score())),
            games: pairing.is_match().then(|| open.map(game_view).collect()),
        }
    }
}
