//! `medium@1` and `hard@1`: networks over encoding 3, whose moves are promised never to change.
//!
//! The shared facts are a constant and then the summary. The one part is a constant, and a move's facts are a step's effects.

use std::sync::OnceLock;

use cardfray_engine::part::{self, in_part};
use cardfray_engine::scaled::Decision;
use cardfray_engine::{Encoding, Frozen, Knowledge, Rng, Step, StepList, menu};

use crate::facts::{Facts, Situation};
use crate::network::Network;
use crate::weights::Shape;

/// One game's frozen networks, each read when it is first wanted.
#[derive(Default)]
pub struct FrozenBots([OnceLock<Network>; 2]);

impl FrozenBots {
    pub const fn new() -> FrozenBots {
        FrozenBots([OnceLock::new(), OnceLock::new()])
    }

    /// Builds a move from the steps that the network rates highest. Only a tie is left to chance.
    pub fn choose<G: Encoding>(
        &self,
        knowledge: &Knowledge<G>,
        frozen: Frozen,
        rng: &mut Rng,
    ) -> G::Move {
        in_part::<part::Frozen, _>(|| {
            let read = || Network::built_in(G::INFO.frozen[frozen as usize], shape::<G>());
            let network = self.0[frozen as usize].get_or_init(read);
            let (view, seat, mut draft) = (&knowledge.view, knowledge.seat, G::Draft::default());
            loop {
                let mut steps = menu::steps::<G>(view, seat, &draft);
                if steps.len() > 1 {
                    steps = best(network, &Decision::new(knowledge, &draft), &steps);
                }
                if let Some(mv) = G::advance(view, seat, &mut draft, steps[rng.below(steps.len())])
                {
                    return mv;
                }
            }
        })
    }
}

fn shape<G: Encoding>() -> Shape {
    Shape {
        shared_facts: 1 + G::SUMMARY_LEN,
        part_facts: 1,
        move_facts: G::EFFECTS_LEN,
        first: 128,
        last: 64,
    }
}

/// The steps with the highest rating, in the order of their numbers, since a game may come to list them in another.
fn best<G: Encoding>(network: &Network, decision: &Decision<G>, steps: &[Step]) -> StepList {
    let mut situation = Situation::default();
    situation.shared.flag(true);
    situation.parts[0].flag(true);
    read(G::SUMMARY_LEN, &mut situation.shared, |bytes| {
        decision.summary(bytes)
    });
    let situation = network.read(&situation);
    let (mut highest, mut best) = (f32::NEG_INFINITY, StepList::new());
    for step in (0..G::ACTION_COUNT as Step).filter(|step| steps.contains(step)) {
        let mut facts = Facts::<256>::default();
        read(G::EFFECTS_LEN, &mut facts, |bytes| {
            decision.effects(step, bytes)
        });
        let rating = network.rate_move(&situation, facts.held());
        if rating > highest {
            (highest, best) = (rating, StepList::new());
        }
        best.extend((rating == highest).then_some(step));
    }
    best
}

fn read<const N: usize>(len: usize, facts: &mut Facts<N>, write: impl FnOnce(&mut [u8])) {
    let bytes = &mut [0; N][..len];
    write(bytes);
    bytes
        .iter()
        .for_each(|&byte| facts.amount(f32::from(byte) / 255.0));
}
