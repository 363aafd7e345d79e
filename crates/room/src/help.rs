//! Help for a player: hints, the tutor, the memory aid and the review. The slow parts are handed out as jobs.

use cardfray_engine::scene::MemoryAid;
use cardfray_engine::{Seat, msg};
use cardfray_table::{Hint, LikelyLine, Lost, Review, SeatKnowledge, Table, Verdict, View};
use serde::{Deserialize, Serialize};

use crate::context::Context;
use crate::error::{Error, Result};
use crate::message::Message;
use crate::room::Room;
use crate::secret::TokenHash;
use crate::stored::Change;

/// Asks for leave to take a [`hint`](Room::hint). It marks the game as assisted.
pub struct AskHint;

/// A move to be asked about, and not played.
#[derive(Clone, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
pub struct TrialMove {
    #[serde(rename = "move")]
    pub text: String,
}

pub struct HintJob(Box<dyn SeatKnowledge>);

impl HintJob {
    pub fn hint(&self) -> Result<Hint> {
        Ok(self.0.coach().hint(None, 0)?)
    }

    pub fn verdict(&self, text: &str) -> Result<Verdict> {
        Ok(self.0.coach().verdict(text)?)
    }

    pub fn line(&self, text: &str) -> Result<LikelyLine> {
        Ok(self.0.coach().line(text)?)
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
    /// Analysis for the token's seat. The room must have been sent [`AskHint`].
    pub fn hint(&self, token: Option<TokenHash>) -> Result<HintJob> {
        let job = self.hint_job(token)?;
        let asked = self.assisted.then_some(job);
        asked.ok_or_else(|| Error::internal("a hint was not asked for"))
    }

    fn hint_job(&self, token: Option<TokenHash>) -> Result<HintJob> {
        let seat = self.seated(token)?;
        self.allow_help()?;
        let knowledge = self.game.knowledge(seat).filter(|_| !self.status.over);
        let job = knowledge.map(HintJob);
        job.ok_or_else(|| Error::illegal(msg!("history-not-your-move")))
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

    /// Warns a solitaire's player of a certain loss. That takes a memory of the piles, so it counts among the help.
    pub(crate) fn foresee_loss(&self, view: &mut View) -> Option<Lost> {
        let is_helped = self.game.setup().info().is_solitaire() && self.allow_help().is_ok();
        is_helped.then(|| self.game.foresee_loss(view.menu.as_mut()))?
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
