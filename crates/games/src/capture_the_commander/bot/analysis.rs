//! What analysis asks. A trial plays the game out, and takes the luck of each battle out of its result.
//!
//! A battle's luck is the network's chance after it, less the mean of that over every card that could have turned up. It
//! averages nothing, so the network's errors do not bias a trial. They only leave some noise in it. A tie has no exact
//! mean, so its luck is left in.

use cardfray_engine::search::{score, world_to_move};
use cardfray_engine::{Knowledge, Position, Rng, Rules, Sampling, Seat, Silent, Steps};

use super::super::state::{CaptureTheCommander, Move, Place};
use super::appraisal::Appraisal;
use super::evaluation::TRAINED;

type World = Position<CaptureTheCommander>;

pub const SAMPLING: Sampling = Sampling {
    trials: 128,
    judges_error: 0.005,
};

/// Every seat is taken to play on as `hard` does, however it has played so far.
fn appraisal<'a>(knowledge: &'a Knowledge<CaptureTheCommander>) -> Appraisal<'a> {
    Appraisal::with_habits(&TRAINED, knowledge, Default::default())
}

pub fn candidates(knowledge: &Knowledge<CaptureTheCommander>) -> Vec<Move> {
    let table = &knowledge.view.table;
    if table.battle().is_some() {
        let picks = table.picks(knowledge.seat).iter();
        return picks.map(Move::Reveal).collect();
    }
    let mut attacks = appraisal(knowledge).attacks();
    attacks.sort_by(|a, b| b.1.total_cmp(&a.1));
    attacks.into_iter().map(|(mv, _)| mv).collect()
}

pub fn trial(knowledge: &Knowledge<CaptureTheCommander>, mv: Move, rng: &mut Rng) -> f64 {
    let (seat, table) = (knowledge.seat, &knowledge.view.table);
    let state = world_to_move(knowledge, rng, Steps::random_move);
    // All that a seat remembers was shown to everyone.
    let memories = table.seats().iter().map(|_| knowledge.memory.clone());
    let mut world = Position::imagined(state, memories);
    let mut luck = play(&mut world, seat, mv);
    while let Some(mover) = world.to_move().first()
        && world.state().is_in(seat)
    {
        let (table, theirs) = (world.state().table, world.knowledge(mover));
        let mv = appraisal(&theirs).choose(rng);
        // Among more than two, another's luck says little of the seat's.
        let share = match table.still_in.len() {
            _ if mover == seat => 1.0,
            2 => -1.0,
            _ => 0.0,
        };
        luck += share * play(&mut world, mover, mv);
    }
    score(world.state(), seat) - luck
}

/// Plays a move, and returns its maker's luck.
fn play(world: &mut World, mover: Seat, mv: Move) -> f64 {
    let rank = |place| world.state().card(place).rank();
    let expected = match mv {
        Move::Attack { target, with: slot }
            if rank(target) != rank(Place { seat: mover, slot }) =>
        {
            Some(appraisal(&world.knowledge(mover)).chance_unless_tied(slot, target))
        }
        _ => None,
    };
    world.play(mover, &mv, &mut Silent);
    let Some(expected) = expected else {
        return 0.0;
    };
    if world.to_move().is_empty() || !world.state().is_in(mover) {
        return score(world.state(), mover) - expected;
    }
    appraisal(&world.knowledge(mover)).chance_after_turn() - expected
}
