//! The game as the network reads it: the chance of winning for the seat that has just had its turn. The network has one
//! hidden layer, so an army's facts are summed once however many others it is set against.

use std::sync::LazyLock;

use cardfray_ai::{Evaluation, Facts, Network, Shape, Situation, Sum};
use cardfray_engine::Knowledge;

use super::super::pyramid::{SLOTS, Slots};
use super::super::state::{CaptureTheCommander, Move, Phase};
use super::battle::Army;
use super::search::Search;

/// A card never shown, and then 2 to Ace.
const RANKS: usize = 14;
/// None, one, two, and more.
const COUNTS: usize = 4;

// Where each run of an army's facts starts. Its cards by slot and rank come first.
const UNCOVERED: usize = SLOTS * RANKS;
const BEST_UNCOVERED: usize = UNCOVERED + RANKS;
const DEPTH: usize = BEST_UNCOVERED + RANKS;
const HABITS: usize = DEPTH + Slots::FULL_DEPTH;
const ARMY_FACTS: usize = HABITS + COUNTS * COUNTS;

pub static TRAINED: LazyLock<Network> = LazyLock::new(|| {
    Network::built_in(include_bytes!("value.weights"), CommanderEvaluation::SHAPE)
});

/// An army's place in the game, which has weights of its own.
#[derive(Clone, Copy)]
pub enum Role {
    Own,
    Rival,
    /// The rest are for three or four armies.
    OwnInMelee,
    Next,
    Between,
    Last,
}

impl Role {
    /// Of so many armies, in turn order from the seat's own.
    pub fn each(armies: usize) -> &'static [Role] {
        match armies {
            ..=2 => &[Role::Own, Role::Rival],
            3 => &[Role::OwnInMelee, Role::Next, Role::Last],
            _ => &[Role::OwnInMelee, Role::Next, Role::Between, Role::Last],
        }
    }
}

/// Every card by slot and rank, every uncovered card by rank, the best of those, how deep the Commander lies, and how
/// the seat has played.
#[inline]
fn describe<const N: usize>(role: Role, army: &Army, facts: &mut Facts<N>) {
    let (start, mut best) = (role as usize * ARMY_FACTS, 0);
    let mut hold = |fact| facts.hold(start + fact, 1.0);
    for slot in army.slots.iter() {
        hold(slot.index() * RANKS + army.rank(slot).saturating_sub(1));
    }
    for slot in army.slots.uncovered().iter() {
        let rank = army.rank(slot).saturating_sub(1);
        hold(UNCOVERED + rank);
        best = best.max(rank);
    }
    hold(BEST_UNCOVERED + best);
    hold(DEPTH + army.slots.depth() - 1);
    let count = |attacks: u8| usize::from(attacks).min(COUNTS - 1);
    hold(HABITS + COUNTS * count(army.habits.poor) + count(army.habits.sound));
}

/// What an army adds to the network's hidden layer.
#[inline]
pub fn sum(network: &Network, role: Role, army: &Army) -> Sum {
    let mut facts = Facts::<24>::default();
    describe(role, army, &mut facts);
    network.sum(facts.held())
}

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
            Phase::Attack => Search::new(network, knowledge).attacks(),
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
