use std::fmt::Debug;

use arrayvec::ArrayVec;

use crate::{Notation, Rng, Seat, Viewer, menu};

/// One small choice toward a move: a click, an edge of a search tree, and an index into the fixed action space.
pub type Step = u16;
pub type StepList = ArrayVec<Step, 256>;

/// Moves built in small steps, which stay private and can be cancelled until the last.
pub trait Steps: Notation {
    /// A half-built move. The default is the empty one.
    type Draft: Clone + Debug + Default + PartialEq + Send + Sync;

    /// False where moves are checked rather than listed, as aims are. The steps are then a grid for agents, and people
    /// are offered only [`shortcuts`](crate::Presentation::shortcuts).
    const STEPS_COVER_EVERY_MOVE: bool = true;

    /// Lists the legal next steps of a seat that may act: at least one, and none that leads to a dead end.
    fn steps(view: &Self::View, seat: Seat, draft: &Self::Draft, out: &mut StepList);

    /// Takes a legal step, and returns the move if that makes it whole. A move in real time has no time yet.
    fn advance(
        view: &Self::View,
        seat: Seat,
        draft: &mut Self::Draft,
        step: Step,
    ) -> Option<Self::Move>;

    /// The start of the move in record notation. Each step adds words at the end and changes none, so that the text
    /// names the draft, and the plain spelling of every move can be reached word by word.
    fn write_draft(draft: &Self::Draft, seat: Seat) -> String;

    /// The steps that build a legal move, or the nearest move that steps can build.
    fn steps_of(view: &Self::View, seat: Seat, mv: &Self::Move) -> Option<Vec<Step>> {
        menu::spell::<Self>(view, seat, mv)
    }

    /// A legal move by chance, with every move that steps can build possible. It must read only what `seat` can see.
    /// Games override this to skip the view and the lists.
    #[inline]
    fn random_move(&self, seat: Seat, rng: &mut Rng) -> Self::Move {
        random_by_steps::<Self>(&self.view(Viewer::Seat(seat)), seat, rng)
    }
}

/// Builds a move by taking each step at random.
pub fn random_by_steps<G: Steps>(view: &G::View, seat: Seat, rng: &mut Rng) -> G::Move {
    let mut draft = G::Draft::default();
    loop {
        let steps = menu::steps::<G>(view, seat, &draft);
        if let Some(mv) = G::advance(view, seat, &mut draft, steps[rng.below(steps.len())]) {
            return mv;
        }
    }
}
