//! All that each seat has seen and done, in words.

use std::sync::Arc;

use cardfray_engine::{Game, Line, MAX_SEATS, Name, Narrator, Seat, Seats, Setup, Viewer};

use crate::recall::{Sight, events_of, sight};
use crate::render::{self, NUMBERED, english};

/// What one line of the record told a spectator, and each seat that it told more.
#[derive(Default)]
struct Entry {
    public: String,
    private: [Option<String>; MAX_SEATS],
}

/// It follows a game line by line, as [`Recall`](crate::recall::Recall) does.
#[derive(Clone)]
pub struct History<G: Game> {
    state: G,
    seats: Seats,
    entries: Vec<Arc<Entry>>,
    /// By seat, the first entry whose private part belongs to this world.
    remembers_from: [usize; MAX_SEATS],
    pub lines_read: usize,
    pub worlds_read: usize,
}

impl<G: Game> History<G> {
    pub fn new(setup: &Setup) -> History<G> {
        History {
            state: G::new(setup),
            seats: Seats::all(setup.players()),
            entries: Vec::new(),
            remembers_from: Default::default(),
            lines_read: 0,
            worlds_read: 0,
        }
    }

    pub fn read_line(&mut self, line: &Line<G>) {
        let before = matches!(line, Line::Shuffle(..)).then(|| self.state.clone());
        let events = events_of(&mut self.state, line);
        let open = sight(line, &events, Viewer::Spectator);
        let mut entry = Entry {
            public: tell(line, &open),
            ..Entry::default()
        };
        for seat in self.seats.iter() {
            let own = sight(line, &events, Viewer::Seat(seat));
            if own != open {
                entry.private[seat] = Some(tell(line, &own));
            } else if let Some(before) = &before {
                // A deal's events need not name its cards, since the table shows them.
                let [old, new] = [before, &self.state].map(|state| render::secrets(state, seat));
                entry.private[seat] = (old != new).then(|| format!("{} {new}.", entry.public));
            }
        }
        self.entries.push(Arc::new(entry));
        self.lines_read += 1;
    }

    /// Goes on in a world that was sampled for `own`. The others keep the public past, and find what they now hold.
    pub fn imagine(&mut self, world: &G, own: Seat) {
        let mut entry = Entry::default();
        for seat in self.seats.iter().filter(|&seat| seat != own) {
            self.remembers_from[seat] = self.entries.len();
            entry.private[seat] = Some(render::secrets(world, seat));
        }
        self.entries.push(Arc::new(entry));
        self.state = world.clone();
        self.worlds_read += 1;
    }

    pub fn told_to(&self, seat: Seat) -> Vec<String> {
        let told = self.entries.iter().enumerate().map(|(index, entry)| {
            let private = entry.private[seat].as_ref();
            private
                .filter(|_| index >= self.remembers_from[seat])
                .unwrap_or(&entry.public)
        });
        told.filter(|text| !text.is_empty()).cloned().collect()
    }
}

/// The line as a record has it, if it may be seen, and then what came of it.
fn tell<G: Game>(line: &Line<G>, sight: &Sight<G::Event>) -> String {
    let narrator = Narrator {
        reader: None,
        names: &NUMBERED.map(Name::given),
    };
    let made = match line.seat() {
        Some(seat) if !sight.sees_move => Some(format!("[{seat}: unseen]")),
        None if !matches!(line, Line::Lands(_)) => None,
        _ => Some(format!("[{line}]")),
    };
    let sentences = (sight.events.iter()).map(|event| english(&G::narrate(event, &narrator).text));
    made.into_iter()
        .chain(sentences)
        .collect::<Vec<_>>()
        .join(" ")
}
