//! How each set of weights is made.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use cardfray_ai::Weights;
use cardfray_engine::{Bot, Rng, Rules, Setup};
use cardfray_games::capture_the_commander::{CaptureTheCommander, CommanderEvaluation, duellist};
use cardfray_games::card_capture::{CardCapture, CardCaptureEvaluation};
use cardfray_games::superjack::{Superjack, SuperjackFeatures};
use cardfray_train::{Course, Lineup, PolicyCourse, Run, ValueCourse, random_rules};
use clap::{Args, ValueEnum};

use crate::{GAMES, SEED, progress};

pub const SUPERJACK: &[&str] = &[
    "superjack/bot/policy.weights",
    "superjack/bot/value.weights",
];
const CROWD: &[&str] = &[
    "superjack/bot/crowd-policy.weights",
    "superjack/bot/crowd-value.weights",
];
pub const HOUSE: &[&str] = &[
    "superjack/bot/house-policy.weights",
    "superjack/bot/house-value.weights",
];
pub const COMMANDER: &[&str] = &["capture_the_commander/bot/value.weights"];
const CARD_CAPTURE: &[&str] = &["card_capture/bot/value.weights"];
const FEW_JOKERS: &[&str] = &["card_capture/bot/few-jokers.weights"];
const SMALL_HAND: &[&str] = &["card_capture/bot/small-hand.weights"];

#[derive(Clone, Copy, ValueEnum)]
enum Set {
    Superjack,
    /// Goes on from superjack.
    SuperjackCrowd,
    /// Goes on from superjack.
    SuperjackHouse,
    Commander,
    /// Goes on from commander, and writes over it.
    CommanderCrowd,
    CardCapture,
    /// Goes on from card-capture.
    CardCaptureFewJokers,
    /// Goes on from card-capture.
    CardCaptureSmallHand,
}

#[derive(Args)]
pub struct Options {
    set: Set,
    /// How many games to learn from, if not as many as the bots did.
    #[arg(long)]
    games: Option<u64>,
    /// The folder of the games' sources.
    #[arg(long, default_value = GAMES)]
    sources: PathBuf,
    /// Each set has a folder in this one. A run goes on from what it finds there.
    #[arg(long, default_value = "target/checkpoints")]
    checkpoints: PathBuf,
}

impl Options {
    pub fn run(&self) -> Result<()> {
        match self.set {
            Set::Superjack => self.train(&superjack(), 700_000, 0.001, &[], SUPERJACK),
            Set::SuperjackCrowd => self.train(&superjack_crowd(), 50_000, 0.0007, SUPERJACK, CROWD),
            Set::SuperjackHouse => {
                self.train(&superjack_house(), 150_000, 0.0007, SUPERJACK, HOUSE)
            }
            Set::Commander => self.train(&commander(), 600_000, 0.002, &[], COMMANDER),
            Set::CommanderCrowd => {
                self.train(&commander_crowd(), 400_000, 0.001, COMMANDER, COMMANDER)
            }
            Set::CardCapture => self.train(
                &card_capture(usual_rules, 0.075),
                200_000,
                0.003,
                &[],
                CARD_CAPTURE,
            ),
            Set::CardCaptureFewJokers => self.train(
                &card_capture(few_jokers, 0.5),
                60_000,
                0.002,
                CARD_CAPTURE,
                FEW_JOKERS,
            ),
            Set::CardCaptureSmallHand => self.train(
                &card_capture(small_hand, 0.5),
                60_000,
                0.002,
                CARD_CAPTURE,
                SMALL_HAND,
            ),
        }
    }

