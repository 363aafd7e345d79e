//! Whether a move is legal, and why not. Any aim that can be written is.

use cardfray_engine::{Refusal, Seat, msg};

use super::state::{Action, Move, TargetPractice};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Illegal {
    TimeInClassic,
    CollectInClassic,
    NoTime,
    Backwards { at: u32, now: u32 },
    TooEarly { at: u32, ready: u64 },
    NoCards,
    CardsLeft(u8),
}

impl From<Illegal> for Refusal {
    /// Times are notation, so they go as text.
    fn from(illegal: Illegal) -> Refusal {
        Refusal::new(match illegal {
            Illegal::TimeInClassic => msg!("target-time-in-classic"),
            Illegal::CollectInClassic => msg!("target-collect-in-classic"),
            Illegal::NoTime => msg!("target-no-time"),
            Illegal::Backwards { at, now } => msg!(
                "target-backwards",
                at = at.to_string(),
                now = now.to_string()
            ),
            Illegal::TooEarly { at, ready } => msg!(
                "target-too-early",
                early = ready - u64::from(at),
                ready = ready.to_string()
            ),
            Illegal::NoCards => msg!("target-no-cards"),
            Illegal::CardsLeft(count) => msg!("target-cards-left", count),
        })
    }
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
