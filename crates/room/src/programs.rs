//! Seats that programs play, by the observations and actions of the Python package.

use cardfray_engine::{Seat, Step, msg};
use cardfray_table::Observation;
use serde::Deserialize;

use crate::error::{Error, Result};
use crate::room::Room;
use crate::secret::TokenHash;
use crate::stored::{Change, Stops};

/// A program decides everything for itself, as it did in training.
pub(crate) const PROGRAMS_STOPS: Stops = Stops {
    always: true,
    end_step: true,
    idle: true,
    brisk: false,
};

#[derive(Clone, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct ObservationRequest {
    /// The `seq` of the view that showed the decision.
    pub seq: u64,
    /// The actions taken so far toward the move.
    #[serde(default)]
    #[cfg_attr(feature = "schema", schema(value_type = Vec<u16>))]
    pub actions: Vec<Step>,
}

impl Room {
    pub(crate) fn mark_program(&mut self, seat: Seat) {
        let seat = seat.index();
        self.record(Change::Program { seat });
        self.record(Change::Stops {
            seat,
            stops: PROGRAMS_STOPS,
        });
    }

    /// An observation holds all that a seat remembers, so it is only for a seat that is shown as a program's.
    pub fn observe(
        &self,
        token: Option<TokenHash>,
        request: &ObservationRequest,
    ) -> Result<Observation> {
        let seat = self.seated(token)?;
        if !self.occupant(seat).program {
            return Err(Error::forbidden(msg!("room-not-a-program")));
        }
        // A secret pick waits for its turn in the record, where the environments make it.
        let is_due = !self.is_waiting()
            && self.status.next_in_record.contains(seat)
            && self.game.is_open(seat, request.seq);
        let knowledge = self.game.knowledge(seat).filter(|_| is_due);
        let knowledge = knowledge.ok_or_else(|| Error::conflict(msg!("room-not-your-decision")))?;
        Ok(knowledge.observe(&request.actions)?)
    }
}
