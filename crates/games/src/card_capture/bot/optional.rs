//! The kinds of move that a player could do without.

use cardfray_engine::Measure;

use crate::card_capture::board::Move;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Discard,
    JokerCapture,
    Yield,
    Sacrifice,
}

/// In the order of [`OPTIONAL_MOVES`].
pub const KINDS: [Kind; 4] = [
    Kind::Discard,
    Kind::JokerCapture,
    Kind::Yield,
    Kind::Sacrifice,
];

pub const OPTIONAL_MOVES: &[Measure; KINDS.len()] = &[
    Measure::new("discards", "card-capture-study-move-discards"),
    Measure::new(
        "captures with a Joker",
        "card-capture-study-move-captures-with-a-joker",
    ),
    Measure::new("yields", "card-capture-study-move-yields"),
    Measure::new("sacrifices", "card-capture-study-move-sacrifices"),
];

impl Kind {
    pub fn of(mv: &Move) -> Option<Kind> {
        match *mv {
            Move::Discard(cards) => (!cards.is_empty()).then_some(Kind::Discard),
            Move::Capture { spent, .. } => (spent.jokers() > 0).then_some(Kind::JokerCapture),
            Move::Yield(_) => Some(Kind::Yield),
            Move::Sacrifice { .. } => Some(Kind::Sacrifice),
        }
    }
}
