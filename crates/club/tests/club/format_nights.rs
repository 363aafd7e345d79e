//! Nights of matches, knockouts and tables of three or four, at real tables and with real cards. Every round is judged by
//! the rules, and the standings are held against the test's book.

use std::collections::{BTreeMap, HashMap, HashSet};

use cardfray_club::changes::Change;
use cardfray_club::corrections::Ruled;
use cardfray_club::tasks::Task;
use cardfray_club::tournament::Tournament;
use cardfray_engine::Rng;
use cardfray_room::{Outcome, Ruling};
use serde_json::json;

use crate::field::{apply, created};
use crate::format_rules::{self as rules, match_points, points_by_place, sole_leader};
use crate::nights::schedule;
use crate::referee::{self, Round};
use crate::scorer::{Book, Fate, Format, Game, Row, State};
use crate::tables::{Table, with_context};

/// The referee tries every round, so a field stays this small.
const MAX_FIELD: usize = 10;

struct Night<'a> {
    tournament: Tournament,
    book: Book,
    seats: usize,
    games: usize,
    /// How many go through to a knockout, and after how many rounds.
    knockout: Option<(usize, usize)>,
    /// Who is due at each table of the knockout's next round, once it has begun.
    due: Option<Round>,
    is_real: bool,
    /// Of the live round, by table.
    outcomes: HashMap<String, Outcome>,
    rng: Rng,
    seen: &'a mut BTreeMap<&'static str, usize>,
}

