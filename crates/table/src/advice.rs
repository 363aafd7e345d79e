//! Bots' moves and hints, from a copy of what one seat knows.

use std::any::Any;
use std::sync::Arc;

use cardfray_engine::menu::{self, Inputs};
use cardfray_engine::part::{self, in_part};
use cardfray_engine::{
    AsReason, Bot, Game, Knowledge, Name, Narrator, Refusal, Rng, Seat, Step, StepList, msg,
};
use serde::Serialize;

use crate::history::History;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
pub struct Hint {
    pub seat: u8,
    #[serde(rename = "move")]
    pub text: String,
    /// Why, in a sentence.
    #[serde(flatten)]
    pub reason: AsReason,
    pub inputs: Inputs,
}

/// A decision as numbers, for a learning agent.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct Observation {
    /// The bytes of encoding 1. Empty once the move is whole.
    pub observation: Vec<u8>,
    /// The actions that may come next.
    #[cfg_attr(feature = "schema", schema(value_type = Vec<u16>))]
    pub legal: Vec<Step>,
    /// The move that the actions have made, if it is whole. It has not been played.
    #[serde(rename = "move")]
    pub text: Option<String>,
}

/// A move as its game's own type, on the way from a bot to the table.
#[derive(Clone)]
pub struct BotMove(Arc<dyn Any + Send + Sync>);

impl BotMove {
    pub(crate) fn get<T: Any>(&self) -> Option<&T> {
        self.0.downcast_ref()
    }
}

/// One seat's knowledge at one decision. It holds nothing else of the table, so a bot can think
/// about it on any thread.
pub trait SeatKnowledge: Send {
    /// A legal move, for [`Table::play_bot_move`](crate::Table::play_bot_move).
    fn decide(&self, bot: Bot, rng: &mut Rng) -> BotMove;

    /// A legal move in notation; in real time, without its time.
    fn choose(&self, bot: Bot, rng: &mut Rng) -> String;

    /// In real time the move is given the time `at`, if there is one.
    fn hint(&self, bot: Bot, rng: &mut Rng, at: Option<u32>) -> Hint;

    /// What an agent sees after these steps toward a move.
    fn observe(&self, steps: &[Step]) -> Result<Observation, Refusal>;
}

struct Copied<G: Game> {
    seat: Seat,
    view: G::View,
    memory: G::Memory,
    names: Vec<Name>,
}

pub fn knowledge<G: Game>(history: &History<G>, seat: Seat) -> Box<dyn SeatKnowledge> {
    let Knowledge { view, memory, .. } = history.position.knowledge(seat);
    Box::new(Copied::<G> {
        seat,
        view,
        memory: memory.clone(),
        names: history.ledger.shown_names.clone(),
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

impl<G: Game> SeatKnowledge for Copied<G> {
    fn decide(&self, bot: Bot, rng: &mut Rng) -> BotMove {
        BotMove(Arc::new(bot.choose(&self.knowledge(), rng)))
    }

    fn choose(&self, bot: Bot, rng: &mut Rng) -> String {
        G::write(&bot.choose(&self.knowledge(), rng), self.seat)
    }

    fn observe(&self, steps: &[Step]) -> Result<Observation, Refusal> {
        in_part::<part::Search, _>(|| self.observation(steps))
    }

    fn hint(&self, bot: Bot, rng: &mut Rng, at: Option<u32>) -> Hint {
        in_part::<part::Search, _>(|| self.advice(bot, rng, at))
    }
}

impl<G: Game> Copied<G> {
    fn observation(&self, steps: &[Step]) -> Result<Observation, Refusal> {
        let (mut draft, mut seen) = (G::Draft::default(), Observation::default());
        let legal = |draft: &G::Draft| {
            let mut legal = StepList::new();
            G::steps(&self.view, self.seat, draft, &mut legal);
            legal
        };
        for &step in steps {
            if seen.text.is_some() || !legal(&draft).contains(&step) {
                return Err(Refusal::new(msg!(
                    "history-bad-action",
                    step = step.to_string()
                )));
            }
            seen.text = G::advance(&self.view, self.seat, &mut draft, step)
                .map(|mv| G::write(&mv, self.seat));
        }
        if seen.text.is_none() {
            (seen.observation, seen.legal) = (vec![0; G::OBSERVATION_LEN], legal(&draft).to_vec());
            G::encode(
                self.seat,
                &self.view,
                &self.memory,
                &draft,
                &mut seen.observation,
            );
        }
        Ok(seen)
    }

    fn advice(&self, bot: Bot, rng: &mut Rng, at: Option<u32>) -> Hint {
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
            reason: reason.into(),
            inputs,
        }
    }
}
