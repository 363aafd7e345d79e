//! The trained network, and how training rates moves with it.

use std::sync::LazyLock;

use cardfray_ai::{Evaluation, Network, Shape, Situation};
use cardfray_engine::Knowledge;

use super::super::state::{CaptureTheCommander, Move, Phase};
use super::appraisal::Appraisal;
use super::battle::Army;
use super::features::{ARMY_FACTS, Role, describe};

pub static TRAINED: LazyLock<Network> = LazyLock::new(|| {
    Network::built_in(include_bytes!("value.weights"), CommanderEvaluation::SHAPE)
});

pub struct CommanderEvaluation;

impl Evaluation for CommanderEvaluation {
    type Game = CaptureTheCommander;

    const SHAPE: Shape = Shape {
        shared_facts: (Role::Last as usize + 1) * ARMY_FACTS,
        part_facts: 0,
        move_facts: 0,
        first: 0,
        last: 64,
    };

    fn rate_moves(&self, network: &Network, knowledge: &Knowledge<Self::Game>) -> Vec<(Move, f32)> {
        match knowledge.view.table.phase {
            Phase::Attack => Appraisal::new(network, knowledge).attacks(),
            _ => Vec::new(),
        }
    }

    fn describe_result(
        &self,
        _: &Knowledge<Self::Game>,
        _: &Move,
        after: &Knowledge<Self::Game>,
        situation: &mut Situation,
    ) -> bool {
        let table = &after.view.table;
        let goes_on = table.phase == Phase::Attack && table.still_in.contains(after.seat);
        if goes_on {
            let armies = Army::in_turn(after);
            for (&role, (_, army)) in Role::each(armies.len()).iter().zip(&armies) {
                describe(role, army, &mut situation.shared);
            }
        }
        goes_on
    }
}
