use crate::{Card, Rules, Seat};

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
    /// Where a turn is many moves: the measure that counts 1 for each turn that a seat takes.
    const TURNS: Option<usize> = None;
    /// The house rules that a search for a fair game varies, unless the designer names others.
    const BALANCING_RULES: &'static [&'static str] = &[];
    /// What the rules make of an opening card beyond its rank: "gems".
    const CARD_KINDS: &'static [Measure] = &[];

    /// Calls `count(measure, seat, amount)` for whatever the event adds to [`MEASURES`](Study::MEASURES).
    fn measure(&self, _event: &Self::Event, _count: &mut impl FnMut(usize, Seat, u32)) {}

    /// Calls `hold(card, kind)` for each card that chance gave the seat to start with, and which of
    /// [`CARD_KINDS`](Study::CARD_KINDS) it is, if any. The lab asks once, before the first move.
    fn opening_cards(&self, _seat: Seat, _hold: &mut impl FnMut(Card, Option<usize>)) {}

    /// How a finished game ended, as one of a few phrases: "last man fell".
    fn ending(&self) -> &'static str {
        match self.winner() {
            Some(_) => "won",
            None if Self::INFO.is_solitaire() => "lost",
            None => "drawn",
        }
    }
}
