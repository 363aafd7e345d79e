//! What analysis asks: `hard`'s own search, a world at a time.

use cardfray_ai::Calibration;
use cardfray_engine::{Card, Knowledge, Rng, Rules, Sampling, Secrecy};

use super::search::{POSITIONS_PER_ITERATION, TUNED, WIN, is_certain};
use crate::twelve_man_combat::state::TwelveManCombat;

const TRIALS: u32 = 150;
/// What `hard` looks at for one move.
const POSITIONS: u64 = TwelveManCombat::INFO.hard_iterations as u64 * POSITIONS_PER_ITERATION;
/// The search takes each later man to fall by a coin's toss, but a lead in men holds better than that.
const CALIBRATION: Calibration = Calibration {
    slope: 1.45,
    shift: 0.0,
};

/// A kill comes first.
pub fn candidates(knowledge: &Knowledge<TwelveManCombat>) -> Vec<Card> {
    let mut cards: Vec<Card> = knowledge.view.playable(knowledge.seat).iter().collect();
    cards.sort_by_key(|&card| card != knowledge.view.field.last);
    cards
}

pub fn sampling(knowledge: &Knowledge<TwelveManCombat>) -> Sampling {
    Sampling {
        trials: if is_certain(knowledge) { 1 } else { TRIALS },
        judges_error: 0.03,
    }
}

pub fn trial(
    knowledge: &Knowledge<TwelveManCombat>,
    cards: &[Card],
    effort: u32,
    rng: &mut Rng,
) -> Vec<f64> {
    let positions = if is_certain(knowledge) {
        (POSITIONS << (2 * effort)) / 4
    } else {
        POSITIONS / u64::from(TRIALS)
    };
    // Every card is searched, so that the depth does not depend on which are asked about.
    let (all, world) = (
        candidates(knowledge),
        TwelveManCombat::sample(knowledge, rng),
    );
    let values = TUNED.deepen(&world, &all, positions, rng);
    let chance = |card: &Card| {
        let place = all.iter().position(|other| other == card);
        let value = f64::from(place.map_or(-WIN, |place| values[place]));
        CALIBRATION.apply(0.5 + 0.5 * value / f64::from(WIN))
    };
    cards.iter().map(chance).collect()
}
