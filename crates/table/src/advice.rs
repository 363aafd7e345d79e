//! Bots' moves and hints, from a copy of what one seat knows.

use cardfray_engine::menu::{self, Inputs};
use cardfray_engine::{Bot, Game, Knowledge, Narrator, Rng, Seat};
use serde::Serialize;

use crate::history::History;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
pub struct Hint {
    pub seat: u8,
    #[serde(rename = "move")]
    pub text: String,
    /// Why, in a sentence.
    pub reason: String,
    pub inputs: Inputs,
}

/// One seat's knowledge at one decision. It holds nothing else of the table, so it can think on any thread.
pub trait Mind: Send {
    /// A legal move; in real time, without its time.
    fn choose(&self, bot: Bot, rng: &mut Rng) -> String;

    /// In real time the move is given the time `at`, if there is one.
    fn hint(&self, bot: Bot, rng: &mut Rng, at: Option<u32>) -> Hint;
}

struct Copied<G: Game> {
    seat: Seat,
    view: G::View,
    memory: G::Memory,
    names: Vec<String>,
}

pub fn mind<G: Game>(history: &History<G>, seat: Seat) -> Box<dyn Mind> {
    let Knowledge { view, memory, .. } = history.position.knowledge(seat);
    Box::new(Copied::<G> {
        seat,
        view,
        memory: memory.clone(),
        names: history.headers.names.clone(),
    })
}

impl<G: Game> Copied<G> {
    fn knowledge(&self) -> Knowledge<'_, G> {
        Knowledge {
            seat: self.seat,
            view: self.view.clone(),
            memory: &self.memory,
        }
    }
}

impl<G: Game> Mind for Copied<G> {
    fn choose(&self, bot: Bot, rng: &mut Rng) -> String {
        G::write(&bot.choose(&self.knowledge(), rng), self.seat)
    }

    fn hint(&self, bot: Bot, rng: &mut Rng, at: Option<u32>) -> Hint {
        let knowledge = self.knowledge();
        let mut mv = bot.choose(&knowledge, rng);
        let narrator = Narrator {
            reader: Some(self.seat),
            names: &self.names,
        };
        let reason = G::explain(&knowledge, &mv, &narrator);
        let inputs = menu::inputs::<G>(&self.view, self.seat, &mv, &narrator);
        if let Some(at) = at {
            G::stamp(&mut mv, at);
        }
        Hint {
            seat: self.seat.number(),
            text: G::write(&mv, self.seat),
            reason,
            inputs,
        }
    }
}
