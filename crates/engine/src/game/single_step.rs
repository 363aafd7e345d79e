use crate::{Notation, Seat, Step, StepList, Steps};

/// [`Steps`] for a game in which every move is one tap: number the moves, and [`Notation::check`] picks out the legal
/// ones. No more than 256 may be legal at once.
pub trait SingleStep: Notation {
    /// How many different moves the game has.
    const MOVE_COUNT: Step;

    /// The move with this number, which is below [`MOVE_COUNT`](SingleStep::MOVE_COUNT).
    fn numbered_move(number: Step) -> Self::Move;
}

impl<G: SingleStep> Steps for G {
    type Draft = ();

    #[inline]
    fn steps(view: &G::View, seat: Seat, (): &(), out: &mut StepList) {
        let is_legal = |&step: &Step| G::check(view, seat, &G::numbered_move(step)).is_ok();
        out.extend(
            (0..G::MOVE_COUNT)
                .filter(is_legal)
                .take(out.remaining_capacity()),
        );
    }

    #[inline]
    fn advance(_: &G::View, _: Seat, (): &mut (), step: Step) -> Option<G::Move> {
        Some(G::numbered_move(step))
    }

    fn write_draft((): &(), _: Seat) -> String {
        String::new()
    }
}
