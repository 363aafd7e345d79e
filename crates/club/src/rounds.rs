//! Pairing a tournament's next round, carrying its matches on, and ending it.

use std::collections::{BTreeSet, HashSet};

use cardfray_engine::Rng;
use cardfray_room::{Entropy, Result, fresh_deal, lot, table_id};

use crate::changes::{Change, Seating, Sequel};
use crate::matches::{Game, Pairing};
use crate::pairing::{Match, Past, groups, round_robin, swiss};
use crate::tournament::Tournament;

impl Tournament {
    /// The next round, without the players who are `busy` in another game. None while that would leave it no game, or
    /// put someone out of a knockout. In a large field this takes a while.
    pub fn pair(&self, busy: &HashSet<String>, entropy: Entropy) -> Result<Option<Change>> {
        let is_free = |entrant: usize| !busy.contains(&self.entrants[entrant].id);
        let (mut lot, mut seeds) = (lot(entropy)?, Vec::new());
        let seating = |slot, seats| Seating {
            table: None,
            seats,
            slot,
        };
        let mut pairings = Vec::new();
        if let Some(round) = self.next_knockout_round() {
            if self.seeds.is_empty() {
                seeds = self.draw_seeds(&mut lot);
            }
            let lineup = self.lineup(&[&self.seeds[..], &seeds].concat(), round);
            for (slot, due) in lineup.into_iter().enumerate() {
                let mut seats: Match = due.into_iter().flatten().collect();
                seats.retain(|&entrant| self.is_in(entrant));
                lot.shuffle(&mut seats);
                if seats.len() > 1 && !seats.iter().all(|&entrant| is_free(entrant)) {
                    return Ok(None);
                }
                pairings.extend((!seats.is_empty()).then(|| seating(Some(slot), seats)));
            }
            pairings.sort_by_key(|own| self.settings.is_bye(&own.seats));
        } else {
            let matches = self.league_round(is_free, &mut lot);
            let has_no_game = matches.iter().all(|seats| self.settings.is_bye(seats));
            if has_no_game && !self.field().all(is_free) {
                return Ok(None);
            }
            pairings.extend(matches.into_iter().map(|seats| seating(None, seats)));
        }
        for Seating { table, seats, .. } in &mut pairings {
            if !self.settings.real_cards && !self.settings.is_bye(seats) {
                *table = Some(table_id(entropy)?);
            }
        }
        let deal = self.settings.same_deal.then(|| fresh_deal(true, entropy));
        Ok(Some(Change::Paired {
            pairings,
            deal: deal.transpose()?.map(|deal| deal.key()),
            seeds,
        }))
    }

    fn league_round(&self, is_free: impl Fn(usize) -> bool, lot: &mut Rng) -> Vec<Match> {
        let is_there = |entrant: usize| self.is_in(entrant) && is_free(entrant);
        if self.settings.is_race() {
            let racers = self.field().filter(|&entrant| is_free(entrant));
            return racers.map(|entrant| vec![entrant]).collect();
        }
        if self.settings.is_round_robin() {
            return round_robin::pair(&self.starters, self.rounds.len(), is_there);
        }
        let mut field = self.pasts();
        field.retain(|past| is_there(past.entrant));
        let rounds_after = self.league_length().saturating_sub(self.rounds.len() + 1);
        if self.settings.has_large_tables() {
            return groups(field, self.settings.terms.seats, rounds_after, lot);
        }
        swiss(field, rounds_after, lot)
    }

    /// Each entrant's past, by number.
    fn pasts(&self) -> Vec<Past> {
        let mut pasts: Vec<Past> = (0..self.entrants.len()).map(Past::new).collect();
        for pairing in self.rounds.iter().flat_map(|round| &round.pairings) {
            let half_points = pairing.half_points().unwrap_or_default();
            for (&entrant, own) in pairing.seats.iter().zip(half_points) {
                pasts[entrant].half_points += own;
                pasts[entrant].byes += u32::from(pairing.is_bye);
            }
            let company = pairing.company();
            for &(seat, entrant) in &company {
                let others = company.iter().map(|&(_, other)| other);
                pasts[entrant].meet(others.filter(|&other| other != entrant), seat);
            }
        }
        for &[one, other] in &self.apart {
            pasts[one].apart.push(other);
            pasts[other].apart.push(one);
        }
        pasts
    }

    /// Whether some match of the live round is to have another game now.
    pub fn has_games_due(&self) -> bool {
        let mut pairings = self.live_round().into_iter().flat_map(|own| &own.pairings);
        !self.is_ending && !self.orders.paused && pairings.any(Pairing::wants_another_game)
    }

    /// The next game of each such match, but for those with a player who is `busy` in another.
    pub fn play_on(&self, busy: &HashSet<String>, entropy: Entropy) -> Result<Option<Change>> {
        let live = self.live_round().filter(|_| self.has_games_due());
        let pairings = live.into_iter().flat_map(|round| &round.pairings);
        let mut sequels = Vec::new();
        for (index, pairing) in pairings.enumerate() {
            let last = pairing.games.last();
            let last = last.filter(|_| pairing.wants_another_game());
            let Some((last, outcome)) = last.and_then(|own| Some((own, own.outcome.clone()?)))
            else {
                continue;
            };
            let mut seats = last.seats.clone();
            seats.rotate_left(1);
            seats.retain(|&entrant| self.is_in(entrant) && last.had(entrant));
            let is_game = seats.len() > 1;
            let is_busy = |&entrant: &usize| busy.contains(&self.entrants[entrant].id);
            if is_game && seats.iter().any(is_busy) {
                continue;
            }
            sequels.push(Sequel {
                pairing: index,
                outcome,
                table: is_game.then(|| table_id(entropy)).transpose()?,
                seats,
            });
        }
        Ok((!sequels.is_empty()).then_some(Change::Continued { sequels }))
    }

    /// Once every match of the live round has ended. Whoever never sat down is left out from now on.
    pub fn end_round(&self) -> Option<Vec<Change>> {
        let round = self.live_round()?;
        let is_cut_short = |pairing: &Pairing| {
            self.is_ending && pairing.games.iter().all(|game| game.outcome.is_some())
        };
        let mut pairings = round.pairings.iter();
        pairings
            .all(|pairing| pairing.is_settled() || is_cut_short(pairing))
            .then_some(())?;
        let last_outcome = |pairing: &Pairing| pairing.games.last()?.outcome.clone();
        let outcomes = round.pairings.iter().map(last_outcome).collect();
        let absent: BTreeSet<usize> = round.games().flat_map(Game::absent).collect();
        let absent = absent.into_iter().filter(|&entrant| self.is_in(entrant));
        let leaving = absent.map(|entrant| Change::Left {
            entrant,
            removed: false,
        });
        Some(leaving.chain([Change::RoundEnded { outcomes }]).collect())
    }
}
