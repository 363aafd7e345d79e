//! Finds "win this turn" puzzles in games between bots, and prints `puzzles.toml`:
//!
//! `cargo test --profile tune -p cardfray-games superjack::bot::puzzles::find -- --ignored --nocapture`

use std::collections::{BTreeMap, BTreeSet};

use cardfray_engine::{
    Bot, Line, Next, Notation, Position, Rng, Rules, Secrecy, Setup, Silent, Steps,
};

use super::lethal::Prover;
use super::player::Player;
use crate::superjack::moves::Move;
use crate::superjack::state::{Phase, Superjack};

const FIRST_SEED: u64 = 2_000_000;
const PER_GRADE: usize = 18;
/// How many puzzles of a grade may be solved by the same kinds of action.
const MOST_ALIKE: usize = 3;
const MOST_ACTIONS: u8 = 5;
const POSITIONS: u32 = 5000;
/// Limits that keep a table easy to take in, and its record short.
const MOST_CREATURES: usize = 9;
const MOST_TURNS: u32 = 30;

fn start() -> Position<Superjack> {
    Position::new(&Setup::new(Superjack::INFO, 2, [("first", "seat-1")]).unwrap())
}

fn prove(world: &Superjack) -> Option<(Move, u8)> {
    Prover::new(world.table.turn, POSITIONS).sure_win(world, MOST_ACTIONS)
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

fn solve_against(
    start: &Superjack,
    mut reply: impl FnMut(&Superjack) -> Move,
) -> Option<Vec<Line<Superjack>>> {
    won_turn(start, |world| {
        match world.table.mover() == start.table.turn {
            true => prove(world).map(|(mv, _)| mv),
            false => Some(reply(world)),
        }
    })
}

struct Puzzle {
    grade: u8,
    /// The verbs of the solver's actions.
    theme: BTreeSet<String>,
    record: String,
    solution: Vec<Line<Superjack>>,
}

impl Puzzle {
    /// The first turn of this game that is a sure win, if it takes more than an attack.
    fn in_game(seed: u64) -> Option<Puzzle> {
        let (mut position, mut record, rng) = (start(), String::new(), &mut Rng::new(seed));
        let mut turns = 0;
        while turns <= MOST_TURNS {
            let world = position.state();
            let is_fresh = std::mem::replace(&mut turns, world.table.turns) < world.table.turns;
            if is_fresh && let Some((_, actions)) = prove(world) {
                return Puzzle::at(world, actions, record, rng);
            }
            let line = match world.next() {
                Next::Over => return None,
                Next::Chance => Line::dealt(world.chance(), rng),
                Next::Move(_) => {
                    let (seat, bot) = (
                        world.table.mover(),
                        if seed.is_multiple_of(2) {
                            Bot::Medium
                        } else {
                            Bot::Easy
                        },
                    );
                    Line::Move(seat, bot.choose(&position.knowledge(seat), rng))
                }
            };
            record += &format!("{line}\n");
            position.apply(&line, &mut Silent).unwrap();
        }
        None
    }

    /// It is easy if `medium` solves it, and hard if not and it takes three actions or more, not all of one kind.
    fn at(world: &Superjack, actions: u8, record: String, rng: &mut Rng) -> Option<Puzzle> {
        if actions == 0 || world.table.creatures().len() > MOST_CREATURES {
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
        let theme: BTreeSet<String> = solution.iter().filter_map(verb).collect();
        let is_plain = won_turn(world, |world| Some(sensible(world))).is_some();
        let grade = if is_plain {
            1
        } else {
            2 + u8::from(actions >= 3 && theme.len() > 1)
        };
        (!theme.is_empty()).then_some(Puzzle {
            grade,
            theme,
            record,
            solution,
        })
    }
}

#[test]
#[ignore = "a script"]
fn find() {
    let (mut grades, mut themes): ([Vec<Puzzle>; 3], BTreeMap<_, usize>) = Default::default();
    for puzzle in (FIRST_SEED..FIRST_SEED + 20_000).filter_map(Puzzle::in_game) {
        let alike = themes
            .entry((puzzle.grade, puzzle.theme.clone()))
            .or_default();
        let found = &mut grades[usize::from(puzzle.grade) - 1];
        if *alike < MOST_ALIKE && found.len() < PER_GRADE {
            *alike += 1;
            found.push(puzzle);
        }
        if grades.iter().all(|found| found.len() == PER_GRADE) {
            break;
        }
    }
    println!("# As bot/puzzles.rs prints them.");
    for Puzzle {
        grade,
        record,
        solution,
        ..
    } in grades.into_iter().flatten()
    {
        let solution: String = solution.iter().map(|line| format!("{line}\n")).collect();
        println!("\n[[puzzle]]\ngrade = {grade}\ngoal = \"Win this turn.\"");
        println!(
            "record = \"\"\"\nformat: 1\ngame: superjack\nplayers: 2\nfirst: seat-1\n\n{record}\"\"\""
        );
        println!("solution = \"\"\"\n{solution}\"\"\"");
    }
}

#[test]
fn every_puzzle_is_proved_and_is_won_against_random_replies_with_other_unseen_cards() {
    let records: Vec<&str> = Superjack::INFO
        .puzzles
        .split("first: seat-1\n\n")
        .skip(1)
        .collect();
    assert!(records.len() >= 50);
    let rng = &mut Rng::new(1);
    for record in records {
        let mut position = start();
        for line in record.lines().take_while(|line| !line.starts_with('"')) {
            position
                .apply(&Line::parse(line).unwrap(), &mut Silent)
                .unwrap();
        }
        for _ in 0..3 {
            let world = Superjack::sample(&position.knowledge(position.state().table.turn), rng);
            assert!(
                solve_against(&world, |world| world.random_move(world.table.mover(), rng))
                    .is_some(),
                "{record}"
            );
        }
    }
}
