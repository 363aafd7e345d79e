use cardfray_engine::{Line, Position, Rng, Rules, Secrecy, Setup, Silent, Steps};

use crate::superjack::Superjack;
use crate::superjack::bot::puzzles::{find_puzzle, solve_against};

fn start() -> Position<Superjack> {
    Position::new(&Setup::new(Superjack::INFO, 2, [("first", "seat-1")]).unwrap())
}

#[test]
fn every_puzzle_is_proved_and_is_won_against_random_replies_with_other_unseen_cards() {
    let entries = Superjack::INFO.puzzles.split("[[puzzle]]");
    let records: Vec<&str> = entries
        .filter(|entry| entry.contains("superjack-puzzle-win"))
        .filter_map(|entry| Some(entry.split_once("first: seat-1\n\n")?.1))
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

#[test]
fn a_puzzle_is_found_and_its_solution_wins() {
    let found = (0..).find_map(|seed| find_puzzle(seed, &|_| true)).unwrap();
    let mut position = start();
    for line in found.record.lines().skip(5).chain(found.solution.lines()) {
        position
            .apply(&Line::parse(line).unwrap(), &mut Silent)
            .unwrap();
    }
    assert!(position.state().winner().is_some());
}