impl Night<'_> {
    fn note(&mut self, what: &'static str) {
        *self.seen.entry(what).or_default() += 1;
    }

    fn store(&mut self, changes: Vec<Change>) {
        apply(&mut self.tournament, changes);
    }

    fn known(&self) -> Tournament {
        let mut known = self.tournament.clone();
        known.add_results(self.outcomes.clone());
        known
    }

    fn field(&self) -> Vec<usize> {
        let all = 0..self.book.states.len();
        all.filter(|&who| self.book.states[who] == State::In)
            .collect()
    }

    fn is_knockout(&self) -> bool {
        self.knockout
            .is_some_and(|(_, after)| self.book.rounds.len() >= after)
    }

    fn enter(&mut self) {
        let name = self.book.states.len().to_string();
        let entry = if self.is_real {
            self.tournament.enter_names(&[name], 100)
        } else {
            self.tournament.enter(&name, 100)
        };
        let is_closed = self.due.is_some() || !self.book.schedule.is_empty();
        assert_eq!(entry.is_err(), is_closed);
        if let Ok(changes) = entry {
            self.store(changes);
            self.book.states.push(State::In);
        }
    }

    fn leave(&mut self, who: usize) {
        let id = self.tournament.entrants[who].id.clone();
        self.store(self.tournament.leave(&id, false).unwrap());
        self.book.states[who] = State::Left;
    }

    fn judge_large_tables(&self, round: &Round) {
        let (field, met) = (self.field(), rules::meetings(&self.book));
        let count = |size| round.iter().filter(|table| table.len() == size).count();
        let sizes = [1, self.seats, self.seats - 1].map(count);
        assert_eq!(sizes, rules::table_sizes(field.len(), self.seats));
        let (byes, tables): (Vec<_>, Vec<_>) = round.iter().partition(|own| own.len() == 1);
        let claim = |&who: &usize| {
            let had = self.book.games(who).filter(|game| game.fate == Fate::Bye);
            (had.count(), (2.0 * self.book.points(who)) as u32)
        };
        assert!(
            byes.iter()
                .all(|bye| Some(claim(&bye[0])) == field.iter().map(claim).min())
        );
        let seated: Vec<usize> = tables.iter().copied().flatten().copied().collect();
        let mut empty: Vec<_> = tables.iter().map(|own| (own.len(), Vec::new())).collect();
        let repeats: usize = tables.iter().map(|own| rules::repeats(own, &met)).sum();
        assert_eq!(repeats, rules::fewest_repeats(&seated, &mut empty, &met));
    }

    /// The best of the standings are in it, and are dealt to its tables forwards and backwards.
    fn draw(&mut self) -> Round {
        let (seeds, (size, after)) = (self.tournament.seeds.clone(), self.knockout.unwrap());
        let mut ranks: Vec<_> = self.book.standings();
        ranks.retain(|(who, ..)| self.field().contains(who));
        let rank_of = |seed: &usize| ranks.iter().find(|(who, ..)| who == seed).unwrap().1;
        let mut best: Vec<_> = ranks.iter().map(|(_, rank, _)| *rank).collect();
        best.sort_unstable();
        best.truncate(size);
        assert_eq!(Vec::from_iter(seeds.iter().map(rank_of)), best);
        self.book.cut = (after > 0).then(|| (after, seeds.clone()));
        let count = rules::first_tables(seeds.len(), self.seats);
        let mut dealt = vec![Vec::new(); count];
        let to_and_fro = (0..count).chain((0..count).rev()).cycle();
        for (table, &seed) in to_and_fro.zip(&seeds) {
            dealt[table].push(seed);
        }
        let as_printed = [0, 7, 3, 4, 1, 6, 2, 5].into_iter();
        as_printed.filter_map(|at| dealt.get(at).cloned()).collect()
    }

    fn pair(&mut self) -> Round {
        let paired = with_context(0, self.rng.fork(), |context| {
            self.tournament.pair(&HashSet::new(), context.entropy)
        });
        self.store(vec![paired.unwrap().unwrap(), Change::Begun]);
        let pairings = &self.tournament.live_round().unwrap().pairings;
        let round: Round = pairings.iter().map(|own| own.seats.clone()).collect();
        let field = self.field();
        let sets = |tables: &Round| -> HashSet<Vec<usize>> {
            let there = |own: &Vec<usize>| {
                field
                    .iter()
                    .copied()
                    .filter(|who| own.contains(who))
                    .collect()
            };
            tables
                .iter()
                .map(there)
                .filter(|own: &Vec<_>| !own.is_empty())
                .collect()
        };
        if self.is_knockout() {
            let due = self.due.take().unwrap_or_else(|| self.draw());
            assert_eq!(sets(&round), sets(&due));
            assert!(round.concat().iter().all(|who| field.contains(who)));
            self.due = Some(due);
            return round;
        }
        let mut seated = round.concat();
        seated.sort_unstable();
        assert_eq!(seated, field);
        if self.book.is_large {
            self.judge_large_tables(&round);
        } else if let Some(due) = self.book.schedule.get(self.book.rounds.len()) {
            assert_eq!(sets(&round), sets(due));
        } else {
            let rounds_after =
                self.tournament.length.unwrap() as usize - self.book.rounds.len() - 1;
            referee::judge(&self.book, &field, &round, rounds_after);
        }
        round
    }

    fn any_places(&mut self, seats: usize) -> Vec<u8> {
        let mut places = Vec::from_iter((0..seats).map(|_| 1 + self.rng.below(seats) as u8));
        places[self.rng.below(seats)] = 1;
        places
    }

    /// Enters places until some are taken, and stand.
    fn enter_result(&mut self, board: usize, seats: &[usize]) -> Game {
        loop {
            let places = self.any_places(seats.len());
            let points = points_by_place(&places, self.book.is_large);
            let round = self.book.rounds.len() + 1;
            let entry = self
                .tournament
                .enter_result(round, board + 1, &wide(&places));
            let is_level = sole_leader(seats, &points).is_none();
            assert_eq!(entry.is_err(), self.is_knockout() && is_level);
            let Ok(changes) = entry else { continue };
            let before = json!(self.tournament.view(&Default::default(), 1, 0));
            self.store(changes);
            if self.rng.chance(0.2) {
                if let Some(end) = self.tournament.end_round() {
                    self.store(end);
                    self.go_on_unseen();
                    self.note("round reopened");
                }
                self.store(self.tournament.undo().unwrap());
                assert_eq!(
                    json!(self.tournament.view(&Default::default(), 1, 0)),
                    before
                );
                continue;
            }
            return Game::new(seats, Fate::Played, &points);
        }
    }

    /// As a server does after a round's last result, with no break.
    fn go_on_unseen(&mut self) {
        let changes = match self.tournament.task(0) {
            Task::Pair => vec![crate::field::pair(&self.tournament), Change::Begun],
            _ => vec![Change::Ended],
        };
        self.store(changes);
    }

    /// Plays a match's latest game at a real table. Gives its points by seat, and who never sat down.
    fn play_game(&mut self, index: usize, seats: &[usize]) -> (Vec<f64>, Vec<usize>) {
        let game = self.tournament.live_round().unwrap().pairings[index]
            .games
            .last();
        let game = game.unwrap().clone();
        assert_eq!(game.seats, seats);
        let mut table = Table::open(&self.tournament, &game, &mut self.rng);
        let (mut falling, mut absent) = (seats.to_vec(), Vec::new());
        self.rng.shuffle(&mut falling);
        absent.extend(self.rng.chance(0.07).then_some(falling[0]));
        falling[absent.len()..]
            .iter()
            .for_each(|&who| table.sit(who));
        for &who in &falling[..falling.len() - 1] {
            if absent.contains(&who) {
                table.wait_too_long();
            } else if self.rng.chance(0.03) {
                self.leave(who);
                let (player, removed) = (who.to_string(), false);
                table.send(None, &Ruling::PutOut { player, removed });
            } else {
                table.play(who, "resign");
            }
        }
        let place = |who: &usize| {
            (falling.len() - falling.iter().position(|own| own == who).unwrap()) as u8
        };
        let mut places: Vec<u8> = seats.iter().map(place).collect();
        self.outcomes
            .insert(game.table.clone(), table.room.outcome().unwrap().clone());
        if absent.is_empty() && self.rng.chance(0.3) {
            places = self.any_places(seats.len());
            let changes = self
                .tournament
                .correct(&game.table, Ruled::Places(&wide(&places)));
            let changes = changes.unwrap();
            let [Change::Corrected { half_points, .. }] = &changes[..] else {
                panic!("{changes:?}");
            };
            table.send(None, &Ruling::Correct(half_points.clone()));
            let ahead = |own: &u8| 1 + places.iter().filter(|&other| other < own).count();
            assert_eq!(
                table.view()["places"],
                json!(Vec::from_iter(places.iter().map(ahead)))
            );
            self.store(changes);
        }
        (points_by_place(&places, self.book.is_large), absent)
    }

    fn play_match(&mut self, index: usize, first_seats: &[usize]) -> Game {
        let (mut seats, mut totals) = (first_seats.to_vec(), vec![0.0; first_seats.len()]);
        let mut told = Game::new(first_seats, Fate::Forfeit, &[]);
        let at = |who: usize| first_seats.iter().position(|&own| own == who).unwrap();
        for played in 1.. {
            let (points, absent) = self.play_game(index, &seats);
            seats
                .iter()
                .zip(points)
                .for_each(|(&who, own)| totals[at(who)] += own);
            if seats.len() - absent.len() > 1 {
                told.fate = Fate::Played;
            }
            if played == 1 {
                told.absent.clone_from(&absent);
            }
            // They are left out once the round ends, and have no other game in it.
            absent
                .iter()
                .for_each(|&who| self.book.states[who] = State::Left);
            let is_level = self.is_knockout() && sole_leader(first_seats, &totals).is_none();
            let sequel = with_context(0, self.rng.fork(), |context| {
                self.known().play_on(&HashSet::new(), context.entropy)
            });
            let sequel = sequel.unwrap();
            assert_eq!(sequel.is_some(), played < self.games || is_level);
            let Some(sequel) = sequel else { break };
            self.store(vec![sequel, Change::Begun]);
            seats.rotate_left(1);
            seats.retain(|&who| self.book.states[who] == State::In);
            if let [stayer] = seats[..] {
                let win = if self.book.is_large { 6.0 } else { 1.0 };
                totals[at(stayer)] += win * self.games.saturating_sub(played).max(1) as f64;
                self.note("walkover");
                break;
            }
            self.note(if played < self.games {
                "next game"
            } else {
                "decider"
            });
        }
        told.points = match_points(&totals, self.book.is_large);
        told
    }

    /// In this round of a round robin.
    fn due_to_meet(&self, who: usize) -> Option<usize> {
        let round = self.book.schedule.get(self.book.rounds.len())?;
        let pair = round.iter().find(|pair| pair.contains(&who))?;
        pair.iter().copied().find(|&other| other != who)
    }

    fn play_round(&mut self) {
        let mut games = Vec::new();
        for (index, seats) in self.pair().iter().enumerate() {
            let bye = match (self.book.is_large, self.is_knockout()) {
                (false, _) => 1.0,
                (true, false) => 3.0,
                (true, true) => 6.0,
            };
            games.push(match seats.len() {
                1 => Game {
                    in_place_of: self.due_to_meet(seats[0]),
                    ..Game::new(seats, Fate::Bye, &[bye])
                },
                _ if self.is_real => self.enter_result(index, seats),
                _ => self.play_match(index, seats),
            });
        }
        self.store(self.known().end_round().unwrap());
        if let Some(due) = self.due.take() {
            let mut next = vec![Vec::new(); due.len().div_ceil(self.seats)];
            let count = next.len();
            for game in &games {
                let table = due
                    .iter()
                    .position(|own| own.contains(&game.seats[0]))
                    .unwrap();
                next[table * count / due.len()].extend(sole_leader(&game.seats, &game.points));
            }
            self.due = Some(if due.len() > 1 { next } else { Vec::new() });
            self.note(if self.book.cut.is_some() {
                "after a cut"
            } else {
                "knockout"
            });
        }
        self.book.rounds.push(games);
    }

    fn check_standings(&self) {
        let view = self.tournament.view(&Default::default(), 1, 0);
        let mut rows: Vec<Row> = Vec::new();
        for line in &view.standings {
            let who = self.tournament.number_of(&line.player).unwrap();
            assert_eq!(line.knockout, self.book.since_the_cut(who));
            rows.push((
                who,
                line.rank,
                [&[line.points][..], &line.tie_breaks].concat(),
            ));
        }
        rows.sort_by_key(|(who, ..)| *who);
        assert_eq!(rows, self.book.standings(), "{:#?}", self.book);
    }

    fn run(&mut self) {
        (0..3 + self.rng.below(MAX_FIELD - 3)).for_each(|_| self.enter());
        self.store(self.tournament.start(0).unwrap());
        if self.book.format == Format::RoundRobin {
            self.book.schedule = schedule(&self.tournament);
            let length = self.book.schedule.len();
            self.knockout = self.knockout.map(|(size, _)| (size, length));
            self.note("round robin");
        }
        while self.tournament.task(0) == Task::Pair {
            self.play_round();
            match self.rng.below(8) {
                0 | 1 if self.book.states.len() < MAX_FIELD => self.enter(),
                2 => {
                    let who = self.rng.below(self.book.states.len());
                    self.leave(who);
                }
                _ => {}
            }
            self.check_standings();
        }
        assert_eq!(self.tournament.task(0), Task::End);
        let left = self.due.as_deref().unwrap_or_default().concat();
        let are_gone = left.iter().all(|who| !self.field().contains(who));
        assert!(left.len() < 2 || are_gone, "{left:?} have yet to meet");
    }
}

