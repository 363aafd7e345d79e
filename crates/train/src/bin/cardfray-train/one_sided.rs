//! Features for a best response that starts from self-play's weights.

use cardfray_ai::{Features, MoveFacts, Shape, Situation};
use cardfray_engine::{Knowledge, Position, Rng, Rules, Seat};

/// The same features, with a value that always takes the learner's side and so can learn where its rival goes wrong.
pub struct OneSided<F>(pub F);

type Move<F> = <<F as Features>::Game as Rules>::Move;

impl<F: Features> Features for OneSided<F> {
    type Game = F::Game;

    const POLICY: Shape = F::POLICY;
    const VALUE: Shape = F::VALUE;
    const SEATS_PLAY_ALIKE: bool = false;

    fn candidates(&self, knowledge: &Knowledge<F::Game>, rng: &mut Rng) -> Vec<Move<F>> {
        self.0.candidates(knowledge, rng)
    }

    fn describe(&self, knowledge: &Knowledge<F::Game>, situation: &mut Situation) {
        self.0.describe(knowledge, situation);
    }

    fn describe_move(
        &self,
        knowledge: &Knowledge<F::Game>,
        mv: &Move<F>,
        place: usize,
        facts: &mut MoveFacts,
    ) {
        self.0.describe_move(knowledge, mv, place, facts);
    }

    fn describe_world(&self, world: &Position<F::Game>, seat: Seat, situation: &mut Situation) {
        self.0.describe_world(world, seat, situation);
    }

    fn turns(&self, state: &F::Game) -> Option<u32> {
        self.0.turns(state)
    }
}
