//! Help for a player: hints, the memory aid and the review. The slow parts are handed out as jobs.

use cardfray_engine::scene::MemoryAid;
use cardfray_engine::{Bot, Rng, Seat, msg};
use cardfray_table::{Hint, Review, SeatKnowledge, Table};
use serde::Serialize;

use crate::context::Context;
use crate::error::{Error, Result};
use crate::message::Message;
use crate::room::Room;
use crate::secret::TokenHash;
use crate::stored::Change;

/// Asks for leave to take a [`hint`](Room::hint). It marks the game as assisted.
pub struct AskHint;

pub struct HintJob {
    knowledge: Box<dyn SeatKnowledge>,
    rng: Rng,
}

impl HintJob {
    pub fn run(mut self) -> Hint {
        self.knowledge.hint(Bot::Hard(None), &mut self.rng, None)
    }
}

impl Message for AskHint {
    type Reply = ();

    fn deliver(&self, room: &mut Room, token: Option<TokenHash>, _: &mut Context) -> Result<()> {
        room.hint_job(token)?;
        room.mark_assisted();
        Ok(())
    }
}

#[derive(Clone, Default, Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
pub struct ReviewProgress {
    pub done: usize,
    pub of: usize,
    /// Null until it is ready.
    pub review: Option<Review>,
}

pub struct ReviewJob {
    seat: Seat,
    game: Box<dyn Table>,
}

impl ReviewJob {
    /// `progress(done, of)` may return false to give up.
    pub fn run(&self, mut progress: impl FnMut(usize, usize) -> bool) -> Option<Review> {
        self.game.review(self.seat, &mut progress)
    }
}

impl Room {
    /// What `hard` would play in the token's seat. The room must have been sent [`AskHint`].
    pub fn hint(&self, token: Option<TokenHash>) -> Result<HintJob> {
        let job = self.hint_job(token)?;
        let asked = self.assisted.then_some(job);
        asked.ok_or_else(|| Error::internal("a hint was not asked for"))
    }

    fn hint_job(&self, token: Option<TokenHash>) -> Result<HintJob> {
        let seat = self.seated(token)?;
        self.allow_help()?;
        let knowledge = self.game.knowledge(seat).filter(|_| !self.status.over);
        Ok(HintJob {
            knowledge: knowledge.ok_or_else(|| Error::illegal(msg!("history-not-your-move")))?,
            // Seeded by nothing that is hidden, so that a hint cannot depend on unseen cards.
            rng: Rng::new(self.game.decisions() as u64),
        })
    }

    /// What the token's seat has seen that is no longer on the table.
    pub fn memory_aid(&self, token: Option<TokenHash>) -> Result<MemoryAid> {
        let seat = self.seated(token)?;
        self.allow_help()?;
        Ok(self.game.memory_aid(seat))
    }

    /// The review of the token's seat's play in a finished game.
    pub fn review(&self, token: Option<TokenHash>) -> Result<ReviewJob> {
        let seat = self.seated(token)?;
        if !self.status.over {
            return Err(Error::forbidden(msg!("room-review-early")));
        }
        self.allow_help()?;
        Ok(ReviewJob {
            seat,
            game: self.game.fork(usize::MAX),
        })
    }

    /// Allows help that only a game against bots may have before its end.
    pub(crate) fn allow_help(&self) -> Result<()> {
        if self.is_sealed() {
            return Err(Error::forbidden(msg!("room-help-sealed")));
        }
        if self.is_rated() && !self.status.over {
            return Err(Error::forbidden(msg!("room-help-rated")));
        }
        let is_contested = self.is_contested() && !self.options.always_helps;
        if self.is_waiting() || (is_contested && !self.status.over) {
            return Err(Error::forbidden(msg!("room-help-people")));
        }
        Ok(())
    }

    pub(crate) fn mark_assisted(&mut self) {
        if !self.assisted {
            self.record(Change::Assisted);
        }
    }
}
