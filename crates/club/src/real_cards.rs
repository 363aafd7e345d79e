//! A tournament that is played with real cards: the names and the results that its organiser enters.

use std::collections::{HashMap, HashSet};

use cardfray_engine::msg;
use cardfray_room::{Limits, Result};
use cardfray_table::names::reads_as;

use crate::changes::Change;
use crate::points::checked_places;
use crate::tournament::{EnteredResult, Tournament};
use crate::{conflict, illegal, not_found};

/// A register has whole names, which are longer than those that players choose.
const LONGEST_NAME: usize = 60;

/// A name as it is kept.
pub fn checked_name(text: &str) -> Result<String> {
    let limits = Limits {
        max_name: LONGEST_NAME,
        ..Limits::default()
    };
    let name = limits.name(text)?;
    if reads_as(&name).is_empty() {
        return Err(illegal(msg!("entry-name-blank")));
    }
    Ok(name)
}

impl Tournament {
    fn check_real_cards(&self) -> Result<()> {
        if !self.settings.real_cards {
            return Err(conflict(msg!("organise-not-real")));
        }
        Ok(())
    }

    /// By what their names read as, the entrants' numbers.
    fn typed_names(&self) -> HashMap<String, usize> {
        let entrants = self.entrants.iter().zip(0..);
        let named = entrants.filter_map(|(own, at)| Some((reads_as(own.typed_name.as_ref()?), at)));
        named.collect()
    }

    /// What the names of those who are in read as.
    pub fn names_in_use(&self) -> HashSet<String> {
        let names = self.typed_names().into_iter();
        let used = names.filter_map(|(name, number)| self.is_in(number).then_some(name));
        used.collect()
    }

    /// All of them or none. The name of someone who has gone brings them back.
    pub fn enter_names(&self, names: &[String], most_entrants: usize) -> Result<Vec<Change>> {
        self.check_real_cards()?;
        let (known, mut used) = (self.typed_names(), self.names_in_use());
        let mut changes = Vec::new();
        for name in names {
            let name = checked_name(name)?;
            let number = known.get(&reads_as(&name)).copied();
            if !used.insert(reads_as(&name)) {
                return Err(conflict(msg!("organise-name-taken", name)));
            }
            self.check_place_for(number, changes.len(), most_entrants)?;
            changes.push(match number {
                Some(number) => Change::Entered {
                    id: self.entrants[number].id.clone(),
                },
                None => Change::Typed { name },
            });
        }
        Ok(changes)
    }

    pub fn retype(&self, id: &str, name: &str) -> Result<Vec<Change>> {
        self.check_real_cards()?;
        let (entrant, name) = (self.entrant_with(id)?, checked_name(name)?);
        let holder = self.typed_names().remove(&reads_as(&name));
        if holder.is_some_and(|holder| holder != entrant) {
            return Err(conflict(msg!("organise-name-taken", name)));
        }
        Ok(vec![Change::Retyped { entrant, name }])
    }

    /// Enters a result, or corrects one. Rounds and boards count from 1.
    pub fn enter_result(&self, round: usize, board: usize, given: &[i64]) -> Result<Vec<Change>> {
        self.check_real_cards()?;
        let (round, index) = (round.wrapping_sub(1), board.wrapping_sub(1));
        let pairings = self.begun_rounds().get(round).map(|own| &own.pairings);
        let pairing = pairings.and_then(|pairings| pairings.get(index));
        let pairing = pairing.ok_or_else(|| not_found(msg!("organise-no-board")))?;
        if pairing.is_bye {
            return Err(illegal(msg!("organise-bye-result")));
        }
        let places = checked_places(given, pairing.seats.len())?;
        if pairing.places.as_ref() == Some(&places) {
            return Ok(Vec::new());
        }
        if pairing.stakes.needs_a_winner {
            let mut entered = pairing.clone();
            entered.places = Some(places.clone());
            if entered.winner().is_none() {
                return Err(illegal(msg!("organise-needs-winner")));
            }
            let ousted = pairing
                .winner()
                .filter(|&old| Some(old) != entered.winner());
            if ousted.is_some_and(|old| !self.can_be_replaced(old, round)) {
                return Err(conflict(msg!("organise-winner-gone-on")));
            }
        }
        Ok(vec![Change::Placed {
            round,
            pairing: index,
            places,
        }])
    }

    /// Whether someone who won in this round of a knockout has a seat in each later one, and no result there.
    fn can_be_replaced(&self, winner: usize, round: usize) -> bool {
        self.rounds[round + 1..].iter().all(|later| {
            let mut pairings = later.pairings.iter();
            pairings.any(|own| own.seats.contains(&winner) && own.places.is_none())
        })
    }

    pub fn undo(&self) -> Result<Vec<Change>> {
        self.check_real_cards()?;
        if self.entered_results.is_empty() {
            return Err(conflict(msg!("organise-nothing-to-undo")));
        }
        Ok(vec![Change::Undone])
    }

    /// Whether an undo would leave a round to be finished.
    pub fn undo_reopens(&self) -> bool {
        let last = self.entered_results.last();
        last.is_some_and(|last| last.before.is_none()) && !self.is_ending
    }

    /// Gives the places that it had. In a knockout, a new winner takes the old one's later seats.
    pub(crate) fn replace_places(
        &mut self,
        round: usize,
        index: usize,
        places: Option<Vec<u8>>,
    ) -> Option<Option<Vec<u8>>> {
        let pairing = self.rounds.get_mut(round)?.pairings.get_mut(index)?;
        let old = pairing.winner().filter(|_| pairing.stakes.needs_a_winner);
        let before = std::mem::replace(&mut pairing.places, places);
        if let Some((old, new)) = old.zip(pairing.winner()) {
            let later = self.rounds[round + 1..].iter_mut();
            let pairings = later.flat_map(|round| &mut round.pairings);
            let seats = pairings.flat_map(|pairing| &mut pairing.seats);
            seats.filter(|own| **own == old).for_each(|own| *own = new);
        }
        Some(before)
    }

    /// A round that then lacks a result is open again. Any that was paired after it has none, and is withdrawn.
    pub(crate) fn take_back_result(&mut self) -> Option<()> {
        let reopens = self.undo_reopens();
        let EnteredResult {
            round,
            pairing,
            before,
        } = self.entered_results.pop()?;
        self.replace_places(round, pairing, before)?;
        if reopens {
            self.rounds.truncate(round + 1);
            (self.rounds[round].ended, self.next_round, self.is_over) = (None, 0, false);
            if round < self.league_length() {
                self.seeds.clear();
            }
        }
        Some(())
    }
}
