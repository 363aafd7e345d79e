//! An organiser's corrections of games that were played at the server's tables.

use cardfray_engine::msg;
use cardfray_room::Result;

use crate::changes::Change;
use crate::points::{by_place, checked_places};
use crate::tournament::Tournament;
use crate::{conflict, illegal, not_found};

/// A game's result, by seat.
#[derive(Clone, Copy)]
pub enum Ruled<'a> {
    /// 1, a half or 0, and no more than 1 in all. It cannot tell of a table of three or four.
    Points(&'a [f64]),
    Places(&'a [i64]),
}

impl Tournament {
    pub fn correct(&self, table: &str, ruled: Ruled) -> Result<Vec<Change>> {
        let found = self.find_game(table);
        let (round, index, game) = found.ok_or_else(|| not_found(msg!("organise-no-table")))?;
        let pairing = &self.rounds[round].pairings[index];
        let seats = pairing.games[game].seats.len();
        let half_points = match ruled {
            Ruled::Places(given) => by_place(&checked_places(given, seats)?, pairing.stakes.win),
            Ruled::Points(_) if self.settings.has_large_tables() => {
                return Err(illegal(msg!("organise-bad-places", seats)));
            }
            Ruled::Points(points) => checked_points(points, seats)?,
        };
        if pairing.stakes.needs_a_winner && self.rounds[round].ended.is_some() {
            let mut corrected = pairing.clone();
            corrected.games[game].correction = Some(half_points.clone());
            let has_gone_on = round + 1 < self.rounds.len();
            match corrected.winner() {
                same if same == pairing.winner() => {}
                None => return Err(conflict(msg!("organise-needs-winner"))),
                Some(_) if has_gone_on => return Err(conflict(msg!("organise-winner-gone-on"))),
                Some(_) => {}
            }
        }
        Ok(vec![Change::Corrected {
            round,
            pairing: index,
            game,
            half_points,
        }])
    }

    /// The indices of its round, its pairing and itself.
    fn find_game(&self, table: &str) -> Option<(usize, usize, usize)> {
        (0..).zip(&self.rounds).find_map(|(round, own)| {
            (0..).zip(&own.pairings).find_map(|(pairing, own)| {
                let mut games = own.games.iter();
                let game = games.position(|game| game.is_open && game.table == table)?;
                Some((round, pairing, game))
            })
        })
    }
}

fn checked_points(points: &[f64], seats: usize) -> Result<Vec<u32>> {
    let is_sound = points.iter().all(|each| [0.0, 0.5, 1.0].contains(each))
        && points.iter().sum::<f64>() <= 1.0;
    if !is_sound || points.len() != seats {
        return Err(illegal(msg!("organise-bad-points")));
    }
    Ok(points.iter().map(|each| (2.0 * each) as u32).collect())
}
