use std::fmt::Debug;

use crate::{Chance, ChanceOutcome, Info, MAX_SEATS, Rng, Seat, Seats, Setup};

/// What a game is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Next {
    /// The seats whose line could come next in a record: one, unless the game runs in real time.
    Move(Seats),
    Chance,
    Over,
}

/// The clock of a game in real time, in milliseconds since its start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Timing {
    /// The time of the latest move.
    pub now: u32,
    /// When each seat may move again.
    pub ready: [u32; MAX_SEATS],
}

impl Timing {
    /// The earliest time that the seat's next move can have.
    #[inline]
    pub fn earliest(&self, seat: Seat) -> u32 {
        self.ready[seat].max(self.now)
    }
}

/// Receives each event just after it has changed the state.
pub trait Sink<G: Rules> {
    fn emit(&mut self, state: &G, event: G::Event);
}

/// The sink of play-outs, which compiles to nothing.
pub struct Silent;

impl<G: Rules> Sink<G> for Silent {
    #[inline(always)]
    fn emit(&mut self, _: &G, _: G::Event) {}
}

impl<G: Rules, F: FnMut(&G, G::Event)> Sink<G> for F {
    #[inline]
    fn emit(&mut self, state: &G, event: G::Event) {
        self(state, event);
    }
}

/// The whole state of a game and how it changes: small, and free of I/O, clocks, random numbers and allocation.
///
/// Nothing here checks its input. [`Position`](crate::Position) is the checked way in.
pub trait Rules: Clone + Debug + PartialEq + Send + Sync + 'static {
    /// One whole move, a line of a record. Moves that mean the same are equal.
    type Move: Clone + Debug + PartialEq + Send + Sync;
    /// One thing that happened, secrets included.
    type Event: Clone + Debug + PartialEq + Send + Sync;

    const INFO: &'static Info;

    /// The game before its first shuffle.
    fn new(setup: &Setup) -> Self;

    fn next(&self) -> Next;

    /// The seat, if any, whose secret pick follows the next line in a record but may be made before it.
    /// The table holds such a pick until its place comes.
    fn may_pick_early(&self) -> Option<Seat> {
        None
    }

    /// What chance must decide, when that is [`next`](Rules::next).
    fn chance(&self) -> Chance;

    /// Takes chance's answer, then does everything automatic.
    fn resolve(&mut self, outcome: &ChanceOutcome, sink: &mut impl Sink<Self>);

    /// Draws chance's answer from `rng` and takes it in silence, as [`play_out`](crate::play_out) does.
    /// A game may override this with a quicker way to the same odds, such as shuffling only the cards that are drawn.
    #[inline]
    fn resolve_at_random(&mut self, rng: &mut Rng) {
        let outcome = self.chance().draw(rng);
        self.resolve(&outcome, &mut Silent);
    }

    /// Plays a legal move, then does everything automatic.
    fn play(&mut self, seat: Seat, mv: &Self::Move, sink: &mut impl Sink<Self>);

    /// Puts a seat that is still in out of the game, while a move is awaited from any seat.
    fn resign(&mut self, seat: Seat, sink: &mut impl Sink<Self>);

    fn is_in(&self, seat: Seat) -> bool;

    /// None for a draw, a lost solitaire or an unfinished game.
    fn winner(&self) -> Option<Seat>;

    fn standing(&self, seat: Seat) -> i32;

    /// Whether a move counts as a turn, where the fewest turns win a race.
    fn is_turn(_mv: &Self::Move) -> bool {
        true
    }

    /// A win takes at least this many more turns.
    fn fewest_turns_left(&self) -> usize {
        0
    }

    /// The clock, if this game runs in real time.
    fn timing(&self) -> Option<Timing> {
        None
    }

    /// Gives a move in real time its time, and returns the one that it had.
    fn stamp(_mv: &mut Self::Move, _at: u32) -> Option<u32> {
        None
    }
}
