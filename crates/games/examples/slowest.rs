//! Searches for the positions that cost `hard` and analysis most time, and prints them as Markdown.
//!
//! `cargo run --profile dist -p cardfray-games --example slowest -- superjack`
//!
//! Players who hold back some kinds of move fill a table as ordinary play never does. The search times positions from
//! such games under random house rules, and then plays on at random from near the slowest so far.

use std::hint::black_box;
use std::num::NonZeroUsize;
use std::time::Duration;

use anyhow::Result;
use cardfray_engine::{
    Bot, Game, Knowledge, Language, Narrator, Position, Rng, Setup, Silent, kit,
};
use cardfray_games::with_game;
use cardfray_words::ENGLISH;
use clap::Parser;
use cpu_time::ThreadTime;

/// How many of the slowest positions are played on from, and how many are printed.
const KEPT: usize = 8;
const PRINTED: usize = 3;
/// The most moves from a kept position to the next that is timed.
const MAX_STEP: usize = 8;
/// How many random moves are drawn in search of one that is not held back.
const TRIES: usize = 30;

/// Searches for the positions in which hard thinks longest.
#[derive(Parser)]
struct Options {
    /// The game's id.
    game: String,
    /// How many positions to time.
    #[arg(long, default_value = "600")]
    positions: NonZeroUsize,
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

#[derive(Clone)]
struct Line<G: Game> {
    setup: Setup,
    /// Every position in which a seat had to move.
    positions: Vec<Position<G>>,
}

impl<G: Game> Line<G> {
    /// A game played for a random time without most of the optional moves.
    fn held_back(rng: &mut Rng) -> Line<G> {
        let players =
            G::INFO.min_players + rng.below(G::INFO.max_players - G::INFO.min_players + 1);
        let setup = kit::random_setup(G::INFO, players, rng);
        let mut start = Position::new(&setup);
        start.settle(rng, &mut Silent);
        let mut line = Line {
            setup,
            positions: vec![start],
        };
        // Attacks are what empties a table, and the kinds that fill it come first.
        let kinds = G::INFO.study.optional_moves.len();
        let allowed = rng.below(kinds / 2 + 1);
        let held_back: Vec<usize> = (allowed..kinds).filter(|_| rng.chance(0.9)).collect();
        line.play_on(usize::MAX, rng, |knowledge: &Knowledge<G>, rng| {
            let is_allowed = |mv: &G::Move| {
                !held_back
                    .iter()
                    .any(|&kind| G::is_of_kind(&knowledge.view, mv, kind))
            };
            let sensible = Bot::Medium.choose(knowledge, rng);
            let others = (0..TRIES).map(|_| Bot::Random.choose(knowledge, rng));
            let mut moves = std::iter::once(sensible.clone()).chain(others);
            moves.find(is_allowed).unwrap_or(sensible)
        });
        line.positions.truncate(1 + rng.below(line.positions.len()));
        line
    }

    /// Goes back a few moves, and on by a few others.
    fn varied(mut self, rng: &mut Rng) -> Line<G> {
        let kept = self.positions.len().saturating_sub(rng.below(MAX_STEP));
        self.positions.truncate(kept.max(1));
        self.play_on(1 + rng.below(MAX_STEP), rng, |knowledge, rng| {
            [Bot::Random, Bot::Medium][rng.below(2)].choose(knowledge, rng)
        });
        self
    }

    fn last(&self) -> &Position<G> {
        &self.positions[self.positions.len() - 1]
    }

    /// Stops short of the game's end.
    fn play_on(
        &mut self,
        moves: usize,
        rng: &mut Rng,
        choose: impl Fn(&Knowledge<G>, &mut Rng) -> G::Move,
    ) {
        for _ in 0..moves {
            let mut next = self.last().clone();
            let seat = next.to_move().first().unwrap_or_default();
            let mv = choose(&next.knowledge(seat), rng);
            next.play(seat, &mv, &mut Silent);
            next.settle(rng, &mut Silent);
            if next.to_move().is_empty() {
                return;
            }
            self.positions.push(next);
        }
    }

    /// The CPU time of `hard`'s move with its reason, and then of one trial of its move.
    fn time(&self) -> [Duration; 2] {
        let seat = self.last().to_move().first().unwrap_or_default();
        let (knowledge, rng) = (self.last().knowledge(seat), &mut Rng::new(0));
        let narrator = Narrator {
            reader: Some(seat),
            names: &[],
        };
        let start = ThreadTime::now();
        let mv = Bot::Hard(None).choose(&knowledge, rng);
        black_box(G::explain(&knowledge, &mv, &narrator));
        let hint = start.elapsed();
        black_box(G::winning_chance(&knowledge, &mv, rng));
        [hint, start.elapsed() - hint]
    }
}

fn print_slowest<G: Game>(options: &Options) {
    let (rng, positions) = (&mut Rng::new(options.seed), options.positions.get());
    let mut slowest: Vec<([Duration; 2], Line<G>)> = Vec::new();
    for tried in 0..positions {
        let line = match rng.pick(&slowest) {
            Some((_, line)) if tried > positions / 2 => line.clone(),
            _ => Line::held_back(rng),
        };
        let line = line.varied(rng);
        slowest.push((line.time(), line));
        slowest.sort_by_key(|([hint, chance], _)| std::cmp::Reverse(*hint + *chance));
        slowest.truncate(KEPT);
    }
    println!(
        "## {}, the slowest of {positions} positions\n",
        ENGLISH.say(&G::INFO.title())
    );
    println!("| Move | One trial | Players | Moves so far | House rules |\n|--:|--:|--:|--:|---|");
    for ([hint, chance], Line { setup, positions }) in slowest.iter().take(PRINTED) {
        let (players, moves, rules) = (setup.players(), positions.len() - 1, setup.changed());
        println!("| {hint:.0?} | {chance:.0?} | {players} | {moves} | {rules:?} |");
    }
}

fn main() -> Result<()> {
    cardfray_words::default_to_english();
    let options = Options::parse();
    let info = cardfray_games::find(&options.game)?;
    Ok(with_game!(info, G => print_slowest::<G>(&options))?)
}
