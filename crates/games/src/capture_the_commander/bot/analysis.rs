//! What analysis asks. A trial plays the game out, and takes the luck of each battle out of its result.
//!
//! A battle's luck is the network's chance after it, less the mean of that over every card that could have turned up. It
//! averages nothing, so the network's errors do not bias a trial. They only leave some noise in it.

use cardfray_engine::search::{score, world_to_move};
use cardfray_engine::{Knowledge, Position, Rng, Rules, Sampling, Seat, Silent, Steps};

use super::super::state::{CaptureTheCommander, Move};
use super::evaluation::TRAINED;
use super::search::Search;

type World = Position<CaptureTheCommander>;

pub const SAMPLING: Sampling = Sampling {
    trials: 64,
    judges_error: 0.005,
};

/// Every seat is taken to play on as `hard` does, however it has played so far.
fn search<'a>(knowledge: &'a Knowledge<CaptureTheCommander>) -> Search<'a> {
    Search::with_habits(&TRAINED, knowledge, Default::default())
}

fn attacks(knowledge: &Knowledge<CaptureTheCommander>) -> Vec<(Move, f32)> {
    let mut attacks = search(knowledge).attacks();
    attacks.sort_by(|a, b| b.1.total_cmp(&a.1));
    attacks
}

pub fn candidates(knowledge: &Knowledge<CaptureTheCommander>) -> Vec<Move> {
    let table = &knowledge.view.table;
    if table.battle().is_some() {
        let picks = table.picks(knowledge.seat).iter();
        return picks.map(Move::Reveal).collect();
    }
    attacks(knowledge).into_iter().map(|(mv, _)| mv).collect()
}

pub fn trial(knowledge: &Knowledge<CaptureTheCommander>, mv: Move, rng: &mut Rng) -> f64 {
    let (seat, table) = (knowledge.seat, &knowledge.view.table);
    let state = world_to_move(knowledge, rng, Steps::random_move);
    // All that a seat remembers was shown to everyone.
    let memories = table.seats().iter().map(|_| knowledge.memory.clone());
    let mut world = Position::imagined(state, memories);
    let expected = search(knowledge).winning_chance(mv);
    fight(&mut world, seat, mv, rng);
    let mut luck = chance_after_battle(&world, seat) - expected;
    while let Some(mover) = world.to_move().first()
        && world.state().is_in(seat)
        && let Some(&(attack, expected)) = attacks(&world.knowledge(mover)).first()
    {
        // Among more than two, another's luck says little of the seat's.
        let share = match world.state().table.still_in.len() {
            _ if mover == seat => 1.0,
            2 => -1.0,
            _ => 0.0,
        };
        fight(&mut world, mover, attack, rng);
        luck += share * (chance_after_battle(&world, mover) - f64::from(expected));
    }
    score(world.state(), seat) - luck
}

/// Plays a move and the rest of its battle.
fn fight(world: &mut World, mover: Seat, mv: Move, rng: &mut Rng) {
    world.play(mover, &mv, &mut Silent);
    while let Some(picker) = world.to_move().first()
        && world.state().table.battle().is_some()
    {
        let pick = search(&world.knowledge(picker)).choose(0, rng);
        world.play(picker, &pick, &mut Silent);
    }
}

fn chance_after_battle(world: &World, seat: Seat) -> f64 {
    let (state, to_move) = (world.state(), world.to_move());
    let after_turn = |seat| search(&world.knowledge(seat)).chance_after_turn();
    match state.table.still_in {
        still_in if to_move.is_empty() || !still_in.contains(seat) => score(state, seat),
        // It defended.
        two if two.len() == 2 && to_move.contains(seat) => 1.0 - after_turn(two.after(seat)),
        _ => after_turn(seat),
    }
}
