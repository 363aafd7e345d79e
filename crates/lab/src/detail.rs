//! What a report needs beyond results: the totals of games' notes.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use cardfray_engine::Seat;
use serde::{Deserialize, Serialize};

use crate::game::Played;
use crate::merge::{Merge, merge_fields};
use crate::notes::{BySeat, Notes};

/// The lead is looked at after each tenth of a game but the last.
pub const CHECKPOINTS: usize = 9;
pub const HALFWAY: usize = CHECKPOINTS / 2;

/// Some games, and how many of them a certain seat won.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct WinCount {
    pub games: u64,
    pub wins: u64,
}
merge_fields!(WinCount { games, wins });

impl WinCount {
    fn add(&mut self, seat: Option<Seat>, winner: Option<Seat>) {
        self.games += u64::from(seat.is_some());
        self.wins += u64::from(seat.is_some() && seat == winner);
    }
}

/// How much a kind of move, a kind of opening card or a measure came up.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Usage {
    pub times: u64,
    /// Games in which it came up at all.
    pub games: u64,
    /// How the seat fared that had more of it than any other. Draws are left out.
    most: WinCount,
    /// In a solitaire instead, how the player fared with each amount of it.
    by_amount: BTreeMap<u32, WinCount>,
}
merge_fields!(Usage {
    times,
    games,
    most,
    by_amount
});

impl Usage {
    /// How it went with much of this: for the seat that had most, or in a solitaire's upper half of `games` or so.
    pub fn with_much(&self, games: u64) -> WinCount {
        let upper_parts =
            self.by_amount
                .values()
                .rev()
                .scan(WinCount::default(), |sum, &win_count| {
                    sum.merge(win_count);
                    Some(*sum)
                });
        upper_parts
            .filter(|part| part.games < games)
            .min_by_key(|part| part.games.abs_diff(games / 2))
            .unwrap_or(self.most)
    }
}

/// The game with the highest score so far, and of those the first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct TopGame(Option<(i64, Reverse<u64>)>);

impl TopGame {
    fn offer(&mut self, score: i64, index: u64) {
        self.merge(TopGame(Some((score, Reverse(index)))));
    }

    /// Its score and index.
    pub fn get(self) -> Option<(i64, u64)> {
        self.0.map(|(score, Reverse(index))| (score, index))
    }
}

impl Merge for TopGame {
    fn merge(&mut self, other: TopGame) {
        self.0 = self.0.max(other.0);
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ending {
    pub games: u64,
    pub first: TopGame,
}
merge_fields!(Ending { games, first });

/// Its size depends on how varied the games are, not on how many there are.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Detail {
    /// Games by their number of moves.
    pub lengths: BTreeMap<i32, u64>,
    /// Games by the winner's standing, or in a solitaire by the player's.
    pub standings: BTreeMap<i32, u64>,
    pub lead_changes: BTreeMap<i32, u64>,
    pub endings: BTreeMap<String, Ending>,
    /// How the leader at each checkpoint fared. Draws are left out.
    pub leaders: [WinCount; CHECKPOINTS],
    pub verbs: Vec<Usage>,
    pub measures: Vec<Usage>,
    pub opening_ranks: Vec<Usage>,
    pub opening_kinds: Vec<Usage>,
    /// The first game with each number of moves.
    pub first_of_length: BTreeMap<i32, TopGame>,
    pub shortest: TopGame,
    pub longest: TopGame,
    pub liveliest: TopGame,
}
merge_fields!(Detail {
    lengths,
    standings,
    lead_changes,
    endings,
    leaders,
    verbs,
    measures,
    opening_ranks,
    opening_kinds,
    first_of_length,
    shortest,
    longest,
    liveliest
});

impl Detail {
    pub fn is_empty(&self) -> bool {
        self.lengths.is_empty()
    }

    pub fn add(&mut self, index: u64, played: &Played, notes: &Notes) {
        let (moves, lead_changes, winner) = (
            played.moves as i64,
            notes.lead_changes() as i64,
            played.winner,
        );
        *self.lengths.entry(moves as i32).or_default() += 1;
        self.first_of_length
            .entry(moves as i32)
            .or_default()
            .offer(0, index);
        *self.lead_changes.entry(lead_changes as i32).or_default() += 1;
        let ending = self
            .endings
            .entry(played.course.ending.to_owned())
            .or_default();
        ending.games += 1;
        ending.first.offer(0, index);
        self.shortest.offer(-moves, index);
        self.longest.offer(moves, index);
        self.liveliest.offer(lead_changes, index);

        let scorer = winner.or((notes.players == 1).then_some(Seat::FIRST));
        if let Some(seat) = scorer {
            *self.standings.entry(notes.standings[seat]).or_default() += 1;
            for (tenth, win_count) in (1..).zip(&mut self.leaders) {
                win_count.add(notes.leader_after(tenth), winner);
            }
        }
        let lists = [
            (&mut self.verbs, &notes.verbs),
            (&mut self.opening_ranks, &notes.opening_ranks),
            (&mut self.opening_kinds, &notes.opening_kinds),
            (&mut self.measures, &notes.measures),
        ];
        for (totals, counts) in lists {
            totals.resize(counts.len(), Usage::default());
            for (usage, counts) in totals
                .iter_mut()
                .zip(counts)
                .filter(|(_, counts)| **counts != BySeat::default())
            {
                usage.times += counts.iter().map(|&count| u64::from(count)).sum::<u64>();
                usage.games += 1;
                let win_count = if notes.players == 1 {
                    usage.by_amount.entry(counts[0]).or_default()
                } else {
                    &mut usage.most
                };
                win_count.add(scorer.and(notes.sole_highest(|seat| counts[seat])), winner);
            }
        }
    }
}

/// The smallest value that `share` of the games do not exceed.
pub fn quantile(games: &BTreeMap<i32, u64>, share: f64) -> i32 {
    let mut left = games.values().map(|&count| count as f64).sum::<f64>() * share;
    let reached = games.iter().find(|(_, count)| {
        left -= **count as f64;
        left <= 0.0
    });
    reached
        .or(games.last_key_value())
        .map_or(0, |(&value, _)| value)
}
