//! The long run: very many seeded games through the test kit, shared among every game, player count and house rule.
//!
//! `cargo run --profile dist -p cardfray-games --example soak -- --games 1000000`

use std::num::NonZeroUsize;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::Instant;

use anyhow::{Result, anyhow};
use cardfray_engine::{Game, Language, Rng, Setup, kit};
use cardfray_games::with_game;
use cardfray_words::ENGLISH;
use clap::Parser;
use rayon::prelude::*;

/// Plays seeded games through the test kit on every core. The first failure ends the run, and prints its record.
#[derive(Parser)]
struct Options {
    /// How many games to play in all.
    #[arg(long, default_value_t = 1_000_000)]
    games: usize,
    /// Only this game.
    #[arg(long)]
    game: Option<String>,
    /// The seed of the first game; each next game has the next.
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Cards and legality are checked at every line; steps, menus, secrets and bots at one decision in this many.
    #[arg(long, default_value = "1000")]
    every: NonZeroUsize,
    /// How many threads to use [default: one for each core].
    #[arg(long)]
    threads: Option<NonZeroUsize>,
}

/// Returns the number of record lines checked.
fn soak<G: Game>(options: &Options, games: usize, setups: &[Setup]) -> Result<usize, String> {
    let check = |index: usize| {
        let seed = options.seed.wrapping_add(index as u64);
        // Every other game has a mix of house rules of its own.
        let listed = setups[index / 2 % setups.len()];
        let setup = &match index % 2 {
            0 => listed,
            _ => kit::random_setup(G::INFO, listed.players(), &mut Rng::new(seed)),
        };
        let checked = catch_unwind(AssertUnwindSafe(|| {
            kit::check_game::<G>(setup, seed, options.every.get())
        }));
        let panicked = |_| {
            format!(
                "seed {seed} panics with {} players and {:?}",
                setup.players(),
                setup.changed()
            )
        };
        checked.map_err(panicked)?.map(|lines| lines.len())
    };
    (0..games)
        .into_par_iter()
        .map(check)
        .try_reduce(|| 0, |a, b| Ok(a + b))
}

fn main() -> Result<()> {
    cardfray_words::default_to_english();
    let options = Options::parse();
    rayon::ThreadPoolBuilder::new()
        .num_threads(options.threads.map_or(0, NonZeroUsize::get))
        .build_global()?;
    let infos = match &options.game {
        Some(name) => vec![cardfray_games::find(name)?],
        None => cardfray_games::ALL.to_vec(),
    };
    for (index, info) in infos.iter().enumerate() {
        let games = options.games / infos.len() + usize::from(index < options.games % infos.len());
        let title = ENGLISH.say(&info.title());
        let (setups, start) = (kit::setups(info), Instant::now());
        let lines = with_game!(info, G => soak::<G>(&options, games, &setups))?
            .map_err(|fault| anyhow!("{title} fails the kit:\n{fault}"))?;
        let seconds = start.elapsed().as_secs_f64();
        println!("{title}: {games} games, {lines} lines, {seconds:.1} s");
    }
    println!("{} games, no failure", options.games);
    Ok(())
}
