use cardfray_engine::kit::Scenario;
use cardfray_engine::{
    Bot, Chance, ChanceOutcome, Knowledge, Language, Narrator, Notation, Presentation, Rng, Rules,
    Seat, Setup, Spot, Steps, Strategy, spaced,
};
use cardfray_words::ENGLISH;

use super::floor::{Floor, Targets};
use super::odds::Shot;
use super::state::{Action, Move};
use super::steps::snap;
use super::{INFO, TargetPractice};

pub type Game = Scenario<TargetPractice>;

const CLASSIC: Floor = Floor {
    speed: false,
    wide: false,
    metres: 2,
};
const SPEED: (&str, &str) = ("variant", "speed");
const PRINTED: (&str, &str) = ("gaps", "printed");
const NARRATOR: Narrator = Narrator {
    reader: Some(Seat::FIRST),
    names: &[],
};

pub fn game_under(rules: &[(&str, &str)]) -> Game {
    cardfray_words::default_to_english();
    Game::new(2, rules)
}

fn centres(floor: Floor, targets: Targets) -> Vec<(i16, i16)> {
    targets
        .iter()
        .map(|target| floor.centre(target))
        .map(|spot| (spot.x, spot.y))
        .collect()
}

fn under(x: i16, y: i16, angle: i16) -> Vec<(i16, i16)> {
    centres(CLASSIC, CLASSIC.under(Spot { x, y, angle }))
}

/// A classic throw that lands at this place.
fn throw(seat: u8, lands: &str) -> String {
    format!("{seat}: throw 0 0 0; lands: {lands}")
}

fn aim_of(game: &mut Game, bot: Bot) -> Spot {
    match TargetPractice::parse(&game.bot_move(bot, 1), Seat::FIRST)
        .unwrap()
        .action
    {
        Action::Throw(aim) => aim,
        Action::Collect => panic!("{bot} collects"),
    }
}

#[test]
fn touching_is_not_overlapping() {
    assert_eq!(
        [under(544, 0, 0), under(543, 0, 0)],
        [vec![], vec![(480, 0)]]
    );
    assert_eq!([under(0, -89, 0), under(0, -88, 0)], [vec![], vec![(0, 0)]]);
    assert_eq!(
        [under(-557, 168, 90), under(-556, 168, 90)],
        [vec![], vec![(-480, 168)]]
    );
    assert_eq!(
        [under(10_000, -10_000, 179), under(-10_000, 0, 0)],
        [vec![], vec![]]
    );
}

#[test]
fn angles_turn_a_card_anticlockwise() {
    assert_eq!(
        [under(545, -65, 45), under(545, -65, 135)],
        [vec![(480, 0)], vec![]]
    );
    assert_eq!(
        [under(545, 233, 45), under(545, 233, 135)],
        [vec![], vec![(480, 168)]]
    );
    assert_eq!(under(60, 84, 90), []);
}

#[test]
fn one_throw_captures_up_to_four_and_earns_another() {
    let mut game = game_under(&[]);
    game.play(&throw(1, "60 84 0")).stands(&[18, 14], &[1]);
    assert_eq!(game.state().sides.map(|side| side.cards), [33, 39]);
    game.play(&throw(1, "60 84 0"))
        .stands(&[18, 14], &[2])
        .refuses("1: throw 0 0 0", "seat 2 to move");
}

#[test]
fn a_capture_with_the_last_card_passes_the_turn() {
    let mut game = game_under(&[("deck", "split")]);
    for column in -4..4 {
        game.stands(&[18, 14 - column], &[1])
            .play(&throw(1, &format!("{} 0 0", 120 * column)));
    }
    game.stands(&[18, 10], &[2]);
}

#[test]
fn a_handicap_keeps_the_middle_columns() {
    assert_eq!(
        centres(CLASSIC, CLASSIC.first(5)),
        [(-120, 0), (-120, 168), (0, 0), (0, 168), (120, 0)]
    );
    let speed = Floor {
        speed: true,
        ..CLASSIC
    };
    assert_eq!(
        centres(speed, speed.first(4)),
        [(-484, 0), (-242, 0), (0, 0), (242, 0)]
    );
    game_under(&[("targets-2", "1")])
        .play(&throw(1, "0 0 0"))
        .ends(Some(1))
        .stands(&[18, 0], &[]);
}

