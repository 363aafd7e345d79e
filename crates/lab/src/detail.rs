//! What a report needs beyond results: notes on one game, and their totals.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use cardfray_engine::{Card, Game, MAX_SEATS, Seat, Seats};
use serde::{Deserialize, Serialize};

use crate::game::Played;
use crate::tally::{Merge, merge_fields};

const CARDS: usize = 53;
/// The lead is looked at after each tenth of a game but the last.
pub const CHECKPOINTS: usize = 9;
pub const HALFWAY: usize = CHECKPOINTS / 2;

type BySeat = [u32; MAX_SEATS];

/// What happened in one game. It is used again for the next.
#[derive(Default)]
pub struct Notes {
    players: usize,
    /// Before each move, the seat with the sole highest standing.
    leaders: Vec<Option<Seat>>,
    verbs: Vec<BySeat>,
    cards: Vec<BySeat>,
    pub measures: Vec<BySeat>,
    pub standings: [i32; MAX_SEATS],
    pub ending: &'static str,
}

impl Notes {
    pub fn begin<G: Game>(&mut self, players: usize) {
        self.players = players;
        self.leaders.clear();
        let lists = [
            (&mut self.verbs, G::VERBS.len()),
            (&mut self.cards, CARDS),
            (&mut self.measures, G::MEASURES.len()),
        ];
        for (counts, len) in lists {
            counts.clear();
            counts.resize(len, BySeat::default());
        }
    }

    pub fn decision<G: Game>(&mut self, before: &G, seat: Seat, mv: &G::Move) {
        self.leaders
            .push(self.sole_highest(|seat| before.standing(seat)));
        let text = G::write(mv, seat);
        let mut words = text.split([' ', '@', ',', ':']);
        if let Some(verb) = words
            .next()
            .and_then(|first| G::VERBS.iter().position(|&verb| verb == first))
        {
            self.verbs[verb][seat] += 1;
        }
        for card in words.filter_map(Card::parse) {
            self.cards[card.index()][seat] += 1;
        }
    }

    pub fn event<G: Game>(&mut self, state: &G, event: &G::Event) {
        state.measure(event, &mut |measure, seat, amount| {
            self.measures[measure][seat] += amount
        });
    }

    pub fn end<G: Game>(&mut self, state: &G) {
        Seats::all(self.players)
            .iter()
            .for_each(|seat| self.standings[seat] = state.standing(seat));
        self.ending = state.ending();
    }

    pub fn lead_changes(&self) -> u64 {
        let leaders = || self.leaders.iter().flatten();
        leaders()
            .zip(leaders().skip(1))
            .filter(|(before, after)| before != after)
            .count() as u64
    }

    fn sole_highest<T: Ord>(&self, value: impl Fn(Seat) -> T) -> Option<Seat> {
        let seats = Seats::all(self.players).iter();
        let top = seats.clone().max_by_key(|&seat| value(seat))?;
        (seats.filter(|&seat| value(seat) == value(top)).count() == 1).then_some(top)
    }
}

/// Some games, and how many of them a certain seat won.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fortune {
    pub games: u64,
    pub wins: u64,
}
merge_fields!(Fortune { games, wins });

impl Fortune {
    fn add(&mut self, seat: Option<Seat>, winner: Option<Seat>) {
        self.games += u64::from(seat.is_some());
        self.wins += u64::from(seat.is_some() && seat == winner);
    }
}

/// How much a kind of move, a card or a measure came up.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Usage {
    pub times: u64,
    /// Games in which it came up at all.
    pub games: u64,
    /// How the seat fared that had more of it than any other. Draws are left out.
    most: Fortune,
    /// In a solitaire instead, how the player fared with each amount of it.
    by_amount: BTreeMap<u32, Fortune>,
}
merge_fields!(Usage {
    times,
    games,
    most,
    by_amount
});

impl Usage {
    /// How it went with much of this: for the seat that had most, or in a solitaire's upper half of `games` or so.
    pub fn with_much(&self, games: u64) -> Fortune {
        let upper_parts =
            self.by_amount
                .values()
                .rev()
                .scan(Fortune::default(), |sum, &fortune| {
                    sum.merge(fortune);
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
pub struct Pick(Option<(i64, Reverse<u64>)>);

impl Pick {
    fn offer(&mut self, score: i64, index: u64) {
        self.merge(Pick(Some((score, Reverse(index)))));
    }

    /// Its score and index.
    pub fn get(self) -> Option<(i64, u64)> {
        self.0.map(|(score, Reverse(index))| (score, index))
    }
}

impl Merge for Pick {
    fn merge(&mut self, other: Pick) {
        self.0 = self.0.max(other.0);
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ending {
    pub games: u64,
    pub first: Pick,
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
    pub leaders: [Fortune; CHECKPOINTS],
    pub verbs: Vec<Usage>,
    pub cards: Vec<Usage>,
    pub measures: Vec<Usage>,
    pub shortest: Pick,
    pub longest: Pick,
    pub liveliest: Pick,
}
merge_fields!(Detail {
    lengths,
    standings,
    lead_changes,
    endings,
    leaders,
    verbs,
    cards,
    measures,
    shortest,
    longest,
    liveliest
});

impl Detail {
    pub fn add(&mut self, index: u64, played: &Played, notes: &Notes) {
        let (moves, lead_changes, winner) = (
            played.moves as i64,
            notes.lead_changes() as i64,
            played.winner,
        );
        *self.lengths.entry(moves as i32).or_default() += 1;
        *self.lead_changes.entry(lead_changes as i32).or_default() += 1;
        let ending = self.endings.entry(notes.ending.to_owned()).or_default();
        ending.games += 1;
        ending.first.offer(0, index);
        self.shortest.offer(-moves, index);
        self.longest.offer(moves, index);
        self.liveliest.offer(lead_changes, index);

        let scorer = winner.or((notes.players == 1).then_some(Seat::FIRST));
        if let Some(seat) = scorer {
            *self.standings.entry(notes.standings[seat]).or_default() += 1;
            for (tenth, fortune) in (1..).zip(&mut self.leaders) {
                fortune.add(
                    notes
                        .leaders
                        .get(notes.leaders.len() * tenth / 10)
                        .copied()
                        .flatten(),
                    winner,
                );
            }
        }
        let lists = [
            (&mut self.verbs, &notes.verbs),
            (&mut self.cards, &notes.cards),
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
                let fortune = if notes.players == 1 {
                    usage.by_amount.entry(counts[0]).or_default()
                } else {
                    &mut usage.most
                };
                fortune.add(scorer.and(notes.sole_highest(|seat| counts[seat])), winner);
            }
        }
    }
}
