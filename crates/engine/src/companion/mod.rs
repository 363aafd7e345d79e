//! The companion of a game with real cards. The players enter what happens on their table, a tap at a time, and it
//! answers with a [`Screen`]. It keeps nothing: the entries are followed from the start each time.
//!
//! Browsers store the entries of a game in progress, so once released an entry keeps its spelling and its meaning.

mod plain;
mod screen;

pub use plain::Plain;
pub use screen::{Dial, Ending, Key, KeyRow, Panel, Screen, Sheet, Suggestion};

use crate::{Deal, Message, Narrator, Person, Refusal, Seat, Seats, Setup, Words, msg};

/// The most entries that one game can have.
pub const MAX_ENTRIES: usize = 3000;

/// What a game keeps for people who play it with real cards.
pub trait Companion: Sized {
    fn start(sitting: &Sitting) -> Self;

    /// Takes the entry of one of its screen's keys, and refuses any that would make no sense now.
    fn enter(&mut self, entry: &mut Words, sitting: &Sitting) -> Result<(), Refusal>;

    fn screen(&self, sitting: &Sitting) -> Screen;

    /// Who has won, if the entries have ended the game. The players can also end it themselves, at any point.
    fn winner(&self) -> Option<Seat>;
}

/// Who is playing what, and all that they have entered.
pub struct Sitting<'a> {
    pub setup: Setup,
    pub narrator: Narrator<'a>,
    /// The seat that starts, if it is not left to the rules. People keep their chairs from one game to the next.
    pub first: Option<Seat>,
    /// A deal to lay out by hand.
    pub deal: Option<Deal>,
    /// The same players' earlier games, oldest first.
    pub past: &'a [PastGame],
    pub entries: &'a [String],
}

/// Each seat's standing at the start of a game, and at its end.
#[derive(Clone, Debug, serde::Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
pub struct PastGame {
    pub start: Vec<u16>,
    pub end: Vec<u16>,
}

impl Sitting<'_> {
    pub fn seats(&self) -> Seats {
        Seats::all(self.setup.players())
    }

    pub fn starter(&self) -> Seat {
        self.first.unwrap_or(Seat::FIRST)
    }

    pub fn who(&self, seat: Seat) -> Person {
        self.narrator.who(seat)
    }

    /// Reads the number of a seat at this table.
    pub fn seat(&self, entry: &mut Words) -> Result<Seat, Refusal> {
        let seat = entry.seat()?;
        let is_here = self.seats().contains(seat);
        is_here.then_some(seat).ok_or_else(not_now)
    }

    /// A seat's panel, with only its name and its standing.
    pub fn panel(&self, seat: Seat, standing: i32) -> Panel {
        Panel {
            name: self.who(seat).name.message(seat),
            standing,
            unit: self.setup.info().unit(standing),
            ..Panel::default()
        }
    }

    /// The screen after every entry. `result SEAT` and `result none` end any game.
    pub fn follow<C: Companion>(&self) -> Result<Screen, Refusal> {
        if self.entries.len() > MAX_ENTRIES {
            return Err(msg!("companion-too-long", most = MAX_ENTRIES).into());
        }
        let (mut companion, mut result) = (C::start(self), None);
        let start = standings(&companion.screen(self));
        for entry in self.entries {
            let mut entry = Words::new(entry);
            if result.is_some() {
                return Err(msg!("game-over").into());
            } else if !entry.take("result") {
                companion.enter(&mut entry, self)?;
                result = companion.winner().map(Some);
            } else if entry.take("none") {
                result = Some(None);
            } else {
                result = Some(Some(self.seat(&mut entry)?));
            }
            entry.finish()?;
        }
        let mut screen = companion.screen(self);
        if let Some(winner) = result {
            screen.ending = Some(self.ending(winner, start, &screen));
            (screen.stage, screen.sheet, screen.position) = ("over", None, None);
        }
        Ok(screen)
    }

    fn ending(&self, winner: Option<Seat>, start: Vec<i32>, screen: &Screen) -> Ending {
        let (info, end) = (self.setup.info(), standings(screen));
        let left = winner.and_then(|seat| end.get(seat.index()).copied());
        let points = left.filter(|_| screen.scores_standing);
        let text = match winner {
            Some(seat) => msg!("companion-won", seat = self.who(seat), points),
            None if info.is_solitaire() => msg!("companion-lost"),
            None => msg!("companion-drawn"),
        };
        let loser_starts = winner.filter(|_| info.loser_starts.is_some());
        let next = self.seats().after(loser_starts.unwrap_or(self.starter()));
        Ending {
            winner: winner.map(Seat::number),
            text,
            points,
            start,
            end,
            next_first: next.number(),
        }
    }
}

fn standings(screen: &Screen) -> Vec<i32> {
    screen.panels.iter().map(|panel| panel.standing).collect()
}

/// The refusal of an entry that the screen does not offer.
pub fn not_now() -> Refusal {
    msg!("companion-not-now").into()
}

/// Refuses an entry unless this holds.
pub fn require(holds: bool) -> Result<(), Refusal> {
    holds.then_some(()).ok_or_else(not_now)
}

/// The message, if it applies, and otherwise one that says nothing.
pub fn said_if(applies: bool, message: Message) -> Message {
    if applies { message } else { Message::default() }
}
