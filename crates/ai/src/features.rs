//! What a game supplies in order to learn.

use cardfray_engine::{Game, Knowledge, Position, Rng, Rules, Seat};

use crate::facts::{MoveFacts, Situation};
use crate::network::Network;
use crate::weights::Shape;

pub type Move<G> = <G as Rules>::Move;

/// A game as a policy and a value read it.
pub trait Features: Sync {
    type Game: Game;

    const POLICY: Shape;
    const VALUE: Shape;
    /// If so, the value reads a game between two only from the side of the one to move, which halves what it must learn.
    const SEATS_PLAY_ALIKE: bool = true;

    /// The legal moves worth weighing: at least one, and few enough to list at every step of a play-out. The first
    /// is the search's second try where the policy loses at once, so put a rule of thumb's move there.
    fn candidates(&self, knowledge: &Knowledge<Self::Game>, rng: &mut Rng)
    -> Vec<Move<Self::Game>>;

    /// For the policy: what the seat to move knows.
    fn describe(&self, knowledge: &Knowledge<Self::Game>, situation: &mut Situation);

    /// For the policy: the candidate that has this `place` in the list.
    fn describe_move(
        &self,
        knowledge: &Knowledge<Self::Game>,
        mv: &Move<Self::Game>,
        place: usize,
        facts: &mut MoveFacts,
    );

    /// For the value: the start of a turn from a seat's side, with every card in sight. At a table it is only ever
    /// shown imagined worlds.
    fn describe_world(&self, world: &Position<Self::Game>, seat: Seat, situation: &mut Situation);

    /// How many turns have begun, in a game whose turns take several moves.
    fn turns(&self, _state: &Self::Game) -> Option<u32> {
        None
    }

    /// How many ordinary decisions cost as much as one here, with so many candidates. Budgets are spent by it.
    fn effort(&self, _state: &Self::Game, _candidates: usize) -> u32 {
        1
    }
}

/// A game that works out for itself what each move leads to, and learns only what that is worth.
pub trait Evaluation: Sync {
    type Game: Game;

    const SHAPE: Shape;

    /// The seat's chance of winning with each of its moves; none at a decision that it does not learn from.
    fn rate_moves(
        &self,
        network: &Network,
        knowledge: &Knowledge<Self::Game>,
    ) -> Vec<(Move<Self::Game>, f32)>;

    /// What a move has left, from the seat's knowledge before and after it. False if it is nothing that
    /// [`rate_moves`](Evaluation::rate_moves) would ask the network about.
    fn describe_result(
        &self,
        before: &Knowledge<Self::Game>,
        mv: &Move<Self::Game>,
        after: &Knowledge<Self::Game>,
        situation: &mut Situation,
    ) -> bool;

    /// How near a lost game came to being won, from 0 to 1. It guides a network that has yet to win.
    fn nearness(&self, _end: &Self::Game) -> f32 {
        0.0
    }
}
