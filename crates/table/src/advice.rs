//! Bots' moves, observations and analysis, from a copy of what one seat knows.

use std::any::Any;
use std::sync::Arc;

use cardfray_engine::part::{self, in_part};
use cardfray_engine::scaled::Decision;
use cardfray_engine::{Bot, Game, Refusal, Rng, Step, StepList, msg};
use serde::Serialize;

use crate::analysis::{Coach, Recollection};

/// A decision as numbers, for a learning agent.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct Observation {
    /// The bytes of encoding 1. Empty once the move is whole.
    pub observation: Vec<u8>,
    /// The actions that may come next.
    #[cfg_attr(feature = "schema", schema(value_type = Vec<u16>))]
    pub legal: Vec<Step>,
    /// The span `summary` of encoding 3.
    pub summary: Vec<u8>,
    /// Its row of `effects` for each of the `legal` actions.
    pub effects: Vec<Vec<u8>>,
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

    fn coach(&self) -> &dyn Coach;

    /// What an agent sees after these steps toward a move.
    fn observe(&self, steps: &[Step]) -> Result<Observation, Refusal>;
}

impl<G: Game> SeatKnowledge for Recollection<G> {
    fn decide(&self, bot: Bot, rng: &mut Rng) -> BotMove {
        BotMove(Arc::new(bot.choose(&self.knowledge(), rng)))
    }

    fn choose(&self, bot: Bot, rng: &mut Rng) -> String {
        G::write(&bot.choose(&self.knowledge(), rng), self.seat)
    }

    fn observe(&self, steps: &[Step]) -> Result<Observation, Refusal> {
        in_part::<part::Frozen, _>(|| self.observation(steps))
    }

    fn coach(&self) -> &dyn Coach {
        in_part::<part::Search, _>(|| self as &dyn Coach)
    }
}

impl<G: Game> Recollection<G> {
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
            let knowledge = self.knowledge();
            let decision = Decision::new(&knowledge, &draft);
            seen.summary = vec![0; G::SUMMARY_LEN];
            decision.summary(&mut seen.summary);
            seen.effects = vec![vec![0; G::EFFECTS_LEN]; seen.legal.len()];
            for (&step, row) in seen.legal.iter().zip(&mut seen.effects) {
                decision.effects(step, row);
            }
        }
        Ok(seen)
    }
}