#[test]
fn handicaps_fit_the_variant() {
    let changed = |rules: &[(&str, &str)]| {
        Setup::new(&INFO, 2, rules.iter().copied()).map(|setup| setup.changed())
    };
    assert_eq!(changed(&[("targets-1", "18")]), Ok(vec![]));
    assert_eq!(
        changed(&[("targets-2", "5"), SPEED]),
        Ok(vec![("variant", "speed".to_owned())])
    );
    assert_eq!(
        changed(&[("targets-2", "6"), SPEED]).unwrap_err().key,
        "targets-2"
    );
}

#[test]
fn two_hundred_misses_running_draw_the_game() {
    let mut game = game_under(&[]);
    game.play(&throw(1, "0 900 0")).play(&throw(2, "0 0 0"));
    for _ in 0..100 {
        game.stands(&[17, 18], &[2])
            .play(&throw(2, "0 900 0"))
            .play(&throw(1, "0 900 0"));
    }
    game.ends(None);
}

#[test]
fn the_classic_game_has_no_clock() {
    let mut game = game_under(&[]);
    game.refuses("1: throw 0 0 0 at 5", "only the speed variant")
        .refuses("1: collect", "only in the speed variant");
    game.refuses(
        "1: throw 2001 0 0",
        "x must be a whole number from -2000 to 2000",
    )
    .refuses("1: throw 0 0 180", "from 0 to 179");
    game.play("2: resign").ends(Some(1)).stands(&[18, 18], &[]);
}

#[test]
fn speed_keeps_time_and_captures_a_target_once() {
    let mut game = game_under(&[SPEED]);
    game.stands(&[5, 5], &[1, 2])
        .refuses("2: throw 0 0 0", "ends with its time");
    game.play("2: throw 0 0 0 at 100; lands: 242 0 0")
        .stands(&[4, 5], &[1, 2]);
    game.refuses("1: throw 0 0 0 at 99", "never decrease")
        .refuses("2: throw 0 0 0 at 799", "1 ms too early");
    game.play("1: throw 0 0 0 at 100; lands: 0 168 0; 2: throw 0 0 0 at 800; lands: 242 0 0")
        .stands(&[4, 5], &[1, 2]);
    game.refuses("1: collect at 900", "still have 46 cards")
        .refuses("1: throw 0 0 0 at 4294967296", "the time");
    game.play("1: throw 0 0 0 at 4294967295; lands: 0 900 0")
        .refuses("1: throw 0 0 0 at 4294967295", "too early");
}

#[test]
fn a_seat_without_cards_collects_ten_in_three_seconds() {
    let mut game = game_under(&[SPEED, ("deck", "split")]);
    for nth in 0..21 {
        game.play(&format!("1: throw 0 0 0 at {}; lands: 0 900 0", 700 * nth));
    }
    game.refuses("1: throw 0 0 0 at 15000", "no card")
        .refuses("1: collect at 14699", "too early");
    game.play("1: collect at 15000")
        .refuses("1: throw 0 0 0 at 17999", "too early")
        .play("1: throw 0 0 0 at 18000");
    assert_eq!(
        (game.state().sides[0].cards, game.state().thrown.len()),
        (9, 11)
    );
}

#[test]
fn any_aim_has_a_nearest_point_on_the_grid() {
    let state = TargetPractice::new(&Setup::standard(&INFO));
    for (aim, nearest) in [
        ("throw 71 40 172", "throw 60 42 0"),
        ("throw -2000 2000 150", "throw -540 210 135"),
    ] {
        let steps = TargetPractice::steps_of(
            &state,
            Seat::FIRST,
            &TargetPractice::parse(aim, Seat::FIRST).unwrap(),
        );
        let mut draft = Default::default();
        let built = steps
            .unwrap()
            .into_iter()
            .find_map(|step| TargetPractice::advance(&state, Seat::FIRST, &mut draft, step));
        assert_eq!(TargetPractice::write(&built.unwrap(), Seat::FIRST), nearest);
    }
}

#[test]
fn computed_odds_match_simulated_throws() {
    let rng = &mut Rng::new(1);
    let cases = [
        (1, false, false, 60, 84, 0),
        (2, false, false, 71, 40, 172),
        (5, false, false, -480, 0, 90),
        (1, true, false, 240, 0, 45),
        (1, false, true, 448, 178, 90),
        (2, false, true, -64, 89, 0),
    ];
    for (metres, speed, wide, x, y, angle) in cases {
        let (floor, aim) = (
            Floor {
                speed,
                wide,
                metres,
            },
            Spot { x, y, angle },
        );
        let capture = |_| match (Chance::Landing {
            aim,
            spread: floor.spread(),
        })
        .draw(rng)
        {
            ChanceOutcome::Landing(spot) => floor.under(spot).len(),
            ChanceOutcome::Order(_) => panic!("a throw is not a shuffle"),
        };
        let simulated = (0..200_000).map(capture).sum::<usize>() as f32 / 200_000.0;
        let computed = Shot::at(floor, aim).mean_captures(floor.all());
        assert!(
            (computed / simulated - 1.0).abs() < 0.01,
            "{aim:?}: {computed} against {simulated}"
        );
    }
}

