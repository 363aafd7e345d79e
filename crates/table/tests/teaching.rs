//! Lessons, puzzles and the rules pages' pictures all run by the real rules.

use cardfray_engine::{Info, Language, Viewer, menu};
use cardfray_table::lesson::{Lesson, ScriptedTable};
use cardfray_table::puzzle::{Puzzle, PuzzleKind};
use cardfray_words::ENGLISH;

#[test]
fn every_lesson_plays_through_with_each_of_its_right_moves() {
    for info in cardfray_games::ALL {
        for chapter in Lesson::of(info).unwrap().chapters {
            let mut moves = Vec::new();
            for number in 1..=chapter.steps.len() {
                let place = format!("{}, {:?}, step {number}", info.id, chapter.title);
                let scripted = || {
                    chapter
                        .set_up(info, &moves)
                        .unwrap_or_else(|refusal| panic!("{place}: {refusal}"))
                };
                let (ScriptedTable { table, seat }, step) = scripted();
                let scene = table.view(Viewer::Seat(seat), None).scene;
                for id in step.focus.iter().filter(|id| !id.starts_with("seat-")) {
                    let shown = scene
                        .zones
                        .iter()
                        .any(|zone| zone.id == **id || zone.cards.iter().any(|c| c.id == **id));
                    assert!(shown, "{place}: {id} is not on the table");
                }
                let mut right = if step.accept.is_empty() {
                    vec![String::new()]
                } else {
                    step.accept.clone()
                };
                if right == ["*"] {
                    right[0] = "...".to_owned();
                    while let Some(draft) = menu::unfinished(&right[0]) {
                        right[0] = table.menu(seat, draft).unwrap().offers[0].text.clone();
                    }
                }
                for mv in &right {
                    scripted()
                        .0
                        .attempt(step, mv)
                        .unwrap_or_else(|refusal| panic!("{place}, \"{mv}\": {refusal}"));
                }
                assert!(
                    step.accept.is_empty() || scripted().0.attempt(step, "resign").is_err(),
                    "{place}"
                );
                moves.push(right.swap_remove(0));
            }
        }
    }
}

#[test]
fn every_lesson_chapter_is_under_400_words() {
    for info in cardfray_games::ALL {
        for chapter in Lesson::of(info).unwrap().chapters {
            let said = chapter
                .steps
                .iter()
                .flat_map(|step| [Some(&step.say), step.done.as_ref()])
                .flatten();
            let words: usize = said
                .map(|text| ENGLISH.say(text).split_whitespace().count())
                .sum();
            assert!(
                words < 400,
                "{}, {:?} has {words} words",
                info.id,
                chapter.title
            );
        }
    }
}

fn puzzles(info: &Info, kind: PuzzleKind) -> impl Iterator<Item = Puzzle> {
    let all = Puzzle::all(info).into_iter().flatten();
    all.filter(move |puzzle| puzzle.kind == kind)
}

#[test]
fn a_best_move_is_accepted_and_the_runner_up_is_not() {
    let mut goals = Vec::new();
    for info in cardfray_games::ALL {
        for puzzle in puzzles(info, PuzzleKind::Best) {
            let table = cardfray_table::read(puzzle.record.as_bytes(), None).unwrap();
            let seat = table.seat(puzzle.seat.into()).unwrap();
            let (_, best) = puzzle.solution.trim().split_once(": ").unwrap();
            let knowledge = table.knowledge(seat).unwrap();
            table.fork(usize::MAX).play(seat, best, 0).unwrap();
            if !goals.contains(&puzzle.goal) {
                assert!(knowledge.coach().verdict(best).unwrap().as_good, "{best}");
                let hint = knowledge.coach().hint(None, 0).unwrap();
                let next = &hint.analysis.unwrap().options[1].text;
                assert!(!knowledge.coach().verdict(next).unwrap().as_good, "{next}");
                goals.push(puzzle.goal);
            }
        }
    }
    assert_eq!(goals.len(), 6);
}

#[test]
fn every_puzzle_is_won_by_its_solution() {
    for info in cardfray_games::ALL {
        for puzzle in puzzles(info, PuzzleKind::Win) {
            let solver = cardfray_table::read(puzzle.record.as_bytes(), None)
                .unwrap()
                .status()
                .to_move
                .first();
            let solved = cardfray_table::read(
                format!("{}\n{}", puzzle.record, puzzle.solution).as_bytes(),
                None,
            )
            .unwrap();
            assert!(
                solver.is_some() && solved.status().winner == solver,
                "{}",
                puzzle.record
            );
        }
    }
}

/// Players' marks go by a puzzle's place, and their streaks by a day's deal.
#[test]
fn released_puzzles_and_daily_deals_keep_their_places() {
    let checksum = |text: String| {
        text.bytes().fold(0_u64, |sum, byte| {
            sum.wrapping_mul(31).wrapping_add(byte.into())
        })
    };
    let puzzles = |game, count| {
        let all = Puzzle::all(cardfray_games::find(game).unwrap()).unwrap();
        checksum(
            all.into_iter()
                .take(count)
                .map(|puzzle| puzzle.record)
                .collect(),
        )
    };
    assert_eq!(puzzles("card-capture", 51), 6292387478160752330);
    assert_eq!(puzzles("superjack", 54), 691272136870272225);
    let daily = cardfray_games::find("card-capture").unwrap().daily;
    assert_eq!(
        checksum(daily.lines().take(3653).collect()),
        13394517184399304541
    );
}

#[test]
fn every_picture_on_a_rules_page_is_a_legal_position() {
    for info in cardfray_games::ALL {
        let rules = ENGLISH.rules(info.id);
        let pictures: Vec<&str> = rules.split("```position\n").skip(1).collect();
        assert!(!pictures.is_empty(), "{} has no pictures", info.id);
        for picture in pictures {
            let (caption, script) = picture
                .split("```")
                .next()
                .unwrap()
                .split_once('\n')
                .unwrap();
            ScriptedTable::picture(info, script)
                .unwrap_or_else(|refusal| panic!("{}, \"{caption}\": {refusal}", info.id));
        }
    }
}
