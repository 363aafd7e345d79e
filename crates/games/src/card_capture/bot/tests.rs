use cardfray_engine::kit::random_setup;
use cardfray_engine::{
    Bot, CardSet, Deal, DealDealer, Language, Line, Notation, Position, Rng, Rules, Seat, Secrecy,
    Setup, Silent, Solution, Steps, Strategy,
};
use cardfray_words::ENGLISH;

use super::info_state::{InfoState, World};
use super::proof::Prover;
use super::puzzle_facts::puzzle_facts;
use super::{puzzles, solver};
use crate::card_capture::board::{Move, Phase};
use crate::card_capture::row::Pile;
use crate::card_capture::secrecy::Memory;
use crate::card_capture::tests::{dealt, ending};
use crate::card_capture::{CardCapture, INFO};

/// Whether a numbered deal is won by these moves, each checked by the plain rules.
fn won_by(number: u64, choose: impl FnMut(&Position<CardCapture>) -> Move) -> bool {
    won_under(&Setup::standard(&INFO), number, choose)
}

fn won_under(
    setup: &Setup,
    number: u64,
    mut choose: impl FnMut(&Position<CardCapture>) -> Move,
) -> bool {
    let (mut game, dealer) = (
        Position::new(setup),
        &mut DealDealer::new(Deal::numbered(number)),
    );
    game.settle(dealer, &mut Silent);
    while !game.to_move().is_empty() {
        game.apply(&Line::Move(Seat::FIRST, choose(&game)), &mut Silent)
            .unwrap();
        game.settle(dealer, &mut Silent);
    }
    game.state().winner().is_some()
}

fn wins(bot: Bot, number: u64) -> bool {
    let rng = &mut Rng::new(number);
    won_by(number, |game| bot.choose(&game.knowledge(Seat::FIRST), rng))
}

/// Solves a numbered deal, and checks that a winning line wins.
fn solve(number: u64, positions: u64) -> Solution<Move> {
    let solution = solver::solve(&Setup::standard(&INFO), &Deal::numbered(number), positions);
    if let Solution::Won(line) = &solution {
        let mut moves = line.iter();
        assert!(
            won_by(number, |_| *moves.next().unwrap()) && moves.next().is_none(),
            "deal {number}"
        );
    }
    solution
}

pub fn world(state: CardCapture) -> World {
    let (deck, discards, gone) = (state.deck.iter().collect(), state.discards, state.gone);
    World {
        state,
        memory: Memory {
            deck,
            discards,
            gone,
            unseen: CardSet::EMPTY,
            buried: Pile::EMPTY,
        },
    }
}

#[test]
fn each_level_wins_more_than_the_one_below() {
    let won = [Bot::Random, Bot::Easy, Bot::Medium, Bot::Hard(Some(1))]
        .map(|bot| (0..100).filter(|&deal| wins(bot, deal)).count());
    assert!(won.is_sorted_by(|a, b| a < b) && won[3] >= 95, "{won:?}");
}

#[test]
fn unseen_cards_change_no_bots_move() {
    for bot in [Bot::Easy, Bot::Medium, Bot::Hard(Some(60))] {
        let [one, other] = [("2C 3D", "AS KD"), ("JK 4S", "5D 6D")].map(|(personal, enemy)| {
            dealt(
                &format!("3C 2H 4H JK {personal}"),
                &format!("5C 10H 5H 7S {enemy}"),
            )
            .bot_move(bot, 3)
        });
        assert_eq!(one, other, "{bot}");
    }
}

#[test]
fn an_information_state_foresees_what_the_rules_do() {
    let rng = &mut Rng::new(1);
    for _ in 0..600 {
        let mut world = World::dealt(&random_setup(&INFO, 1, rng), rng);
        while world.result().is_none() {
            let sensible = super::heuristic::medium_move(&world.state.board);
            let mv = if rng.chance(0.05) {
                world.state.random_move(Seat::FIRST, rng)
            } else {
                sensible
            };
            let foreseen = world.info_state().after(&mv);
            world.play(&mv, rng);
            match foreseen.board.phase {
                Phase::Discard => assert_eq!(foreseen, world.info_state()),
                Phase::Over(_) => assert_eq!(foreseen.board.phase, world.state.board.phase),
                _ => assert!(
                    (world.result().is_none() || world.state.board.is_stuck())
                        && world.state.board.hand.includes(foreseen.board.hand)
                ),
            }
        }
    }
}

