//! Measures the coach on fresh games, and prints Markdown. `scripts/bench/coach` runs it for `docs/benchmarks.md`.

mod chances;
mod game;
mod hints;
mod mistakes;

use anyhow::Result;
use cardfray_engine::{Bot, Game};
use cardfray_games::with_game;
use clap::{Parser, ValueEnum};

#[derive(Clone, Copy, ValueEnum)]
enum Part {
    /// Chances against outcomes, in each tenth of their range.
    Chances,
    /// How many reported mistakes are confirmed by play-outs, and name a card or a number.
    Mistakes,
    /// Mistakes reported in games played by hints.
    Hints,
    /// The reviews in words, to be read.
    Words,
}

#[derive(Parser)]
struct Options {
    game: String,
    part: Part,
    /// Positions in each tenth, mistakes or games.
    count: usize,
    /// Who plays each position out.
    #[arg(long, default_value = "hard")]
    bot: String,
    /// How often each position is played out. After the first time its hidden cards are imagined, which is fair
    /// only where no rival has chosen what to keep.
    #[arg(long, default_value_t = 1)]
    play_outs: u32,
    /// That of the chances.
    #[arg(long, default_value_t = 1)]
    effort: u32,
    /// The first game's seed. The calibrations were fitted on smaller ones.
    #[arg(long, default_value_t = 500_000)]
    seed: u64,
}

fn measure<G: Game>(options: &Options, bot: Bot) -> Result<()> {
    match options.part {
        Part::Chances => chances::measure::<G>(options, bot),
        Part::Mistakes => mistakes::measure::<G>(options, bot),
        Part::Hints => hints::measure::<G>(options),
        Part::Words => mistakes::print::<G>(options),
    }
}

fn main() -> Result<()> {
    let options = Options::parse();
    let (info, bot) = (cardfray_games::find(&options.game)?, options.bot.parse()?);
    with_game!(info, G => measure::<G>(&options, bot))?
}
