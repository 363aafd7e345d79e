//! A game's changes as entries that a store can keep and play back.
//!
//! An entry is a stored format. It is either `undo N`, which keeps the first N decisions, or a
//! decision's record line (after `auto ` if it was played for a person) followed by the chance
//! lines that it led to.

use cardfray_engine::{Game, Line, Message, Next, Refusal, Seat, Words, msg};

use crate::history::History;
use crate::sequence::{Freshness, fingerprint};

pub fn undo_entry(decisions: usize) -> String {
    format!("undo {decisions}")
}

impl<G: Game> History<G> {
    pub fn is_open(&self, seat: Seat, seq: u64) -> bool {
        self.actors().contains(seat) && self.ledger.sequence.was_open(seat, seq)
    }

    pub fn freshness(&self, seat: Seat, seq: u64, text: &str) -> Freshness {
        let line = Line::<G>::by_seat(seat, text).ok();
        let open = seq == self.ledger.sequence.seq || self.is_open(seat, seq);
        let may_be_played = match line {
            Some(Line::Resign(_)) => self.state().is_in(seat) && self.state().next() != Next::Over,
            _ => open,
        };
        let is_repeated = |line| {
            self.ledger
                .sequence
                .was_accepted(seat, seq, fingerprint(&line))
        };
        if may_be_played {
            Freshness::Fresh
        } else if line.is_some_and(is_repeated) {
            Freshness::Repeated
        } else if open {
            Freshness::Fresh
        } else {
            Freshness::Stale
        }
    }

    /// Makes a decision at the time `clock`, which only a game in real time uses.
    pub fn enter_at(&mut self, mut line: Line<G>, clock: u32) -> Result<String, Refusal> {
        if let (Line::Move(_, mv), Some(timing)) = (&mut line, self.state().timing())
            && G::stamp(mv, clock.max(timing.now)).is_some()
        {
            return Err(Refusal::new(msg!("history-keeps-time")));
        }
        self.enter(line, false)
    }

    /// Makes a decision, deals what follows, and returns the entry.
    pub fn enter(&mut self, line: Line<G>, automatic: bool) -> Result<String, Refusal> {
        let entry = format!("{}{line}", if automatic { "auto " } else { "" });
        self.decide(line, automatic)?;
        let decided = self.lines.len();
        self.deal_until(None);
        let chance = self.lines[decided..].iter();
        Ok(chance.fold(entry, |entry, line| format!("{entry}\n{line}")))
    }

    pub fn restore(&mut self, entry: &str) -> Result<(), Refusal> {
        if let Some(count) = entry.strip_prefix("undo ") {
            self.rewind(Words::read_number(count, Message::plain("undo"), 0..=i64::MAX)? as usize);
            self.ledger.sequence.count_undo();
            return Ok(());
        }
        let lines = entry.strip_prefix("auto ");
        for line in lines.unwrap_or(entry).lines() {
            self.decide(Line::parse(line)?, lines.is_some())?;
        }
        if self.state().next() == Next::Chance {
            return Err(Refusal::new(msg!("history-lacks-chance")));
        }
        Ok(())
    }
}
