//! Unchecked play at full speed.

use crate::{Bot, Dealer, Next, Pace, Rng, Rules, Seat, Silent, Sink};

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
    mut policy: impl FnMut(&G, Seat, &mut Rng) -> G::Move,
) -> u64 {
    let mut pace = Pace::default();
    let mut moves = 0;
    loop {
        let seats = match state.next() {
            Next::Over => return moves,
            Next::Move(seats) => seats,
            Next::Chance => {
                let outcome = state.chance().draw(rng);
                state.resolve(&outcome, &mut Silent);
                continue;
            }
        };
        let (seat, at) = match state.timing() {
            Some(timing) => pace.next(seats, &timing, |_| Bot::Medium.reaction(rng)),
            None => (seats.first().unwrap_or_default(), 0),
        };
        let mut mv = policy(state, seat, rng);
        if state.timing().is_some() {
            G::stamp(&mut mv, at);
        }
        state.play(seat, &mv, &mut Silent);
        moves += 1;
    }
}