#[test]
fn each_speed_target_has_a_suggested_aim_with_its_odds() {
    let game = game_under(&[SPEED, ("targets-2", "3")]);
    let offers =
        TargetPractice::shortcuts(game.state(), Seat::FIRST, &Default::default(), &NARRATOR);
    let mut labels: Vec<_> = offers
        .iter()
        .map(|(_, offer)| ENGLISH.say(&offer.label))
        .collect();
    labels.sort();
    assert_eq!(
        spaced(labels),
        "Aim at (-240, 0) Aim at (0, 0) Aim at (240, 0)"
    );
    assert!(offers.iter().all(|(_, offer)| {
        offer
            .preview
            .as_ref()
            .is_some_and(|odds| ENGLISH.say(odds).ends_with("% to capture."))
    }));
}

#[test]
fn hard_solves_tactical_positions() {
    let hard = Bot::Hard(Some(256));
    let lone = aim_of(&mut game_under(&[("targets-2", "1")]), hard);
    assert_eq!((lone.x, lone.y), (0, 0));

    let opening = aim_of(&mut game_under(&[]), hard);
    assert!(
        opening.x.abs() >= 360,
        "it works in from an end, so as not to split the rows: {opening:?}"
    );
}

#[test]
fn winning_chances_are_exact_for_a_last_target_each() {
    let game = game_under(&[("targets-1", "1"), ("targets-2", "1")]);
    let chance = |aim| {
        TargetPractice::winning_chance(
            &game.position.knowledge(Seat::FIRST),
            &Move::throw(aim),
            &mut Rng::new(1),
        )
    };
    let best = aim_of(&mut game.clone(), Bot::Hard(Some(4)));
    let hit = f64::from(Shot::at(CLASSIC, best).hit_chance(CLASSIC.first(1)));
    assert!((chance(best) - 1.0 / (2.0 - hit)).abs() < 1e-3);
    assert!(
        (chance(Spot {
            x: 2000,
            y: 0,
            angle: 0
        }) - (1.0 - hit) / (2.0 - hit))
            .abs()
            < 1e-3
    );
}

#[test]
fn printed_gaps_are_a_whole_card_and_leave_speed_alone() {
    let floor = game_under(&[PRINTED]).state().floor;
    let all = centres(floor, floor.all());
    assert_eq!(
        (all[0], all[2], all[17]),
        ((-512, 0), (-384, 0), (512, 178))
    );
    let under = |x, y, angle| floor.under(Spot { x, y, angle }).len();
    assert_eq!(
        [under(64, 0, 0), under(0, 89, 0), under(64, 0, 90)],
        [0, 0, 2]
    );
    assert_eq!(
        game_under(&[SPEED, PRINTED]).state(),
        game_under(&[SPEED]).state()
    );
}

#[test]
fn with_printed_gaps_bots_and_the_grid_reach_every_target() {
    let mut state = game_under(&[PRINTED]).state().clone();
    for target in state.floor.all().iter() {
        let (centre, standing) = (state.floor.centre(target), Targets(1 << target));
        state.sides[1].standing = standing;
        let knowledge = Knowledge {
            seat: Seat::FIRST,
            view: state.clone(),
            memory: &(),
        };
        for bot in [Bot::Easy, Bot::Medium, Bot::Hard(Some(16))] {
            let Action::Throw(aim) = bot
                .choose::<TargetPractice>(&knowledge, &mut Rng::new(1))
                .action
            else {
                panic!("{bot} collects");
            };
            assert_eq!((aim.x, aim.y), (centre.x, centre.y), "{bot}");
        }
        let on_grid = snap(centre);
        assert!((on_grid.x - centre.x).abs() <= 14 && (on_grid.y - centre.y).abs() <= 10);
    }
}

#[test]
fn a_bot_forbidden_to_turn_its_card_throws_straight() {
    let game = game_under(&[PRINTED]);
    let (knowledge, rng) = (game.position.knowledge(Seat::FIRST), &mut Rng::new(1));
    let moves = [
        Bot::Medium.choose(&knowledge, rng),
        TargetPractice::choose_without(&knowledge, 0, rng),
    ];
    assert_eq!(
        moves.map(|mv| TargetPractice::is_of_kind(game.state(), &mv, 0)),
        [true, false]
    );
}
