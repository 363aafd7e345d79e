//! Whole club nights at real tables, with all that goes wrong at one. Every pairing is judged by the rules, and
//! the standings, the exports and each table's own result are held against the test's book.

use std::collections::{BTreeMap, HashMap, HashSet};

use cardfray_club::changes::Change;
use cardfray_club::corrections::Ruled;
use cardfray_club::matches::Pairing;
use cardfray_club::tasks::Task;
use cardfray_club::tournament::Tournament;
use cardfray_engine::Rng;
use cardfray_room::Ruling;
use serde_json::{Value, json};

use crate::field::{apply, created, pair};
use crate::referee::{self, Round};
use crate::scorer::{Book, Fate, Format, Game, Row, State};
use crate::tables::{Table, with_context};

/// The referee tries every round, so a field stays this small.
const MAX_FIELD: usize = 9;

struct Night<'a> {
    tournament: Tournament,
    book: Book,
    /// By round and game, as in the book.
    tables: Vec<Vec<Option<Table>>>,
    rng: Rng,
    /// How often each thing has happened, over all nights.
    seen: &'a mut BTreeMap<&'static str, usize>,
}

impl Night<'_> {
    fn note(&mut self, what: &'static str) {
        *self.seen.entry(what).or_default() += 1;
    }

    fn store(&mut self, changes: Vec<Change>) {
        apply(&mut self.tournament, changes);
    }

    fn field(&self) -> Vec<usize> {
        let all = 0..self.book.states.len();
        all.filter(|&who| self.book.states[who] == State::In)
            .collect()
    }

    /// Someone new, or someone who has been there before.
    fn enter(&mut self, who: usize) {
        let is_starter = self
            .book
            .schedule
            .iter()
            .flatten()
            .any(|pair| pair.contains(&who));
        let is_too_late = !self.book.schedule.is_empty() && !is_starter;
        let is_barred = self.book.states.get(who) == Some(&State::Removed);
        let entry = self.tournament.enter(&who.to_string(), 100);
        assert_eq!(entry.is_err(), is_too_late || is_barred, "{who} enters");
        let Ok(changes) = entry else {
            return self.note("refused entry");
        };
        self.store(changes);
        self.book
            .states
            .resize(self.book.states.len().max(who + 1), State::In);
        self.book.states[who] = State::In;
    }

    fn leave(&mut self, who: usize, removed: bool) {
        self.store(self.tournament.leave(&who.to_string(), removed).unwrap());
        if self.book.states[who] != State::Removed {
            self.book.states[who] = if removed { State::Removed } else { State::Left };
        }
        self.note(if removed { "removal" } else { "leaver" });
    }

    fn come_and_go(&mut self) {
        let count = self.book.states.len();
        let anyone = self.rng.below(count);
        match self.rng.below(10) {
            0 | 1 if count < MAX_FIELD => {
                self.enter(count);
                self.note("latecomer");
            }
            2 | 3 => self.enter(anyone),
            4 => self.leave(anyone, false),
            5 if self.rng.chance(0.5) => self.leave(anyone, true),
            _ => {}
        }
    }

    /// A round robin's schedule must have everyone meet once.
    fn start(&mut self) {
        self.store(self.tournament.start(0).unwrap());
        if self.book.format != Format::RoundRobin {
            return;
        }
        self.book.schedule = schedule(&self.tournament);
        let pairs = self
            .book
            .schedule
            .iter()
            .flatten()
            .filter(|pair| pair.len() == 2);
        let met: HashSet<_> = pairs
            .map(|pair| (pair[0].min(pair[1]), pair[0].max(pair[1])))
            .collect();
        let count = self.field().len();
        assert_eq!(met.len(), count * (count - 1) / 2);
    }

    /// None if the round must wait for someone who is in another game.
    fn pair(&mut self) -> Option<Vec<Pairing>> {
        let mut field = self.field();
        let busy = self
            .rng
            .chance(0.15)
            .then(|| field.remove(self.rng.below(field.len())));
        let ids = busy.iter().map(usize::to_string).collect();
        let paired = with_context(0, self.rng.fork(), |context| {
            self.tournament.pair(&ids, context.entropy)
        });
        let Some(paired) = paired.unwrap() else {
            assert!(busy.is_some(), "it waits for nobody");
            return None;
        };
        self.store(vec![paired, Change::Begun]);
        let pairings = self.tournament.live_round().unwrap().pairings.clone();
        let round = seats_of(&pairings);
        let mut seated = round.concat();
        seated.sort_unstable();
        assert_eq!(seated, field);
        let index = self.book.rounds.len();
        match self.book.format {
            Format::Race => assert_eq!(round.len(), field.len()),
            Format::RoundRobin => {
                for due in &self.book.schedule[index] {
                    let there: Vec<usize> = due
                        .iter()
                        .copied()
                        .filter(|who| field.contains(who))
                        .collect();
                    assert!(
                        there.is_empty() || round.contains(&there),
                        "{due:?} in {round:?}"
                    );
                }
            }
            Format::Knockout => unreachable!(),
            Format::Swiss => {
                let rounds_after = self.tournament.length.unwrap() as usize - index - 1;
                if referee::judge(&self.book, &field, &round, rounds_after) {
                    self.note("foresight");
                }
            }
        }
        Some(pairings)
    }

    /// Does something at a table, and says what the rules make of it.
    fn play(&mut self, table: &mut Table, pairing: &Pairing, is_cut_short: bool) -> Game {
        let seats = &pairing.seats[..];
        let seated: Vec<usize> = seats
            .iter()
            .copied()
            .filter(|_| self.rng.chance(0.92))
            .collect();
        seated.iter().for_each(|&who| table.sit(who));
        let fate = if seated == seats {
            Fate::Played
        } else {
            Fate::Forfeit
        };
        let loser = *self.rng.pick(seats).unwrap();
        let points_if = |wins: &dyn Fn(usize) -> bool| -> Vec<f64> {
            seats.iter().map(|&who| wins(who).into()).collect()
        };
        let mut game = Game::new(seats, fate, &points_if(&|who| who != loser));
        if let [alone] = seated[..]
            && self.book.format == Format::Race
        {
            let moves = if self.rng.chance(0.7) { 1000 } else { 3 };
            table.play_alone(alone, moves, &mut self.rng);
        }
        let status = table.room.game().status();
        game.cards_left = status.standing[0];
        if status.over {
            game.won_in = status.winner.map(|_| table.room.game().turns() as u32);
            game.points = points_if(&|_| status.winner.is_some());
        } else if self.rng.chance(0.08) {
            game.points = self.correct(table, pairing);
            self.note("correction in play");
        } else if is_cut_short {
            table.send(None, &Ruling::CallOff);
            (game.fate, game.points) = (Fate::CalledOff, points_if(&|_| false));
        } else if self.rng.chance(0.06) {
            let (player, removed) = (loser.to_string(), self.rng.chance(0.4));
            self.leave(loser, removed);
            table.send(None, &Ruling::PutOut { player, removed });
        } else if fate == Fate::Forfeit {
            table.wait_too_long();
            game.points = points_if(&|who| seated.contains(&who));
            for &absent in seats.iter().filter(|who| !seated.contains(who)) {
                self.book.states[absent] = State::Left;
                self.note("no-show");
            }
        } else {
            table.play(loser, "resign");
        }
        game
    }

    /// Returns the points that it gave.
    fn correct(&mut self, table: &mut Table, pairing: &Pairing) -> Vec<f64> {
        let results = [[1.0, 0.0], [0.0, 1.0], [0.0, 0.0], [0.5, 0.5]];
        let seats = pairing.seats.len();
        let points = self.rng.pick(&results[..2 * seats]).unwrap()[..seats].to_vec();
        self.store(
            self.tournament
                .correct(&pairing.games[0].table, Ruled::Points(&points))
                .unwrap(),
        );
        table.send(
            None,
            &Ruling::Correct(points.iter().map(|own| (2.0 * own) as u32).collect()),
        );
        points
    }

    fn correct_an_old_game(&mut self) {
        let round = self.rng.below(self.tables.len());
        let index = self.rng.below(self.tables[round].len());
        let pairing = self.tournament.rounds[round].pairings[index].clone();
        if self.book.rounds[round][index].fate == Fate::CalledOff {
            return;
        }
        if let Some(mut table) = self.tables[round][index].take() {
            self.book.rounds[round][index].points = self.correct(&mut table, &pairing);
            self.tables[round][index] = Some(table);
            self.note("correction");
        }
    }

    fn play_round(&mut self, pairings: &[Pairing]) {
        let is_cut_short = self.rng.chance(0.06);
        let (mut games, mut tables, mut outcomes) = (Vec::new(), Vec::new(), HashMap::new());
        for pairing in pairings {
            let Some(first) = pairing.games.first() else {
                let due = self
                    .book
                    .schedule
                    .get(self.book.rounds.len())
                    .into_iter()
                    .flatten();
                let mut pair = due
                    .filter(|pair| pair.contains(&pairing.seats[0]))
                    .flatten()
                    .copied();
                games.push(Game {
                    in_place_of: pair.find(|&other| other != pairing.seats[0]),
                    ..Game::new(&pairing.seats, Fate::Bye, &[1.0])
                });
                tables.push(None);
                continue;
            };
            let mut table = Table::open(&self.tournament, first, &mut self.rng);
            let game = self.play(&mut table, pairing, is_cut_short);
            let outcome = table.room.outcome().unwrap().clone();
            assert!(
                !outcome.rated || game.fate == Fate::Played,
                "{game:?} is rated"
            );
            outcomes.insert(first.table.clone(), outcome);
            games.push(game);
            tables.push(Some(table));
        }
        if is_cut_short {
            self.store(self.tournament.end_early());
            self.note("early end");
        }
        let mut with_results = self.tournament.clone();
        with_results.add_results(outcomes);
        self.store(with_results.end_round().unwrap());
        self.book.rounds.push(games);
        self.tables.push(tables);
    }

    fn check_standings(&self) {
        let view = self.tournament.view(&Default::default(), 1, 0);
        let mut rows: Vec<Row> = Vec::new();
        for line in &view.standings {
            let merits = [&[line.points][..], &line.tie_breaks].concat();
            rows.push((line.player.parse().unwrap(), line.rank, merits));
        }
        assert!(
            rows.is_sorted_by_key(|(_, rank, _)| rank.unwrap_or(usize::MAX)),
            "{rows:?}"
        );
        let file = view.standings_csv().unwrap();
        let lines = csv::Reader::from_reader(&file[..]).into_records();
        let ranks = lines.map(|line| line.unwrap()[0].parse().ok());
        assert!(ranks.eq(rows.iter().map(|(_, rank, _)| *rank)));
        rows.sort_by_key(|(who, ..)| *who);
        assert_eq!(rows, self.book.standings(), "{:#?}", self.book);
    }

    /// The standings' result is the one that the table, a player's page and the record give.
    fn check_results(&self) {
        let view = self.tournament.view(&Default::default(), 1, 0);
        let games = self.book.rounds.iter().flatten().zip(&view.pairings);
        for ((game, pairing), table) in games.zip(self.tables.iter().flatten()) {
            let points = Some(&game.points).filter(|_| game.fate != Fate::CalledOff);
            assert_eq!(pairing.points.as_ref(), points);
            let Some(table) = table else { continue };
            let place = |own: &f64| if *own > 0.0 { 1 } else { 2 };
            let places: Option<Vec<u8>> = points.map(|points| points.iter().map(place).collect());
            let winner = game
                .points
                .iter()
                .position(|&own| own == 1.0)
                .map(|seat| seat + 1);
            for told in [table.view(), json!(table.room.summary(None).unwrap())] {
                let result: [&Value; 3] = [&told["over"], &told["winner"], &told["places"]];
                assert_eq!(json!(result), json!([true, winner, places]), "{game:?}");
            }
            assert_eq!(table.room.outcome().unwrap().final_places(), places);
            if game.fate == Fate::CalledOff {
                let record = table.room.study(None).unwrap().record();
                assert!(
                    !cardfray_table::read(record.as_bytes(), None)
                        .unwrap()
                        .status()
                        .over
                );
            }
        }
    }

    fn run(&mut self) {
        for who in 0..2 + self.rng.below(MAX_FIELD - 2) {
            self.enter(who);
        }
        self.start();
        while self.tournament.task(0) == Task::Pair {
            if let Some(pairings) = self.pair() {
                self.play_round(&pairings);
                if self.rng.chance(0.3) {
                    self.correct_an_old_game();
                }
            }
            if !self.tournament.is_ending {
                self.come_and_go();
            }
            self.check_standings();
        }
        assert_eq!(self.tournament.task(0), Task::End);
        self.check_results();
    }
}

