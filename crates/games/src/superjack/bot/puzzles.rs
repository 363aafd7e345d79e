//! Finds "win this turn" puzzles in games between bots.

use std::collections::BTreeSet;

use cardfray_engine::{
    Bot, Line, Next, Notation, Position, Rng, Rules, Setup, Silent, msg, spaced,
};

use super::lethal::Prover;
use super::player::Player;
use crate::FoundPuzzle;
use crate::superjack::moves::Move;
use crate::superjack::state::{Phase, Superjack};

const MAX_ACTIONS: u8 = 5;
const POSITIONS: u32 = 15_000;
/// Limits that keep a table easy to take in, and its record short.
const MAX_CREATURES: usize = 9;
const MAX_TURNS: u32 = 30;

const HEADERS: &str = "format: 1\ngame: superjack\nplayers: 2\nfirst: seat-1\n\n";

fn prove(world: &Superjack) -> Option<(Move, u8)> {
    Prover::new(world.table.turn, POSITIONS).sure_win(world, MAX_ACTIONS)
}

/// Plays the turn with `choose` moving for both seats, and returns its lines if they win the game.
fn won_turn(
    start: &Superjack,
    mut choose: impl FnMut(&Superjack) -> Option<Move>,
) -> Option<Vec<Line<Superjack>>> {
    let (mut world, mut lines) = (start.clone(), Vec::new());
    while world.table.turns == start.table.turns && world.table.phase != Phase::Over {
        let (seat, mv) = (world.table.mover(), choose(&world)?);
        world.play(seat, &mv, &mut Silent);
        lines.push(Line::Move(seat, mv));
    }
    (world.winner() == Some(start.table.turn)).then_some(lines)
}

pub fn solve_against(
    start: &Superjack,
    mut reply: impl FnMut(&Superjack) -> Move,
) -> Option<Vec<Line<Superjack>>> {
    won_turn(start, |world| {
        if world.table.mover() == start.table.turn {
            prove(world).map(|(mv, _)| mv)
        } else {
            Some(reply(world))
        }
    })
}

/// The first turn that is a sure win in the game that this seed plays, if it takes more than an attack and has a
/// wanted grade.
pub fn find_puzzle(seed: u64, wanted: &dyn Fn(u8) -> bool) -> Option<FoundPuzzle> {
    let (bot, rng) = (
        [Bot::Medium, Bot::Easy][seed as usize % 2],
        &mut Rng::new(seed),
    );
    let setup = Setup::new(Superjack::INFO, 2, [("first", "seat-1")]).ok()?;
    let (mut position, mut record) = (Position::<Superjack>::new(&setup), HEADERS.to_owned());
    let mut turns = 0;
    while turns <= MAX_TURNS {
        let world = position.state();
        let is_fresh = std::mem::replace(&mut turns, world.table.turns) < world.table.turns;
        if is_fresh && let Some((_, actions)) = prove(world) {
            return puzzle_at(world, actions, record, rng).filter(|puzzle| wanted(puzzle.grade));
        }
        let line = match world.next() {
            Next::Over => return None,
            Next::Chance => Line::dealt(world.chance(), rng),
            Next::Move(_) => {
                let seat = world.table.mover();
                Line::Move(seat, bot.choose(&position.knowledge(seat), rng))
            }
        };
        record += &format!("{line}\n");
        position.apply(&line, &mut Silent).ok()?;
    }
    None
}

/// It is easy if `medium` solves it, and hard if not and it takes three actions or more, not all of one kind.
fn puzzle_at(world: &Superjack, actions: u8, record: String, rng: &mut Rng) -> Option<FoundPuzzle> {
    if actions == 0 || world.table.creatures().len() > MAX_CREATURES {
        return None;
    }
    let mut sensible = |world: &Superjack| Player::to_move(world).heuristic_move(rng);
    let solution = solve_against(world, &mut sensible)?;
    let verb = |line: &Line<Superjack>| match line {
        Line::Move(seat, mv @ Move::Act(_)) if *seat == world.table.turn => {
            Superjack::write(mv, *seat)
                .split(' ')
                .next()
                .map(str::to_owned)
        }
        _ => None,
    };
    let verbs: BTreeSet<String> = solution.iter().filter_map(verb).collect();
    let grade = match won_turn(world, |world| Some(sensible(world))) {
        Some(_) => 1,
        None => 2 + u8::from(actions >= 3 && verbs.len() > 1),
    };
    (!verbs.is_empty()).then(|| FoundPuzzle {
        grade,
        theme: Some(spaced(verbs)),
        goal: msg!("superjack-puzzle-win"),
        record,
        solution: solution.iter().map(|line| format!("{line}\n")).collect(),
    })
}
