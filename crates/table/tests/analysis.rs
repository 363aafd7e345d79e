//! Analysis sees only what the seat has seen, and hints, verdicts and the board agree.

use cardfray_engine::{Bot, Deal, Info, Rng, Seat, Setup, Viewer};
use cardfray_table::{Analysis, Effort, Table, Variation};

type Fallible<T = ()> = Result<T, Box<dyn std::error::Error>>;

/// A game between `medium`s, stopped at a choice of the first seat's.
fn mid_game(info: &'static Info) -> Fallible<Box<dyn Table>> {
    let mut table = cardfray_table::try_start(Setup::standard(info), Deal::numbered(5))?;
    let (rng, least) = (
        &mut Rng::new(5),
        if info.id == "superjack" { 30 } else { 6 },
    );
    loop {
        let seat = table.status().to_move.first().ok_or("it ended early")?;
        let choices = table.view(Viewer::Seat(seat), None).choices.len();
        if seat == Seat::FIRST && table.decisions() >= least && choices > 1 {
            return Ok(table);
        }
        let knowledge = table.knowledge(seat).ok_or("no knowledge")?;
        table.play_bot_move(seat, &knowledge.decide(Bot::Medium, rng), 0)?;
    }
}

fn analyse(table: &dyn Table, seat: Seat, effort: Effort) -> Option<Analysis> {
    let recollection = table.recollection(seat);
    recollection.coach().analyse(effort, 0, &mut || true)
}

/// The game on another deal, with as many cards swapped as the seat would never notice.
fn twin(table: &dyn Table, seat: Seat) -> Fallible<Box<dyn Table>> {
    let seen = |table: &dyn Table| {
        let viewer = Viewer::Seat(seat);
        let views = (0..=table.decisions()).map(|at| table.replay(at, viewer));
        views.collect::<Vec<_>>()
    };
    let read = |lines: &[Vec<&str>]| {
        let text: Vec<String> = lines.iter().map(|words| words.join(" ")).collect();
        cardfray_table::read(text.join("\n").as_bytes(), Some(Deal::numbered(99)))
    };
    let (record, real, rng) = (table.record(), seen(table), &mut Rng::new(1));
    let undealt = record.lines().filter(|line| !line.starts_with("deal:"));
    let mut lines: Vec<Vec<&str>> = undealt.map(|line| line.split(' ').collect()).collect();
    for place in 0..lines.len() {
        for _ in 0..if lines[place][0] == "shuffle" { 20 } else { 0 } {
            let mut changed = lines.clone();
            let [a, b] = [(); 2].map(|()| 2 + rng.below(lines[place].len() - 2));
            changed[place].swap(a, b);
            if read(&changed).is_ok_and(|other| seen(other.as_ref()) == real) {
                lines = changed;
            }
        }
    }
    Ok(read(&lines)?)
}

#[test]
fn positions_that_look_alike_to_a_seat_get_the_same_answers() -> Fallible {
    for info in cardfray_games::ALL {
        let table = mid_game(info)?;
        for seat in (0..table.setup().players()).map(Seat::at) {
            let twin = twin(table.as_ref(), seat)?;
            let shuffles = |table: &dyn Table| -> Vec<String> {
                let record = table.record();
                let lines = record.lines().filter(|line| line.starts_with("shuffle"));
                lines.map(str::to_owned).collect()
            };
            let is_disguised = shuffles(twin.as_ref()) != shuffles(table.as_ref());
            assert_eq!(is_disguised, info.id != "target-practice");
            let [real, other] = [&table, &twin].map(|table| {
                let analysis = analyse(table.as_ref(), seat, Effort::GLANCE).unwrap();
                let recollection = table.recollection(seat);
                let coach = recollection.coach();
                let worst = analysis.options.last().map(|worst| &worst.text);
                let asked = worst.map(|mv| (coach.verdict(mv).unwrap(), coach.line(mv).unwrap()));
                (asked, table.review(seat, &mut |_, _| true), analysis)
            });
            assert!(real == other, "{}, seat {seat}", info.id);
        }
    }
    Ok(())
}

#[test]
fn options_are_legal_and_ranked_and_the_first_is_the_hint() -> Fallible {
    for info in cardfray_games::ALL {
        let table = mid_game(info)?;
        let analysis = analyse(table.as_ref(), Seat::FIRST, Effort::USUAL).ok_or("stopped")?;
        let options = &analysis.options;
        assert!((2..=5).contains(&options.len()) && !analysis.lost);
        assert!(options.is_sorted_by(|a, b| a.chance >= b.chance));
        assert_eq!(analysis.chance, options[0].chance);
        for option in options {
            assert!((0.0..=1.0).contains(&option.chance) && option.margin > 0.0);
            table.fork(usize::MAX).play(Seat::FIRST, &option.text, 0)?;
        }
        let recollection = table.recollection(Seat::FIRST);
        let hint = recollection.coach().hint(None, 0)?;
        assert_eq!(hint.text, options[0].text);
        let verdict = recollection.coach().verdict(&hint.text)?;
        assert!(verdict.as_good && verdict.cost == 0.0);
        let views = recollection.coach().line(&hint.text)?.views;
        assert!(views.len() > 1 && views.iter().all(|view| view.seat == Some(1)));
    }
    Ok(())
}

/// With one target each and a chance `hit` of taking it, the thrower wins `1 / (2 - hit)` of the time.
#[test]
fn both_seats_of_an_open_game_are_given_chances_that_add_up() -> Fallible {
    let record = b"game: target-practice\ntargets-1: 1\ntargets-2: 1\ndeal: 1";
    let table = cardfray_table::read(record, None)?;
    let chance = |seat| analyse(table.as_ref(), Seat::at(seat), Effort::new(2).unwrap()).unwrap();
    let (thrower, waiter) = (chance(0), chance(1));
    assert!(thrower.chance > 0.5 && waiter.options.is_empty());
    assert!((thrower.chance + waiter.chance - 1.0).abs() < waiter.margin);
    Ok(())
}

#[test]
fn a_variation_is_played_by_the_rules_from_any_point() -> Fallible {
    let table = mid_game(cardfray_games::find("twelve-man-combat")?)?;
    let mut variation = Variation {
        record: table.record(),
        at: Some(2),
        ..Variation::default()
    };
    let choice = variation.view()?.view.choices.remove(0);
    variation.line = Some(vec![choice.clone()]);
    let tried = variation.view()?;
    assert_eq!(tried.view.decisions, 3);
    assert!(tried.record.trim_end().ends_with(&choice));
    variation.line = Some(vec![choice.clone(), "play KS".to_owned()]);
    assert!(variation.view().is_err());
    (variation.line, variation.seat) = (None, Some(3));
    assert!(variation.analyse(&mut || true).is_err());
    Ok(())
}

#[test]
fn a_move_in_real_time_is_judged_without_its_time() -> Fallible {
    let table = cardfray_table::read(b"game: target-practice\nvariant: speed\ndeal: 1", None)?;
    let recollection = table.recollection(Seat::FIRST);
    let coach = recollection.coach();
    let hint = coach.hint(None, 0)?.text;
    assert!(coach.verdict(&hint)?.as_good && !coach.line(&hint)?.views.is_empty());
    assert!(coach.verdict("throw 2000 0 0")?.cost > 0.0);
    Ok(())
}
