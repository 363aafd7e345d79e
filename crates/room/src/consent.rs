//! Take-backs and rematches, which every person must agree to.

use cardfray_engine::{Exit, Seat, Seats, msg};

use crate::context::Context;
use crate::error::{Error, Result};
use crate::room::Room;
use crate::stored::{Change, Proposal, ProposalKind};
use crate::time::Millis;

fn proposer(proposal: &Proposal) -> Seat {
    let first = proposal.agreed.first();
    first
        .and_then(|&number| Seat::numbered(number.into()))
        .unwrap_or_default()
}

impl Room {
    /// Makes a proposal, or agrees to the same one.
    pub(crate) fn propose(
        &mut self,
        seat: Seat,
        kind: ProposalKind,
        context: &Context,
    ) -> Result<()> {
        if self.is_in_tournament() {
            return Err(Error::forbidden(msg!("room-tournament-consent")));
        }
        if kind == ProposalKind::TakeBack && self.is_rated() {
            return Err(Error::forbidden(msg!("room-rated-undo")));
        }
        let standing = self
            .proposal
            .clone()
            .filter(|proposal| proposal.kind == kind);
        let mut proposal = standing.unwrap_or(Proposal {
            kind,
            agreed: Vec::new(),
        });
        if !proposal.agreed.contains(&seat.number()) {
            proposal.agreed.push(seat.number());
        }
        if kind == ProposalKind::TakeBack {
            return self.propose_take_back(proposal);
        }
        if !self.phase.is_over() {
            return Err(Error::illegal(msg!("room-not-over")));
        }
        if kind == ProposalKind::SameDeal && self.is_online() && self.next_table.is_none() {
            return Err(Error::illegal(msg!("room-fresh-deal")));
        }
        if !self.seating.open().is_empty() {
            return Err(Error::conflict(msg!("room-seat-never-taken")));
        }
        if self.would_start(kind) {
            self.propose_rematch(proposal, context)?;
        }
        Ok(())
    }

    /// The seats that have yet to agree. An open seat never does.
    fn yet_to_agree(&self, proposal: &Proposal) -> Seats {
        let has_a_say = |&seat: &Seat| self.occupant(seat).bot.is_none();
        let is_silent = |seat: &Seat| !proposal.agreed.contains(&seat.number());
        self.seats()
            .iter()
            .filter(has_a_say)
            .filter(is_silent)
            .collect()
    }

    fn propose_rematch(&mut self, proposal: Proposal, context: &Context) -> Result<()> {
        if self
            .rematch_due(&proposal, context)
            .is_some_and(|at| at <= self.now)
        {
            return self.start_rematch(&proposal, self.yet_to_agree(&proposal), context);
        }
        self.record(Change::Proposed(Some(proposal)));
        Ok(())
    }

    /// When everyone who has not agreed to a rematch will have been gone long enough.
    pub(crate) fn rematch_due(&self, proposal: &Proposal, context: &Context) -> Option<Millis> {
        if proposal.kind == ProposalKind::TakeBack {
            return None;
        }
        self.yet_to_agree(proposal)
            .iter()
            .try_fold(0, |due: Millis, seat| {
                Some(due.max(self.rematch_goes_on_at(seat, context)?))
            })
    }

    pub(crate) fn start_overdue_rematch(&mut self, context: &Context) -> Result<()> {
        match self.proposal.clone() {
            Some(proposal)
                if self
                    .rematch_due(&proposal, context)
                    .is_some_and(|at| at <= self.now) =>
            {
                self.propose_rematch(proposal, context)
            }
            _ => Ok(()),
        }
    }

    /// Any move ends a proposal. A person's is an answer to it, but a bot's is not, so the request is made again.
    pub(crate) fn renew_take_back(&mut self, proposal: Proposal) {
        if proposal.kind == ProposalKind::TakeBack && self.can_take_back(proposer(&proposal)) {
            self.record(Change::Proposed(Some(proposal)));
        }
    }

    fn propose_take_back(&mut self, proposal: Proposal) -> Result<()> {
        let kept = self.take_back_point(proposer(&proposal))?;
        // Someone who is out has a say only if it would bring them back.
        let returning = self.game.out_since(kept);
        let is_concerned = |seat| self.status.still_in.contains(seat) || returning.contains(seat);
        if self.yet_to_agree(&proposal).iter().any(is_concerned) {
            self.record(Change::Proposed(Some(proposal)));
            return Ok(());
        }
        let before = self.game.deciders();
        let entry = self.game.undo_to(kept)?;
        // Another's secret pick is undone too if it was waiting for this one, and the clocks go back to before it.
        let pairs = self.game.deciders().into_iter().zip(before);
        let untouched = pairs.take_while(|(now, then)| now == then).count();
        let clocks = self.clocks.at_decision(untouched);
        self.record(Change::Played { entry, by: None });
        if let Some(left) = clocks {
            self.record(Change::ClocksSet {
                left: left[..self.seats().len()].to_vec(),
            });
        }
        self.mark_assisted();
        self.pass_for_people();
        Ok(())
    }

    pub(crate) fn can_take_back(&self, seat: Seat) -> bool {
        self.game
            .undo_point(seat)
            .is_some_and(|kept| self.may_go_back_to(kept, seat))
    }

    fn may_go_back_to(&self, kept: usize, proposer: Seat) -> bool {
        // A game between people stays over, because its record has been shown.
        let is_closed = self.phase.is_over() && self.seating.is_between_people();
        let result = self.game.result();
        let must_stay_out = |seat| match result.exit(seat) {
            Some(Exit::Resigned) => seat != proposer,
            Some(Exit::Time | Exit::Left | Exit::Removed | Exit::Absent) => true,
            Some(Exit::Rules) | None => false,
        };
        kept >= self.given
            && !is_closed
            && !self.is_in_tournament()
            && !self.is_rated()
            && self.phase.stopped().is_none()
            && self.next_table.is_none()
            && !self.game.out_since(kept).iter().any(must_stay_out)
    }

    /// How many decisions a take-back keeps. It goes back to one that the seat would be asked
    /// about, since a game from a record does not say which of its passes were asked for.
    fn take_back_point(&self, seat: Seat) -> Result<usize> {
        if self.status.timing.is_some() {
            return Err(Error::illegal(msg!("room-real-time-undo")));
        }
        let allowed = |kept: &usize| self.may_go_back_to(*kept, seat);
        let point = self.game.undo_point(seat).filter(allowed);
        let mut kept = point.ok_or_else(|| Error::illegal(msg!("room-nothing-to-undo")))?;
        loop {
            let mut earlier = self.game.fork(kept);
            match earlier.undo_point(seat).filter(allowed) {
                Some(before) if self.unasked(seat).play(earlier.as_mut(), seat).is_some() => {
                    kept = before
                }
                _ => return Ok(kept),
            }
        }
    }
}
