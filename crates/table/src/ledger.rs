//! The part of a game's history that needs none of its types.

use cardfray_engine::{Deal, DealDealer, GameResult, Message, Name, Seat, Seats};

use crate::format::headers::Headers;
use crate::names;
use crate::sequence::Sequence;

/// One decision, and how long the history was before it.
#[derive(Clone)]
pub struct Decision {
    pub seat: Seat,
    pub seq: u64,
    pub automatic: bool,
    pub lines_before: usize,
    pub events_before: usize,
}

#[derive(Clone)]
pub struct Ledger {
    pub(crate) headers: Headers,
    /// What the seats are called, which follows from the names in the headers.
    pub(crate) shown_names: Vec<Name>,
    /// In the order that they were made, which for secret picks need not be the record's.
    pub(crate) decisions: Vec<Decision>,
    pub(crate) sequence: Sequence,
    pub(crate) dealer: DealDealer,
    pub(crate) result: GameResult,
}

impl Ledger {
    pub(crate) fn new(headers: Headers, deal: Deal) -> Ledger {
        Ledger {
            shown_names: names::shown(&headers.names, headers.setup.info()),
            result: GameResult::new(headers.setup.players()),
            headers,
            decisions: Vec::new(),
            sequence: Sequence::default(),
            dealer: DealDealer::new(deal),
        }
    }

    pub(crate) fn rename(&mut self, seat: Seat, name: &str) {
        if let Some(place) = self.headers.names.get_mut(seat.index()) {
            name.clone_into(place);
            self.shown_names = names::shown(&self.headers.names, self.headers.setup.info());
        }
    }

    pub(crate) fn told_names(&self) -> Vec<Message> {
        let seats = Seats::all(self.shown_names.len()).iter();
        seats
            .zip(&self.shown_names)
            .map(|(seat, name)| name.message(seat))
            .collect()
    }

    pub(crate) fn unnamed(&self) -> Seats {
        let seats = Seats::all(self.shown_names.len()).iter();
        seats
            .filter(|seat| self.shown_names[seat.index()] == Name::Missing)
            .collect()
    }

    pub(crate) fn decisions_by(&self, seat: Seat) -> usize {
        let decisions = self.decisions.iter();
        decisions.filter(|decision| decision.seat == seat).count()
    }

    /// How many decisions came before the last one that `seat` made itself.
    pub(crate) fn last_own_decision(&self, seat: Seat) -> Option<usize> {
        self.decisions
            .iter()
            .rposition(|decision| decision.seat == seat && !decision.automatic)
    }
}
