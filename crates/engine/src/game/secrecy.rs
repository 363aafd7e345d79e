use std::fmt::Debug;

use crate::{Rng, Rules, Seat, Setup};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Viewer {
    Seat(Seat),
    Spectator,
    /// Sees every hand and face-down card on the table. Only for finished games and records already in hand.
    AllCards,
}

impl Viewer {
    #[inline]
    pub fn seat(self) -> Option<Seat> {
        match self {
            Viewer::Seat(seat) => Some(seat),
            Viewer::Spectator | Viewer::AllCards => None,
        }
    }

    /// Whether this viewer may see what is private to `seat`.
    #[inline]
    pub fn sees(self, seat: Seat) -> bool {
        self == Viewer::Seat(seat) || self == Viewer::AllCards
    }
}

/// All that a seat has ever seen, and all that a bot is given.
pub struct Knowledge<'a, G: Secrecy> {
    pub seat: Seat,
    pub view: G::View,
    pub memory: &'a G::Memory,
}

/// Who sees what. Each type here is built up from what its viewer may see, never by blanking out the state.
pub trait Secrecy: Rules {
    /// What is on the table now for one viewer. Legal moves, refusals and scenes come from this alone.
    type View: Clone + Debug + PartialEq + Send + Sync;
    /// What a seat has seen that may no longer be in its view.
    type Memory: Clone + Debug + PartialEq + Send + Sync;

    /// Must also hold for the state that comes with each event, in the middle of a move.
    fn view(&self, viewer: Viewer) -> Self::View;

    /// The event as the viewer sees it; None if it sees nothing happen.
    fn witness(event: &Self::Event, viewer: Viewer) -> Option<Self::Event>;

    fn new_memory(setup: &Setup, seat: Seat) -> Self::Memory;

    /// Takes in an event that has been through [`witness`](Secrecy::witness).
    fn remember(memory: &mut Self::Memory, event: &Self::Event);

    /// A whole state that agrees with all that the seat has seen, while a move is awaited from any seat.
    fn sample(knowledge: &Knowledge<Self>, rng: &mut Rng) -> Self;

    /// Fits a memory to a sampled world, by adding what only `viewer` would have seen there. The memory is that viewer's
    /// own, or holds just what was public. A game whose memories hold nothing private leaves it as it is.
    fn fit_memory(_memory: &mut Self::Memory, _world: &Self, _viewer: Viewer) {}
}