/// By round, the tables of a round robin that has just started, as they are if everyone stays.
pub fn schedule(tournament: &Tournament) -> Vec<Round> {
    let mut ideal = tournament.clone();
    let round = |_| {
        let (paired, outcomes) = (pair(&ideal), Vec::new());
        apply(
            &mut ideal,
            [paired, Change::Begun, Change::RoundEnded { outcomes }],
        );
        seats_of(&ideal.rounds.last().unwrap().pairings)
    };
    (0..tournament.length.unwrap()).map(round).collect()
}

fn seats_of(pairings: &[Pairing]) -> Round {
    pairings
        .iter()
        .map(|pairing| pairing.seats.clone())
        .collect()
}

#[test]
fn every_pairing_and_standing_of_a_troubled_night_keeps_the_rules() {
    let nights = std::env::var("CARDFRAY_TRIALS").map_or(160, |count| count.parse().unwrap());
    let formats = [
        Format::Swiss,
        Format::RoundRobin,
        Format::Swiss,
        Format::Race,
    ];
    let mut seen = BTreeMap::new();
    for (seed, format) in (0..nights).zip(formats.into_iter().cycle()) {
        println!("seed {seed}: {format:?}");
        let mut rng = Rng::new(seed);
        let (same_deal, rounds) = (rng.chance(0.3), 2 + rng.below(7));
        let request = match format {
            Format::Swiss => {
                json!({"game": "twelve-man-combat", "format": "swiss", "rounds": rounds, "same_deal": same_deal})
            }
            Format::RoundRobin => {
                json!({"game": "twelve-man-combat", "format": "round-robin", "same_deal": same_deal})
            }
            _ => json!({"game": "card-capture", "format": "swiss"}),
        };
        let book = Book {
            same_deal,
            ..Book::new(format, 0)
        };
        let mut night = Night {
            tournament: created(request),
            book,
            tables: Vec::new(),
            rng,
            seen: &mut seen,
        };
        night.run();
    }
    let troubles = [
        "latecomer",
        "refused entry",
        "leaver",
        "removal",
        "no-show",
        "correction",
        "correction in play",
        "early end",
        "foresight",
    ];
    for what in troubles {
        assert!(seen.get(what) >= Some(&3), "too few of {what}: {seen:?}");
    }
}