    fn train(
        &self,
        course: &impl Course,
        games: u64,
        rate: f64,
        start: &[&str],
        files: &[&str],
    ) -> Result<()> {
        let name = self.set.to_possible_value().context("a set has no name")?;
        let games = self.games.unwrap_or(games);
        let run = Run {
            games,
            games_a_round: 128,
            batch: 128,
            rate,
            seed: SEED,
            reports: 20,
            test_games: (games / 200).clamp(1, 2000),
            checkpoints: Some(self.checkpoints.join(name.get_name())),
        };
        // Before hours are spent on weights that would have nowhere to go.
        for file in files {
            let path = self.sources.join(file);
            fs::metadata(&path).with_context(|| format!("cannot find {}", path.display()))?;
        }
        let trained = run.train(
            course,
            read(&self.sources, start)?,
            progress::table("Won without search"),
        )?;
        for (file, weights) in files.iter().zip(trained) {
            let path = self.sources.join(file);
            fs::write(&path, weights.to_bytes())
                .with_context(|| format!("cannot write {}", path.display()))?;
        }
        Ok(())
    }
}

pub fn read(sources: &Path, files: &[&str]) -> Result<Vec<Weights>> {
    let read = |file: &&str| {
        let path = sources.join(file);
        let weights = || Ok::<_, anyhow::Error>(Weights::from_bytes(&fs::read(&path)?)?);
        weights().with_context(|| format!("cannot read {}", path.display()))
    };
    files.iter().map(read).collect()
}

/// A beginner opens this share of games, for up to so many moves.
fn opened_by_beginners(setup: Setup, share: f64, most_moves: usize, rng: &mut Rng) -> Lineup {
    Lineup {
        beginners_moves: if rng.chance(share) {
            rng.below(most_moves)
        } else {
            0
        },
        ..Lineup::self_play(setup)
    }
}

fn superjack() -> PolicyCourse<SuperjackFeatures> {
    let lineup = |rng: &mut Rng| {
        let players = if rng.chance(0.17) {
            3 + rng.below(2)
        } else {
            2
        };
        let changes = if rng.chance(0.33) { 0.15 } else { 0.0 };
        let setup = random_rules(Superjack::INFO, players, changes, rng);
        opened_by_beginners(setup, 0.1, 150, rng)
    };
    PolicyCourse {
        features: SuperjackFeatures,
        lineup: Box::new(lineup),
        test: Box::new(|rng| Lineup::against(Bot::Medium, Setup::standard(Superjack::INFO), rng)),
        teacher: Some((Bot::Medium, 0.07)),
        head_start: 0.0,
        study: 0.6,
    }
}

/// Among three or four, self-play settles on customs, such as sparing the weakest, that lose to players who do not share
/// them. So `medium` takes seats too.
fn superjack_crowd() -> PolicyCourse<SuperjackFeatures> {
    let lineup = |rng: &mut Rng| {
        let changes = if rng.chance(0.25) { 0.15 } else { 0.0 };
        let setup = random_rules(Superjack::INFO, [3, 4, 4][rng.below(3)], changes, rng);
        let (mut lineup, own_kind) = (
            Lineup::against(Bot::Medium, setup, rng),
            [0.0, 0.4, 1.0][rng.below(3)],
        );
        for bot in &mut lineup.bots {
            bot.take_if(|_| rng.chance(own_kind));
        }
        lineup
    };
    let among_four = |rng: &mut Rng| {
        Lineup::against(Bot::Medium, random_rules(Superjack::INFO, 4, 0.0, rng), rng)
    };
    PolicyCourse {
        lineup: Box::new(lineup),
        test: Box::new(among_four),
        teacher: None,
        ..superjack()
    }
}

/// Duels under house rules alone, most often several at once.
fn superjack_house() -> PolicyCourse<SuperjackFeatures> {
    PolicyCourse {
        lineup: Box::new(|rng| opened_by_beginners(likely_rules(rng), 0.1, 100, rng)),
        test: Box::new(|rng| Lineup::against(Bot::Medium, likely_rules(rng), rng)),
        teacher: None,
        ..superjack()
    }
}

