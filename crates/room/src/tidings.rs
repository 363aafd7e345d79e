//! What a room remembers of each seat's notices.

use crate::stored::ProposalKind;
use crate::time::Millis;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Occasion {
    /// The table has filled, and its clocks wait for this person to see it.
    Start,
    Move,
    Proposal(ProposalKind),
    End,
}

/// What one seat has to be told.
#[derive(Clone, Copy, Default)]
pub struct Tidings {
    pub occasion: Option<Occasion>,
    pub since: Millis,
    pub is_told: bool,
    pub is_reminded: bool,
}
