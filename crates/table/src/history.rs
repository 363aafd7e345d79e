//! Everything that has happened in one game, and the ways to add to it or take it back.

use std::collections::VecDeque;

use cardfray_engine::{
    Chance, Deal, DealDealer, Finish, Game, GameResult, Line, Next, Position, Refusal, Seat, Seats,
    Stops, msg,
};

use crate::format::headers::Headers;
use crate::ledger::{Decision, Ledger};
use crate::sequence::fingerprint;

/// How many of the latest events keep the state that they left, so that a client can show them
/// one by one.
const PICTURED_EVENTS: usize = 64;
const LINES_PER_CHECKPOINT: usize = 64;

/// With these, a table makes every pass that it ever would for a person.
pub const FEWEST_STOPS: Stops = Stops {
    always: false,
    end_step: false,
    skip_idle: true,
    brisk: true,
};

/// A point that an undo can replay from, so that its cost does not grow with the game.
#[derive(Clone)]
struct Checkpoint<G: Game> {
    position: Position<G>,
    dealer: DealDealer,
    result: GameResult,
    lines: usize,
    events: usize,
}

#[derive(Clone)]
pub struct History<G: Game> {
    pub ledger: Ledger,
    pub position: Position<G>,
    /// The body of the record.
    pub lines: Vec<Line<G>>,
    pub events: Vec<G::Event>,
    /// The states after the latest events.
    pub pictures: VecDeque<G>,
    /// A secret pick that waits for the one that comes before it in a record.
    held: Option<(Seat, G::Move)>,
    /// No decision from this one on was a pick made early.
    early_picks_end: usize,
    checkpoints: Vec<Checkpoint<G>>,
}

impl<G: Game> History<G> {
    /// A game that has not been shuffled yet.
    pub fn new(headers: Headers, deal: Deal) -> History<G> {
        History {
            position: Position::new(&headers.setup),
            ledger: Ledger::new(headers, deal),
            lines: Vec::new(),
            events: Vec::new(),
            pictures: VecDeque::new(),
            held: None,
            early_picks_end: 0,
            checkpoints: Vec::new(),
        }
    }

    pub fn state(&self) -> &G {
        self.position.state()
    }

    pub fn seats(&self) -> Seats {
        Seats::all(self.position.players())
    }

    /// How the game ended for a seat. One that is out has lost, even while others play on.
    pub fn finish(&self, seat: Seat) -> Option<Finish> {
        let is_out = !self.state().is_in(seat);
        let finish = self.ledger.result.finish(seat);
        finish.or(is_out.then_some(Finish::Loss))
    }

    pub fn turns(&self) -> usize {
        let is_turn = |line: &&Line<G>| matches!(line, Line::Move(_, mv) if G::is_turn(mv));
        self.lines.iter().filter(is_turn).count()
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
        let (lines_before, events_before) = (self.lines.len(), self.events.len());
        let (actors, fingerprint) = (self.actors(), fingerprint(&line));
        let resigns = matches!(line, Line::Resign(_));
        let has_picked = self
            .held
            .as_ref()
            .is_some_and(|(picker, _)| *picker == seat);
        let is_early = actors.contains(seat) && !self.position.to_move().contains(seat);
        match line {
            Line::Move(..) if has_picked => {
                return Err(Refusal::new(msg!("history-picked")));
            }
            Line::Move(_, mv) if is_early => {
                self.position.check_move(seat, &mv)?;
                self.held = Some((seat, mv));
                self.early_picks_end = self.ledger.decisions.len() + 1;
            }
            line => {
                self.apply(line)?;
                self.release_held(resigns);
            }
        }
        let seq = self
            .ledger
            .sequence
            .accept(seat, fingerprint, resigns, actors);
        self.ledger.decisions.push(Decision {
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

    /// Plays a line that did not come from the dealer.
    fn apply(&mut self, line: Line<G>) -> Result<(), Refusal> {
        self.change_state(&line)?;
        match &line {
            Line::Shuffle(pile, _) => self.ledger.dealer.skip(Some(pile)),
            Line::Lands(_) => self.ledger.dealer.skip(None),
            Line::Place(placed) => {
                for pile in placed.piles() {
                    self.ledger.dealer.skip(Some(pile));
                }
            }
            Line::Move(..) | Line::Resign(_) => {}
        }
        self.write_down(line);
        Ok(())
    }

    fn change_state(&mut self, line: &Line<G>) -> Result<(), Refusal> {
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

    fn write_down(&mut self, line: Line<G>) {
        let resigner = line.seat().filter(|_| matches!(line, Line::Resign(_)));
        self.ledger
            .result
            .update(self.position.state(), self.lines.len(), resigner);
        self.lines.push(line);
        if self.lines.len().is_multiple_of(LINES_PER_CHECKPOINT) {
            self.checkpoints.push(self.checkpoint());
        }
    }

    fn checkpoint(&self) -> Checkpoint<G> {
        Checkpoint {
            position: self.position.clone(),
            dealer: self.ledger.dealer.clone(),
            result: self.ledger.result.clone(),
            lines: self.lines.len(),
            events: self.events.len(),
        }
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
            let line = Line::dealt(chance, &mut self.ledger.dealer);
            if self.change_state(&line).is_err() {
                return;
            }
            self.write_down(line);
        }
    }

    /// A copy of the game as it stood before its `count + 1`-th decision.
    pub fn cut(&self, count: usize) -> History<G> {
        let mut earlier = self.clone();
        earlier.rewind(count);
        earlier
    }

    /// Keeps the first `count` decisions.
    pub fn rewind(&mut self, count: usize) {
        let Some(&Decision {
            lines_before,
            events_before,
            ..
        }) = self.ledger.decisions.get(count)
        else {
            return;
        };
        // From far enough back for the latest events to have their pictures again.
        let usable = self
            .checkpoints
            .partition_point(|checkpoint| checkpoint.events + PICTURED_EVENTS <= events_before);
        self.checkpoints.truncate(usable);
        let from = self.checkpoints.last().cloned().unwrap_or_else(|| {
            History::new(
                Headers::new(self.ledger.headers.setup),
                self.ledger.dealer.deal().clone(),
            )
            .checkpoint()
        });
        (self.position, self.ledger.dealer) = (from.position, from.dealer);
        let undone = std::mem::replace(&mut self.ledger.result, from.result);
        self.events.truncate(from.events);
        self.pictures.clear();
        self.held = None;
        self.lines.truncate(lines_before);
        for line in self.lines.split_off(from.lines) {
            // These lines were all accepted before.
            let _ = self.apply(line);
        }
        self.ledger.decisions.truncate(count);
        self.drop_unwritten_picks();
        // The lines alone do not say which resignations were forfeits.
        for seat in self.seats().iter() {
            if let Some(cause) = undone.exit(seat) {
                self.ledger.result.set_cause(seat, cause);
            }
        }
    }

    /// A pick that was being held has no line yet, so an undo takes it too.
    fn drop_unwritten_picks(&mut self) {
        self.early_picks_end = self.early_picks_end.min(self.ledger.decisions.len());
        for index in (0..self.early_picks_end).rev() {
            let Decision {
                seat, lines_before, ..
            } = self.ledger.decisions[index];
            if self.lines[lines_before..]
                .iter()
                .all(|line| line.seat() != Some(seat))
            {
                self.ledger.decisions.remove(index);
            }
        }
    }
}
