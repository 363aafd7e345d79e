//! How strong and how quick a game's bots are, as Markdown.
//!
//! `cargo run --profile dist -p cardfray-games --example strength -- GAME`

mod arena;
mod fit;
mod levels;
mod played;
mod report;

use std::num::{NonZeroU32, NonZeroUsize};

use anyhow::Result;
use cardfray_engine::{Bot, Game, Language, Refusal, Setup};
use cardfray_games::with_game;
use cardfray_words::ENGLISH;
use clap::{Parser, ValueEnum};

use arena::Arena;
use levels::Lengths;

/// Measures a game's bots on numbered deals, with the seats rotated.
#[derive(Parser)]
struct Options {
    /// The game's id.
    game: String,
    /// Games for each pairing of the ladder.
    #[arg(long, default_value = "1000")]
    games: NonZeroU32,
    /// From this level up, a level's matches have only so many games: 9=400,11=100.
    #[arg(long, value_name = "LEVEL=GAMES", value_delimiter = ',', value_parser = level_and_games)]
    fewer: Vec<(usize, u32)>,
    /// Games against plain information-set search [default: a tenth of --games].
    #[arg(long)]
    ismcts_games: Option<NonZeroU32>,
    /// Give plain search at least this many milliseconds a decision, however quick hard is.
    #[arg(long, default_value_t = 0)]
    ismcts_ms: u32,
    /// Games in which each level's decisions are timed.
    #[arg(long, default_value = "10")]
    timed_games: NonZeroU32,
    /// Hard's budget [default: the game's own].
    #[arg(long, value_name = "ITERATIONS", value_parser = clap::value_parser!(u32).range(1..=Bot::MAX_ITERATIONS.into()))]
    hard: Option<u32>,
    /// Print only these parts.
    #[arg(long, value_delimiter = ',')]
    only: Vec<Part>,
    /// In place of the ladder, these bots, weakest first: medium,hard:500,hard.
    #[arg(long, value_delimiter = ',')]
    bots: Vec<Bot>,
    /// How many players: the first-named bot in one seat and its rival in all the others [default: the fewest].
    #[arg(long)]
    players: Option<usize>,
    /// A house rule.
    #[arg(long, value_name = "KEY=VALUE", value_parser = key_and_value)]
    rule: Vec<(String, String)>,
    /// The number of the first deal. Bots are tuned on deals from 1,000,000 up.
    #[arg(long, default_value_t = 0)]
    seed: u32,
    /// How many games to play at once.
    #[arg(long, default_value = "1")]
    threads: NonZeroUsize,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Part {
    /// Each named bot against each weaker one; for a solitaire, each one's win rate.
    Ladder,
    /// The rating of each of the game's levels, from matches against the three below it and medium.
    Levels,
    /// CPU time a decision.
    Time,
    /// Hard against plain information-set search that has ten times its CPU time.
    Ismcts,
}

fn key_and_value(text: &str) -> Result<(String, String), &'static str> {
    let (key, value) = text
        .split_once('=')
        .ok_or("write a house rule as KEY=VALUE")?;
    Ok((key.to_owned(), value.to_owned()))
}

fn level_and_games(text: &str) -> Result<(usize, u32), &'static str> {
    let read = |(level, games): (&str, &str)| {
        Some((level.parse().ok()?, games.parse::<NonZeroU32>().ok()?.get()))
    };
    let pair = text.split_once('=').and_then(read);
    pair.ok_or("write a level and its games as 9=400")
}

fn measure<G: Game>(options: &Options) -> Result<()> {
    let setup = Setup::new(
        G::INFO,
        options.players.unwrap_or(G::INFO.min_players),
        options.rule.clone(),
    )
    .map_err(Refusal::from)?;
    let arena = Arena::<G>::new(setup, options.seed.into());
    let hard = Bot::Hard(options.hard);
    let ladder = [Bot::Random, Bot::Easy, Bot::Medium, hard];
    let bots = if options.bots.is_empty() {
        &ladder[..]
    } else {
        &options.bots
    };
    let wanted = |part| options.only.is_empty() || options.only.contains(&part);
    println!("## {}", ENGLISH.say(&G::INFO.title()));
    if wanted(Part::Ladder) {
        report::ladder(&arena, bots, options.games.get());
    }
    if wanted(Part::Levels) {
        let (games, fewer) = (options.games.get(), &options.fewer);
        levels::report(&arena, &Lengths { games, fewer });
    }
    if wanted(Part::Time) {
        report::times(&arena, bots, options.timed_games.get());
    }
    if wanted(Part::Ismcts) {
        let games = options
            .ismcts_games
            .map_or(options.games.get().div_ceil(10), NonZeroU32::get);
        report::against_ismcts(
            &arena,
            hard,
            games,
            options.timed_games.get(),
            options.ismcts_ms,
        );
    }
    Ok(())
}

fn main() -> Result<()> {
    cardfray_words::default_to_english();
    let options = Options::parse();
    rayon::ThreadPoolBuilder::new()
        .num_threads(options.threads.get())
        .build_global()?;
    with_game!(cardfray_games::find(&options.game)?, G => measure::<G>(&options))?
}
