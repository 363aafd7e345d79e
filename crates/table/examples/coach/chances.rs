//! Whether chances come true. Each position is played out with its true hidden cards.

use anyhow::{Context, Result};
use cardfray_engine::{Bot, Game, Rng, wilson_interval};
use cardfray_table::Effort;

use crate::Options;
use crate::game::{Played, play_out};

/// Few positions are taken from a game, since they share its deal. Each has the same chance of being taken: a fixed
/// number from each game would favour those whose hidden cards end it soon.
const POSITIONS_A_GAME: f64 = 6.0;
const PILOT_GAMES: u64 = 20;
/// The search gives up on rare tenths after so many games for each position that a tenth should have.
const PATIENCE: usize = 30;

#[derive(Clone, Copy, Default)]
struct Tenth {
    positions: usize,
    chances: f64,
    scores: f64,
}

fn tenth_of(chance: f64) -> usize {
    ((chance * 10.0) as usize).min(9)
}

pub fn measure<G: Game>(options: &Options, bot: Bot) -> Result<()> {
    let effort = Effort::new(options.effort).context("no such effort")?;
    let mut tenths = [Tenth::default(); 10];
    let mut moments = 0;
    for seed in 0..PILOT_GAMES {
        moments += Played::<G>::between_levels(!seed)?.moments.len();
    }
    let share = POSITIONS_A_GAME * PILOT_GAMES as f64 / moments as f64;
    for seed in (options.seed..).take(PATIENCE * options.count) {
        if tenths.iter().all(|tenth| tenth.positions >= options.count) {
            break;
        }
        let (game, rng) = (Played::<G>::between_levels(seed)?, &mut Rng::new(!seed));
        for (at, moment) in game.moments.iter().enumerate() {
            if !rng.chance(share) {
                continue;
            }
            let knowledge = moment.knowledge();
            // A few trials of their own say whether the position is likely to fall where more are wanted.
            let likeliest = &G::candidates(&knowledge, rng)[..1];
            let trials = G::sampling(&knowledge).trials.min(4);
            let guesses =
                (0..trials).flat_map(|_| G::winning_chances(&knowledge, likeliest, 0, rng));
            let guess = guesses.sum::<f64>() / f64::from(trials);
            if tenths[tenth_of(guess)].positions >= options.count {
                continue;
            }
            let recollection = game.table.fork(at).recollection(moment.seat);
            let analysis = recollection.coach().analyse(effort, seed, &mut || true);
            let chance = analysis.context("an analysis")?.chance;
            let tenth = &mut tenths[tenth_of(chance)];
            tenth.positions += 1;
            tenth.chances += chance;
            let mut world = moment.position.clone();
            for _ in 0..options.play_outs {
                let score = play_out(world, moment.seat, bot, rng);
                tenth.scores += score / f64::from(options.play_outs);
                world = moment.imagine(rng);
            }
        }
    }
    println!(
        "| {} by {bot} | Positions | Chance | Won | 95% interval | Off by |",
        G::INFO.id
    );
    for (index, tenth) in tenths.iter().enumerate() {
        let count = tenth.positions as f64;
        let (chance, won) = (tenth.chances / count, tenth.scores / count);
        let games = count * f64::from(options.play_outs);
        let [low, high] = wilson_interval(won, games, 1.96).map(|end| 100.0 * end);
        println!(
            "| {}–{}% | {count} | {:.1} | {:.1} | {low:.1}–{high:.1} | {:+.1} |",
            10 * index,
            10 * index + 10,
            100.0 * chance,
            100.0 * won,
            100.0 * (won - chance)
        );
    }
    Ok(())
}