#[test]
fn hard_keeps_the_forced_win_in_most_puzzles_where_medium_keeps_it_in_none() {
    let keeps = |game: &Position<CardCapture>| {
        let knowledge = game.knowledge(Seat::FIRST);
        let mv = Bot::Hard(Some(300)).choose(&knowledge, &mut Rng::new(1));
        Prover::new(usize::MAX).is_won(InfoState::of(&knowledge).after(&mv)) == Some(true)
    };
    let kept = stored_puzzles().filter(keeps).count();
    assert!(kept >= 34, "{kept}");
}

#[test]
fn a_review_rates_a_move_that_loses_at_once_at_nothing() {
    let game = dealt("4S 3S JK 2S", "JH QH KH AH KS 9D 8C 10H");
    let knowledge = game.position.knowledge(Seat::FIRST);
    let chance = |text| {
        let mv = CardCapture::parse(text, Seat::FIRST).unwrap();
        CardCapture::winning_chance(&knowledge, &mv, &mut Rng::new(1))
    };
    assert!(chance("yield 2S") == 0.0 && chance("capture KS with 2S 3S 4S JK") > 0.9);
}

#[test]
fn the_solver_wins_with_lines_that_replay_and_gives_up_when_starved() {
    assert!((0..20).all(|deal| matches!(solve(deal, 1_000_000), Solution::Won(_))));
    assert_eq!(solve(0, 50), Solution::GaveUp);
}

#[test]
fn unwinnable_is_said_only_when_every_line_loses() {
    let solve = |deck, positions| {
        solver::solve_from(
            world(ending(Phase::Capture, "2C 3C 4C 9H", deck, "", "AH 5C")),
            1,
            &Deal::numbered(0),
            positions,
        )
    };
    assert_eq!(solve("2D 4H", 100_000), Solution::Unwinnable);
    assert_eq!(solve("2D 4H", 30), Solution::GaveUp);
    assert!(matches!(solve("2D 5H", 100_000), Solution::Won(_)));
}

#[test]
#[ignore = "a measurement"]
fn solve_ten_thousand_deals() {
    let solutions: Vec<_> = (0..10_000).map(|deal| solve(deal, 5_000_000)).collect();
    let deals = |wanted: &Solution<Move>| {
        (0..solutions.len())
            .filter(|&deal| solutions[deal] == *wanted)
            .collect::<Vec<_>>()
    };
    let (unwinnable, gave_up) = (deals(&Solution::Unwinnable), deals(&Solution::GaveUp));
    println!(
        "won {}, unwinnable {unwinnable:?}, gave up {gave_up:?}",
        solutions.len() - unwinnable.len() - gave_up.len()
    );
    assert!(gave_up.len() < 100);
}

#[test]
fn hard_wins_under_house_rules_where_medium_seldom_does() {
    for (rule, least) in [
        (("jokers", "0"), 12),
        (("hand", "3"), 15),
        (("late-row", "stays"), 55),
    ] {
        let setup = Setup::new(&INFO, 1, [rule]).unwrap();
        let [medium, hard] = [Bot::Medium, Bot::Hard(Some(1))].map(|bot| {
            let choose =
                |game: &Position<_>| bot.choose(&game.knowledge(Seat::FIRST), &mut Rng::new(0));
            (0..60)
                .filter(|&deal| won_under(&setup, deal, choose))
                .count()
        });
        assert!(
            hard >= least && hard > 2 * medium,
            "{rule:?}: {hard} and {medium}"
        );
    }
}

