//! Sequence numbers, and whether a move sent at one still stands.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::Range;

use cardfray_engine::{Game, Line, MAX_SEATS, Seat, Seats};

/// How a move sent at some `seq` stands now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Freshness {
    /// Nothing that the seat was deciding on has changed.
    Fresh,
    /// This very move was accepted for that decision.
    Repeated,
    Stale,
}

#[derive(Clone)]
struct Receipt {
    seat: Seat,
    fingerprint: u64,
    /// The `seq`s at which the decision was open.
    open: Range<u64>,
}

#[derive(Clone, Default)]
pub struct Sequence {
    /// Rises with each decision and undo, and never falls.
    pub seq: u64,
    pub undos: u32,
    /// When each seat's present decision opened, if it has one.
    opened: [u64; MAX_SEATS],
    receipts: Vec<Receipt>,
}

impl Sequence {
    /// Counts a decision by `seat`, made while `actors` could act.
    pub fn accept(&mut self, seat: Seat, fingerprint: u64, resigns: bool, actors: Seats) -> u64 {
        self.seq += 1;
        let open = if resigns {
            0..u64::MAX
        } else {
            self.opened[seat]..self.seq
        };
        self.receipts.push(Receipt {
            seat,
            fingerprint,
            open,
        });
        for other in Seats::all(MAX_SEATS).iter() {
            if other == seat || !actors.contains(other) {
                self.opened[other] = self.seq;
            }
        }
        self.seq
    }

    pub fn count_undo(&mut self) {
        self.seq += 1;
        self.undos += 1;
        self.opened = [self.seq; MAX_SEATS];
    }

    /// Whether the decision that a seat which may act has now was open at `seq`.
    pub fn was_open(&self, seat: Seat, seq: u64) -> bool {
        (self.opened[seat]..=self.seq).contains(&seq)
    }

    pub fn was_accepted(&self, seat: Seat, seq: u64, fingerprint: u64) -> bool {
        self.receipts.iter().rev().any(|receipt| {
            receipt.seat == seat
                && receipt.fingerprint == fingerprint
                && receipt.open.contains(&seq)
        })
    }
}

/// Tells moves apart, whatever their spelling and time.
pub fn fingerprint<G: Game>(line: &Line<G>) -> u64 {
    let mut hasher = DefaultHasher::new();
    if let Line::Move(seat, mv) = line {
        let mut mv = mv.clone();
        G::stamp(&mut mv, 0);
        G::write(&mv, *seat).hash(&mut hasher);
    }
    hasher.finish()
}
