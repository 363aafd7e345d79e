//! How exploitable a bot is. Each learner starts from `hard`'s weights or its advice, and plays only against that bot.

use std::num::NonZeroU64;
use std::path::PathBuf;

use anyhow::{Context, Result};
use cardfray_ai::{Features, Network, Weights};
use cardfray_engine::{Bot, Game, Language, Refusal, Rng, Setup};
use cardfray_games::capture_the_commander::CaptureTheCommander;
use cardfray_games::superjack::{Superjack, SuperjackFeatures};
use cardfray_games::target_practice::TargetPractice;
use cardfray_games::twelve_man_combat::TwelveManCombat;
use cardfray_train::{Course, Lineup, PolicyCourse, Run, Score, ValueCourse};
use clap::{Args, ValueEnum};

use crate::advised::Advised;
use crate::one_sided::OneSided;
use crate::{GAMES, SEED, progress, weights};

#[derive(Clone, Copy, ValueEnum)]
enum Duel {
    CaptureTheCommander,
    Superjack,
    TargetPractice,
    TwelveManCombat,
}

#[derive(Args)]
pub struct Options {
    game: Duel,
    /// The frozen bot, such as medium or hard:1.
    rival: Bot,
    /// The bot that the learner is measured beside, and that advises it in a game with no weights to start from.
    #[arg(long, default_value = "hard:1")]
    hard: Bot,
    /// A house rule.
    #[arg(long = "rule", value_name = "KEY=VALUE")]
    rules: Vec<String>,
    /// How many games to learn from.
    #[arg(long, default_value = "50000")]
    games: NonZeroU64,
    /// How many games to measure the result in. Each point of the curve has a quarter as many.
    #[arg(long, default_value = "8000")]
    test_games: NonZeroU64,
    /// The folder of the games' sources.
    #[arg(long, default_value = GAMES)]
    sources: PathBuf,
}

type Lineups = Box<dyn Fn(&mut Rng) -> Lineup + Sync>;

impl Options {
    pub fn run(&self) -> Result<()> {
        match self.game {
            Duel::CaptureTheCommander => {
                let course = ValueCourse {
                    lineup: self.lineups::<CaptureTheCommander>()?,
                    test: self.lineups::<CaptureTheCommander>()?,
                    stand_in: self.hard,
                    ..weights::commander()
                };
                let start = weights::read(&self.sources, weights::COMMANDER)?;
                self.train::<CaptureTheCommander>(&course, start, 0.0005)
            }
            Duel::Superjack => {
                let files = if self.rules.is_empty() {
                    weights::SUPERJACK
                } else {
                    weights::HOUSE
                };
                let start = weights::read(&self.sources, files)?;
                self.train::<Superjack>(&self.course(OneSided(SuperjackFeatures))?, start, 0.0003)
            }
            Duel::TargetPractice => self.train_advised::<TargetPractice>(),
            Duel::TwelveManCombat => self.train_advised::<TwelveManCombat>(),
        }
    }

    fn lineups<G: Game>(&self) -> Result<Lineups> {
        let rules = self.rules.iter().map(|rule| rule.split_once('='));
        let rules: Vec<_> = rules
            .collect::<Option<_>>()
            .context("write a house rule as KEY=VALUE")?;
        let (rival, setup) = (
            self.rival,
            Setup::new(G::INFO, 2, rules).map_err(Refusal::from)?,
        );
        Ok(Box::new(move |rng| Lineup::against(rival, setup, rng)))
    }

    fn course<F: Features>(&self, features: F) -> Result<PolicyCourse<F>> {
        Ok(PolicyCourse {
            features,
            lineup: self.lineups::<F::Game>()?,
            test: self.lineups::<F::Game>()?,
            teacher: None,
            head_start: 0.0,
            study: 0.6,
        })
    }

    fn train_advised<G: Game>(&self) -> Result<()> {
        let course = PolicyCourse {
            teacher: Some((self.hard, 0.1)),
            head_start: 0.03,
            study: 0.2,
            ..self.course(Advised::<G>::by(self.hard))?
        };
        self.train::<G>(&course, Vec::new(), 0.001)
    }

    fn train<G: Game>(&self, course: &impl Course, start: Vec<Weights>, rate: f64) -> Result<()> {
        let test_games = self.test_games.get();
        let run = Run {
            games: self.games.get(),
            games_a_round: 128,
            batch: 128,
            rate,
            seed: 2 * SEED,
            reports: 4,
            test_games: test_games.div_ceil(4),
            checkpoints: None,
        };
        let title = cardfray_words::ENGLISH.say(&G::INFO.title());
        println!("## {title}, against {}\n", self.rival);
        let trained = run.train(course, start, progress::table("Score"))?;
        let networks: Vec<Network> = trained.iter().map(Network::new).collect();
        println!("\n| Player | Games | Score | 95% interval |\n|---|--:|--:|--:|");
        let score = Score::over(0..test_games, 0, |rng| course.test(&networks, rng));
        println!("| best response | {test_games} | {score} |");
        if self.hard != self.rival {
            let lineups = self.lineups::<G>()?;
            let play = |rng: &mut Rng| {
                lineups(rng).score::<G>(rng, |knowledge, rng| self.hard.choose(knowledge, rng))
            };
            println!(
                "| {} | {test_games} | {} |",
                self.hard,
                Score::over(0..test_games, 0, play)
            );
        }
        Ok(())
    }
}