fn wide(places: &[u8]) -> Vec<i64> {
    places.iter().map(|&own| own.into()).collect()
}

#[test]
fn every_round_and_standing_of_matches_knockouts_and_large_tables_keeps_the_rules() {
    let nights = std::env::var("CARDFRAY_TRIALS").map_or(140, |count| count.parse().unwrap());
    let mut seen = BTreeMap::new();
    for seed in 0..nights {
        let mut rng = Rng::new(seed);
        let (seats, games, rounds) = (2 + rng.below(3), 1 + rng.below(3), 1 + rng.below(4));
        let (is_real, cut) = (rng.chance(0.3), 2 + rng.below(5));
        let (format, name, cut, knockout) = match seed % 4 {
            0 => (Format::Swiss, "swiss", None, None),
            1 => (Format::Swiss, "swiss", Some(cut), Some((cut, rounds))),
            2 => (Format::Knockout, "knockout", None, Some((MAX_FIELD, 0))),
            _ => (
                Format::RoundRobin,
                "round-robin",
                Some(cut),
                Some((cut, rounds)),
            ),
        };
        let seats = if format == Format::RoundRobin {
            2
        } else {
            seats
        };
        let request = json!({
            "game": "capture-the-commander", "format": name, "seats": seats, "games": games,
            "rounds": rounds, "cut": cut, "real_cards": is_real,
        });
        println!("seed {seed}: {request}");
        let mut night = Night {
            tournament: created(request),
            book: Book {
                is_large: seats > 2,
                ..Book::new(format, 0)
            },
            seats,
            games,
            knockout,
            due: None,
            is_real,
            outcomes: HashMap::new(),
            rng,
            seen: &mut seen,
        };
        night.run();
    }
    let troubles = [
        "next game",
        "decider",
        "walkover",
        "knockout",
        "after a cut",
        "round reopened",
        "round robin",
    ];
    for what in troubles {
        assert!(seen.get(what) >= Some(&3), "too few of {what}: {seen:?}");
    }
}
