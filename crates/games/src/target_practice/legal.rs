//! Whether a move is legal, and why not. Any aim that can be written is.

use cardfray_engine::{Seat, counted};

use super::state::{Action, Move, TargetPractice};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Illegal {
    #[error("only the speed variant has times: leave out \"at\"")]
    TimeInClassic,
    #[error("cards are collected only in the speed variant: throw instead")]
    CollectInClassic,
    #[error("a move in the speed variant ends with its time in milliseconds, as in \"at 1250\"")]
    NoTime,
    #[error("times never decrease, and {at} is before the last move, at {now}")]
    Backwards { at: u32, now: u32 },
    #[error("that is {} ms too early: you may move again at {ready}", ready - u64::from(*at))]
    TooEarly { at: u32, ready: u64 },
    #[error("you have no card to throw: collect some from the floor first")]
    NoCards,
    #[error("you may collect only when you have no cards, and you still have {}", counted(usize::from(*.0), "card"))]
    CardsLeft(u8),
}

pub fn check(game: &TargetPractice, seat: Seat, mv: Move) -> Result<(), Illegal> {
    let (side, now) = (game.sides[seat], game.now);
    match (game.floor.speed, mv.action, mv.at) {
        (false, Action::Collect, _) => Err(Illegal::CollectInClassic),
        (false, _, Some(_)) => Err(Illegal::TimeInClassic),
        (true, _, None) => Err(Illegal::NoTime),
        (_, _, Some(at)) if at < now => Err(Illegal::Backwards { at, now }),
        (_, _, Some(at)) if u64::from(at) < side.ready => Err(Illegal::TooEarly {
            at,
            ready: side.ready,
        }),
        (_, Action::Throw(_), _) if side.cards == 0 => Err(Illegal::NoCards),
        (_, Action::Collect, _) if side.cards > 0 => Err(Illegal::CardsLeft(side.cards)),
        _ => Ok(()),
    }
}
