//! Everything that has happened in one game, and the ways to add to it or take it back.

use std::collections::VecDeque;

use cardfray_engine::{Chance, Deal, DealDealer, Game, Line, Next, Position, Refusal, Seat, Seats};

use crate::journal::Sequence;
use crate::record::Headers;

/// How many of the latest events keep the state that they left, so that a client can show them one by one.
const PICTURED_EVENTS: usize = 64;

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
pub struct History<G: Game> {
    pub headers: Headers,
    pub position: Position<G>,
    /// The body of the record.
    pub lines: Vec<Line<G>>,
    /// In the order that they were made, which for secret picks need not be the record's.
    pub decisions: Vec<Decision>,
    pub events: Vec<G::Event>,
    /// The states after the latest events.
    pub pictures: VecDeque<G>,
    pub sequence: Sequence,
    /// A secret pick that waits for the one that comes before it in a record.
    pub held: Option<(Seat, G::Move)>,
    pub dealer: DealDealer,
}

impl<G: Game> History<G> {
    /// A game that has not been shuffled yet.
    pub fn new(headers: Headers, deal: Deal) -> History<G> {
        History {
            position: Position::new(&headers.setup),
            headers,
            lines: Vec::new(),
            decisions: Vec::new(),
            events: Vec::new(),
            pictures: VecDeque::new(),
            sequence: Sequence::default(),
            held: None,
            dealer: DealDealer::new(deal),
        }
    }

    pub fn state(&self) -> &G {
        self.position.state()
    }

    /// Every seat that may act now.
    pub fn actors(&self) -> Seats {
        let seats = self.position.to_move();
        match self.state().may_pick_early() {
            Some(early) if self.held.is_none() && !seats.is_empty() => seats.with(early),
            _ => seats,
        }
    }

    /// Plays the next line of a record.
    pub fn follow(&mut self, line: Line<G>) -> Result<(), Refusal> {
        self.position.check(&line)?;
        self.decide(line, false)
    }

    /// Plays a line, or holds it if it is a secret pick made early. A refused line changes nothing.
    pub fn decide(&mut self, line: Line<G>, automatic: bool) -> Result<(), Refusal> {
        let Some(seat) = line.seat() else {
            return self.apply(line);
        };
        let (actors, lines_before, events_before) =
            (self.actors(), self.lines.len(), self.events.len());
        let fingerprint = crate::journal::fingerprint(&line);
        let resigns = matches!(line, Line::Resign(_));
        match line {
            Line::Move(..)
                if self
                    .held
                    .as_ref()
                    .is_some_and(|(picker, _)| *picker == seat) =>
            {
                return Err(Refusal::new(
                    "you have made your pick, and the other player has not",
                ));
            }
            Line::Move(_, mv)
                if actors.contains(seat) && !self.position.to_move().contains(seat) =>
            {
                self.position.check_move(seat, &mv)?;
                self.held = Some((seat, mv));
            }
            line => {
                self.apply(line)?;
                self.release_held(resigns);
            }
        }
        let seq = self.sequence.accept(seat, fingerprint, resigns, actors);
        self.decisions.push(Decision {
            seat,
            seq,
            automatic,
            lines_before,
            events_before,
        });
        Ok(())
    }

    fn release_held(&mut self, after_resignation: bool) {
        let Some((seat, mv)) = self.held.take() else {
            return;
        };
        if !after_resignation {
            // Its check cannot depend on the secret pick before it, so it passes again.
            let _ = self.apply(Line::Move(seat, mv));
        } else if self.state().may_pick_early() == Some(seat) {
            self.held = Some((seat, mv));
        }
    }

    fn apply(&mut self, line: Line<G>) -> Result<(), Refusal> {
        self.apply_uncounted(&line)?;
        match &line {
            Line::Shuffle(pile, _) => self.dealer.skip(Some(pile)),
            Line::Lands(_) => self.dealer.skip(None),
            Line::Move(..) | Line::Resign(_) => {}
        }
        self.lines.push(line);
        Ok(())
    }

    fn apply_uncounted(&mut self, line: &Line<G>) -> Result<(), Refusal> {
        let (events, pictures) = (&mut self.events, &mut self.pictures);
        self.position
            .apply(line, &mut |state: &G, event: G::Event| {
                if pictures.len() == PICTURED_EVENTS {
                    pictures.pop_front();
                }
                pictures.push_back(state.clone());
                events.push(event);
            })
    }

    /// Draws chance from the deal until a move is awaited, or the chance that `written` gives.
    pub fn deal_until(&mut self, written: Option<&Line<G>>) {
        while self.state().next() == Next::Chance {
            let chance = self.state().chance();
            match (&chance, written) {
                (Chance::Shuffle { pile, .. }, Some(Line::Shuffle(named, _))) if pile == named => {
                    return;
                }
                (Chance::Landing { .. }, Some(Line::Lands(_))) => return,
                _ => {}
            }
            let line = Line::dealt(chance, &mut self.dealer);
            if self.apply_uncounted(&line).is_err() {
                return;
            }
            self.lines.push(line);
        }
    }

    /// The game as it stood before its `count + 1`-th decision.
    pub fn cut(&self, count: usize) -> History<G> {
        let Some(first_dropped) = self.decisions.get(count) else {
            return self.clone();
        };
        let mut earlier = History::new(self.headers.clone(), self.dealer.deal().clone());
        for line in &self.lines[..first_dropped.lines_before] {
            // These lines were all accepted before.
            let _ = earlier.apply(line.clone());
        }
        // A pick that was being held has no line yet, so it goes too.
        let has_line = |decision: &&Decision| {
            earlier.lines[decision.lines_before..]
                .iter()
                .any(|line| line.seat() == Some(decision.seat))
        };
        earlier.decisions = self.decisions[..count]
            .iter()
            .filter(has_line)
            .cloned()
            .collect();
        earlier.sequence = self.sequence.clone();
        earlier
    }

    /// How many decisions came before the last one that `seat` made itself.
    pub fn last_own_decision(&self, seat: Seat) -> Option<usize> {
        self.decisions
            .iter()
            .rposition(|decision| decision.seat == seat && !decision.automatic)
    }
}
