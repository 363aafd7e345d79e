//! Notes on one game, for a report or a row of CSV.

use cardfray_engine::{Card, Game, MAX_SEATS, Seat, Seats};

const CARDS: usize = 53;

pub type BySeat = [u32; MAX_SEATS];

/// What happened in one game. It is used again for the next.
#[derive(Default)]
pub struct Notes {
    pub players: usize,
    /// Before each move, the seat with the sole highest standing.
    pub leaders: Vec<Option<Seat>>,
    pub verbs: Vec<BySeat>,
    pub cards: Vec<BySeat>,
    pub measures: Vec<BySeat>,
    pub standings: [i32; MAX_SEATS],
    pub ending: &'static str,
}

impl Notes {
    pub fn begin(&mut self, players: usize, verbs: usize, measures: usize) {
        self.players = players;
        self.leaders.clear();
        let lists = [
            (&mut self.verbs, verbs),
            (&mut self.cards, CARDS),
            (&mut self.measures, measures),
        ];
        for (counts, len) in lists {
            counts.clear();
            counts.resize(len, BySeat::default());
        }
    }

    pub fn decision<G: Game>(&mut self, before: &G, seat: Seat, mv: &G::Move) {
        self.leaders
            .push(self.sole_highest(|seat| before.standing(seat)));
        self.count_words(&G::write(mv, seat), G::VERBS, seat);
    }

    fn count_words(&mut self, text: &str, verbs: &[&str], seat: Seat) {
        let mut words = text.split([' ', '@', ',', ':']);
        if let Some(verb) = words
            .next()
            .and_then(|first| verbs.iter().position(|&verb| verb == first))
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

    pub fn sole_highest<T: Ord>(&self, value: impl Fn(Seat) -> T) -> Option<Seat> {
        let seats = Seats::all(self.players).iter();
        let top = seats.clone().max_by_key(|&seat| value(seat))?;
        (seats.filter(|&seat| value(seat) == value(top)).count() == 1).then_some(top)
    }
}
