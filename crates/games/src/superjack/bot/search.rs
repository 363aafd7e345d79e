//! `hard`: a proof of a win if there is one, and otherwise search with the learned policy and value.

use std::sync::LazyLock;

use cardfray_ai::{Agent, Features, Network};
use cardfray_engine::{Knowledge, Rng, Secrecy};

use super::beliefs::imagine;
use super::features::SuperjackFeatures;
use super::lethal::Prover;
use super::player::Player;
use crate::superjack::moves::Move;
use crate::superjack::options::Moment;
use crate::superjack::state::Superjack;

/// The most actions in a win that is looked for by proof.
pub const PROOF_ACTIONS: u8 = 5;
const PROOF_POSITIONS_PER_ITERATION: u32 = 8;
/// Keeps the proof's table of positions within about 30 MB.
const MAX_PROOF_POSITIONS: u32 = 20_000;
const AS_GOOD_AS_WON: f32 = 0.99;

/// A policy and a value.
type Networks = LazyLock<[Network; 2]>;

static DUEL: Networks = LazyLock::new(|| {
    read(
        include_bytes!("policy.weights"),
        include_bytes!("value.weights"),
    )
});
static HOUSE: Networks = LazyLock::new(|| {
    read(
        include_bytes!("house-policy.weights"),
        include_bytes!("house-value.weights"),
    )
});
static CROWD: Networks = LazyLock::new(|| {
    read(
        include_bytes!("crowd-policy.weights"),
        include_bytes!("crowd-value.weights"),
    )
});

fn read(policy: &'static [u8], value: &'static [u8]) -> [Network; 2] {
    [
        Network::built_in(policy, SuperjackFeatures::POLICY),
        Network::built_in(value, SuperjackFeatures::VALUE),
    ]
}

/// The one for the rules in force, and for as many players as are still in.
pub(super) fn agent(knowledge: &Knowledge<Superjack>) -> Agent<'static, SuperjackFeatures> {
    let table = &knowledge.view.table;
    let [policy, value] = match table.seats.len() {
        ..=2 if table.house.changes_amounts => &*HOUSE,
        ..=2 => &*DUEL,
        _ => &*CROWD,
    };
    Agent {
        features: &SuperjackFeatures,
        policy,
        value,
    }
}

pub fn best_move(knowledge: &Knowledge<Superjack>, iterations: u32, rng: &mut Rng) -> Move {
    let (player, seat) = (&Player::knowing(knowledge), knowledge.seat);
    if iterations == 1 {
        return finishing_move(knowledge, player, rng)
            .unwrap_or_else(|| agent(knowledge).favourite(knowledge, rng));
    }
    let positions = iterations.saturating_mul(PROOF_POSITIONS_PER_ITERATION);
    let mut prover = Prover::new(seat, positions.min(MAX_PROOF_POSITIONS));
    if let Some((mv, _)) = prover.sure_win(&Superjack::sample(knowledge, rng), PROOF_ACTIONS) {
        return mv;
    }
    if let Some(mv) = finishing_move(knowledge, player, rng) {
        return mv;
    }
    agent(knowledge).search(knowledge, iterations, rng, |rng| {
        imagine(Superjack::sample(knowledge, rng), seat, rng)
    })
}

/// The policy's favourite among the moves that the player thinks of.
pub fn first_thought(knowledge: &Knowledge<Superjack>, player: &Player, rng: &mut Rng) -> Move {
    let is_thought_of = |mv: &Move| match *mv {
        Move::Act(action) => player.allowed(action).is_some(),
        _ => true,
    };
    finishing_move(knowledge, player, rng)
        .or_else(|| {
            let ranked = agent(knowledge).ranked(knowledge, rng);
            ranked.into_iter().map(|(mv, _)| mv).find(is_thought_of)
        })
        .unwrap_or_else(|| player.move_on())
}

/// In a game that is as good as won the networks like every move alike, and would dawdle. `medium` gets on with it.
fn finishing_move(
    knowledge: &Knowledge<Superjack>,
    player: &Player,
    rng: &mut Rng,
) -> Option<Move> {
    let seat = player.seat;
    if player.table.moment() != Moment::Main {
        return None;
    }
    let world = imagine(Superjack::sample(knowledge, rng), seat, rng);
    (agent(knowledge).judge(&world, seat) > AS_GOOD_AS_WON).then(|| player.heuristic_move(rng))
}
