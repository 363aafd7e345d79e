//! `cardfray hint`.

use std::path::PathBuf;
use std::process::ExitCode;

use cardfray_engine::{Bot, Rng};

use crate::files::{self, Refused};
use crate::{options, term};

#[derive(clap::Args)]
pub struct Args {
    /// A .fray record, or - for standard input
    file: PathBuf,
    /// The bot to ask: random, easy, medium, hard or hard:ITERATIONS
    #[arg(long, value_name = "NAME", default_value = "hard")]
    bot: String,
    /// Fixes the bot's answer
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
    /// The seat to advise, where several may move [default: the one whose line comes next]
    #[arg(long, value_name = "N")]
    seat: Option<usize>,
    /// Print JSON
    #[arg(long)]
    pub json: bool,
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let bot: Bot = args.bot.parse()?;
    let table = files::read_record(&args.file)?;
    let status = table.status();
    let refused = |reason: &str| Refused::new(&args.file, None, reason);
    let next = status
        .next_in_record
        .first()
        .ok_or_else(|| refused("the game is over, so there is no move to make"))?;
    let seat = args.seat.map_or(Ok(next), |number| {
        options::seat(number, table.setup().players())
    })?;
    let knowledge = table
        .knowledge(seat)
        .ok_or_else(|| refused(&format!("it is not seat {seat}'s move")))?;
    let at = status
        .timing
        .map(|timing| timing.ready[seat].max(timing.now));
    let hint = knowledge.hint(bot, &mut Rng::new(args.seed), at);
    if args.json {
        term::print_json(&hint)?;
    } else {
        say!(
            "{}\n{}",
            term::bold(format!("{seat}: {}", hint.text)),
            term::paragraph(&hint.reason, "")
        )?;
    }
    Ok(ExitCode::SUCCESS)
}
