//! All that each seat has seen and done, as a digest, and what anyone who watched could remember.

use cardfray_engine::{Game, Line, MAX_SEATS, Seat, Seats, Setup, Viewer};
use sha2::{Digest as _, Sha256};

use crate::episode::{Memories, follow, new_memories};

pub type Digest = [u8; 32];

fn extended(digest: &Digest, news: impl std::fmt::Debug) -> Digest {
    Sha256::new_with_prefix(digest)
        .chain_update(format!("{news:?}"))
        .finalize()
        .into()
}

/// Plays a line that the rules have accepted, and returns what it brought about.
pub fn events_of<G: Game>(state: &mut G, line: &Line<G>) -> Vec<G::Event> {
    let mut events = Vec::new();
    follow(state, line, &mut |_: &G, event| events.push(event));
    events
}

/// What a viewer sees of one line.
#[derive(Debug, PartialEq)]
pub struct Sight<Event> {
    pub sees_move: bool,
    pub events: Vec<Event>,
}

pub fn sight<G: Game>(line: &Line<G>, events: &[G::Event], viewer: Viewer) -> Sight<G::Event> {
    // A move is secret unless what it first does is seen by all.
    let is_open = |event| G::witness(event, Viewer::Spectator).as_ref() == Some(event);
    Sight {
        sees_move: (line.seat())
            .is_some_and(|seat| viewer.sees(seat) || events.first().is_some_and(is_open)),
        events: (events.iter().filter_map(|event| G::witness(event, viewer))).collect(),
    }
}

/// It follows a game line by line. What is public is kept apart from what is private, so that in an imagined world the
/// other seats keep the first and lose the second.
#[derive(Clone)]
pub struct Recall<G: Game> {
    state: G,
    seats: Seats,
    public: Digest,
    private: [Digest; MAX_SEATS],
    /// Each seat's memory, if it had seen no more than a spectator.
    public_memories: Memories<G>,
    pub lines_read: usize,
}

impl<G: Game> Recall<G> {
    pub fn new(setup: &Setup) -> Recall<G> {
        Recall {
            state: G::new(setup),
            seats: Seats::all(setup.players()),
            public: extended(
                &Digest::default(),
                (G::INFO.id, setup.players(), setup.changed()),
            ),
            private: Default::default(),
            public_memories: new_memories::<G>(setup),
            lines_read: 0,
        }
    }

    pub fn read_line(&mut self, line: &Line<G>) {
        let events = events_of(&mut self.state, line);
        self.lines_read += 1;

        let seen_by = |viewer: Viewer| {
            let Sight { sees_move, events } = sight(line, &events, viewer);
            (sees_move.then_some(line), events, self.state.view(viewer))
        };
        let open = seen_by(Viewer::Spectator);
        self.public = extended(&self.public, &open);
        for seat in self.seats.iter() {
            let own = seen_by(Viewer::Seat(seat));
            if own != open {
                self.private[seat] = extended(&self.private[seat], (self.public, own));
            }
        }
        for memory in &mut self.public_memories {
            open.1.iter().for_each(|event| G::remember(memory, event));
        }
    }

    pub fn key(&self, seat: Seat, draft: &G::Draft) -> Digest {
        extended(&self.public, (seat, self.private[seat], draft))
    }

    /// Goes on in a world that was sampled for `own`, and returns what each seat would remember there.
    pub fn imagine(&mut self, world: &G, own: Seat) -> Memories<G> {
        self.state = world.clone();
        let mut memories = self.public_memories.clone();
        for (seat, memory) in self.seats.iter().zip(&mut memories) {
            G::fit_memory(
                &mut self.public_memories[seat.index()],
                world,
                Viewer::Spectator,
            );
            G::fit_memory(memory, world, Viewer::Seat(seat));
            let known = (world.view(Viewer::Seat(seat)), &*memory);
            let open = (
                world.view(Viewer::Spectator),
                &self.public_memories[seat.index()],
            );
            if seat != own {
                let nothing = Digest::default();
                self.private[seat] = if known == open {
                    nothing
                } else {
                    extended(&nothing, known)
                };
            }
        }
        memories
    }
}
