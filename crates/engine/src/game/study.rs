use crate::{Rules, Seat};

/// Something that a game counts for each seat, for the lab's reports.
#[derive(Clone, Copy, Debug)]
pub struct Measure {
    /// What is counted, in the plural: "Royal Charges".
    pub name: &'static str,
    pub about: &'static str,
}

/// What a designer would ask about this game in particular. The lab counts kinds of move, cards, lengths and
/// lead changes for any game, so `impl Study for YourGame {}` is enough.
pub trait Study: Rules {
    const MEASURES: &'static [Measure] = &[];
    /// Where any seat may start: the measure that counts 1 for the seat that does.
    const FIRST_TURN: Option<usize> = None;

    /// Calls `count(measure, seat, amount)` for whatever the event adds to [`MEASURES`](Study::MEASURES).
    fn measure(&self, _event: &Self::Event, _count: &mut impl FnMut(usize, Seat, u32)) {}

    /// How a finished game ended, as one of a few phrases: "last man fell".
    fn ending(&self) -> &'static str {
        match self.winner() {
            Some(_) => "won",
            None if Self::INFO.is_solitaire() => "lost",
            None => "drawn",
        }
    }
}
