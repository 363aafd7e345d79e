//! Makes what the bots and the solitaire modes ship with. `docs/training.md` is its manual.

mod advised;
mod best_moves;
mod best_response;
mod daily;
mod one_sided;
mod progress;
mod puzzles;
mod run;
mod weights;

use anyhow::Result;
use clap::Parser;

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// Where the games keep their weights and puzzles, from the root of the repository.
const GAMES: &str = "crates/games/src";
/// The benchmarks' seeds are small, so none of their deals has been trained on.
const SEED: u64 = 1_000_000;

/// Makes Cardfray's weights, puzzles, daily deals and run. Run it from the root of the repository.
#[derive(Parser)]
enum Command {
    /// Trains a set of weights, and writes it over the one that the bots use.
    Weights(weights::Options),
    /// Trains a player to beat one frozen bot in a game for two, and prints its learning curve.
    BestResponse(best_response::Options),
    /// Adds puzzles to the end of a game's puzzles.toml.
    Puzzles(puzzles::Options),
    /// Adds deals to the end of Card Capture's daily.txt.
    Daily(daily::Options),
    /// Chooses the stages of Card Capture's run, and writes them over its run.rs.
    Run(run::Options),
}

fn main() -> Result<()> {
    cardfray_words::default_to_english();
    match Command::parse() {
        Command::Weights(options) => options.run(),
        Command::BestResponse(options) => options.run(),
        Command::Puzzles(options) => options.run(),
        Command::Daily(options) => options.run(),
        Command::Run(options) => options.run(),
    }
}