#[test]
fn the_solver_wins_under_house_rules_with_lines_that_replay() {
    for rules in [
        [("late-row", "stays"), ("jokers", "1")],
        [("late-row", "stays"), ("hand", "3")],
    ] {
        let setup = Setup::new(&INFO, 1, rules).unwrap();
        for deal in 0..5 {
            let Solution::Won(line) = solver::solve(&setup, &Deal::numbered(deal), 1_000_000)
            else {
                panic!("{rules:?}, deal {deal}");
            };
            let mut moves = line.into_iter();
            assert!(won_under(&setup, deal, |_| moves.next().unwrap()));
        }
    }
}

#[test]
fn with_foresight_the_harshest_rules_have_deals_that_can_be_won() {
    for (deal, hand, jokers) in [(242, "2", "2"), (2, "3", "0")] {
        let harsh = [("joker", "spent"), ("late-row", "stays")];
        let rules = harsh
            .into_iter()
            .chain([("hand", hand), ("jokers", jokers)]);
        let setup = Setup::new(&INFO, 1, rules).unwrap();
        let Solution::Won(line) = solver::solve(&setup, &Deal::numbered(deal), 30_000) else {
            panic!("deal {deal}");
        };
        let mut moves = line.into_iter();
        assert!(won_under(&setup, deal, |_| moves.next().unwrap()));
    }
}

#[test]
fn a_review_holds_out_no_false_hope_to_a_hand_of_two() {
    let mut game = Position::<CardCapture>::new(&Setup::new(&INFO, 1, [("hand", "2")]).unwrap());
    game.settle(&mut Rng::new(1), &mut Silent);
    let (knowledge, rng) = (game.knowledge(Seat::FIRST), &mut Rng::new(1));
    let mv = Bot::Medium.choose(&knowledge, rng);
    assert!(CardCapture::winning_chance(&knowledge, &mv, rng) < 0.01);
}

fn stored_records() -> impl Iterator<Item = &'static str> {
    let entries = INFO.puzzles.split("record = \"\"\"").skip(1);
    entries.map(|text| text.split_once("\"\"\"").unwrap().0)
}

/// Each stored puzzle's position.
fn stored_puzzles() -> impl Iterator<Item = Position<CardCapture>> {
    stored_records().map(|record| {
        let mut game = Position::new(&Setup::standard(&INFO));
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
    assert!(stored_puzzles().count() >= 51);
    for game in stored_puzzles() {
        let (knowledge, prover) = (game.knowledge(Seat::FIRST), &mut Prover::new(usize::MAX));
        assert_eq!(
            puzzles::takes_finding(&InfoState::of(&knowledge), prover),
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

#[test]
fn every_puzzle_says_what_the_piles_hold() {
    let facts: Vec<_> = stored_records().map(puzzle_facts).collect();
    assert!(facts.iter().all(|told| !told.is_empty()));
    assert_eq!(
        ENGLISH.say(&facts[0]),
        "Your deck holds JK and 1 card of other suits. Your discard pile holds 5S, 6S, 7S, 9S, 10S, JS, QS, KS, JK \
         and 24 cards of other suits (11 high cards)."
    );
}

#[test]
fn a_puzzle_is_found_and_its_solution_wins() {
    let found = (0..)
        .find_map(|seed| puzzles::find_puzzle(seed, &|grade| grade == 1))
        .unwrap();
    let mut game = Position::<CardCapture>::new(&Setup::standard(&INFO));
    for line in found.record.lines().skip(3).chain(found.solution.lines()) {
        game.apply(&Line::parse(line).unwrap(), &mut Silent)
            .unwrap();
    }
    assert!(game.state().winner().is_some());
}

#[test]
fn the_daily_deals_are_won_without_peeking() {
    let numbers = INFO.daily.lines().step_by(100);
    for number in numbers.map(|number| number.parse().unwrap()) {
        assert!(
            [1, 50]
                .into_iter()
                .any(|budget| wins(Bot::Hard(Some(budget)), number)),
            "{number}"
        );
    }
}
