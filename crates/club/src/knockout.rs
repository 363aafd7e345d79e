//! A knockout, alone or as the cut after other rounds: its seeds, and who is due at each table.

use std::collections::HashMap;

use cardfray_engine::Rng;

use crate::pairing::bracket;
use crate::standings::standings;
use crate::tournament::Tournament;

/// How many draws are made in search of one that keeps people apart for longer.
const DRAWS: usize = 200;

/// By table, whoever is due in each seat. None until that is known, or if nobody came through.
pub type Lineup = Vec<Vec<Option<usize>>>;

impl Tournament {
    /// By round of the knockout, how many tables it has. Until it is drawn, this goes by who is in.
    pub(crate) fn knockout_shape(&self) -> Vec<usize> {
        let size = match self.seeds.len() {
            _ if !self.settings.has_knockout() => 0,
            0 => self.field().take(self.size_of_cut()).count(),
            drawn => drawn,
        };
        bracket::shape(size, self.settings.terms.seats)
    }

    fn size_of_cut(&self) -> usize {
        self.settings.cut.map_or(usize::MAX, |cut| cut as usize)
    }

    /// With those of any knockout. None until it starts.
    pub fn total_rounds(&self) -> Option<u32> {
        Some(self.length? + self.knockout_shape().len() as u32)
    }

    /// The index in the knockout of the round that is to be paired next, if that is one of its rounds.
    pub(crate) fn next_knockout_round(&self) -> Option<usize> {
        let index = self.rounds.len().checked_sub(self.league_length())?;
        self.settings.has_knockout().then_some(index)
    }

    /// By the standings. Those who are level there, as all are at the start, are seeded by lot.
    pub(crate) fn draw_seeds(&self, lot: &mut Rng) -> Vec<usize> {
        let mut lines = standings(self);
        lines.retain(|line| self.is_in(line.entrant));
        let mut draw = || {
            lot.shuffle(&mut lines);
            lines.sort_by_key(|line| line.rank);
            let best = lines.iter().take(self.size_of_cut());
            Vec::from_iter(best.map(|line| line.entrant))
        };
        // The lot must not be bent where it decides who makes the cut.
        let may_choose = !self.apart.is_empty() && self.settings.cut.is_none();
        let draws = (0..if may_choose { DRAWS } else { 1 }).map(|_| draw());
        let best = draws.min_by_key(|seeds| self.clashes(seeds));
        best.unwrap_or_default()
    }

    /// By round, how many of the pairs who are kept apart could have met by its end.
    fn clashes(&self, seeds: &[usize]) -> Vec<usize> {
        let shape = bracket::shape(seeds.len(), self.settings.terms.seats);
        let first = bracket::first_round(seeds.len(), shape.first().copied().unwrap_or(0));
        let mut tables = HashMap::new();
        for (table, seated) in first.into_iter().enumerate() {
            tables.extend(seated.into_iter().map(|seed| (seeds[seed], table)));
        }
        let tables_of = |[one, other]: &[usize; 2]| Some([*tables.get(one)?, *tables.get(other)?]);
        let mut pairs: Vec<[usize; 2]> = self.apart.iter().filter_map(tables_of).collect();
        let count = |round: usize| {
            let together = pairs.iter().filter(|[one, other]| one == other).count();
            for table in pairs.iter_mut().flatten() {
                *table = bracket::next_table(&shape, round, *table);
            }
            together
        };
        (0..shape.len()).map(count).collect()
    }

    /// `round` counts from the knockout's first.
    pub(crate) fn lineup(&self, seeds: &[usize], round: usize) -> Lineup {
        let shape = bracket::shape(seeds.len(), self.settings.terms.seats);
        let Some(&tables) = shape.get(round) else {
            return Lineup::new();
        };
        let Some(previous) = round.checked_sub(1) else {
            let first = bracket::first_round(seeds.len(), tables).into_iter();
            let entrants = |seated: Vec<usize>| seated.iter().map(|&at| Some(seeds[at])).collect();
            return first.map(entrants).collect();
        };
        let played = self.rounds.get(self.league_length() + previous);
        let pairings = played.into_iter().flat_map(|round| &round.pairings);
        let winners: HashMap<usize, usize> = pairings
            .filter_map(|pairing| Some((pairing.slot, pairing.winner()?)))
            .collect();
        let mut lineup = vec![Vec::new(); tables];
        for table in 0..shape[previous] {
            let next = bracket::next_table(&shape, previous, table);
            lineup[next].push(winners.get(&table).copied());
        }
        lineup
    }

    /// Whether this round of the knockout has anything to decide. Someone whose opponents have all left gets a bye.
    pub(crate) fn has_contenders(&self, round: usize) -> bool {
        if self.seeds.is_empty() {
            return self.field().count() >= 2;
        }
        let lineup = self.lineup(&self.seeds, round);
        let due: Vec<usize> = lineup.into_iter().flatten().flatten().collect();
        due.len() >= 2 && due.iter().any(|&entrant| self.is_in(entrant))
    }

    /// By entrant, whether they can no longer win the knockout. Nobody is out until it is drawn.
    pub(crate) fn knocked_out(&self) -> Vec<bool> {
        let mut is_out = vec![!self.seeds.is_empty(); self.entrants.len()];
        let rounds = self.rounds.get(self.league_length()..).unwrap_or_default();
        for pairing in rounds.last().into_iter().flat_map(|round| &round.pairings) {
            let (is_decided, winner) = (pairing.half_points().is_some(), pairing.winner());
            for &entrant in &pairing.seats {
                is_out[entrant] = is_decided && winner != Some(entrant);
            }
        }
        is_out
    }
}
