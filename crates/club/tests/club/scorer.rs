//! The standings a second time, written straight from the rules and sharing nothing with the crate.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fate {
    Played,
    Forfeit,
    Bye,
    CalledOff,
}

#[derive(Clone, Debug)]
pub struct Game {
    pub seats: Vec<usize>,
    pub fate: Fate,
    pub points: Vec<f64>,
    /// In a race, if it was won at the table.
    pub won_in: Option<u32>,
    pub cards_left: i32,
    /// In a round robin, the opponent that a bye stands for.
    pub in_place_of: Option<usize>,
    /// Those who did not sit down to a table that was played without them.
    pub absent: Vec<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Format {
    Swiss,
    RoundRobin,
    Race,
    Knockout,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum State {
    In,
    Left,
    Removed,
}

/// The test's own account of a tournament.
#[derive(Clone, Debug)]
pub struct Book {
    pub format: Format,
    pub same_deal: bool,
    pub states: Vec<State>,
    pub rounds: Vec<Vec<Game>>,
    /// A round robin's pairs, by round, as they are if everyone stays.
    pub schedule: Vec<Vec<Vec<usize>>>,
    /// Whether its tables are for three or four.
    pub is_large: bool,
    /// Once a cut has been made: how many rounds came before it, and who made it.
    pub cut: Option<(usize, Vec<usize>)>,
}

/// An entrant, their rank, and their points followed by their tie-breaks.
pub type Row = (usize, Option<usize>, Vec<f64>);

impl Game {
    pub fn new(seats: &[usize], fate: Fate, points: &[f64]) -> Game {
        Game {
            seats: seats.to_vec(),
            fate,
            points: points.to_vec(),
            won_in: None,
            cards_left: 0,
            in_place_of: None,
            absent: Vec::new(),
        }
    }

    fn seat_of(&self, who: usize) -> usize {
        self.seats.iter().position(|&seated| seated == who).unwrap()
    }

    fn points_of(&self, who: usize) -> f64 {
        self.points[self.seat_of(who)]
    }

    fn opponent_of(&self, who: usize) -> usize {
        self.seats[1 - self.seat_of(who)]
    }

    /// Who met at it.
    pub fn company(&self) -> Vec<usize> {
        let mut came = self.seats.clone();
        came.retain(|who| self.fate == Fate::Played && !self.absent.contains(who));
        came
    }

    fn real_win(&self) -> Option<u32> {
        self.won_in.filter(|_| self.points == [1.0])
    }
}

impl Book {
    pub fn new(format: Format, entrants: usize) -> Book {
        Book {
            format,
            same_deal: false,
            states: vec![State::In; entrants],
            rounds: Vec::new(),
            schedule: Vec::new(),
            is_large: false,
            cut: None,
        }
    }

    pub fn game(&self, round: usize, who: usize) -> Option<&Game> {
        self.rounds[round]
            .iter()
            .find(|game| game.seats.contains(&who))
    }

    pub fn games(&self, who: usize) -> impl DoubleEndedIterator<Item = &Game> {
        (0..self.rounds.len()).filter_map(move |round| self.game(round, who))
    }

    pub fn points(&self, who: usize) -> f64 {
        self.games(who).map(|game| game.points_of(who)).sum()
    }

    fn left_early(&self, who: usize) -> bool {
        let pairs = self.schedule.iter().flatten();
        let due = pairs
            .filter(|pair| pair.len() == 2 && pair.contains(&who))
            .count();
        let played = (0..self.rounds.len().min(self.schedule.len()))
            .filter_map(|round| self.game(round, who))
            .filter(|game| game.fate == Fate::Played)
            .count();
        self.states[who] != State::In && 2 * played < due
    }

    fn adjusted(&self, who: usize) -> f64 {
        let fate = |round| self.game(round, who).map(|game| game.fate);
        let is_after_leaving = |&round: &usize| {
            let mut later = (round..self.rounds.len()).map(fate);
            fate(round).is_none()
                && later.all(|fate| ![Some(Fate::Played), Some(Fate::Bye)].contains(&fate))
        };
        self.points(who) + 0.5 * (0..self.rounds.len()).filter(is_after_leaving).count() as f64
    }

    fn swiss(&self, who: usize) -> [f64; 2] {
        let (mut buchholz, mut berger) = (0.0, 0.0);
        for round in 0..self.rounds.len() {
            let game = self.game(round, who);
            let opponent = || self.adjusted(game.unwrap().opponent_of(who));
            let score = match game.map(|game| game.fate) {
                Some(Fate::Played) => opponent(),
                Some(Fate::Forfeit) => self.points(who).min(opponent()),
                _ => self.points(who).min(self.rounds.len() as f64 / 2.0),
            };
            buchholz += score;
            berger += score * game.map_or(0.0, |game| game.points_of(who));
        }
        [buchholz, berger]
    }

    fn race(&self, who: usize) -> [f64; 2] {
        let slowest = |games: &[Game]| games.iter().filter_map(Game::real_win).max();
        let (mut turns, mut left) = (0, 0);
        for (round, games) in self.rounds.iter().enumerate() {
            match self.game(round, who) {
                Some(game) if game.points == [1.0] => {
                    let to_beat = slowest(games).or(slowest(&self.rounds.concat()));
                    turns += game.real_win().unwrap_or(to_beat.unwrap_or(0) + 1);
                }
                Some(game) if game.fate == Fate::Played && game.won_in.is_none() => {
                    left += game.cards_left
                }
                _ => left += 40,
            }
        }
        [turns.into(), left.into()]
    }

    fn same_seat(&self, who: usize) -> f64 {
        let mut total = 0.0;
        for games in &self.rounds {
            let played = games.iter().filter(|game| game.fate == Fate::Played);
            let (own, others): (Vec<&Game>, Vec<&Game>) =
                played.partition(|game| game.seats.contains(&who));
            if let ([own], 1..) = (&own[..], others.len()) {
                let theirs: f64 = others
                    .iter()
                    .map(|game| game.points[own.seat_of(who)])
                    .sum();
                total += own.points_of(who) - theirs / others.len() as f64;
            }
        }
        total
    }

    /// First places that were not shared, and the companions' mean points.
    fn large_tables(&self, who: usize) -> [f64; 2] {
        let (mut wins, mut companions) = (0.0, 0.0);
        for round in 0..self.rounds.len() {
            let game = self.game(round, who);
            match game.filter(|game| game.company().contains(&who)) {
                Some(game) => {
                    let others = game.company().into_iter().filter(|&other| other != who);
                    let theirs: Vec<f64> = others.map(|other| self.points(other)).collect();
                    companions += theirs.iter().sum::<f64>() / theirs.len() as f64;
                    wins += f64::from(game.points_of(who) == 6.0);
                }
                None => companions += self.points(who),
            }
        }
        [wins, (companions * 1e4).round() / 1e4]
    }

    /// For those who made the cut, their points since.
    pub fn since_the_cut(&self, who: usize) -> Option<f64> {
        let (before, _) = self.cut.as_ref().filter(|(_, made)| made.contains(&who))?;
        let games = (*before..self.rounds.len()).filter_map(|round| self.game(round, who));
        Some(games.map(|game| game.points_of(who)).sum())
    }

    fn merits(&self, who: usize) -> Vec<f64> {
        let mut merits = vec![self.points(who)];
        if self.format == Format::Race {
            return [&merits[..], &self.race(who)].concat();
        }
        if self.format == Format::Knockout {
            return merits;
        }
        if self.is_large {
            return [&merits[..], &self.large_tables(who)].concat();
        }
        merits.extend(self.same_deal.then(|| self.same_seat(who)));
        if self.format == Format::Swiss {
            merits.extend(self.swiss(who));
        } else {
            let games = self.games(who).filter(|game| game.fate != Fate::Bye);
            merits.push(
                games
                    .map(|game| game.points_of(who) * self.points(game.opponent_of(who)))
                    .sum(),
            );
        }
        let wins = self
            .games(who)
            .filter(|game| game.fate == Fate::Played && game.points_of(who) == 1.0);
        merits.push(wins.count() as f64);
        merits
            .iter()
            .map(|merit| (merit * 1e4).round() / 1e4)
            .collect()
    }

    /// In the order of entry.
    pub fn standings(&self) -> Vec<Row> {
        let mut counted = self.clone();
        if let Some((before, _)) = self.cut {
            counted.rounds.truncate(before);
        }
        for games in &mut counted.rounds {
            games.retain(|game| match game.fate {
                Fate::Bye => !game
                    .in_place_of
                    .is_some_and(|missing| self.left_early(missing)),
                _ => !game.seats.iter().any(|&who| self.left_early(who)),
            });
        }
        let is_listed =
            |&who: &usize| self.states[who] == State::In || self.games(who).next().is_some();
        let listed: Vec<usize> = (0..self.states.len()).filter(is_listed).collect();
        let order = |who: usize| {
            let mut merits = counted.merits(who);
            if self.format == Format::Race {
                (merits[1], merits[2]) = (-merits[1], -merits[2]);
            }
            (self.since_the_cut(who), merits)
        };
        let is_ranked = |who: usize| self.states[who] != State::Removed;
        let row = |&who: &usize| {
            let ahead = listed
                .iter()
                .filter(|&&other| is_ranked(other) && order(other) > order(who));
            (
                who,
                is_ranked(who).then(|| 1 + ahead.count()),
                counted.merits(who),
            )
        };
        listed.iter().map(row).collect()
    }
}

#[test]
fn the_rules_own_example_comes_out() {
    let win = |winner, loser| Game::new(&[winner, loser], Fate::Played, &[1.0, 0.0]);
    let book = Book {
        rounds: vec![
            vec![Game::new(&[0], Fate::Bye, &[1.0]), win(1, 2), win(3, 4)],
            vec![win(2, 0), win(3, 1)],
            vec![win(0, 1)],
        ],
        ..Book::new(Format::Swiss, 5)
    };
    assert_eq!(book.merits(0), [2.0, 4.0, 2.5, 1.0]);
}
