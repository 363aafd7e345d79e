//! Card Capture's run: deals that can be won without peeking, each harder than the last.

use std::fmt::Write;
use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};
use cardfray_engine::{Deal, Refusal, Rng, Rules, Setup};
use cardfray_games::card_capture::{CardCapture, Dealt};
use clap::Args;

use crate::{GAMES, SEED};

/// Its name, its house rules, and the ease that its stages aim at: the mean of three bots' shares of wins.
type Plan = (
    &'static str,
    &'static [(&'static str, &'static str)],
    [f64; 5],
);

const CHAPTERS: [Plan; 5] = [
    ("ward", &[], [0.90, 0.76, 0.71, 0.66, 0.61]),
    ("gate", &[], [0.56, 0.52, 0.48, 0.44, 0.41]),
    ("tower", &[("jokers", "1")], [0.38, 0.36, 0.34, 0.32, 0.30]),
    ("stair", &[("hand", "3")], [0.25, 0.23, 0.21, 0.19, 0.17]),
    ("keep", &[("jokers", "0")], [0.14, 0.12, 0.10, 0.08, 0.06]),
];
/// How many games each bot plays of every deal, and then of the few that seem nearest to a stage's aim.
const ROUGH_GAMES: u32 = 12;
const FINE_GAMES: u32 = 150;
const FINALISTS: usize = 4;

#[derive(Args)]
pub struct Options {
    /// How many deals each chapter chooses from.
    #[arg(long, default_value_t = 200, value_parser = clap::value_parser!(u16).range(40..))]
    deals: u16,
    /// The folder of the games' sources.
    #[arg(long, default_value = GAMES)]
    sources: PathBuf,
}

struct Measured {
    number: u32,
    rates: [f64; 3],
}

impl Measured {
    fn new(setup: &Setup, number: u32, games: u32, rng: &mut Rng) -> Measured {
        let rates = dealt(setup, number).win_rates(games, rng);
        Measured { number, rates }
    }

    fn ease(&self) -> f64 {
        self.rates.iter().sum::<f64>() / 3.0
    }
}

fn dealt(setup: &Setup, number: u32) -> Dealt {
    Dealt::new(setup, Deal::numbered(number.into()))
}

fn nearest_first(deals: &mut [Measured], aim: f64) {
    deals.sort_by(|a, b| (a.ease() - aim).abs().total_cmp(&(b.ease() - aim).abs()));
}

impl Options {
    pub fn run(&self) -> Result<()> {
        let rng = &mut Rng::new(SEED);
        let mut text = String::from(
            "//! The run, as `cardfray-train run` wrote it. Beside each deal are the shares of games that `easy`, \
             `medium` and\n//! `hard:1` won.\n\nuse cardfray_engine::Chapter;\n\npub const RUN: &[Chapter] = &[\n",
        );
        for (name, rules, aims) in CHAPTERS {
            let setup = Setup::new(CardCapture::INFO, 1, rules.iter().copied());
            let stages = self.stages(&setup.map_err(Refusal::from)?, &aims, rng)?;
            writeln!(
                text,
                "    Chapter {{\n        entry: \"card-capture-run-{name}\","
            )?;
            writeln!(text, "        rules: &{rules:?},\n        deals: &[")?;
            for Measured { number, rates } in stages {
                let [easy, medium, hard] = rates.map(|rate| (100.0 * rate).round());
                writeln!(text, "            {number}, // {easy}%, {medium}%, {hard}%")?;
            }
            text += "        ],\n    },\n";
        }
        let path = self.sources.join("card_capture/run.rs");
        fs::write(&path, text + "];\n")?;
        println!("Wrote {}.", path.display());
        Ok(())
    }

    fn stages(&self, setup: &Setup, aims: &[f64], rng: &mut Rng) -> Result<Vec<Measured>> {
        let mut rough = |_| {
            let number = 10_000_000 + rng.below(90_000_000) as u32;
            Measured::new(setup, number, ROUGH_GAMES, rng)
        };
        let mut pool: Vec<Measured> = (0..self.deals).map(&mut rough).collect();
        let (mut finalists, mut stages) = (Vec::new(), Vec::new());
        for &aim in aims {
            nearest_first(&mut pool, aim);
            let nearest = pool.drain(..FINALISTS).map(|deal| deal.number);
            let winnable = nearest.filter(|&number| dealt(setup, number).par().is_some());
            finalists.extend(winnable.map(|number| Measured::new(setup, number, FINE_GAMES, rng)));
        }
        for &aim in aims {
            nearest_first(&mut finalists, aim);
            finalists.reverse();
            stages.push(finalists.pop().context("too few deals could be won")?);
        }
        stages.sort_by(|a, b| b.ease().total_cmp(&a.ease()));
        Ok(stages)
    }
}
