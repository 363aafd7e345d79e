//! Finds puzzles in the endings of bots' games.

use cardfray_ai::chance_of;
use cardfray_engine::{Bot, Knowledge, Line, Next, Position, Rng, Rules, Seat, Setup, Silent, msg};

use super::heuristic;
use super::info_state::InfoState;
use super::proof::{Prover, sound_moves};
use crate::FoundPuzzle;
use crate::card_capture::board::Move;
use crate::card_capture::{CardCapture, INFO};

type Game = Position<CardCapture>;

const PROOF_POSITIONS: usize = 5000;

/// A puzzle's grade is the number of enemies left, which is how far the solver has to see.
fn grade(enemies_left: i32) -> Option<u8> {
    u8::try_from(enemies_left)
        .ok()
        .filter(|enemies| (1..=3).contains(enemies))
}

/// Whether a proof is worth trying: the network expects a win, and much less of the rule of thumb's move.
fn is_promising(info_state: &InfoState) -> bool {
    let (network, sensible) = (
        info_state.network(),
        heuristic::medium_move(&info_state.board),
    );
    let best = chance_of(info_state.favourite(network).1);
    best > 0.9 && chance_of(info_state.after(&sensible).log_odds(network)) < best - 0.05
}

/// Whether the win is forced, but by a third of the moves at most, and not by the rule of thumb's.
pub fn takes_finding(info_state: &InfoState, prover: &mut Prover) -> Option<bool> {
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
    choose: impl FnOnce(&Knowledge<CardCapture>, &mut Rng) -> Option<Move>,
) -> Option<String> {
    let line = match game.state().next() {
        Next::Chance => Line::dealt(game.state().chance(), rng),
        _ => Line::Move(Seat::FIRST, choose(&game.knowledge(Seat::FIRST), rng)?),
    };
    game.apply(&line, &mut Silent).ok()?;
    Some(format!("{line}\n"))
}

/// Follows the proof through the plain rules, which must agree that it wins.
fn solution(mut game: Game, rng: &mut Rng) -> Option<String> {
    let (mut lines, mut prover) = (String::new(), Prover::new(usize::MAX));
    while game.state().next() != Next::Over {
        lines += &play_line(&mut game, rng, |knowledge, _| {
            prover.winning_move(&InfoState::of(knowledge))
        })?;
    }
    game.state().winner().map(|_| lines)
}

/// The first puzzle of a wanted grade in the game that this seed plays.
pub fn find_puzzle(seed: u64, wanted: &dyn Fn(u8) -> bool) -> Option<FoundPuzzle> {
    let (bot, rng) = (
        [Bot::Medium, Bot::Easy][seed as usize % 2],
        &mut Rng::new(seed),
    );
    let mut game = Game::new(&Setup::standard(&INFO));
    let mut record = format!("format: 1\ngame: {}\n\n", INFO.id);
    while game.state().next() != Next::Over {
        let grade = grade(game.state().standing(Seat::FIRST)).filter(|&grade| wanted(grade));
        if let (Some(grade), Next::Move(_)) = (grade, game.state().next()) {
            let info_state = InfoState::of(&game.knowledge(Seat::FIRST));
            let prover = &mut Prover::new(PROOF_POSITIONS);
            if is_promising(&info_state) && takes_finding(&info_state, prover) == Some(true) {
                return Some(FoundPuzzle {
                    grade,
                    theme: None,
                    goal: msg!("capture-puzzle-goal"),
                    record,
                    solution: solution(game, rng)?,
                });
            }
        }
        record += &play_line(&mut game, rng, |knowledge, rng| {
            Some(bot.choose(knowledge, rng))
        })?;
    }
    None
}
