//! A state together with what each seat remembers, and the checked way to change it.

use arrayvec::ArrayVec;

use crate::chance::same_cards;
use crate::part::{self, in_part};
use crate::{
    Chance, ChanceOutcome, Dealer, Knowledge, Line, MAX_SEATS, Message, Next, Notation, Placed,
    Refusal, Seat, Seats, Setup, Sink, Viewer, msg,
};

/// A game in progress. The front page of `cardfray_games` has an example.
#[derive(Clone, Debug, PartialEq)]
pub struct Position<G: Notation> {
    state: G,
    memories: ArrayVec<G::Memory, MAX_SEATS>,
}

impl<G: Notation> Position<G> {
    pub fn new(setup: &Setup) -> Position<G> {
        let memories = Seats::all(setup.players())
            .iter()
            .map(|seat| G::new_memory(setup, seat))
            .collect();
        Position {
            state: G::new(setup),
            memories,
        }
    }

    /// An imagined game: a [sampled](crate::Secrecy::sample) state, and what each of its seats is taken to remember.
    #[inline]
    pub fn imagined(state: G, memories: impl IntoIterator<Item = G::Memory>) -> Position<G> {
        Position {
            state,
            memories: memories.into_iter().take(MAX_SEATS).collect(),
        }
    }

    #[inline]
    pub fn state(&self) -> &G {
        &self.state
    }

    #[inline]
    pub fn players(&self) -> usize {
        self.memories.len()
    }

    /// `seat` must be at the table.
    #[inline]
    pub fn knowledge(&self, seat: Seat) -> Knowledge<'_, G> {
        Knowledge {
            seat,
            view: self.state.view(Viewer::Seat(seat)),
            memory: &self.memories[seat.index()],
        }
    }

    /// The seats whose line could come next in a record.
    #[inline]
    pub fn to_move(&self) -> Seats {
        if let Next::Move(seats) = self.state.next() {
            seats
        } else {
            Seats::NONE
        }
    }

    pub fn standings(&self) -> Vec<i32> {
        Seats::all(self.players())
            .iter()
            .map(|seat| self.state.standing(seat))
            .collect()
    }

    /// Plays a move that is known to be legal.
    #[inline]
    pub fn play(&mut self, seat: Seat, mv: &G::Move, sink: &mut impl Sink<G>) {
        self.state
            .play(seat, mv, &mut remembering(&mut self.memories, sink));
    }

    /// Lets chance decide until a move is awaited or the game is over.
    #[inline]
    pub fn settle(&mut self, dealer: &mut impl Dealer, sink: &mut impl Sink<G>) {
        crate::settle(
            &mut self.state,
            dealer,
            &mut remembering(&mut self.memories, sink),
        );
    }

    /// Checks a line by the rules and plays it. A refused line changes nothing.
    pub fn apply(&mut self, line: &Line<G>, sink: &mut impl Sink<G>) -> Result<(), Refusal> {
        self.check(line)?;
        if let Line::Place(placed) = line {
            in_part::<part::Search, _>(|| self.take_up(placed));
        }
        let sink = &mut remembering(&mut self.memories, sink);
        match line {
            Line::Move(seat, mv) => self.state.play(*seat, mv, sink),
            Line::Resign(seat) => self.state.resign(*seat, sink),
            Line::Shuffle(_, cards) => self
                .state
                .resolve(&ChanceOutcome::Order(cards.clone()), sink),
            Line::Lands(spot) => self.state.resolve(&ChanceOutcome::Landing(*spot), sink),
            Line::Place(_) => {}
        }
        Ok(())
    }

    fn take_up(&mut self, placed: &Placed<G>) {
        *self = Position::imagined(placed.state.clone(), placed.memories.iter().cloned());
    }

    pub fn check(&self, line: &Line<G>) -> Result<(), Refusal> {
        if let Line::Place(placed) = line {
            let is_fresh = in_part::<part::Search, _>(|| self.state == placed.fresh);
            return is_fresh.then_some(()).ok_or(msg!("place-late").into());
        }
        let seats = match self.state.next() {
            Next::Over => return Err(msg!("game-over").into()),
            Next::Chance => return check_chance(&self.state.chance(), line),
            Next::Move(seats) => seats,
        };
        let reason = match (line.seat(), line) {
            (None, _) => msg!("no-chance-here", awaited = awaited(seats)),
            (Some(seat), _) if seat.index() >= self.players() => {
                msg!("no-such-seat", number = seat.number())
            }
            (Some(seat), _) if !self.state.is_in(seat) => {
                msg!("seat-is-out", number = seat.number())
            }
            (Some(seat), Line::Move(_, mv)) if seats.contains(seat) => {
                return self.check_move(seat, mv);
            }
            (Some(seat), Line::Move(..)) => {
                msg!(
                    "out-of-turn",
                    awaited = awaited(seats),
                    number = seat.number()
                )
            }
            _ => return Ok(()),
        };
        Err(Refusal::new(reason))
    }

    /// Checks the move of a seat that may act.
    pub fn check_move(&self, seat: Seat, mv: &G::Move) -> Result<(), Refusal> {
        G::check(&self.state.view(Viewer::Seat(seat)), seat, mv).map_err(Into::into)
    }
}

fn awaited(seats: Seats) -> Vec<Message> {
    let numbered = |seat: Seat| msg!("seat-numbered", number = seat.number());
    seats.iter().map(numbered).collect()
}

#[inline]
fn remembering<'a, G: Notation>(
    memories: &'a mut [G::Memory],
    sink: &'a mut impl Sink<G>,
) -> impl Sink<G> + 'a {
    move |state: &G, event: G::Event| {
        for (index, memory) in memories.iter_mut().enumerate() {
            if let Some(seen) = G::witness(&event, Viewer::Seat(Seat::at(index))) {
                G::remember(memory, &seen);
            }
        }
        sink.emit(state, event);
    }
}

fn check_chance<G: Notation>(chance: &Chance, line: &Line<G>) -> Result<(), Refusal> {
    match (chance, line) {
        (Chance::Landing { .. }, Line::Lands(_)) => Ok(()),
        (Chance::Shuffle { pile, cards }, Line::Shuffle(named, order)) if pile == named => {
            same_cards(cards, order)
        }
        _ => Err(msg!("chance-comes-first", heading = chance.heading()).into()),
    }
}
