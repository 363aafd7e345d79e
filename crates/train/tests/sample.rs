//! The sample game learns with no features of its own, as `docs/training.md` shows.
#![allow(clippy::unwrap_used)]

#[path = "../../games/tests/sample/whist/mod.rs"]
mod whist;

use std::fs;

use cardfray_ai::{Observed, Weights};
use cardfray_engine::{Bot, Rules, Setup};
use cardfray_train::{Lineup, PolicyCourse, Report, Run};

use whist::Whist;

fn train(run: &Run) -> anyhow::Result<(Vec<Weights>, Vec<Report>)> {
    let setup = Setup::standard(Whist::INFO);
    let course = PolicyCourse {
        features: Observed::<Whist>::default(),
        lineup: Box::new(move |_| Lineup::self_play(setup)),
        test: Box::new(move |rng| Lineup::against(Bot::Random, setup, rng)),
        teacher: None,
        head_start: 0.0,
        study: 0.6,
    };
    let mut reports = Vec::new();
    let weights = run.train(&course, Vec::new(), |report| reports.push(report))?;
    Ok((weights, reports))
}

const SHORT: Run = Run {
    games: 16,
    games_a_round: 4,
    batch: 128,
    rate: 0.003,
    seed: 1,
    reports: 2,
    test_games: 10,
    checkpoints: None,
};

#[test]
fn short_whist_learns_to_beat_random_play() {
    let run = Run {
        games: 60_000,
        games_a_round: 128,
        reports: 4,
        test_games: 4000,
        ..SHORT
    };
    let (_, reports) = train(&run).unwrap();
    reports
        .iter()
        .for_each(|Report { games, score }| println!("| {games} | {score} |"));
    let (before, after) = (reports[0].score, reports[4].score);
    assert!(
        after.interval[0] > before.interval[1].max(0.55),
        "{reports:?}"
    );
}

#[test]
fn a_seed_fixes_the_weights_on_any_number_of_threads() {
    let on = |threads, seed| {
        let pool = rayon::ThreadPoolBuilder::new()
            .num_threads(threads)
            .build()
            .unwrap();
        pool.install(|| train(&Run { seed, ..SHORT }).unwrap().0)
    };
    assert_eq!(on(1, 1), on(3, 1));
    assert_ne!(on(1, 1), on(1, 2));
}

#[test]
fn a_run_goes_on_from_its_checkpoint_and_names_a_damaged_one() {
    let folder = tempfile::tempdir().unwrap();
    let run = Run {
        checkpoints: Some(folder.path().into()),
        ..SHORT
    };
    let games = |run| Vec::from_iter(train(run).unwrap().1.iter().map(|report| report.games));
    assert_eq!(games(&run), [0, 8, 16]);
    fs::write(folder.path().join("round"), "2").unwrap();
    assert_eq!(games(&run), [8, 16]);
    fs::write(folder.path().join("4-1.weights"), "CFNN").unwrap();
    let error = format!("{:#}", train(&run).unwrap_err());
    assert!(
        error.contains("cannot go on from the checkpoint") && error.contains("cut short"),
        "{error}"
    );
}
