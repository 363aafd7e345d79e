//! The loop that plays a whole game, and unchecked play at full speed.

use std::convert::Infallible;

use crate::pace::{self, MEDIUM_REACTION};
use crate::{Dealer, Next, Pace, Rng, Rules, Seat, Silent, Sink};

/// Holds a game and its players for [`drive`].
pub trait Driver<G: Rules> {
    /// Why play may stop early; [`Infallible`] if it never does.
    type Error;

    fn state(&self) -> &G;

    /// Lets chance decide at least once.
    fn deal(&mut self) -> Result<(), Self::Error>;

    /// In real time, how many milliseconds the seat takes to act once it may.
    fn reaction(&mut self, seat: Seat) -> u32;

    /// A legal move. In real time it has no time yet.
    fn choose(&mut self, seat: Seat) -> G::Move;

    fn play(&mut self, seat: Seat, mv: &G::Move) -> Result<(), Self::Error>;
}

/// Plays a game to its end without a clock, and returns the number of moves made.
#[inline]
pub fn drive<G: Rules, D: Driver<G>>(driver: &mut D) -> Result<u64, D::Error> {
    let (mut pace, mut moves) = (Pace::default(), 0);
    loop {
        let seats = match driver.state().next() {
            Next::Over => return Ok(moves),
            Next::Move(seats) => seats,
            Next::Chance => {
                driver.deal()?;
                continue;
            }
        };
        let timing = driver.state().timing();
        let due = timing.map(|timing| pace.next(seats, &timing, |seat| driver.reaction(seat)));
        let seat = due.map_or(seats.first().unwrap_or_default(), |(seat, _)| seat);
        let mut mv = driver.choose(seat);
        if let Some((_, at)) = due {
            G::stamp(&mut mv, at);
        }
        driver.play(seat, &mv)?;
        moves += 1;
    }
}

/// Lets chance decide until a move is awaited or the game is over.
#[inline]
pub fn settle<G: Rules>(state: &mut G, dealer: &mut impl Dealer, sink: &mut impl Sink<G>) {
    while state.next() == Next::Chance {
        let outcome = state.chance().draw(dealer);
        state.resolve(&outcome, sink);
    }
}

/// Plays to the end with `policy` in every seat, and returns the number of moves made.
#[inline]
pub fn play_out<G: Rules>(
    state: &mut G,
    rng: &mut Rng,
    policy: impl FnMut(&G, Seat, &mut Rng) -> G::Move,
) -> u64 {
    let Ok(moves) = drive(&mut PlayOut { state, rng, policy });
    moves
}

struct PlayOut<'a, G, P> {
    state: &'a mut G,
    rng: &'a mut Rng,
    policy: P,
}

impl<G: Rules, P: FnMut(&G, Seat, &mut Rng) -> G::Move> Driver<G> for PlayOut<'_, G, P> {
    type Error = Infallible;

    #[inline]
    fn state(&self) -> &G {
        self.state
    }

    #[inline]
    fn deal(&mut self) -> Result<(), Infallible> {
        self.state.resolve_at_random(self.rng);
        Ok(())
    }

    #[inline]
    fn reaction(&mut self, _: Seat) -> u32 {
        pace::reaction(MEDIUM_REACTION, self.rng)
    }

    #[inline(always)]
    fn choose(&mut self, seat: Seat) -> G::Move {
        (self.policy)(self.state, seat, self.rng)
    }

    #[inline(always)]
    fn play(&mut self, seat: Seat, mv: &G::Move) -> Result<(), Infallible> {
        self.state.play(seat, mv, &mut Silent);
        Ok(())
    }
}
