//! Whether reported mistakes are real, by playing both moves out to the end of the game.

use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use cardfray_engine::{Argument, Bot, Game, Language, Message, Rng, Seat, Silent};
use cardfray_table::{Mistake, Review};
use cardfray_words::ENGLISH;

use crate::Options;
use crate::game::{Moment, Played, play_out};

/// Play-outs of each move go on, a batch at a time, until one is this many standard errors ahead.
const BATCH: u32 = 50;
const MAX_PLAY_OUTS: u32 = 1500;
const SETTLED: f64 = 3.0;
/// Only so many mistakes of a game are played out, evenly spaced by cost.
const CHECKED_A_GAME: usize = 3;
const LARGE: f64 = 0.1;

fn review<G: Game>(game: &Played<G>, seed: u64) -> Result<Review> {
    let seat = Seat::at(seed as usize % game.table.setup().players());
    let review = game.table.review(seat, &mut |_, _| true);
    review.context("a review")
}

/// What the mistake costs in play-outs, and the standard error of that.
fn true_cost<G: Game>(moment: &Moment<G>, mistake: &Mistake, bot: Bot) -> Result<(f64, f64)> {
    let seat = moment.seat;
    let moves = [
        G::parse(&mistake.better, seat)?,
        G::parse(&mistake.played, seat)?,
    ];
    let (mut sum, mut squares, mut found) = (0.0, 0.0, (0.0, 0.0));
    for number in 1..=MAX_PLAY_OUTS {
        let rng = &mut Rng::stream(u64::MAX, number.into());
        let world = moment.imagine(rng);
        let [better, played] = moves.each_ref().map(|mv| {
            let mut world = world.clone();
            world.play(seat, mv, &mut Silent);
            play_out(world, seat, bot, &mut rng.clone())
        });
        sum += better - played;
        squares += (better - played).powi(2);
        let count = f64::from(number);
        found = (sum / count, (squares - sum * sum / count).sqrt() / count);
        if number % BATCH == 0 && found.0.abs() > SETTLED * found.1 {
            break;
        }
    }
    Ok(found)
}

fn is_concrete(message: &Message) -> bool {
    fn names_something(argument: &Argument) -> bool {
        match argument {
            Argument::Card(_) | Argument::Number(_) => true,
            Argument::Decimal(_) | Argument::Percent(_) => true,
            Argument::Message(message) => is_concrete(message),
            Argument::List(items) => items.iter().any(names_something),
            Argument::None | Argument::Text(_) | Argument::Seat(_) => false,
        }
    }
    let mut arguments = message.arguments().iter();
    arguments.any(|(_, argument)| names_something(argument))
}

pub fn measure<G: Game>(options: &Options, bot: Bot) -> Result<()> {
    let (mut costs, mut all, mut times) = (Vec::new(), Vec::new(), Vec::new());
    for seed in options.seed.. {
        if costs.len() >= options.count {
            break;
        }
        let (game, start) = (Played::<G>::between_levels(seed)?, Instant::now());
        let mistakes = review(&game, seed)?.mistakes;
        times.push(start.elapsed());
        let stride = mistakes.len().div_ceil(CHECKED_A_GAME).max(1);
        for mistake in mistakes.iter().skip(seed as usize % stride).step_by(stride) {
            let (cost, error) = true_cost(&game.moments[mistake.decision - 1], mistake, bot)?;
            eprintln!(
                "game {seed}, move {}: {} for {}: {:.3} ± {:.3} at {:.2}, played out {cost:.3} ± {:.3}",
                mistake.decision,
                mistake.played,
                mistake.better,
                mistake.cost,
                mistake.margin,
                mistake.chance,
                1.96 * error
            );
            costs.push((mistake.cost, cost, error));
        }
        all.extend(mistakes);
    }
    let worse = costs.iter().filter(|(_, cost, _)| *cost > 0.0).count();
    let is_clear = |(_, cost, error): &&(f64, f64, f64)| *cost > 1.96 * error;
    let mean = |part: fn(&(f64, f64, f64)) -> f64| {
        100.0 * costs.iter().map(part).sum::<f64>() / costs.len() as f64
    };
    let large: Vec<_> = all.iter().filter(|mistake| mistake.cost >= LARGE).collect();
    let concrete = large.iter().filter(|mistake| is_concrete(&mistake.reason));
    times.sort_unstable();
    println!(
        "| Game | Reviews | Mistakes | Played out | Worse | Clearly | Cost said | Cost found | Large | Named | Median review | Slowest |"
    );
    println!(
        "| {} by {bot} | {} | {} | {} | {worse} | {} | {:.1} | {:.1} | {} | {} | {:.1?} | {:.1?} |",
        G::INFO.id,
        times.len(),
        all.len(),
        costs.len(),
        costs.iter().filter(is_clear).count(),
        mean(|costs| costs.0),
        mean(|costs| costs.1),
        large.len(),
        concrete.count(),
        times[times.len() / 2],
        times.last().unwrap_or(&Duration::ZERO),
    );
    Ok(())
}

pub fn print<G: Game>(options: &Options) -> Result<()> {
    for seed in (options.seed..).take(options.count) {
        let review = review(&Played::<G>::between_levels(seed)?, seed)?;
        let accuracy = 100.0 * review.accuracy.unwrap_or(1.0);
        println!("Game {seed}: accuracy {accuracy:.0}%");
        for mistake in &review.mistakes {
            println!(
                "- {}. {}, not {} ({:.0}): {}",
                mistake.decision,
                mistake.better,
                mistake.played,
                100.0 * mistake.cost,
                ENGLISH.say(&mistake.reason)
            );
        }
    }
    Ok(())
}
