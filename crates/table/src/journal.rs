//! Sequence numbers, and a game's changes as entries that a store can keep and play back.
//!
//! An entry is a stored format. It is either `undo N`, which keeps the first N decisions, or a decision's record line
//! (after `auto ` if it was played for a person) followed by the chance lines that it led to.

use std::hash::{DefaultHasher, Hash, Hasher};

use cardfray_engine::{Game, Line, MAX_SEATS, Next, Refusal, Seat, Seats};

use crate::history::History;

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
    open: std::ops::Range<u64>,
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
        for other in Seats::all(MAX_SEATS)
            .iter()
            .filter(|&other| other == seat || !actors.contains(other))
        {
            self.opened[other] = self.seq;
        }
        self.seq
    }
}

/// Tells moves apart, whatever their spelling and time.
pub fn fingerprint<G: Game>(line: &Line<G>) -> u64 {
    let mut line = line.clone();
    if let Line::Move(_, mv) = &mut line {
        G::stamp(mv, 0);
    }
    let mut hasher = DefaultHasher::new();
    line.to_string().hash(&mut hasher);
    hasher.finish()
}

impl<G: Game> History<G> {
    pub fn freshness(&self, seat: Seat, seq: u64, text: &str) -> Freshness {
        let Sequence {
            seq: now,
            opened,
            receipts,
            ..
        } = &self.sequence;
        let line = Line::<G>::by_seat(seat, text).ok();
        let resigns = matches!(line, Some(Line::Resign(_)));
        let open =
            seq == *now || (self.actors().contains(seat) && (opened[seat]..*now).contains(&seq));
        if (resigns && self.state().is_in(seat) && self.state().next() != Next::Over)
            || (open && !resigns)
        {
            return Freshness::Fresh;
        }
        let sent = line.as_ref().map(fingerprint);
        let same = |old: &Receipt| {
            old.seat == seat && Some(old.fingerprint) == sent && old.open.contains(&seq)
        };
        match receipts.iter().any(same) {
            true => Freshness::Repeated,
            false if open => Freshness::Fresh,
            false => Freshness::Stale,
        }
    }

    /// Makes a decision, deals what follows, and returns the entry.
    pub fn enter(&mut self, line: Line<G>, automatic: bool) -> Result<String, Refusal> {
        let entry = format!("{}{line}", if automatic { "auto " } else { "" });
        self.decide(line, automatic)?;
        let decided = self.lines.len();
        self.deal_until(None);
        Ok(self.lines[decided..]
            .iter()
            .fold(entry, |entry, chance| format!("{entry}\n{chance}")))
    }

    /// Keeps the first `count` decisions, and returns the entry.
    pub fn undo_to(&mut self, count: usize) -> String {
        *self = self.cut(count);
        self.sequence.seq += 1;
        self.sequence.undos += 1;
        self.sequence.opened = [self.sequence.seq; MAX_SEATS];
        format!("undo {count}")
    }

    pub fn restore(&mut self, entry: &str) -> Result<(), Refusal> {
        if let Some(count) = entry.strip_prefix("undo ") {
            self.undo_to(count.parse().map_err(Refusal::new)?);
            return Ok(());
        }
        let lines = entry.strip_prefix("auto ");
        for line in lines.unwrap_or(entry).lines() {
            self.decide(Line::parse(line)?, lines.is_some())?;
        }
        if self.state().next() == Next::Chance {
            Err(Refusal::new("a chance line is missing"))
        } else {
            Ok(())
        }
    }
}
