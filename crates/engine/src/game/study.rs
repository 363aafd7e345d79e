use crate::{Card, Measure, Rules, Seat};

/// What a designer would ask about this game in particular. The lab counts kinds of move, cards, lengths and
/// lead changes for any game, so `impl Study for YourGame {}` is enough.
pub trait Study: Rules {
    /// Calls `count(measure, seat, amount)` for whatever the event adds to [`measures`](crate::StudyInfo::measures).
    fn measure(&self, _event: &Self::Event, _count: &mut impl FnMut(usize, Seat, u32)) {}

    /// Calls `hold(card, kind)` for each card that chance gave the seat to start with, and which of
    /// [`card_kinds`](crate::StudyInfo::card_kinds) it is, if any. The lab asks once, before the first move.
    fn opening_cards(&self, _seat: Seat, _hold: &mut impl FnMut(Card, Option<usize>)) {}

    /// How a finished game ended, as the key of one of its [`endings`](crate::StudyInfo::endings).
    fn ending(&self) -> &'static str {
        match self.winner() {
            Some(_) => Measure::WON.key,
            None if Self::INFO.is_solitaire() => Measure::LOST.key,
            None => Measure::DRAWN.key,
        }
    }
}
