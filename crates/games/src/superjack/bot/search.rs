//! `hard`: successive halving over the candidate moves, each tried in the same sampled worlds.

use cardfray_engine::search::{score, world_to_move};
use cardfray_engine::{Knowledge, Next, Rng, Rules, Seat, Secrecy, Silent, settle};

use super::lethal::Prover;
use super::player::Player;
use super::value;
use crate::superjack::moves::Move;
use crate::superjack::state::Superjack;

/// How many turns begin before a world is judged.
const HORIZON: u32 = 2;
/// The most actions in a win that is looked for by proof.
const PROOF_ACTIONS: u8 = 5;
const PROOF_POSITIONS_PER_ITERATION: u32 = 8;
const CHANCE_WORLDS: u32 = 600;

/// The seat's chance of winning once it has played `mv` and everyone has played sensibly up to the horizon.
fn try_out(world: &Superjack, seat: Seat, mv: &Move, rng: &mut Rng) -> f64 {
    let (mut world, horizon) = (world.clone(), world.table.turns + HORIZON);
    world.play(seat, mv, &mut Silent);
    while world.table.turns < horizon {
        match world.next() {
            Next::Over => return score(&world, seat),
            Next::Chance => settle(&mut world, rng, &mut Silent),
            Next::Move(_) => {
                let player = Player::to_move(&world);
                let (mover, mv) = (player.seat, player.heuristic_move(rng));
                world.play(mover, &mv, &mut Silent);
            }
        }
    }
    value::winning_chance(&world, seat)
}

pub fn best_move(knowledge: &Knowledge<Superjack>, iterations: u32, rng: &mut Rng) -> Move {
    let (player, seat) = (Player::knowing(knowledge), knowledge.seat);
    let sensible = player.heuristic_move(rng);
    let mut field: Vec<(f64, Move)> = player
        .candidates(sensible.clone())
        .into_iter()
        .map(|mv| (0.0, mv))
        .collect();
    if field.len() == 1 {
        return sensible;
    }
    let mut prover = Prover::new(
        seat,
        iterations
            .saturating_mul(PROOF_POSITIONS_PER_ITERATION)
            .min(100_000),
    );
    if let Some((mv, _)) = prover.sure_win(&Superjack::sample(knowledge, rng), PROOF_ACTIONS) {
        return mv;
    }
    let rounds = field.len().next_power_of_two().ilog2();
    for _ in 0..rounds {
        for _ in 0..(iterations / rounds).div_ceil(field.len() as u32) {
            let world = Superjack::sample(knowledge, rng);
            field
                .iter_mut()
                .for_each(|(total, mv)| *total += try_out(&world, seat, mv, rng));
        }
        // The sort is stable, so the sensible move wins a tie.
        field.sort_by(|one, other| other.0.total_cmp(&one.0));
        field.truncate(field.len().div_ceil(2));
    }
    field.into_iter().next().map_or(sensible, |(_, mv)| mv)
}

pub fn winning_chance(knowledge: &Knowledge<Superjack>, mv: &Move, rng: &mut Rng) -> f64 {
    let in_one_world = |_| {
        let rng = &mut rng.fork();
        let world = world_to_move(knowledge, rng, |world, _, rng| {
            Player::to_move(world).heuristic_move(rng)
        });
        try_out(&world, knowledge.seat, mv, rng)
    };
    (0..CHANCE_WORLDS).map(in_one_world).sum::<f64>() / f64::from(CHANCE_WORLDS)
}
