//! Telling a solitaire's player that the deal is lost, and warning of the move that would lose it.

use cardfray_engine::menu::Menu;
use cardfray_engine::{Game, Message, Position, Seat, Silent};
use serde::Serialize;

use crate::history::History;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
pub struct Lost {
    /// Why the deal cannot be won.
    pub reason: Message,
    /// How many undos reach the last position that is not proved lost. Null if none is.
    pub back_to: Option<usize>,
}

impl<G: Game> History<G> {
    /// Adds a warning to each whole move of the menu that would lose for certain, unless the deal is lost already.
    pub fn foresee_loss(&self, menu: Option<&mut Menu>) -> Option<Lost> {
        let seat = self.position.to_move().first();
        let seat = seat.filter(|_| G::INFO.is_solitaire())?;
        let knowledge = self.position.knowledge(seat);
        if let Some(reason) = G::doom(&knowledge, None) {
            let back_to = self.last_hope(seat);
            return Some(Lost { reason, back_to });
        }
        for offer in menu.into_iter().flat_map(|menu| &mut menu.offers) {
            if let (None, Ok(mv)) = (&offer.warning, G::parse(&offer.text, seat)) {
                offer.warning = G::doom(&knowledge, Some(&mv));
            }
        }
        None
    }

    fn last_hope(&self, seat: Seat) -> Option<usize> {
        let (mut position, mut undos) = (Position::<G>::new(&self.ledger.headers.setup), None);
        for line in &self.lines {
            if line.seat().is_some() {
                undos = match G::doom(&position.knowledge(seat), None) {
                    Some(_) => undos.map(|undos| undos + 1),
                    None => Some(1),
                };
            }
            position.apply(line, &mut Silent).ok()?;
        }
        undos
    }
}
