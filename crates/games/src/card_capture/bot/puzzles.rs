//! Makes `puzzles.toml` from the endings of bots' games:
//!
//! `cargo test --profile tune -p cardfray-games card_capture::bot::puzzles -- --ignored --nocapture`

use cardfray_engine::{
    Bot, Knowledge, Line, Next, Position, Rng, Rules, Seat, Secrecy, Setup, Silent, counted, listed,
};

use super::heuristic;
use super::info_state::{InfoState, World};
use super::network::{TRAINED, chance_of};
use super::output::store;
use super::proof::{Prover, idle, sound_moves};
use crate::card_capture::bag::{Bag, HIGH};
use crate::card_capture::board::Move;
use crate::card_capture::{CardCapture, INFO};

type Game = Position<CardCapture>;

const SEED: u64 = 1_000_000;
const EACH_GRADE: usize = 17;
const PROOF_POSITIONS: usize = 5000;

/// A puzzle's grade is the number of enemies left, which is how far the solver has to see.
fn grade(enemies_left: i32) -> Option<usize> {
    usize::try_from(enemies_left)
        .ok()
        .filter(|enemies| (1..=3).contains(enemies))
}

/// Whether a proof is worth trying: the network expects a win, and much less of the rule of thumb's move.
fn is_promising(info_state: &InfoState) -> bool {
    let best = chance_of(TRAINED.favourite(info_state).1);
    best > 0.9
        && chance_of(TRAINED.rate(&info_state.after(&heuristic::medium_move(&info_state.board))))
            < best - 0.05
}

/// Whether the win is forced, but by a third of the moves at most, and not by the rule of thumb's.
fn takes_finding(info_state: &InfoState, prover: &mut Prover) -> Option<bool> {
    if !prover.is_won(*info_state)?
        || prover.is_won(info_state.after(&heuristic::medium_move(&info_state.board)))?
    {
        return Some(false);
    }
    let winning = prover.winning_moves(info_state)?.len();
    Some(3 * winning <= sound_moves(info_state).len())
}

/// Plays the next line, with `choose` making a decision, and returns its text.
fn play_line(
    game: &mut Game,
    rng: &mut Rng,
    choose: impl FnOnce(&Knowledge<CardCapture>, &mut Rng) -> Move,
) -> String {
    let line = match game.state().next() {
        Next::Chance => Line::dealt(game.state().chance(), rng),
        _ => Line::Move(Seat::FIRST, choose(&game.knowledge(Seat::FIRST), rng)),
    };
    game.apply(&line, &mut Silent).unwrap();
    format!("{line}\n")
}

/// Follows the proof through the plain rules, which must agree that it wins.
fn solution(mut game: Game, prover: &mut Prover, rng: &mut Rng) -> String {
    let mut lines = String::new();
    while game.state().next() != Next::Over {
        lines += &play_line(&mut game, rng, |knowledge, _| {
            prover.winning_move(&InfoState::of(knowledge)).unwrap()
        });
    }
    assert_eq!(game.state().winner(), Some(Seat::FIRST));
    lines
}

/// Says what the piles hold, which the solver has had no chance to remember.
fn goal(info_state: &InfoState) -> String {
    let contents = |cards: Bag| {
        let idle = idle(info_state, cards);
        let high = match (idle & HIGH).len() {
            0 => String::new(),
            high => format!(" ({})", counted(high, "high card")),
        };
        let others = format!("{} of other suits{high}", counted(idle.len(), "card"));
        let named = (cards - Bag::new(idle, 0))
            .iter()
            .map(|card| card.to_string());
        listed(named.chain((!idle.is_empty()).then_some(others)))
    };
    let lists = [
        ("Your deck holds", contents(info_state.piles.deck)),
        (
            "Your discard pile holds",
            contents(info_state.piles.discards),
        ),
    ];
    let facts = lists.into_iter().filter(|(_, cards)| !cards.is_empty());
    facts.fold(
        "Find the play that wins whatever you draw.".to_owned(),
        |goal, (pile, cards)| format!("{goal} {pile} {cards}."),
    )
}

/// The first puzzle of a wanted grade in one game.
fn find(bot: Bot, rng: &mut Rng, wanted: impl Fn(usize) -> bool) -> Option<(usize, String)> {
    let (mut game, mut record) = (
        Game::new(&Setup::standard(&INFO)),
        format!("format: 1\ngame: {}\n\n", INFO.id),
    );
    while game.state().next() != Next::Over {
        let grade = grade(game.state().standing(Seat::FIRST)).filter(|&grade| wanted(grade));
        if let (Some(grade), Next::Move(_)) = (grade, game.state().next()) {
            let (info_state, prover) = (
                InfoState::of(&game.knowledge(Seat::FIRST)),
                &mut Prover::new(PROOF_POSITIONS),
            );
            if is_promising(&info_state) && takes_finding(&info_state, prover) == Some(true) {
                let (goal, solution) = (
                    goal(&info_state),
                    solution(game, &mut Prover::new(usize::MAX), rng),
                );
                let fields = format!(
                    "goal = \"{goal}\"\nrecord = \"\"\"\n{record}\"\"\"\nsolution = \"\"\"\n{solution}\"\"\""
                );
                return Some((grade, format!("\n[[puzzle]]\ngrade = {grade}\n{fields}\n")));
            }
        }
        record += &play_line(&mut game, rng, |knowledge, rng| bot.choose(knowledge, rng));
    }
    None
}

#[test]
#[ignore = "rewrites puzzles.toml"]
fn make() {
    let mut found: [Vec<String>; 3] = Default::default();
    for (game, bot) in (0..).zip([Bot::Medium, Bot::Easy].into_iter().cycle()) {
        if found.iter().all(|puzzles| puzzles.len() == EACH_GRADE) {
            break;
        }
        let wanted = |grade: usize| found[grade - 1].len() < EACH_GRADE;
        if let Some((grade, puzzle)) = find(bot, &mut Rng::stream(SEED, game), wanted) {
            println!("game {game}: grade {grade}");
            found[grade - 1].push(puzzle);
        }
    }
    store(
        "puzzles.toml",
        "# Made by bot/puzzles.rs.\n".to_owned() + &found.concat().concat(),
    );
}

/// Each stored puzzle's position.
pub fn stored() -> impl Iterator<Item = Game> {
    INFO.puzzles.split("record = \"\"\"").skip(1).map(|text| {
        let (record, _) = text.split_once("\"\"\"").unwrap();
        let mut game = Game::new(&Setup::standard(&INFO));
        for line in record.split_once("\n\n").unwrap().1.lines() {
            game.apply(&Line::parse(line).unwrap(), &mut Silent)
                .unwrap();
        }
        game
    })
}

#[test]
fn every_puzzle_takes_finding_and_is_won_whatever_is_drawn() {
    let rng = &mut Rng::new(1);
    assert_eq!(stored().count(), 3 * EACH_GRADE);
    for game in stored() {
        let (knowledge, prover) = (game.knowledge(Seat::FIRST), &mut Prover::new(usize::MAX));
        assert_eq!(
            takes_finding(&InfoState::of(&knowledge), prover),
            Some(true)
        );
        for _ in 0..10 {
            let mut world = World {
                state: CardCapture::sample(&knowledge, rng),
                memory: *knowledge.memory,
            };
            while world.result().is_none() {
                world.play(&prover.winning_move(&world.info_state()).unwrap(), rng);
            }
            assert_eq!(world.result(), Some(true));
        }
    }
}
