//! Features for a best response in a game whose `hard` has no network to start from.

use cardfray_ai::{Features, MoveFacts, Observed, Shape, Situation};
use cardfray_engine::{Bot, Game, Knowledge, Position, Rng, Seat};

/// The most candidates beside the bots' own.
const OTHERS: usize = 6;

/// The game's observation and steps, with the advice of a bot as the first candidate and `medium`'s as the next. A
/// learner that imitates the first plays as well as the adviser, and can then learn where to depart from it.
pub struct Advised<G> {
    adviser: Bot,
    observed: Observed<G>,
}

impl<G> Advised<G> {
    pub fn by(adviser: Bot) -> Self {
        Advised {
            adviser,
            observed: Observed::default(),
        }
    }
}

impl<G: Game> Features for Advised<G> {
    type Game = G;

    const POLICY: Shape = Shape {
        move_facts: G::ACTION_COUNT + 3,
        ..Observed::<G>::POLICY
    };
    const VALUE: Shape = Observed::<G>::VALUE;
    const SEATS_PLAY_ALIKE: bool = false;

    fn candidates(&self, knowledge: &Knowledge<G>, rng: &mut Rng) -> Vec<G::Move> {
        let mut others = self.observed.candidates(knowledge, rng);
        if others.len() == 1 {
            return others;
        }
        rng.shuffle(&mut others);
        let advice = [self.adviser, Bot::Medium].map(|bot| bot.choose(knowledge, rng));
        let mut moves = Vec::new();
        for mv in advice.into_iter().chain(others.into_iter().take(OTHERS)) {
            if !moves.contains(&mv) {
                moves.push(mv);
            }
        }
        moves
    }

    fn describe(&self, knowledge: &Knowledge<G>, situation: &mut Situation) {
        self.observed.describe(knowledge, situation);
    }

    fn describe_move(
        &self,
        knowledge: &Knowledge<G>,
        mv: &G::Move,
        place: usize,
        facts: &mut MoveFacts,
    ) {
        self.observed.describe_move(knowledge, mv, place, facts);
        facts.hold(G::ACTION_COUNT + place.min(2), 1.0);
    }

    fn describe_world(&self, world: &Position<G>, seat: Seat, situation: &mut Situation) {
        self.observed.describe_world(world, seat, situation);
    }
}