/// Superjack's house rules as people might set them: a changed one takes the nearer to its default of two other values.
fn likely_rules(rng: &mut Rng) -> Setup {
    let (info, chance) = (Superjack::INFO, [0.15, 0.25, 0.4][rng.below(3)]);
    let mut rules = Vec::new();
    for rule in info.house_rules {
        let usual = rule.default();
        let others: Vec<u16> = rule.range().filter(|&value| value != usual).collect();
        let drawn = [(); 2].map(|()| others[rng.below(others.len())]);
        if rng.chance(chance)
            && let Some(value) = drawn.into_iter().min_by_key(|value| value.abs_diff(usual))
        {
            rules.push((rule.key, rule.text(value)));
        }
    }
    Setup::new(info, 2, rules).unwrap_or_else(|_| Setup::standard(info))
}

pub fn commander() -> ValueCourse<CommanderEvaluation> {
    let info = CaptureTheCommander::INFO;
    let lineup = move |rng: &mut Rng| {
        let players = [2, 2, 2, 3, 4][rng.below(5)];
        let changes = if rng.chance(0.2) { 0.3 } else { 0.0 };
        let setup = random_rules(info, players, changes, rng);
        // Weak players are met too, or it could not learn what their habits let it risk.
        match rng.below(6) {
            weak @ 0..3 => Lineup::against(Bot::NAMED[weak], setup, rng),
            _ => Lineup::self_play(setup),
        }
    };
    ValueCourse {
        evaluation: CommanderEvaluation,
        lineup: Box::new(lineup),
        test: Box::new(move |rng| Lineup::against(Bot::Medium, Setup::standard(info), rng)),
        stand_in: Bot::Medium,
        partner: None,
        lambda: 0.5,
        exploration: 0.03,
        shaping: 0.0,
    }
}

/// Among three or four it meets duellists, who leave openings that its own kind do not. The other games are as before,
/// so that it forgets nothing.
fn commander_crowd() -> ValueCourse<CommanderEvaluation> {
    let (info, usual) = (CaptureTheCommander::INFO, commander().lineup);
    let lineup = move |rng: &mut Rng| {
        if rng.chance(0.5) {
            return usual(rng);
        }
        let setup = random_rules(info, [3, 4, 4, 4][rng.below(4)], 0.0, rng);
        Lineup::against(Bot::Hard(Some(1)), setup, rng)
    };
    let among_four =
        move |rng: &mut Rng| Lineup::against(Bot::Medium, random_rules(info, 4, 0.0, rng), rng);
    ValueCourse {
        lineup: Box::new(lineup),
        test: Box::new(among_four),
        partner: Some(duellist),
        ..commander()
    }
}

type HouseRules = Vec<(&'static str, &'static str)>;

fn usual_rules(rng: &mut Rng) -> HouseRules {
    vec![("joker", if rng.chance(0.2) { "spent" } else { "hand" })]
}

fn few_jokers(rng: &mut Rng) -> HouseRules {
    let mut rules = usual_rules(rng);
    rules.push(("jokers", ["0", "1"][rng.below(2)]));
    rules.push(("late-row", ["closes", "stays"][rng.below(2)]));
    rules
}

fn small_hand(rng: &mut Rng) -> HouseRules {
    let mut rules = usual_rules(rng);
    rules.push(("hand", "3"));
    rules.push(("jokers", ["2", "2", "2", "1", "0"][rng.below(5)]));
    rules.push(("late-row", ["closes", "stays"][rng.below(2)]));
    rules
}

fn card_capture(
    rules: fn(&mut Rng) -> HouseRules,
    shaping: f32,
) -> ValueCourse<CardCaptureEvaluation> {
    #[expect(
        clippy::expect_used,
        reason = "the rules are this file's own, and no input reaches them"
    )]
    let setup = move |rng: &mut Rng| {
        Setup::new(CardCapture::INFO, 1, rules(rng)).expect("these rules go together")
    };
    ValueCourse {
        evaluation: CardCaptureEvaluation,
        lineup: Box::new(move |rng| opened_by_beginners(setup(rng), 0.3, 80, rng)),
        test: Box::new(move |rng| Lineup::self_play(setup(rng))),
        stand_in: Bot::Medium,
        partner: None,
        lambda: 0.6,
        exploration: 0.02,
        shaping,
    }
}
