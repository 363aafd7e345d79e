//! A pairing as it is played: its games, and the one result that they come to.

use cardfray_room::Outcome;

use crate::points::{by_place, places_by};

/// A game at one of the server's tables.
#[derive(Clone, Debug)]
pub struct Game {
    pub table: String,
    /// By seat, the entrants' numbers.
    pub seats: Vec<usize>,
    /// Whether its table is known to exist.
    pub is_open: bool,
    pub outcome: Option<Outcome>,
    /// By seat, the half points that the organiser has given in place of the outcome's.
    pub correction: Option<Vec<u32>>,
}

impl Game {
    pub(crate) fn new(table: String, seats: Vec<usize>) -> Game {
        Game {
            table,
            seats,
            is_open: false,
            outcome: None,
            correction: None,
        }
    }

    /// By seat. None while it is being played, or if it was called off.
    pub(crate) fn half_points(&self, win: u32) -> Option<Vec<u32>> {
        if self.correction.is_some() {
            return self.correction.clone();
        }
        let outcome = self.outcome.as_ref()?;
        if outcome.correction.is_some() {
            return outcome.correction.clone();
        }
        let earned = by_place(&outcome.final_places()?, win).into_iter();
        let if_there = |(own, seat)| own * u32::from(!outcome.absent.contains(&seat));
        Some(earned.zip(0..).map(if_there).collect())
    }

    /// The entrants who did not sit down in time.
    pub(crate) fn absent(&self) -> impl Iterator<Item = usize> {
        let seats = self.outcome.iter().flat_map(|outcome| &outcome.absent);
        seats.filter_map(|&seat| self.seats.get(seat).copied())
    }

    pub(crate) fn had(&self, entrant: usize) -> bool {
        self.seats.contains(&entrant) && self.absent().all(|absent| absent != entrant)
    }

    /// Whether it has ended, and enough of its players sat down to it.
    fn was_played(&self) -> bool {
        self.outcome.as_ref().is_some_and(|outcome| {
            let present = self.seats.len().saturating_sub(outcome.absent.len());
            !outcome.unplayed && present >= self.seats.len().min(2)
        })
    }
}

/// What a round's pairings are played for.
#[derive(Clone, Copy, Debug)]
pub struct Stakes {
    pub games: usize,
    /// In a knockout, a level match plays on.
    pub needs_a_winner: bool,
    /// These two are in half points.
    pub win: u32,
    pub bye: u32,
}

#[derive(Clone, Debug)]
pub struct Pairing {
    /// The entrants' numbers, by their seats in the first game.
    pub seats: Vec<usize>,
    /// In a knockout, its place in its round of the bracket.
    pub slot: usize,
    pub is_bye: bool,
    /// Those so far. A bye has none, and nor has a pairing with real cards.
    pub games: Vec<Game>,
    /// With real cards, the places that the organiser has entered.
    pub places: Option<Vec<u8>>,
    /// Once too few are left to go on: the one who stayed, if any, who wins the games that were not played.
    pub(crate) walkover: Option<Vec<usize>>,
    pub(crate) stakes: Stakes,
}

impl Pairing {
    /// The latest game whose table exists.
    pub fn current_game(&self) -> Option<&Game> {
        self.games.iter().rfind(|game| game.is_open)
    }

    /// By seat, the half points of its games so far.
    pub(crate) fn score(&self) -> Vec<u32> {
        let Stakes { games, win, .. } = self.stakes;
        let unplayed = games.saturating_sub(self.games.len()).max(1) as u32;
        let total = |entrant: &usize| {
            let earned = self.games.iter().filter_map(|game| {
                let seat = game.seats.iter().position(|own| own == entrant)?;
                game.half_points(win)?.get(seat).copied()
            });
            let has_stayed = self.walkover.iter().any(|left| left.contains(entrant));
            earned.sum::<u32>() + u32::from(has_stayed) * unplayed * win
        };
        self.seats.iter().map(total).collect()
    }

    fn has_every_result(&self) -> bool {
        let has_one = |game: &Game| game.half_points(self.stakes.win).is_some();
        !self.games.is_empty() && self.games.iter().all(has_one)
    }

    fn is_long_enough(&self) -> bool {
        self.walkover.is_some()
            || (self.games.len() >= self.stakes.games
                && (!self.stakes.needs_a_winner || leader(&self.score()).is_some()))
    }

    /// Whether its latest game has ended, and did not end the match.
    pub fn wants_another_game(&self) -> bool {
        self.games.iter().all(|game| game.outcome.is_some())
            && !self.is_long_enough()
            && self.has_every_result()
    }

    /// By seat. None while it is being played, or if it was called off.
    pub fn half_points(&self) -> Option<Vec<u32>> {
        let Stakes { win, bye, .. } = self.stakes;
        match (&self.places, &self.games[..]) {
            _ if self.is_bye => Some(vec![bye]),
            (Some(places), _) => Some(by_place(places, win)),
            (None, [only]) if self.stakes.games == 1 && !self.stakes.needs_a_winner => {
                only.half_points(win)
            }
            _ if self.has_every_result() && self.is_long_enough() => {
                let score = self.score();
                let earned = by_place(&places_by(&score), win).into_iter();
                let if_scored = |(own, &score): (u32, &u32)| own * u32::from(score > 0);
                Some(earned.zip(&score).map(if_scored).collect())
            }
            _ => None,
        }
    }

    /// The entrant who is alone in first place.
    pub fn winner(&self) -> Option<usize> {
        self.seats.get(leader(&self.half_points()?)?).copied()
    }

    /// Whether nothing more will be played or entered for it.
    pub(crate) fn is_settled(&self) -> bool {
        match self.games.last() {
            Some(last) => last.outcome.is_some() && !self.wants_another_game(),
            None => self.is_bye || self.places.is_some(),
        }
    }

    /// Whether it has a result, and too few ever sat down for a game.
    pub fn is_forfeit(&self) -> bool {
        let first = self.games.first();
        first.is_some_and(|game| game.outcome.is_some())
            && !self.games.iter().any(Game::was_played)
            && self.half_points().is_some()
    }

    /// Whether it has a result that came of play.
    pub fn was_played(&self) -> bool {
        self.places.is_some()
            || (self.games.iter().any(Game::was_played) && self.half_points().is_some())
    }

    /// Those who have met in it, each with their seat.
    pub(crate) fn company(&self) -> Vec<(usize, usize)> {
        let was_played = self.was_played();
        let came = |&(_, entrant): &(usize, usize)| {
            was_played && self.games.first().is_none_or(|game| game.had(entrant))
        };
        let seated = self.seats.iter().copied().enumerate();
        seated.filter(came).collect()
    }
}

/// The index of the one who has the most, if that is anything.
fn leader(points: &[u32]) -> Option<usize> {
    let most = points.iter().max().filter(|&&most| most > 0)?;
    let mut leaders = (0..points.len()).filter(|&index| points[index] == *most);
    leaders.next().filter(|_| leaders.next().is_none())
}
